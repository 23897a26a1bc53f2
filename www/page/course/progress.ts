// How far the learner has come. docs/storage.md describes the stored form.

import * as v from 'valibot';
import { isRecord } from '../../api/checks.ts';
import { COUNT, Store } from '../../game/store.ts';

const PROGRESS = v.object({
  /** For each lesson that has been opened, how many of its positions were solved with no hint. */
  solved: v.pipe(v.custom(isRecord), v.record(v.string(), COUNT)),
  /** The lesson that was opened last. */
  last: v.optional(v.string()),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

/** So many positions solved with no hint make a lesson learnt. */
export const TO_LEARN = 3;

export const progressStore = new Store('sudoku-hints:course', { version: 1, schema: PROGRESS });

/** What stands in for the store while that cannot be written. */
let unsaved: Progress | undefined;

export const progress = (): Progress => unsaved ?? progressStore.load() ?? { solved: {} };

export const isSavingProgress = (): boolean => unsaved === undefined;

function save(next: Progress): void {
  progressStore.update(() => next);
  unsaved = progressStore.fault ? next : undefined;
}

/** Notes that a lesson was opened, and that `solved` more of its positions were. */
export function record(technique: string, solved = 0): void {
  const before = progress().solved;
  save({ solved: { ...before, [technique]: (before[technique] ?? 0) + solved }, last: technique });
}

/** Gives up stored progress that cannot be read. Only the learner asks for this. */
export function replaceUnreadable(): void {
  const kept = progress();
  progressStore.discard();
  save(kept);
}
