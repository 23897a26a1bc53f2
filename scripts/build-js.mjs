// `npm run build:js`: bundles the entry points and the page around the wasm that is in pkg/. It needs no Rust.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compress } from 'compress-utils/xz';
import * as esbuild from 'esbuild';
import { buildLocales } from './build-locales.mjs';
import { buildPage } from './build-page.mjs';
import { buildTypes } from './build-types.mjs';
import { bundle, constants } from './bundle.mjs';
import { messagesIn } from './messages.mjs';
import { ROOT } from './shell.mjs';

/** @param {string} name */
const wasmOf = (name) => readFileSync(join(ROOT, 'pkg', `${name}_bg.wasm`));
const NOTICE = '/*! sudoku-hints | MIT OR Apache-2.0 | generated file */';

/** @type {esbuild.Plugin} */
const cssAsText = {
  name: 'css-as-text',
  setup: (build) =>
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: 'text' })),
};

/** @type {esbuild.BuildOptions} */
const common = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'es2022',
  plugins: [cssAsText],
  // xz-decompress wants it only before Node 18, and a bundler for the browser could not resolve it.
  alias: { 'stream/web': 'data:text/javascript,' },
  // The glue's own loader mentions import.meta, and is left out of every bundle.
  logOverride: { 'empty-import-meta': 'silent' },
};

/** @param {Uint8Array} bytes */
const xzBase64 = async (bytes) => Buffer.from(await compress(bytes, { level: 7 })).toString('base64');

const digitsOf = (/** @type {number} */ marks) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => marks & (1 << (digit - 1)));

const define = constants({
  DIGITS_OF_MARKS: Array.from({ length: 2 ** 9 }, (_, marks) => digitsOf(marks)),
  WASM_BASE64: wasmOf('sudoku_hints').toString('base64'),
  WASM_XZ_BASE64: await xzBase64(wasmOf('sudoku_hints')),
  ENGLISH_MESSAGES: messagesIn('en/ui'),
  RULE_MESSAGES: messagesIn('en/ui', 'rules.ftl'),
  THREAD_SOURCE: await bundle('www/api/client/thread-main.ts', common),
  SCAN_WASM_XZ_BASE64: await xzBase64(wasmOf('sudoku_hints_scan')),
  SCAN_THREAD_SOURCE: await bundle('www/api/scan/thread-main.ts', common),
});

const entryPoints = ['www/api/index.ts', 'www/api/manual.ts', 'www/api/worker.ts', 'www/api/scan.ts'];
const library = { ...common, define, entryPoints, outdir: 'pkg', banner: { js: NOTICE } };
await esbuild.build({ ...library, format: 'esm' });
await esbuild.build({ ...library, format: 'cjs', platform: 'node', outExtension: { '.js': '.cjs' } });

/** @type {esbuild.Plugin} */
const smallEngine = {
  name: 'small-engine',
  setup: (build) =>
    build.onResolve({ filter: /pkg\/sudoku_hints\.js$/ }, () => ({ path: join(ROOT, 'pkg', 'widget_engine.js') })),
};
const forWidget = { ...common, plugins: [cssAsText, smallEngine] };

// Without a DOM, as in server-side rendering, the element's script does nothing.
const IN_A_BROWSER = "if (typeof customElements !== 'undefined')";

/** @param {esbuild.BuildOptions} options */
const element = (options) =>
  bundle('www/widget.ts', {
    ...options,
    // A browser that is too old for the element must still get as far as saying so.
    target: 'es2019',
    banner: { js: `${NOTICE}\n${IN_A_BROWSER} {` },
    footer: { js: '}' },
  });

const widgetEngine = constants({
  WASM_XZ_BASE64: await xzBase64(wasmOf('widget_engine')),
  THREAD_SOURCE: await bundle('www/api/client/thread-main.ts', forWidget),
});
writeFileSync(join(ROOT, 'pkg', 'widget.js'), await element({ ...forWidget, define: { ...define, ...widgetEngine } }));
writeFileSync(join(ROOT, 'pkg', 'widget.cjs'), `${IN_A_BROWSER} require('./widget.js');\n`);

buildLocales(NOTICE);
buildTypes({
  index: 'www/api/index',
  manual: 'www/api/manual',
  worker: 'www/api/worker',
  scan: 'www/api/scan',
  widget: 'www/widget',
});

// The page makes and rates puzzles, so its element has the package's engine.
await buildPage(await element({ ...common, define }));
