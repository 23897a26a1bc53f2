// The page's own state: its settings, the open dialog and that dialog's work. The game belongs to the element.

import type { Technique } from '../api/types.ts';
import type { Game } from '../game/game.ts';
import { Store } from '../game/store.ts';
import type { Translate } from '../locales/translator.ts';
import type { Reading } from '../session/reading.ts';
import type { Session } from '../session/session.ts';
import { type Busy, failureOf } from '../session/state.ts';
import { Tasks, type Work } from '../session/task.ts';
import type { Plan } from './booklet/plan.ts';
import type { Standing } from './levels.ts';
import { pageTranslator } from './messages.ts';
import type { Order } from './order.ts';
import type { PictureState } from './picture/state.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_FORMAT, type Preferences } from './preferences.ts';
import type { Editor } from './rules/state.ts';

export type DialogName =
  'puzzle' | 'picture' | 'games' | 'rating' | 'share' | 'embed' | 'guide' | 'settings' | 'rules' | 'booklet';

/** A technique that a puzzle needs, and how often. */
export interface Need {
  technique: string;
  name: string;
  count: number;
}

/** What lasts only while a dialog is open. */
export interface DialogState {
  name: DialogName;
  busy?: Busy;
  error?: string;
  /** The label of the button that has just copied something. */
  copied?: string;
  text?: string;
  /** The puzzles that `text` or a file holds. */
  found?: Reading;
  /** The ids of the saved games as they were first listed, and those that have been deleted since. */
  order?: string[];
  deleted?: Game[];
  needs?: { list: Need[]; complete: boolean };
  /** The technique that the guide is open at. */
  technique?: string;
  /** The guide shows a position to practise on, in place of the lesson. */
  practising?: boolean;
  walkthrough?: boolean;
  saving?: boolean;
  form?: string;
  /** The forms of text that can hold the game's rules. */
  forms?: string[];
  picture?: PictureState;
  /** The kind of puzzle to make. */
  wanted?: Order;
  editor?: Editor;
  booklet?: Partial<Plan>;
}

export class Shell {
  readonly store = new Store('sudoku-hints:settings', PREFERENCES_FORMAT);
  preferences: Preferences = this.store.load() ?? DEFAULT_PREFERENCES;
  techniques: Technique[] = [];
  dialog: DialogState | undefined;
  /** Of the givens on the board. `slow`: it gave way to other work, and is worked out on request. */
  rating: Standing | 'slow' | undefined;
  readonly t: Translate;
  readonly #tasks = new Tasks((busy) => this.update({ busy }));

  constructor(
    readonly session: Session,
    readonly redraw: () => void,
  ) {
    this.t = pageTranslator(session);
  }

  open(dialog: DialogState | undefined): void {
    this.cancel();
    this.dialog = dialog;
    this.redraw();
  }

  update(changes: Partial<DialogState>): void {
    if (this.dialog) this.dialog = { ...this.dialog, ...changes };
    this.redraw();
  }

  prefer(changes: Partial<Preferences>): void {
    // Another tab may have changed other settings.
    const latest = (!this.store.fault && this.store.load()) || this.preferences;
    this.preferences = { ...latest, ...changes };
    this.store.update(() => this.preferences);
    this.redraw();
  }

  /** Work for the open dialog, which shows its progress or its error. Closing the dialog cancels it. */
  async run<T>(label: string, work: (context: Work) => Promise<T>, deliver: (result: T) => void): Promise<void> {
    this.update({ error: undefined });
    await this.#tasks
      .run(label, work, deliver)
      .catch((error) => this.update({ error: failureOf(error, this.t).message }));
  }

  cancel(): void {
    this.#tasks.cancel();
  }
}
