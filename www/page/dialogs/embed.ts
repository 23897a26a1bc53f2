import { type ComponentChild, h, type JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { hasProgress, isSukaku, puzzleOf, type Snapshot } from '../../game/snapshot.ts';
import { premises } from '../../session/coach/marks.ts';
import { footingNow } from '../../session/consult.ts';
import { richText } from '../../ui/rich-text.ts';
import { languageScript, pageLanguage } from '../language.ts';
import { attributesOf } from '../preferences.ts';
import type { DialogState, Shell } from '../shell.ts';
import { checkbox, copyButton, note, readOnlyText, row } from './parts.ts';

/** One key serves all the puzzles of a site. */
const STORAGE_KEY = 'sudoku';
/** A file's empty host, names with no dot or for local use, and the loopback and private ranges of addresses. */
const PRIVATE_HOST = /^[^.]*$|\.(localhost|local|test|internal)$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

function snippet(scripts: string[], attributes: Record<string, string | undefined>): string {
  const tags: JSX.Element[] = scripts.map((file) => h('script', { src: new URL(file, location.href).href }));
  tags.push(h('sudoku-hints', attributes));
  return tags.map((tag) => renderToString(tag)).join('\n');
}

/** Marks or rules that are part of the puzzle need more than its givens. */
function puzzleText(game: Snapshot): string {
  const { givens, rules } = game;
  if (isSukaku(game)) return JSON.stringify(puzzleOf(game));
  return rules ? JSON.stringify({ givens, rules }) : givens;
}

/** `text` is the position, if the snippet is to start from it. */
export function embedDialog(
  shell: Shell,
  { text, walkthrough = false, saving = false }: DialogState,
): ComponentChild[] {
  const { t, session } = shell;
  const language = languageScript(pageLanguage());
  const scripts = language ? ['widget.js', language] : ['widget.js'];
  const html = snippet(scripts, {
    puzzle: text || puzzleText(session.game),
    mode: walkthrough ? 'walkthrough' : undefined,
    'storage-key': saving && !walkthrough ? STORAGE_KEY : undefined,
    lang: language && pageLanguage(),
    ...attributesOf(shell.preferences),
  });
  const choose = (changes: Partial<DialogState>): void => shell.update({ ...changes, copied: undefined });
  const includeProgress = (wanted: boolean): Promise<void> =>
    shell.run(
      t('embed-writing'),
      async () =>
        wanted ? session.engine.format(premises(footingNow(session)), session.game.rules ? 'json' : 'hodoku') : '',
      (line) => choose({ text: line.trim() }),
    );
  const downloads = scripts.map((file) => h('a', { href: file, download: '' }, file));
  return [
    h('p', {}, t('embed-intro')),
    readOnlyText(t('embed-html'), html, 6, 'soft'),
    PRIVATE_HOST.test(location.hostname) &&
      h('p', { class: 'warning' }, t('embed-private', { address: location.host || location.protocol })),
    row(
      checkbox(t('embed-walkthrough'), walkthrough, (checked) => choose({ walkthrough: checked })),
      !walkthrough && checkbox(t('embed-saving'), saving, (checked) => choose({ saving: checked })),
      hasProgress(session.game) && checkbox(t('embed-from-here'), !!text, includeProgress),
    ),
    row(copyButton(shell, t('embed-copy'), () => html, 'primary')),
    note(
      language
        ? richText(t, 'embed-hosting-both', { widget: downloads[0], language: downloads[1] })
        : richText(t, 'embed-hosting', { widget: downloads[0] }),
    ),
  ];
}
