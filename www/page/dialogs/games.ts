import { type ComponentChild, h, type JSX } from 'preact';
import { boardOf, type Game } from '../../game/game.ts';
import { MAX_GAMES } from '../../game/saved-games.ts';
import { hasProgress, isSolved, type Snapshot } from '../../game/snapshot.ts';
import { countDigits } from '../../grid/cells.ts';
import type { Translate } from '../../locales/translator.ts';
import { ruleNames } from '../../render/rules.ts';
import { button, link } from '../../ui/controls.ts';
import { pageLanguage } from '../language.ts';
import { levelName } from '../levels.ts';
import { deleteGame, deleteUnreadable, listedGames, restoreGame, resumeGame } from '../my-puzzles.ts';
import type { Shell } from '../shell.ts';
import { errorNote, note, row } from './parts.ts';
import { thumbnail } from './thumbnail.ts';

/** From this many games on, the list says what happens at the limit. */
const NEARLY_FULL = MAX_GAMES - 10;

function progress(t: Translate, board: Snapshot): string {
  const givens = countDigits(board.givens);
  if (board.entering) return t('page-games-typing', { count: givens });
  if (isSolved(board)) return t('page-games-solved');
  if (!hasProgress(board)) return t('page-games-unplayed');
  return t('page-games-progress', { count: countDigits(board.values) - givens, total: board.givens.length - givens });
}

function date(played: number): JSX.Element {
  const moment = new Date(played);
  const text = moment.toLocaleString(pageLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  return h('time', { dateTime: moment.toISOString() }, text);
}

function entry(shell: Shell, game: Game): JSX.Element {
  const { session, t } = shell;
  const board = boardOf(game);
  const deleted = !session.saved?.has(game.id);
  const current = game.id === session.id;
  const facts = `game-${game.id}`;
  const described = { 'aria-describedby': facts };
  return h(
    'li',
    { key: game.id, class: deleted ? 'deleted' : undefined, 'aria-current': current || undefined },
    h('div', { class: 'picture', onClick: () => deleted || resumeGame(shell, game) }, thumbnail(board)),
    h(
      'div',
      { class: 'facts', id: facts },
      h('strong', {}, game.level ? levelName(t, game.level) : t('page-games-unrated')),
      current && h('small', {}, t('page-games-current')),
      board.rules && h('div', {}, ruleNames(t, board.rules).join(' · ')),
      h('div', { 'aria-live': 'polite' }, deleted ? t('page-games-deleted') : progress(t, board)),
      date(game.played),
    ),
    // Delete turns into its own undoing, so that the focus stays where it is.
    row(
      !deleted && button(t('page-games-resume'), () => resumeGame(shell, game), described),
      deleted
        ? link(t('page-games-restore'), () => restoreGame(shell, game), described)
        : link(t('page-games-delete'), () => deleteGame(shell, game), described),
    ),
  );
}

export function gamesDialog(shell: Shell): ComponentChild[] {
  const { t, session } = shell;
  const games = listedGames(shell);
  const unreadable = session.saved?.unreadableIds().length ?? 0;
  const remedy = link(t('page-games-delete-unreadable', { count: unreadable }), () => deleteUnreadable(shell));
  return [
    session.saved?.fault && errorNote(t('page-games-unsaved')),
    unreadable > 0 && errorNote(t('games-unreadable', { count: unreadable }), remedy),
    games.length >= NEARLY_FULL && note(t('page-games-limit', { count: games.length, limit: MAX_GAMES })),
    games.length > 0
      ? h(
          'ul',
          {},
          games.map((game) => entry(shell, game)),
        )
      : h('p', {}, t('page-games-none')),
    note(t('page-games-where')),
  ];
}
