// Taps and drags on the board.

import { tapCell, writeArmed } from '../session/moves.ts';
import { extend, select, toggleSelected } from '../session/selection.ts';
import type { Session } from '../session/session.ts';
import { isPaused } from '../session/timer.ts';
import { cellsAlong, type Spot, spotOf } from '../ui/drag.ts';

interface Drag {
  pointer: number;
  start: number;
  last: Spot;
  adding: boolean;
  /** It has reached a second cell, so it is no tap. */
  moved: boolean;
}

const drags = new WeakMap<Session, Drag>();

const canSelect = (session: Session): boolean =>
  session.settings.mode === 'play' &&
  !session.game.entering &&
  !isPaused(session) &&
  session.view.help?.kind !== 'tour';

const isAdding = ({ view }: Session, event: MouseEvent): boolean =>
  view.adding || event.shiftKey || event.ctrlKey || event.metaKey;

function press(session: Session, event: PointerEvent): void {
  const cell = (event.target as HTMLElement).dataset.cell;
  drags.delete(session);
  if (cell === undefined || event.button !== 0 || !event.isPrimary || !canSelect(session)) return;
  const adding = isAdding(session, event);
  // Before the focus takes the cursor from a cell that is selected by that alone.
  if (adding) extend(session);
  // Until the tools are open, a finger on the board scrolls the page.
  if (event.pointerType !== 'mouse' && !session.preferences.tools) return;
  drags.set(session, {
    pointer: event.pointerId,
    start: Number(cell),
    last: spotOf(session.layout, event),
    adding,
    moved: false,
  });
}

function drag(session: Session, event: PointerEvent): void {
  const held = drags.get(session);
  if (held?.pointer !== event.pointerId || event.buttons === 0) return;
  const spot = spotOf(session.layout, event);
  const cells = cellsAlong(session.layout, held.last, spot).filter((cell) => cell !== held.start);
  held.last = spot;
  if (cells.length === 0) return;
  if (!held.moved) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  select(session, [...(held.moved || held.adding ? session.view.selection : []), held.start, ...cells]);
  session.show({ selected: cells.at(-1) });
  held.moved = true;
}

function release(session: Session): void {
  const held = drags.get(session);
  if (!held?.moved || held.adding || session.view.armed === undefined) return;
  writeArmed(session);
  select(session, []);
}

/** The listeners of the grid. */
export const dragging = (session: Session) => ({
  onPointerDown: (event: PointerEvent) => press(session, event),
  onPointerMove: (event: PointerEvent) => drag(session, event),
  onPointerUp: () => release(session),
  // Chromium takes a quick drag for a fling even where nothing scrolls, and then swallows the next tap.
  onTouchMove: session.preferences.tools
    ? (event: TouchEvent) => event.touches.length === 1 && drags.has(session) && event.preventDefault()
    : undefined,
});

export function clickCell(session: Session, cell: number, event: MouseEvent): void {
  // A drag that comes back to its first cell can end in a click. A screen reader's click has no `detail`.
  if (drags.get(session)?.moved && event.detail > 0) return;
  if (canSelect(session) && isAdding(session, event)) {
    toggleSelected(session, cell);
    session.show({ selected: cell });
  } else {
    tapCell(session, cell);
    if (canSelect(session)) writeArmed(session);
  }
}
