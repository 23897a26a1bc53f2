// The editor's drafts as the browser keeps them. docs/storage.md describes the forms.

import * as v from 'valibot';
import { COUNT, type Format, Store } from '../../game/store.ts';
import { cellsOf, type Draft, type Group, SIZES, SWITCHES } from './draft.ts';

/** A draft with its undo history. Those after `at` can be redone. */
export interface Drafts {
  readonly drafts: readonly Draft[];
  readonly at: number;
  /** The `puzzleKey` of the game whose rules they mend. */
  readonly puzzle?: string | undefined;
}

/** How many steps are stored on each side of the present. */
const REACH = 30;

const GROUPS = v.array(
  v.object({ cells: v.pipe(v.array(COUNT), v.nonEmpty()), sum: v.optional(v.pipe(COUNT, v.minValue(1))) }),
);

/** Whether the groups lie inside the grid, and do not overlap. */
function fit(groups: readonly Group[], size: number): boolean {
  const cells = groups.flatMap((group) => group.cells);
  return cellsOf(size).filter((cell) => cells.includes(cell)).length === cells.length;
}

// In the order of `draftOf`, since drafts are compared as JSON.
const DRAFT = v.pipe(
  v.object({ size: v.picklist(SIZES), ...v.entriesFromList(SWITCHES, v.boolean()), regions: GROUPS, cages: GROUPS }),
  v.check(({ size, regions, cages }) => fit(regions, size) && fit(cages, size)),
);

const DRAFTS_FORMAT: Format<Drafts> = {
  version: 1,
  schema: v.pipe(
    v.object({ drafts: v.array(DRAFT), at: COUNT, puzzle: v.optional(v.string()) }),
    v.check(({ drafts, at }) => at < drafts.length),
  ),
  write({ drafts, at, puzzle }) {
    const first = Math.max(0, at - REACH);
    return { drafts: drafts.slice(first, at + REACH + 1), at: at - first, puzzle };
  },
};

/** A new puzzle's draft is kept apart, so that mending a game does not write over it. */
const STORES = {
  new: new Store('sudoku-hints:rules/new', DRAFTS_FORMAT),
  mend: new Store('sudoku-hints:rules/mend', DRAFTS_FORMAT),
};

export type Purpose = keyof typeof STORES;

export const draftStore = (purpose: Purpose): Store<Drafts> => STORES[purpose];

/** Which draft this tab has open, so that a reload returns to it. */
export const openDraftStore = new Store(
  'sudoku-hints:rules/open',
  { version: 1, schema: v.object({ purpose: v.picklist(['new', 'mend']) }) },
  'sessionStorage',
);
