import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { dealKpat } from '../../src/game/deal.js';
import { lineOf, reduce } from '../../src/game/game.js';
import { topFirst } from '../../src/game/history.js';
import { placesOf } from '../../src/game/places.js';
import { tableOf } from '../../src/game/position.js';
import { formatMoves } from '../../src/notation/game-file.js';
import { legalMoves } from '../../src/rules/moves.js';
import { formatSave, parseSave, salvageSave, summariseSave } from '../../src/storage/save-file.js';
import { after, anyDeal, gameOf, SEEDED, unwrap } from '../support/games.js';

const attemptOf = (game, more = {}) => ({
  ...newAttempt('a', game, 'deal'),
  milliseconds: 61_234,
  movedAt: 1e12,
  ...more,
});
const flat = ({ game, ...rest }) => ({
  ...rest,
  figures: [game.seed, game.kpat, game.noUndo, game.undos, game.penalties],
  // As text, since comparing so many positions card by card is slow.
  turns: JSON.stringify([topFirst(game.past), topFirst(game.future)]),
  places: JSON.stringify(placesOf(game)),
});

/** Mostly moves, some in turns of two, then undos, redos and marks. */
function step(game, pick) {
  const moveIn = ({ position }) => legalMoves(tableOf(position)).at(-(pick % 5) - 1) ?? { kind: 'deal' };
  const first = reduce(game, moveIn(game));
  const actions = [
    { kind: 'undo' },
    { kind: 'redo' },
    { kind: 'mark' },
    { kind: 'turn', moves: [moveIn(game), moveIn(first.value ?? game)] },
  ];
  return (actions[pick % 7] ? reduce(game, actions[pick % 7]) : first).value ?? game;
}

test('a save round-trips, with its turns, lines and marks, and is a game file', () => {
  const marks = fc.record({
    origin: fc.constantFrom('deal', 'daily', 'file'),
    helped: fc.boolean(),
    hinted: fc.boolean(),
    difficulty: fc.constantFrom(undefined, 'easy', 'hard'),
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
    const dealtOut = game.position.stock.length === 0;
    expect({ ...resultOf(attemptOf(game, more)), dealtOut }).toMatchObject(summariseSave('a', text));
  };
  fc.assert(fc.property(anyDeal, fc.array(fc.nat(), { maxLength: 70, size: 'max' }), fc.nat(25), marks, check), SEEDED);
});

test('a save that is cut short anywhere is refused', () => {
  const text = formatSave(attemptOf(after(dealGame({ seed: '42', suits: 4 }), '4-1 deal deal undo'))).trimEnd();
  const opening = Array.from(text, (_, length) => length).filter((length) => parseSave('a', text.slice(0, length)).ok);
  expect(opening).toEqual([]);
});

test("a KPat deal's number and the rule of no undo are saved", () => {
  const attempt = attemptOf(after(dealKpat({ kpat: 7, suits: 3, noUndo: true }), 'deal'));
  expect(unwrap(parseSave('a', formatSave(attempt))).game).toMatchObject({ kpat: 7, noUndo: true, moveCount: 1 });
});

test('wherever a save is cut or zeroed, each whole move before the damage is salvaged, and no other', () => {
  let game = dealGame({ seed: '42', suits: 2 });
  for (let pick = 0; pick < 60; pick++) game = step(game, pick * 3);
  const text = formatSave(attemptOf(game, { helped: true }));
  const wholeMoves = (start) =>
    [...start.matchAll(/^moves:(.*\n?)/gm)].flatMap((line) => line[1].match(/\S+\s/g) ?? []).length;
  expect([game.moveCount > 10, game.lineCount > 1]).toEqual([true, true]);
  for (let length = text.indexOf('stock'); length < text.length; length += 7) {
    const start = text.slice(0, length);
    const salvaged = salvageSave('a', length % 2 ? start : `${start}\0\0\0${text.slice(length + 3)}`, 5);
    expect(formatMoves(salvaged ? lineOf(salvaged.game) : [])).toBe(
      formatMoves(lineOf(game).slice(0, wholeMoves(start))),
    );
    if (salvaged) expect(salvaged).toMatchObject({ helped: true, milliseconds: 61_234 });
  }
});

test.each([{ seed: '42 # mine' }, { seed: 'a | b', open: true }, { kpat: 7 }])(
  'the summary names the deal %j',
  (deal) => {
    const text = formatSave(attemptOf((deal.kpat ? dealKpat : dealGame)({ ...deal, suits: 2 })));
    expect(summariseSave('a', text)).toMatchObject(deal);
  },
);
