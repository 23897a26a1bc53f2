import { h, type JSX } from 'preact';
import { legend } from '../../render/legend.ts';
import type { Picture } from '../../render/picture.ts';
import { ruleNote } from '../../render/rules.ts';
import { canClose, closeHelp } from '../../session/consult.ts';
import { frameCount, stageOf } from '../../session/paging.ts';
import type { Session } from '../../session/session.ts';
import { type Help, legOnShow } from '../../session/state.ts';
import { walkThrough } from '../../session/tours.ts';
import { classes } from '../../ui/classes.ts';
import { busyView, button, iconButton } from '../../ui/controls.ts';
import { contentOf } from './content.ts';
import { storageNotice } from './storage-notice.ts';
import { cornerControls } from './tools.ts';

function frameButtons(session: Session, help: Help | undefined): JSX.Element | false {
  if (help?.kind !== 'tour' && !(help?.kind === 'hint' && help.told === 'pattern')) return false;
  const count = frameCount(help.kind === 'tour' ? stageOf(help) : legOnShow(help));
  const { frame } = help;
  const turn = (by: number) => () => session.offer({ ...help, frame: frame + by });
  return (
    count > 1 &&
    h(
      'div',
      { class: 'frames' },
      iconButton('previous', session.t('coach-previous-picture'), turn(-1), { idle: frame === 0 }),
      h('span', {}, `${frame + 1}/${count}`),
      iconButton('next', session.t('coach-next-picture'), turn(1), { idle: frame === count - 1 }),
    )
  );
}

/** Changes when there is a new text to read from its top. */
function pageOf(help: Help | undefined): string {
  if (help?.kind === 'hint') return `${help.legs.length} ${help.passed} ${help.told} ${help.frame} ${help.lesson}`;
  return help?.kind === 'tour' ? `${help.title} ${help.index} ${help.frame}` : (help?.kind ?? '');
}

/** Tells the styles whether the pinned conclusion covers part of its argument, which must not look complete then. */
function markCovered(reading: HTMLElement | null): void {
  const argument = reading?.querySelector('.conclusion')?.parentElement;
  if (!reading || !argument) return;
  const overhang = argument.getBoundingClientRect().bottom - reading.getBoundingClientRect().bottom;
  reading.toggleAttribute('data-covered', overhang > 1);
}

export function panelView(session: Session, picture: Picture): JSX.Element {
  const { t } = session;
  const { help, busy, failure, phase } = session.view;
  const { title, aside, tone, body, actions = [] } = contentOf(session);
  const playing = session.settings.mode === 'play';
  const interrupted = !playing && phase === 'ready' && !help && !failure && !session.working;
  const note = ruleNote(t, session.game.rules);
  const frames = frameButtons(session, help);
  return h(
    'div',
    { class: classes({ panel: true, paged: frames, [tone ?? '']: tone }), part: 'panel' },
    h(
      'div',
      {
        class: 'reading',
        tabIndex: 0,
        role: 'group',
        'aria-label': t('coach-panel'),
        'data-page': pageOf(help),
        // A new function, so that it is called after every drawing.
        ref: (reading: HTMLElement | null) => markCovered(reading),
        onScroll: (event: Event) => markCovered(event.currentTarget as HTMLElement),
      },
      h(
        'div',
        { role: 'status', part: 'message' },
        h('p', { class: 'title' }, h('strong', {}, title), ' ', aside && h('span', {}, aside)),
        body,
      ),
      picture.frame && legend(t, picture.frame),
      // The board cannot show these rules, and help has taken the place of the sentence about them.
      help && note !== '' && h('p', { class: 'footnote' }, note),
      !help && storageNotice(session),
      h(
        'div',
        { class: 'actions' },
        interrupted && button(t('coach-work-out'), () => walkThrough(session)),
        !busy && actions,
      ),
    ),
    h(
      'div',
      { class: 'corner' },
      cornerControls(session),
      frames,
      canClose(session) && iconButton('close', t('coach-close'), () => closeHelp(session)),
    ),
    busy && busyView(t, busy, () => session.cancel()),
  );
}
