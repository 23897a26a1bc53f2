import type * as T from './types.js';
export interface Cancellable {
    /** Aborting it rejects the call with the signal's reason, and stops the work. */
    signal?: AbortSignal | undefined;
}
/** The easiest step from here, and the position after it; or why there is none. */
export declare function nextStep(grid: T.Grid, options?: T.Options & Cancellable): Promise<T.NextStepResult>;
/** Takes steps until the grid is solved or there is none left to take. `onStep` reports the progress. */
export declare function solve(grid: T.Grid, maxIterations: number | undefined, options: T.SolveOptions & Cancellable & {
    steps: 'brief';
}): Promise<T.SolveResult<T.BriefStep>>;
export declare function solve(grid: T.Grid, maxIterations?: number, options?: T.SolveOptions & Cancellable): Promise<T.SolveResult>;
/** Every distinct step that the chosen techniques find in this position, easiest first. */
export declare function allSteps(grid: T.Grid, options?: T.AllStepsOptions & Cancellable): Promise<T.Step[]>;
/** Only the steps on which a cell's digit depends. With no cell, the easiest way to the next digit anywhere. */
export declare function stepsTo(grid: T.Grid, cell?: number, options?: T.Options & Cancellable): Promise<T.SolveResult>;
/** Whether a move is right, with the steps that lead to it or refute it. The grid is the one from before the move. */
export declare function judge(grid: T.Grid, move: T.Move, options?: T.Options & Cancellable): Promise<T.Judgement>;
/** The position after a step. The step's proof is not checked. */
export declare function applyStep(grid: T.Grid, step: Pick<T.Step, 'placements' | 'eliminations'>, options?: Cancellable): Promise<T.Position>;
/** Verifies a step's proof against a position, independently of the searches and of the solution. */
export declare function checkStep(grid: T.Grid, step: T.Step, options?: Cancellable): Promise<T.Verdict>;
/** Every technique, with a short lesson on each. */
export declare function techniques(options?: T.TechniquesOptions & Cancellable): Promise<T.Technique[]>;
/** The number of solutions, counting no further than `limit`, which is 2 if left out. */
export declare function countSolutions(grid: T.Grid, limit?: number, options?: Cancellable): Promise<number>;
/** A solution as a digit for each cell, if there is any. */
export declare function findSolution(grid: T.Grid, options?: Cancellable): Promise<string | undefined>;
/** Every puzzle in a text, in whatever form it is written. */
export declare function parse(text: string, options?: Cancellable): Promise<T.Position[]>;
/** As `parse`, but it gives each puzzle or error with its line, and goes on after an error. */
export declare function parseEach(text: string, options?: Cancellable): Promise<T.Entry[]>;
/** A grid as text, in a form such as `line`, `grid` or `pencilmarks`. */
export declare function format(grid: T.Grid, form: string, options?: Cancellable): Promise<string>;
/** The puzzle's ratings on the Sudoku Explainer scale, and its level. */
export declare function rate(grid: T.Grid, options?: T.RateOptions & Cancellable): Promise<T.Rating>;
/** What a puzzle takes along the hints' own path, under any rules. */
export declare function grade(grid: T.Grid, options?: T.Options & Cancellable): Promise<T.Grade>;
/** A new puzzle with exactly one solution. */
export declare function generate(options?: T.GenerateOptions & Cancellable): Promise<T.Position>;
