export type { Arrow, ArrowRole, Cage, Candidate, Frame, Mark, MarkRole, Position, Region, RegionRole, Rules, Scene, } from '../../pkg/sudoku_hints.js';
/** `rc` names a cell r1c6. `a1` names it a6: the row's letter from the top, then the column. */
export type Notation = 'rc' | 'a1';
