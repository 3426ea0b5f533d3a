import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { lineOf, reduce, scoreOf } from '../../src/game/game.js';
import { cardsOf, isWon } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { formatMove, parseMove } from '../../src/notation/moves.js';
import {
  actionOf,
  after,
  anyWalk,
  deepFreeze,
  gameOf,
  MIXED,
  ONE_MOVE_LEFT,
  SEEDED,
  unwrap,
  winOf,
} from '../support/games.js';

test('there are always 104 cards', () => {
  const check = (games) => {
    for (const { position } of games) expect(cardsOf(position).length + 13 * position.finished.length).toBe(104);
  };
  fc.assert(fc.property(anyWalk, check), SEEDED);
});

test('no action, legal or not, changes the game that it is given', () => {
  const check = (games, text) => {
    const game = deepFreeze(games.at(-1));
    const before = formatGame(game);
    reduce(game, actionOf(text));
    expect(formatGame(game)).toBe(before);
  };
  fc.assert(fc.property(anyWalk, fc.constantFrom('undo', 'redo', 'deal', '1-2', '3-4x2', '10-1'), check), SEEDED);
});

test.each([1, 2, 4])('undo and redo cross every deal, turned card and finished suit of a %i-suit win', (suits) => {
  const games = [dealGame({ seed: 'history', suits })];
  for (const move of winOf(games[0])) games.push(unwrap(reduce(deepFreeze(games.at(-1)), move)));
  let game = games.at(-1);
  expect(isWon(game.position)).toBe(true);
  for (const earlier of games.toReversed().slice(1)) {
    game = after(game, 'undo');
    expect([game.position, game.moveCount]).toEqual([earlier.position, earlier.moveCount]);
  }
  expect(reduce(game, { kind: 'undo' }).reason.code).toBe('nothing-to-undo');
  for (const later of games.slice(1)) {
    game = after(game, 'redo');
    expect(game.position).toEqual(later.position);
  }
  expect(reduce(game, { kind: 'redo' }).reason.code).toBe('nothing-to-redo');
});

test('after a new move there is nothing to redo', () => {
  expect(reduce(after(gameOf(MIXED), '1-4 undo 1-5'), { kind: 'redo' }).ok).toBe(false);
});

test('a turn is all or nothing, and one undo takes it back', () => {
  const start = gameOf(MIXED);
  const turn = (text) => reduce(start, { kind: 'turn', moves: text.split(' ').map(parseMove) });
  expect(turn('1-4 3-2').ok).toBe(false);
  const game = unwrap(turn('1-4 1-2 4-2'));
  expect([game.moveCount, after(game, 'undo').position]).toEqual([3, start.position]);
});

test('a rewind can stop inside a turn, and one redo returns from it', () => {
  const game = after(
    unwrap(reduce(gameOf(MIXED), { kind: 'turn', moves: ['1-4', '1-2', '4-2'].map(parseMove) })),
    '3-5',
  );
  const rewound = unwrap(reduce(game, { kind: 'rewind', moveCount: 1 }));
  expect(lineOf(rewound).map(formatMove)).toEqual(['1-4x1']);
  expect(lineOf(after(rewound, 'redo'))).toEqual(lineOf(game));
});

test('the timed score falls a point a second, to 0', () => {
  expect([0, 1.9, 126, 30_000].map((seconds) => scoreOf(gameOf(MIXED), seconds, 'timed'))).toEqual([
    20000, 19999, 19874, 0,
  ]);
});

test('the classic score charges moves, undos and redos, but not deals, and pays for suits now off the table', () => {
  const classic = (game) => scoreOf(game, 99, 'classic');
  const dealt = dealGame({ seed: '42', suits: 4 });
  expect(
    ['deal', '4-1', '4-1 undo', '4-1 undo redo', 'deal undo'].map((moves) => classic(after(dealt, moves))),
  ).toEqual([500, 499, 498, 497, 499]);
  expect(['8-3', '8-3 undo'].map((moves) => classic(after(gameOf(ONE_MOVE_LEFT), moves)))).toEqual([1299, 1198]);
});
