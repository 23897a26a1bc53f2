// Reads the Fluent files.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, ROOT } from './shell.mjs';

/** The tags of the languages that have messages, English included. */
export const languages = () => readdirSync(join(ROOT, 'locales')).sort();

/** All but English, which is built in. */
export const translations = () => languages().filter((lang) => lang !== 'en');

/**
 * The messages in a folder of locales/ and below it, as one text.
 * @param {string} folder Such as `de`, or `en/ui`.
 * @param {string} [ending] How the names of the wanted files end.
 */
export function messagesIn(folder, ending = '.ftl') {
  const texts = Object.values(filesIn(`locales/${folder}`, ending));
  // Comments are for translators.
  return texts.join('\n').replace(/^#.*\n/gm, '');
}
