// Vitest turns every use of an import into a call of a getter, which makes a search ten times slower. So the tests
// import the source as it is shipped: bundled, but with an entry point for each file.
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import { BANK, COMMON, UNUSED_BY_INK } from './game.js';
import { STAND_INS, standIns } from './stand-ins.js';

/** Vitest leaves what lies under node_modules to Node. */
const OUTDIR = resolve('node_modules/.cache/tests');

/** The tests must get the same copy of these as the source does. */
const PACKAGES = ['ink', 'chalk'];

const entryName = (file: string): string => file.replace(/\.(tsx?|js)$/, '').replace(/[\\/]/g, '-');

export async function bundleForTests(): Promise<void> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  rmSync(OUTDIR, { recursive: true, force: true });
  await build({
    ...COMMON,
    entryPoints: Object.fromEntries([
      ...PACKAGES.map((name) => [name, name]),
      ...files.map((file) => [entryName(file), join('src', file)]),
    ]),
    outdir: OUTDIR,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    minifySyntax: true,
    sourcemap: true,
    sourcesContent: false,
    external: UNUSED_BY_INK,
    plugins: [standIns(STAND_INS)],
  });
  for (const file of [BANK, 'dist/worker.js', 'package.json']) copyFileSync(file, join(OUTDIR, basename(file)));
}

export const bundledSource = (): Plugin => ({
  name: 'bundled-source',
  enforce: 'pre',
  resolveId(specifier, importer) {
    if (PACKAGES.includes(specifier)) return join(OUTDIR, `${specifier}.mjs`);
    const file = relative('src', resolve(dirname(importer ?? ''), specifier));
    const isSource = specifier.startsWith('.') && file.endsWith('.js') && !file.startsWith('..');
    return isSource ? join(OUTDIR, `${entryName(file)}.mjs`) : undefined;
  },
});
