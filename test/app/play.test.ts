import { describe, expect, test } from 'vitest';
import { scoreIn, secondsOf } from '../../src/app/play/attempt.js';
import { lineOf, startGame } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/moves.js';
import { appWith } from '../support/app.js';
import { gameOf, MIXED, ONE_MOVE_LEFT, STUCK } from '../support/games.js';
import { position } from '../support/positions.js';

const appOn = (columns, options) => appWith(startGame(position(columns, options)));
const line = (app) => lineOf(app.game).map(formatMove).join(' ');
const kinds = (app) =>
  app.effects
    .splice(0)
    .map(({ kind }) => kind)
    .filter((kind) => kind !== 'think');

test.each([
  [['9S', '5S'], '1-2', 'A 9 does not go on a 5. It needs a 10 or an empty column.'],
  [['KS', '5S'], '1-2', 'A King goes only to an empty column.'],
  [['9S', 'AS'], '1-2', 'Nothing goes on an Ace.'],
  [['9S'], '2-1', 'Column 2 is empty. Choose a column with cards.'],
  [['9S'], 'undo', 'There is nothing to undo. This is the start of the game.'],
  [['9S'], 'redo', 'There is nothing to redo.'],
  [
    ['2S 2S 2S 2S 2S 2S 2S 2S 2S 2S'],
    'deal',
    'No deal while columns 2, 3, 4, 5, 6, 7, 8, 9 and 10 are empty. Put a card in each first.',
  ],
  [
    ['8H 7S', '9S', ...Array(8).fill('KS')],
    '1-2',
    'Mixed suits move one run at a time. It needs 1 more empty column or a spare 8.',
  ],
  [['2S | 9S'], 'finish', 'Finishing needs every card face up and the stock empty.'],
])('a refusal says why and what to do, and changes nothing: %j %s', (columns, keys, words) => {
  const app = appOn(columns, { stock: 'AS '.repeat(10) });
  const { game } = app;
  app.play(keys);
  expect(app.words).toContain(words);
  expect(app.game).toBe(game);
});

test('a card with no place is told what it needs', () => {
  const app = appOn(Array(10).fill('9S'));
  app.do('send', { from: 0 });
  expect(app.words).toBe('No column takes 9S. It needs a 10 or an empty column.');
});

test('the best place is the same suit, then any card, then an empty column', () => {
  const sent = (columns) => {
    const app = appOn(columns);
    app.do('send', { from: 0 });
    return line(app);
  };
  expect(sent(['2C 5S', '', '6H', '6S'])).toBe('1-4x1');
  expect(sent(['2C 5S', '', '6H'])).toBe('1-3x1');
  expect(sent(['2C 5S', '9H'])).toBe('1-3x1');
  expect(sent(['6S 5S', '6S', '7H'])).toBe('1-3x2');
});

test('a mixed sequence is carried by legal moves, each counted, and one undo takes back all', () => {
  const app = appWith(gameOf(MIXED), { settings: { scoring: 'classic' } });
  app.move('1-2');
  expect(app.game.position.columns[1].up).toEqual(['9S', '8H', '7S']);
  expect([scoreIn(app.model.attempt, 'classic'), app.game.moveCount]).toEqual([1097, 3]);
  app.do('undo');
  expect(app.game.position).toEqual(app.game.start);
});

test('a stuck game says so, and offers every way on', () => {
  const app = appWith(gameOf(STUCK));
  expect(app.words).toMatch(
    /You are stuck.*undo to undo, back for the last known win, review to review, restart to restart or new for a new game/,
  );
  app.play('hint');
  expect(app.mode.suggestion).toBeUndefined();
});

test('a game in which splitting a run allows a deal is not called stuck', () => {
  expect(appOn(['9S 8S', ...Array(8).fill('KS')], { stock: 'AS '.repeat(10) }).model.known.stuck).toBeUndefined();
});

describe('the clock', () => {
  const seconds = (app) => secondsOf(app.model.attempt);

  test('starts at the first move, and undo gives no time back', () => {
    const app = appWith();
    app.wait(5000);
    app.play('4-1');
    app.wait(7000);
    app.play('undo');
    app.wait(1000);
    expect([scoreIn(app.model.attempt, 'timed'), seconds(app)]).toEqual([19992, 8]);
  });

  test('stops while the player is away, which blocks moves', () => {
    const app = appWith();
    app.play('4-1');
    app.do('away', { away: true });
    app.wait(9000);
    app.move('deal');
    app.do('away', { away: false });
    app.wait(2000);
    expect([seconds(app), app.game.moveCount]).toEqual([2, 1]);
  });

  test('runs on after giving up, as a move would bring the game back', () => {
    const app = appWith();
    app.play('4-1');
    app.do('open', { id: app.model.attempt.id, purpose: 'give-up' });
    app.wait(4000);
    expect(seconds(app)).toBe(4);
  });

  test('stops at the win', () => {
    const app = appWith(gameOf(ONE_MOVE_LEFT));
    app.play('8-1');
    app.wait(3000);
    app.play('1-3');
    app.wait(9000);
    expect(seconds(app)).toBe(3);
  });
});

describe('storing', () => {
  test('an untouched deal is neither saved nor counted', () => {
    const app = appWith();
    app.play('1-2');
    app.do('new', { suits: 4 });
    expect(kinds(app)).toEqual(['draw-seed', 'read-results']);
  });

  test('the first move is counted and saved, and each later change is saved', () => {
    const app = appWith();
    app.play('4-1');
    expect(kinds(app)).toEqual(['record', 'save']);
    app.play('deal undo redo');
    app.wait(1000);
    expect(kinds(app)).toEqual(['save', 'save', 'save']);
  });

  test('a won game that is only opened is not won again', () => {
    const app = appWith(gameOf(`${ONE_MOVE_LEFT}moves: 8-3`), { origin: 'file' });
    app.wait(1000);
    expect([app.game.moveCount, kinds(app)]).toEqual([1, []]);
  });

  test('restart deals the same cards, and keeps the last try', () => {
    const app = appWith();
    app.play('4-1 deal');
    expect(app.game.moveCount).toBe(2);
    const { id } = app.model.attempt;
    app.play('restart');
    expect([app.game.moveCount, app.game.position]).toEqual([0, appWith().game.start]);
    expect(app.effects.findLast(({ kind }) => kind === 'save').attempt).toMatchObject({
      id,
      givenUp: true,
      game: { moveCount: 2 },
    });
  });
});
