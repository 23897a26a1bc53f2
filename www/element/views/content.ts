// What the panel says in each state.

import { h } from 'preact';
import { isSolved } from '../../game/snapshot.ts';
import { clashingCells } from '../../grid/clashes.ts';
import { ruleNames } from '../../render/rules.ts';
import { wrongCells } from '../../session/checking.ts';
import { offers } from '../../session/limits.ts';
import { frameCount, goTo } from '../../session/paging.ts';
import type { Session } from '../../session/session.ts';
import type { StepTour } from '../../session/state.ts';
import { isPaused } from '../../session/timer.ts';
import { stopMessage } from '../../session/wording.ts';
import { link } from '../../ui/controls.ts';
import { explanation } from './coach/explanation.ts';
import { hintContent } from './coach/hint.ts';
import { mistakeContent } from './coach/mistake.ts';
import { answerContent, taskContent } from './coach/practice.ts';
import { reviewContent } from './coach/review.ts';
import { whichDigitContent } from './coach/which-digit.ts';
import { type Content, plain } from './content-parts.ts';
import { entryContent } from './entry.ts';
import { failureContent } from './failure.ts';
import { menu } from './menu.ts';
import { cageLine, rulesLine } from './rules.ts';
import { pausedContent, switchesContent } from './tools.ts';

function tourContent(session: Session, tour: StepTour): Content {
  const { t } = session;
  const { stages, index, frame, end, purpose } = tour;
  if (end && index === stages.length) {
    const aside = purpose === 'solution' ? t('coach-after-steps', { count: stages.length }) : undefined;
    return { ...plain([end.title, end.text], end.good ? 'good' : undefined), aside };
  }
  const stage = stages[index];
  const density = t(tour.sparse ? 'coach-all-candidates' : 'coach-used-candidates');
  const skippable = end && frame + 1 < frameCount(stage);
  return {
    title: stage.step.name,
    aside: purpose === 'example' ? undefined : t('coach-step-of', { number: index + 1, count: stages.length }),
    body: explanation(session, stage.step, frame),
    actions: [
      skippable && link(t('coach-skip-step'), () => goTo(session, tour, index + 1)),
      purpose === 'example' && link(density, () => session.offer({ ...tour, sparse: !tour.sparse })),
    ],
  };
}

function restingContent(session: Session): Content {
  const { game, view, settings, coaching, t } = session;
  if (view.phase === 'loading') return { title: t('coach-loading'), body: [] };
  if (settings.mode === 'walkthrough') return { title: t('coach-walkthrough'), body: [] };
  if (coaching.practice) return taskContent(session, coaching.practice);
  if (game.entering) return entryContent(session);
  const actions = menu(session);
  if (isSolved(game)) {
    const { title, text } = stopMessage(t, 'solved');
    return { ...plain([title, text], 'good'), actions };
  }
  if (view.solutions !== 'none' && clashingCells(session.layout, game.values).length > 0) {
    return { ...plain([t('coach-clash'), t(game.rules ? 'rules-clash-text' : 'coach-clash-text')], 'bad'), actions };
  }
  if (wrongCells(session).length > 0) return { ...plain([t('coach-mistake'), t('tools-wrong')], 'bad'), actions };
  const invitation = offers(session, 'hint') && h('p', {}, t('coach-stuck'));
  switch (view.solutions) {
    case 'one':
      return {
        title: t('coach-one-solution'),
        aside: ruleNames(t, game.rules).join(' · '),
        body: [cageLine(session) ?? h('slot', { name: 'intro' }, rulesLine(session) ?? invitation)],
        actions,
      };
    case 'many':
      return { ...plain([t('coach-many-solutions'), t('coach-many-solutions-text')], 'bad'), actions };
    case 'uncounted':
      return { ...plain([t('coach-uncounted'), t('coach-uncounted-text')], 'bad'), actions };
    case 'none':
      return { ...plain([t('coach-no-solution'), t('coach-no-solution-text')], 'bad'), actions };
    default:
      return { title: t('coach-checking'), body: [], actions };
  }
}

export function contentOf(session: Session): Content {
  const { help, failure } = session.view;
  const { practice } = session.coaching;
  if (failure) return failureContent(session, failure);
  if (isPaused(session)) return pausedContent(session);
  switch (help?.kind) {
    case 'hint':
      return hintContent(session, help);
    case 'mistake':
      return mistakeContent(session, help);
    case 'whichDigit':
      return whichDigitContent(session);
    case 'switches':
      return switchesContent(session);
    case 'answer':
      return practice ? answerContent(session, practice, help) : restingContent(session);
    case 'tour':
      return help.purpose === 'review' ? reviewContent(session, help) : tourContent(session, help);
    case 'message':
      return {
        ...plain([help.title, help.text]),
        actions: session.settings.mode === 'play' && !practice ? menu(session) : [],
      };
    default:
      return restingContent(session);
  }
}
