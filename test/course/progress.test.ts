import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/app/records/daily.js';
import { chapterLeftAt, puzzlesOf } from '../../src/course/chapters.js';
import {
  dailyPuzzle,
  isDayDone,
  nextInStreak,
  nextPuzzle,
  summarisePuzzles,
  tallyTries,
} from '../../src/course/progress.js';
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
    const all = bank.filter(
      ({ lesson, position, retired }) => !retired && lesson === filter.lesson && position.suits === 2,
    );
    expect(new Set(sitting(all.length + 1, () => 'solved', { filter }))).toEqual(new Set(all));
  });
});

describe('only a first go counts', () => {
  const triesAt = (id, story) =>
    story.split(' ').map((step) => ({ id, result: step.split('@')[0], at: Number(step.split('@')[1] ?? 0) * DAY }));

  test.each([
    ['solved', 'solved', true],
    ['solved solved', 'solved', true],
    ['solved missed', 'solved', false],
    ['missed missed@5', 'missed', false],
    ['missed mended', 'mended', false],
    ['missed solved', 'mended', false],
    ['missed solved@3', 'mended', true],
  ])('"%s" is %s, and learnt: %s', (story, result, learnt) => {
    expect(tallyTries(triesAt('1', story)).get('1')).toMatchObject({ result, learnt });
  });

  test('solving one puzzle over and over raises no level', () => {
    const tries = triesAt(bank.find(({ level }) => level === 5).id, 'solved '.repeat(30).trim());
    expect(summarisePuzzles({ bank, tries })).toEqual({ solved: 1, level: 1, bestStreak: 0 });
  });

  test('retired puzzles still count, and those of the tour and of own games do not', () => {
    const retired = bank.slice(0, 4).map((puzzle) => ({ ...puzzle, level: 1, retired: true }));
    const tries = [...retired.map(({ id }) => id), 'rules-1', 'a-m1'].flatMap((id) => triesAt(id, 'solved'));
    expect(summarisePuzzles({ bank: retired, tries })).toMatchObject({ solved: 4, level: 2 });
    expect(nextPuzzle({ bank: retired, own: [], tries }, {}, { costs: [], now: 0 })).toBeUndefined();
  });
});

test('practice keeps to a level', () => {
  expect(new Set(sitting(10, () => 'missed', { filter: { level: 4 } }).map(({ level }) => level))).toEqual(
    new Set([4]),
  );
});

test('the missed puzzles come at once when asked for, until none is left', () => {
  const [one, two, three] = bank.filter(({ retired }) => !retired);
  const tries = [one, two, three].map(({ id }) => ({ id, at: 0, result: id === two.id ? 'solved' : 'missed' }));
  expect(sitting(2, () => 'solved', { filter: { missed: true }, tries })).toEqual([one, three]);
  expect(nextPuzzle({ bank, own: [], tries }, { missed: true }, { costs: [], now: 0 })).toBeUndefined();
});

test('a streak gets ever harder, and the next one has other puzzles', () => {
  const tries = [];
  const playStreak = (length) => {
    const solved = [];
    return Array.from({ length }, () => {
      const puzzle = nextInStreak({ bank, tries }, solved);
      tries.push({ id: puzzle.id, at: 0, result: 'solved', streak: solved.push(puzzle.id) });
      return puzzle;
    });
  };
  const [first, second] = [playStreak(20), playStreak(5)];
  const hardness = first.map(({ level, solution }) => 100 * level + solution.length);
  expect(hardness).toEqual(hardness.toSorted((a, b) => a - b));
  expect([...new Set(first.map(({ level }) => level))]).toEqual([1, 2, 3, 4, 5]);
  expect(second.filter((puzzle) => first.includes(puzzle))).toEqual([]);
  expect(summarisePuzzles({ bank, tries }).bestStreak).toBe(20);
});

test('a year of daily puzzles has no repeat, and draws on the end of the bank too', () => {
  const days = Array.from({ length: 365 }, (_, i) => addDays('2027-01-01', i));
  const places = days.map((day) => bank.indexOf(dailyPuzzle(bank, day)));
  expect(new Set(places).size).toBe(days.length);
  expect(Math.max(...places)).toBeGreaterThan(0.95 * bank.length);
});

test('a day stays marked, whichever puzzle was set on it', () => {
  expect(isDayDone([{ id: 'gone', at: 0, result: 'solved', day: '2026-12-25' }], '2026-12-25')).toBe(true);
});

test('the course goes on in the chapter last worked on, or after it once that is done', () => {
  const solved = (chapter, count) =>
    puzzlesOf(bank, chapter)
      .slice(0, count)
      .map(({ id }) => ({ id, at: 0, result: 'solved', chapter }));
  const left = (...tries) => chapterLeftAt({ bank, own: [], tries: tries.flat() });
  expect([left(), left(solved('rules', 7)), left(solved('high-first', 1)), left(solved('high-first', 3))]).toEqual([
    'rules',
    'two-suits',
    'high-first',
    'shallow-column',
  ]);
});
