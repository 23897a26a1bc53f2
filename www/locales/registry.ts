// The languages that a site has added. All its elements share them.

import { negotiateLanguages } from '@fluent/langneg';
import { type Locale, type Translate, translator } from './translator.ts';

/** From the build: the files of `locales/en/ui/`, joined. */
declare const ENGLISH_MESSAGES: string;

const ENGLISH = { lang: 'en', messages: ENGLISH_MESSAGES };

export interface Language {
  /** What the site supplied for it. Undefined for English as it comes. */
  locale: Locale | undefined;
  t: Translate;
}

const added: Locale[] = [];
/** Kept, since making one parses all its messages. */
const byTag = new Map<string, Language>();

export function register(locale: Locale): void {
  added.push(locale);
  byTag.clear();
}

/** Everything added for a tag, as one locale. `de-AT` takes in `de`; the closer match wins, and then the later. */
function joined(tag: string): Locale | undefined {
  const tags = negotiateLanguages([tag], [...new Set(added.map(({ lang }) => lang))]);
  if (tags.length === 0) return undefined;
  const locales = [...tags].reverse().flatMap((match) => added.filter(({ lang }) => lang === match));
  return { lang: tags[0], messages: locales.map(({ messages }) => messages).join('\n') };
}

/** The language for a tag such as `de-AT`. It is English if the site has added nothing that matches. */
export function languageFor(tag: string): Language {
  let language = byTag.get(tag);
  if (!language) {
    const locale = joined(tag) ?? joined(ENGLISH.lang);
    language = { locale, t: locale ? translator(locale, ENGLISH) : translator(ENGLISH) };
    byTag.set(tag, language);
  }
  return language;
}
