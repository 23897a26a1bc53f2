// What the package's build and the page's both ask of esbuild.

import * as esbuild from 'esbuild';
import { ROOT } from './shell.mjs';

/**
 * A file with all that it imports, as one minified text.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: 'es2019',
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * A `define` that fills in these values, for the constants that www/ only declares.
 * @param {Record<string, unknown>} values
 */
export const constants = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
