// The <sudoku-hints> element: attributes in, events out. The game itself is in `Session`.

import { render } from 'preact';
import { position } from '../api/position.ts';
import * as promises from '../api/promises.ts';
import type { Grid, Position } from '../api/types.ts';
import { type Snapshot, shownPosition } from '../game/snapshot.ts';
import { Bookmark } from '../session/bookmark.ts';
import { keepChecking } from '../session/checking.ts';
import type { EventDetails } from '../session/events.ts';
import { nextRung } from '../session/hints.ts';
import { offers } from '../session/limits.ts';
import { reportBadGivens } from '../session/mistakes.ts';
import { restart } from '../session/moves.ts';
import { goTo, turnPage } from '../session/paging.ts';
import { readGame } from '../session/reading.ts';
import { Session } from '../session/session.ts';
import type { Place, Settings } from '../session/state.ts';
import { isPaused, keepTime, setPaused } from '../session/timer.ts';
import { walkThrough } from '../session/tours.ts';
import { batched } from '../ui/batched.ts';
import type { SudokuHintsElement } from './api.ts';
import { limitsFault, settingsOf } from './attributes.ts';
import { catchUpAll, follow, unfollow } from './following.ts';
import { addLocale, languageOf, localeListeners } from './language.ts';
import { adjustScrolling } from './scrolling.ts';
import { SESSION } from './seam.ts';
import { styleSheet } from './styles.ts';
import { appView } from './views/app.ts';

const engine = { ...promises, position };

const searchOf = ({ techniques, exclude, help }: Settings): string => JSON.stringify([techniques, exclude, help]);

