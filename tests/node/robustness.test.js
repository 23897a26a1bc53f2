// Whatever a caller passes, the answer is a result or a SudokuError, and the next call works.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as hints from 'sudoku-hints';
import * as worker from 'sudoku-hints/worker';
import { HARD, sudokuError, withCell } from './support.js';

const { applyStep, checkStep, findSolution, nextStep, parse, renderSvg, solve } = hints;
const HINT = nextStep(HARD);
const POSITION = parse(HARD)[0];
const DIGITS = [...HARD].map(Number);
const stillWorks = () => assert.deepEqual(nextStep(HARD), HINT);

const cyclic = { board: {} };
cyclic.board.fixedCells = cyclic;
const { proxy: revoked, revoke } = Proxy.revocable({}, {});
revoke();
const throwing = new Proxy({}, { get: () => assert.fail('thrown by the caller'), ownKeys: () => assert.fail('also') });

const exotic = fc.constantFrom(
  () => revoked,
  () => throwing,
  () => cyclic,
  Symbol,
  () => 1n,
  () => new Date(0),
  () => new Map(),
  () => new ArrayBuffer(81),
);
const anything = fc.anything({
  withBigInt: true,
  withTypedArray: true,
  withSparseArray: true,
  withNullPrototype: true,
  maxDepth: 2,
});
// Values are made by thunks, because fast-check itself cannot look at a revoked proxy.
const lazily = (arbitrary) => arbitrary.map((value) => () => value);
const other = (isRight) => fc.oneof(exotic, lazily(anything.filter((value) => !isRight(value))));
const isObject = (value) => typeof value === 'object' && value !== null;
const isCount = (value) => value == null || value === Infinity || (Number.isInteger(value) && value >= 0);
const isDigit = (value) => Number.isInteger(value) && value >= 1 && value <= 9;
const inside = (arbitrary, place) =>
  fc.tuple(arbitrary, fc.nat(80)).map(
    ([make, cell]) =>
      () =>
        place(make(), cell),
  );
const asOption = (name, isRight) =>
  inside(
    other((value) => value == null || isRight(value)),
    (value) => ({ [name]: value }),
  );

const WRONG = {
  grid: fc.oneof(
    other(() => false),
    inside(
      other((value) => value === null || value === 0 || isDigit(value)),
      (value, cell) => DIGITS.with(cell, value),
    ),
    inside(
      other((value) => value == null),
      (value) => ({ ...POSITION, values: value }),
    ),
    inside(other(isDigit), (value, cell) => ({ ...POSITION, candidates: POSITION.candidates.with(cell, [value]) })),
    lazily(fc.nat(80).map((length) => HARD.slice(0, length))),
  ),
  count: other(isCount),
  cell: other((value) => value == null || (Number.isInteger(value) && value >= 0 && value <= 80)),
  text: other(() => false),
  anyText: other((value) => typeof value === 'string'),
  step: fc.oneof(
    other((value) => value == null),
    inside(other(isDigit), (digit, cell) => ({ ...HINT.step, eliminations: [{ cell, digit }] })),
    inside(
      other((value) => Array.isArray(value) && !value.length),
      (placements) => ({ ...HINT.step, placements }),
    ),
  ),
  options: fc.oneof(
    other((value) => value == null || (isObject(value) && !Object.keys(value).length)),
    ...['techniques', 'exclude'].map((name) => asOption(name, (value) => Array.isArray(value) && !value.length)),
    ...['notation', 'steps', 'path', 'onStep', 'level', 'symmetry', 'technique'].map((name) =>
      asOption(name, (value) => value === 'a1'),
    ),
    ...['budget', 'limit', 'seed'].map((name) => asOption(name, isCount)),
  ),
};
const RIGHT = { grid: HARD, count: 1, cell: 0, text: 'line', anyText: 'line', step: HINT.step, options: undefined };
const PARAMETERS = {
  nextStep: ['grid', 'options'],
  solve: ['grid', 'count', 'options'],
  allSteps: ['grid', 'options'],
  stepsTo: ['grid', 'cell', 'options'],
  judge: ['grid', 'step', 'options'],
  applyStep: ['grid', 'step'],
  checkStep: ['grid', 'step'],
  countSolutions: ['grid', 'count'],
  findSolution: ['grid'],
  parse: ['text'],
  parseEach: ['anyText'],
  format: ['grid', 'text'],
  rate: ['grid', 'options'],
  grade: ['grid', 'options'],
  generate: ['options'],
  renderSvg: ['grid', 'step', 'options'],
};

