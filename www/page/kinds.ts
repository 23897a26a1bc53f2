// The kinds of puzzle that the page makes, and the two menus that choose one.

import { h, type JSX } from 'preact';
import type { GenerateOptions, Level, Position, Rules } from '../api/types.ts';
import { LEVELS } from '../game/game.ts';
import { MessageError } from '../locales/error.ts';
import type { Translate } from '../locales/translator.ts';
import { ruleKinds } from '../render/rules.ts';
import type { Engine } from '../session/engine.ts';
import { select } from './dialogs/parts.ts';
import type { Order } from './order.ts';
import { BOXED_SIZES, SIZES } from './rules/draft.ts';

interface Recipe {
  /** The id of its message. */
  name: string;
  sizes: readonly number[];
  options: GenerateOptions;
}

/** By the keys that `ruleKinds` gives. */
const KINDS: Record<string, Recipe> = {
  classic: { name: 'page-kind-classic', sizes: BOXED_SIZES, options: {} },
  cages: { name: 'rules-killer', sizes: BOXED_SIZES, options: { killer: true } },
  regions: { name: 'rules-jigsaw', sizes: SIZES, options: { jigsaw: true } },
  diagonals: { name: 'page-kind-x', sizes: BOXED_SIZES, options: { rules: { diagonals: true } } },
  windows: { name: 'rules-windows', sizes: [9], options: { rules: { windows: true } } },
  antiKnight: { name: 'rules-anti-knight', sizes: [6, 8, 9], options: { rules: { antiKnight: true } } },
  antiKing: { name: 'rules-anti-king', sizes: [6, 8, 9], options: { rules: { antiKing: true } } },
};

const TRIES = 3;

const fitted = (kind: string, size = 9): Order => ({ kind, size: KINDS[kind].sizes.includes(size) ? size : 9 });

/** Another puzzle like the one with these rules. */
export const orderLike = (rules: Rules | undefined): Order =>
  fitted(ruleKinds(rules)[0]?.key ?? 'classic', rules?.size);

/** The hardest level that a smaller grid reliably gives. */
const CEILINGS: Record<number, Level> = { 4: 'easy', 5: 'hard', 6: 'expert', 7: 'expert', 8: 'expert' };

export const levelsOf = ({ size }: Order): Level[] => LEVELS.slice(0, LEVELS.indexOf(CEILINGS[size] ?? 'extreme') + 1);

export function generateOptions({ kind, size }: Order): GenerateOptions {
  const { options } = KINDS[kind];
  return size === 9 ? options : { ...options, rules: { ...options.rules, size } };
}

/** A search can run out by bad luck, and the engine says so in a programmer's words, so this tries again first. */
export async function generated(engine: Engine, options: GenerateOptions, signal: AbortSignal): Promise<Position> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await engine.generate({ ...options, signal });
    } catch (error) {
      if (Object(error).code !== 'generationFailed') throw error;
    }
  }
  throw new MessageError('generationFailed', 'page-new-failed');
}

export const sizeSelect = (
  t: Translate,
  sizes: readonly number[],
  size: number,
  change: (size: number) => unknown,
): JSX.Element =>
  select(
    t('page-size'),
    sizes.map((side) => [side, `${side}×${side}`]),
    size,
    change,
  );

export function orderSelects(t: Translate, { kind, size }: Order, change: (order: Order) => unknown): JSX.Element {
  const kinds = Object.entries(KINDS).map(([id, { name }]) => [id, t(name)] as const);
  return h(
    'div',
    { class: 'row order' },
    select(t('page-kind'), kinds, kind, (chosen) => change(fitted(chosen, size))),
    sizeSelect(t, KINDS[kind].sizes, size, (chosen) => change({ kind, size: chosen })),
  );
}
