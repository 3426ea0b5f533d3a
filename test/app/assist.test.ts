import { describe, expect, test } from 'vitest';
import { queued } from '../../src/app/assist/queue.js';
import { dealGame } from '../../src/app/play/deals.js';
import { mustWait, openQuery } from '../../src/app/topics.js';
import { lineOf, replayed, startGame } from '../../src/game/game.js';
import { isWon } from '../../src/game/position.js';
import { appWith } from '../support/app.js';
import { gameOf, OPEN_END, STUCK } from '../support/games.js';

const easy = (options) => appWith(dealGame({ seed: 'advice', suits: 1 }), options);

/** Winnable by gathering the cards first, and lost for good after the deal. */
const TRAP = `suits: 1
rules: relaxed
1: KS\n2: QS\n3: JS\n4: TS\n5: 9S\n6: 8S\n7: 7S\n8: 6S\n9: 5S\n10: AS AS AS 2S 2S 2S 3S 3S 3S 4S 4S 4S 6S 6S 8S 8S TS TS QS | QS
stock: KS KS JS JS 9S 9S 7S 7S 5S 5S`;

test('a deal is known to be winnable only once a line is in hand, and that does not count as help', () => {
  const app = easy();
  expect(app.model.proof).toBeUndefined();
  app.think();
  expect(isWon(replayed(app.game, app.model.proof).position)).toBe(true);
  expect([app.model.attempt.helped, openQuery(app.model)]).toEqual([false, undefined]);
});

describe('hints', () => {
  test('are marked, cycle, and are played by Enter, without counting as help', () => {
    const app = appWith();
    app.play('hint');
    app.think();
    const first = app.view.mark.move;
    expect(app.words).toMatch(/Hint: \d+ to \d+\./);
    app.play('hint');
    const second = app.view.mark.move;
    expect(second).not.toEqual(first);
    app.play('accept');
    expect([lineOf(app.game), app.model.attempt.helped]).toEqual([[second], false]);
  });

  test('an Enter that comes before the hint plays it on arrival', () => {
    const app = appWith();
    app.play('hint accept');
    expect(mustWait(app.model)).toBe(true);
    app.think();
    expect(app.game.moveCount).toBe(1);
  });

  test('are thought of ahead once one has been used, and are then the same', () => {
    const app = appWith();
    app.play('4-1');
    expect(openQuery(app.model).topic).toBe('proof');
    app.play('hint');
    app.think();
    app.play('deal');
    app.think();
    expect([app.words, app.mode.suggestion]).toEqual(['', undefined]);
    app.play('hint');
    const unprepared = appWith();
    unprepared.play('4-1 deal hint');
    unprepared.think();
    expect(app.mode.suggestion.hints).toEqual(unprepared.mode.suggestion.hints);
  });

  test('rearranging the unseen cards changes no hint', () => {
    const { start } = appWith().game;
    const hidden = [...start.columns.flatMap(({ down }) => down), ...start.stock].reverse();
    const columns = start.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up }));
    const frames = [start, { ...start, columns, stock: hidden }].map((position) => {
      const app = appWith(startGame(position, '42'));
      app.play('hint');
      app.think();
      return [app.words, app.mode.suggestion];
    });
    expect(frames[0]).toEqual(frames[1]);
  });
});

test.each(['hint', 'can-win', 'show', 'back', 'hindsight'])(
  'an answer to %s about a position that has changed is never shown',
  (key) => {
    const app = easy();
    app.do(key);
    const query = openQuery(app.model);
    app.play('deal');
    const { reply, known, mode } = app.model;
    app.think(query);
    expect(app.model).toMatchObject({ reply, known, mode });
  },
);

test.each(['can-win', 'show', 'back'])('%s says that it sees hidden cards, and marks the game as helped', (key) => {
  const app = easy();
  app.play(`deal ${key}`);
  app.think();
  expect(app.words).toContain('hidden cards');
  expect(app.effects.findLast(({ kind }) => kind === 'save').attempt.helped).toBe(true);
});

test('w keeps "proven lost" apart from "no win found"', () => {
  const app = appWith(gameOf(STUCK));
  app.play('can-win');
  expect(app.words).toContain('No: this position is proven lost.');
  const hard = appWith();
  hard.play('can-win');
  hard.do('answer', {
    query: openQuery(hard.model),
    finding: { status: 'unknown', moves: [] },
  });
  expect(hard.words).toContain('No win found, though there may be one.');
});

