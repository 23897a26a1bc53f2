// Marks a learner's answer in practice.

import type { Candidate, Position, Step } from '../../api/types.ts';
import { bit, cellsOf, legal } from '../../game/snapshot.ts';
import { digitAt, digitsBeyond } from '../../grid/cells.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Footing, kept } from './marks.ts';
import type { Adviser } from './remedies.ts';
import { after, among, hardestOf, type Move } from './stages.ts';

export type Grade =
  | { is: 'right'; step: Step }
  | { is: 'partly'; missing: number }
  /** True, but not by this technique. `by` is the hardest step that it does take. */
  | { is: 'otherwise'; by: Step | undefined }
  /** `placed`: the learner placed it, rather than crossed it out. */
  | { is: 'wrong'; candidate: Candidate; placed: boolean };

/** Chains and nets have thousands of instances. One beyond these is still found, by asking for it alone. */
const MAX_INSTANCES = 200;

/** What the learner has placed and crossed out since the start. */
export function answerOf(start: Position, footing: Footing): Move {
  const placements = digitsBeyond(footing.game.values, start.values);
  const eliminations = cellsOf(start).flatMap((cell) => {
    const crossedOut = legal(footing.game, cell) & ~kept(footing, cell);
    return start.candidates[cell].filter((digit) => crossedOut & bit(digit)).map((digit) => ({ cell, digit }));
  });
  return { placements, eliminations };
}

export const sizeOf = ({ placements, eliminations }: Move): number => placements.length + eliminations.length;

function isSingle({ candidates, rules }: Position, { cell, digit }: Candidate): boolean {
  const isAloneIn = (house: readonly number[]): boolean =>
    house.includes(cell) && house.every((other) => other === cell || !candidates[other].includes(digit));
  return candidates[cell].length === 1 || layoutOf(rules).houses.some(isAloneIn);
}

/** How much of a step's conclusion an answer holds. Placing a single that the step leaves counts as all of it. */
function overlap(start: Position, answer: Move, step: Step): number {
  const isLeft = (placement: Candidate): boolean =>
    !isSingle(start, placement) && isSingle(after(start, step), placement);
  if (step.eliminations.length > 0 && answer.placements.some(isLeft)) return sizeOf(step);
  const shared = (part: keyof Move): number => step[part].filter((candidate) => among(answer[part], candidate)).length;
  return shared('placements') + shared('eliminations');
}

async function mistakeIn({ engine, options }: Adviser, start: Position, answer: Move): Promise<Grade | undefined> {
  const solution = (await engine.findSolution(start, { signal: options.signal })) ?? '';
  const isTrue = ({ cell, digit }: Candidate): boolean => digitAt(solution, cell) === digit;
  const placed = answer.placements.find((placement) => !isTrue(placement));
  const candidate = placed ?? answer.eliminations.find(isTrue);
  return candidate && { is: 'wrong', candidate, placed: placed !== undefined };
}

/** `start` has one solution, and `answer` is not empty. */
export async function grade(adviser: Adviser, start: Position, technique: string, answer: Move): Promise<Grade> {
  const mistake = await mistakeIn(adviser, start, answer);
  if (mistake) return mistake;
  const { engine, options } = adviser;
  const alone = { ...options, techniques: [technique], exclude: [] };
  const instances = await engine.allSteps(start, { ...alone, limit: MAX_INSTANCES });
  const { steps } = await engine.judge(start, answer, alone);
  const [nearest] = [...instances, ...(steps.length === 1 ? steps : [])]
    .map((step) => ({ step, found: overlap(start, answer, step) }))
    .filter(({ found }) => found > 0)
    .map(({ step, found }) => ({ step, missing: sizeOf(step) - found }))
    .sort((a, b) => a.missing - b.missing);
  if (!nearest) return { is: 'otherwise', by: hardestOf((await engine.judge(start, answer, options)).steps) };
  return nearest.missing > 0 ? { is: 'partly', missing: nearest.missing } : { is: 'right', step: nearest.step };
}
