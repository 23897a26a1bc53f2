/*! sudoku-hints | MIT OR Apache-2.0 | generated file */
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// <define:DIGITS_OF_MARKS>
var define_DIGITS_OF_MARKS_default = [[], [1], [2], [1, 2], [3], [1, 3], [2, 3], [1, 2, 3], [4], [1, 4], [2, 4], [1, 2, 4], [3, 4], [1, 3, 4], [2, 3, 4], [1, 2, 3, 4], [5], [1, 5], [2, 5], [1, 2, 5], [3, 5], [1, 3, 5], [2, 3, 5], [1, 2, 3, 5], [4, 5], [1, 4, 5], [2, 4, 5], [1, 2, 4, 5], [3, 4, 5], [1, 3, 4, 5], [2, 3, 4, 5], [1, 2, 3, 4, 5], [6], [1, 6], [2, 6], [1, 2, 6], [3, 6], [1, 3, 6], [2, 3, 6], [1, 2, 3, 6], [4, 6], [1, 4, 6], [2, 4, 6], [1, 2, 4, 6], [3, 4, 6], [1, 3, 4, 6], [2, 3, 4, 6], [1, 2, 3, 4, 6], [5, 6], [1, 5, 6], [2, 5, 6], [1, 2, 5, 6], [3, 5, 6], [1, 3, 5, 6], [2, 3, 5, 6], [1, 2, 3, 5, 6], [4, 5, 6], [1, 4, 5, 6], [2, 4, 5, 6], [1, 2, 4, 5, 6], [3, 4, 5, 6], [1, 3, 4, 5, 6], [2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], [7], [1, 7], [2, 7], [1, 2, 7], [3, 7], [1, 3, 7], [2, 3, 7], [1, 2, 3, 7], [4, 7], [1, 4, 7], [2, 4, 7], [1, 2, 4, 7], [3, 4, 7], [1, 3, 4, 7], [2, 3, 4, 7], [1, 2, 3, 4, 7], [5, 7], [1, 5, 7], [2, 5, 7], [1, 2, 5, 7], [3, 5, 7], [1, 3, 5, 7], [2, 3, 5, 7], [1, 2, 3, 5, 7], [4, 5, 7], [1, 4, 5, 7], [2, 4, 5, 7], [1, 2, 4, 5, 7], [3, 4, 5, 7], [1, 3, 4, 5, 7], [2, 3, 4, 5, 7], [1, 2, 3, 4, 5, 7], [6, 7], [1, 6, 7], [2, 6, 7], [1, 2, 6, 7], [3, 6, 7], [1, 3, 6, 7], [2, 3, 6, 7], [1, 2, 3, 6, 7], [4, 6, 7], [1, 4, 6, 7], [2, 4, 6, 7], [1, 2, 4, 6, 7], [3, 4, 6, 7], [1, 3, 4, 6, 7], [2, 3, 4, 6, 7], [1, 2, 3, 4, 6, 7], [5, 6, 7], [1, 5, 6, 7], [2, 5, 6, 7], [1, 2, 5, 6, 7], [3, 5, 6, 7], [1, 3, 5, 6, 7], [2, 3, 5, 6, 7], [1, 2, 3, 5, 6, 7], [4, 5, 6, 7], [1, 4, 5, 6, 7], [2, 4, 5, 6, 7], [1, 2, 4, 5, 6, 7], [3, 4, 5, 6, 7], [1, 3, 4, 5, 6, 7], [2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7], [8], [1, 8], [2, 8], [1, 2, 8], [3, 8], [1, 3, 8], [2, 3, 8], [1, 2, 3, 8], [4, 8], [1, 4, 8], [2, 4, 8], [1, 2, 4, 8], [3, 4, 8], [1, 3, 4, 8], [2, 3, 4, 8], [1, 2, 3, 4, 8], [5, 8], [1, 5, 8], [2, 5, 8], [1, 2, 5, 8], [3, 5, 8], [1, 3, 5, 8], [2, 3, 5, 8], [1, 2, 3, 5, 8], [4, 5, 8], [1, 4, 5, 8], [2, 4, 5, 8], [1, 2, 4, 5, 8], [3, 4, 5, 8], [1, 3, 4, 5, 8], [2, 3, 4, 5, 8], [1, 2, 3, 4, 5, 8], [6, 8], [1, 6, 8], [2, 6, 8], [1, 2, 6, 8], [3, 6, 8], [1, 3, 6, 8], [2, 3, 6, 8], [1, 2, 3, 6, 8], [4, 6, 8], [1, 4, 6, 8], [2, 4, 6, 8], [1, 2, 4, 6, 8], [3, 4, 6, 8], [1, 3, 4, 6, 8], [2, 3, 4, 6, 8], [1, 2, 3, 4, 6, 8], [5, 6, 8], [1, 5, 6, 8], [2, 5, 6, 8], [1, 2, 5, 6, 8], [3, 5, 6, 8], [1, 3, 5, 6, 8], [2, 3, 5, 6, 8], [1, 2, 3, 5, 6, 8], [4, 5, 6, 8], [1, 4, 5, 6, 8], [2, 4, 5, 6, 8], [1, 2, 4, 5, 6, 8], [3, 4, 5, 6, 8], [1, 3, 4, 5, 6, 8], [2, 3, 4, 5, 6, 8], [1, 2, 3, 4, 5, 6, 8], [7, 8], [1, 7, 8], [2, 7, 8], [1, 2, 7, 8], [3, 7, 8], [1, 3, 7, 8], [2, 3, 7, 8], [1, 2, 3, 7, 8], [4, 7, 8], [1, 4, 7, 8], [2, 4, 7, 8], [1, 2, 4, 7, 8], [3, 4, 7, 8], [1, 3, 4, 7, 8], [2, 3, 4, 7, 8], [1, 2, 3, 4, 7, 8], [5, 7, 8], [1, 5, 7, 8], [2, 5, 7, 8], [1, 2, 5, 7, 8], [3, 5, 7, 8], [1, 3, 5, 7, 8], [2, 3, 5, 7, 8], [1, 2, 3, 5, 7, 8], [4, 5, 7, 8], [1, 4, 5, 7, 8], [2, 4, 5, 7, 8], [1, 2, 4, 5, 7, 8], [3, 4, 5, 7, 8], [1, 3, 4, 5, 7, 8], [2, 3, 4, 5, 7, 8], [1, 2, 3, 4, 5, 7, 8], [6, 7, 8], [1, 6, 7, 8], [2, 6, 7, 8], [1, 2, 6, 7, 8], [3, 6, 7, 8], [1, 3, 6, 7, 8], [2, 3, 6, 7, 8], [1, 2, 3, 6, 7, 8], [4, 6, 7, 8], [1, 4, 6, 7, 8], [2, 4, 6, 7, 8], [1, 2, 4, 6, 7, 8], [3, 4, 6, 7, 8], [1, 3, 4, 6, 7, 8], [2, 3, 4, 6, 7, 8], [1, 2, 3, 4, 6, 7, 8], [5, 6, 7, 8], [1, 5, 6, 7, 8], [2, 5, 6, 7, 8], [1, 2, 5, 6, 7, 8], [3, 5, 6, 7, 8], [1, 3, 5, 6, 7, 8], [2, 3, 5, 6, 7, 8], [1, 2, 3, 5, 6, 7, 8], [4, 5, 6, 7, 8], [1, 4, 5, 6, 7, 8], [2, 4, 5, 6, 7, 8], [1, 2, 4, 5, 6, 7, 8], [3, 4, 5, 6, 7, 8], [1, 3, 4, 5, 6, 7, 8], [2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8], [9], [1, 9], [2, 9], [1, 2, 9], [3, 9], [1, 3, 9], [2, 3, 9], [1, 2, 3, 9], [4, 9], [1, 4, 9], [2, 4, 9], [1, 2, 4, 9], [3, 4, 9], [1, 3, 4, 9], [2, 3, 4, 9], [1, 2, 3, 4, 9], [5, 9], [1, 5, 9], [2, 5, 9], [1, 2, 5, 9], [3, 5, 9], [1, 3, 5, 9], [2, 3, 5, 9], [1, 2, 3, 5, 9], [4, 5, 9], [1, 4, 5, 9], [2, 4, 5, 9], [1, 2, 4, 5, 9], [3, 4, 5, 9], [1, 3, 4, 5, 9], [2, 3, 4, 5, 9], [1, 2, 3, 4, 5, 9], [6, 9], [1, 6, 9], [2, 6, 9], [1, 2, 6, 9], [3, 6, 9], [1, 3, 6, 9], [2, 3, 6, 9], [1, 2, 3, 6, 9], [4, 6, 9], [1, 4, 6, 9], [2, 4, 6, 9], [1, 2, 4, 6, 9], [3, 4, 6, 9], [1, 3, 4, 6, 9], [2, 3, 4, 6, 9], [1, 2, 3, 4, 6, 9], [5, 6, 9], [1, 5, 6, 9], [2, 5, 6, 9], [1, 2, 5, 6, 9], [3, 5, 6, 9], [1, 3, 5, 6, 9], [2, 3, 5, 6, 9], [1, 2, 3, 5, 6, 9], [4, 5, 6, 9], [1, 4, 5, 6, 9], [2, 4, 5, 6, 9], [1, 2, 4, 5, 6, 9], [3, 4, 5, 6, 9], [1, 3, 4, 5, 6, 9], [2, 3, 4, 5, 6, 9], [1, 2, 3, 4, 5, 6, 9], [7, 9], [1, 7, 9], [2, 7, 9], [1, 2, 7, 9], [3, 7, 9], [1, 3, 7, 9], [2, 3, 7, 9], [1, 2, 3, 7, 9], [4, 7, 9], [1, 4, 7, 9], [2, 4, 7, 9], [1, 2, 4, 7, 9], [3, 4, 7, 9], [1, 3, 4, 7, 9], [2, 3, 4, 7, 9], [1, 2, 3, 4, 7, 9], [5, 7, 9], [1, 5, 7, 9], [2, 5, 7, 9], [1, 2, 5, 7, 9], [3, 5, 7, 9], [1, 3, 5, 7, 9], [2, 3, 5, 7, 9], [1, 2, 3, 5, 7, 9], [4, 5, 7, 9], [1, 4, 5, 7, 9], [2, 4, 5, 7, 9], [1, 2, 4, 5, 7, 9], [3, 4, 5, 7, 9], [1, 3, 4, 5, 7, 9], [2, 3, 4, 5, 7, 9], [1, 2, 3, 4, 5, 7, 9], [6, 7, 9], [1, 6, 7, 9], [2, 6, 7, 9], [1, 2, 6, 7, 9], [3, 6, 7, 9], [1, 3, 6, 7, 9], [2, 3, 6, 7, 9], [1, 2, 3, 6, 7, 9], [4, 6, 7, 9], [1, 4, 6, 7, 9], [2, 4, 6, 7, 9], [1, 2, 4, 6, 7, 9], [3, 4, 6, 7, 9], [1, 3, 4, 6, 7, 9], [2, 3, 4, 6, 7, 9], [1, 2, 3, 4, 6, 7, 9], [5, 6, 7, 9], [1, 5, 6, 7, 9], [2, 5, 6, 7, 9], [1, 2, 5, 6, 7, 9], [3, 5, 6, 7, 9], [1, 3, 5, 6, 7, 9], [2, 3, 5, 6, 7, 9], [1, 2, 3, 5, 6, 7, 9], [4, 5, 6, 7, 9], [1, 4, 5, 6, 7, 9], [2, 4, 5, 6, 7, 9], [1, 2, 4, 5, 6, 7, 9], [3, 4, 5, 6, 7, 9], [1, 3, 4, 5, 6, 7, 9], [2, 3, 4, 5, 6, 7, 9], [1, 2, 3, 4, 5, 6, 7, 9], [8, 9], [1, 8, 9], [2, 8, 9], [1, 2, 8, 9], [3, 8, 9], [1, 3, 8, 9], [2, 3, 8, 9], [1, 2, 3, 8, 9], [4, 8, 9], [1, 4, 8, 9], [2, 4, 8, 9], [1, 2, 4, 8, 9], [3, 4, 8, 9], [1, 3, 4, 8, 9], [2, 3, 4, 8, 9], [1, 2, 3, 4, 8, 9], [5, 8, 9], [1, 5, 8, 9], [2, 5, 8, 9], [1, 2, 5, 8, 9], [3, 5, 8, 9], [1, 3, 5, 8, 9], [2, 3, 5, 8, 9], [1, 2, 3, 5, 8, 9], [4, 5, 8, 9], [1, 4, 5, 8, 9], [2, 4, 5, 8, 9], [1, 2, 4, 5, 8, 9], [3, 4, 5, 8, 9], [1, 3, 4, 5, 8, 9], [2, 3, 4, 5, 8, 9], [1, 2, 3, 4, 5, 8, 9], [6, 8, 9], [1, 6, 8, 9], [2, 6, 8, 9], [1, 2, 6, 8, 9], [3, 6, 8, 9], [1, 3, 6, 8, 9], [2, 3, 6, 8, 9], [1, 2, 3, 6, 8, 9], [4, 6, 8, 9], [1, 4, 6, 8, 9], [2, 4, 6, 8, 9], [1, 2, 4, 6, 8, 9], [3, 4, 6, 8, 9], [1, 3, 4, 6, 8, 9], [2, 3, 4, 6, 8, 9], [1, 2, 3, 4, 6, 8, 9], [5, 6, 8, 9], [1, 5, 6, 8, 9], [2, 5, 6, 8, 9], [1, 2, 5, 6, 8, 9], [3, 5, 6, 8, 9], [1, 3, 5, 6, 8, 9], [2, 3, 5, 6, 8, 9], [1, 2, 3, 5, 6, 8, 9], [4, 5, 6, 8, 9], [1, 4, 5, 6, 8, 9], [2, 4, 5, 6, 8, 9], [1, 2, 4, 5, 6, 8, 9], [3, 4, 5, 6, 8, 9], [1, 3, 4, 5, 6, 8, 9], [2, 3, 4, 5, 6, 8, 9], [1, 2, 3, 4, 5, 6, 8, 9], [7, 8, 9], [1, 7, 8, 9], [2, 7, 8, 9], [1, 2, 7, 8, 9], [3, 7, 8, 9], [1, 3, 7, 8, 9], [2, 3, 7, 8, 9], [1, 2, 3, 7, 8, 9], [4, 7, 8, 9], [1, 4, 7, 8, 9], [2, 4, 7, 8, 9], [1, 2, 4, 7, 8, 9], [3, 4, 7, 8, 9], [1, 3, 4, 7, 8, 9], [2, 3, 4, 7, 8, 9], [1, 2, 3, 4, 7, 8, 9], [5, 7, 8, 9], [1, 5, 7, 8, 9], [2, 5, 7, 8, 9], [1, 2, 5, 7, 8, 9], [3, 5, 7, 8, 9], [1, 3, 5, 7, 8, 9], [2, 3, 5, 7, 8, 9], [1, 2, 3, 5, 7, 8, 9], [4, 5, 7, 8, 9], [1, 4, 5, 7, 8, 9], [2, 4, 5, 7, 8, 9], [1, 2, 4, 5, 7, 8, 9], [3, 4, 5, 7, 8, 9], [1, 3, 4, 5, 7, 8, 9], [2, 3, 4, 5, 7, 8, 9], [1, 2, 3, 4, 5, 7, 8, 9], [6, 7, 8, 9], [1, 6, 7, 8, 9], [2, 6, 7, 8, 9], [1, 2, 6, 7, 8, 9], [3, 6, 7, 8, 9], [1, 3, 6, 7, 8, 9], [2, 3, 6, 7, 8, 9], [1, 2, 3, 6, 7, 8, 9], [4, 6, 7, 8, 9], [1, 4, 6, 7, 8, 9], [2, 4, 6, 7, 8, 9], [1, 2, 4, 6, 7, 8, 9], [3, 4, 6, 7, 8, 9], [1, 3, 4, 6, 7, 8, 9], [2, 3, 4, 6, 7, 8, 9], [1, 2, 3, 4, 6, 7, 8, 9], [5, 6, 7, 8, 9], [1, 5, 6, 7, 8, 9], [2, 5, 6, 7, 8, 9], [1, 2, 5, 6, 7, 8, 9], [3, 5, 6, 7, 8, 9], [1, 3, 5, 6, 7, 8, 9], [2, 3, 5, 6, 7, 8, 9], [1, 2, 3, 5, 6, 7, 8, 9], [4, 5, 6, 7, 8, 9], [1, 4, 5, 6, 7, 8, 9], [2, 4, 5, 6, 7, 8, 9], [1, 2, 4, 5, 6, 7, 8, 9], [3, 4, 5, 6, 7, 8, 9], [1, 3, 4, 5, 6, 7, 8, 9], [2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 3, 4, 5, 6, 7, 8, 9]];

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label2, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label2}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
// @__NO_SIDE_EFFECTS__
function getDotPath(issue) {
  if (issue.path) {
    let key = "";
    let separator = "";
    for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
      key += `${separator}${item.key}`;
      separator = ".";
    } else return null;
    return key;
  }
  return null;
}
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullish",
    reference: nullish,
    expects: `(${wrapped.expects} | null | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null || dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null || dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// www/api/error.ts
var BRAND = /* @__PURE__ */ Symbol.for("sudoku-hints.SudokuError");
var SudokuError = class extends Error {
  name = "SudokuError";
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }
  /** Each entry point bundles its own copy of this class, and `instanceof` holds across them all. */
  static [Symbol.hasInstance](value) {
    return typeof value === "object" && value !== null && BRAND in value;
  }
};
function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : "an exception was thrown";
}
function unavailable(cause) {
  return new SudokuError("engineUnavailable", `WebAssembly could not be started: ${messageOf(cause)}`, { cause });
}

// www/api/checks.ts
function reading(read) {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof SudokuError ? cause : unreadable(cause);
  }
}
function unreadable(cause) {
  return new SudokuError("invalidArgument", `an argument could not be read: ${messageOf(cause)}`, { cause });
}
function wrong(code, name, expected, value) {
  return new SudokuError(code, `${name} must be ${expected}, not ${summarize(value)}`);
}
function summarize(value) {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}\u2026` : value);
  if (typeof value === "function" || typeof value === "symbol" || typeof value === "bigint") return `a ${typeof value}`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
