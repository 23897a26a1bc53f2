// The ways out of a mistake, and faults of the puzzle itself.

import { puzzleOf, type Snapshot, samePuzzle } from '../game/snapshot.ts';
import { digitsBeyond } from '../grid/cells.ts';
import type { Session } from './session.ts';
import { listed } from './wording.ts';

/** Brings the game to one of a mistake's remedies, and says which digits that took out. */
export function recover(session: Session, sound: Snapshot): void {
  const { t } = session;
  const candidates = listed(session, digitsBeyond(session.game.values, sound.values));
  session.commit(sound, { restoring: true });
  const text = candidates.length > 0 ? t('coach-recovered-digits', { candidates }) : t('coach-recovered-text');
  session.say(t('coach-recovered'), text);
}

/** Tells the player and the host if the puzzle itself has no solution, and why. */
export async function reportBadGivens(session: Session): Promise<void> {
  const { game, engine, options } = session;
  // A technique's name that is misspelt is reported when a hint is asked for.
  const { problem } = await engine.solve(puzzleOf(game), 0, { ...options, techniques: undefined, exclude: undefined });
  if (!problem || !samePuzzle(game, session.game)) return;
  session.offer({ kind: 'mistake', problem, remedies: undefined, revealed: true });
  session.observer.emit('error', { code: 'invalidPuzzle', message: problem.message });
}
