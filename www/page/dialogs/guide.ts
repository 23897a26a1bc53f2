// The course: its contents, a lesson with its example, or a position to practise on.

import { type ComponentChild, h, type JSX } from 'preact';
import type { Technique } from '../../api/types.ts';
import { sessionOf } from '../../element/seam.ts';
import { chaptersOf, teachingOrder } from '../../session/coach/course.ts';
import type { Session } from '../../session/session.ts';
import { showExample } from '../../session/tours.ts';
import { button, link } from '../../ui/controls.ts';
import { beginPractice, keepAnswer, openLesson, practise } from '../course/actions.ts';
import { contents, score } from '../course/contents.ts';
import { currentTask, type Task, updateTask } from '../course/task.ts';
import { exampleOf } from '../examples.ts';
import type { DialogState, Shell } from '../shell.ts';
import { note, row } from './parts.ts';

const withSession = (action: (session: Session) => unknown) => (event: Event) =>
  action(sessionOf(event.target as Element));

/** An element with no storage key, so nothing that is done in it reaches a game. */
function board(shell: Shell, puzzle: string, props: object): JSX.Element {
  const { theme, notation } = shell.preferences;
  return h('sudoku-hints', { key: puzzle, puzzle, theme, notation, ...props });
}

function offNotice(shell: Shell, { id, presets }: Technique): JSX.Element | false {
  const { t, preferences } = shell;
  if (!presets.includes(preferences.techniques)) return h('p', { class: 'off' }, t('course-left-out'));
  const switchOn = (): void => shell.prefer({ exclude: preferences.exclude.filter((other) => other !== id) });
  return (
    preferences.exclude.includes(id) &&
    h('p', { class: 'off' }, `${t('course-off')} `, link(t('course-switch-on'), switchOn))
  );
}

/** The chapter's words and ideas: open at its first lesson, and folded at the others. */
function introduction({ t, techniques }: Shell, technique: Technique): JSX.Element | undefined {
  const chapter = chaptersOf(techniques).find(({ lessons }) => lessons.includes(technique));
  return (
    chapter &&
    h(
      'details',
      { open: chapter.lessons[0] === technique },
      h('summary', {}, t('course-about', { title: t(chapter.title) })),
      h('p', {}, t(chapter.introduction)),
    )
  );
}

/** The contents and the lessons take turns in one scrolling box. */
const scrollToTop = (article: Element | null): void => article?.parentElement?.scrollTo(0, 0);

function lesson(shell: Shell, technique: Technique): JSX.Element {
  const { id, name, description } = technique;
  const puzzle = exampleOf(id);
  return h(
    'article',
    { key: id, ref: scrollToTop },
    introduction(shell, technique),
    row(
      h('h3', {}, name),
      button(shell.t('course-practise'), () => practise(shell, id), { class: 'primary' }),
    ),
    h('p', {}, description),
    offNotice(shell, technique),
    puzzle && board(shell, puzzle, { 'onsudoku-ready': withSession((session) => showExample(session, id)) }),
  );
}

const noteWhetherOpen = (element: Element | null): void => updateTask({ open: element !== null });

function practice(shell: Shell, technique: Technique, { position }: Task): JSX.Element {
  return h(
    'div',
    { class: 'practice', key: 'practice', ref: noteWhetherOpen },
    h(
      'div',
      { class: 'row pager' },
      link(shell.t('course-back-to-lesson'), () => openLesson(shell, technique.id)),
      note(score(shell, technique.id)),
    ),
    board(shell, position, {
      'onsudoku-ready': withSession((session) => beginPractice(shell, session, technique)),
      'onsudoku-change': withSession(keepAnswer),
    }),
  );
}

export function guideDialog(shell: Shell, { technique, practising, text = '' }: DialogState): ComponentChild[] {
  const { t } = shell;
  const order = teachingOrder(shell.techniques);
  const index = order.findIndex(({ id }) => id === technique);
  if (index < 0) return [contents(shell, text)];
  const task = currentTask();
  if (practising && task) return [practice(shell, order[index], task)];
  const turn = (label: string, to: Technique | undefined, idle = !to): JSX.Element =>
    link(label, () => openLesson(shell, to?.id), { idle });
  return [
    h(
      'div',
      { class: 'row pager', key: 'pager' },
      turn(t('course-contents'), undefined, false),
      turn(t('course-previous'), order[index - 1]),
      turn(t('course-next'), order[index + 1]),
    ),
    lesson(shell, order[index]),
  ];
}
