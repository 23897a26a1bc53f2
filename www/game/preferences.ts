// How a player likes their board. It holds for every game under one storage key.

import * as v from 'valibot';
import { FLAG, Store } from './store.ts';

const PREFERENCES = v.object({
  /** The row of tools is open. */
  tools: FLAG,
  /** A key chooses a digit, and then each tap on a cell writes it. */
  digitFirst: FLAG,
  /** Cells with two candidates are picked out. */
  pairs: FLAG,
  timer: FLAG,
  /** Each key says how many of its digit are left to place. */
  counts: FLAG,
  /** A wrong digit is flagged at once. */
  check: FLAG,
});

export type Preferences = Readonly<v.InferOutput<typeof PREFERENCES>>;

export const CALM: Preferences = v.getFallbacks(PREFERENCES);

export const preferenceStore = (key: string): Store<Preferences> =>
  new Store(`${key}/tools`, { version: 1, schema: PREFERENCES });
