// Tunes the evaluation's weights by self-play with a narrow beam on the seeds tune-N. It starts from the stored weights and
// rewrites them after each round.
//
//   npx tsx scripts/tune-coach fit|nudge|one-suit [ROUNDS] [DEALS A ROUND] [WIDTH]

import { writeFileSync } from 'node:fs';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { loadWeights, WEIGHT_PARTS, type WeightSet } from '../../src/coach/evaluation/evaluator.js';
import { dealPosition } from '../../src/game/deal.js';
import type { Position } from '../../src/game/position.js';
import { ONE_SUIT_DIRECTIONS, SHARED_DIRECTIONS } from './directions.js';
import { fit } from './fit.js';
import { nudge } from './nudge.js';
import { oddsOf, type Played, selfPlay, weights } from './self-play.js';

/** In log odds: a one-suit game is as good as won above `sure`, and is a close one if it ever falls below `close`. */
const ONE_SUIT = { sure: 7, close: 2 };

const mixedDeal = (n: number): Position =>
  dealPosition({
    seed: `tune-${n}`,
    suits: n % 20 === 0 ? 1 : n % 20 < 5 ? 2 : 4,
    relaxed: n % 23 === 0,
    open: n % 101 === 0,
  });

const history: Played[] = [];

function fitRound(numbers: readonly number[], width: number): Played[] {
  const games = numbers.map((n) => selfPlay(mixedDeal(n), width));
  history.push(...games);
  fit(history);
  return games;
}

const nudgeRound = (numbers: readonly number[], width: number): Played[] =>
  nudge(numbers.map(mixedDeal), SHARED_DIRECTIONS, (start) => selfPlay(start, width));

/** It stays fixed: weights that judged their own games would learn to call every one won. */
const referee = loadWeights('shared');

/** Most one-suit deals are won with any weights, so only the close ones are played in earnest. */
function oneSuitRound(numbers: readonly number[], width: number): Played[] {
  const isSure = (ending: Uint16Array): boolean => oddsOf(ending, referee) > ONE_SUIT.sure;
  const isClose = ({ endings, reward }: Played): boolean =>
    reward < 1 || endings.some((ending) => oddsOf(ending, referee) < ONE_SUIT.close);
  const deals = numbers
    .map((n) => dealPosition({ seed: `tune-${n}`, suits: 1 }))
    .filter((start) => isClose(selfPlay(start, 1, isSure)));
  return nudge(deals, ONE_SUIT_DIRECTIONS, (start) => selfPlay(start, width, isSure));
}

const METHODS: Readonly<Record<string, { set: WeightSet; deals: number; round: typeof fitRound } | undefined>> = {
  fit: { set: 'shared', deals: 9000, round: fitRound },
  nudge: { set: 'shared', deals: 500, round: nudgeRound },
  'one-suit': { set: 'one-suit', deals: 7000, round: oneSuitRound },
};

const [name, ...sizes] = process.argv.slice(2);
const method = METHODS[name];
if (!method) throw new Error('the first argument is fit, nudge or one-suit');
const [rounds = 6, deals = method.deals, width = 6] = sizes.map(Number);

weights.set(loadWeights(method.set));
for (let round = 0; round < rounds; round++) {
  const numbers = Array.from({ length: deals }, (_, i) => round * deals + i);
  const games = method.round(numbers, width);
  console.log(`round ${round + 1}: won ${games.filter(({ reward }) => reward === 1).length} of ${games.length}`);
  const whole = Array.from(weights, (weight) => Math.round(weight * WEIGHT_PARTS));
  const lists = BLOCKS.map(({ first, size }) => whole.slice(first, first + size));
  writeFileSync(
    new URL(`../../src/coach/evaluation/weights/${method.set}.json`, import.meta.url),
    `${JSON.stringify(lists)}\n`,
  );
}
