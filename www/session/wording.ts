import type { Candidate, Step, Stop } from '../api/types.ts';
import type { Translate } from '../locales/translator.ts';
import type { Move } from './coach/stages.ts';
import type { Session } from './session.ts';
import type { Message } from './state.ts';

const STOPS: Record<Stop, [title: string, text: string]> = {
  solved: ['coach-solved', 'coach-solved-text'],
  stuck: ['coach-no-step', 'coach-stuck-text'],
  outOfBudget: ['coach-no-step', 'coach-out-of-budget-text'],
  multipleSolutions: ['coach-many-solutions', 'coach-many-solutions-stop'],
  invalid: ['coach-invalid', 'coach-invalid-text'],
};

/** Why the engine has no step to give. */
export function stopMessage(t: Translate, status: Stop): Message {
  const [title, text] = STOPS[status];
  return { kind: 'message', title: t(title), text: t(text) };
}

export const nameOf = ({ layout, settings }: Session, cell: number): string => layout.cellName(cell, settings.notation);

/** Such as "7 in r4c5". */
export const candidateName = (session: Session, { cell, digit }: Candidate): string =>
  session.t('coach-candidate', { digit, cell: nameOf(session, cell) });

/** For a list inside a sentence. */
export const listed = (session: Session, candidates: readonly Candidate[]): string[] =>
  candidates.map((candidate) => candidateName(session, candidate));

/** Tells a screen reader what a step has changed. */
export function announceMove(session: Session, { placements, eliminations }: Move): void {
  const [id, candidates] = placements.length > 0 ? ['coach-placed', placements] : ['coach-removed', eliminations];
  session.announce(session.t(id, { candidates: listed(session, candidates) }));
}

/** The step's notation without its name, for where the name stands already. */
export const shortNotation = ({ notation }: Step): string => notation.replace(/^.*?: /, '');
