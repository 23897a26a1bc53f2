// The classic grid, for code that meets no other. Anything that may meet rules asks `layoutOf`.

import { layoutOf } from './layout.ts';
import type { Candidate } from './types.ts';

export const { cells: CELLS, digits: DIGITS, peers: PEERS, rowOf, columnOf, cellName } = layoutOf();

/** The digit of a cell in a grid of any size, or 0 for a blank. */
export const digitAt = (grid: string, cell: number): number => Number(grid[cell]) || 0;

export const countDigits = (grid: string): number => grid.replaceAll('.', '').length;

/** The digits of one grid that another lacks. */
export const digitsBeyond = (grid: string, other: string): Candidate[] =>
  Array.from(grid, (_, cell) => ({ cell, digit: digitAt(grid, cell) })).filter(
    ({ cell, digit }) => digit && digit !== digitAt(other, cell),
  );
