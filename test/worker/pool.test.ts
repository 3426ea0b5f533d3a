import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { solveInPool } from '../../src/worker/pool.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Runs a batch on clients that answer with `answer(job)`, after the seconds that it names. */
async function runBatch({ threads, jobs, answer, stop }) {
  const started = [];
  const clients = Array.from({ length: threads }, () => {
    let cancel = () => {};
    const run = (job) =>
      new Promise((resolve) => {
        started.push(job);
        const { status = 'won', length = 0, seconds, provenShortest } = answer(job);
        const timer = setTimeout(
          () => resolve({ status, moves: Array(length).fill('move'), seconds, provenShortest }),
          1000 * seconds,
        );
        cancel = () => resolve(void clearTimeout(timer));
      });
    return { run, cancel: () => cancel(), close: () => cancel() };
  });
  const solved = [];
  const onSolved = ({ status, moves, seconds, provenShortest }, index) =>
    solved.push([index, provenShortest ? 'shortest' : status, moves.length, seconds]);
  const done = solveInPool(clients, { size: jobs.length, jobAt: (index) => jobs[index], onSolved, stop });
  await vi.runAllTimersAsync();
  await done;
  return { solved, started };
}

test('easy deals get one thread each, and are reported in order', async () => {
  const jobs = [{ takes: 0.5 }, { takes: 0.1 }, { takes: 0.2 }];
  const { solved, started } = await runBatch({ threads: 4, jobs, answer: ({ takes }) => ({ seconds: takes }) });
  expect(solved).toEqual(jobs.map(({ takes }, index) => [index, 'won', 0, takes]));
  expect(started.map(({ thread }) => thread)).toEqual([0, 0, 0]);
});

test('free threads join a hard deal for the time that is left, and the first win ends it', async () => {
  const answer = ({ thread, seconds }) => (thread === 2 ? { length: 7, seconds: 3 } : { status: 'unknown', seconds });
  const { solved, started } = await runBatch({ threads: 3, jobs: [{ seconds: 60 }], answer });
  expect(started.map(({ thread, seconds }) => `${thread}: ${seconds}`)).toEqual(['0: 60', '1: 59', '2: 59']);
  expect(solved).toEqual([[0, 'won', 7, 4]]);
});

test('the shortest win of any thread is the answer', async () => {
  const answer = ({ thread }) => ({
    length: [130, 121, 0][thread],
    status: thread < 2 ? 'won' : 'unknown',
    seconds: 5,
  });
  const { solved } = await runBatch({ threads: 3, jobs: [{ seconds: 5, shortest: true }], answer });
  expect(solved).toEqual([[0, 'won', 121, 5]]);
});

test('a win that is proven shortest ends the search of every thread', async () => {
  const answer = ({ thread }) => ({ length: 9, seconds: [1, 2, 5][thread], provenShortest: thread === 1 });
  const { solved } = await runBatch({ threads: 3, jobs: [{ seconds: 5, shortest: true }], answer });
  expect(solved).toEqual([[0, 'shortest', 9, 2]]);
});

test('the coach plays alone', async () => {
  const { started } = await runBatch({ threads: 2, jobs: [{ fair: true }], answer: () => ({ seconds: 4 }) });
  expect(started).toHaveLength(1);
});

test('a stopped batch reports what was finished, and no more', async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 2500);
  const jobs = Array(9).fill({});
  const { solved } = await runBatch({ threads: 1, jobs, answer: () => ({ seconds: 1 }), stop: stop.signal });
  expect(solved.map(([index]) => index)).toEqual([0, 1]);
});
