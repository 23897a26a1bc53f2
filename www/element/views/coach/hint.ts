import { type ComponentChild, h, type JSX } from 'preact';
import type { Recall } from '../../../session/coach/way.ts';
import { applyHint, leadToDigit, teach, unfold } from '../../../session/hints.ts';
import type { Session } from '../../../session/session.ts';
import { type Hint, legOnShow } from '../../../session/state.ts';
import { listed, nameOf } from '../../../session/wording.ts';
import { link } from '../../../ui/controls.ts';
import { richText } from '../../../ui/rich-text.ts';
import type { Content } from '../content-parts.ts';
import { cellMention, prose } from '../prose.ts';
import { explanation } from './explanation.ts';

/** More eliminations than this are counted, not listed: the board strikes them out anyway. */
const MOST_LISTED = 4;

const stepsToTeach = ({ legs, passed }: Hint): number => passed + legs.filter(({ folded }) => !folded).length;

function recallLine(session: Session, { name, eliminations }: Recall): JSX.Element {
  const { t } = session;
  const many = eliminations.length > MOST_LISTED;
  const args = { candidates: listed(session, eliminations), count: eliminations.length };
  const text = name
    ? t(many ? 'coach-recall-many' : 'coach-recall', { ...args, name })
    : t(many ? 'coach-recall-unnamed-many' : 'coach-recall-unnamed', args);
  return h('p', { class: 'footnote recall' }, text);
}

/** What the step on show builds on, and the player knows already. */
function groundwork(session: Session, hint: Hint): ComponentChild[] {
  const { t } = session;
  const leg = legOnShow(hint);
  const names = hint.legs.slice(0, hint.legs.indexOf(leg)).map(({ step }) => step.name);
  const show = link(t('coach-unfold'), () => unfold(session, hint));
  return [
    leg.recalls.map((recall) => recallLine(session, recall)),
    names.length > 0 && h('p', { class: 'footnote' }, t('coach-folded', { names, count: names.length }), ' ', show),
  ];
}

function cellContent(session: Session, hint: Hint, goal: number): Content {
  const { t } = session;
  const count = stepsToTeach(hint);
  const folded = hint.legs.length - count;
  return {
    title: t('coach-hint'),
    body: [
      h('p', {}, richText(t, 'coach-next-cell', { cell: cellMention(session, goal) }, { count })),
      folded > 0 && h('p', { class: 'footnote' }, t('coach-folded-count', { count: folded })),
    ],
  };
}

function progressOf(session: Session, hint: Hint): string | undefined {
  const count = stepsToTeach(hint);
  if (hint.goal === undefined || count === 1) return undefined;
  return session.t('coach-step-towards', { number: hint.passed + 1, count, cell: nameOf(session, hint.goal) });
}

export function hintContent(session: Session, hint: Hint): Content {
  const { t } = session;
  const { told, frame, lesson, goal, legs } = hint;
  if (told === 'cell' && goal !== undefined) return cellContent(session, hint, goal);
  const leg = legOnShow(hint);
  const { step } = leg;
  const [technique, ...where] = step.clues.map((clue, index) =>
    prose(session, clue, step.scene.mentions?.clues[index]),
  );
  const description = lesson && h('p', {}, lesson);
  const whatIsThat = !lesson && link(t('coach-what-is-that'), () => teach(session, hint));
  if (told === 'technique') {
    const toDigit = step.placements.length === 0 && link(t('coach-lead-to-digit'), () => leadToDigit(session));
    return { title: t('coach-hint'), body: [technique, description], actions: [whatIsThat, toDigit] };
  }
  const heading = { title: step.name, aside: progressOf(session, hint) };
  if (told === 'where') return { ...heading, body: [where, description], actions: [goal !== undefined && whatIsThat] };
  const more = leg !== legs.at(-1) || frame + 1 < step.scene.frames.length;
  const skip = t(goal === undefined ? 'coach-skip-to-result' : 'coach-skip-to-digit');
  return {
    ...heading,
    body: [description, frame === 0 && groundwork(session, hint), explanation(session, step, frame)],
    actions: [hint.passed > 0 && whatIsThat, more && link(skip, () => applyHint(session, hint, true))],
  };
}
