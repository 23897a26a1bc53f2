// Finds a player's mistake, and the two ways out of it.

import type { Options, Problem } from '../../api/types.ts';
import {
  bit,
  blankLayer,
  cellsOf,
  erase,
  isSukaku,
  puzzleOf,
  restarted,
  type Snapshot,
  samePuzzle,
  sameSnapshot,
  toggleMark,
} from '../../game/snapshot.ts';
import { digitAt, digitsBeyond } from '../../grid/cells.ts';
import type { Engine } from '../engine.ts';
import { emptiedCells, type Footing, footingOf, kept, premises } from './marks.ts';

/** An engine, and the options for each call to it. */
export interface Adviser {
  engine: Engine;
  options: Options & { signal: AbortSignal };
}

/** A problem as the engine gives it, or with no message if it is one that the engine cannot see. */
export interface Fault extends Omit<Problem, 'message'> {
  message?: string;
  /** It is no fault of the puzzle. */
  byPlayer: boolean;
}

export interface Remedies {
  /** The game with only what is wrong taken out. */
  mended: Snapshot;
  /** The game as it last stood with no mistake. */
  rewound: Snapshot;
}

/** The engine takes all the marks that it is given for a sukaku's own, so it cannot tell the player's slips. */
function faultAgainst(solution: string, footing: Footing): Fault | undefined {
  const { values } = footing.game;
  const wrong = digitsBeyond(values, solution).map(({ cell }) => cell);
  if (wrong.length > 0) return { kind: 'wrongEntry', cells: wrong, byPlayer: true };
  const cells = cellsOf(footing.game).filter(
    (cell) => !digitAt(values, cell) && !(kept(footing, cell) & bit(digitAt(solution, cell))),
  );
  return cells.length > 0 ? { kind: 'missingCandidate', cells, byPlayer: true } : undefined;
}

export async function faultOf(adviser: Adviser, footing: Footing): Promise<Fault | undefined> {
  const solution = isSukaku(footing.game) && (await solutionOf(adviser, footing.game));
  if (solution) return faultAgainst(solution, footing);
  const { engine, options } = adviser;
  const { problem, solutions } = await engine.solve(premises(footing), 0, { ...options, steps: 'none' });
  const byPlayer = problem?.kind !== 'noSolution' && solutions !== 'none';
  if (problem && problem.kind !== 'missingCandidate') return { ...problem, byPlayer };
  const cells = [...(problem?.cells ?? []), ...emptiedCells(footing)];
  return cells.length > 0 ? { ...problem, kind: 'missingCandidate', cells, byPlayer } : undefined;
}

/** Undefined unless there is exactly one. */
export async function solutionOf(
  { engine, options: { signal } }: Adviser,
  game: Snapshot,
): Promise<string | undefined> {
  const puzzle = puzzleOf(game);
  return (await engine.countSolutions(puzzle, 2, { signal })) === 1
    ? engine.findSolution(puzzle, { signal })
    : undefined;
}

function withoutFault(game: Snapshot, { kind, cells }: Fault, solution: string | undefined): Snapshot {
  const own = cells.filter((cell) => !digitAt(game.givens, cell));
  // With no one solution to compare with, all that is flagged goes, and so does what hints made of it.
  if (!solution) return own.reduce(erase, { ...game, ruledOut: blankLayer(game) });
  if (kind !== 'missingCandidate')
    return own.filter((cell) => game.values[cell] !== solution[cell]).reduce(erase, game);
  return own.map((cell) => ({ cell, digit: digitAt(solution, cell) })).reduce(toggleMark, game);
}

/** Takes out the wrong digits, puts back the true marks, and keeps the rest. */
export async function mend(adviser: Adviser, game: Snapshot, earlier: readonly Snapshot[]): Promise<Footing> {
  const solution = await solutionOf(adviser, game);
  const tried = [game];
  for (;;) {
    const footing = footingOf(tried[tried.length - 1], earlier);
    const fault = await faultOf(adviser, footing);
    if (!fault?.byPlayer) return footing;
    const next = withoutFault(footing.game, fault, solution);
    if (tried.some((before) => sameSnapshot(before, next))) return footingOf(restarted(game), []);
    tried.push(next);
  }
}

async function rewind(adviser: Adviser, game: Snapshot, earlier: readonly Snapshot[]): Promise<Snapshot | undefined> {
  const { autoMarks, marksAside } = game;
  for (let at = earlier.length - 1; at >= 0 && samePuzzle(earlier[at], game); at--) {
    // Judged under today's switches, since a switch can hide a mistake without mending it.
    const moment = { ...earlier[at], autoMarks, marksAside, entering: false };
    if (!(await faultOf(adviser, footingOf(moment, earlier.slice(0, at))))) return moment;
  }
  return undefined;
}

export async function remediesFor(adviser: Adviser, game: Snapshot, earlier: readonly Snapshot[]): Promise<Remedies> {
  const mended = (await mend(adviser, game, earlier)).game;
  return { mended, rewound: (await rewind(adviser, game, earlier)) ?? mended };
}
