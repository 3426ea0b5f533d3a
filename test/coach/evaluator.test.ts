import { expect, test } from 'vitest';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { Evaluator, loadWeights } from '../../src/coach/evaluation/evaluator.js';
import { Piles } from '../../src/coach/piles.js';
import { unseenOf } from '../../src/coach/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';

const FEATURES = BLOCKS.reduce((sum, { size }) => sum + size, 0);

test.each(['shared', 'one-suit'])('the %s weights have one for each feature', (set) => {
  expect(loadWeights(set)).toHaveLength(FEATURES);
});

test('only a one-suit table is judged by the one-suit weights', () => {
  const piles = new Piles(1 << 12);
  const all = (weight) => new Float32Array(FEATURES).fill(weight);
  const evaluator = new Evaluator(piles, { shared: all(0), 'one-suit': all(1) });
  const judged = [4, 1, 2].map((suits) => {
    const table = tableOf(dealPosition({ seed: 'judged', suits }));
    evaluator.forget();
    piles.clear();
    evaluator.enter(unseenOf(table));
    return evaluator.odds(piles.load(table), 0, true) > 0;
  });
  expect(judged).toEqual([false, true, false]);
});
