import { describe, expect, it, vi } from 'vitest';
import { describeToldPlan, explainHint } from '../../src/app/words/hint.js';
import { hintsFor, plansFor } from '../../src/coach/hints.js';
import { dealPosition } from '../../src/game/deal.js';
import { reduce, startGame } from '../../src/game/game.js';
import { isWon, tableOf } from '../../src/game/position.js';
import { formatMove } from '../../src/notation/moves.js';
import { viewOf } from '../../src/review/seen.js';
import { checkMove, legalMoves } from '../../src/rules/moves.js';
import { position } from '../support/positions.js';
import {
  bruteForceLive,
  cramped,
  dice,
  fixtureGame,
  follow,
  hiddenIn,
  isMilestone,
  keyOf,
  shuffled,
} from './support.js';

const words = (hint) => explainHint(hint, (card) => card);

function expectNoRepeat(steps) {
  const keys = [steps[0].before, ...steps.map(({ after }) => after)].map((game) => keyOf(game.position));
  expect(new Set(keys).size).toBe(keys.length);
}

function wander(game, moves, roll) {
  const legal = legalMoves(tableOf(game.position)).filter(({ kind }) => kind === 'cards');
  return moves === 0 || legal.length === 0
    ? game
    : wander(reduce(game, legal[roll(legal.length)]).value, moves - 1, roll);
}

describe('hints', () => {
  it('turn the card that keeps a suit together', () => {
    const start = dealPosition({ seed: 'any', suits: 4 });
    const tops = ['9S', '8H', '8S', 'KS', 'KH', 'KD', 'KC', 'AS', 'AH', 'AD'];
    const columns = tops.map((top) => ({ down: start.columns[0].down.slice(1), up: [top] }));
    const [hint] = hintsFor(viewOf(startGame({ ...start, columns })), 1);
    expect([formatMove(hint.move), words(hint)]).toEqual([
      '3-1x1',
      expect.stringMatching(/^Turn a card in column 3: this joins 8S to 9S/),
    ]);
  });

  it('are the same however the unseen cards lie, and whatever the coach was asked before', async () => {
    vi.resetModules();
    const fresh = await import('../../src/coach/hints.js');
    const games = [0, 1, 2, 3].map((seed) => {
      const start = dealPosition({ seed: `unseen ${seed}`, suits: 4 });
      const unseen = shuffled([...start.columns.flatMap(({ down }) => down), ...start.stock], dice(seed));
      const columns = start.columns.map(({ down, up }) => ({ down: unseen.splice(0, down.length), up }));
      expect(unseen).not.toEqual(start.stock);
      return { dealt: startGame(start), rearranged: startGame({ ...start, columns, stock: unseen }) };
    });
    const forwards = games.map(({ dealt }) => hintsFor(viewOf(dealt), 5));
    const backwards = games.toReversed().map(({ rearranged }) => fresh.hintsFor(viewOf(rearranged), 5));
    expect(forwards.flat().length).toBeGreaterThan(8);
    expect(backwards.toReversed()).toEqual(forwards);
  });

  it('carry a chance, and a plan that starts with the move and ends at the first milestone', () => {
    const steps = follow(startGame(dealPosition({ seed: 'plans', suits: 3 })), { most: 25 });
    const ends = steps.map(({ before, after }) => isMilestone(before.position, after.position));
    for (const [i, { hint }] of steps.slice(0, ends.lastIndexOf(true) + 1).entries()) {
      expect(hint.plan).toEqual(steps.slice(i, ends.indexOf(true, i) + 1).map((step) => step.hint.move));
      expect(hint.chance).toBeGreaterThan(0);
      expect(hint.chance).toBeLessThan(1);
    }
    expect(Math.max(...steps.map(({ hint }) => hint.plan.length))).toBeGreaterThan(2);
  });

  it('are legal and different, and the first is the same however many are asked for', () => {
    let alternatives = 0;
    for (let seed = 0; seed < 5; seed++) {
      const view = viewOf(startGame(dealPosition({ seed: `choices ${seed}`, suits: 2 })));
      const hints = hintsFor(view, 5);
      expect(hints.length).toBeLessThanOrEqual(5);
      expect(hints.slice(0, 1)).toEqual(hintsFor(view, 1));
      expect(new Set(hints.map(({ move }) => formatMove(move))).size).toBe(hints.length);
      for (const { move } of hints) expect(checkMove(view.table, move)).toEqual({ ok: true, value: move });
      alternatives += hints.length - 1;
    }
    expect(alternatives).toBeGreaterThan(5);
  });

  it('exist exactly when a milestone can be reached', () => {
    const verdicts = { true: 0, false: 0 };
    for (let seed = 0; seed < 50; seed++) {
      const start = cramped(seed);
      const live = bruteForceLive(start);
      if (live === undefined) continue;
      expect(hintsFor(viewOf(startGame(start)), 1).length > 0, `seed ${seed}`).toBe(live);
      verdicts[live]++;
    }
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(4);
  });

  it('repeat no position after moves of the player', () => {
    for (let seed = 0; seed < 3; seed++) {
      const start = startGame(dealPosition({ seed: `detour ${seed}`, suits: 2 }));
      expectNoRepeat(follow(wander(start, 4 + 4 * seed, dice(seed)), { most: 12 }));
    }
  });

  it('repeat no position after more detours than the coach keeps up with', () => {
    let game = startGame(
      position(['AS | KS 6H 5S', 'AS | KH 6D', 'AD | 5D 6C', ...new Array(6).fill('AH | KD'), 'AD | KC 7C']),
    );
    for (let i = 0; i < 300; i++) game = reduce(game, { kind: 'cards', from: i % 2, to: 1 - (i % 2) }).value;
    const steps = follow(game, { most: 3 });
    expectNoRepeat(steps);
    expect(hiddenIn(steps.at(-1).after.position)).toBeLessThan(hiddenIn(game.position));
  });

  it('deal onto empty columns under relaxed rules', () => {
    const columns = ['KS QS JS TS 9S 8S 7S 6S', 'KH QH JH TH 9H 8H 7H 6H'];
    const steps = follow(startGame(position(columns, { stock: '5S 4S 3S 2S AS 5H 4H 3H 2H AH', relaxed: true })));
    expect(steps.findIndex(({ hint }) => hint.move.kind === 'deal')).toBeLessThan(8);
    expect(isWon(steps.at(-1).after.position)).toBe(true);
  });

  it('lead to the first deal in an open game', () => {
    const start = startGame(dealPosition({ seed: 'variants', suits: 4, open: true }));
    const steps = follow(start, { until: ({ position }) => position.stock.length < 50 });
    expectNoRepeat(steps);
    expect(steps.at(-1).hint.move.kind).toBe('deal');
  });

  it('fill every gap, splitting runs if they must, and then deal', () => {
    const start = position(['KS QS JS TS 9S 8S 7S 6S', 'KH QH JH TH 9H 8H 7H 6H'], {
      stock: '5S 4S 3S 2S AS 5H 4H 3H 2H AH',
    });
    const steps = follow(startGame(start));
    for (const { hint } of steps.slice(0, 8)) expect(words(hint)).toContain('fill an empty column');
    expect(steps[8].hint.move.kind).toBe('deal');
  });
});

