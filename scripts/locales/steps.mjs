// Compares steps in some language with the same steps in English, using the engine in pkg/.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextStep, solve, techniques } from 'sudoku-hints';
import { techniqueExamples } from '../technique-examples.mjs';
import { englishIn } from './files.mjs';

/** @typedef {import('sudoku-hints').Locale} Locale */
/** @typedef {import('sudoku-hints').Step} Step */
/** @typedef {{text: string, mentions: import('sudoku-hints').Mention[]}} Text */

/** The files of the corpus, and how many puzzles of each are solved. */
const SAMPLE = { hard: 10, diabolical: 30, top1465: 5, tridagon: 1 };

/**
 * The step of each technique's own example.
 * @param {Locale} [locale]
 */
export const exampleSteps = (locale) =>
  Object.entries(techniqueExamples()).flatMap(([id, grid]) => nextStep(grid, { techniques: [id], locale }).step ?? []);

/**
 * The steps of the examples and, if SUDOKU_CORPUS is set, of a sample of the corpus.
 * @param {Locale} [locale]
 */
export function sampleSteps(locale) {
  const corpus = process.env.SUDOKU_CORPUS;
  const factor = Number(process.env.SUDOKU_SAMPLE_FACTOR ?? 1);
  const puzzles = Object.entries(corpus ? SAMPLE : {}).flatMap(([set, count]) =>
    readFileSync(join(corpus ?? '', 'puzzles', `${set}.txt`), 'utf8').split('\n', count * factor),
  );
  const paths = puzzles.filter(Boolean).map((line) => solve(line.slice(0, 81), undefined, { locale }).steps);
  return [...exampleSteps(locale), ...paths.flat()];
}

/**
 * A step's clues, captions and explanation.
 * @param {Step} step
 * @returns {Text[]}
 */
const textsOf = ({ clues, scene, explanation }) => [
  ...clues.map((text, index) => ({ text, mentions: scene.mentions?.clues[index] ?? [] })),
  ...scene.frames.map(({ caption, mentions = [] }) => ({ text: caption, mentions })),
  { text: explanation, mentions: scene.mentions?.explanation ?? [] },
];

/**
 * The cells, houses and digits that a text names, in a form that is the same in any order of words.
 * @param {Text} text
 * @param {string} name The technique's, which may hold a number.
 */
function named({ text, mentions }, name) {
  const distinct = (/** @type {Iterable<string | number>} */ items) => [...new Set(items)].sort().join();
  // A cage of one cell is named in words, and a cell is not.
  const cells = mentions
    .filter(({ cells }) => cells.length === 1)
    .flatMap(({ start, end }) => text.slice(start, end).match(/r\dc\d|(?<![rc])\d+/g) ?? []);
  const houses = mentions.filter(({ cells }) => cells.length > 1);
  const houseNumbers = houses.flatMap(({ start, end }) => text.slice(start, end).match(/\d/g) ?? []);
  const rest = mentions.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  const digits = rest.replace(name, '').match(/\d/g) ?? [];
  const inHouses = houses.flatMap(({ cells }) => cells);
  return [cells, houseNumbers, inHouses, digits].map(distinct).join(' ');
}

/**
 * Where a language names other cells or digits than the English, or has English left: one text for each kind of slip.
 * @param {Locale} locale
 * @param {Step[]} english The result of `sampleSteps()`.
 */
export function stepFaults(locale, english) {
  const names = techniques({ locale }).map(({ name }) => name);
  const faults = new Map();
  for (const [index, step] of sampleSteps(locale).entries()) {
    const originals = textsOf(english[index]);
    for (const [rank, translated] of textsOf(step).entries()) {
      const cause =
        (named(translated, step.name) !== named(originals[rank], english[index].name) && 'other cells or digits') ||
        (englishIn(translated.text, names) && 'English') ||
        (/[{}]| {2}| [.,]/.test(translated.text) && 'a stray bracket or space');
      const key = `${step.technique} has ${cause}`;
      if (cause && !faults.has(key)) faults.set(key, `${key}:\n  ${originals[rank].text}\n  ${translated.text}`);
    }
  }
  return [...faults.values()];
}
