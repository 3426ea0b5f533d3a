import { expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { play, tableOf } from '../../src/game/position.js';
import { legalMoves } from '../../src/rules/moves.js';
import { codeOf, moveOf, stepOf, UNKNOWN } from '../../src/search/codes.js';
import { Columns } from '../../src/search/columns.js';
import { NONE, Shortlist } from '../../src/search/shortlist.js';
import { listSteps, MOST_STEPS, mayDeal, playStep } from '../../src/search/steps.js';
import { solve } from '../../src/solver/solve.js';
import { childrenOf } from '../solver/small.js';

const stateOf = (columns, position) =>
  Int32Array.from(position.columns, ({ down, up }) => columns.build(down.map(codeOf), up.map(codeOf)));

const texts = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test.each([1, 4])('compact states follow the rules all through a won game of %i suits', (suits) => {
  const columns = new Columns(2 ** 16);
  const steps = new Uint16Array(MOST_STEPS);
  let position = dealPosition({ seed: 'steps', suits });
  for (const played of solve(position, { seconds: Infinity }).moves) {
    const state = stateOf(columns, position);
    const listed = [...steps.subarray(0, listSteps(columns, state, 0, true, steps))].map(moveOf);
    if (position.stock.length > 0 && mayDeal(columns, state, 0, false)) listed.push({ kind: 'deal' });
    expect(texts(listed)).toEqual(texts(legalMoves(tableOf(position))));
    for (const { move, position: child } of childrenOf(position).filter(({ move }) => move.kind === 'cards')) {
      const moved = state.slice();
      playStep(columns, moved, 0, stepOf(move.from, move.to, move.count));
      expect(moved.join()).toBe(stateOf(columns, child).join());
    }
    position = play(position, played).value.position;
  }
  expect(position.finished).toHaveLength(8);
});

test('an unknown card, once turned, neither moves nor takes a card', () => {
  const columns = new Columns(2 ** 12);
  const state = new Int32Array(10).fill(columns.build([], [codeOf('KS')]));
  state[0] = columns.take(columns.build([UNKNOWN], [codeOf('5S')]), 1);
  state[1] = 0;
  const steps = new Uint16Array(MOST_STEPS);
  const moves = [...steps.subarray(0, listSteps(columns, state, 0, true, steps))].map(moveOf);
  expect(moves.map(({ from, to }) => [from, to])).toEqual([2, 3, 4, 5, 6, 7, 8, 9].map((from) => [from, 1]));
});

test('a column keeps its number while the store grows', () => {
  const columns = new Columns(2 ** 16);
  const build = (n) =>
    columns.build(
      [],
      [1 + (n % 13), 17 + (Math.floor(n / 13) % 13), 33 + (Math.floor(n / 169) % 13), 49 + Math.floor(n / 2197)],
    );
  const numbers = Array.from({ length: 20_000 }, (_, n) => build(n));
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(numbers.filter((number, n) => build(n) !== number)).toEqual([]);
});

test('a shortlist hands back the cheapest first, also one offered late', () => {
  const list = new Shortlist(8);
  const take = () => list.parent[list.take()];
  for (const cost of [30, 10, 20]) list.offer(cost, cost, 0);
  expect([take(), take()]).toEqual([10, 20]);
  list.offer(5, 5, 0);
  expect([take(), take(), list.take()]).toEqual([5, 30, NONE]);
});
