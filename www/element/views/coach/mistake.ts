import { h } from 'preact';
import { digitsBeyond } from '../../../grid/cells.ts';
import type { Remedies } from '../../../session/coach/remedies.ts';
import { offers } from '../../../session/limits.ts';
import { recover } from '../../../session/mistakes.ts';
import type { Session } from '../../../session/session.ts';
import type { Mistake } from '../../../session/state.ts';
import { explainDigit } from '../../../session/why.ts';
import { nameOf } from '../../../session/wording.ts';
import { button } from '../../../ui/controls.ts';
import type { Content } from '../content-parts.ts';
import { editChoices, marksChoice } from '../menu.ts';
import { prose } from '../prose.ts';

function revealedContent(session: Session, mistake: Mistake, { mended, rewound }: Remedies): Omit<Content, 'title'> {
  const { t, game } = session;
  const { cells } = mistake.problem;
  const wrong = digitsBeyond(game.values, mended.values);
  const rightLost = digitsBeyond(mended.values, rewound.values).length;
  const names = cells.map((cell) => nameOf(session, cell));
  const mendLabel =
    wrong.length > 0
      ? t('coach-remove-wrong', { count: wrong.length })
      : t('coach-restore-marks', { count: cells.length });
  const doubted = wrong.find(({ cell }) => cell === session.view.selected) ?? wrong[0];
  return {
    body: [
      h('p', {}, t('coach-flagged', { cells: names, count: cells.length })),
      h('p', {}, rightLost > 0 ? t('coach-go-back-loses', { count: rightLost }) : t('coach-go-back-text')),
    ],
    actions: [
      button(mendLabel, () => recover(session, mended), { class: 'choice' }),
      doubted &&
        offers(session, 'walkthrough') &&
        button(t('coach-why-not-digit', { digit: doubted.digit }), () => explainDigit(session, doubted, mistake), {
          class: 'choice',
        }),
    ],
  };
}

export function mistakeContent(session: Session, mistake: Mistake): Content {
  const { t } = session;
  const { problem, remedies, revealed } = mistake;
  const message = prose(session, problem.message, problem.mentions);
  if (!remedies) {
    const actions = [session.settings.mode === 'play' && editChoices(session)];
    return {
      title: t(problem.kind === 'uncounted' ? 'coach-uncounted' : 'coach-no-solution'),
      tone: 'bad',
      body: [message],
      actions,
    };
  }
  const inMarks = problem.kind === 'missingCandidate';
  const { body, actions = [] } = revealed ? revealedContent(session, mistake, remedies) : { body: [] };
  return {
    title: t(inMarks ? 'coach-check-marks' : 'coach-mistake'),
    tone: 'bad',
    body: [message, body],
    actions: [actions, inMarks && marksChoice(session)],
  };
}
