// Steps to browse: the whole solution, every step on offer, or the guide's example.

import type { Options, Position, SolveResult, Step, Stop } from '../api/types.ts';
import { applyConclusion } from '../game/snapshot.ts';
import { type Footing, premises } from './coach/marks.ts';
import { type Adviser, mend } from './coach/remedies.ts';
import { stagesOf } from './coach/stages.ts';
import { type Build, earlierOf, unlessMistaken } from './consult.ts';
import { AT_START, openTour } from './paging.ts';
import type { Session } from './session.ts';
import type { Help, Place, StepTour } from './state.ts';
import type { Work } from './task.ts';
import { announceMove, stopMessage } from './wording.ts';

const MAX_CHOICES = 100;

/** Solves to the end, reporting the share of the open cells that is filled so far. */
export function solveWithProgress(
  { engine, t }: Session,
  start: Position,
  options: Options,
  work: Work,
): Promise<SolveResult> {
  const open = start.values.split('.').length - 1;
  let steps = 0;
  let placed = 0;
  const onStep = (step: Step): void => {
    placed += step.placements.length;
    work.report({ label: t('coach-busy-steps', { count: ++steps }), progress: placed / open });
  };
  return engine.solve(start, undefined, { ...options, signal: work.signal, onStep });
}

async function solutionFrom(session: Session, { options }: Adviser, footing: Footing, work: Work): Promise<Help> {
  const { t } = session;
  const playing = session.settings.mode === 'play';
  const start = premises(footing);
  const { steps, position, status, problem } = await solveWithProgress(session, start, options, work);
  if (problem) return { kind: 'mistake', problem, remedies: undefined, revealed: true };
  const { title, text } = stopMessage(t, status as Stop);
  if (steps.length === 0 && playing) return { kind: 'message', title, text };
  const end = { position, title, text, good: status === 'solved' };
  const stages = stagesOf(start, steps);
  return { ...AT_START, purpose: 'solution', title: t('coach-walkthrough'), stages, end, adoptable: playing };
}

/** With a `place`, it resumes a walkthrough that the host has been told of already. */
export function walkThrough(session: Session, place?: Place): Promise<void> {
  if (session.settings.mode === 'play') {
    const build = unlessMistaken(session, (adviser, footing, work) => solutionFrom(session, adviser, footing, work));
    return openTour(session, 'coach-busy-solving', build, { place, countsAs: place ? undefined : 'walkthrough' });
  }
  // Nobody can put a saved game right in this mode, so the walk starts from what is right in it.
  const build: Build = async (adviser, work) =>
    solutionFrom(session, adviser, await mend(adviser, session.game, earlierOf(session)), work);
  return openTour(session, 'coach-busy-solving', build, { place });
}

export function listSteps(session: Session): Promise<void> {
  const build = unlessMistaken(session, async ({ engine, options }, footing) => {
    const { t } = session;
    const position = premises(footing);
    const steps = await engine.allSteps(position, { ...options, limit: MAX_CHOICES });
    if (steps.length === 0) return stopMessage(t, position.values.includes('.') ? 'stuck' : 'solved');
    const title = steps.length < MAX_CHOICES ? t('coach-choices') : t('coach-easiest-choices', { count: MAX_CHOICES });
    const stages = steps.map((step) => ({ position, step }));
    return { ...AT_START, purpose: 'choices', title, stages, listing: true, adoptable: true };
  });
  return openTour(session, 'coach-busy-choices', build, { countsAs: 'hint' });
}

/** Shows one technique at work in the position on the board. */
export function showExample(session: Session, technique: string): Promise<void> {
  const build = unlessMistaken(session, async ({ engine, options }, footing) => {
    const position = premises(footing);
    const { step, status } = await engine.nextStep(position, { ...options, techniques: [technique], exclude: [] });
    if (!step) return stopMessage(session.t, status as Stop);
    return { ...AT_START, purpose: 'example', title: step.name, stages: [{ position, step }], sparse: true };
  });
  return openTour(session, 'coach-busy-hint', build);
}

/** Brings the game to what the tour shows: applies the chosen step, or a path up to the step on show. */
export function adopt(session: Session, tour: StepTour): void {
  const stages = tour.purpose === 'choices' ? [tour.stages[tour.index]] : tour.stages.slice(0, tour.index);
  const steps = stages.map(({ step }) => step);
  session.offer(undefined);
  session.commit(steps.reduce(applyConclusion, session.game), { helped: true });
  if (steps.length === 1) announceMove(session, steps[0]);
  else session.announce(session.t('coach-applied-steps', { count: steps.length }));
}
