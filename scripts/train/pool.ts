// Bundles a build's tasks, and runs them on worker threads. A result depends on the bundle and the input alone.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import { hashOf, remembered } from './store.js';

export const ROOT = join(import.meta.dirname, '../..');

/** The contents of JSON files, by their paths in the project. */
export type Files = Readonly<Record<string, unknown>>;

/** A copy of the project, and any numbers that take the place of its own. */
export interface Build {
  readonly root: string;
  readonly files?: Files;
}

export interface Pool {
  readonly folder: string;
  readonly jobs: number;
}

/** Copies the sources of the last commit into the folder. */
export function checkOutCommitted(folder: string): Build {
  const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: ROOT, maxBuffer: Infinity });
  const root = join(folder, `commit-${git('rev-parse', 'HEAD').toString().trim()}`);
  mkdirSync(root, { recursive: true });
  execFileSync('tar', ['-x', '-C', root], { input: git('archive', 'HEAD', 'src', 'scripts') });
  return { root };
}

/** Returns the path of a bundle, which is named by its contents. Bundled code searches half as fast again as under tsx. */
export async function bundle(folder: string, { root, files = {} }: Build, source: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: join(root, 'scripts/train') },
    nodePaths: [join(ROOT, 'node_modules')],
    write: false,
    bundle: true,
    minifySyntax: true,
    minifyWhitespace: true,
    legalComments: 'none',
    tsconfigRaw: {},
    platform: 'node',
    format: 'esm',
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    plugins: [
      {
        name: 'numbers',
        setup(build) {
          for (const [path, numbers] of Object.entries(files)) {
            const filter = new RegExp(`${path.replaceAll('/', '.')}$`);
            build.onLoad({ filter }, () => ({ contents: JSON.stringify(numbers), loader: 'json' }));
          }
        },
      },
    ],
  });
  const script = join(folder, `${hashOf(outputFiles[0].text)}.mjs`);
  writeFileSync(script, outputFiles[0].text);
  return script;
}

type Tasks = Record<string, (input: never) => unknown>;

/** Runs a task for each input, and gives the results in the inputs' order, whichever thread had each. */
export type Run<Known extends Tasks> = <Name extends keyof Known & string>(
  name: Name,
  inputs: readonly Parameters<Known[Name]>[0][],
) => Promise<Awaited<ReturnType<Known[Name]>>[]>;

/** Results are stored in lots of this many, so a stop loses little. */
const LOT = 50;

/** Does some work with threads that run the `TASKS` of a module. `stored` takes what it can from earlier runs. */
export async function withPool<Known extends Tasks, Result>(
  { folder, jobs }: Pool,
  build: Build,
  module: string,
  work: (run: Run<Known>, stored: Run<Known>) => Promise<Result>,
): Promise<Result> {
  const script = await bundle(
    folder,
    build,
    `import { parentPort } from 'node:worker_threads';
     import { TASKS } from './${module}';
     parentPort.on('message', async ({ name, input }) => parentPort.postMessage(await TASKS[name](input)));`,
  );
  const workers = Array.from({ length: jobs }, () => new Worker(script, { execArgv: [] }));
  const run: Run<Known> = async (name, inputs) => {
    const results = new Array(inputs.length);
    const queue = inputs.entries();
    const serve = async (worker: Worker): Promise<void> => {
      for (const [i, input] of queue) {
        worker.postMessage({ name, input });
        [results[i]] = await once(worker, 'message');
      }
    };
    await Promise.all(workers.map(serve));
    return results;
  };
  const stored: Run<Known> = async (name, inputs) => {
    const results = [];
    while (results.length < inputs.length) {
      const lot = inputs.slice(results.length, results.length + LOT);
      results.push(...(await remembered(`${script}-${name}-${hashOf(lot)}`, () => run(name, lot))));
    }
    return results;
  };
  try {
    return await work(run, stored);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
