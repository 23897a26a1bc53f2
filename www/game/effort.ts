// What a game has taken so far. Undo leaves it alone, and so does starting an unfinished game over.

import * as v from 'valibot';
import { COUNT } from './store.ts';

export const EFFORT = v.object({
  /** The time played, in milliseconds. */
  time: COUNT,
  /** The player has stopped the timer. */
  paused: v.boolean(),
  /** The uses of each kind of help. */
  hints: COUNT,
  reveals: COUNT,
  walkthroughs: COUNT,
  /** Digits have been checked as they were placed. */
  checked: v.boolean(),
});

export type Effort = Readonly<v.InferOutput<typeof EFFORT>>;

export const NO_EFFORT: Effort = { time: 0, paused: false, hints: 0, reveals: 0, walkthroughs: 0, checked: false };

/** Counts on from a game's time. Two boards that time one game at once agree, and do not add up. */
export class Stopwatch {
  readonly #zero: number;

  constructor({ time }: Effort) {
    this.#zero = performance.now() - time;
  }

  update(effort: Effort): Effort {
    return { ...effort, time: Math.max(effort.time, Math.round(performance.now() - this.#zero)) };
  }
}
