import { h } from 'preact';
import type { Session } from '../../session/session.ts';
import type { Failure } from '../../session/state.ts';
import type { Content } from './content-parts.ts';

/** How Chromium, Firefox and WebKit say that a content policy forbids WebAssembly. */
const BLAMES_POLICY = /Content.Security.Policy|\bCSP\b/i;

export function failureContent({ t, view }: Session, { code, message }: Failure): Content {
  if (code === 'engineUnavailable') {
    return {
      title: t('element-cannot-run'),
      body: [
        h('p', {}, t(BLAMES_POLICY.test(message) ? 'element-policy-advice' : 'element-engine-advice')),
        h('p', { class: 'footnote' }, message),
      ],
    };
  }
  return { title: t(view.phase === 'broken' ? 'element-cannot-show' : 'element-failed'), body: [h('p', {}, message)] };
}
