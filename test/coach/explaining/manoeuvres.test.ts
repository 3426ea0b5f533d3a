import { beforeAll, describe, expect, it } from 'vitest';
import { describeStep } from '../../../src/app/words/steps.js';
import { withCards } from '../../../src/app/words/voice.js';
import { cutIntoSteps, MANOEUVRE_IDS } from '../../../src/coach/explaining/manoeuvres.js';
import { positionsAlong } from '../../../src/game/game.js';
import { tableOf } from '../../../src/game/position.js';
import { wellFormed } from '../../support/words.js';
import { among, emptyIn, lineIn, narrowGame } from './support.js';

function stepsIn(columns, line) {
  const start = among(columns);
  return cutIntoSteps(tableOf(start), lineIn(start, line));
}

const told = (step) => wellFormed(withCards(describeStep(step), String));

const CASES = [
  [
    'carry',
    ['', 'KD 8S 7H', '9S'],
    '2-1 2-3 1-3',
    'Carry 8S and the cards on it from column 2 to 3, through the empty column (3 moves)',
  ],
  [
    'carry',
    ['8D', 'KD 8S 7H', '9S'],
    '2-1 2-3 1-3',
    'Carry 8S and the cards on it from column 2 to 3, by way of a spare card (3 moves)',
  ],
  [
    'carry',
    ['', '', 'KD 8S 7H 6S', '9S'],
    '3-1 3-2 3-4 2-4 1-4',
    'Carry 8S and the cards on it from column 3 to 4, through two empty columns (5 moves)',
  ],
  ['trade', ['', '8S 2H', '9S'], '2-1 2-3', 'Fill column 1 with 2H, and empty column 2 instead (2 moves)'],
  ['trade', ['', 'KD 8S', '7S'], '2-1 3-1', 'Fill column 1 with 8S, and empty column 3 instead (2 moves)'],
  [
    'swap',
    ['', '8S 7H', '8H 7S'],
    '2-1 3-2 1-3',
    'Swap the ends of columns 2 and 3, through the empty column (3 moves)',
  ],
  [
    'dig',
    ['', 'KD 4S 9D 3S', 'TD', '5S'],
    '2-1 2-3 2-4 1-4',
    'Dig 9D and 4S out from under 3S in column 2, through the empty column (4 moves)',
  ],
  [
    'insert',
    ['', '8S 6S', 'KD 7S'],
    '2-1 3-2 1-2',
    'Slip 7S in between 8S and 6S in column 2, through the empty column (3 moves)',
  ],
  [
    'extract',
    ['', '8S 2H 7S', '3H'],
    '2-1 2-3 1-2',
    'Take 2H out from between 8S and 7S in column 2, through the empty column (3 moves)',
  ],
];

it.each(CASES)('knows the %s in %j', (id, columns, line, text) => {
  const steps = stepsIn(columns, line);
  expect(steps.map(({ manoeuvre }) => manoeuvre)).toEqual([id]);
  expect(told(steps[0])).toBe(text);
});

it('has a case for every manoeuvre', () => {
  expect([...new Set(CASES.map(([id]) => id))]).toEqual(MANOEUVRE_IDS);
});

it.each([
  ['a run that goes the long way round', ['', 'KD 8S', '9S'], '2-1 1-3'],
  ['a move and its undoing', ['', '9H 8S'], '2-1 1-2'],
  ['a column that is spent', ['', 'KD 7S 8S'], '2-1 2-1'],
  ['filling one column and emptying another that has nothing to do with it', ['', 'KD 2S', '8H', '9H'], '2-1 3-4'],
])('%s is no manoeuvre', (_, columns, line) => {
  expect(stepsIn(columns, line).map(({ moves }) => moves.length)).toEqual([1, 1]);
});

it('tells single moves and the deal with their columns', () => {
  expect(stepsIn(['', 'KD 2S', 'KD 8H', '9H'], '3-4 2-1 deal').map(told)).toEqual([
    'Put 8H on 9H, from column 3 to 4',
    'Move 2S from column 2 to the empty column 1',
    'Deal',
  ]);
});

describe('in whole games', () => {
  let plans = [];
  beforeAll(() => {
    plans = [2, 4]
      .flatMap((suits) => narrowGame('steps', suits, 2))
      .map(({ start, moves }) => ({ start, moves, steps: cutIntoSteps(tableOf(start), moves) }));
  }, 120_000);

  it('the steps are the plan', () => {
    for (const { moves, steps } of plans) expect(steps.flatMap((step) => step.moves)).toEqual(moves);
  });

  it('a step of several moves moves cards on, or wins back the column that it fills', () => {
    const manoeuvres = plans.flatMap(({ start, moves, steps }) => {
      const along = positionsAlong(start, moves);
      return steps
        .filter((step) => step.moves.length > 1)
        .map((step) => ({ ...step, before: along[moves.indexOf(step.moves[0])] }));
    });
    expect(manoeuvres.length).toBeGreaterThan(10);
    for (const step of manoeuvres) {
      const { moves, before } = step;
      const movesOn = moves.slice(1).some(({ from }) => from === moves[0].to);
      const fills = moves.some(({ to }) => before.columns[to].up.length === 0);
      const winsBack = fills && emptyIn(positionsAlong(before, moves).at(-1)) >= emptyIn(before);
      expect(movesOn || winsBack, told(step)).toBe(true);
      expect(MANOEUVRE_IDS).toContain(step.manoeuvre);
    }
  });
});
