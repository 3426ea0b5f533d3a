import { expect, test } from 'vitest';
import { interpretDeal } from '../../src/app/play/deals.js';
import { parseDeal } from '../../src/plain/dealing.js';

const USUAL = { variant: { suits: 2, noUndo: true } };

function meaningOf(text) {
  const parsed = parseDeal(text);
  if (!parsed.ok) return parsed.reason;
  const { variant, difficulty, game: { seed, kpat } = {} } = interpretDeal(parsed.value, USUAL, '2026-12-25').value;
  const rules = ['relaxed', 'open', 'noUndo'].filter((rule) => variant[rule]);
  return [variant.suits, ...rules, seed && `"${seed}"`, kpat, difficulty].filter(Boolean).join(' ');
}

const orders = (parts) =>
  parts.length < 2 ? [parts] : parts.flatMap((part, i) => orders(parts.toSpliced(i, 1)).map((rest) => [part, ...rest]));

test.each([
  [['seed 42', '4 suits', 'relaxed', 'no undo'], '4 relaxed noUndo "42"'],
  [['seed hello world', 'three suits', 'open'], '3 open "hello world"'],
  [['42', '4', 'relaxed'], '4 relaxed "42"'],
  [['seed 4', '2'], '2 "4"'],
  [['game', 'hard', '4 suits'], '4 hard'],
  [['kpat 7', '3-suit'], '3 7'],
])('%j in any order means %s', (parts, meaning) => {
  for (const order of orders(parts)) expect([order, meaningOf(order.join(' '))]).toEqual([order, meaning]);
});

test.each([
  ['', '2 noUndo'],
  ['game', '2 noUndo'],
  ['easy', '2 noUndo easy'],
  ['standard', '2'],
  ['game with 4 suits, relaxed', '4 relaxed'],
  ['suits 4 seed 007', '4 "7"'],
  ['4 hello', '4 "hello"'],
  ['seed open sesame', '1 "open sesame"'],
  ['seed game', '1 "game"'],
  ['seed "the hard way" 2 suits', '2 "the hard way"'],
  ['seed pysol:1,234 4', '4 "pysol:1234"'],
  ['seed 42 with 4 suits', '4 "42"'],
  ['seed web with 4 suits', '4 "web"'],
])('new %s means %s', (text, meaning) => {
  expect(meaningOf(text)).toBe(meaning);
});

test.each([
  ['5 suits', 'the suits are 1, 2, 3 or 4'],
  ['2 suits 4 suits', 'once each'],
  ['seed', 'a value must follow seed'],
  ['seed the hard way', 'in quotes'],
  ['seed 42 hard', 'only a random deal'],
  ['seed 42 relaxd', 'more than one deal'],
  ['kpat 0', 'KPat'],
  ['seed ""', 'empty'],
])('new %s is refused', (text, cause) => {
  expect(meaningOf(text)).toContain(cause);
});