describe('hints for bare layouts', () => {
  it('repeat no position when only the first move is taken each time', () => {
    const start = startGame(dealPosition({ seed: 'bare', suits: 4 }));
    expectNoRepeat(follow(start, { most: 25, bare: true }));
  });

  it('win hint-loop by first moves alone', () => {
    const steps = follow(fixtureGame('hint-loop'), { most: 150, bare: true });
    expectNoRepeat(steps);
    expect(isWon(steps.at(-1).after.position)).toBe(true);
  });

  it('win hint-loop by whole plans', () => {
    let game = fixtureGame('hint-loop');
    for (let suits = 0; suits < 2; suits++) {
      const [{ plan }] = hintsFor(viewOf(tableOf(game.position)), 1);
      game = reduce(game, { kind: 'turn', moves: plan }).value;
    }
    expect(isWon(game.position)).toBe(true);
  });
});

describe('the best plans', () => {
  it('start with the plan of the hint, end differently, and never rise in chance', () => {
    let rivals = 0;
    for (const { before, hint } of follow(startGame(dealPosition({ seed: 'rivals', suits: 4 })), { most: 6 })) {
      const plans = plansFor(viewOf(before), 3);
      expect(plans[0]).toEqual({ moves: hint.plan, chance: hint.chance, goals: hint.goals, steps: hint.steps });
      const aims = plans.map((plan) => describeToldPlan(plan).replace(/ \(.*/, ''));
      expect(new Set(aims).size).toBe(plans.length);
      const chances = plans.map(({ chance }) => chance);
      expect(chances).toEqual(chances.toSorted((one, other) => other - one));
      const nearBest = plans.filter(({ chance }) => hint.chance - chance < 0.02);
      expect(new Set(nearBest.map(({ moves }) => JSON.stringify(moves[0]))).size).toBe(nearBest.length);
      rivals += plans.length - 1;
    }
    expect(rivals).toBeGreaterThan(5);
  });
});

describe('hints for the reference positions', () => {
  it('only-shuffling has none', () => {
    expect(hintsFor(viewOf(fixtureGame('only-shuffling')), 5)).toEqual([]);
  });

  it('gap-blocks-deal fills the gap, then deals', () => {
    const [fill, deal] = follow(fixtureGame('gap-blocks-deal'), { most: 2 });
    expect([words(fill.hint), deal.hint.move.kind]).toEqual([
      expect.stringMatching(/^Get ready to deal: fill an empty column with /),
      'deal',
    ]);
  });

  it.each(['under-ten-cards', 'one-move-to-win'])('%s is won', (name) => {
    expect(isWon(follow(fixtureGame(name)).at(-1).after.position)).toBe(true);
  });

  it.each(['tall-32', 'tall-65', 'deal-completes-suit', 'face-down-king', 'mixed-suits'])('%s has one', (name) => {
    expect(follow(fixtureGame(name), { most: 1 })).toHaveLength(1);
  });
});
