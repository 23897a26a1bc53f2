// What a hint may take for granted. Notes are never a premise: only complete candidates are.

import type { Position } from '../../api/types.ts';
import { bit, cellsOf, digitsOf, positionWith, possible, type Snapshot } from '../../game/snapshot.ts';
import { digitAt } from '../../grid/cells.ts';
import { layoutOf } from '../../grid/layout.ts';

/** Where the coach's reasoning starts. */
export interface Footing {
  game: Snapshot;
  /** The player keeps complete candidates, so a missing mark is an elimination of theirs. */
  complete: boolean;
}

const openCells = (game: Snapshot): number[] => cellsOf(game).filter((cell) => !digitAt(game.values, cell));

/** The digits of a cell that neither a placed digit nor an earlier hint has ruled out. */
const unrefuted = (game: Snapshot, cell: number): number => possible(game, cell) & ~game.ruledOut[cell];

/** Late in a game, notes of each digit's two places in a box can cover every candidate without meaning to. */
function couldBePairs({ rules }: Snapshot, needed: readonly { cell: number; mask: number }[]): boolean {
  const { boxOf } = layoutOf(rules);
  const inBox = (cell: number, digit: number): number =>
    needed.filter((other) => boxOf(other.cell) === boxOf(cell) && other.mask & bit(digit)).length;
  return needed.every(({ cell, mask }) => digitsOf(mask).every((digit) => inBox(cell, digit) <= 2));
}

/**
 * Marks are plainly complete if they once held every digit that is unrefuted now, and no open cell has been bare
 * since: then the player has crossed out, one by one, each that is missing.
 */
function plainlyComplete(game: Snapshot, earlier: readonly Snapshot[]): boolean {
  const needed = openCells(game).map((cell) => ({ cell, mask: unrefuted(game, cell) }));
  let missingLater = 0;
  for (const { written } of [...earlier, game].reverse()) {
    if (needed.some(({ cell }) => !written[cell])) return false;
    const missing = needed.flatMap(({ cell, mask }) => digitsOf(mask & ~written[cell])).length;
    if (missingLater - missing > 1) return false;
    if (missing === 0) return !couldBePairs(game, needed);
    missingLater = missing;
  }
  return false;
}

/** `earlier` holds the moments that led to the game, oldest first. */
export function footingOf(game: Snapshot, earlier: readonly Snapshot[]): Footing {
  const complete = game.autoMarks || (!game.marksAside && (game.marksComplete || plainlyComplete(game, earlier)));
  return { game, complete };
}

/** A cell's digits after the player's own eliminations. A cell with nothing written in it has had none made. */
export function kept({ game, complete }: Footing, cell: number): number {
  const digits = unrefuted(game, cell);
  if (!complete || game.marksAside) return digits;
  return game.autoMarks ? digits & ~game.crossed[cell] : digits & game.written[cell] || digits;
}

/** The open cells in which the player has crossed out every digit. A `Position` cannot say that. */
export const emptiedCells = (footing: Footing): number[] =>
  openCells(footing.game).filter((cell) => unrefuted(footing.game, cell) && !kept(footing, cell));

/** The position that the engine is given. */
export const premises = (footing: Footing): Position =>
  positionWith(footing.game, (cell) => kept(footing, cell) || unrefuted(footing.game, cell));