test('s shows a move, then plays the line out until any key stops it', () => {
  const app = easy();
  app.play('show');
  app.think();
  expect(app.game.moveCount).toBe(0);
  app.play('show');
  app.do('step');
  app.do('dismiss');
  app.do('step');
  expect(app.game.moveCount).toBe(2);
  app.play('show show');
  app.playOut();
  expect([isWon(app.game.position), app.model.attempt.helped]).toEqual([true, true]);
});

test('a second s that comes before the answer plays the line out', () => {
  const app = easy();
  app.play('deal show');
  expect(mustWait(app.model)).toBe(false);
  app.play('show');
  expect(mustWait(app.model)).toBe(true);
  app.think();
  expect(app.mode.playout).toBe('line');
});

test.each(['can-win', 'show', 'back', 'hindsight', 'review'])(
  'the clock stops while the player waits for %s',
  (request) => {
    const app = easy();
    app.play(`deal ${request}`);
    app.wait(9000);
    app.play('dismiss');
    app.wait(2000);
    expect(app.model.attempt.milliseconds).toBe(2000);
  },
);

test('what the solver has found is not searched for again', () => {
  const app = easy();
  app.play('deal can-win');
  app.think();
  app.play('deal undo show');
  expect([app.awaited, app.mode.suggestion.by]).toEqual([undefined, 'solver']);
});

describe('after a fatal deal', () => {
  const trapped = () => {
    const app = appWith(gameOf(TRAP));
    app.play('2-1 1-2 deal');
    return app;
  };

  test('b goes back to the last known win, and one redo returns', () => {
    const app = trapped();
    const { moveCount } = app.game;
    app.play('back');
    app.think();
    expect(app.game.moveCount).toBe(moveCount - 1);
    app.play('redo');
    expect(app.game.moveCount).toBe(moveCount);
  });

  test('b after hindsight is handed all that it found', () => {
    const app = trapped();
    app.play('hindsight');
    app.think();
    const { knowledge } = app.mode.hindsight;
    app.play('close back');
    expect(openQuery(app.model)).toMatchObject({ topic: 'back', knowledge });
    expect(Object.keys(knowledge)).not.toEqual([]);
  });

  test('hindsight names the move and a better one, and Enter plays on from there', () => {
    const app = trapped();
    app.play('hindsight');
    app.think();
    expect(app.words).toMatch(/After move \d \(deal\), the game is proven lost\. A winning move in its place: /);
    app.play('take-over show');
    app.playOut();
    expect(isWon(app.game.position)).toBe(true);
  });
});

test.each([true, false])('an open game is offered a finish, which is not help (animation %s)', (animation) => {
  const app = appWith(gameOf(OPEN_END), { settings: { animation } });
  app.think();
  expect(app.words).toContain('Type finish to finish it.');
  app.play('finish');
  app.playOut();
  expect([isWon(app.game.position), app.game.moveCount, app.model.attempt.helped]).toEqual([true, 3, false]);
});

test('a win is compared with the shortest line found, but only when that is asked for', () => {
  const app = appWith(gameOf(OPEN_END));
  app.play('1-3 3-6 4-2 6-2');
  expect(queued(app.model, 'compare')).toBeUndefined();
  app.play('compare');
  app.do('answer', {
    query: openQuery(app.model),
    finding: { status: 'won', moves: Array(3).fill({}) },
  });
  expect(app.words).toBe('You took 4 moves; the solver took 3.');
});

test('the winnable setting picks random seeds with a proof, and never swaps a given one', () => {
  const app = easy({ settings: { winnable: true } });
  app.do('new', { suits: 1 });
  app.think();
  expect([app.game.seed, app.model.proof.length > 0]).toEqual([expect.stringMatching(/^\d{1,9}$/), true]);
  app.do('new', { suits: 1, seed: 'mine' });
  expect(app.game.seed).toBe('mine');
});

test('if the worker dies, the game says so and goes on', () => {
  const app = easy();
  app.play('deal can-win');
  app.do('no-answer', { query: openQuery(app.model) });
  expect(app.words).toContain('The solver stopped unexpectedly');
  app.play('deal');
  expect(app.game.moveCount).toBe(2);
});
