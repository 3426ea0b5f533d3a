import type { Worker } from 'node:worker_threads';
import type { Finding, Query } from '../app/assist/queue.js';
import type { Job, Solved } from './solve-job.js';

/** The second bundle, which lies beside this one. Node 20 cannot start a worker from TypeScript. */
export const WORKER = new URL(
  process.env.NODE_ENV === 'production' ? 'worker.js' : '../../dist/worker.js',
  import.meta.url,
);

/** A finding may itself be nothing, which must not look like a search that was cancelled. */
type Answer = { readonly finding: Finding };

type Work = Query | Job;
type OutcomeOf<T extends Work> = T extends Job ? Solved : Answer;

/** What the worker is sent. */
export interface Message {
  readonly work: Work;
  /** Shared with the worker, which is too busy to read a message. Not zero means stop. */
  readonly stop: Int32Array;
}

export type Reply = { readonly fraction: number } | { readonly outcome: Answer | Solved | undefined };

interface Pending extends Message {
  readonly onProgress: (fraction: number) => void;
  readonly resolve: (outcome: Answer | Solved | undefined) => void;
  readonly reject: (error: Error) => void;
}

/** A hard search fills large buffers, and ending its thread is the one sure way to give them back. */
const MOST_GROWTH = 35 * 2 ** 20;

/** One worker thread, started when first needed, that does one piece of work at a time. */
export class WorkerClient {
  readonly #script: URL;
  readonly #frugal: boolean;
  #worker: Worker | undefined;
  #running: Pending | undefined;
  #waiting: Pending | undefined;
  #memoryBefore = 0;

  /** A frugal client gives its memory back after a hard search, and must warm up again. */
  constructor(script: URL, frugal: boolean) {
    this.#script = script;
    this.#frugal = frugal;
  }

  /** Cancels any earlier work. Gives nothing if this is cancelled in turn, and rejects if the worker dies. */
  run<T extends Work>(work: T, onProgress: (fraction: number) => void = () => {}): Promise<OutcomeOf<T> | undefined> {
    this.cancel();
    return new Promise<Answer | Solved | undefined>((resolve, reject) => {
      this.#waiting = { work, stop: new Int32Array(new SharedArrayBuffer(4)), onProgress, resolve, reject };
      if (!this.#running) this.#next();
    }) as Promise<OutcomeOf<T> | undefined>;
  }

  cancel(): void {
    for (const pending of [this.#running, this.#waiting]) {
      if (pending) Atomics.store(pending.stop, 0, 1);
      pending?.resolve(undefined);
    }
    this.#waiting = undefined;
  }

  close(): void {
    this.cancel();
    this.#running = undefined;
    this.#retire();
  }

  #retire(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }

  #next(): void {
    this.#running = this.#waiting;
    this.#waiting = undefined;
    if (!this.#running) return;
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage({ work: this.#running.work, stop: this.#running.stop } satisfies Message);
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  #fail(error: Error): void {
    this.#retire();
    this.#running?.reject(error);
    this.#next();
  }

  #spawn(): Worker {
    // Fetched only now, to keep it out of the time to the first frame.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    this.#memoryBefore = process.memoryUsage.rss();
    // A small young generation: searches keep their data in typed arrays, and the default would cost 30 MB.
    // A small code range: under a limit on virtual memory, failing to reserve the default ends the process.
    const worker = new Worker(this.#script, { resourceLimits: { maxYoungGenerationSizeMb: 4, codeRangeSizeMb: 32 } });
    const died = (error: Error): void => {
      if (worker === this.#worker) this.#fail(error);
    };
    worker.on('error', died);
    worker.on('exit', () => died(new Error('the worker thread stopped')));
    worker.on('message', (reply: Reply) => {
      if (worker !== this.#worker) return;
      if ('fraction' in reply) return this.#running?.onProgress(reply.fraction);
      this.#running?.resolve(reply.outcome);
      if (this.#frugal && process.memoryUsage.rss() - this.#memoryBefore > MOST_GROWTH) this.#retire();
      this.#next();
    });
    return worker;
  }
}