test('every function that takes arguments is tried', () => {
  assert.deepEqual([...Object.keys(PARAMETERS), 'techniques', 'SudokuError'].sort(), Object.keys(hints).sort());
});

for (const [name, parameters] of Object.entries(PARAMETERS)) {
  parameters.forEach((parameter, index) => {
    test(`${name} refuses a wrong ${parameter}`, async () => {
      const property = fc.asyncProperty(WRONG[parameter], async (make) => {
        const args = parameters.map((kind) => RIGHT[kind]).with(index, make());
        assert.throws(() => hints[name](...args), sudokuError());
        await assert.rejects(worker[name](...args), sudokuError());
        stillWorks();
      });
      await fc.assert(property, { seed: 1, numRuns: 200 });
      assert.deepEqual(await worker.nextStep(HARD), HINT);
    });
  });
}

test('errors name the cause', () => {
  const cases = [
    [() => solve(HARD.slice(1)), 'invalidGrid', /80/],
    [() => solve(DIGITS.slice(1)), 'invalidGrid', /81 cells.*80/],
    [() => solve(DIGITS.with(10, 12)), 'invalidGrid', /r2c2.*12/],
    [() => solve({ givens: HARD, values: withCell(HARD, 1, 7) }), 'invalidGrid', /r1c2 is 8 in givens but 7/],
    [() => solve('1'.repeat(2 ** 26)), 'tooLarge', /too long/],
    [() => solve(HARD, -1), 'invalidArgument', /maxIterations.*-1/],
    [() => solve(HARD, 1.5), 'invalidArgument', /maxIterations.*1\.5/],
    [() => solve(HARD, 1, { technique: ['x-wing'] }), 'invalidArgument', /no option "technique"/],
    [() => solve(HARD, 1, { techniques: ['y-fish'] }), 'unknownTechnique', /y-fish/],
    [() => solve(HARD, 1, { exclude: ['x-wing fish'] }), 'unknownTechnique', /x-wing fish/],
    [() => hints.format(HARD, 'morse'), 'invalidArgument', /morse/],
    [() => hints.generate({ level: 'brutal' }), 'invalidArgument', /brutal/],
    [() => applyStep(HARD, { placements: [{ cell: 81, digit: 1 }], eliminations: [] }), 'invalidStep', /cell.*81/],
  ];
  for (const [call, code, message] of cases) assert.throws(call, sudokuError(code, message));
});

test('renderSvg names the part of a step, or the option, that it cannot draw', () => {
  const { step } = hints.nextStep(HARD);
  const [frame] = step.scene.frames;
  const withFrames = (...frames) => ({ ...step, scene: { ...step.scene, frames } });
  const marks = [{ cell: 0, digit: 10, role: 'on' }];
  const cases = [
    [[step], {}, 'invalidStep', /the step must be an object, not an array/],
    [{ placements: [] }, {}, 'invalidStep', /eliminations is missing/],
    [{ ...step, placements: new Array(2 ** 30) }, {}, 'invalidStep', /placements must be .* at most 10000/],
    [withFrames(), {}, 'invalidStep', /frames must be .* at least one/],
    [withFrames({ ...frame, marks }), {}, 'invalidStep', /frames\.0\.marks\.0\.digit must be .* 1 to 9, not 10/],
    [withFrames(frame), { frame: 1 }, 'invalidArgument', /frame must be a whole number from 0 to 0, not 1/],
    [step, { theme: 'sepia' }, 'invalidArgument', /theme must be one of light, dark, not "sepia"/],
    [step, { marks: 0 }, 'invalidArgument', /marks must be true or false, not 0/],
    [step, { mark: true }, 'invalidArgument', /no option "mark"/],
  ];
  for (const [drawn, options, code, message] of cases) {
    assert.throws(() => renderSvg(HARD, drawn, options), sudokuError(code, message));
  }
  const nulls = { frame: null, notation: null, theme: null, marks: null, labels: null, locale: null };
  assert.equal(renderSvg(HARD, { ...step, scene: null }, nulls), renderSvg(HARD, { ...step, scene: undefined }));
});

