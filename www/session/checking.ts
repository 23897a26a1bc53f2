// Checking digits as they are placed.

import { isSolved, puzzleOf } from '../game/snapshot.ts';
import { puzzleKey } from '../game/snapshot-text.ts';
import { digitsBeyond } from '../grid/cells.ts';
import { offers } from './limits.ts';
import type { Session } from './session.ts';
import { isPlaying } from './timer.ts';

const isChecking = (session: Session): boolean =>
  session.preferences.check && offers(session, 'check') && isPlaying(session) && session.view.solutions === 'one';

/** The cells whose digit is wrong, if the player has asked to be told. */
export function wrongCells(session: Session): number[] {
  const { game, coaching } = session;
  const digits = isChecking(session) && coaching.solution?.puzzle === puzzleKey(game) && coaching.solution.digits;
  return digits ? digitsBeyond(game.values, digits).map(({ cell }) => cell) : [];
}

/** Call whenever the session has changed. It finds the solution once, and records that checking was used. */
export async function keepChecking(session: Session): Promise<void> {
  const { game, coaching, effort } = session;
  if (!isChecking(session) || isSolved(game)) return;
  if (!effort.checked && game.values !== game.givens) session.spend(() => ({ checked: true }));
  if (coaching.solution?.puzzle === puzzleKey(game)) return;
  const solution: typeof coaching.solution = { puzzle: puzzleKey(game) };
  coaching.solution = solution;
  solution.digits = await session.engine.findSolution(puzzleOf(game));
  session.observer.redraw();
}
