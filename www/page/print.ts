// The printouts of the game on the board.

import { type ComponentChild, h, type JSX } from 'preact';
import type { Notation } from '../api/types.ts';
import { isSukaku, puzzleOf, restarted, shownPosition } from '../game/snapshot.ts';
import type { Translate } from '../locales/translator.ts';
import { drawBoard } from '../render/board.ts';
import { legend } from '../render/legend.ts';
import type { Picture } from '../render/picture.ts';
import { ruleKinds } from '../render/rules.ts';
import { annotationsOf } from '../session/annotations.ts';
import { type Stage, stagesOf } from '../session/coach/stages.ts';
import { solveWithProgress } from '../session/tours.ts';
import { richText } from '../ui/rich-text.ts';
import { ratingLabel } from './dialogs/rating.ts';
import { fillSheet, ink, print, rulesInWords, sheetIsFilled } from './sheet.ts';
import type { Shell } from './shell.ts';

const board = (picture: Picture): JSX.Element => drawBoard(picture, ink);

function fill(shell: Shell, title: string, content: ComponentChild[]): void {
  const rating = typeof shell.rating === 'object' && h('small', {}, ratingLabel(shell.t, shell.rating));
  fillSheet([h('h2', {}, `${title} `, rating), rulesInWords(shell.t, ruleKinds(shell.session.game.rules)), ...content]);
}

/** The givens alone, to solve on paper; or the board as it stands. */
function fillWithPuzzle(shell: Shell, withProgress: boolean): void {
  const { game, settings } = shell.session;
  const position = shownPosition(withProgress ? game : { ...restarted(game), autoMarks: false });
  const picture = withProgress ? { annotations: annotationsOf(game) } : { labels: false };
  fill(shell, shell.t('print-puzzle'), [board({ position, notation: settings.notation, ...picture })]);
}

export function printPuzzle(shell: Shell, withProgress: boolean): void {
  fillWithPuzzle(shell, withProgress);
  print(shell);
}

/** A killer takes dozens of these, and each is plain from the cage alone. */
const ROUTINE_IN_CAGES = ['cage-single', 'cage-combinations'];

/** A routine step gets a line of text; any other step gets a picture for each frame, with a key to its shapes. */
function workedStep(t: Translate, { position, step }: Stage, notation: Notation, routine: boolean): JSX.Element {
  // The name begins the first paragraph, so that no page can end between them.
  const named = (text: string): JSX.Element =>
    h('p', {}, richText(t, 'print-step', { name: h('strong', {}, step.name) }, { text }));
  if (routine) return h('li', {}, named(step.explanation));
  const { frames } = step.scene;
  const figures = frames.map((frame, index) => {
    const text = frames.length === 1 ? step.explanation : frame.caption;
    const words = index === 0 ? named(text) : h('p', {}, text);
    return h('figure', {}, h('figcaption', {}, words, legend(t, frame, ink)), board({ position, notation, frame }));
  });
  return h('li', {}, figures);
}

export function printSolution(shell: Shell): Promise<void> {
  const { t } = shell;
  const { game, options, settings } = shell.session;
  const { notation } = settings;
  const start = puzzleOf(game);
  const singles = shell.techniques.filter(({ family }) => family === 'singles').map(({ id }) => id);
  const routine = [...singles, ...ROUTINE_IN_CAGES];
  return shell.run(
    t('print-solving'),
    async (work) => {
      const path = await solveWithProgress(shell.session, start, options, work);
      if (path.problem) throw new Error(path.problem.message);
      return path;
    },
    ({ steps, position, status }) => {
      const stages = stagesOf(start, steps);
      fill(shell, t('print-solution'), [
        h(
          'figure',
          {},
          h('p', {}, t('print-start')),
          board({ position: isSukaku(game) ? start : { ...start, candidates: [] }, notation }),
        ),
        h(
          'ol',
          {},
          stages.map((stage) => workedStep(t, stage, notation, routine.includes(stage.step.technique))),
        ),
        h(
          'figure',
          {},
          h('p', {}, t(status === 'solved' ? 'print-solved' : 'print-unfinished')),
          board({ position, notation }),
        ),
      ]);
      print(shell);
    },
  );
}

/** The browser's own Print command prints the board as it stands. */
export function watchPrinting(shell: Shell): void {
  window.addEventListener('beforeprint', () => sheetIsFilled() || fillWithPuzzle(shell, true));
  const clear = (): void => fillSheet(null);
  // Phones fire `afterprint` before they have drawn the pages. There, a printout is done when the reader is back.
  window.addEventListener('afterprint', () => matchMedia('(pointer: coarse)').matches || clear());
  window.addEventListener('focus', clear);
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, clear, true);
}
