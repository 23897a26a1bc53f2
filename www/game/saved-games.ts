// The games under one storage key. Each has a record of its own, so that saving one cannot disturb another.

import { boardOf, type Game, randomName } from './game.ts';
import { GAME_FORMAT } from './game-format.ts';
import { clipped } from './history.ts';
import { isSolved } from './snapshot.ts';
import { isUnreadable, keysUnder, Store, type StoreFault } from './store.ts';
import { gamesToImport, summaryOf, VERSION_1_FORMAT, type Version1 } from './version-1.ts';

/** Beyond this, finished games make way. An unfinished game is never removed. */
export const MAX_GAMES = 100;
const MAX_UNDO = 200;
/** More saves than can cross in the moment that one takes to reach another tab. */
export const SAVES_REMEMBERED = 16;

/** What has been given up to make room, as numbers of games. */
interface Losses {
  /** Finished games that were removed. */
  finished: number;
  /** Games that kept their board but lost their undo history. */
  histories: number;
}

const NO_LOSSES: Losses = { finished: 0, histories: 0 };

export class SavedGames {
  /** Why the last game was not saved, or why none can be. */
  fault: StoreFault | undefined;
  /** How many records could not be read when the games were opened. It stands until `forgetLosses`. */
  unreadable: number;
  /** It adds up until `forgetLosses`. */
  losses = NO_LOSSES;
  readonly #prefix: string;
  readonly #summary: Store<Version1>;
  readonly #records = new Map<string, Store<Game>>();
  /** Games that could not be written. They can still be listed and resumed while this page is open. */
  readonly #unsaved = new Map<string, Game>();
  /** What version 1 wrote, once it has been taken over. The summary waits until all those games are stored. */
  #imported: { record: Version1; ids: string[] } | undefined;

  constructor(readonly key: string) {
    this.#prefix = `${key}/games/`;
    this.#summary = new Store(key, VERSION_1_FORMAT);
    const record = this.#summary.load();
    this.fault = this.#summary.fault;
    const ids = this.#storedIds();
    // A site clears its players' progress by removing the key, and restores it by setting the key.
    if (!record && !this.fault) for (const id of ids) this.#record(id).discard();
    if (record && ids.length === 0) this.#import(record);
    this.unreadable = this.unreadableIds().length;
  }

  /** The latest played first. */
  list(): Game[] {
    this.#hearVersion1();
    return this.#games();
  }

  /** The game as it is stored now. */
  stored(id: string): Game | undefined {
    this.#hearVersion1();
    return this.#record(id).load();
  }

  has(id: string): boolean {
    return this.#unsaved.has(id) || this.#storedIds().includes(id);
  }

