// Writes each translation twice: as plain data for `sudoku-hints/locales/*`, and as a script for the widget.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { messagesIn, translations } from './messages.mjs';
import { ROOT } from './shell.mjs';

const FOLDER = join(ROOT, 'pkg', 'locales');
const DECLARATION = "declare const locale: import('../types/www/api/types.js').Locale;";

/** @param {string} notice The comment at the head of each module. */
export function buildLocales(notice) {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const lang of translations()) {
    const locale = JSON.stringify({ lang, messages: messagesIn(lang) });
    const files = {
      js: `${notice}\nexport default ${locale};\n`,
      cjs: `${notice}\nmodule.exports = ${locale};\n`,
      'd.ts': `${DECLARATION}\nexport default locale;\n`,
      'd.cts': `${DECLARATION}\nexport = locale;\n`,
    };
    for (const [extension, text] of Object.entries(files)) writeFileSync(join(FOLDER, `${lang}.${extension}`), text);
    // It adds the language whether it runs before the widget's own script or after.
    const script = `globalThis.customElements?.whenDefined('sudoku-hints').then((tag) => tag.addLocale(${locale}))`;
    // esbuild writes ASCII, which reads the same in a host page of any encoding.
    const { code } = transformSync(script, { target: 'es2019', minify: true, banner: notice });
    writeFileSync(join(ROOT, 'pkg', `widget.${lang}.js`), code);
  }
}
