import { type ComponentChild, h } from 'preact';
import { busyView, iconButton } from '../../ui/controls.ts';
import { bookletDialog } from '../booklet/dialog.ts';
import { pictureDialog } from '../picture/dialog.ts';
import { rulesDialog } from '../rules/dialog.ts';
import type { DialogName, DialogState, Shell } from '../shell.ts';
import { embedDialog } from './embed.ts';
import { gamesDialog } from './games.ts';
import { guideDialog } from './guide.ts';
import { errorNote } from './parts.ts';
import { puzzleDialog } from './puzzle.ts';
import { ratingDialog } from './rating.ts';
import { settingsDialog } from './settings.ts';
import { shareDialog } from './share.ts';

const DIALOGS: Record<DialogName, [titleId: string, body: (shell: Shell, state: DialogState) => ComponentChild[]]> = {
  puzzle: ['page-new', puzzleDialog],
  picture: ['picture-title', pictureDialog],
  games: ['page-games', gamesDialog],
  rating: ['page-rating', ratingDialog],
  share: ['page-share', shareDialog],
  embed: ['page-embed', embedDialog],
  guide: ['page-guide', guideDialog],
  rules: ['editor-title', rulesDialog],
  booklet: ['booklet-title', bookletDialog],
  settings: ['page-settings', settingsDialog],
};

export function dialogView(shell: Shell): ComponentChild[] {
  const state = shell.dialog;
  if (!state) return [];
  const [titleId, body] = DIALOGS[state.name];
  return [
    h(
      'div',
      { class: 'heading' },
      h('h2', { id: 'dialog-title', tabIndex: -1, autofocus: true }, shell.t(titleId)),
      iconButton('close', shell.t('page-close'), () => shell.open(undefined)),
    ),
    h('div', { role: 'alert' }, state.error && errorNote(state.error)),
    h('div', { class: 'content', key: state.name }, body(shell, state)),
    h('div', { role: 'status' }, state.busy && busyView(shell.t, state.busy, () => shell.cancel())),
  ];
}
