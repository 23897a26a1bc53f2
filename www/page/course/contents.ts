// The course's table of contents: chapters in teaching order, a search, and how far the learner has come.

import { h, type JSX } from 'preact';
import type { Technique } from '../../api/types.ts';
import { isUnreadable } from '../../game/store.ts';
import { type Chapter, chaptersOf, teachingOrder } from '../../session/coach/course.ts';
import { button, link } from '../../ui/controls.ts';
import { errorNote, fieldOf, note, row } from '../dialogs/parts.ts';
import type { Shell } from '../shell.ts';
import { openLesson } from './actions.ts';
import { isSavingProgress, type Progress, progress, progressStore, replaceUnreadable, TO_LEARN } from './progress.ts';

/** Without case, accents, spaces or punctuation, and with one spelling of "colour". */
const simplified = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('colour', 'color');

/** Those whose name holds the query, or if there are none, those whose lesson does. */
function search(techniques: readonly Technique[], query: string): Technique[] {
  const holding = (texts: (technique: Technique) => string[]): Technique[] =>
    techniques.filter((technique) => texts(technique).some((text) => simplified(text).includes(simplified(query))));
  const named = holding(({ name, id, family }) => [name, id, family]);
  return named.length > 0 ? named : holding(({ description }) => [description]);
}

const isLearnt = ({ solved }: Progress, id: string): boolean => solved[id] >= TO_LEARN;

/** How the practice of a lesson stands, in a few words. */
export function score({ t }: Shell, id: string): string {
  const count = progress().solved[id] ?? 0;
  return count >= TO_LEARN ? t('course-learnt') : t('course-solved', { count, goal: TO_LEARN });
}

function standing(shell: Shell, id: string): string | undefined {
  const count = progress().solved[id];
  if (count === undefined) return undefined;
  return count > 0 ? score(shell, id) : shell.t('course-read');
}

function chapterView(shell: Shell, { title, lessons }: Chapter, number: number): JSX.Element {
  const entry = ({ id, name }: Technique): JSX.Element =>
    h(
      'li',
      { class: isLearnt(progress(), id) ? 'learnt' : undefined },
      link(name, () => openLesson(shell, id)),
      ' ',
      h('small', {}, standing(shell, id)),
    );
  const heading = shell.t('course-chapter', { number, title: shell.t(title) });
  return h('section', { key: title }, h('h3', {}, heading), h('ul', {}, lessons.map(entry)));
}

function overview(shell: Shell): JSX.Element {
  const { t } = shell;
  const sofar = progress();
  const order = teachingOrder(shell.techniques);
  const reached = order.findIndex(({ id }) => id === sofar.last);
  const next = order.slice(Math.max(0, reached)).find(({ id }) => !isLearnt(sofar, id));
  const count = order.filter(({ id }) => isLearnt(sofar, id)).length;
  const label = next && t(reached < 0 ? 'course-start' : 'course-continue', { name: next.name });
  return row(
    next && button(label, () => openLesson(shell, next.id), { class: 'primary' }),
    note(t('course-tally', { count, total: order.length, goal: TO_LEARN })),
  );
}

function unsavedNotice(shell: Shell): JSX.Element | false {
  const { t } = shell;
  const replace = (): void => {
    replaceUnreadable();
    shell.redraw();
  };
  if (isUnreadable(progressStore.fault)) return errorNote(t('course-unreadable'), link(t('course-replace'), replace));
  return !isSavingProgress() && errorNote(t('course-not-saved'));
}

export function contents(shell: Shell, query: string): JSX.Element {
  const { t } = shell;
  const matching = search(shell.techniques, query);
  return h(
    'div',
    { class: 'contents' },
    overview(shell),
    unsavedNotice(shell),
    h('input', {
      type: 'search',
      'aria-label': t('course-search'),
      placeholder: t('course-search'),
      value: query,
      onInput: (event: Event) => shell.update({ text: fieldOf(event).value }),
    }),
    h(
      'div',
      { class: 'columns' },
      chaptersOf(matching).map(
        (chapter, index) => chapter.lessons.length > 0 && chapterView(shell, chapter, index + 1),
      ),
      matching.length === 0 && h('p', {}, t('course-not-found')),
    ),
  );
}
