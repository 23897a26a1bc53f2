import type { JSX } from 'preact';
import { fileButton, note, row, section } from '../dialogs/parts.ts';
import type { Shell } from '../shell.ts';
import { openPicture } from './actions.ts';

/** The buttons that pick a picture or take one. */
export function pictureChooser(shell: Shell): JSX.Element {
  const { t } = shell;
  const open = (file: File): Promise<void> => openPicture(shell, file);
  return section(
    t('picture-heading'),
    row(
      fileButton(t('picture-choose'), open, { accept: 'image/*' }),
      fileButton(t('picture-take'), open, { accept: 'image/*', capture: 'environment' }),
    ),
    note(t('picture-privacy')),
  );
}
