// The page's language: the reader's choice, or else the browser's. Only the one in use is loaded.

import { negotiateLanguages } from '@fluent/langneg';
import * as v from 'valibot';
import { Store } from '../game/store.ts';
import { MessageError } from '../locales/error.ts';
import type { Shell } from './shell.ts';

/** From the build: the tags of the languages that the page comes in. */
declare const PAGE_LANGUAGES: string[];

export const LANGUAGES = PAGE_LANGUAGES;
/** The choice of following the browser. */
export const AUTOMATIC = 'auto';
const BUILT_IN = 'en';

/** It has a key of its own, since a tab that still runs an earlier page would drop it from the settings. */
const store = new Store('sudoku-hints:language', { version: 1, schema: v.object({ choice: v.string() }) });
const loaded = new Set([BUILT_IN]);
let choice = store.load()?.choice ?? AUTOMATIC;

export const languageChoice = (): string => (LANGUAGES.includes(choice) ? choice : AUTOMATIC);

/** The language on show. */
export const pageLanguage = (): string => document.documentElement.lang;

/** The file that adds a language to the widget, if it needs one. */
export const languageScript = (lang: string): string | undefined =>
  lang === BUILT_IN ? undefined : `widget.${lang}.js`;

function resolve(wanted: string): string {
  if (LANGUAGES.includes(wanted)) return wanted;
  return negotiateLanguages(navigator.languages, LANGUAGES, { strategy: 'lookup', defaultLocale: BUILT_IN })[0];
}

async function load(lang: string): Promise<void> {
  if (loaded.has(lang)) return;
  await new Promise((onload, reject) => {
    const onerror = (): void => reject(new MessageError('languageUnavailable', 'settings-language-unavailable'));
    document.head.append(
      Object.assign(document.createElement('script'), { src: languageScript(lang), onload, onerror }),
    );
  });
  loaded.add(lang);
}

function show(shell: Shell, lang: string): void {
  for (const element of document.querySelectorAll<HTMLElement>('html, #game')) element.lang = lang;
  document.querySelector('nav')?.setAttribute('aria-label', shell.t('settings-navigation'));
  shell.redraw();
}

/** Their names and lessons are in the language on show. */
export async function loadTechniques(shell: Shell): Promise<void> {
  const { session } = shell;
  const { locale } = session.settings;
  const techniques = await session.engine.techniques({ locale });
  if (locale !== session.settings.locale) return loadTechniques(shell);
  shell.techniques = techniques;
  shell.redraw();
}

/** If the language cannot be loaded, the page goes on in English. */
export async function startLanguage(shell: Shell): Promise<void> {
  const lang = resolve(choice);
  await load(lang).then(
    () => show(shell, lang),
    () => undefined,
  );
}

export function chooseLanguage(shell: Shell, wanted: string): Promise<void> {
  const lang = resolve(wanted);
  return shell.run(
    shell.t('settings-language-loading'),
    () => load(lang),
    () => {
      choice = wanted;
      // Nothing is lost by replacing one that cannot be read.
      store.discard();
      store.update(() => ({ choice }));
      show(shell, lang);
      loadTechniques(shell).catch((error) => shell.session.fail(error));
    },
  );
}
