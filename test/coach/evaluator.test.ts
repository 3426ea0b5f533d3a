import { expect, test } from 'vitest';
import { BLOCKS } from '../../src/coach/evaluation/blocks.js';
import { chanceOf, oddsOf } from '../../src/coach/evaluation/chance.js';
import { Evaluator, storedWeights } from '../../src/coach/evaluation/evaluator.js';
import { Piles } from '../../src/coach/piles.js';
import { unseenOf } from '../../src/coach/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';
import { SUIT_COUNTS } from '../../src/rules/cards.js';
import { scattered } from './support.js';

const FEATURES = BLOCKS.reduce((sum, { size }) => sum + size, 0);

const piles = new Piles(1 << 12);

function oddsAt(evaluator, table) {
  evaluator.forget();
  piles.clear();
  evaluator.enter(unseenOf(table));
  return evaluator.odds(piles.load(table), 0, true);
}

test.each(SUIT_COUNTS)('the weights for %i suits have one for each feature', (suits) => {
  expect(storedWeights(suits)).toHaveLength(FEATURES);
});

test('a table is evaluated by the weights for its suits', () => {
  const evaluator = new Evaluator(piles, (suits) => new Float32Array(FEATURES).fill(Number(suits === 2)));
  const odds = SUIT_COUNTS.map((suits) => oddsAt(evaluator, tableOf(dealPosition({ seed: 'evaluated', suits }))));
  expect(odds.map((each) => each > 0)).toEqual([false, true, false, false]);
});

test('the evaluation does not care which suit is which', () => {
  const evaluator = new Evaluator(piles);
  const other = { S: 'C', H: 'D', D: 'S', C: 'H' };
  for (let seed = 0; seed < 20; seed++) {
    const table = tableOf(scattered(seed, { sets: 'SHDCSHDC', deals: 1 }));
    const columns = table.columns.map((column) => ({
      ...column,
      up: column.up.map(([rank, suit]) => rank + other[suit]),
    }));
    expect(oddsAt(evaluator, { ...table, columns })).toBeCloseTo(oddsAt(evaluator, table), 4);
  }
});

test.each(SUIT_COUNTS)('the chance at %i suits rises with the odds, and gives them back', (suits) => {
  for (const dealsLeft of [0, 1, 5]) {
    const standing = { suits, dealsLeft };
    const odds = [-4, -0.5, 0, 0.5, 4];
    const chances = [-Infinity, ...odds, 1000].map((each) => chanceOf(each, standing));
    expect([chances[0], chances.at(-1)]).toEqual([0, 1]);
    expect(chances.slice(1).every((chance, i) => chance > chances[i])).toBe(true);
    for (const each of odds) expect(oddsOf(chanceOf(each, standing), standing)).toBeCloseTo(each);
  }
});