test('a tampered step never traps, and is never accepted with a false conclusion', () => {
  const solution = findSolution(HARD);
  const isTrue = ({ cell, digit }) => Number(solution[cell]) === digit;
  const samples = new Map();
  for (const techniques of [['default'], ['analyzer', 'nets'], ['singles', 'als', 'forcing', 'nets']]) {
    let position = POSITION;
    for (const step of solve(HARD, undefined, { techniques }).steps) {
      samples.set(step.technique, { position, step });
      position = applyStep(position, step);
    }
  }
  const slots = (value) =>
    isObject(value) ? Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]) : [];
  const replacement = fc.oneof(
    fc.integer({ min: -1, max: 90 }),
    fc.constantFrom(255, 65535, 2 ** 32, true, false),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(2), replacement), { minLength: 1, maxLength: 4 });
  let rejected = 0;
  const property = fc.property(fc.constantFrom(...samples.values()), edits, ({ position, step: original }, edits) => {
    const step = structuredClone(original);
    for (const [target, source, kind, value] of edits) {
      const all = slots([step.proof, step.placements, step.eliminations, step.scene.frames[0]?.arrows]);
      const [[holder, key], [otherHolder, otherKey]] = [all[target % all.length], all[source % all.length]];
      if (kind === 0 && Array.isArray(holder)) holder.splice(key, 1);
      else holder[key] = structuredClone(kind === 1 ? otherHolder[otherKey] : value);
    }
    const attempt = (call) => {
      try {
        return call(position, step);
      } catch (error) {
        sudokuError('invalidStep')(error);
      }
    };
    if (attempt(checkStep)?.valid) assert.ok(step.placements.every(isTrue) && !step.eliminations.some(isTrue));
    else rejected++;
    attempt(applyStep);
    attempt(renderSvg);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  assert.ok(rejected > 1000);
  stillWorks();
});

test('a deeply nested proof is refused', () => {
  for (const depth of [200, 100_000]) {
    let proof = [];
    for (let level = 0; level < depth; level++) proof = [proof];
    try {
      assert.equal(checkStep(HARD, { ...HINT.step, proof }).valid, false);
    } catch (error) {
      sudokuError('invalidArgument')(error);
    }
    stillWorks();
  }
});

test('a throwing onStep stops the solve with its own error, and does no harm', () => {
  // An exception that unwound through wasm would lose some of its stack each time.
  for (let round = 0; round < 3000; round++) {
    let calls = 0;
    const thrown = round % 2 ? new RangeError('mine') : 'mine';
    const onStep = () => {
      calls++;
      throw thrown;
    };
    assert.throws(
      () => solve(HARD, undefined, { onStep }),
      (error) => error === thrown,
    );
    assert.equal(calls, 1);
  }
  stillWorks();
});

test('onStep may call the library', () => {
  let position = POSITION;
  const onStep = (step) => {
    assert.throws(() => solve('nonsense'), sudokuError());
    const hint = nextStep(position);
    assert.deepEqual(hint.step, step);
    position = hint.position;
  };
  assert.deepEqual(solve(HARD, undefined, { onStep }), solve(HARD));
});
