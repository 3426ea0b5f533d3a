import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Script } from 'node:vm';
import { type BuildOptions, build } from 'esbuild';
import { fitInk } from './fit-ink.js';
import { noticesFor } from './notices.js';

const BUNDLE = resolve('dist/spider.cjs');

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  metafile: true,
  legalComments: 'none',
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
} satisfies BuildOptions;

const esm = {
  ...common,
  format: 'esm',
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
} satisfies BuildOptions;

/** One function expression, which `bin/spider.js` compiles with the help of a cache and calls. */
const game = {
  ...common,
  entryPoints: ['scripts/build/entry.ts'],
  outfile: BUNDLE,
  format: 'cjs',
  minify: true,
  write: false,
  define: {
    ...common.define,
    'import.meta.url': 'bundleUrl',
    'Intl.Segmenter': 'NarrowSegmenter',
    // Given fetch, Yoga loads Node's whole HTTP client to read its own inline WebAssembly.
    fetch: 'undefined',
  },
  inject: ['scripts/build/stand-ins/segmenter.ts'],
  plugins: [fitInk],
  banner: {
    js: '(function (require, bundlePath) { "use strict"; const module = {}, bundleUrl = require("node:url").pathToFileURL(bundlePath).href;',
  },
  footer: { js: 'return module.exports; })' },
} satisfies BuildOptions;

/** esbuild leaves regular expressions as they are. A bundle that is all ASCII is read without decoding. */
const asAscii = (code: string): string =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

async function writeCodeCache(): Promise<void> {
  const script = new Script(readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE });
  await script.runInThisContext()(createRequire(BUNDLE), BUNDLE).rehearse();
  writeFileSync('dist/spider.cache', script.createCachedData());
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const results = await Promise.all([
  build(game),
  build({ ...esm, entryPoints: ['src/worker/thread.ts'], outfile: 'dist/worker.js', minify: true }),
  build({ ...esm, entryPoints: ['src/index.ts'], outfile: 'dist/index.js' }),
]);
writeFileSync(BUNDLE, asAscii(results[0].outputFiles[0].text));
writeFileSync('dist/NOTICES.txt', noticesFor(results.map(({ metafile }) => metafile)));
await writeCodeCache();
