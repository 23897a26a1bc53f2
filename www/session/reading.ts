// From text to a game. Every paste, drop, file, link and attribute comes through here.

import type { Grid, Position } from '../api/types.ts';
import { readShareLink, secondsInLink } from '../game/link.ts';
import {
  asSukaku,
  fromPosition,
  givensOf,
  type Snapshot,
  shownPosition,
  withCandidatesWritten,
} from '../game/snapshot.ts';
import { layoutOf } from '../grid/layout.ts';
import type { Engine } from './engine.ts';
import type { Session } from './session.ts';
import type { Failure } from './state.ts';

/** A puzzle in a text. */
export interface Found {
  position: Position;
  /** The whole game, if the text is one of our own links. */
  game?: Snapshot;
  /** The time on that game's timer. */
  seconds?: number;
  /** The pencil marks as the text wrote them, if it gave any. */
  marks?: number[][];
}

export interface Reading {
  /** At least one. */
  puzzles: Found[];
  /** What is wrong with each part of the text that could not be read. */
  faults: Failure[];
}

/** Throws if the text holds no puzzle. */
export async function readText(engine: Engine, text: string): Promise<Reading> {
  const game = readShareLink(text);
  // The engine refuses rules that cannot be kept, and says why.
  if (game?.rules) await engine.position(givensOf(game));
  if (game) return { puzzles: [{ position: shownPosition(game), game, seconds: secondsInLink(text) }], faults: [] };
  const entries = await engine.parseEach(text);
  const puzzles = entries.flatMap((entry) => ('position' in entry ? entry : []));
  const faults = entries.flatMap((entry) => ('error' in entry ? entry.error : []));
  if (puzzles.length === 0) throw faults[0];
  return { puzzles, faults };
}

/** Cells with a lone mark that a peer lists too. Each may have been meant as a digit, beside a stale mark. */
export function doubtfulCells({ marks, position }: Found): number[] {
  if (!marks) return [];
  const { cells, peers } = layoutOf(position.rules);
  return cells.filter(
    (cell) => marks[cell].length === 1 && peers[cell].some((peer) => marks[peer].includes(marks[cell][0])),
  );
}

/** Where the givens have several solutions, the marks that come with them are part of the puzzle. */
export async function gameOf(engine: Engine, found: Found, autoMarks?: boolean): Promise<Snapshot> {
  if (found.game) return found.game;
  const game = fromPosition(found.position, autoMarks);
  if (!game.crossed.some(Boolean)) return found.marks && !game.autoMarks ? withCandidatesWritten(game) : game;
  return (await engine.countSolutions(givensOf(game), 2)) > 1 ? asSukaku(game) : game;
}

/** The game that a host asks for, in any form. Of a text with several puzzles, the first. */
export async function readGame(engine: Engine, grid: Grid, autoMarks?: boolean): Promise<Snapshot> {
  const { puzzles, faults } = await readText(
    engine,
    typeof grid === 'string' ? grid : JSON.stringify(await engine.position(grid)),
  );
  if (faults.length > 0) throw faults[0];
  // Marks that rule nothing out would count as progress, and so take the place of the player's saved game.
  return gameOf(engine, { ...puzzles[0], marks: undefined }, autoMarks);
}

/** Bare digits that are pasted onto a variant's empty grid are its givens, and no classic puzzle. */
export function pastedOnto({ entering, rules, givens }: Snapshot, found: Found): Found {
  const { size: _, ...ownRules } = found.position.rules ?? {};
  const isBare = !found.game && Object.keys(ownRules).length === 0 && found.position.givens.length === givens.length;
  const isWaiting = entering && rules && !/\d/.test(givens);
  return isBare && isWaiting ? { ...found, position: { ...found.position, rules } } : found;
}

/** For an element on its own, which has no dialog in which to offer a choice and no list of earlier games. */
export function pasteGame(session: Session, text: string): Promise<void> {
  const { engine, t } = session;
  return session.run(
    t('games-reading'),
    async () => {
      const { puzzles, faults } = await readText(engine, text);
      const game = await gameOf(engine, pastedOnto(session.game, puzzles[0]), session.game.autoMarks);
      return { game, found: puzzles[0], others: puzzles.length - 1 + faults.length };
    },
    ({ game, found, others }) => {
      session.load(game, { undoable: true, doubtful: doubtfulCells(found), seconds: found.seconds });
      if (others > 0) session.say(t('games-first-title'), t('games-first'));
    },
  );
}
