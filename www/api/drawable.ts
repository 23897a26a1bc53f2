// The parts of a step that are drawn. It may have been stored, sent or tampered with.

import * as v from 'valibot';
import { isRecord, optional, wholeNumber } from './checks.ts';
import type { Arrow, Mark, Region } from './types.ts';

/** No list in a step that the engine made comes near this. */
const LONGEST_LIST = 10_000;

const TEXT = v.string('a string');
const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= LONGEST_LIST;
const list = <Item>(item: v.GenericSchema<unknown, Item>) =>
  v.pipe(v.custom(isShort, `an array of at most ${LONGEST_LIST} items`), v.array(item));
const record = <Fields extends v.ObjectEntries>(fields: Fields) =>
  v.pipe(v.custom(isRecord, 'an object'), v.object(fields));
/** The renderer refuses one that it does not know. */
const roleOf = <Shape extends { role: string }>() => v.custom<Shape['role']>((role) => v.is(TEXT, role), 'a string');

/** `size` is the grid's. A brief step has no scene. */
export function drawableStep(size: number) {
  const [cell, digit] = [wholeNumber(0, size * size - 1), wholeNumber(1, size)];
  const candidates = list(record({ cell, digit }));
  const frame = record({
    caption: TEXT,
    regions: list(record({ cells: list(cell), role: roleOf<Region>() })),
    marks: list(record({ cell, digit, role: roleOf<Mark>() })),
    arrows: list(record({ from: candidates, to: candidates, role: roleOf<Arrow>() })),
  });
  const scene = record({
    focus: list(cell),
    frames: v.pipe(list(frame), v.nonEmpty('an array of at least one frame')),
  });
  return record({
    name: v.optional(TEXT, ''),
    placements: candidates,
    eliminations: candidates,
    scene: optional(scene),
  });
}
