// The panel's news of saved games: what is not being saved, what had to make way, and which game was opened.

import { type ComponentChild, Fragment, h, type JSX } from 'preact';
import type { SavedGames } from '../../game/saved-games.ts';
import { isUnreadable, type StoreFault } from '../../game/store.ts';
import { placeDoubtful, restart } from '../../session/moves.ts';
import type { Session } from '../../session/session.ts';
import { nameOf } from '../../session/wording.ts';
import { link } from '../../ui/controls.ts';

const FAULTS: Record<StoreFault, string> = {
  blocked: 'games-unsaved-blocked',
  full: 'games-unsaved-full',
  damaged: 'games-unsaved-damaged',
  newer: 'games-unsaved-newer',
};

const warning = (...content: ComponentChild[]): JSX.Element => h('p', { class: 'notice', role: 'alert' }, ...content);
const remark = (...content: ComponentChild[]): JSX.Element => h('p', { class: 'footnote', role: 'note' }, ...content);

function faultNotice(session: Session, { fault }: SavedGames): JSX.Element | undefined {
  const { t } = session;
  const replace = isUnreadable(fault) && link(t('games-replace'), () => session.overwriteStorage());
  return fault && warning(t(FAULTS[fault]), ' ', replace);
}

function lossNotice({ t, observer }: Session, saved: SavedGames): JSX.Element | false {
  const { finished, histories } = saved.losses;
  const dismiss = (): void => {
    saved.forgetLosses();
    observer.redraw();
  };
  return (
    finished + histories + saved.unreadable > 0 &&
    warning(
      saved.unreadable > 0 && `${t('games-unreadable', { count: saved.unreadable })} `,
      finished > 0 && `${t('games-removed-finished', { count: finished })} `,
      histories > 0 && `${t('games-removed-histories', { count: histories })} `,
      link(t('games-dismiss'), dismiss),
    )
  );
}

function arrivalNotice(session: Session): JSX.Element | false {
  const { arrival, t } = session;
  if (arrival?.kind === 'beside') {
    return remark(
      t('games-beside'),
      ' ',
      link(t('games-resume-other'), () => session.resume(arrival.id)),
    );
  }
  return (
    arrival?.kind === 'resumed' &&
    remark(
      t('games-resumed'),
      ' ',
      link(t('games-start-afresh'), () => restart(session)),
    )
  );
}

function doubtNotice(session: Session): JSX.Element | false {
  const { doubtful, t } = session;
  const cells = doubtful.map((cell) => nameOf(session, cell));
  const count = cells.length;
  const mend = link(t('games-doubtful-place', { count }), () => placeDoubtful(session));
  return count > 0 && remark(t('games-doubtful', { count, cells }), ' ', mend);
}

export function storageNotice(session: Session): JSX.Element {
  const { saved } = session;
  const notices = [saved && faultNotice(session, saved), saved && lossNotice(session, saved)];
  return h(Fragment, {}, ...notices, doubtNotice(session), arrivalNotice(session));
}
