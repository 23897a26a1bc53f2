// What every script needs: where the project is, and how to read its files and run a program.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The text of each file below one of the project's folders, by its path from there.
 * @param {string} folder
 * @param {string} ending How the names of the wanted files end.
 * @param {BufferEncoding} [encoding]
 * @returns {Record<string, string>}
 */
export function filesIn(folder, ending, encoding = 'utf8') {
  const root = join(ROOT, folder);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending) && statSync(join(root, name)).isFile())
    .sort()
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(root, name), encoding)]);
  return Object.fromEntries(files);
}

/** @typedef {import('node:child_process').SpawnSyncOptions} RunOptions */

/**
 * Runs a program in the project's folder, and throws if it fails. Its output goes to the terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(program, args, options) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', maxBuffer: 2 ** 30, ...options });
  if (result.error) throw new Error(`could not run ${program}: ${result.error.message}`);
  if (result.status !== 0) {
    const output = `${result.stdout ?? ''}${result.stderr ?? ''}`;
    throw new Error(`\`${program} ${args.join(' ')}\` ended with ${result.signal ?? result.status}\n${output}`);
  }
  return result;
}

/**
 * Runs a program as `run` does, and returns what it printed.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function capture(program, args, options) {
  return String(run(program, args, { stdio: 'pipe', ...options }).stdout);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The full path of a program that a development dependency provides.
 * @param {string} name
 */
export function tool(name) {
  const path = join(ROOT, 'node_modules', '.bin', name);
  if (!existsSync(path)) throw new Error(`${name} is not installed: run \`npm ci\``);
  return path;
}
