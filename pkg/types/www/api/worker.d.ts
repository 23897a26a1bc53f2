import type { Cancellable } from './promises.js';
import type * as T from './types.js';
export { SudokuError } from './error.js';
export * from './promises.js';
export type * from './types.js';
/** A standalone SVG picture of the position, with the step's pattern on it. It needs no DOM. */
export declare function renderSvg(grid: T.Grid, step?: T.Step | T.BriefStep, options?: T.SvgOptions & Cancellable): Promise<string>;
