// The position being practised, kept for the life of a tab so that a reload returns to it.

import * as v from 'valibot';
import { FLAG, Store } from '../../game/store.ts';
import { CELLS, DIGITS } from '../../grid/cells.ts';

const CANDIDATES = v.array(v.object({ cell: v.picklist(CELLS), digit: v.picklist(DIGITS) }));

const TASK = v.object({
  technique: v.string(),
  /** The position, in the form `json`. */
  position: v.string(),
  answer: v.object({ placements: CANDIDATES, eliminations: CANDIDATES }),
  /** A hint was taken, or it has been answered rightly once, so a right answer earns nothing. */
  spent: FLAG,
  /** It is on show. */
  open: FLAG,
});

export type Task = v.InferOutput<typeof TASK>;

const store = new Store('sudoku-hints:practice', { version: 1, schema: TASK }, 'sessionStorage');
let current = store.load();

export const currentTask = (): Task | undefined => current;

export function setTask(task: Task): void {
  current = task;
  store.replace(task);
}

export function updateTask(changes: Partial<Task>): void {
  if (current) setTask({ ...current, ...changes });
}
