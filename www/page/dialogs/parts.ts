import { type ComponentChild, type ComponentChildren, h, type JSX } from 'preact';
import { MessageError } from '../../locales/error.ts';
import { button } from '../../ui/controls.ts';
import type { Shell } from '../shell.ts';

export const section = (title: string, ...content: ComponentChildren[]): JSX.Element =>
  h('section', {}, h('h3', {}, title), ...content);
export const row = (...content: ComponentChildren[]): JSX.Element => h('div', { class: 'row' }, ...content);
export const note = (...content: ComponentChild[]): JSX.Element => h('p', { class: 'note' }, content);

/** What is wrong, and then any way to put it right. */
export const errorNote = (text: string, remedy?: ComponentChild): JSX.Element =>
  h('p', { class: 'error' }, text, remedy && [' ', remedy]);

/** The line of a dialog that says what to do next, unless there is a warning. */
export const adviceLine = (warning: string | false | undefined, advice: string): JSX.Element =>
  h('p', { role: 'status', class: warning ? 'advice warning' : 'advice note' }, warning || advice);

export const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A menu of values, each with its words. */
export function select<Value extends string | number>(
  label: string,
  options: readonly (readonly [Value, string])[],
  value: Value,
  change: (value: Value) => unknown,
): JSX.Element {
  const onChange = (event: Event): unknown => change(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return h(
    'select',
    { 'aria-label': label, value, onChange },
    options.map(([value, words]) => h('option', { key: value, value }, words)),
  );
}

export function copyButton(
  shell: Shell,
  label: string,
  text: () => string | Promise<string>,
  kind?: string,
): JSX.Element {
  const copy = (): Promise<void> =>
    shell.run(
      shell.t('dialog-copying'),
      async () => {
        const content = await text();
        try {
          await navigator.clipboard.writeText(content);
        } catch {
          throw new MessageError('cannotCopy', 'dialog-cannot-copy');
        }
      },
      () => shell.update({ copied: label }),
    );
  return button(shell.dialog?.copied === label ? shell.t('dialog-copied') : label, copy, {
    class: kind,
    'aria-live': 'polite',
  });
}

export const checkbox = (
  label: ComponentChildren,
  checked: boolean,
  change: (checked: boolean) => unknown,
  { disabled = false } = {},
): JSX.Element =>
  h(
    'label',
    {},
    h('input', { type: 'checkbox', checked, disabled, onChange: (event: Event) => change(fieldOf(event).checked) }),
    label,
  );

/** A button that picks a file. `input` holds more attributes for the field. */
export function fileButton(
  label: string,
  open: (file: File) => unknown,
  input: { accept?: string; capture?: 'environment' } = {},
): JSX.Element {
  const onChange = (event: Event): void => {
    const [file] = fieldOf(event).files ?? [];
    if (file) open(file);
    // So that choosing the same file again counts as a change.
    fieldOf(event).value = '';
  };
  return h(
    'label',
    { class: input.capture ? 'file camera' : 'file' },
    label,
    h('input', { type: 'file', ...input, onChange }),
  );
}

/** Several lines are taken for a grid, which scrolls sideways rather than wrap. */
export const readOnlyText = (
  label: string,
  value: string,
  rows: number,
  wrap = value.trim().includes('\n') ? 'off' : 'soft',
): JSX.Element =>
  h('textarea', {
    'aria-label': label,
    readOnly: true,
    rows,
    wrap,
    value,
    onFocus: (event: Event) => fieldOf(event).select(),
  });
