// Turns a call into a request that can be posted to a worker.

import { fields, isRecord, optionalSignal, reading, wrong } from '../checks.ts';
import type { Operation } from '../engine.ts';
import type { Observer } from './messages.ts';
import { submit } from './queue.ts';

/** Calls the engine in the worker. `options` holds the `signal` and the `onStep`, which stay on this side. */
export function ask<Result>(operation: Operation, args: unknown[], options: unknown): Promise<Result> {
  return reading(() => {
    const { signal: given, onStep } = fields(options);
    const signal = optionalSignal(given);
    if (onStep != null && typeof onStep !== 'function') throw wrong('invalidArgument', 'onStep', 'a function', onStep);
    const observer = operation === 'solveInBulk' ? (onStep as Observer | undefined) : undefined;
    const request = { operation, args: copy(args, new Map()) as unknown[], observed: observer != null };
    return submit(request, signal, observer) as Promise<Result>;
  });
}

/** In place of what cannot be posted. The engine refuses it where it would have refused the original. */
const UNREADABLE = new Date(Number.NaN);

/**
 * A value as it is now, in a form that can be posted. `structuredClone` would refuse the proxies of reactive frameworks,
 * and would miss the getters of a class.
 */
function copy(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return structuredClone(value);
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    copies.set(value, items);
    for (const item of value) items.push(copy(item, copies));
    return items;
  }
  if (isRecord(value)) {
    const record: Record<string, unknown> = Object.create(null);
    copies.set(value, record);
    for (const key of fieldNames(value)) record[key] = copy(value[key], copies);
    return record;
  }
  return typeof value === 'symbol' || value === Object(value) ? UNREADABLE : value;
}

function fieldNames(record: object): string[] {
  const names: string[] = [];
  for (const name in record) names.push(name);
  const prototype = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(record) ?? {});
  const getters = Object.keys(prototype).filter((name) => prototype[name].get && name !== '__proto__');
  return [...names, ...getters].filter((name) => name !== 'signal' && name !== 'onStep');
}
