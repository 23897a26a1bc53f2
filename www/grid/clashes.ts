import { brokenCages } from './cages.ts';
import { digitAt } from './cells.ts';
import type { Layout } from './layout.ts';

/** The cells whose digit also stands in a cell that they see. */
const repeatedCells = ({ cells, peers }: Layout, grid: string): number[] =>
  cells.filter((cell) => digitAt(grid, cell) && peers[cell].some((peer) => grid[peer] === grid[cell]));

/** The filled cells that break a rule: by a repeated digit, or by their cage's sum. */
export function clashingCells(layout: Layout, grid: string): number[] {
  const miscounted = brokenCages(layout, grid).flatMap(({ cells }) => cells.filter((cell) => digitAt(grid, cell)));
  return [...new Set([...repeatedCells(layout, grid), ...miscounted])];
}
