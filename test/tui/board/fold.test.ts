import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardOf, joins, SUITS } from '../../../src/rules/cards.js';
import { foldColumn } from '../../../src/tui/board/fold.js';
import { SEEDED } from '../../support/games.js';

const anyRun = fc
  .tuple(fc.integer({ min: 1, max: 13 }), fc.integer({ min: 1, max: 12 }), fc.constantFrom(...SUITS))
  .map(([top, length, suit]) => Array.from({ length: Math.min(top, length) }, (_, i) => cardOf(top - i, suit)));

const anyFold = fc
  .record({
    runs: fc.array(anyRun, { minLength: 1, maxLength: 20 }),
    hiddenCount: fc.nat(5),
    depth: fc.integer({ min: 5, max: 50 }),
    card: fc.record({ width: fc.integer({ min: 3, max: 15 }), height: fc.constantFrom(3, 4, 5, 7, 10) }),
    pick: fc.nat(),
  })
  .map(({ runs, hiddenCount, depth, card, pick }) => {
    const up = runs.flat();
    const focus = pick % up.length;
    const slices = foldColumn({ hiddenCount, up }, depth, card, focus);
    return { up, hiddenCount, depth, focus, slices, faces: slices.filter(({ kind }) => kind !== 'backs') };
  });

const always = (check) => fc.assert(fc.property(anyFold, check), { ...SEEDED, numRuns: 2000 });
const sum = (slices, field) => slices.reduce((total, slice) => total + slice[field], 0);

test('a column fits its depth, and accounts for each card once, in order', () =>
  always(({ up, hiddenCount, depth, slices, faces }) => {
    expect(sum(slices, 'height')).toBeLessThanOrEqual(depth);
    expect([sum(slices, 'count'), sum(faces, 'count')]).toEqual([hiddenCount + up.length, up.length]);
    expect(faces.map(({ start }) => start)).toEqual(faces.map((_, i) => sum(faces.slice(0, i), 'count')));
  }));

test('the open card and the focus can always be read', () =>
  always(({ up, focus, faces }) => {
    const readable = faces.filter(({ kind }) => kind === 'card' || kind === 'pair').map(({ start }) => start);
    expect(readable).toEqual(expect.arrayContaining([focus, up.length - 1]));
  }));

test('pairs are never mixed with another way of folding, and only cards of one run are skipped', () =>
  always(({ up, faces }) => {
    const ways = new Set(faces.map(({ kind }) => kind).filter((kind) => kind !== 'card'));
    if (ways.has('pair')) expect([...ways]).toEqual(['pair']);
    for (const { start, count } of faces.filter(({ kind }) => kind === 'skip'))
      expect(up.slice(start, start + count).every((card, i) => joins(card, up[start + i - 1]))).toBe(true);
  }));
