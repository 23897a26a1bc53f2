/** Every colour, as [light, dark]. The element exposes each as `--sudoku-<name>`. */
const PALETTE = {
  paper: ['#fffefb', '#1e2126'],
  surface: ['#f1eee7', '#2a2e35'],
  ink: ['#1f2329', '#eceae4'],
  muted: ['#5c626b', '#a9afb8'],
  line: ['#d3cfc5', '#3d424b'],
  frame: ['#33383f', '#8d949f'],
  accent: ['#1d5bb8', '#8ab8ff'],
  focus: ['#e0a400', '#e8bd45'],
  danger: ['#bd2419', '#ff9185'],
  success: ['#17703c', '#6fd398'],
  violet: ['#6b3fc0', '#c2a6ff'],
  teal: ['#0a6f78', '#5fd0d8'],
  pink: ['#c02479', '#ff8fc7'],
  green: ['#2a7d1e', '#86d96f'],
  blue: ['#1d63d1', '#7fb5ff'],
  amber: ['#9a5b00', '#f5b84f'],
} as const;

export type Colour = keyof typeof PALETTE;
export type Theme = 'light' | 'dark';

/** Turns a colour's name into a value: a literal in a standalone picture, a CSS variable in the element. */
export type Paint = (colour: Colour) => string;

export const themePaint =
  (theme: Theme): Paint =>
  (colour) =>
    PALETTE[colour][theme === 'dark' ? 1 : 0];

export const variablePaint: Paint = (colour) => `var(--_${colour})`;

/**
 * The CSS behind `variablePaint`, for elements with a `data-theme` of `light`, `dark` or `auto`.
 * Each colour is the host's `--sudoku-<name>` if it sets one, or else the theme's.
 */
export function themeRules(selector: string): string {
  const rule = (suffix: string, theme: Theme): string => {
    const names = Object.keys(PALETTE) as Colour[];
    const colours = names.map((name) => `--_${name}:var(--sudoku-${name},${themePaint(theme)(name)});`);
    return `${selector}${suffix}{color-scheme:${theme};${colours.join('')}}`;
  };
  const automatic = `@media(prefers-color-scheme:dark){${rule(':not([data-theme=light])', 'dark')}}`;
  return rule('', 'light') + rule('[data-theme=dark]', 'dark') + automatic;
}
