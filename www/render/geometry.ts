import type { Layout } from '../grid/layout.ts';
import type { Candidate } from '../grid/types.ts';

export const CELL = 60;
/** Room above and to the left of a 9x9 board for row and column labels. */
export const GUTTER = 20;
/** Room below and to the right, for the outer half of the border. */
export const EDGE = 3;
/** The distance between neighbouring pencil marks, and the radius of the shape behind one. */
const MARK_PITCH = 18;
export const MARK_RADIUS = 9.5;

export interface Point {
  x: number;
  y: number;
}

export const cellCorner = ({ rowOf, columnOf }: Layout, cell: number): Point => ({
  x: columnOf(cell) * CELL,
  y: rowOf(cell) * CELL,
});

export function cellCentre(layout: Layout, cell: number): Point {
  const { x, y } = cellCorner(layout, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** A board of any size fills the same square. Lines and labels are scaled by this, so that they keep their weight. */
export const lineScale = ({ size }: Layout): number => size / 9;

/** Among cages the marks shrink and move down, clear of the dashes and the sums. */
export const markScale = ({ cages }: Layout): number => (cages.length > 0 ? 0.82 : 1);
const markDrop = ({ cages }: Layout): number => (cages.length > 0 ? 4.3 : 0);

export function markCentre(layout: Layout, { cell, digit }: Candidate): Point {
  const { x, y } = cellCentre(layout, cell);
  const columns = layout.size > 4 ? 3 : 2;
  const rows = Math.ceil(layout.size / columns);
  const pitch = MARK_PITCH * markScale(layout);
  const offset = (place: number, count: number): number =>
    (place - (count - 1) / 2) * (count > 2 ? pitch : pitch * 1.3);
  return {
    x: x + offset((digit - 1) % columns, columns),
    y: y + offset(Math.floor((digit - 1) / columns), rows) + markDrop(layout),
  };
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const round = (value: number): number => Math.round(value * 10) / 10;
export const at = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

export const cellsPath = (layout: Layout, cells: readonly number[]): string =>
  cells.map((cell) => `M${at(cellCorner(layout, cell))}h${CELL}v${CELL}h${-CELL}z`).join('');

/** Top, right, bottom, left: each side's outward direction. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The boundary of a set of cells as closed loops, `inset` inside the cells' edges. */
export function outlinePath(layout: Layout, cells: readonly number[], inset: number): string {
  const has = (cell: number, dx: number, dy: number): boolean => {
    const neighbour = layout.cellAt(layout.rowOf(cell) + dy, layout.columnOf(cell) + dx);
    return neighbour !== undefined && cells.includes(neighbour);
  };
  const edges = new Map<string, string>();
  for (const cell of cells) {
    const centre = cellCentre(layout, cell);
    for (const [outX, outY] of SIDES) {
      if (has(cell, outX, outY)) continue;
      const end = (alongX: number, alongY: number): string => {
        // An edge stops short at an outer corner, runs on along a straight side, and overshoots at an inner corner.
        const turn = !has(cell, alongX, alongY) ? -1 : has(cell, alongX + outX, alongY + outY) ? 1 : 0;
        const along = CELL / 2 + turn * inset;
        const out = CELL / 2 - inset;
        return at({ x: centre.x + outX * out + alongX * along, y: centre.y + outY * out + alongY * along });
      };
      edges.set(end(outY, -outX), end(-outY, outX));
    }
  }
  let path = '';
  for (const start of edges.keys()) {
    path += `M${start}`;
    for (let point = start, next = edges.get(point); next; point = next, next = edges.get(point)) {
      edges.delete(point);
      path += `L${next}`;
    }
    path += 'z';
  }
  return path;
}
