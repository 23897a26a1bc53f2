// One puzzle as one player has played it: what is kept, listed and resumed.

import type { Candidate, Level } from '../api/types.ts';
import { digitAt, digitsBeyond } from '../grid/cells.ts';
import { type Effort, NO_EFFORT } from './effort.ts';
import { type History, present, pushed, startHistory } from './history.ts';
import { isSolved, type Snapshot, samePuzzle } from './snapshot.ts';
import { needsVersion3, puzzleKey, writeVersion2, writeVersion3 } from './snapshot-text.ts';

export interface Placement extends Candidate {
  /** A hint, a reveal or a walkthrough placed it. */
  helped: boolean;
}

export interface Game {
  readonly id: string;
  readonly history: History;
  /** Each digit that this attempt put on the board, wrong ones too, in order. Undo leaves it alone. */
  readonly journal: readonly Placement[];
  /** `restarted`: the board was cleared, and the next digit begins a new attempt, unless Undo comes first. */
  readonly attempt: 'open' | 'finished' | 'restarted';
  readonly effort: Effort;
  /** The `positionKey` of where it was opened. Opening that again resumes it. */
  readonly origin: string;
  /** The puzzle of the `puzzle` attribute under which it was last played, or '' for none. */
  readonly slot: string;
  /** When it was last opened or played, in milliseconds since 1970. */
  readonly played: number;
  /** A random name for each of its latest saves, oldest first. They tell a tab whether another has seen its moves. */
  readonly saves: readonly string[];
  readonly level?: Level | undefined;
  /** The position, as text of version 1, that was last taken over from a record of that version. */
  readonly imported?: string | undefined;
}

export interface MoveOptions {
  /** Its digits come from help. */
  helped?: boolean;
  /** It brings back an earlier position, so its digits are no news to the journal. */
  restoring?: boolean;
  restarting?: boolean;
}

/** Twelve times what a game needs. It stops only a game that never ends from filling the storage. */
const MAX_JOURNAL = 1000;

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'expert', 'extreme'];

export const boardOf = (game: Game): Snapshot => present(game.history);

/** Tells one position from another, whether Auto is on or off and wherever the marks are drawn. */
export function positionKey(board: Snapshot): string {
  const plain = { ...board, autoMarks: true, centred: false };
  return needsVersion3(plain) ? writeVersion3(plain) : writeVersion2(plain);
}

export const randomName = (): string => Math.random().toString(36).slice(2, 10);

/** Made from the puzzle, so that two tabs that open one puzzle at the same moment arrive at one game. */
export function freeId(first: Snapshot, isTaken: (id: string) => boolean): string {
  const wanted = first.entering ? `typed-${randomName()}` : puzzleKey(first);
  let id = wanted;
  for (let copy = 2; isTaken(id); copy++) id = `${wanted}-${copy}`;
  return id;
}

export function newGame(id: string, first: Snapshot): Game {
  return {
    id,
    history: startHistory(first),
    journal: [],
    attempt: isSolved(first) ? 'finished' : 'open',
    effort: NO_EFFORT,
    origin: positionKey(first),
    slot: '',
    played: Date.now(),
    saves: [],
  };
}

/** The game at another point of its history. */
export function withHistory(game: Game, history: History): Game {
  if (history === game.history) return game;
  const board = present(history);
  const edited = !samePuzzle(board, boardOf(game));
  const goesOn = edited || (game.attempt === 'restarted' && board.values !== board.givens);
  const attempt = isSolved(board) ? 'finished' : goesOn ? 'open' : game.attempt;
  return { ...game, history, attempt, level: edited ? undefined : game.level };
}

export function withMove(
  game: Game,
  after: Snapshot,
  { helped = false, restoring, restarting }: MoveOptions = {},
): Game {
  const next = withHistory(game, pushed(game.history, after));
  if (next === game) return game;
  if (restarting)
    return { ...next, attempt: 'restarted', effort: game.attempt === 'finished' ? NO_EFFORT : game.effort };
  const placed = digitsBeyond(after.values, boardOf(game).values)
    .filter(({ cell }) => !digitAt(after.givens, cell))
    .map((candidate) => ({ ...candidate, helped }));
  if (restoring || placed.length === 0) return next;
  return { ...next, journal: [...(game.attempt === 'restarted' ? [] : game.journal), ...placed].slice(-MAX_JOURNAL) };
}
