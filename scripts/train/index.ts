// Makes every fitted number of the coach from a seed, and writes them into src/. docs/coach.md explains the steps.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import STORED_CALIBRATION from '../../src/coach/evaluation/calibration.json' with { type: 'json' };
import type { Calibration } from '../../src/coach/evaluation/chance.js';
import { STORED_WEIGHTS } from '../../src/coach/evaluation/network.js';
import { STORED_PRICES } from '../../src/coach/planning/guide.js';
import { boundsKey } from '../../src/review/difficulty.js';
import STORED_BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { estimate } from '../bench/measure.js';
import { sum } from '../support/coached-game.js';
import { fitCalibration, NO_CALIBRATION } from './calibration.js';
import { ROW_OF } from './layout.js';
import { type Files, type Run, withPool } from './pool.js';
import { learn, type Point } from './rounds.js';
import { remembered } from './store.js';

const ROOT = join(import.meta.dirname, '../..');

const PATHS = {
  weights: 'src/coach/evaluation/weights.json',
  guide: 'src/coach/planning/guide.json',
  calibration: 'src/coach/evaluation/calibration.json',
  bounds: 'src/review/difficulty-bounds.json',
};

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const options = new Command('npm run train --')
  .option('--seed <text>', 'names the deals, and all else that is random', 'train')
  .option('--rounds <n>', 'rounds of self-play', count, 130)
  .option('--compare <n>', 'hundreds of quick games at each suit count, against the stored numbers', count, 25)
  .option('--games <n>', 'games to calibrate the chances at each suit count; one suit gets more', count, 150)
  .option('--deals <n>', 'deals of each kind, to fit the grades', count, 200)
  .addOption(
    new Option('--suits <n>', 'compare, calibrate and grade only this suit count').choices(SUIT_COUNTS.map(String)),
  )
  .option('--keep-weights', 'skip self-play, and use the stored weights and guide')
  .option('--jobs <n>', 'threads; the numbers do not depend on it', count, availableParallelism())
  .option('--folder <path>', 'where the run keeps its work, and goes on from it after a stop')
  .option('--out <path>', 'the folder whose src/ gets the numbers', ROOT)
  .parse()
  .opts<
    Record<'rounds' | 'compare' | 'games' | 'deals' | 'jobs', number> &
      Record<'seed' | 'out', string> & { suits?: string; keepWeights?: boolean; folder?: string }
  >();

const hashOf = (parts: unknown): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);

const sourcesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => readFileSync(join(ROOT, folder, name), 'utf8'));

const { seed, rounds } = options;
const suitCounts = SUIT_COUNTS.filter((suits) => suits === Number(options.suits ?? suits));

/** A run must not go on from the work of other code, so each version has a folder of its own. */
const code = hashOf([sourcesIn('src'), sourcesIn('scripts')]);
const folder = join(options.folder ?? join(ROOT, 'node_modules/.cache/train', code), hashOf(seed));
const pool = { folder, jobs: options.jobs };

/** Tasks are stored, and reported, in lots of this many. */
const LOT = 25;

/** A stored lot is named by its inputs and by the coach's numbers, so it is never taken for another. */
function inLots(run: Run, files: Files): Run {
  const coach = hashOf([files, STORED_WEIGHTS, STORED_PRICES]);
  return async (name, inputs) => {
    const results = [];
    while (results.length < inputs.length) {
      const lot = inputs.slice(results.length, results.length + LOT);
      results.push(...(await remembered(join(folder, `${name}-${hashOf([coach, lot])}`), () => run(name, lot))));
      console.log(`  ${results.length} of ${inputs.length}`);
    }
    return results;
  };
}

const row = (cells: readonly unknown[]): string => cells.map((cell) => `${cell}`.padStart(9)).join('');

function onPoint({ round, games, results }: Point): void {
  const bar = '#'.repeat(Math.max(0, Math.round(10 * sum(results))));
  console.log(`${row([`${round}/${rounds}`, games, ...results.map((result) => (100 * result).toFixed(1))])}  ${bar}`);
}

