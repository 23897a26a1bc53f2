// What the player does on the board.

import { bit, place, restarted, shownPosition } from '../game/snapshot.ts';
import { digitAt } from '../grid/cells.ts';
import { COLOURS } from '../grid/colours.ts';
import { move, narrated } from './narration.ts';
import { erased, type Pen, penOf, written } from './pens.ts';
import { selectedCells } from './selection.ts';
import type { Session } from './session.ts';
import { eraseGiven, typeGiven } from './typing.ts';
import { nameOf } from './wording.ts';

/** The keyboard's focus has come to this cell. */
export function focusCell(session: Session, cell: number): void {
  if (session.game.entering && cell !== session.view.selected) session.moveCursor(cell);
  else session.show({ selected: cell });
}

/** A tap on a filled cell also picks out its digit; a second tap on that digit lets it go. */
export function tapCell(session: Session, cell: number): void {
  const { game, view } = session;
  const digit = digitAt(game.values, cell);
  const again = view.highlight === digit;
  if (game.entering) session.moveCursor(cell);
  else
    session.show({
      selected: cell,
      selection: [],
      ...(digit && view.armed === undefined && { highlight: again ? undefined : digit }),
    });
}

const pickOut = (session: Session, digit: number): void =>
  session.show({ highlight: session.view.highlight === digit ? undefined : digit });

function sayNoRoom(session: Session, pen: Pen, cell: number, digit: number): void {
  const { game, t } = session;
  const where = { cell: nameOf(session, cell), digit };
  if (pen === 'tint') session.say(t('tools-no-mark-title'), t('tools-no-mark', where));
  else
    session.say(t('games-no-room-title'), t(game.barred[cell] & bit(digit) ? 'games-barred' : 'games-no-room', where));
}

const keyCount = ({ game, layout }: Session, pen: Pen): number =>
  pen === 'colour' && !game.entering ? COLOURS.length : layout.size;

/** Writes in the selected cells. Where nothing can be written, picks the digit out instead. */
export function write(session: Session, digit: number, pen = penOf(session.view)): void {
  const { game, view } = session;
  const cells = selectedCells(session);
  if (digit > keyCount(session, pen)) return;
  const next = written(
    game,
    pen,
    cells.map((cell) => ({ cell, digit })),
    view.colour,
  );
  const open = cells.find((cell) => !digitAt(game.values, cell));
  if (game.entering) typeGiven(session, digit);
  else if (next) move(session, next);
  else if (open !== undefined && pen !== 'find') sayNoRoom(session, pen, open, digit);
  else if (pen !== 'colour' && view.armed === undefined) pickOut(session, digit);
}

/** `backwards` matters only while the givens are being typed. */
export function eraseCell(session: Session, backwards = false): void {
  const { game, view } = session;
  if (game.entering) eraseGiven(session, backwards);
  else move(session, erased(game, penOf(view), selectedCells(session)));
}

/** A digit's key, or with 0 Erase. When the digit comes first it is only chosen, or let go, unless several cells wait for it. */
export function pressKey(session: Session, digit: number): void {
  const { game, view, preferences, t } = session;
  const pen = penOf(view);
  if (!preferences.digitFirst || game.entering || pen === 'find' || view.selection.length > 1) {
    if (digit) write(session, digit);
    else eraseCell(session, true);
  } else if (digit <= keyCount(session, pen)) {
    const armed = view.armed === digit ? undefined : digit;
    session.show({ armed, highlight: (pen !== 'colour' && armed) || undefined });
    session.announce(t(armed === undefined ? 'tools-said-let-go' : 'tools-said-chosen'));
  }
}

/** Presses the chosen key, if there is one, in the selected cells. */
export function writeArmed(session: Session): void {
  const { armed } = session.view;
  if (armed) write(session, armed);
  else if (armed === 0) eraseCell(session);
}

/** Takes the lone marks that a pasted grid left in doubt for digits. */
export function placeDoubtful(session: Session): void {
  const { game, doubtful } = session;
  const { candidates } = shownPosition(game);
  const digits = doubtful.flatMap((cell) => candidates[cell].slice(0, 1).map((digit) => ({ cell, digit })));
  narrated(session, () => session.commit(digits.reduce(place, game), { restoring: true }));
}

export function toggle(session: Session, flag: 'autoMarks' | 'marksAside'): void {
  const next = { ...session.game, [flag]: !session.game[flag] };
  if (flag === 'autoMarks') move(session, next);
  else session.commit(next);
}

export function togglePencil(session: Session): void {
  const { view, t } = session;
  // Among the colours, the chosen key was no digit.
  if (view.tool === 'colour') session.show({ armed: undefined });
  session.setPencil(!view.pencil);
  session.announce(view.pencil ? t('games-said-pencil-off') : t('games-said-pencil-on'));
}

export function undo(session: Session): void {
  const frame = (change: string): string => session.t('games-said-undone', { change });
  narrated(session, () => session.undo(), frame);
}

export function redo(session: Session): void {
  const frame = (change: string): string => session.t('games-said-redone', { change });
  narrated(session, () => session.redo(), frame);
}

export function restart(session: Session): void {
  const frame = (): string => session.t('games-said-restarted');
  narrated(session, () => session.commit(restarted(session.game), { restarting: true }), frame);
}
