import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  canonicalSeed,
  dailySeed,
  dealKpat,
  dealPosition,
  parseKpatNumber,
  seedFault,
  spellSeed,
} from '../../src/game/deal.js';
import { cardsOf, tableOf } from '../../src/game/position.js';
import { FIXTURES } from '../support/positions.js';

const rowsOf = (name) =>
  readFileSync(FIXTURES + name, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const laidOut = ({ columns, stock }) => ({
  tableau: columns.map(({ down, up }) => [...down, ...up].join(' ')),
  stock: stock.join(' '),
});

test('every reference seed, PySolFC too, deals its cards', () => {
  const rows = rowsOf('deals.jsonl');
  expect(rows.length).toBeGreaterThan(20);
  for (const { seed, suits, tableau, stock } of rows) {
    expect(laidOut(dealPosition({ seed, suits }))).toEqual({ tableau, stock });
  }
});

test.each(rowsOf('kpat/deals.jsonl'))("KPat's deal $number at $suits suits", ({ number, suits, tableau, stock }) => {
  const game = dealKpat({ kpat: number, suits });
  expect(laidOut(game.start)).toEqual({ tableau, stock });
  expect(game).toMatchObject({ kpat: number, seed: undefined, start: { relaxed: true } });
});

test('KPat numbers run from 1 to 2^31 - 1', () => {
  const read = (texts) => texts.map((text) => parseKpatNumber(text).value);
  expect(read(['1', ' 007', '2147483647'])).toEqual([1, 7, 2147483647]);
  expect(read(['0', '2147483648', '-1', '1.5', '1e3', '']).filter(Boolean)).toEqual([]);
});

test('three suits are four sets of spades, two of hearts and two of clubs, and PySolFC has none', () => {
  expect(tableOf(dealPosition({ seed: '42', suits: 3 })).sets.join('')).toBe('CCHHSSSS');
  expect([seedFault('42', 3), seedFault('pysol:1', 4)]).toEqual([undefined, undefined]);
  expect(() => dealPosition({ seed: 'pysol:1', suits: 3 })).toThrow('PySolFC has no three-suit deals');
});

test("a seed's deal never changes", () => {
  const seeds = [
    '7',
    'spider',
    'žluť 🕷',
    'pysol:7',
    'pysol:ms2147483647',
    'pysol:4294967296',
    'pysol:99999999999999999999',
  ];
  const cards = seeds.flatMap((seed) => [1, 2, 4].map((suits) => cardsOf(dealPosition({ seed, suits })).join('')));
  expect(createHash('sha256').update(cards.join()).digest('hex').slice(0, 16)).toBe('00a22574f35ca3a4');
});

test('the columns hold 6, 6, 6, 6, 5... cards, with only the last face up unless the deal is open', () => {
  const sizes = (open) =>
    dealPosition({ seed: 'x', suits: 2, open })
      .columns.map(({ down, up }) => `${down.length}+${up.length}`)
      .join(' ');
  expect(sizes(false)).toBe('5+1 5+1 5+1 5+1 4+1 4+1 4+1 4+1 4+1 4+1');
  expect(sizes(true)).toBe('0+6 0+6 0+6 0+6 0+5 0+5 0+5 0+5 0+5 0+5');
});

test.each([
  ['  #0042 ', '42'],
  ['000', '0'],
  ['Hello \t  WORLD', 'hello world'],
  ['CAFE\u0301', 'café'],
  ['123456789012345678901234567890', '123456789012345678901234567890'],
  ['##7', '#7'],
  ['007 bond', '007 bond'],
  ['PySol:MS12', 'pysol:ms12'],
  ['pysol:1,234', 'pysol:1234'],
  ['pysol: #12345-67890 12.3_4', 'pysol:12345678901234'],
  ['🕷'.repeat(64), '🕷'.repeat(64)],
])('the seed %j is %j, and can be written back', (text, seed) => {
  expect(canonicalSeed(text).value).toBe(seed);
  expect(canonicalSeed(spellSeed(seed)).value).toBe(seed);
});

test.each([
  '',
  ' # ',
  'x'.repeat(65),
  'a\x1b[31m',
  'a\x9bb',
  '\ud800',
  'pysol:',
  'pysol:x',
  'pysol:-1',
  'pysol:1..100',
  'pysol:ms2147483648',
  `pysol:${'1'.repeat(21)}`,
])('the seed %j is refused', (text) => expect(canonicalSeed(text).ok).toBe(false));

test('the daily seed is the local date', () => {
  expect(dailySeed(new Date(2027, 0, 5, 23, 59))).toBe('2027-01-05');
});
