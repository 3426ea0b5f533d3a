import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const standIn = (name: string): string => resolve(import.meta.dirname, 'stand-ins', `${name}.ts`);

/** What is imported, by whom, and what the bundle has in its place. Each stand-in says why. */
const SWAPS: readonly (readonly [RegExp, RegExp, string])[] = [
  [/^string-width$/, /^(?!.*stand-ins)/, 'string-width'],
  [/^(node:)?(child_process|crypto)$/, /node_modules/, 'unused'],
  [/^signal-exit$/, /./, 'signal-exit'],
  [/^yoga-layout$/, /./, 'yoga'],
  [/tui\/run\.js$/, /^(?!.*stand-ins)/, 'run'],
  [/^\.\/measure-text\.js$/, /[\\/]ink[\\/]/, 'measure-text'],
];

/** Fits Ink to a bundle that starts fast and runs for hours. These rely on its exact version, which is pinned. */
export const fitInk: Plugin = {
  name: 'fit-ink',
  setup(build) {
    for (const [filter, importers, name] of SWAPS) {
      build.onResolve({ filter }, ({ importer }) => (importers.test(importer) ? { path: standIn(name) } : undefined));
    }
    // Ink awaits its developer tools at the top level. With the test constant, that code drops out.
    build.onLoad({ filter: /[\\/]ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('isDev()', 'false'),
    }));
  },
};
