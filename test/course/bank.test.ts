import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LESSON_IDS } from '../../src/coach/explaining/lessons.js';
import { cutIntoSteps, isManoeuvre } from '../../src/coach/explaining/manoeuvres.js';
import { BANK_FILE, formatPuzzle } from '../../src/course/bank.js';
import { inCourse, LEVELS } from '../../src/course/puzzle.js';
import { TOURS, tourPuzzles } from '../../src/course/tour.js';
import { shortestLine, verdictOn } from '../../src/course/verdict.js';
import { startGame } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { formatStart } from '../../src/notation/game-file.js';
import { parseMove } from '../../src/notation/moves.js';
import { assess } from '../../src/review/tutor.js';
import { theBank } from '../support/app.js';
import { gameOf } from '../support/games.js';
import { position } from '../support/positions.js';

const whole = theBank();
const bank = whole.filter(({ retired }) => !retired);
const text = readFileSync(BANK_FILE, 'utf8');
const inTours = Object.keys(TOURS).flatMap(tourPuzzles);
const withGoal = bank.filter(({ goal }) => goal);
const fewestOf = (values, field) =>
  Math.min(...values.map((value) => bank.filter((each) => field(each) === value).length));

test('the bank covers every lesson, level and suit count, in under 400 kB', () => {
  expect(bank.length).toBeGreaterThanOrEqual(1100);
  expect(withGoal.length).toBeGreaterThanOrEqual(1000);
  expect(fewestOf(LESSON_IDS, ({ lesson }) => lesson)).toBeGreaterThanOrEqual(10);
  expect(fewestOf(LEVELS, ({ level }) => level)).toBeGreaterThanOrEqual(40);
  expect(fewestOf([1, 2, 3, 4], ({ position }) => position.suits)).toBeGreaterThanOrEqual(40);
  expect(text.length).toBeLessThan(400_000);
});

test('the puzzles that have been released keep their ids', () => {
  expect(whole.map(({ id }) => id)).toEqual(whole.map((_, i) => `${i + 1}`));
  expect(whole.map(formatPuzzle).join('')).toBe(text);
  const released = whole
    .slice(0, 614)
    .map((puzzle) => formatPuzzle({ ...puzzle, retired: false }))
    .join('');
  expect(createHash('sha256').update(released).digest('hex').slice(0, 12)).toBe('eecea60a5ccd');
});

test('every puzzle is a valid layout', () => {
  for (const { position } of [...bank, ...inTours]) {
    expect(gameOf(formatStart(startGame(position))).position.columns).toEqual(position.columns);
  }
});

test('a solution meets its goal at par, no line is shorter, and the tempting move fails', () => {
  for (const { id, position, goal, solution, tempting } of [...withGoal, ...inTours]) {
    const par = solution.length;
    expect(verdictOn(position, goal, solution), id).toMatchObject({ kind: 'solved', moves: par, meetsGoal: true });
    expect(shortestLine(tableOf(position), goal), id).toHaveLength(par);
    if (tempting) expect(verdictOn(position, goal, tempting)?.kind, id).toMatch(/ended|blocked/);
  }
});

test('the coach still tells the best plan from the tempting line', () => {
  for (const puzzle of bank.filter(({ goal }) => !goal)) {
    const tempted = assess(puzzle, puzzle.tempting);
    expect(assess(puzzle, puzzle.solution).solved, puzzle.id).toBe(true);
    expect(tempted.solved, puzzle.id).toBe(false);
    expect(tempted.cost, puzzle.id).toBeGreaterThan(0.015);
  }
});

test('level 5 takes several moves more than level 1', () => {
  const pars = (level) => withGoal.filter((each) => each.level === level).map(({ solution }) => solution.length);
  expect(Math.min(...pars(5)) - Math.max(...pars(1))).toBeGreaterThanOrEqual(3);
});

test("a manoeuvre's puzzles are solved with it", () => {
  for (const { id, lesson, position, solution } of bank.filter(({ lesson }) => isManoeuvre(lesson))) {
    expect(
      cutIntoSteps(tableOf(position), solution).map(({ manoeuvre }) => manoeuvre),
      id,
    ).toContain(lesson);
  }
});

test.each(LESSON_IDS)('the three puzzles of %s get harder', (lesson) => {
  const [, ...puzzles] = inCourse(whole, lesson);
  const hardness = puzzles.map(
    ({ level, solution, position }) =>
      1000 * solution.length + 100 * level + position.columns.flatMap(({ up }) => up).length,
  );
  expect(hardness[1]).toBeGreaterThan(hardness[0]);
  expect(hardness[2]).toBeGreaterThan(hardness[1]);
  expect(puzzles.filter(({ retired }) => retired)).toEqual([]);
});

describe('finishing a suit short of the goal', () => {
  const start = position([
    'KS QS JS TS 9S 8S 7S',
    '2H 6S 5S 4S 3S 2S AS',
    '4C | 9H',
    'TH',
    '9D',
    ...Array(5).fill('KH'),
  ]);
  const verdictAfter = (moves) => verdictOn(start, { turns: true }, moves.split(' ').map(parseMove));

  test('solves the puzzle', () => {
    expect(verdictAfter('2-1x6')).toMatchObject({ kind: 'solved', meetsGoal: false });
  });

  test('keeps a try open that has lost the goal', () => {
    expect(verdictOn(start, { turns: true, run: 2 }, [parseMove('5-4x1')])).toBeUndefined();
  });
});
