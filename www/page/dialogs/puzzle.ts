import { type ComponentChild, h, type JSX } from 'preact';
import { LEVELS } from '../../game/game.ts';
import { button } from '../../ui/controls.ts';
import { dailyOptions } from '../daily.ts';
import { generateOptions, levelsOf, orderLike, orderSelects } from '../kinds.ts';
import { pageLanguage } from '../language.ts';
import { levelName } from '../levels.ts';
import type { Order } from '../order.ts';
import { pictureChooser } from '../picture/choose.ts';
import { generatePuzzle, openFile, openText, typeIn } from '../puzzles.ts';
import { openEditor } from '../rules/actions.ts';
import type { DialogState, Shell } from '../shell.ts';
import { chooser } from './chooser.ts';
import { fieldOf, fileButton, note, row, section } from './parts.ts';

function ownPuzzle(shell: Shell, text: string): JSX.Element {
  const { t } = shell;
  const onInput = (event: InputEvent): void => {
    shell.update({ text: fieldOf(event).value, error: undefined });
    if (event.inputType === 'insertFromPaste') void openText(shell, fieldOf(event).value);
  };
  return section(
    t('page-new-own'),
    h('textarea', {
      'aria-label': t('page-new-paste'),
      placeholder: t('page-new-paste-hint'),
      rows: 2,
      spellcheck: false,
      autocapitalize: 'off',
      value: text,
      onInput,
    }),
    row(
      !!text && button(t('page-new-load'), () => openText(shell, text), { class: 'primary' }),
      button(t('page-new-type'), () => typeIn(shell), { class: text ? '' : 'primary' }),
      fileButton(t('page-new-file'), (file) => openFile(shell, file)),
      button(t('page-new-rules'), () => openEditor(shell, 'new')),
    ),
  );
}

function freshPuzzle(shell: Shell, order: Order): JSX.Element {
  const { t } = shell;
  const today = new Date();
  const daily = dailyOptions(today);
  const day = today.toLocaleDateString(pageLanguage(), { day: 'numeric', month: 'short' });
  // The menus above it do not apply to it.
  const kind = order.kind === 'classic' && order.size === 9 ? [] : [t('page-kind-classic')];
  const facts = [day, ...kind, levelName(t, daily.level)];
  return section(
    t('page-new-fresh'),
    orderSelects(t, order, (wanted) => shell.update({ wanted, error: undefined })),
    h(
      'div',
      { class: 'row levels' },
      LEVELS.map((level) =>
        button(levelName(t, level), () => generatePuzzle(shell, { ...generateOptions(order), level }), {
          idle: !levelsOf(order).includes(level),
        }),
      ),
    ),
    row(
      button([t('page-new-daily'), ' ', h('small', {}, facts.join(' · '))], () => generatePuzzle(shell, daily), {
        class: 'daily',
      }),
    ),
  );
}

export function puzzleDialog(shell: Shell, { text = '', found, wanted }: DialogState): ComponentChild[] {
  if (found) return chooser(shell, found);
  return [
    freshPuzzle(shell, wanted ?? orderLike(shell.session.game.rules)),
    ownPuzzle(shell, text),
    pictureChooser(shell),
    note(shell.t('page-new-kept')),
  ];
}
