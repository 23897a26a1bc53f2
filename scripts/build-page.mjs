// Assembles the page in pkg/site/: one folder to deploy on any static host, under any path. It needs pkg/widget.js.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, constants } from './bundle.mjs';
import { languages, messagesIn, translations } from './messages.mjs';
import { ROOT } from './shell.mjs';
import { techniqueExamples } from './technique-examples.mjs';

const SITE = join(ROOT, 'pkg', 'site');
const ASSETS = 'www/page/assets';

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

/** The palette is TypeScript, which Node cannot import as it is. */
async function themeRules() {
  const code = await bundle('www/render/palette.ts', { format: 'esm' });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).themeRules(':root');
}

/** @typedef {Record<string, string | Uint8Array>} Files Contents by their paths in the folder. */

/** @param {string} element The script that defines the page's element. */
export async function buildPage(element) {
  /** @type {Files} What every visit needs. The service worker keeps these from the first. */
  const essential = {
    ...Object.fromEntries(readdirSync(join(ROOT, ASSETS)).map((name) => [name, read(`${ASSETS}/${name}`)])),
    'index.html': read('www/index.html'),
    'element.js': element,
    'page.css': (await themeRules()) + (await bundle('www/page/page.css')),
    'page.js': await bundle('www/page/index.ts', {
      define: constants({
        TECHNIQUE_EXAMPLES: techniqueExamples(),
        PAGE_LANGUAGES: languages(),
        PAGE_MESSAGES: messagesIn('en/page'),
      }),
    }),
  };

  /** @type {Files} What only some visits need. The service worker keeps each once the page has loaded it. */
  const onDemand = {
    'scan.js': read('pkg/scan.js'),
    ...Object.fromEntries(translations().map((lang) => [`widget.${lang}.js`, read(`pkg/widget.${lang}.js`)])),
  };

  // The page's snippets for other sites name widget.js.
  /** @type {Files} */
  const files = { ...essential, ...onDemand, 'widget.js': read('pkg/widget.js') };

  // The hash makes the service worker differ whenever any file does, which is what makes browsers update.
  const hash = createHash('sha256');
  for (const name of Object.keys(files).sort()) hash.update(name).update(files[name]);
  files['sw.js'] = await bundle('www/sw/service-worker.ts', {
    define: constants({
      ESSENTIAL: Object.keys(essential).sort(),
      ON_DEMAND: Object.keys(onDemand).sort(),
      VERSION: hash.digest('hex').slice(0, 16),
    }),
  });

  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(SITE);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(SITE, name), content);
}
