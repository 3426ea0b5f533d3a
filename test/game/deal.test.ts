import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { cardsOf } from '../../src/game/position.js';
import { canonicalSeed, dailySeed, spellSeed } from '../../src/game/seed.js';
import { FIXTURES } from '../support/positions.js';

test('every reference seed, PySolFC too, deals its cards', () => {
  const rows = readFileSync(`${FIXTURES}deals.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows.length).toBeGreaterThan(20);
  for (const { seed, suits, tableau, stock } of rows) {
    const position = dealPosition({ seed, suits });
    expect(position.columns.map(({ down, up }) => [...down, ...up].join(' '))).toEqual(tableau);
    expect(position.stock.join(' ')).toBe(stock);
  }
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
  'pysol:ms2147483648',
  `pysol:${'1'.repeat(21)}`,
])('the seed %j is refused', (text) => expect(canonicalSeed(text).ok).toBe(false));

test('the daily seed is the local date', () => {
  expect(dailySeed(new Date(2027, 0, 5, 23, 59))).toBe('2027-01-05');
});
