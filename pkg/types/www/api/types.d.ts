import type * as Rust from '../../pkg/sudoku_hints.js';
import type { Notation } from '../grid/types.js';
import type { Locale } from '../locales/translator.js';
import type { ErrorCode } from './error.js';
export type { Family, Grade, Level, Mention, Mentions, Problem, Proof, Rating, Solutions, Technique, Verdict, } from '../../pkg/sudoku_hints.js';
export type * from '../grid/types.js';
export type { ErrorCode } from './error.js';
/** A step, with its words, picture and proof. */
export interface Step extends Required<Rust.Step> {
}
/** A step under `steps: 'brief'`. */
export interface BriefStep extends Omit<Step, 'clues' | 'explanation' | 'scene' | 'proof'> {
}
/** Why there is no further step. */
export type Stop = Exclude<Rust.Status, 'step' | 'maxIterations'>;
export interface NextStepResult extends Rust.NextStepResult {
    status: 'step' | Stop;
    step?: Step;
}
export interface SolveResult<S extends BriefStep = Step> extends Rust.SolveResult {
    status: 'maxIterations' | Stop;
    steps: S[];
}
/** What a player did, or thinks of doing. */
export interface Move {
    placements?: readonly Rust.Candidate[] | undefined;
    eliminations?: readonly Rust.Candidate[] | undefined;
}
export interface Judgement extends Rust.Judgement {
    status: Stop;
    steps: Step[];
}
/** A puzzle in a text, or why a part of the text cannot be read. `marks` are as the text wrote them, if it has any. */
export type Entry = {
    line: number;
    position: Rust.Position;
    marks?: number[][];
} | {
    line: number;
    error: {
        code: ErrorCode;
        message: string;
    };
};
/** A text in any form that `parse` reads, 81 digits or rows of digits with 0 or null for a blank, or a position. */
export type Grid = string | Digits | PositionInput;
type Digits = (number | null)[] | (number | null)[][] | Uint8Array;
interface PositionInput extends Partial<Omit<Rust.Position, 'givens' | 'values' | 'rules'>> {
    rules?: Rust.Rules | undefined;
    givens?: string | Digits;
    values?: string | Digits;
}
export type { Locale };
export interface TechniquesOptions {
    /** The language of the words. The default is English. */
    locale?: Locale | undefined;
}
export interface Options extends TechniquesOptions {
    /** Ids, families or presets, tried in this order. The presets are `default`, `all` and `analyzer`. */
    techniques?: readonly string[] | undefined;
    /** The same names, taken out. */
    exclude?: readonly string[] | undefined;
    notation?: Notation | undefined;
    /** The work allowed for finding one step. It is counted, not timed, so results repeat. */
    budget?: number | undefined;
    /** Writes each step, and the status, to the console. */
    log?: boolean | undefined;
}
export interface PathOptions extends Options {
    /** How much of each step to return. The default is `full`; `brief` is several times faster. */
    steps?: 'full' | 'brief' | 'none' | undefined;
}
export interface SolveOptions extends PathOptions {
    /** `short` looks ahead for a path with few hard steps, which takes longer. The default is `easiest`. */
    path?: 'easiest' | 'short' | undefined;
    /** Called with each step as it is found: a brief one under `steps: 'brief'`. If it throws, so does `solve`. */
    onStep?: ((step: Step) => void) | undefined;
}
export interface AllStepsOptions extends Options {
    /** The most steps to return. */
    limit?: number | undefined;
}
export interface RateOptions {
    /** The work allowed for rating one step. */
    budget?: number | undefined;
}
export interface GenerateOptions {
    level?: Rust.Level | undefined;
    /** Asks for a position in which this technique is the easiest step. */
    technique?: string | undefined;
    symmetry?: string | undefined;
    /** The same seed gives the same puzzle. The default is a random one. */
    seed?: number | undefined;
    /** Their regions and cages are kept. A grid of size 5 or 7 with no regions gets fresh ones. */
    rules?: Rust.Rules | undefined;
    /** Lays out fresh cages. */
    killer?: boolean | undefined;
    /** Lays out fresh regions, if the rules have none. */
    jigsaw?: boolean | undefined;
    /** Ids, families or presets that are enough to finish it. */
    solvableBy?: readonly string[] | undefined;
    /** Without any one of these, `solvableBy` (or `default`) does not finish it. */
    needs?: readonly string[] | undefined;
    minGivens?: number | undefined;
    maxGivens?: number | undefined;
    /** Bounds on the `er` that `rate` gives a classic puzzle, or the `difficulty` that `grade` gives a variant. */
    minRating?: number | undefined;
    maxRating?: number | undefined;
}
export interface SvgOptions {
    /** For the picture's spoken name. A step's words stay in the language that it was found in. */
    locale?: Locale | undefined;
    /** Which frame of the step to draw, from 0. The default is the last, which holds the conclusion. */
    frame?: number | undefined;
    notation?: Notation | undefined;
    theme?: 'light' | 'dark' | undefined;
    /** `false` leaves out the pencil marks, but for those that the step points at. */
    marks?: boolean | undefined;
    /** `false` leaves out the names of the rows and columns, and their margin. */
    labels?: boolean | undefined;
}
