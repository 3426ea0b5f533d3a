import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { spellSeed } from '../../src/game/deal.js';
import { lineOf } from '../../src/game/game.js';
import { formatGame, MOST_BYTES } from '../../src/notation/game-file.js';
import { formatLayout } from '../../src/notation/layout.js';
import { parseGame } from '../../src/notation/read-file.js';
import { setOf } from '../../src/rules/cards.js';
import { after, anyWalk, gameOf, MIXED, ONE_MOVE_LEFT, SEEDED } from '../support/games.js';
import { FIXTURES } from '../support/positions.js';

const GAME = after(dealGame({ seed: '42', suits: 4 }), '4-1 8-10 deal');
const FILE = formatGame(GAME);
const onCards = (change) => (text) =>
  text.replace(/^(\d+|stock):(.*)$/gm, (_, key, cards) => `${key}:${change(cards)}`);
const withMoves = (moves) => (text) => text.replace(/^moves:.*$/m, `moves: ${moves}`);
const UNKNOWN_ENCODING = 'this does not look like text in a known encoding: save it as UTF-8';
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
  ['0 for T', onCards((cards) => cards.replaceAll('T', '0'))],
  ['suit symbols', onCards((cards) => cards.replace(/[SHDC]/g, (suit) => '♠♥♦♣'['SHDC'.indexOf(suit)]))],
  ['emoji suits', onCards((cards) => cards.replaceAll('H', '♥\ufe0f'))],
  ['commas', onCards((cards) => cards.replaceAll(' ', ', '))],
  ['semicolons', onCards((cards) => cards.replaceAll(' ', ';'))],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['a tight bar', (text) => text.replaceAll(' | ', '|')],
  ['other arrows', withMoves('4>1, 8->0; d')],
  ['spaced moves', withMoves('4 - 1 x 1  8 – 10 DEAL')],
  ['a move to a line', withMoves('\n4 1 1\n8 0\ndeal')],
  ['the word move', (text) => text.replace(/moves:.*/, 'move 4 1 1\nMove 8 to 10 1 # nine\nmove deal')],
  ['moves with no key', (text) => text.replace(/moves:.*/, '4 1 1\n8-10\ndeal')],
  ['keys with no colon', (text) => text.replace(/^([a-z]+):/gm, '$1')],
  ['a seed with a comment', (text) => text.replace('seed: 42', 'seed: 42 # mine')],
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
  ['a Markdown fence', (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ['quoted numbers', (text) => text.replace(/^(format|suits): (\d)/gm, '$1: "$2"')],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['no final newline', (text) => text.trimEnd()],
  ['a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 big-endian', (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
  ['UTF-16 big-endian with no mark', (text) => utf16(text).swap16()],
  ['a Windows-1252 title', (text) => Buffer.from(`Café\n${text}`, 'latin1')],
  ['a Windows-1252 dash', (text) => Buffer.from(text.replace('4-1', '4\x961'), 'latin1')],
  ['such a dash far down', (text) => Buffer.from('#\n'.repeat(110_000) + text.replace('4-1', '4\x961'), 'latin1')],
])('reads %s', (_, vary) => {
  expect(formatGame(gameOf(vary(FILE)))).toBe(FILE);
});

test.each([utf16('seed: 2026-12-25\n'), Buffer.from("BM's game\nseed: 42")])(
  'a file that the detector of encodings gives up on is refused with the cause: %#',
  (bytes) => expect(parseGame(bytes).reason).toBe(UNKNOWN_ENCODING),
);

describe('a typed file gives the game that was meant', () => {
  test.each([
    'seed: 42 # my favourite',
    'seed: 42#mine',
    'seed: 42 // mine',
    'seed: "42"',
    "seed: '42', # mine",
    'seed: “42”',
    'seed: 42,',
    'seed: 42.',
    'seed:;42;;',
    'seed: \u200e42',
    'seed #42',
  ])('%j', (line) => expect(gameOf(line).start).toEqual(gameOf('seed: 42').start));

  test.each([
    ['Suits 4', 'suits: 4'],
    ['suits four', 'suits: 4'],
    ['suits: "4"', 'suits: 4'],
    ['Rules: Ｒelaxed.', 'rules: relaxed'],
    ['rules relaxed', 'rules: relaxed'],
    ['moves 1-5', 'moves: 1-5'],
    ['1 5 1', 'moves: 1-5'],
    ['A four-suit game\nsuits: 4', 'suits: 4'],
    ...['Game 4', 'Rules of the house', 'Date: 2026-12-25', 'Score: 512', 'As hard as it gets', '<mine>'].map(
      (title) => [title, ''],
    ),
  ])('%j above the seed', (typed, meant) => {
    expect(formatGame(gameOf(`${typed}\nseed: 42`))).toBe(formatGame(gameOf(`${meant}\nseed: 42`)));
  });

  test.each([
    'suites: 4',
    'suites 4',
    'Suits 5',
    'colours: four',
    'Number of suits: 4',
    '- suits: 4',
    '4 suits',
    'Spider, four-suit',
    'relaxed',
    'variant: relaxed',
    'moves 6-1',
    'mvoes: 1-5',
    '1-5 deal',
    '1 KS QS JS',
    'seed: 7, suits: 4',
    'seed: 7 4 suits',
    'seed: 7 (hard)',
    'seed: "7',
  ])('or %j is refused by its line', (line) => {
    expect(parseGame(line.startsWith('seed') ? line : `${line}\nseed: 42`).reason).toMatch(/^line 1: /);
  });

  test.each([
    'KS 4D 9C 2H\n5S 4S',
    '{"seed":42,"suits":4}',
    '{\n  "suits": 4,\n  "seed": 42\n}',
    '<?xml version="1.0"?><a/>',
  ])('or %j is shown an example', (file) =>
    expect(parseGame(file).reason).toContain('the two lines "suits: 4" and "seed: 42"'),
  );
});

describe('odd seeds', () => {
  const ODD = ['42 # mine', '"42"', '42,', '#7', "'tis", 'a" # b\\', '7 (hard)', 'a\u200bb', 'x suits: 4', 'c#'];

  test.each(ODD)('%j is written so that it reads back, with its layout, another or none', (seed) => {
    const file = formatGame(dealGame({ seed, suits: 2 }));
    const header = file.slice(0, file.indexOf('\n1:') + 1);
    expect([file, header, header + MIXED.replace('suits: 2', '')].map((text) => gameOf(text).seed)).toEqual([
      seed,
      seed,
      seed,
    ]);
  });

  test.each(ODD)('%j reads as version 1.0 wrote it', (seed) => {
    const header = `format: 1\nseed: ${spellSeed(seed)}\n`;
    const layout = formatLayout(dealGame({ seed, suits: 2 }).start);
    expect([gameOf(header + layout).seed, gameOf(header + MIXED).seed]).toEqual([seed, seed]);
  });
});

test('three suits may be any three, and are told from the end of a four-suit game', () => {
  const file = formatLayout(dealGame({ seed: '42', suits: 3 }).start);
  expect(gameOf(file.replaceAll('S', 'D')).start).toMatchObject({ suits: 3, finished: [] });
  const sets = [...'SHC'].map((suit, i) => `${i + 1}: ${setOf(suit).join(' ')}\n`).join('');
  expect([gameOf(sets).start.suits, gameOf(`suits: 3\n${sets}`).start.finished.join('')]).toEqual([4, 'SSSHC']);
  expect(parseGame('suits: 3\nseed: pysol:1').reason).toMatch(/^line 2: PySolFC has no three-suit deals/);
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
    [Buffer.from([0x89, 0x50, 0, 0, 0, 0, 0xff]), UNKNOWN_ENCODING],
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
  fc.assert(fc.property(fc.oneof(fc.uint8Array({ size: 'medium' }), damaged), check), { ...SEEDED, numRuns: 800 });
});

test('every reference position opens', () => {
  const names = readdirSync(`${FIXTURES}positions`).filter((name) => name !== 'unknown-cards.spider');
  expect(names.filter((name) => parseGame(readFileSync(`${FIXTURES}positions/${name}`)).ok)).toEqual(names);
});

test.each(['moves: da ac d', 'moves: DA a-cx1 deal', 'da\nac\nd'])('%j are moves in letters', (moves) => {
  const start = 'Hi\nseed: 42\nsuits: 4\n';
  expect(formatGame(gameOf(start + moves))).toBe(formatGame(gameOf(`${start}moves: 4-1 1-3 deal`)));
});
