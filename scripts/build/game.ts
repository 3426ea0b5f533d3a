import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { STAND_INS, standIns } from './stand-ins.js';

export const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  metafile: true,
  legalComments: 'none',
  // Node 21 and 22.0 to 22.2 have no getBuiltinModule.
  define: { 'process.env.NODE_ENV': '"production"', 'process.getBuiltinModule': 'require' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
} satisfies BuildOptions;

/** Importing one of Node's modules reads its every export, which loads much that is never used. Requiring it does not. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Slow to load and never used: commander starts no other program for us, and seedrandom is always given its seed. */
const withoutIdleBuiltins: Plugin = {
  name: 'without-idle-builtins',
  setup(build) {
    build.onResolve({ filter: /^(node:child_process|crypto)$/ }, ({ path, importer }) =>
      /node_modules.(commander|seedrandom)/.test(importer) ? { path, namespace: 'idle' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'idle' }, () => ({ contents: '' }));
  },
};

const MAIN = 'src/cli/main.ts';
export const BANK = 'src/course/puzzles.jsonl';

/** Ink imports these only for its developer tools. */
export const UNUSED_BY_INK = ['react-devtools-core', 'ws'];

/**
 * esbuild cuts shared code into a chunk for each set of entry points that use it, and each chunk adds to the start.
 * What is loaded later has all of the main program beside it anyway, so saying so keeps that program in one chunk.
 */
const oneMainChunk: Plugin = {
  name: 'one-main-chunk',
  setup(build) {
    build.onLoad(
      { filter: /src.(cli.commands.\w+|(tui|plain).run|notation.read-file|app.assist.engine)\.ts$/ },
      ({ path }) => ({
        contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve(MAIN))};`,
        loader: 'ts',
      }),
    );
  },
};

/** Bundles the game, its worker and the library into a folder. A benchmark may leave out some of the stand-ins. */
export async function bundleInto(outdir: string, replaced: readonly string[] = STAND_INS): Promise<Metafile[]> {
  const results = await Promise.all([
    build({
      ...COMMON,
      entryPoints: { spider: MAIN },
      outdir,
      // Each command loads only the chunks that it needs.
      splitting: true,
      chunkNames: 'spider-[hash]',
      minify: true,
      external: UNUSED_BY_INK,
      plugins: [standIns(replaced), withoutIdleBuiltins, requireBuiltins, oneMainChunk],
    }),
    build({ ...COMMON, entryPoints: { worker: 'src/worker/thread.ts' }, outdir, minify: true }),
    // `minifySyntax` writes constants such as COLUMNS into the searches' loops, and leaves the names readable.
    build({ ...COMMON, entryPoints: { index: 'src/index.ts' }, outdir, minifySyntax: true }),
  ]);
  copyFileSync(BANK, join(outdir, basename(BANK)));
  return results.map(({ metafile }) => metafile);
}
