import type { Candidate, Notation, Position, Problem, Solutions, Step, Technique } from '../api/types.ts';
import { MessageError } from '../locales/error.ts';
import type { Locale, Translate } from '../locales/translator.ts';
import type { Grade } from './coach/answers.ts';
import type { Remedies } from './coach/remedies.ts';
import type { Review } from './coach/review.ts';
import type { Stage } from './coach/stages.ts';
import type { Leg } from './coach/way.ts';

/** One step, or the steps to the next digit, told a little at a time. */
export interface Hint {
  kind: 'hint';
  /** The steps that are still to be applied. The last is never folded. */
  legs: Leg[];
  /** How many steps have been taught and applied. */
  passed: number;
  /** The cell that the steps fill, if the hint ends in a digit. */
  goal?: number;
  /** The board shows only the candidates that the argument uses. */
  sparse: boolean;
  told: 'cell' | 'technique' | 'where' | 'pattern';
  /** What the technique is, if the player has asked. */
  lesson?: string;
  frame: number;
}

export const legOnShow = ({ legs }: Hint): Leg => legs[legs.findIndex(({ folded }) => !folded)];

/** What the hint button says, and what it does. */
export interface Rung {
  label: string;
  climb(): void | Promise<void>;
}

/** A player's mistake, or with no remedies a fault of the puzzle. */
export interface Mistake {
  kind: 'mistake';
  problem: Problem;
  remedies: Remedies | undefined;
  revealed: boolean;
}

export interface Message {
  kind: 'message';
  title: string;
  text: string;
}

/** Asks which digit of the selected cell the player wonders about. */
interface WhichDigit {
  kind: 'whichDigit';
}

/** The switches of the board's tools. */
interface Switches {
  kind: 'switches';
}

/** The verdict on an answer in practice. */
export interface Answer {
  kind: 'answer';
  grade: Grade;
}

export interface Place {
  index: number;
  frame: number;
}

interface Pages extends Place {
  kind: 'tour';
  title: string;
  /** On a narrow screen, the list of steps takes the place of the explanation. */
  listing: boolean;
  /** What closing it returns to. */
  back?: Help;
  /** Works it out again, under the session's settings as they are then. */
  again?(place: Place): Promise<void>;
}

/** Steps to browse: a path through the puzzle, the steps on offer in one position, or the guide's example. */
export interface StepTour extends Pages {
  purpose: 'solution' | 'cell' | 'choices' | 'example';
  stages: Stage[];
  /** Where a path leads. It is shown at the index after the last stage. */
  end?: { position: Position; title: string; text: string; good: boolean; refuted?: Candidate };
  /** The cell that a path was asked about. */
  goal?: number;
  sparse?: boolean;
  /** It starts from the game as it stands, so its steps can be applied. */
  adoptable?: boolean;
}

/** A summary at index 0, then a page for each move. */
export interface ReviewTour extends Pages {
  purpose: 'review';
  review: Review;
}

export type Tour = StepTour | ReviewTour;

export type Help = Hint | Mistake | Message | WhichDigit | Switches | Answer | Tour;

/** A task that the course has set. */
export interface Practice {
  technique: Technique;
  start: Position;
  onHint(): void;
  onRight(): void;
  another(): void;
}

/** What the coach remembers between one help and the next. It is never stored. */
export interface Coaching {
  /** The steps that hints have explained in one puzzle, so that later hints can recall them by name. */
  taught?: { puzzle: string; steps: readonly Step[] };
  /** For checking digits as they are placed. It has no `digits` until they have been found. */
  solution?: { puzzle: string; digits?: string | undefined };
  practice?: Practice;
  /** Set where there is a course to open. */
  openLesson?(technique: string): void;
  /** Set where there is an editor for the rules. */
  editRules?(): void;
}

export interface Failure {
  code: string;
  message: string;
}

/** Work that has taken long enough to be worth showing. */
export interface Busy {
  label: string;
  /** From 0 to 1, if known. */
  progress?: number;
}

export interface Settings {
  techniques?: string[];
  exclude?: string[];
  notation: Notation;
  mode: 'play' | 'walkthrough';
  /** The kinds of help that the site offers. Left out for all. */
  help?: string[] | undefined;
  /** How many hints a game may have. Left out for any number. */
  maxHints?: number | undefined;
  /** Left out for English as it comes. */
  locale?: Locale;
}

/** What the keys do in place of digits or the pencil. `tint` colours single marks, and `find` picks a digit out. */
export type Tool = 'corner' | 'centre' | 'colour' | 'tint' | 'find';

/** What is on show apart from the game itself. None of it is saved or undone. */
export interface View {
  /** `broken`: there is no game to show, because of `failure`. */
  phase: 'loading' | 'ready' | 'broken';
  /** The cursor. */
  selected: number | undefined;
  /** The cells that a key writes in. While there are none, it writes at the cursor. */
  selection: readonly number[];
  /** A tap adds to the selection, as it does with Ctrl. */
  adding: boolean;
  pencil: boolean;
  tool: Tool | undefined;
  /** The colour that `tint` gives, from 1. */
  colour: number;
  /** When the digit comes first: the key that a tap on a cell presses, with 0 for Erase. */
  armed: number | undefined;
  /** The player has turned to this board, so their time counts. */
  begun: boolean;
  highlight: number | undefined;
  /** Cells that the reader is pointing at in the text. */
  lit: readonly number[];
  /** `uncounted`: the count ran out of its budget. */
  solutions: Solutions | 'uncounted' | undefined;
  help: Help | undefined;
  busy: Busy | undefined;
  failure: Failure | undefined;
  /** For a screen reader. Each is a new object, so that the same words can be spoken twice. */
  announcement: { text: string } | undefined;
}

export const FIRST_VIEW: View = {
  phase: 'loading',
  selected: undefined,
  selection: [],
  adding: false,
  pencil: false,
  tool: undefined,
  colour: 1,
  armed: undefined,
  begun: false,
  highlight: undefined,
  lit: [],
  solutions: undefined,
  help: undefined,
  busy: undefined,
  failure: undefined,
  announcement: undefined,
};

export function failureOf(error: unknown, t: Translate): Failure {
  if (error instanceof MessageError) return { code: error.code, message: t(error.id, error.args) };
  const { code, message } = Object(error) as Partial<Failure>;
  return { code: typeof code === 'string' ? code : 'internal', message: message ?? String(error) };
}
