import { parentPort } from 'node:worker_threads';
import * as engine from '../app/assist/engine.js';
import { rowOf } from '../app/topics.js';
import type { Message, Reply } from './client.js';
import { solveJob } from './solve-job.js';

const reply = (message: Reply): void => parentPort?.postMessage(message);

parentPort?.on('message', ({ work, stop }: Message) => {
  const cancelled = (): boolean => Atomics.load(stop, 0) !== 0;
  const onProgress = (fraction: number): void => reply({ fraction });
  try {
    if (work.topic === 'solve') reply({ outcome: solveJob(work, cancelled) });
    else reply({ outcome: { finding: rowOf(work).answer(work, engine, { cancelled, onProgress }) } });
  } catch (error) {
    if (!cancelled()) throw error;
    reply({ outcome: undefined });
  }
});
