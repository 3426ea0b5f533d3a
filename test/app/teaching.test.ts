import { describe, expect, test } from 'vitest';
import { queued } from '../../src/app/assist/queue.js';
import { dealGame } from '../../src/app/play/deals.js';
import { mustWait, openQuery } from '../../src/app/topics.js';
import { describeWin } from '../../src/app/words/figures.js';
import { mistakeShown } from '../../src/app/words/replay.js';
import { cutIntoSteps } from '../../src/coach/explaining/manoeuvres.js';
import { lineOf, startGame } from '../../src/game/game.js';
import { isWon, tableOf } from '../../src/game/position.js';
import { DEAL } from '../../src/rules/moves.js';
import { appWith } from '../support/app.js';
import { gameOf, MIXED, ONE_MOVE_LEFT, OPEN_END, STUCK } from '../support/games.js';
import { position } from '../support/positions.js';

describe('the tutor', () => {
  /** Dealing at once, with cards to turn on the table, is a blunder. */
  function heldBack() {
    const app = appWith(undefined, { settings: { tutor: true } });
    expect(openQuery(app.model).topic).toBe('think-ahead');
    app.play('deal');
    expect(mustWait(app.model)).toBe(true);
    app.think();
    return app;
  }

  test('is off at first', () => {
    const app = appWith();
    app.play('deal');
    expect(app.game.moveCount).toBe(1);
  });

  test('holds a blunder back before any card shows, which counts as a hint', () => {
    const app = heldBack();
    expect([app.game.position, app.view.mark?.move, app.model.attempt.hinted]).toEqual([app.game.start, DEAL, true]);
    expect(app.words).toMatch(/^Held back\. .* Type better for a better plan, or make the move again\.$/);
  });

  test.each(['deal', 'accept', 'dismiss deal', 'better close accept', 'better deal'])(
    'lets it pass on "%s"',
    (script) => {
      const app = heldBack();
      app.play(script);
      expect([lineOf(app.game), app.mode.kind, app.awaited]).toEqual([[DEAL], 'play', undefined]);
    },
  );

  test('gives only the aim at the first hint, and the move at the second', () => {
    const app = appWith(undefined, { settings: { tutor: true } });
    app.play('hint');
    app.think();
    expect(app.words).toMatch(/^Hint: Turn a card in column \d+\. Type hint again for the move\.$/);
    expect(app.view.mark).toBeUndefined();
    app.play('cancel hint');
    expect(app.words).toMatch(/^Hint: \d+ to \d+\./);
    expect(app.view.mark.move).toEqual(app.model.known.hints[0].move);
  });

  test('shows the better plan, which can be played', () => {
    const app = heldBack();
    const { better } = app.mode.warning;
    app.play('better accept');
    expect(lineOf(app.game)).toEqual(better.slice(0, 1));
  });

  test('lets the hint pass unremarked, however it is typed, and still says why a move is illegal', () => {
    const adviser = appWith();
    adviser.play('hint');
    adviser.think();
    const { move } = adviser.view.mark;
    const app = appWith(undefined, { settings: { tutor: true } });
    app.play('1-2');
    expect([app.words, app.awaited]).toEqual([expect.stringContaining('does not go on'), undefined]);
    app.do('move', { move });
    app.think();
    expect([lineOf(app.game), app.model.attempt.hinted]).toEqual([[move], false]);
  });

  test('carries mixed suits once it has seen the move, and loses no move if the worker dies', () => {
    const app = appWith(gameOf(MIXED), { settings: { tutor: true } });
    app.play('1-2');
    app.do('no-answer', { query: app.awaited });
    expect(app.game.position.columns[1].up).toEqual(['9S', '8H', '7S']);
  });
});

