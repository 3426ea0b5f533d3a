// Makes the coach's next generation from the committed one, and writes its numbers into src/ if they pass the gate.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { SUIT_COUNTS } from '../../src/rules/cards.js';
import { calibrate, judge, learn, SIZES } from './generation.js';
import { checkOutCommitted, type Files, ROOT } from './pool.js';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

const { seed, rounds, keepWeights, suits, jobs, folder } = new Command('npm run train --')
  .option('--seed <text>', 'names the deals, and all else that is random', 'train')
  .option('--rounds <n>', 'rounds of self-play, after those that copy the teacher', count, SIZES.selfPlay.rounds)
  .option('--keep-weights', 'only refit the calibration and the grades, as after a change to the search')
  .addOption(
    new Option('--suits <n>', 'the same, at one suit count')
      .choices(SUIT_COUNTS.map(String))
      .implies({ keepWeights: true }),
  )
  .option('--jobs <n>', 'threads; the numbers do not depend on it', count, availableParallelism())
  .option('--folder <path>', 'keeps the work, to go on from after a stop', join(ROOT, 'node_modules/.cache/train'))
  .parse()
  .opts<{ seed: string; rounds: number; keepWeights?: boolean; suits?: string; jobs: number; folder: string }>();

function write(files: Files): void {
  console.log('\nWrote:');
  for (const [path, numbers] of Object.entries(files)) {
    const oneLine = (list: string): string => JSON.stringify(JSON.parse(list)).replaceAll(',', ', ');
    writeFileSync(join(ROOT, path), `${JSON.stringify(numbers, null, 2).replace(/\[[^[\]]*\]/g, oneLine)}\n`);
    console.log(`  ${path}`);
  }
}

mkdirSync(folder, { recursive: true });
console.log(`Working in ${folder}`);
const generation = {
  seed,
  sizes: { ...SIZES, selfPlay: { ...SIZES.selfPlay, rounds } },
  pool: { folder: resolve(folder), jobs },
  shipped: checkOutCommitted(resolve(folder)),
  log: console.log,
};
const counts = SUIT_COUNTS.filter((each) => !suits || each === Number(suits));
const learnt = keepWeights ? {} : await learn(generation);
if (keepWeights || (await judge(generation, learnt))) write(await calibrate(generation, learnt, counts));
else {
  console.log('\nThe new coach did not pass, so nothing was written.');
  process.exitCode = 1;
}
