// Which cells a pointer passes, on the board and in the rules editor.

import type { Layout } from '../grid/layout.ts';

/** A place on a grid, in cells from its top left corner. */
export interface Spot {
  x: number;
  y: number;
}

/** A drag takes a cell only this near its centre, so that a diagonal one passes between the neighbours. */
const REACH = 0.45;
const STEPS_PER_CELL = 5;

/** For a listener on the grid itself. */
export function spotOf({ size }: Layout, event: PointerEvent): Spot {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * size, y: ((event.clientY - top) / height) * size };
}

/** A quick pointer reports only a few of the places that it passes. */
export function cellsAlong(layout: Layout, from: Spot, to: Spot): number[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * STEPS_PER_CELL);
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap((share) => {
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    const near = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;
    return near ? (layout.cellAt(Math.floor(y), Math.floor(x)) ?? []) : [];
  });
}
