import { type ComponentChild, h, type JSX } from 'preact';
import { checkbox, fieldOf, note, row, select } from '../dialogs/parts.ts';
import { levelsOf, orderLike, orderSelects } from '../kinds.ts';
import { levelName } from '../levels.ts';
import type { Order } from '../order.ts';
import type { DialogState, Shell } from '../shell.ts';
import { printBooklet } from './make.ts';
import { MAX_PUZZLES, type Plan } from './plan.ts';

const PER_PAGE = [1, 2, 3, 4, 5, 6].map((count) => [count, String(count)] as const);
const MAX_TITLE = 60;

const field = (label: string, control: JSX.Element): JSX.Element =>
  h('label', { class: 'field' }, h('span', {}, label), control);

/** With `found`, the booklet is of those puzzles. */
export function bookletDialog(shell: Shell, { booklet, found }: DialogState): ComponentChild[] {
  const { t } = shell;
  const most = Math.min(MAX_PUZZLES, found?.puzzles.length ?? MAX_PUZZLES);
  const plan: Plan = {
    title: '',
    order: orderLike(shell.session.game.rules),
    level: 'rising',
    count: String(found ? most : 12),
    perPage: 4,
    solutions: true,
    ...booklet,
  };
  const choose = (changes: Partial<Plan>): void => {
    shell.cancel();
    shell.update({ booklet: { ...booklet, ...changes }, error: undefined });
  };
  const chooseOrder = (order: Order): void =>
    choose({ order, level: levelsOf(order).find((level) => level === plan.level) ?? 'rising' });
  const input = (name: 'title' | 'count', attributes: object): JSX.Element =>
    h('input', {
      ...attributes,
      value: plan[name],
      onInput: (event: Event) => choose({ [name]: fieldOf(event).value }),
    });
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    void printBooklet(shell, plan, found?.puzzles);
  };
  const levels = [
    ['rising', t('booklet-rising')] as const,
    ...levelsOf(plan.order).map((level) => [level, levelName(t, level)] as const),
  ];
  const [levelLabel, perPageLabel] = [t('booklet-level'), t('booklet-per-page')];
  return [
    h(
      'form',
      { onSubmit },
      found
        ? note(t('booklet-own', { count: found.puzzles.length }))
        : [
            orderSelects(t, plan.order, chooseOrder),
            field(
              levelLabel,
              select<Plan['level']>(levelLabel, levels, plan.level, (level) => choose({ level })),
            ),
          ],
      field(t('booklet-count'), input('count', { type: 'number', required: true, min: 1, max: most })),
      field(
        perPageLabel,
        select(perPageLabel, PER_PAGE, plan.perPage, (perPage) => choose({ perPage })),
      ),
      field(
        t('booklet-heading'),
        input('title', { type: 'text', maxLength: MAX_TITLE, placeholder: t('print-puzzle') }),
      ),
      row(checkbox(t('booklet-with-solutions'), plan.solutions, (solutions) => choose({ solutions }))),
      row(h('button', { class: 'primary' }, t('booklet-print'))),
      !found && note(t('booklet-own-advice')),
    ),
  ];
}
