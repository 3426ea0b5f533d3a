import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSON_IDS } from '../../src/coach/explaining/lessons.js';
import { BANK_FILE, formatPuzzle } from '../../src/course/bank.js';
import { LEVELS } from '../../src/course/puzzle.js';
import { TOURS, tourPuzzles } from '../../src/course/tour.js';
import { shortestLine, verdictOn } from '../../src/course/verdict.js';
import { startGame } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { formatStart } from '../../src/notation/game-file.js';
import { assess } from '../../src/review/practice.js';
import { theBank } from '../support/app.js';
import { gameOf } from '../support/games.js';

const bank = theBank();
const text = readFileSync(BANK_FILE, 'utf8');
const inTours = Object.keys(TOURS).flatMap(tourPuzzles);
const withGoal = bank.filter(({ goal }) => goal);
const fewestOf = (values, field) =>
  Math.min(...values.map((value) => bank.filter((each) => field(each) === value).length));

test('the bank covers every lesson, level and suit count, in under 400 kB', () => {
  expect(bank.length).toBeGreaterThanOrEqual(600);
  expect(withGoal.length).toBeGreaterThanOrEqual(400);
  expect(fewestOf(LESSON_IDS, ({ lesson }) => lesson)).toBeGreaterThanOrEqual(10);
  expect(fewestOf(LEVELS, ({ level }) => level)).toBeGreaterThanOrEqual(40);
  expect(fewestOf([1, 2, 3, 4], ({ position }) => position.suits)).toBeGreaterThanOrEqual(40);
  expect(text.length).toBeLessThan(400_000);
});

test('the puzzles that have been released keep their ids', () => {
  expect(bank.map(({ id }) => id)).toEqual(bank.map((_, i) => `${i + 1}`));
  expect(bank.map(formatPuzzle).join('')).toBe(text);
  const released = bank.slice(0, 614).map(formatPuzzle).join('');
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
    expect([verdictOn(position, goal, solution), shortestLine(tableOf(position), goal).length], id).toEqual([
      { kind: 'solved', moves: par },
      par,
    ]);
    if (tempting) expect(verdictOn(position, goal, tempting)?.kind, id).toMatch(/ended|blocked/);
  }
});

test('the coach still tells the best plan from the tempting line', () => {
  for (const puzzle of bank.filter(({ goal }) => !goal)) {
    const verdicts = [puzzle.solution, puzzle.tempting].map((line) => assess(puzzle, line).solved);
    expect(verdicts, puzzle.id).toEqual([true, false]);
  }
});

test('level 5 takes several moves more than level 1', () => {
  const pars = (level) => withGoal.filter((each) => each.level === level).map(({ solution }) => solution.length);
  expect(Math.min(...pars(5)) - Math.max(...pars(1))).toBeGreaterThanOrEqual(3);
});
