import { type ComponentChild, h } from 'preact';
import type { Translate } from '../../locales/translator.ts';
import { link } from '../../ui/controls.ts';
import { richText } from '../../ui/rich-text.ts';
import { levelName, ratingText, type Standing } from '../levels.ts';
import type { DialogState, Need, Shell } from '../shell.ts';
import { note, section } from './parts.ts';

export const ratingLabel = (t: Translate, standing: Standing): string =>
  'er' in standing
    ? t('page-rating-label', { level: levelName(t, standing.level), rating: ratingText(standing.er) })
    : levelName(t, standing.level);

export function ratingDialog(shell: Shell, { needs }: DialogState): ComponentChild[] {
  const { rating, t } = shell;
  const need = ({ technique, name, count }: Need): ComponentChild => {
    const lesson = link(name, () => shell.open({ name: 'guide', technique }));
    return h('li', {}, richText(t, 'page-rating-need', { technique: lesson }, { count }));
  };
  return [
    typeof rating === 'object' &&
      section(
        ratingLabel(t, rating),
        note(
          'er' in rating
            ? t('page-rating-scale', {
                er: ratingText(rating.er),
                ep: ratingText(rating.ep),
                ed: ratingText(rating.ed),
              })
            : t('page-rating-variant'),
        ),
      ),
    needs &&
      section(
        t('page-rating-needs'),
        h('ul', { class: 'needs' }, needs.list.map(need)),
        !needs.complete && note(t('page-rating-incomplete')),
      ),
  ];
}
