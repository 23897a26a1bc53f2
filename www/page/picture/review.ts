// The picture beside what was read, and the keys that correct it.

import { type ComponentChild, h, type JSX } from 'preact';
import { CELLS, cellName, columnOf, DIGITS, rowOf } from '../../grid/cells.ts';
import type { Translate } from '../../locales/translator.ts';
import { classes } from '../../ui/classes.ts';
import { button, link } from '../../ui/controls.ts';
import { adviceLine, row } from '../dialogs/parts.ts';
import { playPosition } from '../puzzles.ts';
import type { Shell } from '../shell.ts';
import { confirm, correct, place, select } from './actions.ts';
import { ARROWS } from './arrows.ts';
import { canvasOf } from './canvas.ts';
import { asKind, type DraftCell, ERASED, type Kind, positionOf, shownDigit, shownMarks, typed } from './draft.ts';
import { straightened } from './pixels.ts';
import type { Review } from './state.ts';

const KINDS: [Kind, message: string][] = [
  ['given', 'picture-kind-given'],
  ['entry', 'picture-kind-entry'],
  ['marks', 'picture-kind-marks'],
];

function spoken(t: Translate, cell: DraftCell): string {
  const [digit, marks] = [shownDigit(cell), shownMarks(cell)];
  if (digit) return cell.kind === 'given' ? t('board-given', { digit }) : t('picture-cell-entry', { digit });
  return marks.length > 0 ? t('board-candidates', { digits: marks.join(' ') }) : t('board-empty');
}

const frameOf = ({ draft, selected }: Review, at: number): string =>
  classes({ cell: true, doubtful: draft[at].doubtful, selected: at === selected });

function original(shell: Shell, pixels: ImageData, review: Review): JSX.Element {
  const frame = (at: number): JSX.Element => h('div', { class: frameOf(review, at), onClick: () => select(shell, at) });
  return h(
    'div',
    { class: 'original' },
    canvasOf(shell.t('picture-original'), review.corners, () => straightened(pixels, review.corners)),
    h('div', { class: 'cells', 'aria-hidden': 'true' }, CELLS.map(frame)),
  );
}

function onGridKey(shell: Shell, event: KeyboardEvent): void {
  const selected = shell.dialog?.picture?.review?.selected ?? 0;
  const arrow = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow) {
    const next = ((rowOf(selected) + arrow[1] + 9) % 9) * 9 + ((columnOf(selected) + arrow[0] + 9) % 9);
    select(shell, next);
    (event.currentTarget as HTMLElement).querySelectorAll('button')[next].focus();
  } else if (/^[1-9]$/.test(event.key)) correct(shell, (cell) => typed(cell, Number(event.key)));
  else if (['0', 'Backspace', 'Delete'].includes(event.key)) correct(shell, () => ERASED);
  else return;
  event.preventDefault();
}

function readGrid(shell: Shell, review: Review): JSX.Element {
  const { t } = shell;
  const cellView = (cell: DraftCell, at: number): JSX.Element => {
    const marks = shownMarks(cell);
    const slots = marks.length > 0 && DIGITS.map((digit) => h('small', {}, marks.includes(digit) && digit));
    const words = [
      cellName(at, shell.preferences.notation),
      spoken(t, cell),
      cell.doubtful && t('picture-cell-doubtful'),
    ];
    return button(shownDigit(cell) || slots, () => select(shell, at), {
      class: `${frameOf(review, at)} ${cell.kind}`,
      'aria-label': words.filter(Boolean).join(', '),
      'aria-current': at === review.selected || undefined,
      tabIndex: at === review.selected ? 0 : -1,
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => onGridKey(shell, event);
  return h(
    'div',
    { class: 'cells read', role: 'group', 'aria-label': t('picture-grid'), onKeyDown },
    review.draft.map(cellView),
  );
}

function keys(shell: Shell, selected: DraftCell): JSX.Element[] {
  const { t } = shell;
  const digitKey = (digit: number): JSX.Element =>
    button(digit, () => correct(shell, (cell) => typed(cell, digit)), {
      pressed: shownDigit(selected) === digit || shownMarks(selected).includes(digit),
    });
  const kindKey = ([kind, message]: [Kind, string]): JSX.Element =>
    button(t(message), () => correct(shell, (cell) => asKind(cell, kind)), { pressed: selected.kind === kind });
  return [
    h('div', { class: 'row keys digits' }, DIGITS.map(digitKey)),
    h(
      'div',
      { class: 'row keys', role: 'group', 'aria-label': t('picture-kind') },
      KINDS.map(kindKey),
      button(t('picture-erase'), () => correct(shell, () => ERASED)),
    ),
  ];
}

export function reviewView(shell: Shell, pixels: ImageData, review: Review): ComponentChild[] {
  const { t } = shell;
  const { draft, selected, solutions, corners } = review;
  const count = draft.filter((cell) => cell.doubtful).length;
  const warning = solutions === 0 ? t('picture-no-solution') : solutions === 2 && t('picture-many-solutions');
  const advice = count > 0 ? t('picture-doubts', { count }) : t('picture-no-doubts');
  return [
    adviceLine(warning, advice),
    h('div', { class: 'pair' }, original(shell, pixels, review), readGrid(shell, review)),
    ...keys(shell, draft[selected]),
    row(
      button(t('picture-play'), () => playPosition(shell, positionOf(draft)), { class: 'primary' }),
      button(t('picture-confirm'), () => confirm(shell), { idle: count === 0 }),
      link(t('picture-adjust'), () => place(shell, { corners, notFound: false })),
    ),
  ];
}
