// Checks on the few arguments that do not go to the engine. Each error says what was expected and what came.

import * as v from 'valibot';
import { type ErrorCode, messageOf, SudokuError } from './error.ts';

/** Reads the caller's arguments, so that even a throwing getter or a cyclic object gives a `SudokuError`. */
export function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof SudokuError ? cause : unreadable(cause);
  }
}

export function unreadable(cause: unknown): SudokuError {
  return new SudokuError('invalidArgument', `an argument could not be read: ${messageOf(cause)}`, { cause });
}

export function wrong(code: ErrorCode, name: string, expected: string, value: unknown): SudokuError {
  return new SudokuError(code, `${name} must be ${expected}, not ${summarize(value)}`);
}

/** A short description of any value, which never runs the value's own code. */
function summarize(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') return `a ${typeof value}`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** An object with named fields: not an array, a date, a map, a promise or the like. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** Reads an argument by a schema whose messages say what each part must be. */
export function checkedBy<T>(schema: v.GenericSchema<unknown, T>, code: ErrorCode, name: string, value: unknown): T {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const place = v.getDotPath(issues[0]) ?? name;
  if (issues[0].path?.at(-1)?.origin === 'key') throw new SudokuError(code, `${place} is missing`);
  throw wrong(code, place, issues[0].message, issues[0].input);
}

export const wholeNumber = (least: number, most: number, expected = `a whole number from ${least} to ${most}`) =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most, expected);

/** A null counts as left out. */
export const optional = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

export function optionalSignal(value: unknown): AbortSignal | undefined {
  if (value == null) return undefined;
  if (!(value instanceof AbortSignal)) throw wrong('invalidArgument', 'signal', 'an AbortSignal', value);
  return value;
}

export function fields(options: unknown, known?: readonly string[]): Record<string, unknown> {
  if (options == null) return {};
  if (!isRecord(options)) throw wrong('invalidArgument', 'the options', 'an object', options);
  const unknown = known && Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new SudokuError('invalidArgument', `there is no option ${summarize(unknown)}`);
  return options;
}
