import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/starting.js';
import { reduce } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { topFirst } from '../../src/game/stack.js';
import { legalMoves } from '../../src/rules/moves.js';
import { formatSave, parseSave } from '../../src/storage/save-file.js';
import { after, anyDeal, gameOf, SEEDED, unwrap } from '../support/games.js';

const attemptOf = (game, more = {}) => ({
  id: 'a',
  game,
  origin: 'deal',
  milliseconds: 61_234,
  helped: false,
  givenUp: false,
  movedAt: 1e12,
  ...more,
});
const flat = ({ game, ...rest }) => ({ ...rest, ...game, past: topFirst(game.past), future: topFirst(game.future) });

/** Mostly moves, some in turns of two, then undos and redos. */
function step(game, pick) {
  const moveIn = ({ position }) => legalMoves(tableOf(position)).at(-(pick % 5) - 1) ?? { kind: 'deal' };
  const first = reduce(game, moveIn(game));
  const actions = [
    { kind: 'undo' },
    { kind: 'redo' },
    { kind: 'turn', moves: [moveIn(game), moveIn(first.value ?? game)] },
  ];
  return (actions[pick % 7] ? reduce(game, actions[pick % 7]) : first).value ?? game;
}

test('a save round-trips, with its turns and its redo history, and is a game file', () => {
  const marks = fc.record({
    origin: fc.constantFrom('deal', 'daily', 'file'),
    helped: fc.boolean(),
    givenUp: fc.boolean(),
  });
  const check = (deal, picks, undos, more) => {
    let game = dealGame(deal);
    for (const pick of [...picks, ...Array(undos).fill(0)]) {
      game = step(game, pick);
      // Saving along the way fills the writer's memory of earlier lines.
      formatSave(attemptOf(game));
    }
    const text = formatSave(attemptOf(game, more));
    expect(flat(unwrap(parseSave('a', text)))).toEqual(flat(attemptOf(game, more)));
    expect(gameOf(text).position).toEqual(game.position);
  };
  fc.assert(fc.property(anyDeal, fc.array(fc.nat(), { maxLength: 70, size: 'max' }), fc.nat(25), marks, check), SEEDED);
});

test('a save that is cut short anywhere is refused', () => {
  const text = formatSave(attemptOf(after(dealGame({ seed: '42', suits: 4 }), '4-1 deal deal undo'))).trimEnd();
  const opening = Array.from(text, (_, length) => length).filter((length) => parseSave('a', text.slice(0, length)).ok);
  expect(opening).toEqual([]);
});