  /** Whether it was stored, and has since been deleted here or cleared by the site. */
  isGone({ id, saves }: Game): boolean {
    return saves.length > 0 && !(this.#summary.load() && this.has(id));
  }

  /** The records that are damaged or from a newer version. They stay until they are deleted. */
  unreadableIds(): string[] {
    return this.#storedIds().filter((id) => !this.#record(id).load());
  }

  /** Returns the game as it was stored, or undefined if it could not be. */
  save(game: Game): Game | undefined {
    this.#hearVersion1();
    const isNew = !this.has(game.id);
    const stored = this.#write(game);
    if (stored && isNew) this.#keepToLimit(game.id);
    if (stored) this.#retryUnsaved();
    this.#summarise();
    return stored;
  }

  delete(id: string): void {
    this.#hearVersion1();
    this.#forget(id);
    this.#retryUnsaved();
    this.#summarise();
  }

  /** Clears the way where unreadable data stops this game from being saved. Only the player asks for this. */
  replaceUnreadable(id: string): void {
    if (!this.#record(id).load()) this.#record(id).discard();
    if (!this.#summary.load()) this.#summary.replace(summaryOf(this.#games()));
  }

  forgetLosses(): void {
    this.losses = NO_LOSSES;
    this.unreadable = 0;
  }

  #storedIds(): string[] {
    return keysUnder(this.#prefix).map((key) => key.slice(this.#prefix.length));
  }

  #record(id: string): Store<Game> {
    const record = this.#records.get(id) ?? new Store(this.#prefix + id, GAME_FORMAT);
    this.#records.set(id, record);
    return record;
  }

  #games(): Game[] {
    const stored = this.#storedIds().flatMap((id) => (this.#unsaved.has(id) ? [] : (this.#record(id).load() ?? [])));
    return [...this.#unsaved.values(), ...stored].sort((a, b) => b.played - a.played);
  }

  #forget(id: string): void {
    this.#unsaved.delete(id);
    this.#record(id).discard();
    this.#records.delete(id);
  }

  #write(game: Game): Game | undefined {
    const saves = [...game.saves, randomName()].slice(-SAVES_REMEMBERED);
    const stored = { ...game, history: clipped(game.history, MAX_UNDO), saves };
    do {
      this.fault = this.#tryToWrite(stored);
    } while (this.fault === 'full' && (this.#removeFinished(game.id) || this.#removeHistory(game.id)));
    if (this.fault) this.#unsaved.set(game.id, game);
    else this.#unsaved.delete(game.id);
    return this.fault ? undefined : stored;
  }

  /** There may be room now. A game that another tab has saved meanwhile waits to be joined with that when opened. */
  #retryUnsaved(): void {
    for (const game of [...this.#unsaved.values()]) {
      const stored = this.#record(game.id).load();
      if ((!stored || stored.saves.at(-1) === game.saves.at(-1)) && !this.#write(game)) return;
    }
  }

  #tryToWrite(game: Game): StoreFault | undefined {
    // Without the key, the record would be taken for one that the site has cleared.
    if (!this.#summary.load() && !this.#summary.fault) this.#summary.replace(summaryOf([]));
    if (this.#summary.fault) return this.#summary.fault;
    const record = this.#record(game.id);
    record.update(() => game);
    return record.fault;
  }

  /** The game played longest ago that is stored, fits, and is not the one being saved. */
  #oldest(spared: string, fits: (game: Game) => boolean): Game | undefined {
    return this.#games().findLast((game) => game.id !== spared && !this.#unsaved.has(game.id) && fits(game));
  }

  #keepToLimit(spared: string): void {
    while (this.#storedIds().length > MAX_GAMES) {
      if (!this.#removeFinished(spared)) return;
    }
  }

  #removeFinished(spared: string): boolean {
    const game = this.#oldest(spared, (old) => isSolved(boardOf(old)));
    if (!game) return false;
    this.#forget(game.id);
    this.losses = { ...this.losses, finished: this.losses.finished + 1 };
    return true;
  }

  #removeHistory(spared: string): boolean {
    const game = this.#oldest(spared, (old) => old.history.snapshots.length > 1);
    if (!game) return false;
    const record = this.#record(game.id);
    record.replace({ ...game, history: clipped(game.history, 0) });
    if (record.fault) return false;
    this.losses = { ...this.losses, histories: this.losses.histories + 1 };
    return true;
  }

  /** Takes over whatever version 1 has written under the key, now or long ago. */
  #hearVersion1(): void {
    const record = this.#summary.load();
    if (isUnreadable(this.#summary.fault)) this.fault = this.#summary.fault;
    if (record && !record.summary && record !== this.#imported?.record) this.#import(record);
  }

  #import(record: Version1): void {
    const games = gamesToImport(record, this.#games());
    this.#imported = { record, ids: games.map(({ id }) => id) };
    for (const game of games) this.#write(game);
  }

  #summarise(): void {
    if (this.#imported?.ids.some((id) => this.#unsaved.has(id))) return;
    // A summary that does not fit is only out of date, and no game depends on it.
    if (this.#summary.load()) this.#summary.replace(summaryOf(this.#games()));
  }
}
