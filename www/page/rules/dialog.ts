// The rules editor: a tab for the size and the switches, and one for each thing that is drawn.

import { type ComponentChild, h, type JSX } from 'preact';
import { isUnreadable } from '../../game/store.ts';
import { ruleKinds } from '../../render/rules.ts';
import { button, iconButton, link } from '../../ui/controls.ts';
import { adviceLine, checkbox, errorNote, note, row } from '../dialogs/parts.ts';
import { sizeSelect } from '../kinds.ts';
import type { DialogState, Shell } from '../shell.ts';
import { adjust, draw, editorOf, finish, mendsGame, nextGroup, setRules, showTab, step } from './actions.ts';
import { type Draft, draftOf, forced, freeCells, isOn, type Layer, SIZES, SWITCHES, type Switch } from './draft.ts';
import { erased, typed } from './drawing.ts';
import { type Fault, faultsOf, undrawnCells } from './faults.ts';
import { editorGrid, sketchOnShow } from './grid.ts';
import { type Editor, sketchOf, type Tab } from './state.ts';
import { draftStore } from './stored.ts';

const TAB_NAMES: Record<Tab, string> = { rules: 'editor-general', regions: 'editor-regions', cages: 'editor-cages' };

const SUM_KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const typeDigit = (shell: Shell, digit: number): void =>
  draw(shell, (sketch) => typed(sketch, editorOf(shell).cursor, digit));
const erase = (shell: Shell, layer: Layer): void =>
  draw(shell, (sketch) => erased(sketch, layer, editorOf(shell).cursor));

/** The keys that work wherever the focus is in the editor. */
function onKey(shell: Shell, event: KeyboardEvent): void {
  const { tab } = editorOf(shell);
  const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  // By position, since some layouts put the digits on Shift.
  const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  if (command === 'z' || command === 'y') step(shell, command === 'y' || event.shiftKey ? 1 : -1);
  else if (command || event.altKey || tab === 'rules') return;
  else if (digit && tab === 'cages') typeDigit(shell, Number(digit));
  else if (event.key === 'Backspace' || event.key === 'Delete') erase(shell, tab);
  else return;
  event.preventDefault();
}

function switchWords({ t }: Shell, name: Switch): JSX.Element {
  const [kind] = ruleKinds(name === 'jigsaw' ? { regions: [] } : { [name]: true });
  return h('span', {}, t(kind.name), ' ', h('small', {}, t(kind.text)));
}

function switches(shell: Shell, editor: Editor, draft: Draft): ComponentChild[] {
  const { t } = shell;
  const resize = (size: number): void => setRules(shell, { size, regions: [], cages: [] });
  const toggle = (name: Switch): JSX.Element =>
    checkbox(switchWords(shell, name), isOn(draft, name), (on) => setRules(shell, { [name]: on }), {
      disabled: forced(draft, name) !== undefined,
    });
  const mending = editor.purpose === 'mend';
  const reset = (): void => setRules(shell, draftOf(mending ? shell.session.game.rules : undefined));
  return [
    row(sizeSelect(t, SIZES, draft.size, resize), link(t(mending ? 'editor-revert' : 'editor-clear'), reset)),
    h('div', { class: 'switches' }, SWITCHES.map(toggle)),
  ];
}

function keypad(shell: Shell, layer: Layer): JSX.Element {
  const { t } = shell;
  return h(
    'div',
    { class: `keypad ${layer}`, role: 'group', 'aria-label': t('element-keypad') },
    layer === 'cages' && SUM_KEYS.map((digit) => button(digit, () => typeDigit(shell, digit), { class: 'digit' })),
    button(t('element-erase'), () => erase(shell, layer), { class: 'erase' }),
    button(t('editor-next'), () => nextGroup(shell, layer), { class: 'next' }),
  );
}

/** What to do next, when nothing is wrong. */
function advice(shell: Shell, editor: Editor, draft: Draft): string {
  const { t } = shell;
  if (editor.tab === 'rules') {
    if (editor.purpose === 'mend' && !mendsGame(shell, editor)) return t('editor-resized');
    const { drafts, at } = editor.history;
    const { cages = [], regions = [] } = drafts[at - 1] ?? {};
    const wasCleared = cages.length + regions.length > 0 && draft.cages.length + draft.regions.length === 0;
    return t(wasCleared ? 'editor-cleared' : 'editor-advice');
  }
  if (editor.tab === 'regions') {
    const count = undrawnCells(draft);
    if (draft.regions.length === 0) return t('editor-regions-advice');
    return count > 0 ? t('editor-regions-left', { count }) : t('editor-regions-done');
  }
  if (draft.cages.length < 2 && !draft.cages[0]?.sum) return t('editor-cages-advice');
  const count = freeCells(draft, 'cages').length;
  if (count > 0) return t('editor-cages-left', { count });
  const bare = draft.cages.filter(({ sum }) => !sum).length;
  return bare > 0 ? t('editor-cages-bare', { count: bare }) : t('editor-cages-done');
}

function storageNotice(shell: Shell, { purpose, history }: Editor): JSX.Element | undefined {
  const { t } = shell;
  const store = draftStore(purpose);
  const replace = (): void => {
    store.discard();
    adjust(shell, { history });
  };
  if (isUnreadable(store.fault)) return errorNote(t('editor-unreadable'), link(t('games-replace'), replace));
  return store.fault && errorNote(t('editor-not-saved'));
}

function actions(shell: Shell, editor: Editor, draft: Draft): JSX.Element {
  const { t } = shell;
  const { drafts, at } = editor.history;
  const caged = freeCells(draft, 'cages').length === 0;
  const label = t(mendsGame(shell, editor) ? 'editor-apply' : caged ? 'element-play' : 'editor-to-givens');
  return h(
    'div',
    { class: 'row actions' },
    iconButton('undo', t('element-undo'), () => step(shell, -1), { idle: at === 0 }),
    iconButton('redo', t('element-redo'), () => step(shell, 1), { idle: at === drafts.length - 1 }),
    button(label, () => finish(shell), { class: 'primary' }),
  );
}

export function rulesDialog(shell: Shell, state: DialogState): ComponentChild[] {
  const { t } = shell;
  const editor = state.editor as Editor;
  const { tab, refusal } = editor;
  const { draft } = sketchOf(editor);
  const tabs: Tab[] = isOn(draft, 'jigsaw') ? ['rules', 'regions', 'cages'] : ['rules', 'cages'];
  const isNews = ({ layer, passing }: Fault): boolean => layer === tab && !passing;
  const faults = faultsOf(t, sketchOnShow(editor), shell.preferences.notation).filter(isNews);
  const givens = mendsGame(shell, editor) ? shell.session.game.givens : undefined;
  return [
    storageNotice(shell, editor),
    h(
      'div',
      { class: `editor on-${tab}`, onKeyDown: (event: KeyboardEvent) => onKey(shell, event) },
      h(
        'div',
        { class: 'row tabs' },
        tabs.map((name) =>
          button(t(TAB_NAMES[name]), () => showTab(shell, name), { key: name, pressed: name === tab }),
        ),
      ),
      editorGrid(
        shell,
        editor,
        givens,
        faults.flatMap(({ cells }) => cells),
      ),
      adviceLine(refusal ?? faults[0]?.text, advice(shell, editor, draft)),
      h('div', {}, tab === 'rules' ? switches(shell, editor, draft) : keypad(shell, tab)),
      tab !== 'rules' && h('div', { class: 'key-help' }, note(t('editor-mending')), note(t('editor-keys'))),
      actions(shell, editor, draft),
    ),
  ];
}
