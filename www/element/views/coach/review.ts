import { type ComponentChild, h } from 'preact';
import type { Finding, Review, ReviewedMove } from '../../../session/coach/review.ts';
import { hardestOf } from '../../../session/coach/stages.ts';
import { moveOnShow, showSteps } from '../../../session/review.ts';
import type { Session } from '../../../session/session.ts';
import type { ReviewTour } from '../../../session/state.ts';
import { nameOf } from '../../../session/wording.ts';
import { button, link } from '../../../ui/controls.ts';
import type { Content } from '../content-parts.ts';

/** The ids of each finding's name, and of its count in the summary. */
const FINDINGS: Record<Finding, { name: string; tally: string }> = {
  plain: { name: 'review-plain', tally: 'review-plain-count' },
  reasoned: { name: 'review-reasoned', tally: 'review-reasoned-count' },
  helped: { name: 'review-helped', tally: 'review-helped-count' },
  leap: { name: 'review-leap', tally: 'review-leap-count' },
  error: { name: 'review-error', tally: 'review-error-count' },
};

export const findingName = ({ t }: Session, { finding }: ReviewedMove): string => t(FINDINGS[finding].name);

function adviceOf({ t, coaching: { openLesson } }: Session, { advice }: Review): Omit<Content, 'title'> {
  if (!advice) return { body: [] };
  const { id, name, description } = advice.technique;
  const sentence = h('p', {}, t(advice.missed ? 'review-advice-missed' : 'review-advice-next', { name }));
  if (!openLesson) return { body: [sentence, h('p', { class: 'footnote' }, description)] };
  return { body: [sentence], actions: [button(t('review-open-lesson'), () => openLesson(id), { class: 'choice' })] };
}

function summary(session: Session, { title, review }: ReviewTour): Content {
  const tallies = Object.entries(FINDINGS).flatMap(([finding, { tally }]) => {
    const count = review.moves.filter((move) => move.finding === finding).length;
    return count > 0 ? [h('li', { class: finding }, session.t(tally, { count }))] : [];
  });
  const { body, actions } = adviceOf(session, review);
  return { title, body: [h('ul', { class: 'tallies' }, tallies), body], actions };
}

function whatItTook(session: Session, move: ReviewedMove): string {
  const { t } = session;
  const hardest = hardestOf(move.steps);
  const named = { digit: move.digit, cell: nameOf(session, move.cell) };
  if (!hardest) return t(move.finding === 'error' ? 'review-error-unshown' : 'coach-right-unshown', named);
  const args = { ...named, name: hardest.name, count: move.steps.length };
  return t(move.finding === 'error' ? 'review-refuted' : 'review-took', args);
}

function easierWay(session: Session, { easiest }: ReviewedMove): ComponentChild {
  const [hardest, goal] = [hardestOf(easiest), easiest.at(-1)?.placements[0]];
  if (!hardest || !goal) return undefined;
  return h('p', {}, session.t('review-easiest', { cell: nameOf(session, goal.cell), name: hardest.name }));
}

export function reviewContent(session: Session, tour: ReviewTour): Content {
  const { t } = session;
  const move = moveOnShow(tour);
  if (!move) return summary(session, tour);
  return {
    title: findingName(session, move),
    aside: t('coach-step-of', { number: tour.index, count: tour.review.moves.length }),
    tone: move.finding === 'error' ? 'bad' : move.finding === 'reasoned' ? 'good' : undefined,
    body: [h('p', {}, whatItTook(session, move)), easierWay(session, move)],
    actions: [
      move.steps.length > 0 && link(t('review-show-steps'), () => showSteps(session, tour, move, 'steps')),
      move.easiest.length > 0 && link(t('review-show-easiest'), () => showSteps(session, tour, move, 'easiest')),
    ],
  };
}
