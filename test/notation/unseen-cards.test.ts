import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { positionsAlong } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { parseGame, parseGameOrTable } from '../../src/notation/read-file.js';
import { anyWalk, gameOf, MIXED, SEEDED, unwrap, winOf } from '../support/games.js';
import { FIXTURES } from '../support/positions.js';

const FILE = readFileSync(`${FIXTURES}positions/unknown-cards.spider`, 'utf8');

/** A position as its player would type it. */
const typed = ({ suits, relaxed, columns, stock, finished }) =>
  [
    `suits: ${suits}\nrules: ${relaxed ? 'relaxed' : 'standard'}`,
    ...columns.map(({ down, up }, i) => `${i + 1}: ${'?? '.repeat(down.length)}| ${up.join(' ')}`),
    `deals: ${stock.length / 10}\nfinished: ${finished.join(' ')}`,
  ].join('\n');

function tableIn(file) {
  const read = unwrap(parseGameOrTable(file));
  return read.position ? tableOf(read.position) : read;
}

test('a typed table is what the player of that position sees', () => {
  const check = (games) => {
    const { position } = games.at(-1);
    expect(tableIn(typed(position))).toEqual(tableOf(position));
  };
  fc.assert(fc.property(anyWalk, check), SEEDED);
});

test.each([2, 3, 4])('so it is all through a win at %i suits', (suits) => {
  const game = dealGame({ seed: 'typed', suits });
  for (const position of positionsAlong(game.start, winOf(game)).slice(0, -1)) {
    expect(tableIn(typed(position))).toEqual(tableOf(position));
  }
});

test.each([
  ['a stock of ??', FILE.replace('deals: 5', `stock: ${'?? '.repeat(50)}`)],
  ['both', `${FILE}stock: ${'?? '.repeat(50)}`],
  ...['XX', 'xx', '--', '##', '?'].map((mark) => [mark, `${FILE}stock: ${'?? '.repeat(50)}`.replaceAll('??', mark)]),
  ['## before a comment', FILE.replaceAll('??', '##').replace('| 9S', '| 9S # the first')],
  ['a comment that starts with ##', FILE.replace('| 9S', '| 9S ## the first')],
  ['no bars', FILE.replaceAll('|', '')],
  ['a card that was glimpsed', FILE.replace('??', 'QS')],
  ['no suit count', FILE.replace('suits: 2', '')],
])('reads %s', (_, file) => {
  expect(tableIn(file)).toEqual(tableIn(FILE));
  expect(tableIn(file)).toMatchObject({ dealsLeft: 5, sets: [...'HHHHSSSS'] });
});

const ONE_GONE = FILE.replace('deals: 5', 'deals: 4').replace('?? ?? ?? ', '');

test('the finished suits are needed only where the cards cannot show them', () => {
  expect(tableIn(`${ONE_GONE}finished: hearts`).sets.join('')).toBe('HHHSSSS');
  expect(tableIn(ONE_GONE.replace('?? ?? | 9S', '9S 9S 9S | 9S').replace('2: ?? ', '2: ')).sets.join('')).toBe(
    'HHHSSSS',
  );
  expect(parseGameOrTable(ONE_GONE).reason).toMatch(/^the cards do not show which suits have left: name one/);
});

test.each([
  [`${FILE}moves: 4-1`, /^line 13: a file with unseen cards has no moves/],
  [FILE.replace('| 9S', '| ?? 9S'), /^line 2: column 1 has \?\? among its face-up cards/],
  [FILE.replace('| 9S', ''), /^line 2: column 1 must end with a face-up card/],
  [FILE.replace('deals: 5', ''), /^54 cards and no deals are not one to eight whole sets/],
  [FILE.replace('deals: 5', 'deals: 6'), /^line 12: deals must be 0 to 5/],
  [`${FILE}stock: ${'?? '.repeat(10)}`, /^line 12: 5 deals, but the stock holds 10 cards/],
  [`${FILE}finished: S`, /^line 13: 1 finished suit and 104 cards in play do not make/],
  [`${ONE_GONE}finished: X`, /^line 13: X is not a suit/],
  [`${ONE_GONE}finished: D`, /three suits, but the file says "suits: 2"/],
  [FILE.replace('?? ?? ?? ?? ??', 'KS KS KS KS ??'), /^lines 2 and 4: five KS, but the deck holds four/],
  ['seed: 42\ndeals: 3', /needs its columns/],
])('refusal %#', (file, reason) => expect(parseGameOrTable(file).reason).toMatch(reason));

