import { type ButtonHTMLAttributes, type ComponentChildren, h, type JSX } from 'preact';
import type { Translate } from '../locales/translator.ts';

/** Strokes on a 24-unit square. */
const ICONS = {
  undo: 'M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4',
  erase: 'M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  auto: 'M5 5h.5M12 5h.5M19 5h.5M5 12h.5m6.5 0h.5M5 19h.5m7.5-1 3 3 6-7',
  blank: 'M4 12h15m-5-5 5 5-5 5',
  close: 'm6 6 12 12m0-12L6 18',
  previous: 'm14.5 5-7 7 7 7',
  next: 'm9.5 5 7 7-7 7',
  last: 'm6 5 7 7-7 7M18 5v14',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  play: 'M7 4.5v15L19 12z',
  grids: 'M8 8h12v12H8zm6 0v12M8 14h12M4 16V4h12',
  plus: 'M12 5v14M5 12h14',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  book: 'M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zv14',
  corner: 'M4 4h16v16H4zM8 8h.5m7 0h.5M8 16h.5',
  centre: 'M4 4h16v16H4zM8.5 12H9m3 0h.1m3 0h.5',
  colour: 'M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z',
  tint: 'M4 4h16v16H4zm8 4 4 4-4 4-4-4z',
  find: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.5 5L20 20',
  several: 'M4 4h8v16H4zm0 8h16v8h-8M18 3v6m-3-3h6',
  pause: 'M9 6v12m6-12v12',
  sliders:
    'M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName): JSX.Element =>
  h('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: ICONS[name] }));

export interface ButtonOptions extends ButtonHTMLAttributes {
  pressed?: boolean;
  /** An idle button keeps its place in the tab order, so that focus is not lost when it runs out of work. */
  idle?: boolean;
}

export function button(content: ComponentChildren, action: () => unknown, options: ButtonOptions = {}): JSX.Element {
  const { pressed, idle, ...attributes } = options;
  return h(
    'button',
    {
      type: 'button',
      'aria-pressed': pressed,
      'aria-disabled': idle || undefined,
      onClick: () => idle || action(),
      ...attributes,
    },
    content,
  );
}

/** A button that looks like a link. */
export const link = (label: string, action: () => unknown, options: ButtonOptions = {}): JSX.Element =>
  button(label, action, { class: 'link', ...options });

export const iconButton = (
  name: IconName,
  label: string,
  action: () => unknown,
  options: ButtonOptions = {},
): JSX.Element => button(icon(name), action, { class: 'bare', 'aria-label': label, title: label, ...options });

/** A button with an icon and a word. */
export const tool = (name: IconName, label: string, action: () => unknown, options: ButtonOptions = {}): JSX.Element =>
  button([icon(name), h('span', {}, label)], action, { class: 'tool', ...options });

export function busyView(
  t: Translate,
  { label, progress }: { label: string; progress?: number },
  cancel: () => void,
): JSX.Element {
  return h(
    'div',
    { class: 'busy' },
    h('span', {}, t('element-busy', { work: label })),
    h('progress', { 'aria-label': label, value: progress }),
    button(t('element-cancel'), cancel),
  );
}
