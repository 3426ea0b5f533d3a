// Worker threads that run the tasks of tasks.ts.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'esbuild';
import type { Tasks } from './tasks.js';

/** The contents of the coach's JSON files, by their paths in the project. */
export type Files = Readonly<Record<string, unknown>>;

/** Bundled code searches half as fast again as it does under tsx, and can be given other numbers than the stored ones. */
async function bundle(outfile: string, files: Files): Promise<void> {
  await build({
    entryPoints: [join(import.meta.dirname, 'tasks.ts')],
    outfile,
    bundle: true,
    minifySyntax: true,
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
}

/** Runs a task for each input, and gives the results in the inputs' order, whichever thread had each. */
export type Run = <Name extends keyof Tasks>(
  name: Name,
  inputs: readonly Parameters<Tasks[Name]>[0][],
) => Promise<ReturnType<Tasks[Name]>[]>;

/** Does some work with a pool of threads whose coach has the numbers in `files`. */
export async function withPool<Result>(
  { folder, jobs }: { folder: string; jobs: number },
  files: Files,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const script = join(folder, 'tasks.mjs');
  await bundle(script, files);
  const workers = Array.from({ length: jobs }, () => new Worker(script, { execArgv: [] }));
  const run: Run = async (name, inputs) => {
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
  try {
    return await work(run);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
