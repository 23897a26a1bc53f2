// What the player does in the rules editor.

import { blankOf, givensOf, withRules } from '../../game/snapshot.ts';
import { puzzleKey } from '../../game/snapshot-text.ts';
import { failureOf } from '../../session/state.ts';
import { play } from '../puzzles.ts';
import type { Shell } from '../shell.ts';
import { type Draft, draftOf, freeCells, groupAt, isOn, type Layer, rulesOf, sameDraft } from './draft.ts';
import type { Sketch } from './drawing.ts';
import { faultsOf, undrawnCells } from './faults.ts';
import { type Editor, sketchOf, type Tab } from './state.ts';
import { draftStore, openDraftStore, type Purpose } from './stored.ts';

const EMPTY_HAND = { held: undefined, summing: false };

const interrupted = openDraftStore.load()?.purpose;
let noted: Purpose | undefined;

/** The dialog's controls outlive a drawing of it, so each action reads the state afresh. */
export const editorOf = (shell: Shell): Editor => shell.dialog?.editor as Editor;

export function adjust(shell: Shell, changes: Partial<Editor>): void {
  const editor = editorOf(shell);
  const { history } = changes;
  if (history) {
    shell.cancel();
    draftStore(editor.purpose).update(() => history);
  }
  shell.update({ editor: { ...editor, ...(history && { refusal: undefined }), ...changes }, error: undefined });
}

function firstTab(draft: Draft): Tab {
  const jigsaw = isOn(draft, 'jigsaw');
  if (jigsaw && draft.regions.length > 0 && (undrawnCells(draft) > 0 || draft.cages.length === 0)) return 'regions';
  return draft.cages.length > 0 ? 'cages' : 'rules';
}

/** Opens the draft as it was left. A new one is of the classic rules, or of those of the game that it mends. */
export function openEditor(shell: Shell, purpose: Purpose): void {
  const { game } = shell.session;
  const puzzle = purpose === 'mend' ? puzzleKey(game) : undefined;
  const stored = draftStore(purpose).load();
  const fresh = { drafts: [draftOf(purpose === 'mend' ? game.rules : undefined)], at: 0, puzzle };
  const history = stored && stored.puzzle === puzzle ? stored : fresh;
  shell.open({ name: 'rules', editor: { purpose, history, tab: firstTab(history.drafts[history.at]), cursor: 0 } });
}

/** Lets the element open the editor, and returns to the draft that a reload interrupted. */
export function startEditor(shell: Shell): void {
  shell.session.coaching.editRules = () => openEditor(shell, 'mend');
  if (interrupted && !shell.dialog) openEditor(shell, interrupted);
}

/** Call whenever the dialogs are drawn. */
export function noteOpenDraft({ dialog }: Shell): void {
  if (dialog?.editor?.purpose === noted) return;
  noted = dialog?.editor?.purpose;
  if (noted) openDraftStore.replace({ purpose: noted });
  else openDraftStore.discard();
}

/** Makes a change that can be undone. The digits of one sum are one step. */
export function draw(shell: Shell, change: (sketch: Sketch) => Sketch): void {
  const editor = editorOf(shell);
  const before = sketchOf(editor);
  const { draft, held, summing } = change(before);
  const { drafts, at, puzzle } = editor.history;
  const changed = !sameDraft(draft, before.draft);
  const goesOn = editor.sumIsStep && before.summing && summing;
  const kept = drafts.slice(0, goesOn ? at : at + 1);
  const history = { drafts: [...kept, draft], at: kept.length, puzzle };
  const cursor = Math.min(editor.cursor, draft.size ** 2 - 1);
  adjust(shell, { held, summing, sumIsStep: changed || goesOn, cursor, path: undefined, ...(changed && { history }) });
}

export const setRules = (shell: Shell, changes: Partial<Draft>): void =>
  draw(shell, ({ draft }) => ({ draft: { ...draft, ...changes } }));

/** Undoes with -1, and redoes with 1. */
export function step(shell: Shell, by: -1 | 1): void {
  const { history, tab, cursor } = editorOf(shell);
  const draft = history.drafts[history.at + by];
  if (!draft) return;
  // The group that the step has changed stays in hand, so that its sum can be typed again.
  const left = history.drafts[history.at];
  const isNew = (layer: Layer, cell: number): boolean =>
    JSON.stringify(groupAt(draft[layer], cell)) !== JSON.stringify(groupAt(left[layer], cell));
  const changed = tab === 'rules' ? [] : draft[tab].filter(({ cells }) => isNew(tab, cells[0]));
  adjust(shell, {
    history: { ...history, at: history.at + by },
    held: changed.length === 1 ? changed[0].cells[0] : undefined,
    summing: false,
    cursor: Math.min(cursor, draft.size ** 2 - 1),
    tab: tab === 'regions' && !isOn(draft, 'jigsaw') ? 'rules' : tab,
  });
}

export const showTab = (shell: Shell, tab: Tab): void => adjust(shell, { tab, refusal: undefined, ...EMPTY_HAND });

/** Puts down the group in hand, and goes to the first cell that is in none. */
export function nextGroup(shell: Shell, layer: Layer): void {
  const editor = editorOf(shell);
  const [cursor = editor.cursor] = freeCells(sketchOf(editor).draft, layer);
  adjust(shell, { cursor, ...EMPTY_HAND });
}

/** A draft of another size cannot keep the game's digits, so it makes a new puzzle. */
export const mendsGame = ({ session }: Shell, editor: Editor): boolean =>
  editor.purpose === 'mend' && sketchOf(editor).draft.size ** 2 === session.game.givens.length;

/** Takes the rules to the board: for the game that they mend, or for a new one, whose givens may still be to type. */
export async function finish(shell: Shell): Promise<void> {
  const { session, t } = shell;
  const editor = editorOf(shell);
  const { draft } = sketchOf(editor);
  const [fault] = faultsOf(t, { draft }, shell.preferences.notation);
  if (fault) return adjust(shell, { tab: fault.layer, refusal: fault.text, ...EMPTY_HAND });
  const rules = rulesOf(draft);
  const { game } = session;
  if (mendsGame(shell, editor)) {
    shell.open(undefined);
    session.commit(withRules(game, rules));
    if (!draftStore('mend').fault) draftStore('mend').discard();
    return;
  }
  const blank = { ...blankOf(rules), autoMarks: game.autoMarks };
  await shell.run(
    t('editor-checking'),
    ({ signal }) =>
      session.engine.countSolutions(givensOf(blank), 2, { signal }).catch((error: unknown) => {
        // The givens that are still to come may make them quick to count.
        if (failureOf(error, t).code === 'outOfBudget') return 2;
        throw error;
      }),
    (count) => {
      if (count === 0) return adjust(shell, { refusal: t('editor-no-solution') });
      // The next puzzle starts from nothing, with this one an Undo away.
      if (editor.purpose === 'new') setRules(shell, draftOf());
      play(shell, { ...blank, entering: count > 1 });
    },
  );
}
