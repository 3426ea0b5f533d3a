import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/starting.js';
import { lineOf } from '../../src/game/game.js';
import { formatGame, MOST_BYTES, parseGame } from '../../src/notation/game-file.js';
import { after, anyWalk, gameOf, MIXED, ONE_MOVE_LEFT, SEEDED } from '../support/games.js';
import { FIXTURES } from '../support/positions.js';

const GAME = after(dealGame({ seed: '42', suits: 4 }), '4-1 8-10 deal');
const FILE = formatGame(GAME);
const onCards = (change) => (text) =>
  text.replace(/^(\d+|stock):(.*)$/gm, (_, key, cards) => `${key}:${change(cards)}`);
const withMoves = (moves) => (text) => text.replace(/^moves:.*$/m, `moves: ${moves}`);
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('a file round-trips', () => {
  const check = (games) => {
    const game = games.at(-1);
    const read = gameOf(formatGame(game));
    expect([read.seed, read.start, read.position, lineOf(read)]).toEqual([
      game.seed,
      game.start,
      game.position,
      lineOf(game),
    ]);
  };
  fc.assert(fc.property(anyWalk, check), SEEDED);
});

test.each([
  ['lower case', (text) => text.toLowerCase()],
  ['upper case', (text) => text.toUpperCase()],
  ['10 for T', onCards((cards) => cards.replaceAll('T', '10'))],
  ['suit symbols', onCards((cards) => cards.replace(/[SHDC]/g, (suit) => '♠♥♦♣'['SHDC'.indexOf(suit)]))],
  ['emoji suits', onCards((cards) => cards.replaceAll('H', '♥\ufe0f'))],
  ['commas', onCards((cards) => cards.replaceAll(' ', ', '))],
  ['semicolons', onCards((cards) => cards.replaceAll(' ', ';'))],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['a tight bar', (text) => text.replaceAll(' | ', '|')],
  ['other arrows', withMoves('4>1, 8->0; d')],
  ['spaced moves', withMoves('4 - 1 x 1  8 – 10 DEAL')],
  ['repeated moves', withMoves('4-1\nmoves: 8-10\nmoves:\nmoves: deal')],
  ['wrapped moves', withMoves('4-1\n  8-10 deal')],
  ['a split stock', (text) => text.replace(/^(stock:(?: \w\w){7})/m, '$1\nstock:')],
  ['column 0', (text) => text.replace('10:', '0:')],
  ['named columns', (text) => text.replace(/^(\d+):/gm, 'Column $1 :')],
  ['keys in any order', (text) => text.split('\n').reverse().join('\n')],
  ['blank lines and indents', (text) => text.replaceAll('\n', '  \n\n  ')],
  ['a title', (text) => `Tuesday's game\nPlayed at: home\n${text}`],
  ['comments', (text) => `# note: 9X\n${text.replace('deal', 'deal # too soon')}`],
  ['no format or suits', (text) => text.replace(/^(format|suits).*\n/gm, '')],
  ['only the seed', (text) => text.replace(/^(\d+|stock):.*\n/gm, '')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['no final newline', (text) => text.trimEnd()],
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 big-endian', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
  ['a Windows-1252 title', (text) => Buffer.from(`Café\n${text}`, 'latin1')],
])('reads %s', (_, vary) => {
  expect(formatGame(gameOf(vary(FILE)))).toBe(FILE);
});

test('the layout counts, and the seed is its label', () => {
  const game = gameOf(`seed: #Other\n${MIXED}`);
  expect([game.seed, game.start.columns[1].up]).toEqual(['other', ['9S']]);
});

test('missing sets count as finished', () => {
  expect(gameOf(ONE_MOVE_LEFT).start.finished).toEqual(Array(7).fill('H'));
  expect(gameOf(MIXED).start.finished.join('')).toBe('SSSHHH');
});

describe('refusals name the line and the cause', () => {
  test.each([
    [FILE.replace('| 5C', '| 9X'), 'line 6: 9X is not a card'],
    [FILE.replace('| 5C', '| KS'), /^lines [\d, and]+: three KS, but the deck holds two$/],
    [FILE.replace('| 5C', '5C |'), 'line 6: column 3 must end with a face-up card'],
    [FILE.replace('| 5C', '| | 5C'), 'line 6: column 3 has more than one |'],
    [FILE.replace(/ \w\w \| 5C/, ' | 5C'), /not whole Ace-to-King sets: one \w\w, but two/],
    [FILE.replace(/stock: \w\w/, 'stock:'), 'line 14: the stock holds 49 cards, not 0, 10, 20, 30, 40 or 50'],
    [FILE.replace('suits: 4', 'suits: 5'), 'line 2: suits must be 1, 2, 3 or 4, not "5"'],
    [FILE.replace('suits: 4', 'suits: 2'), 'the cards are of four suits, but the file says "suits: 2"'],
    [FILE.replace('format: 1', 'colour: x\nformat: 2\nmore: y'), /^line 2: format 2 is from a newer version/],
    [FILE.replace('seed: 42', 'seed:'), 'line 3: the seed is empty'],
    [FILE.replace('moves', 'mvoes'), 'line 15: mvoes is not a key of a game file'],
    [FILE.replace('4:', '3:'), 'line 7: column 3 is given twice, first on line 6'],
    [FILE.replace('4:', '4'), /^line 7: .* has no key/],
    [`${FILE}rules: easy`, 'line 16: the rules are standard, relaxed or open, not easy'],
    [withMoves('4-1 8-1')(FILE), 'line 15: move 2 (8-1): a 9 does not go on a 4'],
    [withMoves('4-11')(FILE), /^line 15: move 1 \(4-11\): this is not a move/],
    [`${MIXED}moves: 1-2`, 'line 5: move 1 (1-2): the cards are not all of one suit'],
    [Buffer.from(FILE.replace('suits', 's\0uits')), 'this is not a text file'],
    [`seed: a${'\u0301\u0316'.repeat(500_000)}`, 'line 1: the seed is longer than 64 characters'],
    [`1: ${'KS '.repeat(105)}`, "line 1: more cards than the deck's 104"],
    ['', /needs a seed or a layout/],
    ['1:\n2:', 'the layout holds no cards'],
    [Buffer.from([0x89, 0x50, 0, 0, 0, 0, 0xff]), 'this is not a text file'],
    [Buffer.alloc(MOST_BYTES + 1, '#'), 'the file is over 4 MB'],
    [`seed: 1\nmoves: ${'d '.repeat(200_001)}`, 'line 2: the file holds over 200,000 moves'],
  ])('%#', (file, reason) => {
    expect(parseGame(file).reason).toEqual(typeof reason === 'string' ? reason : expect.stringMatching(reason));
  });
});

test('any bytes give a game or one printable line', () => {
  const scraps = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc.constantFrom(...'|:#\n x-0K♠\x1b').map((text) => Buffer.from(text)),
  );
  const damaged = fc
    .array(fc.tuple(fc.nat(FILE.length), fc.nat(4), scraps), { maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, scrap]) => Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + cut)]),
        Buffer.from(FILE),
      ),
    );
  const check = (bytes) => {
    const read = parseGame(bytes);
    if (read.ok) expect(gameOf(formatGame(read.value)).position).toEqual(read.value.position);
    else expect(read.reason).toMatch(/^\P{Cc}{10,200}$/u);
  };
  fc.assert(fc.property(fc.oneof(fc.uint8Array({ size: 'medium' }), damaged), check), { ...SEEDED, numRuns: 2000 });
});

test('every reference position opens', () => {
  const names = readdirSync(`${FIXTURES}positions`).filter((name) => name !== 'unknown-cards.spider');
  expect(names.filter((name) => parseGame(readFileSync(`${FIXTURES}positions/${name}`)).ok)).toEqual(names);
});
