// What the panel says while the givens are typed.

import { countDigits } from '../../grid/cells.ts';
import { clashingCells } from '../../grid/clashes.ts';
import type { Session } from '../../session/session.ts';
import { link } from '../../ui/controls.ts';
import { type Content, plain } from './content-parts.ts';

/** No classic puzzle with fewer has a single solution. */
const FEWEST_GIVENS = 17;

export function entryContent({ game, layout, view, coaching, t }: Session): Content {
  const count = countDigits(game.givens);
  const say = (title: string, text: string, tone?: Content['tone']): Content => ({
    ...plain([title, text], tone),
    aside: t('games-givens', { count }),
    actions: [game.rules && coaching.editRules && link(t('coach-edit-rules'), coaching.editRules)],
  });
  if (clashingCells(layout, game.givens).length > 0)
    return say(t('games-clash-title'), t(game.rules ? 'rules-clash-text' : 'games-clash'), 'bad');
  if (view.solutions === 'one') return say(t('games-one-title'), t('games-one'), 'good');
  if (view.solutions === 'none') return say(t('games-none-title'), t('games-none'), 'bad');
  return say(
    count < (game.rules ? layout.size - 1 : FEWEST_GIVENS) ? t('games-typing-title') : t('games-many-title'),
    t('games-typing'),
  );
}
