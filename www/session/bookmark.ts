// The place in a walkthrough, kept for the life of a tab so that a reload returns to it.

import * as v from 'valibot';
import { rulesKey } from '../game/rules-text.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { COUNT, Store } from '../game/store.ts';
import type { Session } from './session.ts';
import type { Place } from './state.ts';

/** `values` has the digits from which the walkthrough starts, and then any rules: two killers can start alike. */
const MARK = v.object({ values: v.string(), index: COUNT, frame: COUNT });

const startOf = ({ values, rules }: Snapshot): string => values + rulesKey(rules);

export class Bookmark {
  readonly #store: Store<v.InferOutput<typeof MARK>>;
  #wasOpen = false;

  constructor(storageKey: string) {
    this.#store = new Store(`${storageKey}:walkthrough`, { version: 1, schema: MARK }, 'sessionStorage');
  }

  /** Where the walkthrough of this game was left open, if it was. */
  placeIn({ game }: Session): Place | undefined {
    const mark = this.#store.load();
    return mark?.values === startOf(game) ? mark : undefined;
  }

  /** Call whenever what is on show has changed. */
  follow({ game, view: { help }, working }: Session): void {
    if (help?.kind === 'tour' && help.purpose === 'solution') {
      this.#wasOpen = true;
      this.#store.update(() => ({ values: startOf(game), index: help.index, frame: help.frame }));
    } else if (this.#wasOpen && !working) {
      this.#wasOpen = false;
      this.#store.discard();
    }
  }
}
