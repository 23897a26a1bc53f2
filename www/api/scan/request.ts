// Checks the arguments of `scan`.

import * as v from 'valibot';
import { checkedBy, fields, optionalSignal, wholeNumber, wrong } from '../checks.ts';
import { SudokuError } from '../error.ts';
import { hasTooManyPixels, MOST_MEGAPIXELS } from './limits.ts';
import type { Request } from './messages.ts';

const BYTES_PER_PIXEL = 4;
const SIDE = wholeNumber(1, Number.MAX_SAFE_INTEGER, 'a whole number above 0');
const COORDINATE = v.pipe(v.number(), v.finite());
const POINT = v.strictTuple([COORDINATE, COORDINATE]);
const CORNERS = v.nullish(v.strictTuple([POINT, POINT, POINT, POINT]));

/** The request holds a copy of the pixels, so the caller may draw over them at once. */
export function checked(image: unknown, options: unknown): { request: Request; signal: AbortSignal | undefined } {
  const { corners, signal } = fields(options, ['corners', 'signal']);
  return { signal: optionalSignal(signal), request: { corners: cornersOf(corners), ...pixelsOf(image) } };
}

function pixelsOf(image: unknown): Omit<Request, 'corners'> {
  if (typeof image !== 'object' || image === null || !('data' in image)) {
    throw wrong('invalidArgument', 'the image', 'decoded pixels with a width, a height and data, as ImageData', image);
  }
  const { data } = image;
  const size = checkedBy(v.object({ width: SIDE, height: SIDE }), 'invalidArgument', 'the image', image);
  const sides = `${size.width} by ${size.height} pixels`;
  if (hasTooManyPixels(size.width, size.height)) {
    throw new SudokuError('tooLarge', `the image is ${sides}, which is more than ${MOST_MEGAPIXELS} megapixels`);
  }
  // Not `instanceof`, which fails for an array from another frame.
  if (!ArrayBuffer.isView(data) || !/Uint8(Clamped)?Array/.test(Object.prototype.toString.call(data))) {
    throw wrong('invalidArgument', "the image's data", 'a Uint8ClampedArray or a Uint8Array', data);
  }
  const needed = size.width * size.height * BYTES_PER_PIXEL;
  if (data.byteLength !== needed) {
    throw new SudokuError('invalidArgument', `${sides} take ${needed} bytes of RGBA, not ${data.byteLength}`);
  }
  return { ...size, rgba: new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice() };
}

function cornersOf(corners: unknown): Float32Array {
  if (!v.is(CORNERS, corners)) throw wrong('invalidArgument', 'corners', 'four [x, y] points', corners);
  return Float32Array.from(corners?.flat() ?? []);
}