describe("a hint's goal", () => {
  const move = (from, to) => ({ kind: 'cards', from, to, count: 1 });
  const plan = [move(0, 1), move(0, 2), move(3, 0)];
  const goals = [
    { kind: 'empty', column: 0, columns: [0], gain: 'more', after: 2 },
    { kind: 'turn', column: 3, empty: 0, after: 3 },
  ];

  function hintedAt(animation) {
    const start = position(['5S 8S', '9S', '6S', '2C | KH', ...Array(6).fill('KD')], { stock: 'AC '.repeat(10) });
    return hintedWith(start, plan, goals, animation);
  }

  function hintedWith(start, plan, goals, animation) {
    const app = appWith(startGame(start), { settings: { animation } });
    app.play('hint');
    const steps = cutIntoSteps(tableOf(start), plan);
    const finding = [{ move: plan[0], plan, goals, steps, reason: { aim: goals[0] }, chance: 0.5 }];
    app.do('answer', { query: app.awaited, finding });
    return app;
  }

  test('gives way to a manoeuvre, which is marked whole and played by one key', () => {
    const start = position(['9S 8H', '9H 8S', '', '2C | KH', ...Array(6).fill('KD')], { stock: 'AC '.repeat(10) });
    const swap = [move(0, 2), move(1, 0), move(2, 1)];
    const app = hintedWith(start, [...swap, move(3, 2)], [{ kind: 'turn', column: 3, empty: 0, after: 4 }], false);
    expect(app.view.mark).toMatchObject({ move: swap[0], rest: swap.slice(1) });
    app.play('to-goal');
    expect(lineOf(app.game)).toEqual(swap);
  });

  test.each([true, false])('is played up to by one key, and the next is then asked for (animation %s)', (animation) => {
    const app = hintedAt(animation);
    expect(app.view.mark).toMatchObject({ move: plan[0], goal: 0 });
    app.play('to-goal');
    app.playOut();
    expect([lineOf(app.game), app.awaited.topic]).toEqual([plan.slice(0, 2), 'hint']);
  });

  test('is left unreached if a key stops the moves', () => {
    const app = hintedAt(true);
    app.play('to-goal cancel step');
    expect([app.game.moveCount, app.awaited]).toEqual([1, undefined]);
  });
});

describe("the coach's game", () => {
  test('is not played before the game is over', () => {
    const app = appWith();
    app.play('deal coach-game');
    expect([queued(app.model, 'coach-game'), app.words]).toEqual([
      undefined,
      expect.stringContaining('once your game is over'),
    ]);
  });

  test('follows a win in the background, and is a replay that marks nothing', () => {
    const app = appWith(gameOf(OPEN_END));
    app.play('1-3 3-6 4-2 6-2');
    app.think(queued(app.model, 'coach-game'));
    expect(describeWin(app.model).join(' ')).toMatch(/The coach won in \d+ moves, with no peeking or undo/);
    const { attempt } = app.model;
    app.play('coach-game');
    expect([app.mode.kind, isWon(app.mode.positions.at(-1))]).toEqual(['replay', true]);
    expect(app.model.attempt).toEqual(attempt);
  });

  test('is help to one who has not won, as it shows hidden cards', () => {
    const app = appWith(gameOf(ONE_MOVE_LEFT));
    app.play('8-1');
    app.do('open', { id: app.model.attempt.id, purpose: 'give-up' });
    app.play('coach-game');
    app.think();
    expect([app.mode.kind, app.model.attempt.helped]).toEqual(['replay', true]);
  });

  test('is played when a run opens on a stuck game', () => {
    const app = appWith(gameOf(STUCK));
    app.wait(0);
    expect(queued(app.model, 'coach-game')).toBeDefined();
  });
});

describe('a review', () => {
  function reviewedWith(change) {
    const app = appWith(dealGame({ seed: '42', suits: 4 }));
    app.play('deal deal deal review');
    const query = app.awaited;
    const real = appWith();
    real.play('deal deal deal review');
    real.think();
    const { fair } = real.mode;
    app.do('answer', { query, finding: { puzzles: [], fair: { ...fair, ...change(fair.mistakes[0]) } } });
    return app;
  }

  test('visits the hard mistakes after the others and the tips, and sets none of them to try', () => {
    const app = reviewedWith(({ grade, cost, chance, hard, ...tip }) => ({
      mistakes: [1, 3].map((move) => ({ ...tip, grade, cost, chance, move, hard: move === 1 })),
      tips: [{ ...tip, move: 2 }],
    }));
    app.play('summary');
    expect(app.words).toMatch(/1 mistake, 1 tip and 1 move where the better plan was hard to see\./);
    app.do('seek', { index: 0 });
    app.play('try-again');
    expect([app.mode.kind, app.words]).toEqual(['replay', expect.stringContaining('too hard to see')]);
    app.play('summary');
    const visited = [1, 2, 3].map(() => {
      app.play('next-mistake');
      return mistakeShown(app.mode).move;
    });
    expect(visited).toEqual([3, 2, 1]);
  });

  test('shows the way on from where the player stopped', () => {
    const app = reviewedWith(() => ({ wayOn: { moves: [DEAL], goals: [{ kind: 'deal', after: 1 }], chance: 0.6 } }));
    app.play('summary');
    expect(app.words).toContain('60%');
    app.play('better');
    expect([app.words, app.view.mark?.move]).toEqual([expect.stringMatching(/^The way on, step 1 of 1/), DEAL]);
  });
});
