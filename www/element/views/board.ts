// The drawing, and over it a transparent ARIA grid that takes the pointer and the focus.

import { h, type JSX } from 'preact';
import { digitAt } from '../../grid/cells.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import type { Notation, Position } from '../../grid/types.ts';
import type { Translate } from '../../locales/translator.ts';
import { drawBoard } from '../../render/board.ts';
import { MARK_BRUSHES, REGION_BRUSHES } from '../../render/brushes.ts';
import { variablePaint } from '../../render/palette.ts';
import type { Picture } from '../../render/picture.ts';
import { ruleNames } from '../../render/rules.ts';
import { describeAnnotations } from '../../session/annotations.ts';
import { focusCell } from '../../session/moves.ts';
import { selectedCells } from '../../session/selection.ts';
import type { Session } from '../../session/session.ts';
import { isPaused } from '../../session/timer.ts';
import { hasTools } from '../../session/tools.ts';
import { classes } from '../../ui/classes.ts';
import { clickCell, dragging } from '../pointer.ts';

function describeContent(t: Translate, { givens, values, candidates }: Position, cell: number): string {
  const digit = digitAt(values, cell);
  if (digit) return digitAt(givens, cell) ? t('board-given', { digit }) : String(digit);
  return candidates[cell].length > 0 ? t('board-candidates', { digits: candidates[cell].join(' ') }) : t('board-empty');
}

/** What the drawing shows of the rules, in one cell. */
function describeRules(t: Translate, layout: Layout, notation: Notation, cell: number): (string | false | undefined)[] {
  const { rules, cellName } = layout;
  const isIn = (kind: 'diagonal' | 'window'): boolean =>
    layout.housesOfKind(kind).some((cells) => cells.includes(cell));
  const cage = layout.cageOf(cell);
  const cells = cage?.cells.map((other) => cellName(other, notation)).join(' ') ?? '';
  return [
    rules.regions && t('board-in-region', { number: rules.regions[cell] + 1 }),
    isIn('diagonal') && t('board-on-diagonal'),
    isIn('window') && t('board-in-window'),
    cage && (cage.sum === undefined ? t('board-in-cage', { cells }) : t('board-in-cage-of', { cells, sum: cage.sum })),
  ];
}

function describeCell(
  t: Translate,
  { position, notation, frame, focus, faults, annotations }: Picture,
  cell: number,
): string {
  const layout = layoutOf(position.rules);
  const regions = frame?.regions.filter(({ cells, role }) => REGION_BRUSHES[role].badge && cells.includes(cell)) ?? [];
  const marks = frame?.marks.filter((mark) => mark.cell === cell) ?? [];
  return [
    layout.cellName(cell, notation),
    describeContent(t, position, cell),
    ...(annotations ? describeAnnotations(t, annotations, cell) : []),
    ...describeRules(t, layout, notation, cell),
    faults?.includes(cell) && t('board-mistake'),
    focus?.includes(cell) && t('board-look-here'),
    ...regions.map(({ role }) => t(REGION_BRUSHES[role].label, { letter: REGION_BRUSHES[role].badge ?? '' })),
    ...marks.map(({ digit, role }) => t('board-marked', { digit, role: t(MARK_BRUSHES[role].label) })),
  ]
    .filter(Boolean)
    .join(', ');
}

const drawings = new WeakMap<Session, { key: string; node: JSX.Element }>();

/** Routing arrows is the costly part of a redraw, and most redraws leave the picture as it was. */
function drawing(session: Session, picture: Picture): JSX.Element {
  const key = JSON.stringify(picture);
  const last = drawings.get(session);
  if (last?.key === key) return last.node;
  const node = drawBoard(picture, variablePaint, { 'aria-hidden': 'true' });
  drawings.set(session, { key, node });
  return node;
}

export function boardView(session: Session, picture: Picture): JSX.Element {
  const { selected, lit, help } = session.view;
  const selection = selectedCells(session);
  const readOnly = help?.kind === 'tour' || session.settings.mode !== 'play' || isPaused(session);
  const onClick = (event: MouseEvent, cell: number): void => {
    clickCell(session, cell, event);
    // Arrows move between cells while one has the focus. After a click they should go on turning the tour's pages.
    if (help?.kind === 'tour')
      (event.currentTarget as Element).closest<HTMLElement>('.root')?.focus({ preventScroll: true });
  };
  const cellView = (cell: number): JSX.Element =>
    h('div', {
      role: 'gridcell',
      part: 'cell',
      class: classes({ lit: lit.includes(cell) }),
      'data-cell': cell,
      tabIndex: cell === (selected ?? 0) ? 0 : -1,
      'aria-selected': selection.includes(cell),
      'aria-readonly': readOnly || (!session.game.entering && digitAt(picture.position.givens, cell) > 0) || undefined,
      'aria-label': describeCell(session.t, picture, cell),
      onFocus: () => focusCell(session, cell),
      onClick: (event: MouseEvent) => onClick(event, cell),
    });
  const { rules } = picture.position;
  const rows = layoutOf(rules)
    .housesOfKind('row')
    .map((cells) => h('div', { role: 'row' }, cells.map(cellView)));
  const name = [session.t('board-name'), ...ruleNames(session.t, rules)].join(', ');
  return h(
    'div',
    {
      class: classes({
        board: true,
        explaining: picture.frame || readOnly,
        drawable: hasTools(session) && session.preferences.tools && !readOnly,
      }),
      part: 'board',
    },
    drawing(session, picture),
    h('div', { role: 'grid', 'aria-label': name, 'aria-multiselectable': !readOnly, ...dragging(session) }, rows),
  );
}