test('a reader of games refuses unseen cards, and says that it needs every card', () => {
  expect(parseGame(FILE).reason).toMatch(/^line 2: .*needs every card/);
  expect(parseGame(`${MIXED}deals: 1`).reason).toMatch(/^line 5: .*needs every card/);
  expect(formatGame(gameOf(`${MIXED}deals: 0\nfinished: S S S H H H`))).toBe(formatGame(gameOf(MIXED)));
});

test('hidden cards that are named among unseen ones are said to be unused', () => {
  const warningsFor = (file) => {
    const warnings = [];
    parseGameOrTable(file, (warning) => warnings.push(warning));
    return warnings;
  };
  expect(warningsFor(FILE.replace('?? ??', 'QS 2H'))).toEqual([
    'the file names 2 of the hidden cards, and the hint used none of them',
  ]);
  expect(warningsFor(FILE)).toEqual([]);
});

describe('a grid', () => {
  const sample = (name) => readFileSync(`${FIXTURES}typed/${name}`, 'utf8');
  const [MIDDLE, OPENING] = [sample('grid-middle.txt'), sample('grid-opening.txt')];

  const STYLES = {
    right: (cells) => cells.map((cell) => cell.padStart(4)).join(''),
    left: (cells) => cells.map((cell) => cell.padEnd(5)).join(''),
    tabs: (cells) => cells.join('\t'),
    commas: (cells) => cells.join(','),
  };

  function gridOf({ suits, columns, stock, finished }, style, headings) {
    const cells = columns.map(({ down, up }) => [
      ...down.map(() => '##'),
      ...up.map((card) => card.replace('T', '10')),
    ]);
    const depth = Math.max(...cells.map(({ length }) => length));
    const rows = Array.from({ length: depth }, (_, row) => cells.map((column) => column[row] ?? ''));
    const lines = [...(headings ? [columns.map((_, i) => `${i + 1}`)] : []), ...rows].map((row) =>
      style(row).trimEnd(),
    );
    return `Help!\nsuits: ${suits}\n${lines.join('\n')}\ndeals: ${stock.length / 10}\nfinished: ${finished.join(' ')}`;
  }

  test.each([
    ['ragged columns under a title', MIDDLE, 'middle'],
    ['blank lines between its rows', MIDDLE.replaceAll('\n', '\r\n\r\n'), 'middle'],
    ['a cell that is one place off', MIDDLE.replace(' 3h          4h', '  3h         4h'), 'middle'],
    ['54 cards and no keys', OPENING, 'opening'],
    ['single spaces, as dealt', OPENING.replace(/ +/g, ' '), 'opening'],
    ['a wrapped stock', `${OPENING}stock: ${`${'?? '.repeat(10)}\n`.repeat(5)}`, 'opening'],
  ])('with %s reads like the clean file', (_, file, clean) => {
    expect(tableIn(file)).toEqual(tableIn(sample(`${clean}-clean.spider`)));
  });

  test('in the docs is read', () => {
    const example = readFileSync('docs/files.md', 'utf8').split('```text\n')[1].split('```')[0];
    expect(tableIn(example).columns[3]).toEqual({ hiddenCount: 2, up: ['TS'] });
  });

  test.each(Object.keys(STYLES))('lined up by %s is read rightly all through a win, or refused', (name) => {
    const game = dealGame({ seed: 'typed', suits: 2 });
    for (const position of positionsAlong(game.start, winOf(game)).slice(0, -1)) {
      expect(tableIn(gridOf(position, STYLES[name], true))).toEqual(tableOf(position));
      const bare = gridOf(position, STYLES[name], false);
      if (parseGameOrTable(bare).ok || position.columns.every(({ up }) => up.length > 0))
        expect(tableIn(bare)).toEqual(tableOf(position));
    }
  });

  test.each([
    ['its spaces squeezed out', MIDDLE.replace(/ +/g, ' '), /^line 6: it is not clear which column/],
    ['a cell between two columns', MIDDLE.replace(' Ks      4d', ' Ks    4d  '), /^line 11: .* which column 4d is in/],
    ['a gap in a column', MIDDLE.replace(' Js        ', ' Js      4d'), /^line 13: .* which column 4d is in/],
    ['tabs under spaces', MIDDLE.replace(/ Ks.*/, 'Ks\t\t4d'), /^line 11: it is not clear/],
    ['eleven cells', OPENING.replace('\n', '  --\n'), /^line 1: 11 cells, but a grid has ten columns/],
    ['a word that is no card', MIDDLE.replace('Kc', 'Kx'), /^line 8: Kx is not a card/],
    ['an unseen card at the end of a column', OPENING.replace('3c', '--'), /^line 6: column 1 must end with a face-up/],
  ])('with %s is refused with the line', (_, file, reason) => expect(parseGameOrTable(file).reason).toMatch(reason));
});
