// What a screen reader is told of the player's own actions.

import { type Snapshot, shownPosition } from '../game/snapshot.ts';
import { brokenCages } from '../grid/cages.ts';
import { digitAt } from '../grid/cells.ts';
import { annotationsOf, describeAnnotations } from './annotations.ts';
import { wrongCells } from './checking.ts';
import type { Session } from './session.ts';
import { nameOf } from './wording.ts';

function describeDigit(session: Session, before: Snapshot, cell: number): string {
  const { t, game, layout } = session;
  const digit = digitAt(game.values, cell);
  const name = nameOf(session, cell);
  if (!digit) return t('games-said-erased', { cell: name, digit: digitAt(before.values, cell) });
  const others = layout.peers[cell].filter((peer) => digitAt(game.values, peer) === digit);
  const sum = brokenCages(layout, game.values).find(({ cells }) => cells.includes(cell))?.sum;
  if (others.length === 0 && sum) return t('games-said-wrong-sum', { cell: name, digit, sum });
  return others.length > 0
    ? t('games-said-clash', { cell: name, digit, others: others.map((peer) => nameOf(session, peer)) })
    : t(wrongCells(session).includes(cell) ? 'games-said-wrong' : 'games-said-placed', { cell: name, digit });
}

/** Undefined if no corner mark or colour has changed. */
function describeAnnotated(session: Session, before: Snapshot): string | undefined {
  const { t, game, layout } = session;
  const [old, now] = [before, game].map(annotationsOf);
  const wordsFor = (cell: number, annotations = now): string => describeAnnotations(t, annotations, cell).join(', ');
  const changed = layout.cells.filter((cell) => wordsFor(cell) !== wordsFor(cell, old));
  if (changed.length !== 1) return changed.length > 0 ? t('games-said-cells', { count: changed.length }) : undefined;
  const [cell, words] = [nameOf(session, changed[0]), wordsFor(changed[0])];
  return words ? t('games-said-annotated', { cell, words }) : t('games-said-unannotated', { cell });
}

function describeChange(session: Session, before: Snapshot): string {
  const { t, game } = session;
  const { cells } = session.layout;
  if (game.entering !== before.entering) return game.entering ? t('games-said-typing') : t('games-said-playing');
  const digits = cells.filter((cell) => before.values[cell] !== game.values[cell]);
  if (before.values.length !== game.values.length) return t('games-said-cells', { count: cells.length });
  if (digits.length === 1) return describeDigit(session, before, digits[0]);
  if (digits.length > 1) return t('games-said-cells', { count: digits.length });
  if (game.entering) return t('games-said-cursor', { cell: nameOf(session, session.view.selected ?? 0) });
  if (game.autoMarks !== before.autoMarks) return game.autoMarks ? t('games-said-auto-on') : t('games-said-auto-off');
  const [old, marks] = [before, game].map((snapshot) => shownPosition(snapshot).candidates);
  const marked = cells.filter((cell) => String(old[cell]) !== String(marks[cell]));
  const annotated = marked.length === 0 && describeAnnotated(session, before);
  if (annotated) return annotated;
  if (marked.length !== 1) return t('games-said-marked-cells', { count: marked.length });
  const cell = nameOf(session, marked[0]);
  const left = marks[marked[0]];
  return left.length > 0
    ? t('games-said-marks', { cell, count: left.length, digits: left })
    : t('games-said-no-marks', { cell });
}

/** Does the action, and says what it changed on the board. `frame` puts that sentence into a longer message. */
export function narrated(session: Session, action: () => void, frame = (change: string): string => change): void {
  const before = session.game;
  action();
  if (session.game !== before) session.announce(frame(describeChange(session, before)));
}

/** Makes a move of the player's own, and says what it changed. */
export const move = (session: Session, game: Snapshot): void => narrated(session, () => session.commit(game));
