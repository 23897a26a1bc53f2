import { type ComponentChild, h, type JSX } from 'preact';
import { button, type IconName, icon, link } from '../ui/controls.ts';
import { richText } from '../ui/rich-text.ts';
import { ratingLabel } from './dialogs/rating.ts';
import { showShare } from './dialogs/share.ts';
import { showMyPuzzles } from './my-puzzles.ts';
import { showRating } from './rating.ts';
import type { DialogName, Shell } from './shell.ts';

export function navigation(shell: Shell): ComponentChild[] {
  const { rating, t } = shell;
  const opener = (picture: IconName, label: string, open: () => unknown, kind = ''): JSX.Element =>
    button([icon(picture), h('span', {}, label)], open, {
      class: kind,
      title: label,
      'aria-label': label,
      'aria-haspopup': 'dialog',
    });
  const dialog = (name: DialogName) => () => shell.open({ name });
  return [
    rating &&
      button(rating === 'slow' ? t('page-rating') : ratingLabel(t, rating), () => showRating(shell), {
        class: 'rating',
        title: t('page-rating-tip'),
        'aria-haspopup': 'dialog',
      }),
    opener('book', t('page-guide'), dialog('guide')),
    opener('share', t('page-share'), () => showShare(shell)),
    opener('code', t('page-embed'), dialog('embed'), 'wide'),
    opener('sliders', t('page-settings'), dialog('settings')),
    opener('grids', t('page-games'), () => showMyPuzzles(shell), 'mine'),
    opener('plus', t('page-new'), dialog('puzzle'), 'new'),
  ];
}

/** Shown in the element's panel while the first example is on the board. */
export function introduction(shell: Shell): JSX.Element {
  const opener = link(shell.t('page-intro-link'), () => shell.open({ name: 'puzzle' }));
  return h('p', { slot: 'intro' }, richText(shell.t, 'page-intro', { link: opener }));
}
