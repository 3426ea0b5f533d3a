import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { lineOf, markHere, reduce, restarted, startGame } from '../../src/game/game.js';
import { placesOf } from '../../src/game/places.js';
import { formatMove } from '../../src/notation/moves.js';
import { after, anyExploration, gameOf, MIXED, nestedLines, OPEN_END, SEEDED, unwrap } from '../support/games.js';

const written = (game) => lineOf(game).map(formatMove).join(' ');
const jump = (game, to) => unwrap(reduce(game, { kind: 'jump', to }));
const placesNamed = (game, kind) => placesOf(game).filter((place) => place.kind === kind);
const linesOf = (game) => placesNamed(game, 'line').map((place) => written(jump(game, place)));

test('a new move after an undo keeps the old line, and the same move enters it again', () => {
  const game = after(gameOf(OPEN_END), '1-3 3-5 5-7 undo undo 3-8');
  expect(linesOf(game)).toEqual(['1-3x5 3-5x5 5-7x5', '1-3x5 3-8x5']);
  const again = after(game, 'undo 3-5 redo');
  expect([written(again), again.line, again.lineCount]).toEqual(['1-3x5 3-5x5 5-7x5', 1, 2]);
});

test('a turn that follows an old line part of the way is still one undo', () => {
  const game = after(gameOf(MIXED), '1-4 1-5 undo undo 1-4+1-2+4-2');
  expect(linesOf(game)).toEqual(['1-4x1 1-5x1', '1-4x1 1-2x1 4-2x1']);
  expect(after(game, 'undo').moveCount).toBe(0);
});

test('the tree holds each line ever played once, under a number that lasts', () => {
  const check = (games) => {
    const played = [...new Set(games.map((game) => `${written(game)} `))].filter((line) => line !== ' ');
    const ends = played.filter((line) => !played.some((other) => other !== line && other.startsWith(line)));
    const lines = linesOf(games.at(-1));
    expect(lines.map((line) => `${line} `).sort()).toEqual(ends.sort());
    for (const [i, line] of linesOf(games[games.length >> 1]).entries()) expect(lines[i].startsWith(line)).toBe(true);
  };
  fc.assert(fc.property(anyExploration, check), SEEDED);
});

test('a jump reaches the position that its place shows, and a mark the moves that it was set after', () => {
  const check = (games) => {
    const game = games.at(-1);
    for (const place of placesOf(game)) {
      const there = jump(game, place);
      expect([there.position, there.moveCount]).toEqual([place.position, place.moveCount]);
      expect(place.here).toBe(written(there) === written(game));
    }
    const marked = games.filter(markHere).map((then) => [markHere(then), written(then)]);
    const found = placesNamed(game, 'mark').map((place) => [place.number, written(jump(game, place))]);
    expect(new Map(found)).toEqual(new Map(marked));
  };
  fc.assert(fc.property(anyExploration, check), SEEDED);
});

test('a jump costs the undos and redos that it stands for', () => {
  const game = after(gameOf(OPEN_END), '1-3 3-5 5-7 7-9 undo undo undo 3-8 8-10');
  const there = jump(game, { line: 1, moveCount: 4 });
  expect([there.undos - game.undos, there.penalties - game.penalties]).toEqual([2, 5]);
  expect(jump(game, { line: 2, moveCount: 3 }).penalties).toBe(game.penalties);
  const codeOf = (to) => reduce(game, { kind: 'jump', to }).reason.code;
  expect(codeOf({ line: 3, moveCount: 0 })).toBe('no-such-place');
  expect(codeOf({ line: 1, moveCount: 5 })).toBe('no-such-place');
});

test('undo goes to just before the last turned card or deal, and redo to just after the next', () => {
  // Moves 2 and 4 turn a card.
  const game = after(gameOf(MIXED), '1-4 1-2 4-5 1-6 5-7');
  const walk = (kinds) => after(game, kinds.replaceAll('[', 'undo-to-reveal').replaceAll(']', 'redo-to-reveal'));
  const stops = ['[', '[ [', '[ [ [', '[ [ [ ]', '[ [ ] ]', '[ ] ]'].map((kinds) => walk(kinds).moveCount);
  expect(stops).toEqual([3, 1, 0, 2, 4, 5]);
  expect([walk('[').undos, walk('[ redo').moveCount]).toEqual([2, 4]);
  expect(after(gameOf('seed: 42\nsuits: 4\nmoves: 4-1 deal deal'), 'undo-to-reveal').moveCount).toBe(2);
});

test('places are listed by kind and number, each with how far it got', () => {
  const game = after(gameOf('seed: 42\nsuits: 4'), '4-1 mark mark deal mark unmark undo undo deal deal');
  const rows = placesOf(game).map(({ kind, number, moveCount, faceDown }) =>
    [kind, number, moveCount, faceDown].join(),
  );
  expect(rows).toEqual(['start,1,0,44', 'mark,1,1,43', 'deal,1,1,44', 'deal,2,2,44', 'line,1,2,43', 'line,2,2,44']);
  expect(placesOf(after(gameOf(OPEN_END), '4-2 6-2 1-2')).at(-1)).toMatchObject({ emptyColumns: 10, finished: 8 });
});

test('with no undo, every way back is refused, after a restart too', () => {
  const game = after(restarted(startGame(dealPosition({ seed: '42', suits: 4 }), '42', { noUndo: true })), '4-1');
  for (const kind of ['undo', 'rewind', 'undo-to-reveal', 'jump']) {
    expect(reduce(game, { kind, moveCount: 0, to: { line: 1, moveCount: 0 } }).reason.code).toBe('no-undo');
  }
});

test('lines that nest deeper than the call stack can be listed and reached', () => {
  const game = nestedLines(20_000);
  const lines = placesNamed(game, 'line');
  expect([lines.length, jump(game, lines[0]).moveCount]).toEqual([20_001, 20_001]);
});
