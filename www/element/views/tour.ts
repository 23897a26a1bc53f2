// The controls for browsing steps: a list, a scrubber over a plot of difficulty, and buttons.

import { type ComponentChild, h, type JSX } from 'preact';
import { hardestOf } from '../../session/coach/stages.ts';
import { canClose, closeHelp } from '../../session/consult.ts';
import { frameCount, goTo, lastIndex, stageOf, turnPage } from '../../session/paging.ts';
import { nextNotable } from '../../session/review.ts';
import type { Session } from '../../session/session.ts';
import type { ReviewTour, StepTour, Tour } from '../../session/state.ts';
import { adopt } from '../../session/tours.ts';
import { candidateName, shortNotation } from '../../session/wording.ts';
import { classes } from '../../ui/classes.ts';
import { button, tool } from '../../ui/controls.ts';
import { findingName } from './coach/review.ts';

/** A page of a tour, as a line of its list and a bar of its plot. */
interface Row {
  number?: number;
  name: string;
  detail?: string;
  difficulty: number;
  /** A class for both. */
  kind?: string;
}

/** The plot's top, unless a step is harder: singles should not look like peaks. */
const LOWEST_SCALE = 4;

function rowsOf(session: Session, tour: Tour): Row[] {
  if (tour.purpose === 'review') {
    const moves = tour.review.moves.map((move, index) => ({
      number: index + 1,
      name: candidateName(session, move),
      detail: findingName(session, move),
      difficulty: hardestOf(move.steps)?.difficulty ?? 0,
      kind: move.finding,
    }));
    return [{ name: session.t('review-summary'), difficulty: 0 }, ...moves];
  }
  return tour.stages.map(({ step }, index) => ({
    number: index + 1,
    name: step.name,
    // On a path, the list would give away every digit to come.
    detail: tour.purpose === 'choices' || index <= tour.index ? shortNotation(step) : undefined,
    difficulty: step.difficulty,
  }));
}

export function stepList(session: Session, tour: Tour): JSX.Element {
  const rows = rowsOf(session, tour);
  const line = ({ number, name, detail, difficulty, kind }: Row, index: number): JSX.Element =>
    button(
      [
        h('span', { class: 'number' }, number && `${number} `),
        h('span', {}, `${name} `),
        h('small', {}, detail && `${detail} `),
        difficulty > 0 && h('span', { class: 'number', title: session.t('coach-difficulty') }, difficulty.toFixed(1)),
      ],
      () => goTo(session, { ...tour, listing: false }, index),
      {
        class: kind,
        'aria-current': index === tour.index ? 'step' : undefined,
        tabIndex: index === Math.min(tour.index, rows.length - 1) ? 0 : -1,
      },
    );
  return h(
    'ol',
    { class: 'steps', part: 'steps', 'aria-label': tour.title },
    rows.map((row, index) => h('li', {}, line(row, index))),
  );
}

function spokenRow({ t }: Session, row: Row | undefined): string {
  if (!row) return t('coach-the-end');
  const { number, name, difficulty } = row;
  return number ? t('coach-scrubber-step', { number, name, difficulty: difficulty.toFixed(1) }) : name;
}

function scrubber(session: Session, tour: Tour): JSX.Element {
  const { index } = tour;
  const rows = rowsOf(session, tour);
  const hardest = Math.max(1, ...rows.map(({ difficulty }) => difficulty));
  const bars = rows.map(({ difficulty, kind = '' }, at) => {
    const height = difficulty / Math.max(LOWEST_SCALE, hardest);
    const state = classes({ current: at === index, past: at < index, [kind]: kind });
    return h('rect', { class: state, x: at + 0.1, y: 1 - height, width: 0.8, height });
  });
  return h(
    'div',
    { class: 'scrubber', part: 'plot', title: session.t('coach-plot', { difficulty: hardest.toFixed(1) }) },
    h('svg', { viewBox: `0 0 ${lastIndex(tour) + 1} 1`, preserveAspectRatio: 'none', 'aria-hidden': 'true' }, bars),
    h('input', {
      type: 'range',
      min: 0,
      max: lastIndex(tour),
      value: index,
      'aria-label': session.t('coach-scrubber'),
      'aria-valuetext': spokenRow(session, rows[index]),
      onInput: (event: Event) => goTo(session, tour, (event.target as HTMLInputElement).valueAsNumber),
    }),
  );
}

const primary = (label: string, action: () => void, idle = false): JSX.Element =>
  button(label, action, { class: 'primary', part: 'hint-button', key: 'primary', idle });

function stepTools(session: Session, tour: StepTour, back: JSX.Element): ComponentChild[] {
  const { t } = session;
  const atEnd = tour.index === lastIndex(tour);
  const moreFrames = tour.frame + 1 < frameCount(stageOf(tour));
  const idle = atEnd && !moreFrames;
  const next = (): void => turnPage(session, tour, 1);
  const apply = (): void => adopt(session, tour);
  if (tour.purpose === 'choices')
    return [back, tool('next', t('coach-next'), next, { idle }), primary(t('coach-apply'), apply)];
  const last = t(tour.purpose === 'cell' ? 'coach-last' : 'coach-solve-all');
  return [
    tour.adoptable && tool('play', t('coach-play-on'), apply, { title: t('coach-play-on-tip') }),
    tool('last', last, () => goTo(session, tour, lastIndex(tour)), { idle: atEnd }),
    back,
    primary(t(moreFrames ? 'coach-go-on' : 'coach-next-step'), next, idle),
  ];
}

function reviewTools(session: Session, tour: ReviewTour, back: JSX.Element): ComponentChild[] {
  const { t } = session;
  const notable = nextNotable(tour);
  return [
    back,
    tool('next', t('coach-next'), () => turnPage(session, tour, 1), { idle: tour.index === lastIndex(tour) }),
    primary(t('review-key-move'), () => goTo(session, tour, notable ?? tour.index), notable === undefined),
  ];
}

function exampleControls(session: Session, tour: Tour, back: JSX.Element): JSX.Element | false {
  const count = frameCount(stageOf(tour));
  const next = primary(session.t('coach-go-on'), () => turnPage(session, tour, 1), tour.frame === count - 1);
  return (
    count > 1 && h('div', { class: 'controls' }, h('div', { class: 'tools example', part: 'toolbar' }, back, next))
  );
}

export function tourControls(session: Session, tour: Tour): JSX.Element | false {
  const { t } = session;
  const { purpose, index, frame, listing } = tour;
  const back = tool('previous', t('coach-back'), () => turnPage(session, tour, -1), { idle: index + frame === 0 });
  if (purpose === 'example') return exampleControls(session, tour, back);
  const toggleList = (): void => session.offer({ ...tour, listing: !listing });
  return h(
    'div',
    { class: 'controls', key: 'tour' },
    purpose !== 'choices' && scrubber(session, tour),
    h(
      'div',
      { class: 'tools', part: 'toolbar' },
      // The list hides the panel, and with it the panel's own button.
      listing &&
        canClose(session) &&
        tool('close', t('coach-close'), () => closeHelp(session), { class: 'tool narrow' }),
      tool('list', t('coach-steps'), toggleList, { class: 'tool narrow', pressed: listing }),
      tour.purpose === 'review' ? reviewTools(session, tour, back) : stepTools(session, tour, back),
    ),
  );
}
