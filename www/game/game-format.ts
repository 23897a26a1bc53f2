// The stored form of one game, which docs/storage.md describes.

import * as v from 'valibot';
import { type Change, changeBetween, changed } from './change.ts';
import { EFFORT, NO_EFFORT } from './effort.ts';
import { type Game, LEVELS, type Placement } from './game.ts';
import { BLANK, type Snapshot } from './snapshot.ts';
import { consistent } from './snapshot-text.ts';
import { COUNT, type Format } from './store.ts';

/** The latest moment that a `Date` can hold. */
const LAST_MOMENT = 8.64e15;

const STORED_GAME = v.object({
  id: v.string(),
  attempt: v.picklist(['open', 'finished', 'restarted']),
  effort: v.optional(EFFORT, NO_EFFORT),
  origin: v.string(),
  slot: v.string(),
  played: v.pipe(v.number(), v.integer(), v.minValue(-LAST_MOMENT), v.maxValue(LAST_MOMENT)),
  saves: v.array(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  imported: v.optional(v.string()),
  /** The first leads from an empty board to the earliest position that Undo reaches. `changed` checks each. */
  changes: v.array(v.any()),
  at: COUNT,
  journal: v.string(),
});

const writePlacement = ({ cell, digit, helped }: Placement): string => `${cell}=${digit}${helped ? 'h' : ''}`;

function readPlacement(text: string): Placement {
  const [, cell, digit, helped] = /^([1-7]?\d|80)=([1-9])(h?)$/.exec(text) ?? [];
  if (!cell) throw new Error('a damaged journal');
  return { cell: Number(cell), digit: Number(digit), helped: helped === 'h' };
}

/** Every move saves the whole history again, so each change in it is worked out only once. */
const knownChanges = new WeakMap<Snapshot, { before: Snapshot; change: Change }>();

function changeTo(snapshot: Snapshot, before = BLANK): Change {
  const known = knownChanges.get(snapshot);
  if (known?.before === before) return known.change;
  const change = changeBetween(before, snapshot);
  knownChanges.set(snapshot, { before, change });
  return change;
}

function readGame({ changes, at, journal, ...rest }: v.InferOutput<typeof STORED_GAME>): Game {
  const snapshots: Snapshot[] = [];
  for (const change of changes) snapshots.push(consistent(changed(snapshots.at(-1) ?? BLANK, change)));
  if (!snapshots[at]) throw new Error('a position outside the history');
  const cells = snapshots[at].givens.length;
  if (snapshots.some(({ givens }) => givens.length !== cells)) throw new Error('a change of size');
  const placements = journal.split(' ').filter(Boolean).map(readPlacement);
  if (placements.some(({ cell }) => cell >= cells)) throw new Error('a digit off the board');
  return { ...rest, history: { snapshots, at }, journal: placements };
}

export const GAME_FORMAT: Format<Game> = {
  version: 3,
  // Version 3 only adds fields. It has its own number so that no older page takes a game with rules for a classic one.
  oldest: 2,
  schema: v.pipe(STORED_GAME, v.transform(readGame)),
  write: ({ history: { snapshots, at }, journal, ...rest }) => ({
    ...rest,
    changes: snapshots.map((snapshot, index) => changeTo(snapshot, snapshots[index - 1])),
    at,
    journal: journal.map(writePlacement).join(' '),
  }),
};
