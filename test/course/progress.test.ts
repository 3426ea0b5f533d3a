import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/app/records/daily.js';
import { chapterLeftAt, puzzlesOf } from '../../src/course/chapters.js';
import { dailyPuzzle, nextPuzzle } from '../../src/course/progress.js';
import { theBank } from '../support/app.js';

const bank = theBank();
const DAY = 86_400_000;

/** The puzzles served to a player who gets each one's result from `resultOf`. */
function sitting(count, resultOf, { own = [], costs = [], filter = {}, tries = [], now = 0 } = {}) {
  return Array.from({ length: count }, () => {
    const puzzle = nextPuzzle({ bank, own, tries }, filter, { costs, usualSuits: 4, now });
    tries.push({ id: puzzle.id, at: now, result: resultOf(puzzle) });
    return puzzle;
  });
}

describe('practice', () => {
  test("serves the player's own mistakes first, and then mostly the lesson that costs most", () => {
    const own = [{ ...bank[0], id: 'own', source: 'own', lesson: undefined }];
    const [first, ...rest] = sitting(21, () => 'missed', { own, costs: [{ lesson: 'keep-column', cost: 0.03 }] });
    const costly = rest.filter(({ lesson }) => lesson === 'keep-column').length;
    expect([first.id, rest[0].lesson, costly >= 10 && costly < 20]).toEqual(['own', 'keep-column', true]);
    expect(new Set(rest).size).toBe(20);
  });

  test('climbs to the level that the player can solve, and stays near it', () => {
    const levelsFor = (most) =>
      sitting(60, ({ level }) => (level <= most ? 'solved' : 'missed')).map(({ level }) => level);
    const late = (levels) => levels.slice(30).toSorted()[15];
    expect([levelsFor(5)[0], late(levelsFor(1)), late(levelsFor(3)), late(levelsFor(5))]).toEqual([1, 1, 3, 5]);
  });

  test.each([
    ['missed', 2, false],
    ['missed', 3, true],
    ['mended', 3, true],
    ['solved', 30, false],
  ])('brings back a puzzle that was %s, after %i days: %s', (result, days, returns) => {
    const tries = [{ id: '100', at: 0, result }];
    expect(sitting(1, () => 'solved', { tries, now: days * DAY })[0].id === '100').toBe(returns);
  });

  test('keeps to a lesson and a suit count, and goes round once all of those are solved', () => {
    const filter = { lesson: 'empty-column', suits: 2 };
    const all = bank.filter(({ lesson, position }) => lesson === filter.lesson && position.suits === 2);
    expect(new Set(sitting(all.length + 1, () => 'solved', { filter }))).toEqual(new Set(all));
  });
});

test('a year of daily puzzles has no repeat, and does not change as the bank grows', () => {
  const days = Array.from({ length: 365 }, (_, i) => addDays('2027-01-01', i));
  const puzzles = days.map((day) => dailyPuzzle(bank, day));
  expect(new Set(puzzles).size).toBe(days.length);
  expect(days.map((day) => dailyPuzzle([...bank, ...bank], day))).toEqual(puzzles);
});

test('the course goes on in the chapter last worked on, or after it once that is done', () => {
  const solved = (chapter, count) =>
    puzzlesOf(bank, chapter)
      .slice(0, count)
      .map(({ id }) => ({ id, at: 0, result: 'solved', chapter }));
  const left = (...tries) => chapterLeftAt({ bank, own: [], tries: tries.flat() });
  expect([left(), left(solved('rules', 6)), left(solved('high-first', 1)), left(solved('high-first', 3))]).toEqual([
    'rules',
    'turn-cards',
    'high-first',
    'shallow-column',
  ]);
});