async function selfPlay(): Promise<Files> {
  console.log('\n1. Self-play. The learning curve, in per cent of games won with the luck taken out:');
  console.log(row(['round', 'games', '1 suit', '2 suits', '3 suits', '4 suits']));
  const { weights, prices } = await withPool(pool, {}, (run) => learn(run, { seed, rounds, folder, onPoint }));
  return { [PATHS.weights]: weights, [PATHS.guide]: prices };
}

async function compare(learnt: Files): Promise<void> {
  console.log('\n2. Quick games by the new numbers and by the stored ones, with the luck taken out:');
  for (const suits of suitCounts) {
    const hundreds = Array.from({ length: options.compare }, (_, hundred) =>
      Array.from({ length: 100 }, (_, i) => ({ seed: `${seed}-compare-${100 * hundred + i}`, suits })),
    );
    const resultsOf = async (files: Files): Promise<number[]> =>
      (await withPool(pool, files, (run) => inLots(run, files)('playOut', hundreds))).flat();
    const made = await resultsOf(learnt);
    console.log(`Suits: ${suits}. New: ${estimate(made)}`);
    // After a change to the blocks, the stored weights mean nothing.
    if (STORED_WEIGHTS.features.length !== ROW_OF.length) continue;
    const stored = await resultsOf({});
    console.log(`Stored: ${estimate(stored)}. Lead: ${estimate(made.map((result, i) => result - stored[i]))}`);
  }
}

/** So few one-suit games are lost that it takes this many times as many to fit their chances. */
const MORE_AT_ONE_SUIT = 4;

async function calibrate(learnt: Files): Promise<Calibration> {
  console.log('\n3. Games of the full coach, to calibrate its chances:');
  const dealsAt = (suits: SuitCount) =>
    Array.from({ length: options.games * (suits === 1 ? MORE_AT_ONE_SUIT : 1) }, (_, i) => ({
      seed: `${seed}-calibration-${i}`,
      suits,
    }));
  const files = { ...learnt, [PATHS.calibration]: NO_CALIBRATION };
  const games = await withPool(pool, files, (run) =>
    inLots(run, files)('calibrationGame', suitCounts.flatMap(dealsAt)),
  );
  return fitCalibration(games).map((row, i) => (suitCounts.includes(SUIT_COUNTS[i]) ? row : STORED_CALIBRATION[i]));
}

/** At four suits a grade is a number of wins: none is hard, and four or more is easy. Elsewhere the grades are thirds. */
const FOUR_SUITS = [0.8, 3.5];

async function grade(files: Files): Promise<Record<string, number[]>> {
  console.log('\n4. Deals played by quick players, to fit the grades:');
  const bounds: Record<string, number[]> = { ...STORED_BOUNDS, 4: FOUR_SUITS };
  const kinds = suitCounts.flatMap((suits) => [false, true].map((open) => ({ suits, open })));
  await withPool(pool, files, async (run) => {
    for (const kind of kinds.filter((each) => boundsKey(each) !== '4')) {
      console.log(`Suits: ${boundsKey(kind)}`);
      const deals = Array.from({ length: options.deals }, (_, i) => ({ ...kind, seed: `${seed}-grade-${i}` }));
      const eases = Float64Array.from(await inLots(run, files)('ease', deals)).sort();
      bounds[boundsKey(kind)] = [1, 2].map((thirds) =>
        Number(eases[Math.floor((thirds * eases.length) / 3)].toFixed(8)),
      );
    }
  });
  return bounds;
}

function write(files: Files): void {
  console.log('\nWrote:');
  for (const [path, numbers] of Object.entries(files)) {
    const file = join(options.out, path);
    const oneLine = (list: string): string => JSON.stringify(JSON.parse(list)).replaceAll(',', ', ');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${JSON.stringify(numbers, null, 2).replace(/\[[^[\]]*\]/g, oneLine)}\n`);
    console.log(`  ${file}`);
  }
}

mkdirSync(folder, { recursive: true });
console.log(`Working in ${folder}`);
const learnt = options.keepWeights ? {} : await selfPlay();
if (!options.keepWeights) await compare(learnt);
const calibrated = { ...learnt, [PATHS.calibration]: await calibrate(learnt) };
write({ ...calibrated, [PATHS.bounds]: await grade(calibrated) });
