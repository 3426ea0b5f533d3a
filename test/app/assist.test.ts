import { describe, expect, test } from 'vitest';
import { openQuery } from '../../src/app/model.js';
import { dealGame } from '../../src/app/play/starting.js';
import { lineOf, startGame } from '../../src/game/game.js';
import { isWon } from '../../src/game/position.js';
import { appWith } from '../support/app.js';
import { gameOf, OPEN_END, STUCK } from '../support/games.js';

const easy = (options) => appWith(dealGame({ seed: 'advice', suits: 1 }), options);

/** Winnable by gathering the cards first, and lost for good after the deal. */
const TRAP = `suits: 1
rules: relaxed
1: KS\n2: QS\n3: JS\n4: TS\n5: 9S\n6: 8S\n7: 7S\n8: 6S\n9: 5S\n10: AS AS AS 2S 2S 2S 3S 3S 3S 4S 4S 4S 6S 6S 8S 8S TS TS QS | QS
stock: KS KS JS JS 9S 9S 7S 7S 5S 5S`;

test('the header says "winnable" only once a line is in hand, and that does not count as help', () => {
  const app = easy();
  expect(app.lines[0]).not.toContain('winnable');
  app.think();
  expect(app.lines[0]).toContain('winnable ✓');
  expect([app.model.attempt.helped, openQuery(app.model)]).toEqual([false, undefined]);
});

describe('hints', () => {
  test('are marked, cycle, and are played by Enter, without counting as help', () => {
    const app = appWith();
    app.press('h');
    app.think();
    const first = app.model.insight.suggestion.move;
    expect(app.text).toMatch(/╔[\s\S]*▲ here[\s\S]*Hint: \d+ to \d+\./);
    app.press('h');
    const second = app.model.insight.suggestion.move;
    expect(second).not.toEqual(first);
    app.press('⏎');
    expect([lineOf(app.game), app.model.attempt.helped]).toEqual([[second], false]);
  });

  test('an Enter that comes before the hint plays it on arrival', () => {
    const app = appWith();
    app.press('h⏎');
    app.think();
    expect(app.game.moveCount).toBe(1);
  });

  test('rearranging the unseen cards changes no frame', () => {
    const { start } = appWith().game;
    const hidden = [...start.columns.flatMap(({ down }) => down), ...start.stock].reverse();
    const columns = start.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up }));
    const frames = [start, { ...start, columns, stock: hidden }].map((position) => {
      const app = appWith(startGame(position, '42'));
      app.press('h');
      app.think();
      return [app.screen.picture(), app.press('h4'), app.screen.picture()];
    });
    expect(frames[0]).toEqual(frames[1]);
  });
});

test.each([...'hwsbv'])('an answer to %s about a position that has changed is never shown', (key) => {
  const app = easy();
  app.press(key);
  const query = openQuery(app.model);
  app.press('d');
  const { text } = app;
  app.think(query);
  expect(app.text).toBe(text);
});

test.each([...'wsb'])('%s says that it sees hidden cards, and marks the game as helped', (key) => {
  const app = easy();
  app.press(`d${key}`);
  app.think();
  expect(app.words).toContain('hidden cards');
  expect(app.effects.findLast(({ kind }) => kind === 'save').attempt.helped).toBe(true);
});

test('w keeps "proven lost" apart from "no win found"', () => {
  const app = appWith(gameOf(STUCK));
  app.press('w');
  app.think();
  expect(app.words).toContain('No: this position is proven lost.');
  app.press('w');
  app.do('answer', {
    query: openQuery(app.model),
    answer: { topic: 'can-win', finding: { status: 'unknown', moves: [] } },
  });
  expect(app.words).toContain('No win found, though there may be one.');
});

test('s shows a move, then plays the line out until any key stops it', () => {
  const app = easy();
  app.press('s');
  app.think();
  expect(app.game.moveCount).toBe(0);
  app.press('s');
  app.do('step');
  app.press('d');
  app.do('step');
  expect(app.game.moveCount).toBe(2);
  app.press('ss');
  app.playOut();
  expect(app.text).toMatch(/You won[\s\S]*helped by the solver are kept apart/);
});

describe('after a fatal deal', () => {
  const trapped = () => {
    const app = appWith(gameOf(TRAP));
    app.press('2112d');
    return app;
  };

  test('b goes back to the last known win, and one redo returns', () => {
    const app = trapped();
    const { moveCount } = app.game;
    app.press('b');
    app.think();
    expect(app.game.moveCount).toBe(moveCount - 1);
    app.press('r');
    expect(app.game.moveCount).toBe(moveCount);
  });

  test('v names the move and a better one, and Enter plays on from there', () => {
    const app = trapped();
    app.press('v');
    app.think();
    expect(app.words).toMatch(/After move \d \(deal\), the game is proven lost\. A winning move in its place: /);
    app.press('⏎s');
    app.playOut();
    expect(isWon(app.game.position)).toBe(true);
  });
});

test.each([true, false])('an open game is offered a finish, which is not help (animation %s)', (animation) => {
  const app = appWith(gameOf(OPEN_END), { settings: { animation } });
  app.think();
  expect(app.words).toContain('Press f to finish it.');
  app.press('f');
  app.playOut();
  expect([isWon(app.game.position), app.game.moveCount, app.model.attempt.helped]).toEqual([true, 3, false]);
});

test('the win compares the moves with the shortest line found', () => {
  const app = appWith(gameOf(OPEN_END));
  app.press('13364262');
  app.do('answer', {
    query: openQuery(app.model),
    answer: { topic: 'compare', finding: { status: 'won', moves: Array(3).fill({}) } },
  });
  expect(app.text).toContain('You took 4 moves; the solver took 3.');
});

test('the winnable setting picks random seeds with a proof, and never swaps a given one', () => {
  const app = easy({ settings: { winnable: true } });
  app.press('n⏎');
  app.think();
  expect([app.game.seed, app.model.proof.length > 0]).toEqual([expect.stringMatching(/^\d{1,9}$/), true]);
  app.press('nmine⏎');
  expect(app.game.seed).toBe('mine');
});

test('if the worker dies, the game says so and goes on', () => {
  const app = easy();
  app.press('dw');
  app.do('no-answer', { query: openQuery(app.model) });
  expect(app.words).toContain('The solver stopped unexpectedly');
  app.press('d');
  expect(app.game.moveCount).toBe(2);
});
