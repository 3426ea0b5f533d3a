import { parentPort } from 'node:worker_threads';
import { answer } from './answers.js';
import type { Message, Reply } from './client.js';
import { solveJob } from './solve-job.js';

const reply = (message: Reply): void => parentPort?.postMessage(message);

parentPort?.on('message', ({ work, stop }: Message) => {
  const cancelled = (): boolean => Atomics.load(stop, 0) !== 0;
  const onProgress = (fraction: number): void => reply({ fraction });
  try {
    reply({ outcome: work.topic === 'solve' ? solveJob(work, cancelled) : answer(work, { cancelled, onProgress }) });
  } catch (error) {
    if (!cancelled()) throw error;
    reply({ outcome: undefined });
  }
});
