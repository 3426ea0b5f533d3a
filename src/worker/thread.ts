import { parentPort } from 'node:worker_threads';
import type { Assignment, Reply } from './client.js';
import { solveJob } from './solve-job.js';
import { answer } from './tasks.js';

const reply = (message: Reply): void => parentPort?.postMessage(message);

parentPort?.on('message', ({ task, stop }: Assignment) => {
  const cancelled = (): boolean => Atomics.load(stop, 0) !== 0;
  const onProgress = (fraction: number): void => reply({ fraction });
  try {
    reply({ outcome: task.topic === 'solve' ? solveJob(task, cancelled) : answer(task, { cancelled, onProgress }) });
  } catch (error) {
    if (!cancelled()) throw error;
    reply({ outcome: undefined });
  }
});
