import { h, type JSX } from 'preact';
import { CELLS } from '../../grid/cells.ts';
import type { Picture } from '../../render/picture.ts';
import { pictureOf } from '../../session/picture.ts';
import { pasteGame } from '../../session/reading.ts';
import type { Session } from '../../session/session.ts';
import { isPaused } from '../../session/timer.ts';
import { classes } from '../../ui/classes.ts';
import { handleKey } from '../keys.ts';
import { boardView } from './board.ts';
import { playControls } from './keypad.ts';
import { panelView } from './panel.ts';
import { stepList, tourControls } from './tour.ts';

function paste(session: Session, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  if (!session.game.entering || !text) return;
  event.preventDefault();
  void pasteGame(session, text);
}

/** Until the engine can read the puzzle: its givens if they are plainly 81 cells, and otherwise an empty grid. */
function preview({ settings }: Session, puzzle: string | null): Picture {
  const givens = puzzle?.trim().match(/^[\d.]{81}$/)?.[0] ?? '';
  return { notation: settings.notation, position: { givens, values: givens, candidates: CELLS.map(() => []) } };
}

/** Slotted content is the host's; the element's own fields are nothing to a form around it. */
function keepInside(event: Event): void {
  if ((event.target as Node).getRootNode() === (event.currentTarget as Node).getRootNode()) event.stopPropagation();
}

export function appView(session: Session, theme: string | null, puzzle: string | null): JSX.Element {
  const { help, phase, announcement } = session.view;
  const tour = help?.kind === 'tour' ? help : undefined;
  const picture = phase === 'loading' ? preview(session, puzzle) : pictureOf(session);
  const begin = (): unknown => session.view.begun || session.show({ begun: true });
  const broken = phase === 'broken';
  return h(
    'div',
    {
      class: 'root',
      'data-theme': theme ?? 'auto',
      lang: session.settings.locale?.lang ?? 'en',
      tabIndex: -1,
      onPointerDown: begin,
      onFocusIn: begin,
      onInput: keepInside,
      onKeyDown: (event: KeyboardEvent) => handleKey(session, event),
      onPaste: (event: ClipboardEvent) => paste(session, event),
    },
    h(
      'div',
      {
        class: classes({
          app: true,
          broken,
          listing: tour?.listing,
          helping: help?.kind === 'hint' || help?.kind === 'mistake',
        }),
        part: 'frame',
        inert: phase === 'loading',
      },
      !broken && boardView(session, picture),
      h(
        'div',
        { class: 'side' },
        panelView(session, picture),
        tour && tour.purpose !== 'example' && stepList(session, tour),
        tour
          ? tourControls(session, tour)
          : !broken && session.settings.mode === 'play' && !isPaused(session) && playControls(session),
      ),
    ),
    h(
      'div',
      { class: 'spoken', 'aria-live': 'polite' },
      announcement && h('p', { key: announcement }, announcement.text),
    ),
  );
}
