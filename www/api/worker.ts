// `sudoku-hints/worker`: the functions of `sudoku-hints` as promises, run in one shared worker.

import { ask } from './client/ask.ts';
import type { Cancellable } from './promises.ts';
import { draw } from './svg.ts';
import type * as T from './types.ts';

export { SudokuError } from './error.ts';
export * from './promises.ts';
export type * from './types.ts';

/** A standalone SVG picture of the position, with the step's pattern on it. It needs no DOM. */
export async function renderSvg(
  grid: T.Grid,
  step?: T.Step | T.BriefStep,
  options?: T.SvgOptions & Cancellable,
): Promise<string> {
  return draw(await ask('position', [grid], options), step, options);
}
