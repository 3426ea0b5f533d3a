// The steps of one generation. docs/coach.md explains them.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { DealOptions } from '../../src/game/deal.js';
import STORED_BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };
import { boundsKey } from '../../src/review/fair-play.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { type CoachedGame, resultWithoutLuck } from '../support/coached-game.js';
import { fitCalibration } from './calibration.js';
import { isConfirmed, type Match, passesGate, tabulate } from './gate.js';
import type { TASKS as LESSONS } from './lessons.js';
import { type Build, bundle, type Files, type Pool, ROOT, type Run, withPool } from './pool.js';
import { type Course, learnGuide, learnWeights } from './rounds.js';
import { hashOf } from './store.js';
import type { TASKS as TRIALS } from './trials.js';

export const PATHS = {
  weights: 'src/coach/evaluation/weights.json',
  guide: 'src/coach/planning/guide.json',
  calibration: 'src/coach/evaluation/calibration.json',
  bounds: 'src/review/difficulty-bounds.json',
};

type Counts = Readonly<Record<SuitCount, number>>;

export interface Sizes extends Course {
  /** The deals of the gate, and those of the full coach. */
  readonly quick: Counts;
  readonly full: Counts;
  /** At one and two suits few games are ever in doubt, and it is those that show whether a chance is true. */
  readonly doubtful: Counts;
  /** The deals of each kind that the grades are fitted to. */
  readonly graded: number;
}

export const SIZES: Sizes = {
  copying: { rounds: 5, games: 800 },
  selfPlay: { rounds: 2, games: 400 },
  steps: 1500,
  guideGames: 200,
  quick: { 1: 1000, 2: 2000, 3: 2000, 4: 3000 },
  full: { 1: 50, 2: 50, 3: 50, 4: 100 },
  doubtful: { 1: 50, 2: 300, 3: 0, 4: 0 },
  graded: 150,
};

export interface Generation {
  readonly seed: string;
  readonly sizes: Sizes;
  readonly pool: Pool;
  /** The teacher, and the side to beat. */
  readonly shipped: Build;
  readonly log: (line: string) => void;
}

const listDeals = (name: string, count: number, kind: Omit<DealOptions, 'seed'>): DealOptions[] =>
  Array.from({ length: count }, (_, i) => ({ seed: `${name}-${i}`, ...kind }));

const withTrials = <Result>(pool: Pool, build: Build, work: (run: Run<typeof TRIALS>) => Promise<Result>) =>
  withPool<typeof TRIALS, Result>(pool, build, 'trials.js', (_, stored) => work(stored));

export async function learn({ seed, sizes, pool, shipped, log }: Generation): Promise<Files> {
  log('\n1. Learning');
  const teacher = await bundle(pool.folder, shipped, "export * from './teacher.js';");
  // A run must not go on from the work of other code.
  const student = await bundle(
    pool.folder,
    { root: ROOT },
    "export * from './rounds.js'; export * from './lessons.js';",
  );
  const { copying, selfPlay, steps, guideGames } = sizes;
  const course = { copying, selfPlay, steps, guideGames };
  const folder = join(pool.folder, hashOf([teacher, student, seed, course]));
  mkdirSync(folder, { recursive: true });
  return withPool<typeof LESSONS, Files>(pool, { root: ROOT }, 'lessons.js', async (run) => {
    const schooling = { run, course, seed, folder, teacher, log };
    const weights = await learnWeights(schooling);
    return { [PATHS.weights]: weights, [PATHS.guide]: await learnGuide(schooling, weights) };
  });
}

/** For each suit count, the results of the quick games. */
const playQuick = ({ seed, sizes, pool }: Generation, build: Build): Promise<number[][]> =>
  withTrials(pool, build, async (run) => {
    const results = [];
    for (const suits of SUIT_COUNTS) {
      results.push(await run('quickGame', listDeals(`${seed}-gate`, sizes.quick[suits], { suits })));
    }
    return results;
  });

const playFull = (
  { seed, sizes, pool }: Generation,
  build: Build,
  kind: 'full' | 'doubtful' = 'full',
  counts: readonly SuitCount[] = SUIT_COUNTS,
): Promise<CoachedGame[][]> =>
  withTrials(pool, build, async (run) => {
    const games = [];
    for (const suits of counts) {
      games.push(await run(`${kind}Game`, listDeals(`${seed}-${kind}`, sizes[kind][suits], { suits })));
    }
    return games;
  });

export async function judge(generation: Generation, files: Files): Promise<boolean> {
  const { shipped, log } = generation;
  const compare = async (play: (build: Build) => Promise<number[][]>): Promise<Match[]> => {
    const [fresh, old] = [await play({ root: ROOT, files }), await play(shipped)];
    const matches = SUIT_COUNTS.map((suits, i) => ({ suits, fresh: fresh[i], shipped: old[i] }));
    log(tabulate(matches));
    return matches;
  };
  log('\n2. The gate: per cent won in quick games, with the luck taken out');
  if (!passesGate(await compare((build) => playQuick(generation, build)))) return false;
  log('\n3. The same for the full coach');
  const withoutLuck = (games: CoachedGame[]): number[] => games.map((game) => resultWithoutLuck(game));
  return isConfirmed(await compare(async (build) => (await playFull(generation, build)).map(withoutLuck)));
}

/** At four suits a grade is a number of wins: none is hard, and four or more is easy. Elsewhere the grades are thirds. */
const FOUR_SUITS = [0.8, 3.5];

function fitBounds(
  { seed, sizes, pool }: Generation,
  files: Files,
  counts: readonly SuitCount[],
): Promise<Record<string, number[]>> {
  const bounds: Record<string, number[]> = { ...STORED_BOUNDS, 4: FOUR_SUITS };
  const kinds = counts.flatMap((suits) => [false, true].map((open) => ({ suits, open })));
  return withTrials(pool, { root: ROOT, files }, async (run) => {
    for (const kind of kinds.filter((each) => boundsKey(each) !== '4')) {
      const eases = Float64Array.from(await run('ease', listDeals(`${seed}-grade`, sizes.graded, kind))).sort();
      const atThird = (thirds: number): number => Number(eases[Math.floor((thirds * eases.length) / 3)].toFixed(8));
      bounds[boundsKey(kind)] = [atThird(1), atThird(2)];
    }
    return bounds;
  });
}

/** Adds the calibration and the grades' bounds. The games that confirmed the coach serve again, from the store. */
export async function calibrate(
  generation: Generation,
  files: Files,
  counts: readonly SuitCount[] = SUIT_COUNTS,
): Promise<Files> {
  const { log } = generation;
  log('\n4. Calibrating the chances');
  const build = { root: ROOT, files };
  const games = [
    ...(await playFull(generation, build, 'full', counts)),
    ...(await playFull(generation, build, 'doubtful', counts)),
  ].flat();
  const calibrated = { ...files, [PATHS.calibration]: fitCalibration(games) };
  log('\n5. Fitting the grades of deals');
  return { ...calibrated, [PATHS.bounds]: await fitBounds(generation, calibrated, counts) };
}
