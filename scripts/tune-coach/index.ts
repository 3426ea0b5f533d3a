// Tunes the weights for one suit count. Each round plays the deals tune-N with a narrow beam, fits the weights to all the
// games so far, and rewrites the stored ones.
//
//   npx tsx scripts/tune-coach --suits 1|2|4 [--rounds N] [--deals N] [--first N] [--width N] [--passes N] [--keep FILE]
//                              [--weights FILE]

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { WEIGHT_PARTS } from '../../src/coach/evaluation/evaluator.js';
import { fit, lessonOf } from './fit.js';
import { keepGames, keptGames, luckOf, type Played } from './games.js';
import { SelfPlay } from './self-play.js';

const { values: options } = parseArgs({
  options: {
    suits: { type: 'string' },
    rounds: { type: 'string', default: '4' },
    deals: { type: 'string', default: '5000' },
    first: { type: 'string', default: '1' },
    width: { type: 'string', default: '8' },
    // Over the games in each fit. With none, a round only measures the weights.
    passes: { type: 'string', default: '8' },
    // Learns from the games in this file too, and adds the new ones to it.
    keep: { type: 'string' },
    // Reads and rewrites this file in place of the stored weights.
    weights: { type: 'string' },
  },
});

const suits = ([1, 2, 4] as const).find((count) => count === Number(options.suits));
if (!suits) throw new Error('--suits must be 1, 2 or 4');
const [rounds, deals, first, width, passes] = [
  options.rounds,
  options.deals,
  options.first,
  options.width,
  options.passes,
].map(Number);
const file = options.weights ?? new URL(`../../src/coach/evaluation/weights/${suits}.json`, import.meta.url);

const stored: number[][] = JSON.parse(readFileSync(file, 'utf8'));
const weights = Float32Array.from(stored.flat(), (parts) => parts / WEIGHT_PARTS);
const selfPlay = new SelfPlay(weights, suits, width);
const kept = passes > 0 && options.keep && existsSync(options.keep) ? keptGames(options.keep) : [];
const lessons = kept.map((game) => lessonOf(game, suits));

function report(games: readonly Played[]): string {
  const won = games.filter(({ reward }) => reward === 1).length;
  const luck = games.flatMap(({ choices }) => choices.map(luckOf)).reduce((sum, each) => sum + each, 0);
  return `won ${won} of ${games.length}, or ${(won - luck).toFixed(0)} without the luck`;
}

for (let round = 0; round < rounds; round++) {
  const played = Array.from({ length: deals }, (_, i) => selfPlay.play(first + round * deals + i));
  console.log(
    `round ${round + 1}: ${report(played.map(([game]) => game))}; ${Math.round(process.cpuUsage().user / 1e6)} CPU s`,
  );
  if (options.keep) keepGames(options.keep, played.flat());
  if (passes === 0) continue;
  for (const game of played.flat()) lessons.push(lessonOf(game, suits));
  console.log(`  error ${fit(weights, lessons, passes).toFixed(4)} over ${lessons.length} games`);
  const parts = Array.from(weights, (weight) => Math.round(weight * WEIGHT_PARTS));
  writeFileSync(file, `${JSON.stringify(BLOCKS.map((block) => parts.slice(block.first, block.first + block.size)))}\n`);
}
