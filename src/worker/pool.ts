import { WorkerClient } from './client.js';
import type { Job, Solved } from './tasks.js';

interface Batch {
  readonly size: number;
  readonly jobAt: (index: number) => Job;
  readonly threads: number;
  /** Called in the order of the jobs, whichever finishes first. */
  readonly onSolved: (solved: Solved, index: number) => void;
  readonly stop: AbortSignal;
}

/** Solves deals on worker threads until all are done or the batch is stopped. */
export async function solveInPool(worker: URL, { size, jobAt, threads, onSolved, stop }: Batch): Promise<void> {
  const clients = Array.from({ length: Math.min(threads, size) }, () => new WorkerClient(worker, false));
  const early = new Map<number, Solved>();
  let handedOut = 0;
  let reported = 0;

  const closeAll = (): void => {
    for (const client of clients) client.close();
  };

  async function work(client: WorkerClient): Promise<void> {
    while (handedOut < size && !stop.aborted) {
      const index = handedOut++;
      const solved = await client.run(jobAt(index));
      if (!solved) return;
      early.set(index, solved);
      for (let next = early.get(reported); next; next = early.get(reported)) {
        early.delete(reported);
        onSolved(next, reported++);
      }
    }
  }

  stop.addEventListener('abort', closeAll);
  await Promise.all(clients.map(work)).finally(closeAll);
}
