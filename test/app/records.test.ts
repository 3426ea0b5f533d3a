import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/starting.js';
import { recordsSetBy, statisticsOf } from '../../src/app/records/statistics.js';
import { appWith } from '../support/app.js';
import { winOf } from '../support/games.js';

const result = (id, outcome, more = {}) => ({
  id,
  outcome,
  movedAt: 1,
  category: 'standard',
  suits: 2,
  daily: false,
  seconds: 300,
  moves: 150,
  undos: 0,
  timed: 19700,
  classic: 1150,
  ...more,
});
const CHRISTMAS = new Date(2026, 11, 25, 9).getTime();
const twoSuits = (...results) => statisticsOf(results, CHRISTMAS).suits[2];

test('each figure is the best of the wins', () => {
  const faster = { seconds: 200, timed: 19800, moves: 170, classic: 1100, undos: 3 };
  expect(
    twoSuits(
      result('a', 'won'),
      result('b', 'won', faster),
      result('c', 'given-up', { moves: 2 }),
      result('d', 'won', { suits: 4 }),
    ),
  ).toEqual({
    played: 3,
    won: 2,
    rate: 2 / 3,
    streak: 0,
    bestStreak: 2,
    bestSeconds: 200,
    fewestMoves: 150,
    bestTimedScore: 19800,
    bestClassicScore: 1150,
    winsWithoutUndo: 1,
    recent: ['won', 'won', 'given-up'],
    apart: { played: 0, won: 0 },
  });
});

test('the game in hand does not break a streak; one left behind does, until it is won', () => {
  const results = [result('a', 'won'), result('b', 'playing')];
  expect(twoSuits(...results).streak).toBe(1);
  expect(twoSuits(...results, result('c', 'won')).streak).toBe(1);
  expect(twoSuits(...results, result('c', 'won'), result('b', 'won')).streak).toBe(3);
});

test.each(['file', 'variant', 'helped'])('a %s win is kept apart', (category) => {
  expect(twoSuits(result('a', 'playing'), result('a', 'won', { category }))).toMatchObject({
    played: 0,
    bestSeconds: null,
    apart: { played: 1, won: 1 },
  });
});

test('asking the solver does not make a loss vanish', () => {
  expect(twoSuits(result('a', 'playing'), result('a', 'given-up', { category: 'helped' })).played).toBe(1);
});

test('a record goes to the win that beats it, not to one that ties it', () => {
  const [first, second] = [result('a', 'won'), result('b', 'won', { moves: 149 })];
  expect(recordsSetBy(second, [first, second])).toEqual(['moves']);
});

test('the daily streak counts days in a row up to today or yesterday', () => {
  const daily = (...days) =>
    statisticsOf(
      days.map((seed, i) => result(`d${i}`, 'won', { daily: true, seed })),
      CHRISTMAS,
    ).daily;
  expect(daily('2026-11-29', '2026-11-30', '2026-12-01', '2026-12-23', '2026-12-24', '2026-12-24')).toEqual({
    won: 5,
    streak: 2,
    bestStreak: 3,
  });
  expect(daily('2026-12-23').streak).toBe(0);
});

test('win, undo, win is one win, with its records and a line to share that shows no card', () => {
  const app = appWith(dealGame({ seed: '2026-12-25', suits: 1 }), { origin: 'daily' });
  for (const move of winOf(app.game)) app.do('move', { move });
  expect(app.text).toMatch(
    /New records: time, moves[\s\S]*streak 1 day[\s\S]*Spider daily 2026-12-25, 1 suit: won in 0:00/,
  );
  app.wait(1000);
  app.press('ur');
  expect(app.model.statistics.suits[1]).toMatchObject({ played: 1, won: 1, winsWithoutUndo: 1 });
  expect(app.text).not.toContain('New record');
});