function isRecord(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}
function checkedBy(schema, code, name, value) {
  const { success, output, issues } = safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const place = getDotPath(issues[0]) ?? name;
  if (issues[0].path?.at(-1)?.origin === "key") throw new SudokuError(code, `${place} is missing`);
  throw wrong(code, place, issues[0].message, issues[0].input);
}
var wholeNumber = (least, most, expected = `a whole number from ${least} to ${most}`) => custom((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most, expected);
var optional2 = (schema) => pipe(
  nullish(schema),
  transform((value) => value ?? void 0)
);
function fields(options, known) {
  if (options == null) return {};
  if (!isRecord(options)) throw wrong("invalidArgument", "the options", "an object", options);
  const unknown = known && Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== void 0) throw new SudokuError("invalidArgument", `there is no option ${summarize(unknown)}`);
  return options;
}

// pkg/sudoku_hints.js
var sudoku_hints_exports = {};
__export(sudoku_hints_exports, {
  allSteps: () => allSteps,
  applyStep: () => applyStep,
  checkStep: () => checkStep,
  countSolutions: () => countSolutions,
  default: () => __wbg_init,
  findSolution: () => findSolution,
  format: () => format,
  generate: () => generate,
  grade: () => grade,
  initSync: () => initSync,
  judge: () => judge,
  nextStep: () => nextStep,
  parse: () => parse,
  parseEachInBulk: () => parseEachInBulk,
  parseInBulk: () => parseInBulk,
  position: () => position,
  rate: () => rate,
  report_panics: () => report_panics,
  restart: () => restart,
  solve: () => solve,
  solveInBulk: () => solveInBulk,
  stepsTo: () => stepsTo,
  techniques: () => techniques
});
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedUint32ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  if (typeof numBytesDecoded !== "undefined") numBytesDecoded = 0;
  if (typeof WASM_VECTOR_LEN !== "undefined") WASM_VECTOR_LEN = 0;
  __wbg_reinit_scheduled = false;
  wasmInstance = new WebAssembly.Instance(wasmModule, __wbg_get_imports());
  wasm = wasmInstance.exports;
  wasm.__wbindgen_start();
}
function allSteps(grid, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.allSteps(grid, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function applyStep(grid, step) {
  let ret;
  __wbg_call_guard();
  ret = wasm.applyStep(grid, step);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function checkStep(grid, step) {
  let ret;
  __wbg_call_guard();
  ret = wasm.checkStep(grid, step);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function countSolutions(grid, limit) {
  let ret;
  __wbg_call_guard();
  ret = wasm.countSolutions(grid, limit);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return ret[0] >>> 0;
}
function findSolution(grid) {
  let ret;
  __wbg_call_guard();
  ret = wasm.findSolution(grid);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  let v1;
  if (ret[0] !== 0) {
    v1 = getStringFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_export3(ret[0], ret[1] * 1, 1);
  }
  return v1;
}
function format(grid, form) {
  let deferred2_0;
  let deferred2_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.format(grid, form);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_export3(deferred2_0, deferred2_1, 1);
  }
}
function generate(options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.generate(options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function grade(grid, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.grade(grid, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function judge(grid, played, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.judge(grid, played, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function nextStep(grid, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.nextStep(grid, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function parse(text) {
  let ret;
  __wbg_call_guard();
  ret = wasm.parse(text);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function parseEachInBulk(text) {
  let deferred2_0;
  let deferred2_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.parseEachInBulk(text);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_export3(deferred2_0, deferred2_1, 1);
  }
}
function parseInBulk(text) {
  let deferred2_0;
  let deferred2_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.parseInBulk(text);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_export3(deferred2_0, deferred2_1, 1);
  }
}
function position(grid) {
  let ret;
  __wbg_call_guard();
  ret = wasm.position(grid);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function rate(grid, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.rate(grid, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function report_panics() {
  __wbg_call_guard();
  wasm.report_panics();
}
function restart() {
  __wbg_call_guard();
  wasm.restart();
}
function solve(grid, maxIterations, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.solve(grid, maxIterations, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function solveInBulk(grid, max_iterations, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.solveInBulk(grid, max_iterations, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function stepsTo(grid, cell, options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.stepsTo(grid, cell, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function techniques(options) {
  let ret;
  __wbg_call_guard();
  ret = wasm.techniques(options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
      const ret = Number(arg0);
      return ret;
    },
    __wbg_String_ed63ac208b3495e9: function(arg0, arg1) {
      const ret = String(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
      const v3 = arg1;
      const ret = typeof v3 === "bigint" ? v3 : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
      const v3 = arg0;
      const ret = typeof v3 === "boolean" ? v3 : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
      const ret = arg0 === null;
      return ret;
    },
    __wbg___wbindgen_is_null_or_undefined_fb96af93c75460ae: function(arg0) {
      const ret = arg0 == null;
      return ret;
    },
    __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_is_symbol_f846131a047725ea: function(arg0) {
      const ret = typeof arg0 === "symbol";
      return ret;
    },
    __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_reinit_2fe0d0b9c1cc3c21: function() {
      __wbg_reinit_scheduled = true;
    },
    __wbg___wbindgen_rethrow_d953c34c2e20677f: function(arg0) {
      throw arg0;
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
      const ret = typeof arg0;
      return ret;
    },
    __wbg_apply_fdf29596f7ac6dfc: function() {
      return handleError(function(arg0, arg1, arg2) {
        Reflect.apply(arg0, arg1, arg2);
      }, arguments);
    },
    __wbg_call_214489bca86b1d41: function(arg0) {
      const ret = Object.prototype.toString.call(arg0);
      return ret;
    },
    __wbg_call_40b008ba32f73991: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_done_57e08d0be6e30c02: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_error_757e9472f8410341: function(arg0, arg1) {
      let deferred0_0;
      let deferred0_1;
      try {
        deferred0_0 = arg0;
        deferred0_1 = arg1;
        console.error(getStringFromWasm0(arg0, arg1));
      } finally {
        __wbg_call_guard();
        wasm.__wbindgen_export3(deferred0_0, deferred0_1, 1);
      }
    },
    __wbg_get_2080c49015e35254: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_635eea311fa1a291: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
      const ret = arg0[arg1];
      return ret;
    },
    __wbg_has_2c4d5cf25ec8c1cf: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.has(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_3) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Map;
      } catch (_3) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_3) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_181eee9e42397260: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isArray_bcf1376d0d732d08: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_isView_7c4f5a7c257b3a84: function(arg0) {
      const ret = ArrayBuffer.isView(arg0);
      return ret;
    },
    __wbg_is_2248ff2b575d60c7: function(arg0, arg1) {
      const ret = Object.is(arg0, arg1);
      return ret;
    },
    __wbg_iterator_e4c5e8f68ada7b58: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_keys_105f5c0857898f84: function(arg0) {
      const ret = Object.keys(arg0);
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_e83e819f48c774e4: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_log_db7ff26c19faf835: function(arg0, arg1) {
      console.log(arg0, arg1);
    },
    __wbg_new_13de428334042d26: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_7075786089b89c5e: function() {
      const ret = /* @__PURE__ */ new Map();
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_bb74001155cb8ca8: function() {
      const ret = new Error();
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_new_from_slice_3512352010266e02: function(arg0, arg1) {
      const ret = new Uint32Array(getArrayU32FromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_next_178c1651c11432b3: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_next_af5ac6a08bb0a717: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_of_027eb15371aac932: function(arg0) {
      const ret = Array.of(arg0);
      return ret;
    },
    __wbg_of_4cc373bef1f715a4: function(arg0, arg1, arg2) {
      const ret = Array.of(arg0, arg1, arg2);
      return ret;
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_random_df36b90cd78a7d54: function() {
      const ret = Math.random();
      return ret;
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
      const ret = arg0.set(arg1, arg2);
      return ret;
    },
    __wbg_set_cause_6f35a39627373deb: function(arg0, arg1) {
      arg0.cause = arg1;
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_set_name_822e3903f3184979: function(arg0, arg1, arg2) {
      arg0.name = getStringFromWasm0(arg1, arg2);
    },
    __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
      const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
      return ret;
    },
    __wbg_slice_984d22ab53865879: function(arg0, arg1) {
      const ret = arg1.slice();
      const ptr1 = passArrayJsValueToWasm0(ret, wasm.__wbindgen_export);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
      const ret = arg1.stack;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_stringify_0a0fbf2ef722380a: function() {
      return handleError(function(arg0) {
        const ret = JSON.stringify(arg0);
        return ret;
      }, arguments);
    },
    __wbg_value_e0f328965e184931: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbg_warn_0989df88f826aef6: function(arg0, arg1, arg2) {
      console.warn(arg0, arg1, arg2);
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./sudoku_hints_bg.js": import0
  };
}
function __wbg_call_guard() {
  if (__wbg_reinit_scheduled) {
    __wbg_reset_state();
    return;
  }
}
var __wbg_instance_id = 0;
function addToExternrefTable0(obj) {
  const idx = wasm.__wbindgen_export5();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_3) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayU32FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
  if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
    cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
  }
  return cachedUint32ArrayMemory0;
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f3, args) {
  try {
    return f3.apply(this, args);
  } catch (e2) {
    const idx = addToExternrefTable0(e2);
    wasm.__wbindgen_export4(idx);
  }
}
function isLikeNone(x3) {
  return x3 === void 0 || x3 === null;
}
function passArrayJsValueToWasm0(array2, malloc) {
  const ptr = malloc(array2.length * 4, 4) >>> 0;
  for (let i3 = 0; i3 < array2.length; i3++) {
    const add = addToExternrefTable0(array2[i3]);
    getDataViewMemory0().setUint32(ptr + 4 * i3, add, true);
  }
  WASM_VECTOR_LEN = array2.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var __wbg_reinit_scheduled = false;
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__wbindgen_export7(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedUint32ArrayMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e2) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e2);
        } else {
          throw e2;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance, module);
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  if (module_or_path === void 0) {
    module_or_path = new URL("sudoku_hints_bg.wasm", import.meta.url);
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// www/api/engine.ts
var compile;
var started = false;
var damaged = false;
var callsUnderWay = 0;
function provide(source) {
  compile = source;
}
function start() {
  if (damaged && callsUnderWay === 0) {
    restart();
    damaged = false;
  }
  if (started) return;
  if (!compile) throw new SudokuError("engineUnavailable", "the engine is not loaded: call init or initSync first");
  try {
    initSync({ module: compile() });
    started = true;
  } catch (cause) {
    throw unavailable(cause);
  }
}
function call(operation, ...args) {
  start();
  callsUnderWay++;
  try {
    return Reflect.apply(sudoku_hints_exports[operation], void 0, args);
  } catch (thrown) {
    throw failure(thrown);
  } finally {
    callsUnderWay--;
  }
}
function failure(thrown) {
  if (thrown instanceof Error && thrown.name === "Interrupted") return thrown.cause;
  if (thrown instanceof Error && thrown.name === "SudokuError") {
    const { code, message } = thrown;
    damaged ||= code === "internal";
    return new SudokuError(code, message);
  }
  damaged = true;
  if (!(thrown instanceof WebAssembly.RuntimeError)) return unreadable(thrown);
  return new SudokuError("internal", `the engine stopped: ${thrown.message}`, { cause: thrown });
}

// www/api/details.ts
function withDetails(steps, tables, numbers, texts) {
  let next = 0;
  let textEnd = 0;
  const number = () => numbers[next++];
  function list2(item) {
    const items = new Array(number());
    for (let index = 0; index < items.length; index++) items[index] = item();
    return items;
  }
  function text() {
    const start2 = textEnd;
    textEnd += number();
    return texts.slice(start2, textEnd);
  }
  const candidate = () => ({ cell: number(), digit: number() });
  const mention = () => ({ start: number(), end: number(), cells: list2(number) });
  const mentions = () => list2(mention);
  const region = () => ({ cells: list2(number), role: tables.regionRoles[number()] });
  const mark = () => ({ cell: number(), digit: number(), role: tables.markRoles[number()] });
  const arrow = () => ({ from: list2(candidate), to: list2(candidate), role: tables.arrowRoles[number()] });
  const frame = () => ({
    caption: text(),
    mentions: mentions(),
    regions: list2(region),
    marks: list2(mark),
    arrows: list2(arrow)
  });
  return steps.map(
    (step, index) => Object.assign(step, {
      clues: list2(text),
      explanation: text(),
      scene: { focus: list2(number), frames: list2(frame), mentions: { clues: list2(mentions), explanation: mentions() } },
      proof: tables.proofs[index]
    })
  );
}

// www/api/bulk.ts
var OPEN = ".".charCodeAt(0);
var DIGITS_OF = define_DIGITS_OF_MARKS_default;
function unpackSolve(answer) {
  if (typeof answer === "object" && "status" in answer) return answer;
  const [json, numbers, texts] = typeof answer === "string" ? [answer] : answer;
  const [status, solutions, iterations, packedSteps, problem, packed, tables] = JSON.parse(json);
  const brief = packedSteps ? unpackSteps(packedSteps) : [];
  const steps = numbers ? withDetails(brief, tables, numbers, texts ?? "") : brief;
  const position2 = unpackPosition(packed);
  if (problem) return { status, solutions, iterations, steps, problem, position: position2 };
  return { status, solutions, iterations, steps, position: position2 };
}
function unpackPositions(json) {
  const list2 = JSON.parse(json);
  for (const [index, packed] of list2.entries()) list2[index] = unpackPosition(packed);
  return list2;
}
function unpackEntries(json) {
  return JSON.parse(json).map(unpackEntry);
}
function unpackEntry([line, content, detail]) {
  if (typeof content === "string") return { line, error: { code: content, message: String(detail) } };
  const position2 = unpackPosition(content);
  return Array.isArray(detail) ? { line, position: position2, marks: detail } : { line, position: position2 };
}
function unpackPosition([givens, values2, marks, notes, rules]) {
  const candidates = new Array(values2.length);
  for (let cell = 0, next = 0; cell < values2.length; cell++) {
    candidates[cell] = values2.charCodeAt(cell) === OPEN ? DIGITS_OF[marks[next++]].slice() : [];
  }
  const position2 = { givens, values: values2, candidates };
  if (notes) position2.notes = notes;
  if (rules) position2.rules = rules;
  return position2;
}
function unpackSteps({ techniques: techniques3, numbers, notations }) {
  let next = 0;
  function takeCandidates() {
    const candidates = new Array(numbers[next++]);
    for (let index = 0; index < candidates.length; index++) {
      const packed = numbers[next++];
      candidates[index] = { cell: Math.floor(packed / 9), digit: packed % 9 + 1 };
    }
    return candidates;
  }
  const steps = [];
  for (let start2 = 0, end = 0; next < numbers.length; start2 = end + 1) {
    const [technique, name] = techniques3[numbers[next++]];
    const difficulty = numbers[next++] / 10;
    const assumesUnique = numbers[next++] === 1;
    const placements = takeCandidates();
    const eliminations = takeCandidates();
    end = notations.indexOf("\n", start2);
    steps.push({
      technique,
      name,
      difficulty,
      placements,
      eliminations,
      assumesUnique,
      notation: notations.slice(start2, end)
    });
  }
  return steps;
}

// www/grid/layout.ts
var FIRST_HOUSE = { row: 0, column: 9, box: 18, diagonal: 27, window: 29 };
var HOUSE_COUNT = 33;
var WINDOW_STARTS = [1, 5];
var BOX_HEIGHTS = { 4: 2, 6: 2, 8: 2, 9: 3 };
var range = (length) => Array.from({ length }, (_3, index) => index);
var rowName = (row, notation) => notation === "a1" ? "abcdefghi".charAt(row) : String(row + 1);
var Layout = class {
  constructor(rules) {
    this.rules = rules;
    this.size = rules.size ?? 9;
    this.cells = range(this.size ** 2);
    this.digits = range(this.size).map((index) => index + 1);
    this.cages = rules.cages ?? [];
    for (const cage of this.cages) for (const cell of cage.cells) this.#cageOf.set(cell, cage);
    this.#housesOf = this.cells.map((cell) => this.#findHouses(cell));
    this.houses = range(HOUSE_COUNT).map((house) => this.cells.filter((cell) => this.#housesOf[cell].includes(house)));
    this.peers = this.cells.map((cell) => this.cells.filter((other) => this.tie(cell, other)));
  }
  rules;
  size;
  cells;
  digits;
  cages;
  /** The cells of each house, by the engine's numbers. A house that these rules lack has none. */
  houses;
  /** For each cell, the others that cannot hold its digit. */
  peers;
  #housesOf;
  #cageOf = /* @__PURE__ */ new Map();
  rowOf = (cell) => Math.floor(cell / this.size);
  columnOf = (cell) => cell % this.size;
  /** A cell's box or region, from 0. Sizes 5 and 7 have none until regions are drawn. */
  boxOf = (cell) => {
    if (this.rules.regions) return this.rules.regions[cell];
    const height = BOX_HEIGHTS[this.size];
    if (!height) return void 0;
    return Math.floor(this.rowOf(cell) / height) * height + Math.floor(this.columnOf(cell) * height / this.size);
  };
  cageOf = (cell) => this.#cageOf.get(cell);
  /** Undefined off the board. */
  cellAt = (row, column) => Math.min(row, column) >= 0 && Math.max(row, column) < this.size ? row * this.size + column : void 0;
  cellName = (cell, notation) => {
    const [row, column] = [rowName(this.rowOf(cell), notation), this.columnOf(cell) + 1];
    return notation === "a1" ? `${row}${column}` : `r${row}c${column}`;
  };
  /** The houses of one kind that these rules have. */
  housesOfKind(kind) {
    return this.houses.filter((cells, house) => cells.length > 0 && kindOf(house) === kind);
  }
  /** The plainest reason why two cells differ, if they must. */
  tie(a3, b2) {
    if (a3 === b2) return void 0;
    const house = this.#housesOf[a3].find((house2) => this.#housesOf[b2].includes(house2));
    if (house !== void 0) return kindOf(house) === "box" && this.rules.regions ? "region" : kindOf(house);
    if (this.cageOf(a3)?.cells.includes(b2)) return "cage";
    const span = Math.abs((this.rowOf(a3) - this.rowOf(b2)) * (this.columnOf(a3) - this.columnOf(b2)));
    if (span === 2 && this.rules.antiKnight) return "knight";
    return span === 1 && this.rules.antiKing ? "king" : void 0;
  }
  #findHouses(cell) {
    const { diagonals, windows } = this.rules;
    const [row, column, box] = [this.rowOf(cell), this.columnOf(cell), this.boxOf(cell)];
    const [down, across] = [row, column].map(
      (line) => WINDOW_STARTS.findIndex((start2) => line >= start2 && line < start2 + 3)
    );
    return [
      FIRST_HOUSE.row + row,
      FIRST_HOUSE.column + column,
      box !== void 0 && box >= 0 && box < this.size && FIRST_HOUSE.box + box,
      diagonals && row === column && FIRST_HOUSE.diagonal,
      diagonals && row + column === this.size - 1 && FIRST_HOUSE.diagonal + 1,
      windows && this.size === 9 && down >= 0 && across >= 0 && FIRST_HOUSE.window + 2 * down + across
    ].filter((house) => typeof house === "number");
  }
};
var KINDS = Object.keys(FIRST_HOUSE);
var kindOf = (house) => KINDS.findLast((kind) => FIRST_HOUSE[kind] <= house);
var CLASSIC = {};
var layouts = /* @__PURE__ */ new WeakMap();
function layoutOf(rules = CLASSIC) {
  const layout = layouts.get(rules) ?? new Layout(rules);
  layouts.set(rules, layout);
  return layout;
}

// node_modules/@fluent/bundle/esm/types.js
var FluentType = class {
  /**
   * Create a `FluentType` instance.
   *
   * @param value The JavaScript value to wrap.
   */
  constructor(value) {
    this.value = value;
  }
  /**
   * Unwrap the raw value stored by this `FluentType`.
   */
  valueOf() {
    return this.value;
  }
};
var FluentNone = class extends FluentType {
  /**
   * Create an instance of `FluentNone` with an optional fallback value.
   * @param value The fallback value of this `FluentNone`.
   */
  constructor(value = "???") {
    super(value);
  }
  /**
   * Format this `FluentNone` to the fallback string.
   */
  toString(scope) {
    return `{${this.value}}`;
  }
};
var FluentNumber = class extends FluentType {
  /**
   * Create an instance of `FluentNumber` with options to the
   * `Intl.NumberFormat` constructor.
   *
   * @param value The number value of this `FluentNumber`.
   * @param opts Options which will be passed to `Intl.NumberFormat`.
   */
  constructor(value, opts = {}) {
    super(value);
    this.opts = opts;
  }
  /**
   * Format this `FluentNumber` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const nf = scope.memoizeIntlObject(Intl.NumberFormat, this.opts);
        return nf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    return this.value.toString(10);
  }
};
var FluentDateTime = class _FluentDateTime extends FluentType {
  static supportsValue(value) {
    if (typeof value === "number")
      return true;
    if (value instanceof Date)
      return true;
    if (value instanceof FluentType)
      return _FluentDateTime.supportsValue(value.valueOf());
    if ("Temporal" in globalThis) {
      const _Temporal = globalThis.Temporal;
      if (value instanceof _Temporal.Instant || value instanceof _Temporal.PlainDateTime || value instanceof _Temporal.PlainDate || value instanceof _Temporal.PlainMonthDay || value instanceof _Temporal.PlainTime || value instanceof _Temporal.PlainYearMonth) {
        return true;
      }
    }
    return false;
  }
  /**
   * Create an instance of `FluentDateTime` with options to the
   * `Intl.DateTimeFormat` constructor.
   *
   * @param value The number value of this `FluentDateTime`, in milliseconds.
   * @param opts Options which will be passed to `Intl.DateTimeFormat`.
   */
  constructor(value, opts = {}) {
    if (value instanceof _FluentDateTime) {
      opts = { ...value.opts, ...opts };
      value = value.value;
    } else if (value instanceof FluentType) {
      value = value.valueOf();
    }
    if (typeof value === "object" && "calendarId" in value && opts.calendar === void 0) {
      opts = { ...opts, calendar: value.calendarId };
    }
    super(value);
    this.opts = opts;
  }
  [Symbol.toPrimitive](hint) {
    return hint === "string" ? this.toString() : this.toNumber();
  }
  /**
   * Convert this `FluentDateTime` to a number.
   * Note that this isn't always possible due to the nature of Temporal objects.
   * In such cases, a TypeError will be thrown.
   */
  toNumber() {
    const value = this.value;
    if (typeof value === "number")
      return value;
    if (value instanceof Date)
      return value.getTime();
    if ("epochMilliseconds" in value) {
      return value.epochMilliseconds;
    }
    if ("toZonedDateTime" in value) {
      return value.toZonedDateTime("UTC").epochMilliseconds;
    }
    throw new TypeError("Unwrapping a non-number value as a number");
  }
  /**
   * Format this `FluentDateTime` to a string.
   */
  toString(scope) {
    if (scope) {
      try {
        const dtf = scope.memoizeIntlObject(Intl.DateTimeFormat, this.opts);
        return dtf.format(this.value);
      } catch (err) {
        scope.reportError(err);
      }
    }
    if (typeof this.value === "number" || this.value instanceof Date) {
      return new Date(this.value).toISOString();
    }
    return this.value.toString();
  }
};

// node_modules/@fluent/bundle/esm/resolver.js
var MAX_PLACEABLES = 100;
var FSI = "\u2068";
var PDI = "\u2069";
function match(scope, selector, key) {
  if (key === selector) {
    return true;
  }
  if (key instanceof FluentNumber && selector instanceof FluentNumber && key.value === selector.value) {
    return true;
  }
  if (selector instanceof FluentNumber && typeof key === "string") {
    let category = scope.memoizeIntlObject(Intl.PluralRules, selector.opts).select(selector.value);
    if (key === category) {
      return true;
    }
  }
  return false;
}
function getDefault2(scope, variants, star) {
  if (variants[star]) {
    return resolvePattern(scope, variants[star].value);
  }
  scope.reportError(new RangeError("No default"));
  return new FluentNone();
}
function getArguments(scope, args) {
  const positional = [];
  const named = /* @__PURE__ */ Object.create(null);
  for (const arg of args) {
    if (arg.type === "narg") {
      named[arg.name] = resolveExpression(scope, arg.value);
    } else {
      positional.push(resolveExpression(scope, arg));
    }
  }
  return { positional, named };
}
function resolveExpression(scope, expr) {
  switch (expr.type) {
    case "str":
      return expr.value;
    case "num":
      return new FluentNumber(expr.value, {
        minimumFractionDigits: expr.precision
      });
    case "var":
      return resolveVariableReference(scope, expr);
    case "mesg":
      return resolveMessageReference(scope, expr);
    case "term":
      return resolveTermReference(scope, expr);
    case "func":
      return resolveFunctionReference(scope, expr);
    case "select":
      return resolveSelectExpression(scope, expr);
    default:
      return new FluentNone();
  }
}
function resolveVariableReference(scope, { name }) {
  let arg;
  if (scope.params) {
    if (Object.prototype.hasOwnProperty.call(scope.params, name)) {
      arg = scope.params[name];
    } else {
      return new FluentNone(`$${name}`);
    }
  } else if (scope.args && Object.prototype.hasOwnProperty.call(scope.args, name)) {
    arg = scope.args[name];
  } else {
    scope.reportError(new ReferenceError(`Unknown variable: $${name}`));
    return new FluentNone(`$${name}`);
  }
  if (arg instanceof FluentType) {
    return arg;
  }
  switch (typeof arg) {
    case "string":
      return arg;
    case "number":
      return new FluentNumber(arg);
    case "object":
      if (FluentDateTime.supportsValue(arg)) {
        return new FluentDateTime(arg);
      }
    // eslint-disable-next-line no-fallthrough
    default:
      scope.reportError(new TypeError(`Variable type not supported: $${name}, ${typeof arg}`));
      return new FluentNone(`$${name}`);
  }
}
function resolveMessageReference(scope, { name, attr }) {
  const message = scope.bundle._messages.get(name);
  if (!message) {
    scope.reportError(new ReferenceError(`Unknown message: ${name}`));
    return new FluentNone(name);
  }
  if (attr) {
    const attribute = message.attributes[attr];
    if (attribute) {
      return resolvePattern(scope, attribute);
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${name}.${attr}`);
  }
  if (message.value) {
    return resolvePattern(scope, message.value);
  }
  scope.reportError(new ReferenceError(`No value: ${name}`));
  return new FluentNone(name);
}
function resolveTermReference(scope, { name, attr, args }) {
  const id = `-${name}`;
  const term = scope.bundle._terms.get(id);
  if (!term) {
    scope.reportError(new ReferenceError(`Unknown term: ${id}`));
    return new FluentNone(id);
  }
  if (attr) {
    const attribute = term.attributes[attr];
    if (attribute) {
      scope.params = getArguments(scope, args).named;
      const resolved2 = resolvePattern(scope, attribute);
      scope.params = null;
      return resolved2;
    }
    scope.reportError(new ReferenceError(`Unknown attribute: ${attr}`));
    return new FluentNone(`${id}.${attr}`);
  }
  scope.params = getArguments(scope, args).named;
  const resolved = resolvePattern(scope, term.value);
  scope.params = null;
  return resolved;
}
function resolveFunctionReference(scope, { name, args }) {
  let func = scope.bundle._functions[name];
  if (!func) {
    scope.reportError(new ReferenceError(`Unknown function: ${name}()`));
    return new FluentNone(`${name}()`);
  }
  if (typeof func !== "function") {
    scope.reportError(new TypeError(`Function ${name}() is not callable`));
    return new FluentNone(`${name}()`);
  }
  try {
    let resolved = getArguments(scope, args);
    return func(resolved.positional, resolved.named);
  } catch (err) {
    scope.reportError(err);
    return new FluentNone(`${name}()`);
  }
}
function resolveSelectExpression(scope, { selector, variants, star }) {
  let sel = resolveExpression(scope, selector);
  if (sel instanceof FluentNone) {
    return getDefault2(scope, variants, star);
  }
  for (const variant of variants) {
    const key = resolveExpression(scope, variant.key);
    if (match(scope, sel, key)) {
      return resolvePattern(scope, variant.value);
    }
  }
  return getDefault2(scope, variants, star);
}
function resolveComplexPattern(scope, ptn) {
  if (scope.dirty.has(ptn)) {
    scope.reportError(new RangeError("Cyclic reference"));
    return new FluentNone();
  }
  scope.dirty.add(ptn);
  const result = [];
  const useIsolating = scope.bundle._useIsolating && ptn.length > 1;
  for (const elem of ptn) {
    if (typeof elem === "string") {
      result.push(scope.bundle._transform(elem));
      continue;
    }
    scope.placeables++;
    if (scope.placeables > MAX_PLACEABLES) {
      scope.dirty.delete(ptn);
      throw new RangeError(`Too many placeables expanded: ${scope.placeables}, max allowed is ${MAX_PLACEABLES}`);
    }
    if (useIsolating) {
      result.push(FSI);
    }
    result.push(resolveExpression(scope, elem).toString(scope));
    if (useIsolating) {
      result.push(PDI);
    }
  }
  scope.dirty.delete(ptn);
  return result.join("");
}
function resolvePattern(scope, value) {
  if (typeof value === "string") {
    return scope.bundle._transform(value);
  }
  return resolveComplexPattern(scope, value);
}

// node_modules/@fluent/bundle/esm/scope.js
var Scope = class {
  constructor(bundle, errors, args) {
    this.dirty = /* @__PURE__ */ new WeakSet();
    this.params = null;
    this.placeables = 0;
    this.bundle = bundle;
    this.errors = errors;
    this.args = args;
  }
  reportError(error) {
    if (!this.errors || !(error instanceof Error)) {
      throw error;
    }
    this.errors.push(error);
  }
  memoizeIntlObject(ctor, opts) {
    let cache2 = this.bundle._intls.get(ctor);
    if (!cache2) {
      cache2 = {};
      this.bundle._intls.set(ctor, cache2);
    }
    let id = JSON.stringify(opts);
    if (!cache2[id]) {
      cache2[id] = new ctor(this.bundle.locales, opts);
    }
    return cache2[id];
  }
};

// node_modules/@fluent/bundle/esm/builtins.js
function values(opts, allowed) {
  const unwrapped = /* @__PURE__ */ Object.create(null);
  for (const [name, opt] of Object.entries(opts)) {
    if (allowed.includes(name)) {
      unwrapped[name] = opt.valueOf();
    }
  }
  return unwrapped;
}
var NUMBER_ALLOWED = [
  "unitDisplay",
  "currencyDisplay",
  "useGrouping",
  "minimumIntegerDigits",
  "minimumFractionDigits",
  "maximumFractionDigits",
  "minimumSignificantDigits",
  "maximumSignificantDigits"
];
function NUMBER(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`NUMBER(${arg.valueOf()})`);
  }
  if (arg instanceof FluentNumber) {
    return new FluentNumber(arg.valueOf(), {
      ...arg.opts,
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  if (arg instanceof FluentDateTime) {
    return new FluentNumber(arg.toNumber(), {
      ...values(opts, NUMBER_ALLOWED)
    });
  }
  throw new TypeError("Invalid argument to NUMBER");
}
var DATETIME_ALLOWED = [
  "dateStyle",
  "timeStyle",
  "fractionalSecondDigits",
  "dayPeriod",
  "hour12",
  "weekday",
  "era",
  "year",
  "month",
  "day",
  "hour",
  "minute",
  "second",
  "timeZoneName"
];
function DATETIME(args, opts) {
  let arg = args[0];
  if (arg instanceof FluentNone) {
    return new FluentNone(`DATETIME(${arg.valueOf()})`);
  }
  if (arg instanceof FluentDateTime || arg instanceof FluentNumber) {
    return new FluentDateTime(arg, values(opts, DATETIME_ALLOWED));
  }
  throw new TypeError("Invalid argument to DATETIME");
}

// node_modules/@fluent/bundle/esm/memoizer.js
var cache = /* @__PURE__ */ new Map();
function getMemoizerForLocale(locales) {
  const stringLocale = Array.isArray(locales) ? locales.join(" ") : locales;
  let memoizer = cache.get(stringLocale);
  if (memoizer === void 0) {
    memoizer = /* @__PURE__ */ new Map();
    cache.set(stringLocale, memoizer);
  }
  return memoizer;
}

// node_modules/@fluent/bundle/esm/bundle.js
var FluentBundle = class {
  /**
   * Create an instance of `FluentBundle`.
   *
   * @example
   * ```js
   * let bundle = new FluentBundle(["en-US", "en"]);
   *
   * let bundle = new FluentBundle(locales, {useIsolating: false});
   *
   * let bundle = new FluentBundle(locales, {
   *   useIsolating: true,
   *   functions: {
   *     NODE_ENV: () => process.env.NODE_ENV
   *   }
   * });
   * ```
   *
   * @param locales - Used to instantiate `Intl` formatters used by translations.
   * @param options - Optional configuration for the bundle.
   */
  constructor(locales, { functions, useIsolating = true, transform: transform2 = (v3) => v3 } = {}) {
    this._terms = /* @__PURE__ */ new Map();
    this._messages = /* @__PURE__ */ new Map();
    this.locales = Array.isArray(locales) ? locales : [locales];
    this._functions = {
      NUMBER,
      DATETIME,
      ...functions
    };
    this._useIsolating = useIsolating;
    this._transform = transform2;
    this._intls = getMemoizerForLocale(locales);
  }
  /**
   * Check if a message is present in the bundle.
   *
   * @param id - The identifier of the message to check.
   */
  hasMessage(id) {
    return this._messages.has(id);
  }
  /**
   * Return a raw unformatted message object from the bundle.
   *
   * Raw messages are `{value, attributes}` shapes containing translation units
   * called `Patterns`. `Patterns` are implementation-specific; they should be
   * treated as black boxes and formatted with `FluentBundle.formatPattern`.
   *
   * @param id - The identifier of the message to check.
   */
  getMessage(id) {
    return this._messages.get(id);
  }
  /**
   * Add a translation resource to the bundle.
   *
   * @example
   * ```js
   * let res = new FluentResource("foo = Foo");
   * bundle.addResource(res);
   * bundle.getMessage("foo");
   * // → {value: .., attributes: {..}}
   * ```
   *
   * @param res
   * @param options
   */
  addResource(res, { allowOverrides = false } = {}) {
    const errors = [];
    for (let i3 = 0; i3 < res.body.length; i3++) {
      let entry = res.body[i3];
      if (entry.id.startsWith("-")) {
        if (allowOverrides === false && this._terms.has(entry.id)) {
          errors.push(new Error(`Attempt to override an existing term: "${entry.id}"`));
          continue;
        }
        this._terms.set(entry.id, entry);
      } else {
        if (allowOverrides === false && this._messages.has(entry.id)) {
          errors.push(new Error(`Attempt to override an existing message: "${entry.id}"`));
          continue;
        }
        this._messages.set(entry.id, entry);
      }
    }
    return errors;
  }
  /**
   * Format a `Pattern` to a string.
   *
   * Format a raw `Pattern` into a string. `args` will be used to resolve
   * references to variables passed as arguments to the translation.
   *
   * In case of errors `formatPattern` will try to salvage as much of the
   * translation as possible and will still return a string. For performance
   * reasons, the encountered errors are not returned but instead are appended
   * to the `errors` array passed as the third argument.
   *
   * If `errors` is omitted, the first encountered error will be thrown.
   *
   * @example
   * ```js
   * let errors = [];
   * bundle.addResource(
   *     new FluentResource("hello = Hello, {$name}!"));
   *
   * let hello = bundle.getMessage("hello");
   * if (hello.value) {
   *     bundle.formatPattern(hello.value, {name: "Jane"}, errors);
   *     // Returns "Hello, Jane!" and `errors` is empty.
   *
   *     bundle.formatPattern(hello.value, undefined, errors);
   *     // Returns "Hello, {$name}!" and `errors` is now:
   *     // [<ReferenceError: Unknown variable: name>]
   * }
   * ```
   */
  formatPattern(pattern, args = null, errors = null) {
    if (typeof pattern === "string") {
      return this._transform(pattern);
    }
    let scope = new Scope(this, errors, args);
    try {
      let value = resolveComplexPattern(scope, pattern);
      return value.toString(scope);
    } catch (err) {
      if (scope.errors && err instanceof Error) {
        scope.errors.push(err);
        return new FluentNone().toString(scope);
      }
      throw err;
    }
  }
};

// node_modules/@fluent/bundle/esm/resource.js
var RE_MESSAGE_START = /^(-?[a-zA-Z][\w-]*) *= */gm;
var RE_ATTRIBUTE_START = /\.([a-zA-Z][\w-]*) *= */y;
var RE_VARIANT_START = /\*?\[/y;
var RE_NUMBER_LITERAL = /(-?[0-9]+(?:\.([0-9]+))?)/y;
var RE_IDENTIFIER = /([a-zA-Z][\w-]*)/y;
var RE_REFERENCE = /([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y;
var RE_FUNCTION_NAME = /^[A-Z][A-Z0-9_-]*$/;
var RE_TEXT_RUN = /([^{}\n\r]+)/y;
var RE_STRING_RUN = /([^\\"\n\r]*)/y;
var RE_STRING_ESCAPE = /\\([\\"])/y;
var RE_UNICODE_ESCAPE = /\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y;
var RE_LEADING_NEWLINES = /^\n+/;
var RE_TRAILING_SPACES = / +$/;
var RE_BLANK_LINES = / *\r?\n/g;
var RE_INDENT = /( *)$/;
var TOKEN_BRACE_OPEN = /{\s*/y;
var TOKEN_BRACE_CLOSE = /\s*}/y;
var TOKEN_BRACKET_OPEN = /\[\s*/y;
var TOKEN_BRACKET_CLOSE = /\s*] */y;
var TOKEN_PAREN_OPEN = /\s*\(\s*/y;
var TOKEN_ARROW = /\s*->\s*/y;
var TOKEN_COLON = /\s*:\s*/y;
var TOKEN_COMMA = /\s*,?\s*/y;
var TOKEN_BLANK = /\s+/y;
var FluentResource = class {
  constructor(source) {
    this.body = [];
    RE_MESSAGE_START.lastIndex = 0;
    let cursor = 0;
    while (true) {
      let next = RE_MESSAGE_START.exec(source);
      if (next === null) {
        break;
      }
      cursor = RE_MESSAGE_START.lastIndex;
      try {
        this.body.push(parseMessage(next[1]));
      } catch (err) {
        if (err instanceof SyntaxError) {
          continue;
        }
        throw err;
      }
    }
    function test(re) {
      re.lastIndex = cursor;
      return re.test(source);
    }
    function consumeChar(char, errorClass) {
      if (source[cursor] === char) {
        cursor++;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${char}`);
      }
      return false;
    }
    function consumeToken(re, errorClass) {
      if (test(re)) {
        cursor = re.lastIndex;
        return true;
      }
      if (errorClass) {
        throw new errorClass(`Expected ${re.toString()}`);
      }
      return false;
    }
    function match2(re) {
      re.lastIndex = cursor;
      let result = re.exec(source);
      if (result === null) {
        throw new SyntaxError(`Expected ${re.toString()}`);
      }
      cursor = re.lastIndex;
      return result;
    }
    function match1(re) {
      return match2(re)[1];
    }
    function parseMessage(id) {
      let value = parsePattern();
      let attributes = parseAttributes();
      if (value === null && Object.keys(attributes).length === 0) {
        throw new SyntaxError("Expected message value or attributes");
      }
      return { id, value, attributes };
    }
    function parseAttributes() {
      let attrs = /* @__PURE__ */ Object.create(null);
      while (test(RE_ATTRIBUTE_START)) {
        let name = match1(RE_ATTRIBUTE_START);
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected attribute value");
        }
        attrs[name] = value;
      }
      return attrs;
    }
    function parsePattern() {
      let first;
      if (test(RE_TEXT_RUN)) {
        first = match1(RE_TEXT_RUN);
      }
      if (source[cursor] === "{" || source[cursor] === "}") {
        return parsePatternElements(first ? [first] : [], Infinity);
      }
      let indent = parseIndent();
      if (indent) {
        if (first) {
          return parsePatternElements([first, indent], indent.length);
        }
        indent.value = trim2(indent.value, RE_LEADING_NEWLINES);
        return parsePatternElements([indent], indent.length);
      }
      if (first) {
        return trim2(first, RE_TRAILING_SPACES);
      }
      return null;
    }
    function parsePatternElements(elements = [], commonIndent) {
      while (true) {
        if (test(RE_TEXT_RUN)) {
          elements.push(match1(RE_TEXT_RUN));
          continue;
        }
        if (source[cursor] === "{") {
          elements.push(parsePlaceable());
          continue;
        }
        if (source[cursor] === "}") {
          throw new SyntaxError("Unbalanced closing brace");
        }
        let indent = parseIndent();
        if (indent) {
          elements.push(indent);
          commonIndent = Math.min(commonIndent, indent.length);
          continue;
        }
        break;
      }
      let lastIndex = elements.length - 1;
      let lastElement = elements[lastIndex];
      if (typeof lastElement === "string") {
        elements[lastIndex] = trim2(lastElement, RE_TRAILING_SPACES);
      }
      let baked = [];
      for (let element of elements) {
        if (element instanceof Indent) {
          element = element.value.slice(0, element.value.length - commonIndent);
        }
        if (element) {
          baked.push(element);
        }
      }
      return baked;
    }
    function parsePlaceable() {
      consumeToken(TOKEN_BRACE_OPEN, SyntaxError);
      let selector = parseInlineExpression();
      if (consumeToken(TOKEN_BRACE_CLOSE)) {
        return selector;
      }
      if (consumeToken(TOKEN_ARROW)) {
        let variants = parseVariants();
        consumeToken(TOKEN_BRACE_CLOSE, SyntaxError);
        return {
          type: "select",
          selector,
          ...variants
        };
      }
      throw new SyntaxError("Unclosed placeable");
    }
    function parseInlineExpression() {
      if (source[cursor] === "{") {
        return parsePlaceable();
      }
      if (test(RE_REFERENCE)) {
        let [, sigil, name, attr = null] = match2(RE_REFERENCE);
        if (sigil === "$") {
          return { type: "var", name };
        }
        if (consumeToken(TOKEN_PAREN_OPEN)) {
          let args = parseArguments();
          if (sigil === "-") {
            return { type: "term", name, attr, args };
          }
          if (RE_FUNCTION_NAME.test(name)) {
            return { type: "func", name, args };
          }
          throw new SyntaxError("Function names must be all upper-case");
        }
        if (sigil === "-") {
          return {
            type: "term",
            name,
            attr,
            args: []
          };
        }
        return { type: "mesg", name, attr };
      }
      return parseLiteral();
    }
    function parseArguments() {
      let args = [];
      while (true) {
        switch (source[cursor]) {
          case ")":
            cursor++;
            return args;
          case void 0:
            throw new SyntaxError("Unclosed argument list");
        }
        args.push(parseArgument());
        consumeToken(TOKEN_COMMA);
      }
    }
    function parseArgument() {
      let expr = parseInlineExpression();
      if (expr.type !== "mesg") {
        return expr;
      }
      if (consumeToken(TOKEN_COLON)) {
        return {
          type: "narg",
          name: expr.name,
          value: parseLiteral()
        };
      }
      return expr;
    }
    function parseVariants() {
      let variants = [];
      let count = 0;
      let star;
      while (test(RE_VARIANT_START)) {
        if (consumeChar("*")) {
          star = count;
        }
        let key = parseVariantKey();
        let value = parsePattern();
        if (value === null) {
          throw new SyntaxError("Expected variant value");
        }
        variants[count++] = { key, value };
      }
      if (count === 0) {
        return null;
      }
      if (star === void 0) {
        throw new SyntaxError("Expected default variant");
      }
      return { variants, star };
    }
    function parseVariantKey() {
      consumeToken(TOKEN_BRACKET_OPEN, SyntaxError);
      let key;
      if (test(RE_NUMBER_LITERAL)) {
        key = parseNumberLiteral();
      } else {
        key = {
          type: "str",
          value: match1(RE_IDENTIFIER)
        };
      }
      consumeToken(TOKEN_BRACKET_CLOSE, SyntaxError);
      return key;
    }
    function parseLiteral() {
      if (test(RE_NUMBER_LITERAL)) {
        return parseNumberLiteral();
      }
      if (source[cursor] === '"') {
        return parseStringLiteral();
      }
      throw new SyntaxError("Invalid expression");
    }
    function parseNumberLiteral() {
      let [, value, fraction = ""] = match2(RE_NUMBER_LITERAL);
      let precision = fraction.length;
      return {
        type: "num",
        value: parseFloat(value),
        precision
      };
    }
    function parseStringLiteral() {
      consumeChar('"', SyntaxError);
      let value = "";
      while (true) {
        value += match1(RE_STRING_RUN);
        if (source[cursor] === "\\") {
          value += parseEscapeSequence();
          continue;
        }
        if (consumeChar('"')) {
          return { type: "str", value };
        }
        throw new SyntaxError("Unclosed string literal");
      }
    }
    function parseEscapeSequence() {
      if (test(RE_STRING_ESCAPE)) {
        return match1(RE_STRING_ESCAPE);
      }
      if (test(RE_UNICODE_ESCAPE)) {
        let [, codepoint4, codepoint6] = match2(RE_UNICODE_ESCAPE);
        let codepoint = parseInt(codepoint4 || codepoint6, 16);
        return codepoint <= 55295 || 57344 <= codepoint ? (
          // It's a Unicode scalar value.
          String.fromCodePoint(codepoint)
        ) : (
          // Lonely surrogates can cause trouble when the parsing result is
          // saved using UTF-8. Use U+FFFD REPLACEMENT CHARACTER instead.
          "\uFFFD"
        );
      }
      throw new SyntaxError("Unknown escape sequence");
    }
    function parseIndent() {
      let start2 = cursor;
      consumeToken(TOKEN_BLANK);
      switch (source[cursor]) {
        case ".":
        case "[":
        case "*":
        case "}":
        case void 0:
          return false;
        case "{":
          return makeIndent(source.slice(start2, cursor));
      }
      if (source[cursor - 1] === " ") {
        return makeIndent(source.slice(start2, cursor));
      }
      return false;
    }
    function trim2(text, re) {
      return text.replace(re, "");
    }
    function makeIndent(blank) {
      let value = blank.replace(RE_BLANK_LINES, "\n");
      let length = RE_INDENT.exec(blank)[1].length;
      return new Indent(value, length);
    }
  }
};
var Indent = class {
  constructor(value, length) {
    this.value = value;
    this.length = length;
  }
};

// www/locales/translator.ts
function formatter({ lang, messages }) {
  const bundle = new FluentBundle(lang, { useIsolating: false });
  bundle.addResource(new FluentResource(messages), { allowOverrides: true });
  return (id, args) => {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) return void 0;
    const variables = Object.entries(args).map(([name, value]) => [
      name,
      typeof value === "object" ? new Intl.ListFormat(lang).format(value.map(String)) : value
    ]);
    const errors = [];
    const text = bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
    return errors.length === 0 ? text : void 0;
  };
}
function translator(...locales) {
  const formatters = locales.map(formatter);
  return (id, args = {}) => {
    for (const format3 of formatters) {
      const text = format3(id, args);
      if (text !== void 0) return text;
    }
    reportError(new Error(`The message ${id} is missing, or needs other arguments.`));
    return id;
  };
}

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function k(n2, t2, r2) {
  var i3, f3, u3, o3 = {}, e2 = arguments.length;
  for (u3 in t2) "key" == u3 ? i3 = t2[u3] : "ref" == u3 && "function" != typeof n2 ? f3 = t2[u3] : o3[u3] = t2[u3];
  return e2 > 2 && (o3.children = e2 > 3 ? d.call(arguments, 2) : r2), m(n2, o3, i3, f3, null);
}
function m(r2, i3, f3, u3, o3) {
  var e2 = { type: r2, props: i3, key: f3, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o3 || ++t, __i: -1, __u: 0 };
  return !o3 && n.vnode && n.vnode(e2), e2;
}
function $(n2) {
  return n2.children;
}
function x(n2, t2) {
  this.props = n2, this.context = t2, this.__g = 0;
}
function S(n2, t2) {
  if (null != t2) {
    for (var r2; t2 < n2.__k.length; t2++) if ((r2 = n2.__k[t2]) && r2.__e) return r2.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t2) {
  (8 & t2.__g || (t2.__g |= 8, i.push(t2), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t2, r2, e2, l3, c3, a3, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t2 = i.shift(), p3 = i.length, t2 && 8 & t2.__g && (c3 = t2.__P) && (l3 = (r2 = t2.__v).__e, a3 = [], s3 = [], (e2 = _({ constructor: h }, r2)).__v = r2.__v + 1, n.vnode && n.vnode(e2), N(c3, e2, r2, t2.__n, c3.namespaceURI, 32 & r2.__u ? [l3] : null, a3, l3 || S(r2), 32 & r2.__u, s3), e2.__v = r2.__v, e2.__.__k[e2.__i] = e2, B(a3, e2, s3), r2.__ = r2.__e = null, e2.__e != l3)) for (; (e2 = e2.__) && e2.__c && !e2.props.__P; ) e2.__e = null, e2.__k.some(function(n2) {
      return n2 && (e2.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t2, r2, i3, f3, u3, o3, e2, l3, c3, a3) {
  var s3, h3, v3, d3, _3, g3, k3, b2 = i3.__k || y;
  for (w(t2) || (t2 = [t2]), l3 = H(r2, t2, b2, l3, g3 = t2.length), s3 = 0; s3 < g3; s3++) null != (v3 = r2.__k[s3]) && (h3 = ~v3.__i && b2[v3.__i] || p, v3.__i = s3, k3 = N(n2, v3, h3, f3, u3, o3, e2, l3, c3, a3), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a3.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k3 ? l3 = k3 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r2.__e = _3, l3;
}
function H(n2, t2, r2, i3, f3) {
  var u3, o3, e2, l3, c3, a3, s3, p3, y3, v3 = r2.length, d3 = v3, _3 = 0, g3 = 0, k3 = n2.__k = Array(f3);
  for (u3 = 0; u3 < f3; u3++) null != (o3 = t2[u3]) && "boolean" != typeof o3 && "function" != typeof o3 ? ("object" != typeof o3 || o3.constructor === String ? o3 = k3[u3] = m(null, o3) : w(o3) ? o3 = k3[u3] = m($, { children: o3 }) : o3.constructor === h && o3.__b ? o3 = k3[u3] = m(o3.type, o3.props, o3.key, o3.ref, o3.__v) : k3[u3] = o3, l3 = u3 + _3, o3.__ = n2, o3.__b = n2.__b + 1, e2 = null, ~(c3 = o3.__i = A(o3, r2, l3, d3)) && (d3--, (e2 = r2[c3]) && (e2.__u |= 2)), e2 && e2.__v ? (o3.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f3 > v3 ? _3-- : f3 < v3 && _3++), "function" != typeof o3.type && (o3.__u |= 4))) : k3[u3] = null;
  if (g3) {
    for (a3 = [], s3 = [], u3 = 0; u3 < f3; u3++) if ((o3 = k3[u3]) && 16 & o3.__u) {
      for (_3 = 0, p3 = a3.length; _3 < p3; ) a3[y3 = _3 + p3 >> 1] < o3.__i ? _3 = y3 + 1 : p3 = y3;
      a3[_3] = o3.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a3.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k3[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e2 = r2[u3]) || 2 & e2.__u || (e2.__e == i3 && (i3 = S(e2)), F(e2, e2));
  return i3;
}
function I(n2, t2, r2, i3) {
  var f3, u3, o3, e2, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t2;
    if (f3 = n2.__k) for (u3 = 0; u3 < f3.length; u3++) (o3 = f3[u3]) && (o3.__ = n2, t2 = I(o3, t2, r2, false));
    return t2;
  }
  for (t2 && !t2.parentNode && (t2 = S(n2)) && !t2.parentNode && (t2 = null), e2 = n2.__e, l3 = t2; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e2 != l3 && (!i3 && r2.moveBefore && e2.parentNode ? r2.moveBefore(e2, t2) : r2.insertBefore(e2, t2 || null)), t2 = e2; (t2 = t2 && t2.nextSibling) && 8 == t2.nodeType && !t2.data.startsWith("$s"); ) ;
  return t2;
}
function A(n2, t2, r2, i3) {
  var f3, u3 = n2.key, o3 = n2.type, e2 = t2[r2], l3 = e2 && !(2 & e2.__u);
  if (null === e2 && null == u3 || l3 && u3 == e2.key && o3 == e2.type) return r2;
  if (i3 > (l3 ? 1 : 0)) {
    for (f3 = r2 - 1; f3 >= 0; f3--) if ((e2 = t2[f3]) && !(2 & e2.__u) && u3 == e2.key && o3 == e2.type) return f3;
    for (f3 = r2 + 1; f3 < t2.length; f3++) if ((e2 = t2[f3]) && !(2 & e2.__u) && u3 == e2.key && o3 == e2.type) return f3;
  }
  return -1;
}
function O(n2, t2, r2) {
  null == r2 && (r2 = ""), "-" == t2[0] ? n2.setProperty(t2, r2) : n2[t2] = r2;
}
function P(n2, t2, r2, i3, f3) {
  var u3, o3;
  if ("style" == t2) if ("string" == typeof r2) n2.style.cssText = r2;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t2 in i3) r2 && t2 in r2 || O(n2.style, t2);
    if (r2) for (t2 in r2) i3 && r2[t2] === i3[t2] || O(n2.style, t2, r2[t2]);
  }
  else if ("o" == t2[0] && "n" == t2[1]) "function" != typeof r2 && (r2 = null), (n2.__e || (n2.__e = {}))[t2] = r2, r2 && "function" == typeof i3 || (o3 = a[t2] || (a[t2] = T(t2)), (n2.__a || (n2.__a = {}))[t2] = c, u3 = t2 != (t2 = t2.replace(l, "$1")), (t2 = t2.slice(2))[0] < "a" && (t2 = t2.toLowerCase()), r2 ? n2.addEventListener(t2, o3, u3) : n2.removeEventListener(t2, o3, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f3) t2 = t2.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t2 && "height" != t2 && "href" != t2 && "list" != t2 && "form" != t2 && "tabIndex" != t2 && "download" != t2 && "rowSpan" != t2 && "colSpan" != t2 && "role" != t2 && "popover" != t2 && t2 in n2) try {
      return void (n2[t2] = null == r2 ? "" : r2);
    } catch (n3) {
    }
    if ("function" == typeof r2) return;
    null == r2 || false === r2 && "-" != t2[4] ? n2.removeAttribute(t2) : n2.setAttribute(t2, "popover" == t2 && 1 == r2 ? "" : r2);
  }
}
function T(t2) {
  return function(r2) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t2], null == r2[e]) r2[e] = c++;
      else if (r2[e] < this.__a[t2]) return;
      return i3(n.event ? n.event(r2) : r2);
    }
  };
}
function N(t2, r2, i3, f3, u3, o3, e2, l3, c3, a3) {
  var s3, p3, v3, w3, d3, k3, b2, m3, M2, C3, j3, H3, I3, q2, A2, O3, P3, T3, N3 = r2.type;
  if (r2.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r2.__u |= c3, p3 = o3 = [], 8 == s3.nodeType ? l3 = V(s3, o3) : o3.push(s3), l3 = o3[0] || l3), (s3 = n.__b) && s3(r2);
  n: if ("function" == typeof N3) {
    v3 = e2.length;
    try {
      if (m3 = r2.props, M2 = (s3 = N3.prototype) && s3.render, C3 = (s3 = N3.contextType) && f3[s3.__c], j3 = s3 ? C3 ? C3.props.value : s3.__ : f3, (w3 = i3.__c) ? (r2.__c = w3, 2 & w3.__g && (w3.__g |= 1)) : (M2 ? r2.__c = w3 = new N3(m3, j3) : (r2.__c = w3 = new x(m3, j3), w3.constructor = N3, w3.render = G), C3 && C3.sub(w3), w3.state || (w3.state = {}), w3.__n = f3, w3.__g |= 8, w3.__h = [], w3.__k = []), M2 && (w3.__s || (w3.__s = w3.state), N3.getDerivedStateFromProps && (w3.__s == w3.state && (w3.__s = _({}, w3.__s)), _(w3.__s, N3.getDerivedStateFromProps(m3, w3.__s)))), d3 = w3.props, k3 = w3.state, w3.__v = r2, i3.__c) {
        if (m3 !== d3 && M2 && !N3.getDerivedStateFromProps && w3.componentWillReceiveProps && w3.componentWillReceiveProps(m3, j3), r2.__v == i3.__v && !(8 & w3.__g) || !(4 & w3.__g) && w3.shouldComponentUpdate && false === w3.shouldComponentUpdate(m3, w3.__s, j3)) {
          r2.__v != i3.__v && (w3.props = m3, w3.state = w3.__s, w3.__g &= -9), r2.__e = i3.__e, r2.__k = i3.__k, r2.__k.some(function(n2) {
            n2 && (n2.__ = r2);
          }), y.push.apply(w3.__h, w3.__k), w3.__k = [], w3.__h.length && e2.push(w3), l3 = S(i3);
          break n;
        }
        w3.componentWillUpdate && w3.componentWillUpdate(m3, w3.__s, j3), M2 && w3.componentDidUpdate && w3.__h.push(function() {
          w3.componentDidUpdate(d3, k3, b2);
        });
      } else M2 && !N3.getDerivedStateFromProps && w3.componentWillMount && w3.componentWillMount(), M2 && w3.componentDidMount && w3.__h.push(w3.componentDidMount);
      w3.context = j3, w3.props = m3, w3.__P = t2, w3.__g &= -5, H3 = n.__r, I3 = M2 ? 1 : 25;
      do {
        w3.__g &= -9, H3 && H3(r2), s3 = w3.render(w3.props, w3.state = w3.__s, w3.context);
      } while (8 & w3.__g && --I3);
      M2 && (y.push.apply(w3.__h, w3.__k), w3.__k = []), w3.state = w3.__s, w3.getChildContext && (f3 = _({}, f3, w3.getChildContext())), M2 && i3.__c && w3.getSnapshotBeforeUpdate && (b2 = w3.getSnapshotBeforeUpdate(d3, k3)), q2 = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t2 = m3.__P).namespaceURI, c3 = o3 = null, i3.props && i3.props.__P != t2 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t2, q2, r2, i3, f3, u3, o3, e2, l3, c3, a3), m3.__P && (r2.__e = null, l3 = s3), r2.__u &= -161, p3 && p3.some(g), w3.__h.length && e2.push(w3), 1 & w3.__g && (w3.__g &= -4);
    } catch (t3) {
      if (e2.length = v3, r2.__v = null, c3 || o3) if (t3 && t3.then) {
        if (r2.__u |= 128 | c3, o3) {
          for (~(P3 = o3.indexOf(l3 || void 0)) || (P3 = o3.length); (T3 = o3[P3 - 1]) && 8 == T3.nodeType; ) P3--;
          for (; P3 < o3.length; P3++) if (T3 = o3[P3]) if (o3[P3] = null, A2) {
            if (T3 == O3) break;
          } else {
            if (8 != T3.nodeType) break;
            T3.data.startsWith("$s") && (O3 = V(A2 = T3));
          }
        }
        if (!A2) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A2 = l3;
        }
        (s3 = V(A2 = r2.__c.__z || (r2.__c.__z = A2))) ? (r2.__e = A2, l3 = s3) : r2.__e = l3, l3 = l3 && l3.nextSibling;
      } else o3 && o3.some(g);
      else r2.__e = i3.__e;
      r2.__k || (r2.__k = i3.__k || []), r2.__k.some(function(n2) {
        n2 && (n2.__ = r2);
      }), t3 && t3.then || z(r2), (s3 = i3.__c) && s3.__v != r2 && ((r2.__c = s3).__v = r2), n.__e(t3, r2, i3);
    }
  } else l3 = r2.__e = D(i3.__e, r2, i3, f3, u3, o3, e2, c3, a3, t2);
  return (s3 = n.diffed) && s3(r2), l3;
}
function V(n2, t2) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r2 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r2++;
      else if (n2.data.startsWith("/$s") && !--r2) return n2;
    }
    t2 && t2.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t2, r2, i3) {
  for (var f3 = 0; f3 < i3.length; ) E(i3[f3++], i3[f3++], i3[f3++]);
  n.__c && n.__c(r2, t2), t2.some(function(r3) {
    try {
      t2 = r3.__h, r3.__h = [], t2.some(function(n2) {
        n2.call(r3);
      });
    } catch (t3) {
      n.__e(t3, r3.__v);
    }
  });
}
function D(t2, r2, i3, f3, u3, o3, e2, l3, c3, a3) {
  var s3, h3, y3, w3, _3, k3, b2, m3, M2 = i3.props || p, $3 = r2.props, x3 = r2.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o3) {
    for (s3 = 0; s3 < o3.length; s3++) if ((_3 = o3[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t2 = _3, o3[s3] = null;
      break;
    }
  }
  if (!t2) {
    if (m3 = a3.ownerDocument || document, !x3) return m3.createTextNode($3);
    t2 = m3.createElementNS(u3, x3, $3.is ? $3 : a3), l3 && (n.__m && n.__m(r2, o3), l3 = false), o3 = null;
  }
  if (x3) {
    if (a3 = "template" == x3 && t2.content || t2, o3 = "textarea" == x3 && null != $3.defaultValue ? null : o3 && d.call(a3.childNodes), !l3 && o3) for (M2 = {}, s3 = 0; s3 < t2.attributes.length; s3++) M2[(_3 = t2.attributes[s3]).name] = _3.value;
    for (s3 in M2) _3 = M2[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $3 || "value" == s3 && "defaultValue" in $3 || "checked" == s3 && "defaultChecked" in $3 || P(t2, s3, null, _3, u3);
    for (s3 in $3) _3 = $3[s3], "children" == s3 ? w3 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k3 = _3 : "checked" == s3 ? b2 = _3 : l3 && "function" != typeof _3 || M2[s3] === _3 || P(t2, s3, _3, M2[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t2.innerHTML) || (t2.innerHTML = h3.__html), r2.__k = []) : (y3 && (t2.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a3, w3, r2, i3, f3, u3, o3, e2, o3 ? o3[0] : i3.__k && S(i3, 0), l3, c3), o3 && o3.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k3 ? t2.removeAttribute(s3) : null == k3 || k3 === t2[s3] && ("progress" != x3 || k3) || P(t2, s3, k3, M2[s3], u3), s3 = "checked", null != b2 && b2 != t2[s3] && P(t2, s3, b2, M2[s3], u3));
  } else M2 === $3 || l3 && t2.data == $3 || (t2.data = $3);
  return t2;
}
function E(t2, r2, i3, f3) {
  try {
    "function" == typeof t2 ? r2 ? r2.__x = t2(r2) || 1 : f3 && (f3 = f3.__c || f3.__e) && (r2 = f3.__x) && (f3.__x = null, "function" == typeof r2 ? r2() : t2(null)) : t2.current = r2;
  } catch (t3) {
    n.__e(t3, i3);
  }
}
function F(t2, r2, i3) {
  var f3, u3, o3, e2;
  if (n.unmount && n.unmount(t2), !(f3 = t2.ref) || f3.current && f3.current != t2.__e || E(f3, null, r2, t2), f3 = t2.__c) {
    if (f3.componentWillUnmount) try {
      f3.componentWillUnmount();
    } catch (t3) {
      n.__e(t3, r2);
    }
    f3.__P = f3.__n = null;
  }
  if (f3 = t2.__k) for (e2 = 0; e2 < f3.length; e2++) f3[e2] && F(f3[e2], r2, "function" != typeof t2.type || i3 && !t2.props.__P);
  i3 || ((f3 = t2.__c) && (f3 = f3.__z) && (u3 = V(f3, o3 = [])) && (f3 == t2.__e && o3.some(g), g(u3), g(f3)), g(t2.__e)), t2.__e = t2.__c = t2.__ = null;
}
function G(n2, t2, r2) {
  return this.constructor(n2, r2);
}
n = { __e: function(n2, t2, r2, i3) {
  for (var f3, o3, e2; t2 = t2.__; ) if ((f3 = t2.__c) && (t2 = f3.__v) && !(1 & f3.__g)) {
    f3.__g |= 4;
    try {
      if ((e2 = (o3 = f3.constructor) && o3.getDerivedStateFromError) && f3.setState(o3.getDerivedStateFromError(n2)), f3.componentDidCatch && (f3.componentDidCatch(n2, i3 || {}), e2 = 1), e2 && 8 & f3.__g) return void (f3.__g |= 2);
    } catch (t3) {
      n2 = t3;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t2) {
  var r2 = this.__s;
  r2 && r2 != this.state || (r2 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r2), this.props)), n2 && (_(r2, n2), this.__v && (t2 && this.__k.push(t2), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t2) {
  return n2.__v.__b - t2.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// node_modules/preact-render-to-string/dist/index.module.js
var o2 = /* @__PURE__ */ Symbol.for("react.recoverable");
function i2(e2) {
  return null != e2 && e2.$$typeof === o2;
}
var a2 = "__s";
var u2 = "__c";
var c2 = "__k";
var s2 = "__d";
var f2 = "__s";
var l2 = /[\s\n\\/='"\0<>]/;
var p2 = /^(xlink|xmlns|xml)([A-Z])/;
var h2 = /^(?:accessK|auto[A-Z]|cell|ch|col|cont|cross|dateT|encT|form[A-Z]|frame|hrefL|inputM|maxL|minL|noV|playsI|popoverT|readO|rowS|src[A-Z]|tabI|useM|item[A-Z])/;
var d2 = /^ac|^ali|arabic|basel|cap|clipPath$|clipRule$|color|dominant|enable|fill|flood|font|glyph[^R]|horiz|image|letter|lighting|marker[^WUH]|overline|panose|pointe|paint|rendering|shape|stop|strikethrough|stroke|text[^L]|transform|underline|unicode|units|^v[^i]|^w|^xH/;
var m2 = /* @__PURE__ */ new Set(["draggable", "spellcheck"]);
function v2(e2) {
  void 0 !== e2.__g ? e2.__g |= 8 : e2[s2] = true;
}
function y2(e2) {
  void 0 !== e2.__g ? e2.__g &= -9 : e2[s2] = false;
}
function _2(e2) {
  return void 0 !== e2.__g ? !!(8 & e2.__g) : true === e2[s2];
}
var g2 = /["&<]/;
function k2(e2) {
  if (0 === e2.length || false === g2.test(e2)) return e2;
  for (var t2 = 0, r2 = 0, n2 = "", o3 = ""; r2 < e2.length; r2++) {
    switch (e2.charCodeAt(r2)) {
      case 34:
        o3 = "&quot;";
        break;
      case 38:
        o3 = "&amp;";
        break;
      case 60:
        o3 = "&lt;";
        break;
      default:
        continue;
    }
    r2 !== t2 && (n2 += e2.slice(t2, r2)), n2 += o3, t2 = r2 + 1;
  }
  return r2 !== t2 && (n2 += e2.slice(t2, r2)), n2;
}
var b = {};
var w2 = /* @__PURE__ */ new Set(["animation-iteration-count", "border-image-outset", "border-image-slice", "border-image-width", "box-flex", "box-flex-group", "box-ordinal-group", "column-count", "fill-opacity", "flex", "flex-grow", "flex-negative", "flex-order", "flex-positive", "flex-shrink", "flood-opacity", "font-weight", "grid-column", "grid-row", "line-clamp", "line-height", "opacity", "order", "orphans", "stop-opacity", "stroke-dasharray", "stroke-dashoffset", "stroke-miterlimit", "stroke-opacity", "stroke-width", "tab-size", "widows", "z-index", "zoom"]);
var x2 = /[A-Z]/g;
function H2(e2) {
  var t2 = "";
  for (var r2 in e2) {
    var n2 = e2[r2];
    if (null != n2 && "" !== n2) {
      var o3 = "-" == r2[0] ? r2 : b[r2] || (b[r2] = r2.replace(x2, "-$&").toLowerCase()), i3 = ";";
      "number" != typeof n2 || o3.startsWith("--") || w2.has(o3) || (i3 = "px;"), t2 = t2 + o3 + ":" + n2 + i3;
    }
  }
  return t2 || void 0;
}
function C2() {
  this.__d = true;
}
function D2(e2, t2, r2) {
  return { __v: e2, context: t2, __n: r2, props: e2.props, setState: C2, forceUpdate: C2, __d: true, __h: new Array(0) };
}
var E2 = {};
var L2 = [];
var T2 = Array.isArray;
var $2 = Object.assign;
var j2 = "";
var P2 = "<!--$s-->";
var U = "<!--/$s-->";
function Z(e2, t2) {
  void 0 === t2 && (t2 = false);
  var r2 = t2 ? "<!--$s!-->" : P2;
  return T2(e2) ? (e2.unshift(r2), e2.push(U), e2) : e2 && "function" == typeof e2.then ? e2.then(function(e3) {
    return Z(e3, t2);
  }) : r2 + e2 + U;
}
function F2() {
  return { beforeDiff: n.__b, afterDiff: n.diffed, renderHook: n.__r, unmountHook: n.unmount, rootHook: n.__, commitHook: n.__c, catchError: n.__e, errorBoundaries: n.errorBoundaries };
}
function M(e2) {
  var t2 = n[a2];
  n[a2] = true;
  try {
    return e2();
  } finally {
    n[a2] = t2;
  }
}
function W(r2, n2, o3) {
  var i3 = F2();
  o3 && i3.unmountHook && (i3.unmounts = [], o3.flushUnmounts = function() {
    return q(i3);
  });
  try {
    var a3 = M(function() {
      var a4, u3 = k($, null);
      return u3[c2] = [r2], i3.rootHook && i3.rootHook(r2, ((a4 = {})[c2] = u3, a4.nodeType = 1, a4)), O2(r2, n2 || E2, false, void 0, u3, false, o3, i3);
    });
    return T2(a3) ? a3.join(j2) : a3;
  } catch (e2) {
    if (e2.then) throw new Error('Use "renderToStringAsync" for suspenseful rendering.');
    throw e2;
  } finally {
    i3.commitHook && M(function() {
      return i3.commitHook(r2, L2);
    }), L2.length = 0;
  }
}
function B2(e2) {
  return e2 && e2.suspended ? e2.suspended.length : 0;
}
function z2(e2, t2, r2, n2, o3, i3) {
  i3.unmounts && ("string" != typeof r2 || B2(n2) != o3 || t2 && t2.render) ? N2(e2, t2, i3) : i3.unmountHook(e2);
}
function N2(e2, t2, r2) {
  if (t2 && t2.render) {
    var n2 = r2.deferred || (r2.deferred = /* @__PURE__ */ new Set());
    if (n2.has(t2)) return;
    n2.add(t2);
  }
  r2.unmounts.push(e2, t2);
}
function q(e2) {
  e2.done = true;
  var t2, r2 = e2.unmounts;
  if (r2) return e2.unmounts = e2.deferred = void 0, M(function() {
    for (var n2 = 0; n2 < r2.length; n2 += 2) {
      var o3 = r2[n2], i3 = o3[u2];
      o3[u2] = r2[n2 + 1];
      try {
        e2.unmountHook(o3);
      } catch (e3) {
        t2 || (t2 = { error: e3 });
      } finally {
        o3[u2] = i3;
      }
    }
  }), t2;
}
function I2(e2, t2, r2, n2) {
  var o3, i3 = e2.type, a3 = true;
  return e2[u2] ? (a3 = false, (o3 = e2[u2]).state = o3[f2]) : o3 = new i3(e2.props, t2), e2[u2] = o3, o3.__v = e2, o3.props = e2.props, o3.context = t2, o3.__n = n2, v2(o3), null == o3.state && (o3.state = E2), null == o3[f2] && (o3[f2] = o3.state), i3.getDerivedStateFromProps ? o3.state = $2({}, o3.state, i3.getDerivedStateFromProps(o3.props, o3.state)) : a3 && o3.componentWillMount ? (o3.componentWillMount(), o3.state = o3[f2] !== o3.state ? o3[f2] : o3.state) : !a3 && o3.componentWillUpdate && o3.componentWillUpdate(), r2.renderHook && r2.renderHook(e2), o3.render(o3.props, o3.state, t2);
}
function O2(e2, r2, o3, a3, s3, g3, b2, w3) {
  if (null == e2 || true === e2 || false === e2 || e2 === j2) return j2;
  var x3 = typeof e2;
  if ("object" != x3) return "function" == x3 ? j2 : "string" == x3 ? k2(e2) : e2 + j2;
  if (T2(e2)) {
    var C3, S2 = j2;
    s3[c2] = e2;
    for (var A2 = e2.length, L3 = 0; L3 < A2; L3++) {
      var P3 = e2[L3];
      if (null != P3 && "boolean" != typeof P3) {
        var U2, F3 = O2(P3, r2, o3, a3, s3, g3, b2, w3);
        "string" == typeof F3 ? S2 += F3 : (C3 || (C3 = new Array(A2)), S2 && C3.push(S2), S2 = j2, T2(F3) ? (U2 = C3).push.apply(U2, F3) : C3.push(F3));
      }
    }
    return C3 ? (S2 && C3.push(S2), C3) : S2;
  }
  if (!r(e2)) return j2;
  e2.__ = s3, w3.beforeDiff && w3.beforeDiff(e2);
  var W2 = e2.type, q2 = e2.props;
  if ("function" == typeof W2) {
    var V2, K, X, Y = r2;
    if (W2 === $) {
      if ("tpl" in q2) {
        for (var ee, te = j2, re = 0; re < q2.tpl.length; re++) if (te += q2.tpl[re], q2.exprs && re < q2.exprs.length) {
          var ne = q2.exprs[re];
          if (null == ne) continue;
          if ("object" == typeof ne && (r(ne) || T2(ne))) {
            var oe, ie = O2(ne, r2, o3, a3, e2, g3, b2, w3);
            "string" == typeof ie ? te += ie : (ee || (ee = []), te && ee.push(te), te = j2, T2(ie) ? (oe = ee).push.apply(oe, ie) : ee.push(ie));
          } else te += ne;
        }
        return ee ? (te && ee.push(te), ee) : te;
      }
      if ("UNSTABLE_comment" in q2) return "<!--" + k2(q2.UNSTABLE_comment) + "-->";
      K = q2.children;
    } else {
      if (null != (V2 = W2.contextType)) {
        var ae = r2[V2.__c];
        Y = ae ? ae.props.value : V2.__;
      }
      var ue = W2.prototype && "function" == typeof W2.prototype.render;
      if (ue) K = /**#__NOINLINE__**/
      I2(e2, Y, w3, r2), X = e2[u2];
      else {
        e2[u2] = X = /**#__NOINLINE__**/
        D2(e2, Y, r2);
        for (var ce = 0; _2(X) && ce++ < 25; ) {
          y2(X), w3.renderHook && w3.renderHook(e2);
          try {
            K = W2.call(X, q2, Y);
          } catch (t2) {
            throw g3 && t2 && "function" == typeof t2.then && (e2._suspended = true), w3.unmounts && N2(e2, X, w3), t2;
          }
        }
        v2(X);
      }
      if (null != X.getChildContext && (r2 = $2({}, r2, X.getChildContext())), ue && w3.errorBoundaries && (W2.getDerivedStateFromError || X.componentDidCatch)) {
        K = null != K && K.type === $ && null == K.key && null == K.props.tpl ? K.props.children : K;
        var se, fe = B2(b2);
        try {
          return se = O2(K, r2, o3, a3, e2, g3, false, w3);
        } catch (n2) {
          if (i2(n2)) throw n2;
          return W2.getDerivedStateFromError && (X[f2] = W2.getDerivedStateFromError(n2)), X.componentDidCatch && X.componentDidCatch(n2, E2), _2(X) ? (K = I2(e2, r2, w3), null != (X = e2[u2]).getChildContext && (r2 = $2({}, r2, X.getChildContext())), se = O2(K = null != K && K.type === $ && null == K.key && null == K.props.tpl ? K.props.children : K, r2, o3, a3, e2, g3, b2, w3)) : j2;
        } finally {
          w3.afterDiff && w3.afterDiff(e2), w3.unmountHook && z2(e2, X, se, b2, fe, w3);
        }
      }
    }
    K = null != K && K.type === $ && null == K.key && null == K.props.tpl ? K.props.children : K;
    var le = X && X.__c && function(t2) {
      if (!i2(t2)) throw t2;
      var n2 = function() {
        return w3.done ? j2 : O2(q2.fallback, r2, o3, a3, e2, g3, b2, w3);
      };
      return Z(g3 ? Q(n2) : M(n2), true);
    }, pe = B2(b2), he = false;
    try {
      var de = O2(K, r2, o3, a3, e2, g3, b2, w3);
      return w3.afterDiff && w3.afterDiff(e2), w3.unmountHook && (he = true, z2(e2, X, de, b2, pe, w3)), g3 && le && "string" != typeof de ? J(de).catch(le) : e2._suspended ? Z(de) : de;
    } catch (n2) {
      if (w3.unmounts && !he && N2(e2, X, w3), i2(n2)) {
        if (!le) throw n2;
        if (!b2 || g3) return le(n2);
      }
      if (!g3 && b2 && b2.onError) {
        var me = (function t2(n3) {
          return b2.onError(n3, e2, function(e3, n4) {
            try {
              return M(function() {
                return O2(e3, r2, o3, a3, n4, g3, b2, w3);
              });
            } catch (e4) {
              return t2(e4);
            }
          });
        })(n2);
        return void 0 !== me ? me : (w3.catchError && w3.catchError(n2, e2), j2);
      }
      if (!g3) throw n2;
      if (!n2 || "function" != typeof n2.then) throw n2;
      var ve = W2 === $ && s3[u2], ye = ve && ve.__m, _e = n2.then(function t2() {
        if (w3.done) return j2;
        ye && (ye[1] = 0);
        try {
          var n3 = M(function() {
            return O2(K, r2, o3, a3, e2, g3, b2, w3);
          });
          return e2._suspended ? Z(n3) : n3;
        } catch (e3) {
          if (!e3 || "function" != typeof e3.then) throw e3;
          return e3.then(t2);
        }
      });
      return le ? J(_e).catch(le) : _e;
    }
  }
  var ge, ke = "<" + W2, be = j2;
  for (var we in q2) {
    var xe = q2[we];
    if ("function" != typeof (xe = G2(xe) ? xe.value : xe) || "class" === we || "className" === we) {
      switch (we) {
        case "children":
          ge = xe;
          continue;
        case "key":
        case "ref":
        case "__self":
        case "__source":
          continue;
        case "htmlFor":
          if ("for" in q2) continue;
          we = "for";
          break;
        case "className":
          if ("class" in q2) continue;
          we = "class";
          break;
        case "defaultChecked":
          we = "checked";
          break;
        case "defaultSelected":
          we = "selected";
          break;
        case "defaultValue":
        case "value":
          switch (we = "value", W2) {
            case "textarea":
              ge = xe;
              continue;
            case "select":
              a3 = xe;
              continue;
            case "option":
              a3 != xe || "selected" in q2 || (ke += " selected");
          }
          break;
        case "dangerouslySetInnerHTML":
          be = xe && xe.__html;
          continue;
        case "style":
          "object" == typeof xe && (xe = H2(xe));
          break;
        case "acceptCharset":
          we = "accept-charset";
          break;
        case "httpEquiv":
          we = "http-equiv";
          break;
        default:
          if (l2.test(we) || "o" == we[0] && "n" == we[1]) continue;
          p2.test(we) ? we = we.replace(p2, "$1:$2").toLowerCase() : "-" !== we[4] && !m2.has(we) || null == xe ? o3 ? d2.test(we) && (we = "panose1" === we ? "panose-1" : we.replace(/([A-Z])/g, "-$1").toLowerCase()) : h2.test(we) && (we = we.toLowerCase()) : xe += j2;
      }
      null != xe && false !== xe && (ke = true === xe || xe === j2 ? ke + " " + we : ke + " " + we + '="' + k2(xe + j2) + '"');
    }
  }
  if (l2.test(W2)) throw new Error(W2 + " is not a valid HTML tag name in " + ke + ">");
  if (be || ("string" == typeof ge ? be = k2(ge) : null != ge && false !== ge && true !== ge && (be = O2(ge, r2, "svg" === W2 || "foreignObject" !== W2 && o3, a3, e2, g3, b2, w3))), w3.afterDiff && w3.afterDiff(e2), w3.unmountHook && w3.unmountHook(e2), !be && R.has(W2)) return ke + "/>";
  var He = "</" + W2 + ">", Ce = ke + ">";
  return T2(be) ? [Ce].concat(be, [He]) : "string" != typeof be ? [Ce, be, He] : Ce + be + He;
}
var R = /* @__PURE__ */ new Set(["area", "base", "br", "col", "command", "embed", "hr", "img", "input", "keygen", "link", "meta", "param", "source", "track", "wbr"]);
function G2(e2) {
  return null !== e2 && "object" == typeof e2 && "function" == typeof e2.peek && "value" in e2;
}
function J(e2) {
  return Promise.resolve(e2).then(function(e3) {
    return T2(e3) ? Promise.all(e3.map(J)).then(function(e4) {
      return e4.join(j2);
    }) : e3;
  });
}
function Q(e2) {
  try {
    return M(e2);
  } catch (t2) {
    if (!t2 || "function" != typeof t2.then) throw t2;
    return Promise.resolve(t2).then(function() {
      return Q(e2);
    });
  }
}

// www/grid/colours.ts
var COLOURS = ["blue", "amber", "green", "pink", "violet", "teal"];

// www/render/brushes.ts
var CIRCLE = "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0z";
var SLASH = "M-10.5 10.5-4.8 4.8M4.8-4.8 10.5-10.5";
var STAR = `M${Array.from({ length: 20 }, (_3, index) => {
  const radius = index % 2 ? 9.8 : 13;
  const angle = index * Math.PI / 10;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
}).join("L")}z`;
var MARK_BRUSHES = {
  pattern: { label: "board-mark-pattern", colour: "accent", shape: CIRCLE, fill: "tint" },
  fin: { label: "board-mark-fin", colour: "violet", shape: "M0-11.5 10.5 0 0 11.5-10.5 0z", fill: "solid" },
  on: { label: "board-mark-on", colour: "accent", shape: CIRCLE, fill: "solid" },
  off: { label: "board-mark-off", colour: "amber", shape: CIRCLE, fill: "hollow", dash: "3.4 2.57" },
  assumed: { label: "board-mark-assumed", colour: "violet", shape: "M-6-10H6L11.5 0 6 10H-6L-11.5 0z", fill: "solid" },
  known: { label: "board-mark-known", colour: "accent", strike: "M-7 9H7", quiet: true },
  excluded: { label: "board-mark-excluded", colour: "muted", strike: "M-7 0H7", quiet: true },
  pink: { label: "board-mark-pink", colour: "pink", shape: "M-8.5-8.5h17v17h-17z", fill: "solid" },
  green: {
    label: "board-mark-green",
    colour: "green",
    shape: "M-9-9H0a9 9 0 0 1 9 9v9H0a9 9 0 0 1-9-9z",
    fill: "tint"
  },
  blue: { label: "board-mark-blue", colour: "blue", shape: "M0-12.5 9-5V9H-9V-5z", fill: "solid" },
  amber: { label: "board-mark-amber", colour: "amber", shape: "M0 12.5 9 5V-9H-9V5z", fill: "tint" },
  eliminate: { label: "board-mark-eliminate", colour: "danger", shape: CIRCLE, fill: "hollow", strike: SLASH },
  place: { label: "board-mark-place", colour: "success", shape: STAR, fill: "solid" }
};
var PLAYER_BRUSHES = {
  blue: MARK_BRUSHES.blue,
  amber: { ...MARK_BRUSHES.amber, fill: "solid" },
  green: { ...MARK_BRUSHES.green, fill: "solid" },
  pink: MARK_BRUSHES.pink,
  violet: { ...MARK_BRUSHES.fin, label: "board-mark-violet" },
  teal: { label: "board-mark-teal", colour: "teal", shape: CIRCLE, fill: "solid" }
};
var brushOf = (colour) => PLAYER_BRUSHES[COLOURS[colour - 1]];
var set = (badge, colour, inset) => ({
  label: "board-region-set",
  colour,
  tint: 0.14,
  width: 1.8,
  inset,
  badge
});
var REGION_BRUSHES = {
  base: { label: "board-region-base", colour: "accent", tint: 0.11, width: 2.2, inset: 1 },
  cover: { label: "board-region-cover", colour: "teal", tint: 0.08, width: 2.2, inset: 2.5, dash: "9 6" },
  pattern: { label: "board-region-pattern", colour: "focus", tint: 0.22, width: 1.2, inset: 2 },
  setA: set("A", "teal", 1.5),
  setB: set("B", "violet", 2),
  setC: set("C", "amber", 2.5),
  setD: set("D", "pink", 3),
  conflict: {
    label: "board-region-conflict",
    colour: "danger",
    tint: 0.12,
    width: 3,
    inset: 2,
    dash: "3 3",
    badge: "!"
  }
};
var ARROW_BRUSHES = {
  strong: { label: "board-arrow-strong", colour: "accent", width: 2.8, head: true },
  weak: { label: "board-arrow-weak", colour: "amber", width: 2.2, head: true, dash: "5.5 4" },
  link: { label: "board-arrow-link", colour: "frame", width: 2, head: false },
  implies: { label: "board-arrow-implies", colour: "violet", width: 1.5, head: true }
};

// www/render/geometry.ts
var CELL = 60;
var GUTTER = 20;
var EDGE = 3;
var MARK_PITCH = 18;
var MARK_RADIUS = 9.5;
var cellCorner = ({ rowOf: rowOf2, columnOf: columnOf2 }, cell) => ({
  x: columnOf2(cell) * CELL,
  y: rowOf2(cell) * CELL
});
function cellCentre(layout, cell) {
  const { x: x3, y: y3 } = cellCorner(layout, cell);
  return { x: x3 + CELL / 2, y: y3 + CELL / 2 };
}
var lineScale = ({ size }) => size / 9;
var markScale = ({ cages }) => cages.length > 0 ? 0.82 : 1;
var markDrop = ({ cages }) => cages.length > 0 ? 4.3 : 0;
function markCentre(layout, { cell, digit }) {
  const { x: x3, y: y3 } = cellCentre(layout, cell);
  const columns = layout.size > 4 ? 3 : 2;
  const rows = Math.ceil(layout.size / columns);
  const pitch = MARK_PITCH * markScale(layout);
  const offset = (place, count) => (place - (count - 1) / 2) * (count > 2 ? pitch : pitch * 1.3);
  return {
    x: x3 + offset((digit - 1) % columns, columns),
    y: y3 + offset(Math.floor((digit - 1) / columns), rows) + markDrop(layout)
  };
}
var distance = (a3, b2) => Math.sqrt((a3.x - b2.x) ** 2 + (a3.y - b2.y) ** 2);
var round = (value) => Math.round(value * 10) / 10;
var at = ({ x: x3, y: y3 }) => `${round(x3)} ${round(y3)}`;
var cellsPath = (layout, cells) => cells.map((cell) => `M${at(cellCorner(layout, cell))}h${CELL}v${CELL}h${-CELL}z`).join("");
var SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0]
];
function outlinePath(layout, cells, inset) {
  const has = (cell, dx, dy) => {
    const neighbour = layout.cellAt(layout.rowOf(cell) + dy, layout.columnOf(cell) + dx);
    return neighbour !== void 0 && cells.includes(neighbour);
  };
  const edges = /* @__PURE__ */ new Map();
  for (const cell of cells) {
    const centre = cellCentre(layout, cell);
    for (const [outX, outY] of SIDES) {
      if (has(cell, outX, outY)) continue;
      const end = (alongX, alongY) => {
        const turn = !has(cell, alongX, alongY) ? -1 : has(cell, alongX + outX, alongY + outY) ? 1 : 0;
        const along = CELL / 2 + turn * inset;
        const out = CELL / 2 - inset;
        return at({ x: centre.x + outX * out + alongX * along, y: centre.y + outY * out + alongY * along });
      };
      edges.set(end(outY, -outX), end(-outY, outX));
    }
  }
  let path = "";
  for (const start2 of edges.keys()) {
    path += `M${start2}`;
    for (let point = start2, next = edges.get(point); next; point = next, next = edges.get(point)) {
      edges.delete(point);
      path += `L${next}`;
    }
    path += "z";
  }
  return path;
}

// www/render/annotations.ts
var LONGEST_ROW = 4;
function centreSeats(layout, cell, count, coloured) {
  const { x: x3, y: y3 } = cellCentre(layout, cell);
  const rows = count > LONGEST_ROW ? [Math.ceil(count / 2), Math.floor(count / 2)] : [count];
  const pitch = coloured ? Math.min(18, 56 / rows[0]) : Math.min(13, 49 / rows[0]);
  return rows.flatMap(
    (length, row) => Array.from({ length }, (_3, place) => ({
      x: x3 + (place - (length - 1) / 2) * pitch,
      y: y3 + (row - (rows.length - 1) / 2) * 13,
      scale: rows.length > 1 ? 0.8 : 0.95
    }))
  );
}
function cornerSeats(layout, cell, count) {
  const { x: x3, y: y3 } = cellCentre(layout, cell);
  const cage = layout.cageOf(cell);
  const reach = cage ? 18.5 : 21;
  const besideSum = cage !== void 0 && Math.min(...cage.cells) === cell;
  const top = Math.min(count, besideSum ? 3 : count, Math.max(2, Math.ceil(count / 2)));
  const row = (length, left, down) => Array.from({ length }, (_3, place) => ({
    x: x3 + left + place * (reach - left) / Math.max(1, length - 1),
    y: y3 + down,
    scale: 0.84
  }));
  return [...row(top, besideSum ? 0 : -reach, -reach), ...row(count - top, -reach, reach)];
}
function drawCellColours(layout, { colours }, paint) {
  return colours.flatMap(
    (here, cell) => here.map((number, place) => {
      const { colour, shape } = brushOf(number);
      const { x: x3, y: y3 } = cellCorner(layout, cell);
      const width = CELL / here.length;
      const middle = { x: x3 + (place + 0.5) * width, y: y3 + CELL / 2 };
      return k(
        "g",
        { "data-colour": colour, fill: paint(colour) },
        k("rect", { x: x3 + place * width, y: y3, width, height: CELL, "fill-opacity": 0.27 }),
        k("path", {
          d: shape,
          transform: `translate(${at(middle)}) scale(${round(width / 27)})`,
          fill: paint("paper"),
          "fill-opacity": 0.55
        })
      );
    })
  );
}
function drawPairs(layout, cells, paint) {
  return cells.map((cell) => {
    const { x: x3, y: y3 } = cellCorner(layout, cell);
    const box = { x: x3 + 2.5, y: y3 + 2.5, width: CELL - 5, height: CELL - 5, rx: 12 };
    return k("rect", {
      ...box,
      "data-pair": true,
      fill: paint("violet"),
      "fill-opacity": 0.1,
      stroke: paint("violet"),
      "stroke-width": 1.8
    });
  });
}

// www/render/routes.ts
var BULGES = [0, 7, -7, 13, -13, 20, -20, 28, -28, 38, -38];
var SAMPLE_SPACING = 6;
var LEGIBLE_LENGTH = 22;
var ARCH_BELOW = 32;
var mix = (a3, b2, t2) => ({ x: a3.x + (b2.x - a3.x) * t2, y: a3.y + (b2.y - a3.y) * t2 });
var blossom = ({ start: start2, control, end }, s3, t2) => mix(mix(start2, control, s3), mix(control, end, s3), t2);
function trim(curve, fromStart, fromEnd) {
  let first = 0;
  let last = 1;
  while (first < 0.5 && distance(blossom(curve, first, first), curve.start) < fromStart) first += 4e-3;
  while (last > first && distance(blossom(curve, last, last), curve.end) < fromEnd) last -= 4e-3;
  return { start: blossom(curve, first, first), control: blossom(curve, first, last), end: blossom(curve, last, last) };
}
var roughLength = ({ start: start2, control, end }) => (distance(start2, control) + distance(control, end) + distance(start2, end)) / 2;
function samples(curve) {
  const count = Math.max(2, Math.ceil(roughLength(curve) / SAMPLE_SPACING));
  return Array.from({ length: count + 1 }, (_3, index) => blossom(curve, index / count, index / count));
}
function cost(curve, obstacles, board) {
  let total = Math.max(0, LEGIBLE_LENGTH - roughLength(curve)) * 2;
  for (const point of samples(curve)) {
    if (Math.min(point.x, point.y) < 2 || Math.max(point.x, point.y) > board - 2) total += 20;
    for (const obstacle of obstacles) {
      const overlap = 1 - distance(point, obstacle) / obstacle.radius;
      if (overlap > 0) total += obstacle.weight * (0.4 + overlap);
    }
  }
  return total;
}
function choices(start2, end) {
  const length = distance(start2, end) || 1;
  const [dx, dy] = [(end.x - start2.x) / length, (end.y - start2.y) / length];
  const offset = (point, aside, along = 0) => ({
    x: point.x - dy * aside + dx * along,
    y: point.y + dx * aside + dy * along
  });
  const middle = mix(start2, end, 0.5);
  if (length < ARCH_BELOW) {
    return [1, -1].map((side) => ({
      curve: {
        start: offset(start2, side * 9.5, -2.5),
        control: offset(middle, side * 30),
        end: offset(end, side * 9.5, 2.5)
      },
      penalty: 0
    }));
  }
  const bulges = dx * dy === 0 && length > 2 * CELL ? BULGES.filter(Boolean) : BULGES;
  return bulges.map((bulge) => ({
    curve: trim({ start: start2, control: offset(middle, 2 * bulge), end }, MARK_RADIUS + 1, MARK_RADIUS + 1.5),
    penalty: Math.abs(bulge) * (0.04 + 5 / length)
  }));
}
function route(start2, end, obstacles, board) {
  const reach = distance(start2, end) + 90;
  const nearby = obstacles.filter((obstacle) => distance(obstacle, start2) + distance(obstacle, end) < reach);
  return choices(start2, end).map(({ curve, penalty }) => ({ curve, cost: cost(curve, nearby, board) + penalty })).reduce((best, option) => option.cost < best.cost ? option : best).curve;
}

// www/render/arrows.ts
function arrowShape(curve, role, paint) {
  const brush = ARROW_BRUSHES[role];
  const colour = paint(brush.colour);
  const headLength = 5.5 + brush.width * 1.3;
  const shaft = brush.head ? trim(curve, 0, headLength - 1) : curve;
  const tip = curve.end;
  const scale = headLength / (distance(shaft.end, tip) || 1);
  const back = { x: (shaft.end.x - tip.x) * scale, y: (shaft.end.y - tip.y) * scale };
  const barb = (side) => at({ x: tip.x + back.x - back.y * side, y: tip.y + back.y + back.x * side });
  return k(
    "g",
    { "data-arrow": role },
    k("path", {
      d: `M${at(shaft.start)}Q${at(shaft.control)} ${at(shaft.end)}`,
      fill: "none",
      stroke: colour,
      "stroke-width": brush.width,
      "stroke-dasharray": brush.dash
    }),
    brush.head && k("path", { d: `M${at(tip)}L${barb(0.5)}L${barb(-0.5)}z`, fill: colour })
  );
}
function groupBand(layout, group) {
  return `M${group.map((candidate) => at(markCentre(layout, candidate))).join("L")}`;
}
function closestEnds(layout, { from, to }) {
  const pairs = from.flatMap((a3) => to.map((b2) => [markCentre(layout, a3), markCentre(layout, b2)]));
  return pairs.sort((a3, b2) => distance(...a3) - distance(...b2))[0];
}
function drawArrows(layout, arrows, digits, paint) {
  const groups = arrows.flatMap(({ from, to }) => [from, to]).filter((group) => group.length > 1);
  const nodes = [...new Set(groups.map((group) => groupBand(layout, group)))].map(
    (band) => k("path", {
      d: band,
      fill: "none",
      stroke: paint("accent"),
      "stroke-opacity": 0.17,
      "stroke-width": 2 * MARK_RADIUS + 5,
      "stroke-linecap": "round"
    })
  );
  const trail = [];
  for (const arrow of arrows) {
    const ends = closestEnds(layout, arrow);
    if (!ends) continue;
    const others = digits.filter((digit) => ends.every((end) => distance(end, digit) > 1));
    const curve = route(...ends, [...others, ...trail], layout.size * CELL);
    trail.push(...samples(curve).map((point) => ({ ...point, radius: 6, weight: 0.7 })));
    nodes.push(arrowShape(curve, arrow.role, paint));
  }
  return { nodes, trail };
}

// www/grid/cells.ts
var { cells: CELLS, digits: DIGITS, peers: PEERS, rowOf, columnOf, cellName } = layoutOf();
var digitAt = (grid, cell) => Number(grid[cell]) || 0;

// www/render/shapes.ts
var MARK_FONT = 17.5;
var stroke = (d3, colour, width, more = {}) => k("path", { d: d3, fill: "none", stroke: colour, "stroke-width": round(width), ...more });
function label(text, { x: x3, y: y3 }, size, attributes = {}) {
  return k("text", { x: round(x3), y: round(y3 + size * 0.36), "font-size": size, ...attributes }, String(text));
}
function markShape(digit, look, centre, paint, scale = 1) {
  const [role, brush] = typeof look === "string" ? [look, MARK_BRUSHES[look]] : [void 0, look];
  const colour = paint(brush.colour);
  const ink = brush.fill === "solid" ? paint("paper") : brush.strike ? colour : paint("ink");
  return k(
    "g",
    { "data-mark": role, transform: `translate(${at(centre)})${scale === 1 ? "" : ` scale(${scale})`}` },
    brush.shape && k("path", { d: brush.shape, fill: paint("paper") }),
    brush.shape && k("path", {
      d: brush.shape,
      fill: colour,
      "fill-opacity": brush.fill === "solid" ? 1 : brush.fill === "tint" ? 0.26 : 0.08,
      stroke: colour,
      "stroke-width": 1.4,
      "stroke-dasharray": brush.dash
    }),
    brush.strike && k("path", { d: brush.strike, stroke: colour, "stroke-width": brush.quiet ? 1.4 : 2.4 }),
    label(digit, { x: 0, y: 0 }, MARK_FONT - 1, {
      fill: ink,
      "font-weight": role === "excluded" ? 400 : 700,
      opacity: role === "excluded" ? 0.6 : void 0
    })
  );
}
function regionTint(layout, { cells, role }, paint) {
  const brush = REGION_BRUSHES[role];
  return k("path", { d: cellsPath(layout, cells), fill: paint(brush.colour), "fill-opacity": brush.tint });
}
function regionOutline(layout, { cells, role }, paint) {
  const brush = REGION_BRUSHES[role];
  return k("path", {
    "data-region": role,
    d: outlinePath(layout, cells, brush.inset),
    fill: "none",
    stroke: paint(brush.colour),
    "stroke-width": brush.width,
    // Softer than an arrow, so that the two are not confused.
    "stroke-opacity": brush.badge ? 1 : 0.6,
    "stroke-dasharray": brush.dash
  });
}
var BADGE_RADIUS = 8;
function regionBadges(layout, regions, paint) {
  const { size, columnOf: columnOf2, cages } = layout;
  const indent = cages.length > 0 ? CELL / 2 : 0;
  const taken = [];
  return regions.flatMap(({ cells, role }) => {
    const { badge, colour } = REGION_BRUSHES[role];
    if (!badge) return [];
    const starts = cells.filter(
      (cell) => !cells.includes(cell - size) && !(columnOf2(cell) && cells.includes(cell - 1))
    );
    return starts.map((cell) => {
      const { x: x3, y: y3 } = cellCorner(layout, cell);
      const centre = { x: x3 + indent + 2 * BADGE_RADIUS * taken.filter((other) => other === cell).length, y: y3 - 1 };
      taken.push(cell);
      return k(
        "g",
        {},
        k("circle", { cx: centre.x, cy: centre.y, r: BADGE_RADIUS, fill: paint(colour) }),
        label(badge, centre, 12.5, { fill: paint("paper"), "font-weight": 700 })
      );
    });
  });
}

// www/render/glyphs.ts
var DIGIT_FONT = 37;
var LARGE = { scale: 2.1, radius: 16, weight: 0.8 };
var SMALL = { radius: MARK_RADIUS - 0.5, weight: 1.5 };
var PROMINENT = { radius: MARK_RADIUS + 3.5, weight: 8 };
var isLarge = ({ kind }) => kind === "given" || kind === "placed";
function glyphsIn(layout, { position: position2, frame, annotations }, cell) {
  const value = digitAt(position2.values, cell);
  const marks = frame?.marks.filter((mark) => mark.cell === cell) ?? [];
  const roleOf2 = (digit) => marks.find((mark) => mark.digit === digit)?.role;
  const shown = value ? [value] : position2.candidates[cell] ?? [];
  const digits = layout.digits.filter((digit) => shown.includes(digit) || roleOf2(digit));
  const corner = annotations?.corner[cell] ?? [];
  const coloured = !!annotations?.tints.some((mark) => mark.cell === cell);
  const centre = annotations?.centred || corner.length > 0 ? centreSeats(layout, cell, digits.length, coloured) : [];
  const corners = cornerSeats(layout, cell, corner.length);
  return [
    ...digits.map((digit, index) => {
      const role = roleOf2(digit);
      if (digit === value) {
        const kind = digitAt(position2.givens, cell) ? "given" : "placed";
        return { cell, digit, role, kind, ...cellCentre(layout, cell), ...LARGE };
      }
      const seat = centre[index] ?? { ...markCentre(layout, { cell, digit }), scale: markScale(layout) };
      return {
        cell,
        digit,
        role,
        kind: "candidate",
        ...seat,
        ...role && !MARK_BRUSHES[role].quiet ? PROMINENT : SMALL
      };
    }),
    ...corner.map((digit, index) => ({ cell, digit, kind: "corner", ...corners[index], ...SMALL }))
  ];
}
var glyphsOf = (layout, picture) => layout.cells.flatMap((cell) => glyphsIn(layout, picture, cell));
function drawGlyph(glyph, picture, paint) {
  const { cell, digit, kind, role, scale } = glyph;
  if (role) return markShape(digit, role, glyph, paint, scale);
  if (isLarge(glyph)) {
    const colour = picture.faults?.includes(cell) ? "danger" : kind === "given" ? "ink" : "accent";
    return label(digit, glyph, DIGIT_FONT, { fill: paint(colour), "font-weight": kind === "given" ? 650 : 400 });
  }
  const tint = picture.annotations?.tints.find((mark) => mark.cell === cell && mark.digit === digit);
  if (tint) return markShape(digit, brushOf(tint.colour), glyph, paint, round(scale * 0.9));
  const lit = digit === picture.highlight;
  const fill = paint(lit ? "ink" : kind === "corner" ? "accent" : "muted");
  return label(digit, glyph, round(MARK_FONT * scale), { fill, "font-weight": lit ? 700 : void 0 });
}

// www/render/rules.ts
var CAGE_INSET = 4;
var SUM_FONT = 14.5;
var LETTERS = "acdefhjkmnprstuvwxyzACDEFHJKLMNPRTUVWXYZ";
function borders(layout, divides) {
  const { cells, size, rowOf: rowOf2, columnOf: columnOf2 } = layout;
  const side = (cell, before, direction) => divides(cell, before) ? `M${at(cellCorner(layout, cell))}${direction}${CELL}` : "";
  return cells.map(
    (cell) => (columnOf2(cell) ? side(cell, cell - 1, "v") : "") + (rowOf2(cell) ? side(cell, cell - size, "h") : "")
  ).join("");
}
function drawExtraHouses(layout, paint) {
  const board = layout.size * CELL;
  const windows = layout.housesOfKind("window").flat();
  return [
    windows.length > 0 && k("path", { "data-windows": true, d: cellsPath(layout, windows), fill: paint("teal"), "fill-opacity": 0.15 }),
    layout.rules.diagonals && stroke(`M0 0L${board} ${board}M${board} 0L0 ${board}`, paint("teal"), 3 * lineScale(layout), {
      "data-diagonals": true,
      "stroke-opacity": 0.35
    })
  ];
}
function drawLines(layout, paint) {
  const { size, digits, boxOf, rules } = layout;
  const [board, scale] = [size * CELL, lineScale(layout)];
  const thin = digits.slice(0, -1).map((line) => `M${line * CELL} 0v${board}M0 ${line * CELL}h${board}`);
  const thick = `${borders(layout, (cell, neighbour) => boxOf(cell) !== boxOf(neighbour))}M0 0h${board}v${board}H0z`;
  return [
    stroke(thin.join(""), paint("line"), 1.2 * scale),
    // The eye knows where boxes are, but has to follow a jigsaw's borders.
    stroke(thick, paint("frame"), (rules.regions ? 3.4 : 2.2) * scale, { "stroke-linecap": "square" })
  ];
}
function partsOf({ size, columnOf: columnOf2 }, { cells }) {
  const left = new Set([...cells].sort((a3, b2) => a3 - b2));
  const take = (cell) => {
    if (!left.delete(cell)) return;
    for (const next of [cell - size, cell + size]) take(next);
    if (columnOf2(cell) > 0) take(cell - 1);
    if (columnOf2(cell + 1) > 0) take(cell + 1);
  };
  const firsts = [];
  for (const cell of left) {
    firsts.push(cell);
    take(cell);
  }
  return firsts;
}
function cageLabel(layout, cell, text, paint) {
  const { x: x3, y: y3 } = cellCorner(layout, cell);
  const box = { x: x3 + 1.6, y: y3 + 1.6, width: round(text.length * SUM_FONT * 0.6 + 2), height: 12.5 };
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return [
    k("rect", { ...box, rx: 2, fill: paint("paper") }),
    label(text, centre, SUM_FONT, { fill: paint("ink"), "font-weight": 650 })
  ];
}
function drawCages(layout, paint) {
  const cages = layout.cages.filter(({ cells }) => cells.length > 0);
  const parts = cages.map((cage) => partsOf(layout, cage));
  const scattered = parts.filter(({ length }) => length > 1);
  return cages.map(({ cells, sum }, index) => {
    const letter = LETTERS.charAt(scattered.indexOf(parts[index]));
    return k(
      "g",
      { "data-cage": true },
      stroke(outlinePath(layout, cells, CAGE_INSET), paint("frame"), 1.3, { "stroke-dasharray": "4 3" }),
      parts[index].map((cell, part) => {
        const text = `${part === 0 ? sum ?? "" : ""}${letter}`;
        return text !== "" && cageLabel(layout, cell, text, paint);
      })
    );
  });
}
var KINDS2 = [
  { key: "cages", name: "rules-killer", text: "rules-killer-text" },
  { key: "regions", name: "rules-jigsaw", text: "rules-jigsaw-text" },
  { key: "diagonals", name: "rules-diagonals", text: "rules-diagonals-text" },
  { key: "windows", name: "rules-windows", text: "rules-windows-text" },
  { key: "antiKnight", name: "rules-anti-knight", text: "rules-anti-knight-text" },
  { key: "antiKing", name: "rules-anti-king", text: "rules-anti-king-text" }
];
var ruleKinds = (rules = {}) => KINDS2.filter(({ key }) => key === "cages" ? rules.cages?.length : rules[key]);
function ruleNames(t2, rules = {}) {
  const { size = 9 } = rules;
  return [...size === 9 ? [] : [`${size}\xD7${size}`], ...ruleKinds(rules).map(({ name }) => t2(name))];
}
var ruleNote = (t2, { antiKnight, antiKing } = {}) => ruleNames(t2, { antiKnight, antiKing }).join(" \xB7 ");

// www/render/board.ts
var FONT_FAMILY = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
var NOTE_HEIGHT = 28;
function coordinates(layout, notation) {
  const scale = lineScale(layout);
  return layout.digits.flatMap((number) => {
    const along = (number - 0.5) * CELL;
    const beside = (-GUTTER / 2 - 2) * scale;
    return [
      label(number, { x: along, y: beside }, round(14 * scale)),
      label(rowName(number - 1, notation), { x: beside, y: along }, round(14 * scale))
    ];
  });
}
function sheetOf(layout, { labels = true, note }) {
  const scale = lineScale(layout);
  const margin = round((labels ? GUTTER : EDGE) * scale);
  const width = round(margin + layout.size * CELL + EDGE * scale);
  return { x: -margin, y: -margin, width, height: round(width + (note ? NOTE_HEIGHT * scale : 0)) };
}
function faultFlags(layout, cells) {
  const corner = ({ x: x3, y: y3 }) => at({ x: x3 + CELL / 2, y: y3 - CELL / 2 });
  return cells.map((cell) => `M${corner(cellCentre(layout, cell))}v13l-13-13z`).join("");
}
function drawBoard(picture, paint, attributes = {}) {
  const { frame, focus = [], faults = [], shaded = [], pairs = [], annotations, labels = true, note } = picture;
  const layout = layoutOf(picture.position.rules);
  const regions = frame?.regions.filter(({ cells }) => cells.length > 0) ?? [];
  const glyphs = glyphsOf(layout, picture);
  const arrows = drawArrows(layout, frame?.arrows ?? [], glyphs, paint);
  const crossed = glyphs.filter((glyph) => arrows.trail.some((point) => distance(point, glyph) < glyph.radius - 2));
  const tint = (cells, colour, opacity) => cells.length > 0 && k("path", { d: cellsPath(layout, cells), fill: paint(colour), "fill-opacity": opacity });
  const disc = ({ x: x3, y: y3 }, r2) => k("circle", { cx: x3, cy: y3, r: r2 });
  const sheet = sheetOf(layout, picture);
  const [board, scale] = [layout.size * CELL, lineScale(layout)];
  return k(
    "svg",
    {
      viewBox: `${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height}`,
      "font-family": FONT_FAMILY,
      "text-anchor": "middle",
      "stroke-linejoin": "round",
      ...attributes
    },
    k("rect", { ...sheet, rx: 6, fill: paint("paper") }),
    labels && k("g", { fill: paint("muted") }, coordinates(layout, picture.notation)),
    !!note && label(note, { x: board / 2, y: board + 17 * scale }, round(18 * scale), { fill: paint("ink") }),
    drawExtraHouses(layout, paint),
    annotations && drawCellColours(layout, annotations, paint),
    drawPairs(layout, pairs, paint),
    tint(shaded, "muted", 0.08),
    tint(focus, "focus", 0.24),
    tint(faults, "danger", 0.12),
    k(
      "g",
      {},
      regions.map((region) => regionTint(layout, region, paint))
    ),
    drawLines(layout, paint),
    focus.length > 0 && stroke(outlinePath(layout, focus, 1), paint("focus"), 4, { "data-focus": true }),
    faults.length > 0 && k("path", { "data-faults": true, d: faultFlags(layout, faults), fill: paint("danger") }),
    k(
      "g",
      {},
      regions.map((region) => regionOutline(layout, region, paint))
    ),
    k(
      "g",
      { "data-highlight": true, fill: paint("focus"), "fill-opacity": 0.38 },
      glyphs.filter((glyph) => glyph.digit === picture.highlight).map((glyph) => disc(glyph, isLarge(glyph) ? 24 : round(MARK_RADIUS * glyph.scale)))
    ),
    k("g", {}, arrows.nodes),
    // An arrow that cannot avoid a digit fades behind it.
    k(
      "g",
      { fill: paint("paper"), "fill-opacity": 0.7 },
      crossed.map((glyph) => disc(glyph, glyph.radius - 1.5))
    ),
    k("g", {}, regionBadges(layout, regions, paint)),
    k(
      "g",
      { "data-digits": true, opacity: frame && 0.82 },
      glyphs.filter(({ role }) => !role).map((glyph) => drawGlyph(glyph, picture, paint))
    ),
    k(
      "g",
      {},
      glyphs.filter(({ role }) => role).map((glyph) => drawGlyph(glyph, picture, paint))
    ),
    // Last, so that no shape covers a sum.
    drawCages(layout, paint)
  );
}

// www/render/frames.ts
function frameOf(step, index = -1) {
  const marked = (candidates, role) => candidates.map((candidate) => ({ ...candidate, role }));
  return step.scene?.frames.at(index) ?? {
    caption: "",
    regions: [],
    arrows: [],
    marks: [...marked(step.eliminations, "eliminate"), ...marked(step.placements, "place")]
  };
}

// www/render/palette.ts
var PALETTE = {
  paper: ["#fffefb", "#1e2126"],
  surface: ["#f1eee7", "#2a2e35"],
  ink: ["#1f2329", "#eceae4"],
  muted: ["#5c626b", "#a9afb8"],
  line: ["#d3cfc5", "#3d424b"],
  frame: ["#33383f", "#8d949f"],
  accent: ["#1d5bb8", "#8ab8ff"],
  focus: ["#e0a400", "#e8bd45"],
  danger: ["#bd2419", "#ff9185"],
  success: ["#17703c", "#6fd398"],
  violet: ["#6b3fc0", "#c2a6ff"],
  teal: ["#0a6f78", "#5fd0d8"],
  pink: ["#c02479", "#ff8fc7"],
  green: ["#2a7d1e", "#86d96f"],
  blue: ["#1d63d1", "#7fb5ff"],
  amber: ["#9a5b00", "#f5b84f"]
};
var themePaint = (theme) => (colour) => PALETTE[colour][theme === "dark" ? 1 : 0];

// www/render/index.ts
var NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
function renderPositionSvg(t2, position2, step, options = {}) {
  const frame = step && frameOf(step, options.frame);
  const picture = {
    position: options.marks === false ? { ...position2, candidates: [] } : position2,
    frame,
    notation: options.notation ?? "rc",
    labels: options.labels,
    note: ruleNote(t2, position2.rules).replace(NOT_IN_XML, " ")
  };
  return W(
    drawBoard(picture, themePaint(options.theme ?? "light"), {
      xmlns: "http://www.w3.org/2000/svg",
      role: "img",
      "aria-label": [t2("board-name"), ruleNames(t2, position2.rules).join(", "), step?.name, frame?.caption].filter(Boolean).join(". ").replace(NOT_IN_XML, " ")
    })
  );
}

// www/api/drawable.ts
var LONGEST_LIST = 1e4;
var TEXT = string("a string");
var isShort = (value) => Array.isArray(value) && value.length <= LONGEST_LIST;
var list = (item) => pipe(custom(isShort, `an array of at most ${LONGEST_LIST} items`), array(item));
var record = (fields2) => pipe(custom(isRecord, "an object"), object(fields2));
var roleOf = () => custom((role) => is(TEXT, role), "a string");
function drawableStep(size) {
  const [cell, digit] = [wholeNumber(0, size * size - 1), wholeNumber(1, size)];
  const candidates = list(record({ cell, digit }));
  const frame = record({
    caption: TEXT,
    regions: list(record({ cells: list(cell), role: roleOf() })),
    marks: list(record({ cell, digit, role: roleOf() })),
    arrows: list(record({ from: candidates, to: candidates, role: roleOf() }))
  });
  const scene = record({
    focus: list(cell),
    frames: pipe(list(frame), nonEmpty("an array of at least one frame"))
  });
  return record({
    name: optional(TEXT, ""),
    placements: candidates,
    eliminations: candidates,
    scene: optional2(scene)
  });
}

// www/api/svg.ts
function wordsOf(locale) {
  const english = { lang: "en", messages: `${"\nrules-killer = Killer\nrules-killer-text = The digits of a dashed cage differ, and add up to its number.\nrules-jigsaw = Jigsaw\nrules-jigsaw-text = Each outlined region holds every digit once.\nrules-diagonals = Diagonals\nrules-diagonals-text = Each long diagonal holds every digit once.\nrules-windows = Windoku\nrules-windows-text = Each shaded window holds every digit once.\nrules-anti-knight = Anti-knight\nrules-anti-knight-text = Cells a knight\u2019s move apart differ.\nrules-anti-king = Anti-king\nrules-anti-king-text = Cells that touch at a corner differ.\n"}
board-name = Sudoku grid` };
  if (locale == null) return translator(english);
  const { lang, messages } = Object(locale);
  if (typeof lang !== "string" || typeof messages !== "string") {
    throw wrong("invalidArgument", "locale", "an object with a lang and messages", locale);
  }
  return translator({ lang, messages }, english);
}
var choice = (...choices2) => optional2(picklist(choices2, `one of ${choices2.join(", ")}`));
var SWITCH = optional2(boolean("true or false"));
var LOOKS = { notation: choice("rc", "a1"), theme: choice("light", "dark"), marks: SWITCH, labels: SWITCH };
function draw(position2, step, options) {
  const [t2, drawable, svgOptions] = reading(() => {
    const drawable2 = checkedBy(optional2(drawableStep(layoutOf(position2.rules).size)), "invalidStep", "the step", step);
    const given = fields(options, [...Object.keys(LOOKS), "frame", "locale", "signal"]);
    const frame = optional2(wholeNumber(0, (drawable2?.scene?.frames.length ?? 1) - 1));
    const svgOptions2 = checkedBy(object({ frame, ...LOOKS }), "invalidArgument", "the options", given);
    return [wordsOf(given.locale), drawable2, svgOptions2];
  });
  try {
    return renderPositionSvg(t2, position2, drawable, svgOptions);
  } catch (cause) {
    throw new SudokuError("invalidStep", "the step's scene has a role or an arrow that cannot be drawn", { cause });
  }
}

// www/api/api.ts
function nextStep2(grid, options) {
  return call("nextStep", grid, options);
}
function solve2(grid, maxIterations, options) {
  return unpackSolve(call("solveInBulk", grid, maxIterations, options));
}
function allSteps2(grid, options) {
  return call("allSteps", grid, options);
}
function stepsTo2(grid, cell, options) {
  return call("stepsTo", grid, cell, options);
}
function judge2(grid, move, options) {
  return call("judge", grid, move, options);
}
function applyStep2(grid, step) {
  return call("applyStep", grid, step);
}
function checkStep2(grid, step) {
  return call("checkStep", grid, step);
}
function techniques2(options) {
  return call("techniques", { locale: options?.locale });
}
function countSolutions2(grid, limit) {
  return call("countSolutions", grid, limit);
}
function findSolution2(grid) {
  return call("findSolution", grid);
}
function parse2(text) {
  return unpackPositions(call("parseInBulk", text));
}
function parseEach(text) {
  return unpackEntries(call("parseEachInBulk", text));
}
function format2(grid, form) {
  return call("format", grid, form);
}
function rate2(grid, options) {
  return call("rate", grid, options);
}
function grade2(grid, options) {
  return call("grade", grid, options);
}
function generate2(options) {
  return call("generate", options);
}
function renderSvg(grid, step, options) {
  return draw(call("position", grid), step, options);
}

// www/api/manual.ts
function initSync2(wasm2) {
  if (!isBinary(wasm2)) throw wrong("invalidArgument", "the wasm", "bytes or a WebAssembly.Module", wasm2);
  provide(() => wasm2 instanceof WebAssembly.Module ? wasm2 : new WebAssembly.Module(wasm2));
  start();
}
async function init(wasm2) {
  let source;
  try {
    source = await wasm2;
    if (typeof source === "string" || source instanceof URL) source = await fetch(source);
    if (source instanceof Response) {
      if (!source.ok) throw new Error(`${source.url} answered with status ${source.status}`);
      source = await source.arrayBuffer();
    }
    if (isBinary(source) && !(source instanceof WebAssembly.Module)) source = await WebAssembly.compile(source);
  } catch (cause) {
    throw unavailable(cause);
  }
  initSync2(source);
}
function isBinary(value) {
  return value instanceof ArrayBuffer || ArrayBuffer.isView(value) || value instanceof WebAssembly.Module;
}
export {
  SudokuError,
  allSteps2 as allSteps,
  applyStep2 as applyStep,
  checkStep2 as checkStep,
  countSolutions2 as countSolutions,
  findSolution2 as findSolution,
  format2 as format,
  generate2 as generate,
  grade2 as grade,
  init,
  initSync2 as initSync,
  judge2 as judge,
  nextStep2 as nextStep,
  parse2 as parse,
  parseEach,
  rate2 as rate,
  renderSvg,
  solve2 as solve,
  stepsTo2 as stepsTo,
  techniques2 as techniques
};
