import { h } from 'preact';
import { digitAt } from '../../../grid/cells.ts';
import { explainRightAnswer, explainWrongAnswer, hasAnswered, resetPractice } from '../../../session/practice.ts';
import type { Session } from '../../../session/session.ts';
import type { Answer, Practice } from '../../../session/state.ts';
import { nameOf } from '../../../session/wording.ts';
import { link } from '../../../ui/controls.ts';
import { type Content, plain } from '../content-parts.ts';
import { explanation } from './explanation.ts';

const startAgain = (session: Session, practice: Practice) =>
  hasAnswered(session, practice) && link(session.t('practice-start-again'), () => resetPractice(session, practice));

export function taskContent(session: Session, practice: Practice): Content {
  const { t } = session;
  const { name, family } = practice.technique;
  return {
    title: t('practice-title', { name }),
    body: [h('p', {}, t(family === 'singles' ? 'practice-task-place' : 'practice-task'))],
    actions: [startAgain(session, practice), link(t('practice-skip'), practice.another)],
  };
}

export function answerContent(session: Session, practice: Practice, answer: Answer): Content {
  const { t } = session;
  const { grade } = answer;
  const actions = [startAgain(session, practice)];
  switch (grade.is) {
    case 'right': {
      const { step } = grade;
      const body = explanation(session, step, step.scene.frames.length - 1);
      const story =
        step.scene.frames.length > 1 &&
        link(t('practice-show-why'), () => explainRightAnswer(session, practice, answer, step));
      return { title: t('practice-right'), aside: step.name, tone: 'good', body, actions: [story] };
    }
    case 'partly':
      return { ...plain([t('practice-partly'), t('practice-partly-text', { count: grade.missing })]), actions };
    case 'otherwise': {
      const { name } = practice.technique;
      const text = grade.by
        ? t('practice-otherwise-text', { name, other: grade.by.name })
        : t('practice-otherwise-unshown', { name });
      return { ...plain([t('practice-otherwise'), text]), actions };
    }
    case 'wrong': {
      const named = { digit: grade.candidate.digit, cell: nameOf(session, grade.candidate.cell) };
      const text = t(grade.placed ? 'practice-wrong-digit' : 'practice-wrong-elimination', named);
      // A digit that came with the position has no steps behind it.
      const why =
        !digitAt(practice.start.values, grade.candidate.cell) &&
        link(t('practice-show-why'), () => explainWrongAnswer(session, practice, answer));
      return { ...plain([t('practice-wrong'), text], 'bad'), actions: [why, actions] };
    }
  }
}
