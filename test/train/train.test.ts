import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { afterAll, expect, test } from 'vitest';
import { mean } from '../../scripts/bench/measure.js';
import { fitCalibration } from '../../scripts/train/calibration.js';
import { firstState, Learner } from '../../scripts/train/learner.js';
import { withPool } from '../../scripts/train/pool.js';
import { learn, scheduleOf } from '../../scripts/train/rounds.js';
import CALIBRATION from '../../src/coach/evaluation/calibration.json' with { type: 'json' };
import { logistic } from '../../src/coach/evaluation/network.js';
import BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };

const root = mkdtempSync(join(tmpdir(), 'spider-train-'));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, 'run-'));

/** Rounds of a few two-suit games, which an untrained coach hardly ever wins. */
const small = (tasks, games, steps) => (round) => ({
  ...scheduleOf(round),
  tasks,
  mix: new Array(games).fill(2),
  effort: { width: 1, widely: { early: 0.05, late: 0.05 } },
  steps,
});

async function train(run, options) {
  const curve = [];
  const numbers = await learn(run, {
    seed: 'test',
    folder: newFolder(),
    onPoint: (point) => curve.push(point),
    ...options,
  });
  return { numbers, curve };
}

const withThreads = (jobs, work, files = {}) => withPool({ folder: newFolder(), jobs }, files, work);

test('a few rounds from nothing learn to win, and the numbers depend on the seed alone', async () => {
  const tiny = { schedule: small(2, 1, 2), rounds: 2 };
  const straight = await withThreads(1, async (run) => {
    const { curve } = await train(run, { schedule: small(1, 8, 30), rounds: 4 });
    const results = curve.map(({ results: [, twoSuits] }) => twoSuits);
    expect(results[0]).toBeLessThan(0.1);
    expect(Math.max(...results)).toBeGreaterThan(0.2);

    const first = await train(run, tiny);
    expect((await train(run, { ...tiny, seed: 'other' })).numbers).not.toEqual(first.numbers);
    return first;
  });

  const folder = newFolder();
  await withThreads(2, async (run) => {
    await train(run, { ...tiny, folder, rounds: 1 });
    expect(await train(run, { ...tiny, folder })).toEqual(straight);
    await expect(train(run, { ...tiny, folder, rounds: 1 })).rejects.toThrow('has got to round 2');
  });
});

test('quick games tell the stored weights from random ones', async () => {
  const deals = Array.from({ length: 8 }, (_, i) => ({ seed: `compare-${i}`, suits: 2 }));
  const rateWith = (files) => withThreads(1, async (run) => mean((await run('playOut', [deals]))[0]), files);
  const { weights } = new Learner(firstState(seedrandom('weights')));
  expect(await rateWith({})).toBeGreaterThan(0.5);
  expect(await rateWith({ 'src/coach/evaluation/weights.json': weights })).toBeLessThan(0.1);
});

test('the calibration finds how far the odds are off at each suit count', () => {
  const gameAt = (suits, odds) => ({
    won: true,
    forecasts: [{ suits, odds, dealsLeft: 1, luck: 1 - logistic(suits === 1 ? odds - 1 : odds + 0.5) }],
  });
  const games = [1, 4].flatMap((suits) => Array.from({ length: 900 }, (_, i) => gameAt(suits, (i % 9) - 4)));
  const [one, , , four] = fitCalibration(games).map(([above, , level, perDeal]) => 2 * above + level + perDeal);
  expect(one).toBeCloseTo(1, 1);
  expect(four).toBeCloseTo(2.5, 1);
});

test('the command writes the calibration and the grades that were asked for, and keeps the others', () => {
  const out = newFolder();
  const flags = ['--keep-weights', '--suits', '1', '--games', '1', '--deals', '1', '--jobs', '1'];
  const command = ['--import', 'tsx', 'scripts/train/index.ts', ...flags, '--folder', out, '--out', out];
  expect(spawnSync(process.execPath, command, { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
  const read = (path) => JSON.parse(readFileSync(join(out, 'src', path), 'utf8'));
  const [one, ...others] = read('coach/evaluation/calibration.json');
  const bounds = read('review/difficulty-bounds.json');
  expect(one.filter(Number.isFinite)).toHaveLength(CALIBRATION[0].length);
  expect(one).not.toEqual(CALIBRATION[0]);
  expect(others).toEqual(CALIBRATION.slice(1));
  expect(Object.keys(BOUNDS).filter((key) => `${bounds[key]}` !== `${BOUNDS[key]}`)).toEqual(['1', '1 open']);
});
