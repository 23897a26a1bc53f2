// The record under the storage key itself. Version 1 kept everything there, and changed puzzle by a move in one undo
// history. It now holds a summary in the same form, which tabs that still run version 1 can read and write.

import * as v from 'valibot';
import { CELLS } from '../grid/cells.ts';
import { merged } from './change.ts';
import { boardOf, freeId, type Game, newGame, withHistory, withMove } from './game.ts';
import { type History, present } from './history.ts';
import { hasProgress, isEmpty, type Snapshot } from './snapshot.ts';
import { readVersion1, writeVersion1 } from './snapshot-text.ts';
import { COUNT, FLAG, type Format } from './store.ts';

const ENTRY = v.pipe(
  v.object({
    /** The givens of the element's `puzzle` attribute, or '' if it has none. */
    puzzle: v.string(),
    snapshots: v.array(v.string()),
    at: COUNT,
  }),
  v.check(({ snapshots, at }) => at < snapshots.length && snapshots.every((text) => readVersion1(text))),
);

/** A `summary` repeats what the games' own records say. Version 1 drops this flag when it writes. */
const RECORD = v.object({ games: v.array(ENTRY), summary: FLAG });

type Entry = v.InferOutput<typeof ENTRY>;
export type Version1 = v.InferOutput<typeof RECORD>;

export const VERSION_1_FORMAT: Format<Version1> = { version: 1, schema: RECORD };

/** As many as version 1 kept. */
const SUMMARY_LENGTH = 30;

/** Version 1 would play any grid by the classic rules, so it is told of no other. */
const isClassic = ({ history }: Game): boolean => history.snapshots.every(({ rules }) => !rules);

/** No entry has '' for its puzzle, since a page of version 1 would leave its own game to follow that one. */
export function summaryOf(latestFirst: readonly Game[]): Version1 {
  const games = latestFirst
    .filter(isClassic)
    .slice(0, SUMMARY_LENGTH)
    .map((game) => ({
      puzzle:
        game.slot && !game.slot.includes('_')
          ? game.slot.slice(0, CELLS.length).replaceAll('0', '.')
          : boardOf(game).givens,
      snapshots: [writeVersion1(boardOf(game))],
      at: 0,
    }));
  return { games, summary: true };
}

/** One puzzle's stretch of an entry's history. */
interface Stretch {
  history: History;
  slot: string;
}

/** Typing changes one given at a time. Any other change of the givens is a change of puzzle. */
function continues(before: Snapshot, after: Snapshot): boolean {
  const changes = CELLS.filter((cell) => before.givens[cell] !== after.givens[cell]).length;
  return changes === 0 || (changes === 1 && before.entering && after.entering);
}

/** The stretch that was on the board comes first, and then the others, latest first. */
function stretchesOf({ puzzle, snapshots: texts, at }: Entry): Stretch[] {
  const snapshots = texts.map((text) => readVersion1(text));
  const starts = [...snapshots.keys()].filter((index) => !index || !continues(snapshots[index - 1], snapshots[index]));
  const histories = starts.map((start, index): History => {
    const stretch = snapshots.slice(start, starts[index + 1]);
    return { snapshots: stretch, at: stretch[at - start] ? at - start : stretch.length - 1 };
  });
  const [current] = histories.splice(
    starts.findLastIndex((start) => start <= at),
    1,
  );
  const earlier = histories.reverse();
  return [current, ...earlier].map((history) => ({ history, slot: puzzle.replaceAll('.', '0') }));
}

function isWorthKeeping(stretch: Stretch, index: number, all: Stretch[]): boolean {
  const board = present(stretch.history);
  if (stretch.history.snapshots.every(isEmpty)) return false;
  // A puzzle that was only opened a second time is no second game.
  const repeats = (other: Stretch, place: number): boolean =>
    place !== index &&
    present(other.history).givens === board.givens &&
    (place < index || other.history.snapshots.some(hasProgress));
  return index === 0 || stretch.history.snapshots.some(hasProgress) || !all.some(repeats);
}

/** The game that this stretch continues, and the last position that the two had in common. */
function forkOf({ history, slot }: Stretch, games: readonly Game[]): [Game, Snapshot] | undefined {
  for (const snapshot of [...history.snapshots].reverse()) {
    const text = writeVersion1(snapshot);
    const game = games.find(({ imported }) => imported === text);
    if (game) return [game, snapshot];
  }
  // An element with a `puzzle` attribute follows the summary, and so begins at a position of ours.
  const [first] = history.snapshots;
  const text = writeVersion1(first);
  const followed = slot && games.find((game) => game.history.snapshots.some((old) => writeVersion1(old) === text));
  return followed ? [followed, first] : undefined;
}

/** The games to store so that nothing in this record is lost: new ones, and known ones that it has played on. */
export function gamesToImport(record: Version1, known: readonly Game[]): Game[] {
  const held = new Set(known.flatMap((game) => [game.imported, isClassic(game) && writeVersion1(boardOf(game))]));
  const stretches = record.games.flatMap((entry) => stretchesOf(entry).filter(isWorthKeeping));
  const games: Game[] = [];
  for (const stretch of stretches) {
    const { history, slot } = stretch;
    const board = present(history);
    const imported = writeVersion1(board);
    if (held.has(imported)) continue;
    // Version 1 kept no dates, only an order.
    const played = (games.at(-1)?.played ?? Date.now()) - 1;
    const unclaimed = known.filter(isClassic).filter(({ id }) => games.every((game) => game.id !== id));
    const [game, base] = forkOf(stretch, unclaimed) ?? [];
    if (game && base) {
      games.push({ ...withMove(game, merged(base, board, boardOf(game))), imported, played });
    } else {
      const id = freeId(board, (id) => [...known, ...games].some((other) => other.id === id));
      games.push({ ...withHistory(newGame(id, history.snapshots[0]), history), slot, imported, played });
    }
  }
  return games;
}
