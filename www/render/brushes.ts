// How each role looks and what it is called. No two roles differ by colour alone.

import { COLOURS } from '../grid/colours.ts';
import type { ArrowRole, MarkRole, RegionRole } from '../grid/types.ts';
import type { Colour } from './palette.ts';

export interface MarkBrush {
  /** A message's id. */
  label: string;
  colour: Colour;
  /** A path around the origin. */
  shape?: string;
  /** A solid shape carries a paper-coloured digit; a tinted or hollow one, a dark digit. */
  fill?: 'solid' | 'tint' | 'hollow';
  dash?: string;
  /** A line drawn with the digit. */
  strike?: string;
  quiet?: boolean;
}

const CIRCLE = 'M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0z';
/** Broken in the middle, so that the digit can still be read. */
const SLASH = 'M-10.5 10.5-4.8 4.8M4.8-4.8 10.5-10.5';
const STAR = `M${Array.from({ length: 20 }, (_, index) => {
  const radius = index % 2 ? 9.8 : 13;
  const angle = (index * Math.PI) / 10;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
}).join('L')}z`;

export const MARK_BRUSHES: Record<MarkRole, MarkBrush> = {
  pattern: { label: 'board-mark-pattern', colour: 'accent', shape: CIRCLE, fill: 'tint' },
  fin: { label: 'board-mark-fin', colour: 'violet', shape: 'M0-11.5 10.5 0 0 11.5-10.5 0z', fill: 'solid' },
  on: { label: 'board-mark-on', colour: 'accent', shape: CIRCLE, fill: 'solid' },
  off: { label: 'board-mark-off', colour: 'amber', shape: CIRCLE, fill: 'hollow', dash: '3.4 2.57' },
  assumed: { label: 'board-mark-assumed', colour: 'violet', shape: 'M-6-10H6L11.5 0 6 10H-6L-11.5 0z', fill: 'solid' },
  known: { label: 'board-mark-known', colour: 'accent', strike: 'M-7 9H7', quiet: true },
  excluded: { label: 'board-mark-excluded', colour: 'muted', strike: 'M-7 0H7', quiet: true },
  pink: { label: 'board-mark-pink', colour: 'pink', shape: 'M-8.5-8.5h17v17h-17z', fill: 'solid' },
  green: {
    label: 'board-mark-green',
    colour: 'green',
    shape: 'M-9-9H0a9 9 0 0 1 9 9v9H0a9 9 0 0 1-9-9z',
    fill: 'tint',
  },
  blue: { label: 'board-mark-blue', colour: 'blue', shape: 'M0-12.5 9-5V9H-9V-5z', fill: 'solid' },
  amber: { label: 'board-mark-amber', colour: 'amber', shape: 'M0 12.5 9 5V-9H-9V5z', fill: 'tint' },
  eliminate: { label: 'board-mark-eliminate', colour: 'danger', shape: CIRCLE, fill: 'hollow', strike: SLASH },
  place: { label: 'board-mark-place', colour: 'success', shape: STAR, fill: 'solid' },
};

/** A colour has the shape that it has in hints. */
const PLAYER_BRUSHES: Record<(typeof COLOURS)[number], MarkBrush> = {
  blue: MARK_BRUSHES.blue,
  amber: { ...MARK_BRUSHES.amber, fill: 'solid' },
  green: { ...MARK_BRUSHES.green, fill: 'solid' },
  pink: MARK_BRUSHES.pink,
  violet: { ...MARK_BRUSHES.fin, label: 'board-mark-violet' },
  teal: { label: 'board-mark-teal', colour: 'teal', shape: CIRCLE, fill: 'solid' },
};

/** `colour` counts from 1. */
export const brushOf = (colour: number): MarkBrush => PLAYER_BRUSHES[COLOURS[colour - 1]];

export interface RegionBrush {
  /** A message's id. */
  label: string;
  colour: Colour;
  tint: number;
  width: number;
  inset: number;
  dash?: string;
  badge?: string;
}

const set = (badge: string, colour: Colour, inset: number): RegionBrush => ({
  label: 'board-region-set',
  colour,
  tint: 0.14,
  width: 1.8,
  inset,
  badge,
});

export const REGION_BRUSHES: Record<RegionRole, RegionBrush> = {
  base: { label: 'board-region-base', colour: 'accent', tint: 0.11, width: 2.2, inset: 1 },
  cover: { label: 'board-region-cover', colour: 'teal', tint: 0.08, width: 2.2, inset: 2.5, dash: '9 6' },
  pattern: { label: 'board-region-pattern', colour: 'focus', tint: 0.22, width: 1.2, inset: 2 },
  setA: set('A', 'teal', 1.5),
  setB: set('B', 'violet', 2),
  setC: set('C', 'amber', 2.5),
  setD: set('D', 'pink', 3),
  conflict: {
    label: 'board-region-conflict',
    colour: 'danger',
    tint: 0.12,
    width: 3,
    inset: 2,
    dash: '3 3',
    badge: '!',
  },
};

export interface ArrowBrush {
  /** A message's id. */
  label: string;
  colour: Colour;
  width: number;
  head: boolean;
  dash?: string;
}

export const ARROW_BRUSHES: Record<ArrowRole, ArrowBrush> = {
  strong: { label: 'board-arrow-strong', colour: 'accent', width: 2.8, head: true },
  weak: { label: 'board-arrow-weak', colour: 'amber', width: 2.2, head: true, dash: '5.5 4' },
  link: { label: 'board-arrow-link', colour: 'frame', width: 2, head: false },
  implies: { label: 'board-arrow-implies', colour: 'violet', width: 1.5, head: true },
};
