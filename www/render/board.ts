// The one drawing of a board, for the element, for print and for `renderSvg`. It knows roles, never techniques.

import { h, type JSX, type SVGAttributes } from 'preact';
import { type Layout, layoutOf, rowName } from '../grid/layout.ts';
import type { Notation } from '../grid/types.ts';
import { drawCellColours, drawPairs } from './annotations.ts';
import { drawArrows } from './arrows.ts';
import {
  at,
  CELL,
  cellCentre,
  cellsPath,
  distance,
  EDGE,
  GUTTER,
  lineScale,
  MARK_RADIUS,
  outlinePath,
  type Point,
  round,
} from './geometry.ts';
import { drawGlyph, glyphsOf, isLarge } from './glyphs.ts';
import type { Colour, Paint } from './palette.ts';
import type { Picture } from './picture.ts';
import { drawCages, drawExtraHouses, drawLines } from './rules.ts';
import { label, regionBadges, regionOutline, regionTint, stroke } from './shapes.ts';

const FONT_FAMILY = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
const NOTE_HEIGHT = 28;

function coordinates(layout: Layout, notation: Notation): JSX.Element[] {
  const scale = lineScale(layout);
  return layout.digits.flatMap((number) => {
    const along = (number - 0.5) * CELL;
    const beside = (-GUTTER / 2 - 2) * scale;
    return [
      label(number, { x: along, y: beside }, round(14 * scale)),
      label(rowName(number - 1, notation), { x: beside, y: along }, round(14 * scale)),
    ];
  });
}

/** The paper, with its margins. */
function sheetOf(layout: Layout, { labels = true, note }: Picture) {
  const scale = lineScale(layout);
  const margin = round((labels ? GUTTER : EDGE) * scale);
  const width = round(margin + layout.size * CELL + EDGE * scale);
  return { x: -margin, y: -margin, width, height: round(width + (note ? NOTE_HEIGHT * scale : 0)) };
}

/** A flag in the corner of each cell, so that a fault does not show by colour alone. */
function faultFlags(layout: Layout, cells: readonly number[]): string {
  const corner = ({ x, y }: Point): string => at({ x: x + CELL / 2, y: y - CELL / 2 });
  return cells.map((cell) => `M${corner(cellCentre(layout, cell))}v13l-13-13z`).join('');
}

export function drawBoard(picture: Picture, paint: Paint, attributes: SVGAttributes = {}): JSX.Element {
  const { frame, focus = [], faults = [], shaded = [], pairs = [], annotations, labels = true, note } = picture;
  const layout = layoutOf(picture.position.rules);
  const regions = frame?.regions.filter(({ cells }) => cells.length > 0) ?? [];
  const glyphs = glyphsOf(layout, picture);
  const arrows = drawArrows(layout, frame?.arrows ?? [], glyphs, paint);
  const crossed = glyphs.filter((glyph) => arrows.trail.some((point) => distance(point, glyph) < glyph.radius - 2));
  const tint = (cells: readonly number[], colour: Colour, opacity: number): JSX.Element | false =>
    cells.length > 0 && h('path', { d: cellsPath(layout, cells), fill: paint(colour), 'fill-opacity': opacity });
  const disc = ({ x, y }: Point, r: number): JSX.Element => h('circle', { cx: x, cy: y, r });
  const sheet = sheetOf(layout, picture);
  const [board, scale] = [layout.size * CELL, lineScale(layout)];
  return h(
    'svg',
    {
      viewBox: `${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height}`,
      'font-family': FONT_FAMILY,
      'text-anchor': 'middle',
      'stroke-linejoin': 'round',
      ...attributes,
    },
    h('rect', { ...sheet, rx: 6, fill: paint('paper') }),
    labels && h('g', { fill: paint('muted') }, coordinates(layout, picture.notation)),
    !!note && label(note, { x: board / 2, y: board + 17 * scale }, round(18 * scale), { fill: paint('ink') }),
    drawExtraHouses(layout, paint),
    annotations && drawCellColours(layout, annotations, paint),
    drawPairs(layout, pairs, paint),
    tint(shaded, 'muted', 0.08),
    tint(focus, 'focus', 0.24),
    tint(faults, 'danger', 0.12),
    h(
      'g',
      {},
      regions.map((region) => regionTint(layout, region, paint)),
    ),
    drawLines(layout, paint),
    focus.length > 0 && stroke(outlinePath(layout, focus, 1), paint('focus'), 4, { 'data-focus': true }),
    faults.length > 0 && h('path', { 'data-faults': true, d: faultFlags(layout, faults), fill: paint('danger') }),
    h(
      'g',
      {},
      regions.map((region) => regionOutline(layout, region, paint)),
    ),
    h(
      'g',
      { 'data-highlight': true, fill: paint('focus'), 'fill-opacity': 0.38 },
      glyphs
        .filter((glyph) => glyph.digit === picture.highlight)
        .map((glyph) => disc(glyph, isLarge(glyph) ? 24 : round(MARK_RADIUS * glyph.scale))),
    ),
    h('g', {}, arrows.nodes),
    // An arrow that cannot avoid a digit fades behind it.
    h(
      'g',
      { fill: paint('paper'), 'fill-opacity': 0.7 },
      crossed.map((glyph) => disc(glyph, glyph.radius - 1.5)),
    ),
    h('g', {}, regionBadges(layout, regions, paint)),
    h(
      'g',
      { 'data-digits': true, opacity: frame && 0.82 },
      glyphs.filter(({ role }) => !role).map((glyph) => drawGlyph(glyph, picture, paint)),
    ),
    h(
      'g',
      {},
      glyphs.filter(({ role }) => role).map((glyph) => drawGlyph(glyph, picture, paint)),
    ),
    // Last, so that no shape covers a sum.
    drawCages(layout, paint),
  );
}
