// Goes over a game: what each digit took to see, and what to practise next.

import type { Position, Step, Technique } from '../../api/types.ts';
import type { Placement } from '../../game/game.ts';
import { applyConclusion, cellsOf, erase, place, restarted, type Snapshot } from '../../game/snapshot.ts';
import { digitAt } from '../../grid/cells.ts';
import { teachingOrder } from './course.ts';
import { premises } from './marks.ts';
import type { Adviser } from './remedies.ts';
import { hardestOf } from './stages.ts';

/** `plain`: singles gave it. `reasoned`: it took more. `leap`: it was right, but far from the easiest digit. */
export type Finding = 'plain' | 'reasoned' | 'leap' | 'error' | 'helped';

export interface ReviewedMove extends Placement {
  finding: Finding;
  /** The right digits placed before it, and what they had shown. */
  position: Position;
  /** What proves it, or for an error refutes it. None if the chosen techniques do not. */
  steps: Step[];
  /** For a leap or an error, the easiest way to a digit at that moment. */
  easiest: Step[];
}

export interface Review {
  moves: ReviewedMove[];
  /** `missed`: it would have spared a slip or a hint. Otherwise it is the lesson after the hardest that they used. */
  advice: { technique: Technique; missed: boolean } | undefined;
}

/** Players hold a few digits in their heads, and write them down in any order. */
const DIGITS_IN_MIND = 3;
/** A naked single's difficulty. */
const HARDEST_SINGLE = 2.3;
/** A hidden pair's difficulty. Players see this much without noticing that something easier was there. */
const ROUTINE = 3.4;
/** Steps that are within this much of each other are a matter of taste. */
const COMPARABLE = 1;

const difficultyOf = (steps: readonly Step[]): number => hardestOf(steps)?.difficulty ?? 0;

function isLeap(steps: readonly Step[], easiest: readonly Step[]): boolean {
  const digitsBefore = steps.filter(({ placements }) => placements.length > 0).length - 1;
  const farHarder = difficultyOf(steps) > Math.max(ROUTINE, difficultyOf(easiest) + COMPARABLE);
  return steps.length === 0 || digitsBefore > DIGITS_IN_MIND || farHarder;
}

async function reviewMove({ engine, options }: Adviser, game: Snapshot, entry: Placement): Promise<ReviewedMove> {
  const position = premises({ game, complete: false });
  const { cell, digit, helped } = entry;
  const { right, steps } = await engine.judge(position, { placements: [{ cell, digit }] }, options);
  const move = { cell, digit, helped, position, steps, easiest: [] };
  if (right && helped) return { ...move, finding: 'helped' };
  const seen = (steps: Step[]): ReviewedMove => {
    const beyondSingles = difficultyOf(steps) > HARDEST_SINGLE;
    return { ...move, steps, finding: beyondSingles ? 'reasoned' : 'plain' };
  };
  if (right && !isLeap(steps, [])) return seen(steps);
  const easiest = (await engine.stepsTo(position, undefined, options)).steps;
  if (!right) return { ...move, easiest, finding: 'error' };
  if (!isLeap(steps, easiest)) return seen(steps);
  // The verdict may rest on one hard step where the player took several easier ones.
  const longer = (await engine.stepsTo(position, cell, options)).steps;
  return isLeap(longer, easiest) ? { ...move, easiest, finding: 'leap' } : seen(longer);
}

function advise(moves: readonly ReviewedMove[], techniques: readonly Technique[]): Review['advice'] {
  const course = teachingOrder(techniques);
  const lessonOf = (steps: readonly Step[]): number => course.findIndex(({ id }) => id === hardestOf(steps)?.technique);
  const missed = moves
    .map(({ finding, steps, easiest }) => lessonOf(finding === 'helped' ? steps : easiest))
    .filter((lesson) => lesson >= 0);
  if (missed.length > 0) {
    // A single that was passed over says less than a wall that the player met.
    const walls = missed.filter((lesson) => course[lesson].family !== 'singles');
    return { technique: course[walls.length > 0 ? Math.min(...walls) : Math.max(...missed)], missed: true };
  }
  const technique = course[Math.max(-1, ...moves.map(({ steps }) => lessonOf(steps))) + 1];
  return technique && { technique, missed: false };
}

/** `journal` holds every digit that was put on the board on the way to `finished`, in order. */
export async function review(
  adviser: Adviser,
  finished: Snapshot,
  journal: readonly Placement[],
  report: (share: number) => void,
): Promise<Review> {
  const cameWithPuzzle = cellsOf(finished)
    .map((cell) => ({ cell, digit: digitAt(finished.values, cell) }))
    .filter(({ cell, digit }) => digit && !journal.some((entry) => entry.cell === cell));
  let game = cameWithPuzzle.reduce(place, restarted(finished));
  const moves: ReviewedMove[] = [];
  for (const [index, entry] of journal.entries()) {
    report(index / journal.length);
    const standing = digitAt(game.values, entry.cell);
    if (standing === entry.digit || digitAt(game.givens, entry.cell)) continue;
    const move = await reviewMove(adviser, standing ? erase(game, entry.cell) : game, entry);
    moves.push(move);
    if (move.finding === 'error') continue;
    // What they worked out for one digit they still know for the next, unless they leapt.
    const eliminations = move.finding === 'leap' ? [] : move.steps.flatMap((step) => step.eliminations);
    game = applyConclusion(game, { placements: [entry], eliminations });
  }
  return { moves, advice: advise(moves, await adviser.engine.techniques(adviser.options)) };
}
