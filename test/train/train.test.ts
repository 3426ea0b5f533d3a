import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { fitCalibration } from '../../scripts/train/calibration.js';
import { isConfirmed, passesGate } from '../../scripts/train/gate.js';
import { calibrate, judge, learn, PATHS } from '../../scripts/train/generation.js';
import { inherit } from '../../scripts/train/inherit.js';
import { Learner, startLearning } from '../../scripts/train/learner.js';
import { ROOT } from '../../scripts/train/pool.js';
import { SelfPlay } from '../../scripts/train/self-play.js';
import { SHAPES, Teacher, WEIGHTS } from '../../scripts/train/teacher.js';
import { compare } from '../../scripts/tune-solver/gate.js';
import { chanceOf } from '../../src/coach/evaluation/chance.js';
import { STORED_WEIGHTS } from '../../src/coach/evaluation/evaluator.js';
import { Beam } from '../../src/coach/planning/beam.js';
import BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };
import { FIRST_WIN } from '../../src/solver/weights.js';

const root = mkdtempSync(join(tmpdir(), 'spider-train-'));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, 'run-'));

const each = (count) => ({ 1: count, 2: count, 3: count, 4: count });

const TINY = {
  copying: { rounds: 1, games: 2 },
  selfPlay: { rounds: 1, games: 1 },
  steps: 3,
  guideGames: 1,
  quick: each(3),
  full: each(0),
  doubtful: { ...each(0), 1: 1 },
  graded: 1,
};

const generation = ({ folder = newFolder(), jobs = 1, ...others } = {}) => ({
  seed: 'test',
  sizes: TINY,
  pool: { folder, jobs },
  shipped: { root: ROOT },
  log: () => {},
  ...others,
});

describe('a generation', () => {
  test('depends on its seed alone, and goes on after a stop', async () => {
    const straight = await learn(generation());
    expect(straight[PATHS.weights]).not.toEqual(STORED_WEIGHTS);

    const folder = newFolder();
    const stop = (line) => {
      if (line.startsWith('Round 1')) throw new Error('stopped');
    };
    await expect(learn(generation({ folder, log: stop }))).rejects.toThrow('stopped');
    expect(await learn(generation({ folder, jobs: 2 }))).toEqual(straight);
    expect(await learn(generation({ folder, seed: 'other' }))).not.toEqual(straight);
  });

  test('that plays badly fails the gate, and the full coach is not asked', async () => {
    const lines = [];
    const readouts = STORED_WEIGHTS.readouts.map((row) => row.map(() => 0));
    const files = { [PATHS.weights]: { ...STORED_WEIGHTS, readouts } };
    expect(await judge(generation({ log: (line) => lines.push(line) }), files)).toBe(false);
    expect(lines.at(-1)).toMatch(/all +12 +-\d\d\.\d ± /);
    expect(lines.join()).not.toContain('full coach');
  });

  test('gets a calibration, and bounds for every kind of deal', async () => {
    const files = await calibrate(generation(), {});
    expect(files[PATHS.calibration].flat().filter(Number.isFinite)).toHaveLength(20);
    expect(Object.keys(files[PATHS.bounds])).toEqual(Object.keys(BOUNDS));
  });
});

describe('a new network', () => {
  const teacher = {
    shapes: { KEPT: { first: 0, axes: [2, 3] }, DROPPED: { first: 6, axes: [1] } },
    features: [1, 2, 3, 5, 6, 7, 9].map((weight) => [1, weight]),
    readouts: [[1, 2, 3, 4]],
  };
  const inherited = (shapes, units = 1) => inherit(teacher, shapes, units);

  test('keeps the units that count most', () => {
    const { features, readouts } = inherited({ KEPT: { first: 0, axes: [2, 3] } });
    expect(features.flat()).toEqual([1, 2, 3, 5, 6, 7]);
    expect(readouts).toEqual([[2, 4]]);
  });

  test('takes the mean over an axis that a block has lost', () => {
    expect(inherited({ KEPT: { first: 0, axes: [3] } }).features.flat()).toEqual([3, 4, 5]);
  });

  test('starts a new or reshaped block at 0', () => {
    const shapes = { NEW: { first: 0, axes: [1] }, KEPT: { first: 1, axes: [4] } };
    expect(inherited(shapes).features.flat()).toEqual([0, 0, 0, 0, 0]);
  });

  test('makes up for a lost block by copying its teacher, in games that it has not seen', () => {
    const [beam, judge] = [new Beam(), new Teacher()];
    const [unseen, ...games] = Array.from({ length: 13 }, (_, i) =>
      new SelfPlay(beam, judge, { seed: `copy-${i}`, suits: 4 }, { width: 1, results: false }).play(),
    );
    const learnerWith = (weights) => new Learner(startLearning(weights, Object.values(SHAPES)));
    expect(learnerWith(WEIGHTS).measureGaps([unseen])).toBeLessThan(1e-9);

    const shapes = { ...SHAPES, TURNING: undefined };
    const learner = learnerWith(inherit({ ...WEIGHTS, shapes }, SHAPES, WEIGHTS.features[0].length));
    const before = learner.measureGaps([unseen]);
    for (let step = 0; step < 60; step++) learner.learn([games[step % 12]], { pace: 0.5, results: 0, memory: 1 });
    expect(learner.measureGaps([unseen])).toBeLessThan(0.8 * before);
  });
});

describe('the gate', () => {
  /** A thousand deals whose leads have this mean, and an interval of about 6% of `spread` to each side. */
  const match = (lead, spread) => ({
    suits: 4,
    fresh: Array.from({ length: 1000 }, (_, i) => 0.5 + lead + (i % 2 ? spread : -spread)),
    shipped: new Array(1000).fill(0.5),
  });

  test.each([
    ['ahead', 0.02, 0.3, true],
    ['behind by what chance explains', -0.005, 0.3, true],
    ['over a point behind', -0.015, 0.3, false],
    ['surely behind', -0.005, 0.03, false],
  ])('judges a coach that at one suit count is %s', (_, lead, spread, passes) => {
    expect(passesGate([match(0.1, 0.3), match(lead, spread)])).toBe(passes);
  });

  test("takes the full coach's games together", () => {
    expect(isConfirmed([match(0.02, 0.3), match(-0.03, 0.3)])).toBe(true);
    expect(isConfirmed([match(-0.02, 0.3), match(-0.02, 0.3)])).toBe(false);
  });

  test("of the solver passes the shipped prices, and not ones that ignore a card's suit", () => {
    expect(compare(FIRST_WIN, FIRST_WIN, each(2)).passed).toBe(true);
    expect(compare({ ...FIRST_WIN, offSuit: [0, 0, 0] }, FIRST_WIN, each(2)).passed).toBe(false);
  });
});

test('the calibration moves towards the results, at the suit counts that were played', () => {
  const at = (suits, odds) => ({ suits, odds, dealsLeft: 1 });
  const gameAt = (forecast) => ({
    won: true,
    forecasts: [{ ...forecast, luck: 1 - chanceOf(forecast.odds + 1, forecast) }],
  });
  const fitted = fitCalibration(Array.from({ length: 4500 }, (_, i) => gameAt(at(4, (i % 9) - 4))));
  const chanceAtTwo = ([above, , level, perDeal]) => 1 / (1 + Math.exp(-2 * above - level - perDeal));
  expect(chanceAtTwo(fitted[3])).toBeCloseTo(chanceOf(3, at(4)), 1.7);
  expect(chanceAtTwo(fitted[0])).toBeCloseTo(chanceOf(2, at(1)), 6);
});
