// Checks the Fluent files against the English ones, and the English ones against the code. It needs no build.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { filesIn, ROOT } from '../shell.mjs';

/** What the engine tells the messages of grammar.ftl, whether English uses it or not. */
const GRAMMAR_ARGUMENTS = ['form', 'of', 'next'];
const PLURAL_KEY = /^(\d+|zero|one|two|few|many|other)$/;

/** Common in our English, and no word of the other languages. */
const ENGLISH_WORD =
  /(?<![\p{L}-])(the|and|with|only|that|then|this|must|each|your?|from|rows?|columns?|cells?|digits?|remove|is|are)(?![\p{L}-])/iu;

/**
 * An English word in a text, if there is one outside the names that the language gives to techniques.
 * @param {string} text
 * @param {string[]} names
 */
export const englishIn = (text, names) =>
  ENGLISH_WORD.test(text)
    ? ENGLISH_WORD.exec(names.reduce((rest, name) => rest.replaceAll(name, ''), text))?.[0]
    : undefined;

/** What one message consists of. */
class Parts extends Visitor {
  /** The arguments that it shows, or by which it chooses its meaning. @type {Set<string>} */
  needed = new Set();
  /** Those by which it only chooses a plural form, which another language may not have. @type {Set<string>} */
  counted = new Set();
  /** Those that are selectors as they stand, without COUNT. @type {Set<string>} */
  bare = new Set();
  /** @type {Set<string>} */
  references = new Set();
  text = '';

  /**
   * @override
   * @param {import('@fluent/syntax').SelectExpression} node
   */
  visitSelectExpression({ selector, variants }) {
    const inSelector = partsOf(selector).needed;
    const isPlural = variants.every(({ key }) => PLURAL_KEY.test('name' in key ? String(key.name) : key.value));
    for (const name of inSelector) (isPlural ? this.counted : this.needed).add(name);
    if (selector.type === 'VariableReference') this.bare.add(selector.id.name);
    for (const variant of variants) this.visit(variant);
  }

  /**
   * @override
   * @param {import('@fluent/syntax').VariableReference} node
   */
  visitVariableReference({ id }) {
    this.needed.add(id.name);
  }

  /**
   * @override
   * @param {import('@fluent/syntax').MessageReference} node
   */
  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  /**
   * @override
   * @param {import('@fluent/syntax').TextElement} node
   */
  visitTextElement({ value }) {
    this.text += `${value} `;
  }
}

/** @param {import('@fluent/syntax').BaseNode} node */
function partsOf(node) {
  const parts = new Parts();
  parts.visit(node);
  return parts;
}

/** @param {string} lang */
export const filesOf = (lang) => filesIn(`locales/${lang}`, '.ftl');

/** @param {Record<string, string>} files */
function read(files) {
  /** @type {Map<string, {file: string, parts: Parts}>} */
  const messages = new Map();
  const faults = [];
  for (const [file, source] of Object.entries(files)) {
    for (const entry of parse(source.replace(/^\uFEFF/, ''), {}).body) {
      if (entry.type === 'Junk') {
        const line = source.slice(0, entry.span?.start).split('\n').length;
        faults.push(`${file}:${line} is not valid Fluent: ${entry.annotations[0]?.message}`);
      } else if (entry.type === 'Message') {
        if (messages.has(entry.id.name)) faults.push(`${file}: ${entry.id.name} is defined twice`);
        messages.set(entry.id.name, { file, parts: partsOf(entry) });
      }
    }
  }
  return { messages, faults };
}

/**
 * How a translation differs from the English in its messages or their arguments.
 * @param {Record<string, string>} files
 */
export function translationFaults(files) {
  const english = read(filesOf('en')).messages;
  const { messages, faults } = read(files);
  const names = [...messages].filter(([id]) => id.startsWith('technique-')).map(([, { parts }]) => parts.text.trim());
  for (const [id, { file }] of english) if (!messages.has(id)) faults.push(`${file}: ${id} is missing`);
  for (const [id, { file, parts }] of messages) {
    const original = english.get(id);
    const fault = (/** @type {string} */ cause) => faults.push(`${file}: ${id} ${cause}`);
    if (!original) {
      fault('is unused');
      continue;
    }
    if (file !== original.file) fault(`belongs in ${original.file}`);
    const extra = original.file === 'engine/grammar.ftl' ? GRAMMAR_ARGUMENTS : [];
    const given = new Set([...original.parts.needed, ...original.parts.counted, ...extra]);
    for (const name of [...parts.needed, ...parts.counted]) if (!given.has(name)) fault(`has no argument $${name}`);
    for (const name of original.parts.needed) {
      const isUsed = parts.needed.has(name) || parts.counted.has(name) || extra.includes(name);
      if (!isUsed) fault(`leaves out $${name}`);
    }
    if (file.startsWith('engine/')) {
      const isPlain = (/** @type {string} */ name) => /^(digit|number)$/.test(name) || extra.includes(name);
      for (const name of parts.bare) if (!isPlain(name)) fault(`must select on COUNT($${name})`);
      if (parts.text.includes('\n')) fault('has a line break, which would show');
    }
    const word = englishIn(parts.text, names);
    if (word) fault(`has the English word "${word}"`);
  }
  return faults;
}

/**
 * The English messages that the code never names, and those that it names in vain.
 * @param {Record<string, string>} files
 */
export function englishFaults(files) {
  const { messages, faults } = read(files);
  const engine = Object.values(filesIn('src/explain', '.rs')).join('\n');
  const ui = Object.values(filesIn('www', '.ts')).join('\n');
  const catalogue = readFileSync(join(ROOT, 'src/technique/catalogue.rs'), 'utf8');
  const referenced = new Set([...messages.values()].flatMap(({ parts }) => [...parts.references]));
  for (const [id, { file }] of messages) {
    const technique = /^(?:technique|lesson)-(.*)/.exec(id)?.[1];
    const isInEngine = engine.includes(`"${id.replace(/-variant$/, '')}"`) || catalogue.includes(`"${technique}"`);
    const isUsed = referenced.has(id) || (file.startsWith('engine/') ? isInEngine : ui.includes(`'${id}'`));
    if (!isUsed) faults.push(`${file}: ${id} is unused`);
  }

  const withoutSamples = engine.replace(/^\s*\/\/.*$/gm, '');
  const inCalls = [...ui.matchAll(/\bt\(([^,()]*)/g)].map(([, firstArgument]) => firstArgument).join(' ');
  const named = [...withoutSamples.matchAll(/"([a-z]+(?:-[a-z]+)+)"/g), ...inCalls.matchAll(/'([a-z]+(?:-\w+)+)'/g)];
  for (const id of new Set(named.map(([, id]) => id))) if (!messages.has(id)) faults.push(`${id} is missing`);
  return faults;
}