export class SudokuHints extends HTMLElement implements SudokuHintsElement {
  static readonly observedAttributes = [
    'puzzle',
    'mode',
    'techniques',
    'exclude',
    'notation',
    'theme',
    'storage-key',
    'lang',
    'help',
    'max-hints',
  ];
  static readonly addLocale = addLocale;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #session = new Session(
    engine,
    {
      redraw: batched(() => this.#draw()),
      emit: (name, detail) => this.#emit(name, detail),
    },
    languageOf(this).t,
  );
  /** Loads and method calls take effect in the order in which they were asked for. */
  #queue: Promise<void> = Promise.resolve();
  #pending = 0;
  /** The `puzzle` and `storage-key` that the game was opened with. */
  #source: string | undefined;
  #bookmark: Bookmark | undefined;
  #nextSecond: ReturnType<typeof setTimeout> | undefined;
  readonly #onVisibility = (): void => this.#keepTime();
  readonly #onLocale = (): void => this.#configure();

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
  }

  get [SESSION](): Session {
    return this.#session;
  }

  get position(): Position {
    return structuredClone(shownPosition(this.#session.game));
  }

  set position(grid: Grid) {
    this.#session.cancel();
    this.#sync();
    void this.#enqueue(async () => {
      const session = this.#session;
      session.supply(await readGame(engine, grid, session.game.autoMarks));
      this.#present();
    });
  }

  hint(): Promise<void> {
    this.#sync();
    const wasConnected = this.isConnected;
    return this.#enqueue(() => {
      if (wasConnected && !this.isConnected) return;
      const session = this.#session;
      if (isPaused(session)) setPaused(session, false);
      const { help, phase } = session.view;
      if (help?.kind === 'tour') return turnPage(session, help, 1);
      if (phase === 'ready' && session.settings.mode === 'play') return nextRung(session).climb();
    });
  }

  undo(): void {
    this.#command((session, { help } = session.view) =>
      help?.kind === 'tour' ? turnPage(session, help, -1) : session.undo(),
    );
  }

  reset(): void {
    this.#command((session, { help } = session.view) => {
      if (help?.kind === 'tour' && session.settings.mode === 'walkthrough') return goTo(session, help, 0);
      session.offer(undefined);
      restart(session);
    });
  }

  connectedCallback(): void {
    follow(this.#session);
    document.addEventListener('visibilitychange', this.#onVisibility);
    localeListeners.add(this.#onLocale);
    this.#configure();
    if (Object.hasOwn(this, 'position')) {
      // It was set before this script had loaded, and hides the accessor.
      const early = this.position;
      Reflect.deleteProperty(this, 'position');
      this.position = early;
    }
    this.#sync();
    if (!this.#session.view.help) this.#present();
  }

  disconnectedCallback(): void {
    unfollow(this.#session);
    document.removeEventListener('visibilitychange', this.#onVisibility);
    this.#keepTime();
    localeListeners.delete(this.#onLocale);
    this.#session.cancel();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name !== 'puzzle' && name !== 'storage-key') this.#configure();
    else if (this.isConnected) this.#sync();
    if ((name === 'help' || name === 'max-hints') && this.#session.view.phase === 'ready') this.#checkLimits();
    this.#session.observer.redraw();
  }

  /** Takes the settings from the attributes. A tour that only needs new words keeps its place; other help is dropped. */
  #configure(): void {
    const session = this.#session;
    const before = session.settings;
    const { locale, t } = languageOf(this);
    session.t = t;
    session.settings = { ...settingsOf(this), locale };
    if (session.view.phase === 'ready' && JSON.stringify(before) !== JSON.stringify(session.settings)) {
      const { help } = session.view;
      const sameMode = before.mode === session.settings.mode;
      const sameSteps = sameMode && searchOf(before) === searchOf(session.settings);
      session.offer(undefined);
      if (sameSteps && help?.kind === 'tour' && help.again) void help.again(help);
      else this.#present(sameMode && !help ? this.#bookmark?.placeIn(session) : undefined);
    }
    session.observer.redraw();
  }

  /** Opens the game that the attributes name, unless it is open already. */
  #sync(): void {
    const source = (): string => JSON.stringify([this.getAttribute('puzzle'), this.getAttribute('storage-key')]);
    if (source() === this.#source) return;
    this.#session.cancel();
    this.#session.observer.redraw();
    void this.#enqueue(async () => {
      const wanted = source();
      if (wanted === this.#source) return;
      this.#source = wanted;
      const puzzle = this.getAttribute('puzzle')?.trim();
      const key = this.getAttribute('storage-key') || undefined;
      let first: Snapshot | undefined;
      try {
        // Even with no puzzle to read, find out now whether the engine can run.
        if (puzzle) first = await readGame(engine, puzzle);
        else await engine.techniques();
      } catch (error) {
        if (wanted !== source()) return;
        this.#session.open({}, 'broken');
        throw error;
      }
      if (wanted !== source()) return;
      this.#session.open({ key, puzzle: first });
      this.#bookmark = key ? new Bookmark(key) : undefined;
      this.#present(this.#bookmark?.placeIn(this.#session));
      this.#emit('ready', { position: this.position });
      this.#checkLimits();
      if (puzzle) await reportBadGivens(this.#session);
    });
  }

  /** Opens the walkthrough, if the mode asks for it or there is a `place` in it to return to. */
  #present(place?: Place): void {
    const { settings, view } = this.#session;
    const wanted = settings.mode === 'walkthrough' || (place !== undefined && offers(this.#session, 'walkthrough'));
    if (this.isConnected && wanted && view.phase === 'ready') void walkThrough(this.#session, place);
  }

  #checkLimits(): void {
    const fault = limitsFault(this);
    if (fault) this.#session.fail(fault);
  }

  #keepTime(): void {
    const session = this.#session;
    clearTimeout(this.#nextSecond);
    if (keepTime(session, this.isConnected && !document.hidden) && session.preferences.timer) {
      this.#nextSecond = setTimeout(session.observer.redraw, 1000 - (session.effort.time % 1000));
    }
  }

  #enqueue(job: () => void | Promise<void>): Promise<void> {
    this.#pending++;
    this.#queue = this.#queue
      .then(job)
      .catch((error) => this.#session.fail(error))
      .finally(() => this.#pending--);
    return this.#queue;
  }

  /** At once if nothing is queued, so that `position` is up to date when the call returns. */
  #command(action: (session: Session) => void): void {
    const run = (): void => {
      if (this.#session.view.phase === 'ready') action(this.#session);
    };
    if (this.#pending) void this.#enqueue(run);
    else run();
  }

  #emit(name: keyof EventDetails, detail: object): void {
    if (name === 'change') queueMicrotask(catchUpAll);
    // A copy, so that a listener cannot alter what is on show.
    this.dispatchEvent(
      new CustomEvent(`sudoku-${name}`, { detail: structuredClone(detail), bubbles: true, composed: true }),
    );
  }

  #draw(): void {
    const root = this.#root;
    const hadFocus = root.activeElement !== null;
    render(appView(this.#session, this.getAttribute('theme'), this.getAttribute('puzzle')), root);
    if (hadFocus && !root.activeElement?.getClientRects().length) {
      // The focused control has gone: keep the keyboard inside the element.
      const fallback = root.querySelector<HTMLElement>('.primary') ?? root.querySelector<HTMLElement>('.reading');
      fallback?.focus({ preventScroll: true });
    }
    if (root.activeElement?.matches('[role=gridcell][tabindex="-1"]')) {
      // The cursor has moved on by itself.
      root.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
    }
    adjustScrolling(root);
    this.#bookmark?.follow(this.#session);
    this.#keepTime();
    keepChecking(this.#session).catch((error) => this.#session.fail(error));
  }
}
