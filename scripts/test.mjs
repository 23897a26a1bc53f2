// `npm test`: installs whatever is missing, and runs every check. `npm test -- node browser` runs only those stages.

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromiumPath, chromiumShellPath, firefoxPath, webkitDriverPath } from './browsers.mjs';
import { lintPython, typeCheckPython } from './python.mjs';
import { filesIn, ROOT, run, tool } from './shell.mjs';
import { ensureRust } from './toolchain.mjs';

const PUBLISHED = ['--package', 'sudoku-hints', '--package', 'sudoku-hints-scan'];

/** @param {string[]} args */
function cargo(...args) {
  ensureRust();
  run('cargo', args);
}

/** @type {Record<string, () => unknown>} */
const STAGES = {
  lint() {
    run(tool('biome'), ['ci', '--error-on-warnings']);
    lintPython();
    cargo('fmt', '--all', '--check');
    cargo('clippy', '--locked', ...PUBLISHED, '--all-targets', '--all-features', '--', '-D', 'warnings');
    // Some code is compiled only for the package's wasm.
    cargo('clippy', '--locked', ...PUBLISHED, '--target=wasm32-unknown-unknown', '--', '-D', 'warnings');
    // The fuzz targets are a workspace of their own.
    cargo('fmt', '--check', '--manifest-path', 'fuzz/Cargo.toml');
    cargo('clippy', '--manifest-path', 'fuzz/Cargo.toml', '--target-dir', 'target', '--', '-D', 'warnings');
    run('cargo', ['doc', '--locked', ...PUBLISHED, '--no-deps', '--lib'], {
      env: { ...process.env, RUSTDOCFLAGS: '-D warnings' },
    });
  },
  fresh: checkFresh,
  types() {
    run(tool('tsc'), []);
    typeCheckPython();
  },
  async rust() {
    const test = ['test', '--locked', ...PUBLISHED, '--profile', 'quick', '--all-features'];
    cargo(...test, '--no-run');
    // This builds the packaged crate with its default features, so without the wasm dependencies.
    const pack = ['package', '--quiet', '--locked', ...PUBLISHED, '--allow-dirty', '--config=profile.dev.debug=false'];
    // Side by side, since the longest test leaves a core idle.
    const packing = promisify(execFile)('cargo', pack, { cwd: ROOT });
    try {
      cargo(...test);
    } finally {
      await packing;
    }
  },
  node: () => nodeTests('tests/node'),
  consumers: () => nodeTests('tests/consumers', '--test-concurrency=1'),
  browser() {
    // Installed now, so that it does not count against a test's time.
    if (!webkitDriverPath()) console.log('WebKitWebDriver and Xvfb were not found, so WebKit is not tested.');
    const env = {
      ...process.env,
      CHROMIUM_PATH: chromiumPath(),
      CHROMIUM_SHELL_PATH: chromiumShellPath(),
      FIREFOX_PATH: firefoxPath(),
    };
    run(tool('playwright'), ['test', '--config', 'tests/browser/playwright.config.js'], { env });
  },
  // Only that the benchmark runs and gets right answers: its timings are no test.
  bench: () => run(process.execPath, ['benches/bench.mjs', '--smoke'], { stdio: 'pipe' }),
};

/**
 * @param {string} folder
 * @param {string[]} flags
 */
function nodeTests(folder, ...flags) {
  const files = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, ['--test', '--test-reporter=spec', ...flags, ...files.map((name) => join(folder, name))]);
}

/** Builds pkg/ from nothing, compares it with the one that was there, and puts that one back. */
function checkFresh() {
  const [pkg, aside] = [join(ROOT, 'pkg'), join(ROOT, 'target', 'pkg-under-test')];
  if (!existsSync(pkg)) throw new Error('pkg/ is missing: run `npm run build:all`');
  const contents = () => filesIn('pkg', '', 'latin1');
  const before = contents();
  mkdirSync(join(ROOT, 'target'), { recursive: true });
  rmSync(aside, { recursive: true, force: true });
  renameSync(pkg, aside);
  try {
    for (const script of ['build-wasm', 'build-js']) run(process.execPath, [`scripts/${script}.mjs`]);
    const after = contents();
    const stale = Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file]);
    if (stale.length > 0)
      throw new Error(`pkg/ is stale: run \`npm run build:all\` and commit it. It differs in ${stale.join(', ')}`);
  } finally {
    rmSync(pkg, { recursive: true, force: true });
    renameSync(aside, pkg);
  }
}

function installPackages() {
  const modified = (/** @type {string} */ path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) run('npm', ['ci', '--include=dev']);
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = chosen.find((name) => !(name in STAGES));
if (unknown) {
  console.error(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(', ')}.`);
  process.exit(2);
}

installPackages();
const summary = [];
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const start = Date.now();
  let outcome = 'passed';
  try {
    await STAGES[name]();
  } catch (error) {
    outcome = `FAILED: ${/** @type {Error} */ (error).message}`;
    process.exitCode = 1;
  }
  summary.push(`${name.padEnd(10)} ${String(Math.round((Date.now() - start) / 1000)).padStart(4)} s  ${outcome}`);
}
console.log(`\n${summary.join('\n')}`);
if (!process.env.SUDOKU_CORPUS)
  console.log('SUDOKU_CORPUS is not set, so the tests on public collections were skipped.');
