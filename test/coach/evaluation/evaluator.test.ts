import { expect, test } from 'vitest';
import { oddsOf } from '../../../scripts/support/coached-game.js';
import { BLOCKS } from '../../../src/coach/evaluation/blocks.js';
import { chanceOf } from '../../../src/coach/evaluation/chance.js';
import { Evaluator, PARTS, readoutOf, STORED_WEIGHTS, UNITS } from '../../../src/coach/evaluation/evaluator.js';
import { addColumn, addTable, addUnseen } from '../../../src/coach/evaluation/features.js';
import { Reading } from '../../../src/coach/evaluation/reading.js';
import { Piles } from '../../../src/coach/table/piles.js';
import { unseenOf } from '../../../src/coach/table/unseen.js';
import { dealPosition } from '../../../src/game/deal.js';
import { tableOf } from '../../../src/game/position.js';
import { SUIT_COUNTS } from '../../../src/rules/cards.js';
import { position } from '../../support/positions.js';
import { scattered } from '../support.js';

const FEATURES = BLOCKS.reduce((sum, { size }) => sum + size, 0);

const piles = new Piles(1 << 12);

function oddsAt(evaluator, table) {
  evaluator.forget();
  piles.clear();
  evaluator.setUnseen(unseenOf(table));
  return evaluator.odds(piles.load(table), 0, true);
}

test('the stored weights have a row for each feature and each readout', () => {
  expect(STORED_WEIGHTS.features.map((row) => row.length)).toEqual(new Array(FEATURES).fill(UNITS));
  expect(STORED_WEIGHTS.readouts.map((row) => row.length)).toEqual(new Array(readoutOf(4, 5, 1) + 1).fill(2 * UNITS));
});

test('the evaluator, with the sums that it keeps, gives what plain arithmetic does, even on the untidiest tables', () => {
  const evaluator = new Evaluator(piles);
  for (let seed = 0; seed < 40; seed++) {
    const layout = { sets: 'SHDCSHDC', used: 1 + (seed % 10), longest: 1 + (seed % 3), hidden: 0 };
    const table = tableOf(scattered(seed, layout));
    const weights = STORED_WEIGHTS.readouts[readoutOf(4, table.dealsLeft, 1)];
    const evaluated = oddsAt(evaluator, table);
    const state = piles.load(table);
    const reading = new Reading(piles);
    addUnseen(reading, unseenOf(table));
    for (const column of state) addColumn(reading, column, 1);
    addTable(reading, state, 0, 1);
    const rows = [...reading.features.subarray(0, reading.size)].map((feature) => STORED_WEIGHTS.features[feature]);
    const inputs = rows[0].map((_, unit) => rows.reduce((sum, row) => sum + row[unit], 0));
    const odds = inputs.reduce(
      (sum, input, i) => sum + input * weights[i] + Math.max(input, 0) * weights[UNITS + i],
      0,
    );
    expect(evaluated).toBe(odds / (PARTS.features * PARTS.readouts));
  }
});

test('a table is read out by the weights for its suits', () => {
  const evaluator = new Evaluator(piles, {
    features: STORED_WEIGHTS.features.map((row) => row.map(() => 1)),
    readouts: STORED_WEIGHTS.readouts.map((row, i) => row.map(() => Number(i === readoutOf(2, 5, 1)))),
  });
  const odds = SUIT_COUNTS.map((suits) => oddsAt(evaluator, tableOf(dealPosition({ seed: 'evaluated', suits }))));
  expect(odds.map((each) => each > 0)).toEqual([false, true, false, false]);
});

test('a suit costs its fewest runs, and the effort of uncovering them', () => {
  const evaluator = new Evaluator(piles);
  const nearest = (columns) => {
    oddsAt(evaluator, tableOf(position(columns)));
    return { ...evaluator.reading.nearestSuit };
  };
  const [high, low] = ['KS QS JS TS 9S 8S 7S', '6S 5S 4S 3S 2S AS'];
  expect(nearest([high, low, '6S 5S', '7S'])).toMatchObject({ cost: 2, columns: 0 });
  expect(nearest([high, `${low} 9H`])).toMatchObject({ cost: 4, columns: 0b10 });
  expect(nearest([high, '6S 5S 4S 3S 2S']).suit).toBe(-1);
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
