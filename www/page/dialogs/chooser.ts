// The choice among the puzzles of one text or file.

import { type ComponentChild, h, type JSX } from 'preact';
import type { Found, Reading } from '../../session/reading.ts';
import { button, link } from '../../ui/controls.ts';
import { playFound } from '../puzzles.ts';
import type { Shell } from '../shell.ts';
import { row, section } from './parts.ts';
import { thumbnail } from './thumbnail.ts';

const PREVIEWS = 6;
const FAULTS_SHOWN = 3;

function faultList({ t }: Shell, faults: Reading['faults']): JSX.Element {
  return h(
    'div',
    { class: 'error', role: 'alert' },
    t('page-choose-faults', { count: faults.length }),
    h(
      'ul',
      {},
      faults.slice(0, FAULTS_SHOWN).map(({ message }) => h('li', {}, message)),
    ),
  );
}

function numberForm(shell: Shell, puzzles: Found[]): JSX.Element {
  const pick = (event: SubmitEvent): void => {
    event.preventDefault();
    void playFound(shell, puzzles[Number(new FormData(event.target as HTMLFormElement).get('number')) - 1]);
  };
  const field = h('input', { type: 'number', name: 'number', required: true, min: 1, max: puzzles.length });
  return h(
    'form',
    { class: 'row', onSubmit: pick },
    h('label', {}, shell.t('page-choose-number'), field),
    h('button', {}, shell.t('page-choose-open')),
  );
}

export function chooser(shell: Shell, reading: Reading): ComponentChild[] {
  const { puzzles, faults } = reading;
  const { t } = shell;
  const preview = (found: Found, index: number): JSX.Element =>
    button([thumbnail(found.position), t('page-choose-puzzle', { number: index + 1 })], () => playFound(shell, found));
  return [
    faults.length > 0 && faultList(shell, faults),
    section(
      t('page-choose-title', { count: puzzles.length }),
      h('div', { class: 'previews' }, puzzles.slice(0, PREVIEWS).map(preview)),
      puzzles.length > PREVIEWS && numberForm(shell, puzzles),
      row(link(t('page-choose-booklet'), () => shell.open({ name: 'booklet', found: reading }))),
    ),
  ];
}
