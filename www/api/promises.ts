// The engine's functions as promises, shared by `sudoku-hints/worker` and the element.

import { unpackEntries, unpackPositions, unpackSolve } from './bulk.ts';
import { ask } from './client/ask.ts';
import type * as T from './types.ts';

export interface Cancellable {
  /** Aborting it rejects the call with the signal's reason, and stops the work. */
  signal?: AbortSignal | undefined;
}

/** The easiest step from here, and the position after it; or why there is none. */
export async function nextStep(grid: T.Grid, options?: T.Options & Cancellable): Promise<T.NextStepResult> {
  return ask('nextStep', [grid, options], options);
}

/** Takes steps until the grid is solved or there is none left to take. `onStep` reports the progress. */
export function solve(
  grid: T.Grid,
  maxIterations: number | undefined,
  options: T.SolveOptions & Cancellable & { steps: 'brief' },
): Promise<T.SolveResult<T.BriefStep>>;
export function solve(
  grid: T.Grid,
  maxIterations?: number,
  options?: T.SolveOptions & Cancellable,
): Promise<T.SolveResult>;
export async function solve(
  grid: T.Grid,
  maxIterations?: number,
  options?: T.SolveOptions & Cancellable,
): Promise<T.SolveResult<T.BriefStep>> {
  return unpackSolve(await ask('solveInBulk', [grid, maxIterations, options], options));
}

/** Every distinct step that the chosen techniques find in this position, easiest first. */
export async function allSteps(grid: T.Grid, options?: T.AllStepsOptions & Cancellable): Promise<T.Step[]> {
  return ask('allSteps', [grid, options], options);
}

/** Only the steps on which a cell's digit depends. With no cell, the easiest way to the next digit anywhere. */
export async function stepsTo(grid: T.Grid, cell?: number, options?: T.Options & Cancellable): Promise<T.SolveResult> {
  return ask('stepsTo', [grid, cell, options], options);
}

/** Whether a move is right, with the steps that lead to it or refute it. The grid is the one from before the move. */
export async function judge(grid: T.Grid, move: T.Move, options?: T.Options & Cancellable): Promise<T.Judgement> {
  return ask('judge', [grid, move, options], options);
}

/** The position after a step. The step's proof is not checked. */
export async function applyStep(
  grid: T.Grid,
  step: Pick<T.Step, 'placements' | 'eliminations'>,
  options?: Cancellable,
): Promise<T.Position> {
  return ask('applyStep', [grid, step], options);
}

/** Verifies a step's proof against a position, independently of the searches and of the solution. */
export async function checkStep(grid: T.Grid, step: T.Step, options?: Cancellable): Promise<T.Verdict> {
  return ask('checkStep', [grid, step], options);
}

/** Every technique, with a short lesson on each. */
export async function techniques(options?: T.TechniquesOptions & Cancellable): Promise<T.Technique[]> {
  return ask('techniques', [{ locale: options?.locale }], options);
}

/** The number of solutions, counting no further than `limit`, which is 2 if left out. */
export async function countSolutions(grid: T.Grid, limit?: number, options?: Cancellable): Promise<number> {
  return ask('countSolutions', [grid, limit], options);
}

/** A solution as a digit for each cell, if there is any. */
export async function findSolution(grid: T.Grid, options?: Cancellable): Promise<string | undefined> {
  return ask('findSolution', [grid], options);
}

/** Every puzzle in a text, in whatever form it is written. */
export async function parse(text: string, options?: Cancellable): Promise<T.Position[]> {
  return unpackPositions(await ask('parseInBulk', [text], options));
}

/** As `parse`, but it gives each puzzle or error with its line, and goes on after an error. */
export async function parseEach(text: string, options?: Cancellable): Promise<T.Entry[]> {
  return unpackEntries(await ask('parseEachInBulk', [text], options));
}

/** A grid as text, in a form such as `line`, `grid` or `pencilmarks`. */
export async function format(grid: T.Grid, form: string, options?: Cancellable): Promise<string> {
  return ask('format', [grid, form], options);
}

/** The puzzle's ratings on the Sudoku Explainer scale, and its level. */
export async function rate(grid: T.Grid, options?: T.RateOptions & Cancellable): Promise<T.Rating> {
  return ask('rate', [grid, options], options);
}

/** What a puzzle takes along the hints' own path, under any rules. */
export async function grade(grid: T.Grid, options?: T.Options & Cancellable): Promise<T.Grade> {
  return ask('grade', [grid, options], options);
}

/** A new puzzle with exactly one solution. */
export async function generate(options?: T.GenerateOptions & Cancellable): Promise<T.Position> {
  return ask('generate', [options], options);
}
