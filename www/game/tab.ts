// What one tab remembers across a reload, so that each tab comes back to its own game.

import * as v from 'valibot';
import { FLAG, Store } from './store.ts';

/** `game` is the id of the one on the board. */
const TAB = v.object({ game: v.fallback(v.string(), ''), pencil: FLAG });

export type Tab = v.InferOutput<typeof TAB>;

export const tabStore = (key: string, slot: string): Store<Tab> =>
  new Store(`${key}/tab/${slot}`, { version: 1, schema: TAB }, 'sessionStorage');
