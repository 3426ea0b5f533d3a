import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { mustWait, openQuery } from '../../src/app/topics.js';
import { describeNextStep, describeWin } from '../../src/app/words/figures.js';
import { dealKpat } from '../../src/game/deal.js';
import { appWith } from '../support/app.js';
import { winOf } from '../support/games.js';

const ONE_SUIT = { suits: 1 };

function win(app) {
  for (const move of winOf(app.game)) app.do('move', { move });
}

describe('a difficulty', () => {
  const drawn = (app, seed) => app.do('answer', { query: openQuery(app.model), finding: { seed, proof: [] } });

  function hard() {
    const app = appWith();
    app.do('new', { ...ONE_SUIT, difficulty: 'hard' });
    drawn(app, 'first');
    return app;
  }

  test('is remembered, and its next deal is ready at once', () => {
    const app = hard();
    expect(app.effects).toContainEqual({ kind: 'remember', change: { difficulty: 'hard' } });
    expect(mustWait(app.model)).toBe(false);
    drawn(app, 'second');
    app.do('new', { suits: 1, noUndo: true });
    expect(app.model.attempt).toMatchObject({ difficulty: 'hard', game: { seed: 'second', noUndo: true } });
    expect(openQuery(app.model)).toMatchObject({ topic: 'deal', difficulty: 'hard' });
  });

  test('goes on with a draw that has begun, and does not serve one of another kind', () => {
    const app = hard();
    const ahead = openQuery(app.model);
    app.do('new', { ...ONE_SUIT });
    expect(app.awaited).toBe(ahead);
    drawn(app, 'second');
    drawn(app, 'third');
    app.do('new', { suits: 2 });
    expect([app.game.seed, mustWait(app.model)]).toEqual(['second', true]);
  });

  test('never swaps a given seed, and can be dropped', () => {
    const app = hard();
    app.do('new', { ...ONE_SUIT, seed: 'mine' });
    expect([app.game.seed, app.model.attempt.difficulty]).toEqual(['mine', undefined]);
    app.do('new', { ...ONE_SUIT, difficulty: 'any' });
    expect([app.game.seed, app.model.settings.difficulty]).toEqual(['777', 'any']);
  });
});

test("KPat's numbers deal its games, and PySolFC's are refused at three suits", () => {
  const app = appWith();
  app.do('new', { suits: 3, kpat: 7 });
  app.play('deal restart');
  expect(app.game).toEqual(dealKpat({ suits: 3, kpat: 7 }));
  app.do('new', { suits: 3, seed: 'pysol:1' });
  expect(app.game.kpat).toBe(7);
  expect(app.model.reply.tone).toBe('bad');
});

test('the same deal again after a win is kept apart, beside the best on that deal', () => {
  const app = appWith(dealGame({ seed: 'again', suits: 1 }));
  win(app);
  app.play('restart');
  expect(app.words).toMatch(/already won this deal.*Your best on this deal/);
  win(app);
  expect(describeWin(app.model).join(' ')).toContain('kept apart');
  expect(app.model.statistics.suits[1]).toMatchObject({ played: 1, won: 1 });
});

test('a win with a hint sets no record', () => {
  const records = (script) => {
    const app = appWith(dealGame({ seed: 'again', suits: 1 }));
    app.play(script);
    app.think();
    win(app);
    return [app.model.statistics.suits[1].won, app.model.standing.records.length];
  };
  expect([records('dismiss'), records('hint')]).toEqual([
    [1, 4],
    [1, 0],
  ]);
});

describe('the daily deal', () => {
  test('says so when it has been won today', () => {
    const app = appWith();
    app.do('new', { daily: true, ...ONE_SUIT });
    win(app);
    app.do('new', { daily: true, ...ONE_SUIT });
    expect(app.words).toContain("You have already won today's deal");
  });

  test('can be caught up on, which mends no streak, but not played early', () => {
    const app = appWith();
    app.do('new', { daily: true, ...ONE_SUIT, seed: '2026-12-26' });
    expect([app.words, app.game.seed]).toEqual(['That day is still to come.', '42']);
    app.do('new', { daily: true, ...ONE_SUIT, seed: '2026-12-24' });
    win(app);
    expect(app.model.statistics.daily).toMatchObject({ streak: 0, days: { '2026-12-24': 'caught-up' } });
  });

  test('is mentioned at a launch on a live streak, after any fault', () => {
    const app = appWith();
    app.do('new', { daily: true, ...ONE_SUIT });
    win(app);
    const results = app.effects.flatMap(({ result }) => result ?? []);
    const launchAfter = (days) => {
      const next = appWith();
      next.wait(days * 86_400_000);
      next.do('notice', { notice: { text: 'A save is damaged.', tone: 'bad' } });
      next.do('results', { results, occasion: 'launch' });
      return next.words;
    };
    expect(launchAfter(1)).toMatch(/^A save is damaged\. Today's daily deal is waiting.*Type daily/);
    expect([launchAfter(0), launchAfter(2)]).toEqual(['A save is damaged.', 'A save is damaged.']);
  });
});

test.each([
  [8, false],
  [9, true],
])('after %i wins in ten games at one suit, two suits are advised: %s', (wins, advised) => {
  const app = appWith(dealGame({ seed: '1', suits: 1 }));
  app.play('deal');
  const result = resultOf(app.model.attempt);
  const results = Array.from({ length: 10 }, (_, i) => ({
    ...result,
    id: `g${i}`,
    seed: `s${i}`,
    outcome: i < 10 - wins ? 'given-up' : 'won',
  }));
  app.do('results', { results });
  expect(describeNextStep(app.model).includes('ready for two suits')).toBe(advised);
});
