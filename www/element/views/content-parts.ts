import { type ComponentChild, h } from 'preact';

/** What the panel says. */
export interface Content {
  title: string;
  /** A few quiet words beside the title. */
  aside?: string;
  tone?: 'good' | 'bad';
  body: ComponentChild[];
  actions?: ComponentChild[];
}

export const plain = ([title, text]: [string, string], tone?: Content['tone']): Content => ({
  title,
  tone,
  body: [h('p', {}, text)],
});
