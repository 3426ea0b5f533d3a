import assert from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFields, tryReading } from '../../src/notation/fields.js';
import { formatGame, formatStart, readStart } from '../../src/notation/game-file.js';
import { formatHistory, readHistory } from '../../src/notation/history.js';
import { after, anyExploration, gameOf, nestedLines, OPEN_END, SEEDED, unwrap } from '../support/games.js';

const saved = (game) => formatStart(game) + formatHistory(game);

function reopened(text) {
  const fields = readFields(text);
  return tryReading(() => readHistory(readStart(fields), fields));
}

test('the whole tree reads back as it was, and the text is also a game file of the current line', () => {
  const check = (games) => {
    const text = games.map(saved).at(-1);
    // Node compares so large a tree much faster than `expect` does.
    assert.deepStrictEqual(unwrap(reopened(text)), { ...games.at(-1), undos: 0, penalties: 0, redoTurns: 1 });
    expect(formatGame(gameOf(text))).toBe(formatGame(games.at(-1)));
  };
  fc.assert(fc.property(anyExploration, check), SEEDED);
});

test('the text of lines and marks stays as saves hold it', () => {
  const game = after(gameOf(OPEN_END), '1-3 mark 3-5+5-7 mark undo 3-8 8-9 undo');
  expect(formatHistory(game)).toBe(
    'moves: 1-3x5 3-8x5\nredo: 8-9x5\nline: 2\ntried: 1 after 1 3-5x5+5-7x5\nbookmark: 2 after 3\nbookmark: 1 after 1\n',
  );
  expect(formatGame(game)).not.toMatch(/redo|line|tried|bookmark/);
});

test('a game with no undo is still one when it is read back', () => {
  expect(unwrap(reopened(saved({ ...gameOf(OPEN_END), noUndo: true }))).noUndo).toBe(true);
});

test.each([
  ['bookmark: 1 after 3', 'line 6: "bookmark" names no position of the game'],
  ['tried: x', 'line 6: "tried" names no position of the game'],
  ['tried: 2 after 2 5-7', 'line 6: this line does not part from another'],
  ['tried: 2 after 1 1-5', 'line 6: move 2 (1-5): column 1 is empty'],
])('%j is refused', (line, reason) => {
  expect(reopened(`${OPEN_END}moves: 1-3 3-5\n${line}`).reason.message).toBe(reason);
});

test('lines that nest deeper than the call stack are written and read', () => {
  const text = saved(nestedLines(20_000));
  expect(saved(unwrap(reopened(text))) === text).toBe(true);
});
