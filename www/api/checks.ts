// Checks on the few arguments that do not go to the engine. Each error says what was expected and what came.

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

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function optionalInteger(name: string, value: unknown, most: number): number | undefined {
  if (value == null) return undefined;
  if (!isIntegerIn(value, 0, most)) throw wrong('invalidArgument', name, `a whole number from 0 to ${most}`, value);
  return value;
}

export function optionalChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T | undefined {
  if (value == null) return undefined;
  if (!choices.includes(value as T)) throw wrong('invalidArgument', name, `one of ${choices.join(', ')}`, value);
  return value as T;
}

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
