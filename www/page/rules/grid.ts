// The editor's grid: the draft as the board would draw it, under cells that take the pointer and the keys.

import { h, type JSX } from 'preact';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import { drawBoard } from '../../render/board.ts';
import { variablePaint } from '../../render/palette.ts';
import { classes } from '../../ui/classes.ts';
import { cellsAlong, type Spot, spotOf } from '../../ui/drag.ts';
import { ARROWS } from '../picture/arrows.ts';
import type { Shell } from '../shell.ts';
import { adjust, draw, editorOf, nextGroup } from './actions.ts';
import { type Group, groupAt, type Layer, rulesOf } from './draft.ts';
import { dragged, type Sketch, tapped } from './drawing.ts';
import { type Editor, sketchOf } from './state.ts';

/** Where the pointer last was. */
let last: Spot = { x: 0, y: 0 };

/** The cell at this row and column, or if that is off the grid, the nearest. */
function nearestCell({ size }: Layout, row: number, column: number): number {
  const within = (line: number): number => Math.max(0, Math.min(size - 1, line));
  return within(row) * size + within(column);
}

function pointerHandlers(shell: Shell, layer: Layer, layout: Layout): object {
  return {
    onPointerDown(event: PointerEvent): void {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      last = spotOf(layout, event);
      const cursor = nearestCell(layout, Math.floor(last.y), Math.floor(last.x));
      adjust(shell, { cursor, path: [cursor] });
    },
    onPointerMove(event: PointerEvent): void {
      const { path } = editorOf(shell);
      if (!path || !event.isPrimary) return;
      const spot = spotOf(layout, event);
      const longer = [...new Set([...path, ...cellsAlong(layout, last, spot)])];
      last = spot;
      if (longer.length > path.length) adjust(shell, { path: longer, cursor: longer[longer.length - 1] });
    },
    onPointerUp(event: PointerEvent): void {
      const { path } = editorOf(shell);
      if (!path || !event.isPrimary) return;
      draw(shell, (sketch) => (path.length > 1 ? dragged(sketch, layer, path) : tapped(sketch, layer, path[0])));
    },
    // Despite `touch-action`, Chromium takes a quick drag for a fling, and the next tap only for stopping it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    onPointerCancel: () => adjust(shell, { path: undefined }),
  };
}

function onKey(shell: Shell, layer: Layer, layout: Layout, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { cursor, summing } = editorOf(shell);
  const arrow = ARROWS[event.key];
  if (arrow) {
    const next = nearestCell(layout, layout.rowOf(cursor) + arrow[1], layout.columnOf(cursor) + arrow[0]);
    if (event.shiftKey) draw(shell, (sketch) => dragged(sketch, layer, [cursor, next]));
    else if (summing) adjust(shell, { held: undefined, summing: false });
    adjust(shell, { cursor: next });
  } else if (event.key === ' ') draw(shell, (sketch) => tapped(sketch, layer, cursor));
  else if (event.key === 'Enter') nextGroup(shell, layer);
  else return;
  event.preventDefault();
}

/** The sketch as it would be if the pointer were lifted now. */
export function sketchOnShow(editor: Editor): Sketch {
  const { tab, path } = editor;
  return tab !== 'rules' && path && path.length > 1 ? dragged(sketchOf(editor), tab, path) : sketchOf(editor);
}

function spoken({ t }: Shell, layer: Layer, group: Group | undefined, name: (cell: number) => string): string {
  if (!group) return t('board-empty');
  const [cell, count] = [name(Math.min(...group.cells)), group.cells.length];
  if (layer === 'regions') return t('editor-spoken-region', { cell, count });
  return group.sum ? t('editor-spoken-sum', { cell, count, sum: group.sum }) : t('editor-spoken-cage', { cell, count });
}

/** Blue is for the group in hand, and red for a fault. */
const HUES = [50, 135, 285, 178, 85];

/** For each cell that is in a group, a hue that the groups beside it do not have. */
function huesOf(groups: readonly Group[], size: number): Map<number, number> {
  const hues = new Map<number, number>();
  for (const { cells } of groups) {
    const beside = cells.flatMap((cell) =>
      [cell - size, cell - 1, cell + 1, cell + size].map((other) => hues.get(other)),
    );
    const hue = HUES.find((hue) => !beside.includes(hue)) ?? HUES[0];
    for (const cell of cells) hues.set(cell, hue);
  }
  return hues;
}

/** Keeps the focus on the cursor, if it is in the grid. */
function followCursor(cell: HTMLElement | null): void {
  if (cell?.closest('[role=grid]')?.contains(document.activeElement)) cell.focus({ preventScroll: true });
}

function cellGrid(shell: Shell, editor: Editor, layer: Layer, faulty: readonly number[]): JSX.Element {
  const { t } = shell;
  const { draft, held } = sketchOnShow(editor);
  const { size } = draft;
  const layout = layoutOf({ size });
  const name = (cell: number): string => layout.cellName(cell, shell.preferences.notation);
  const hues = huesOf(draft[layer], size);
  const shortfall = ({ cells }: Group): string | false => cells.length !== size && `${cells.length}/${size}`;
  const cellView = (cell: number): JSX.Element => {
    const group = groupAt(draft[layer], cell);
    const [inHand, wrong] = [!!group && group === groupAt(draft[layer], held), faulty.includes(cell)];
    const words = [name(cell), spoken(shell, layer, group, name), wrong && t('board-mistake')];
    return h(
      'div',
      {
        role: 'gridcell',
        class: classes({ drawn: group, wrong }),
        style: { '--hue': hues.get(cell) },
        tabIndex: cell === editor.cursor ? 0 : -1,
        ref: cell === editor.cursor ? followCursor : undefined,
        'aria-selected': inHand,
        'aria-label': words.filter(Boolean).join(', '),
      },
      group && cell === Math.min(...group.cells) && h('span', {}, layer === 'cages' ? group.sum : shortfall(group)),
    );
  };
  return h(
    'div',
    {
      role: 'grid',
      'aria-label': t(layer === 'cages' ? 'editor-cages' : 'editor-regions'),
      'aria-multiselectable': true,
      onKeyDown: (event: KeyboardEvent) => onKey(shell, layer, layout, event),
      ...pointerHandlers(shell, layer, layout),
    },
    layout.housesOfKind('row').map((cells) => h('div', { role: 'row' }, cells.map(cellView))),
  );
}

export function editorGrid(shell: Shell, editor: Editor, givens: string | undefined, faults: number[]): JSX.Element {
  const { draft } = sketchOnShow(editor);
  // While cages are drawn, the cells above show the sums, large enough to compare with a newspaper's.
  const rules = rulesOf(
    editor.tab === 'cages' ? { ...draft, cages: draft.cages.map(({ cells }) => ({ cells })) } : draft,
  );
  const digits = givens ?? '.'.repeat(draft.size ** 2);
  const position = { givens: digits, values: digits, candidates: [], ...(rules && { rules }) };
  return h(
    'div',
    { class: 'sketch' },
    drawBoard({ position, notation: 'rc', labels: false, faults }, variablePaint, { 'aria-hidden': 'true' }),
    editor.tab !== 'rules' && cellGrid(shell, editor, editor.tab, faults),
  );
}
