// Finds the puzzles that a position holds. docs/learning.md explains the tests that they must pass.

import seedrandom from 'seedrandom';
import {
  covers,
  deals,
  fills,
  losesJoin,
  losesWayOn,
  strays,
  takes,
  turns,
} from '../../src/coach/explaining/faults.js';
import { LESSON_IDS, LESSONS, type LessonId } from '../../src/coach/explaining/lessons.js';
import { isManoeuvre } from '../../src/coach/explaining/manoeuvres.js';
import {
  emptyCount,
  inClearOrder,
  type Outline,
  outlineOf,
  runCount,
  stepOf,
} from '../../src/coach/explaining/outline.js';
import { obviousMoves } from '../../src/coach/explaining/rivals.js';
import { isEquivalent } from '../../src/coach/hints.js';
import { bestPlans, chanceAfter, quickPlans } from '../../src/coach/planning/plans.js';
import { shortPlans } from '../../src/coach/planning/short-plans.js';
import { isMilestone, isTurning, playAll, shift } from '../../src/coach/table/foresee.js';
import { type Achieved, achievedBy, type BankPuzzle, LEVELS, meets, type PuzzleGoal } from '../../src/course/puzzle.js';
import { achievedAt, searchLines, shortestLine } from '../../src/course/verdict.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { CLOSE_ENOUGH } from '../../src/review/mistakes.js';
import { endsLine, positionAfter } from '../../src/review/seen.js';
import { assess } from '../../src/review/tutor.js';
import { joins, KING, runLength, setOf } from '../../src/rules/cards.js';
import { type CardMove, legalMoves, type Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';
import { ROOT, searchBreadthFirst, startProof } from '../../src/search/tree.js';
import { mean, standardError } from '../bench/measure.js';
import { leadsPlayedOut } from '../support/playouts.js';

export type Candidate = Omit<BankPuzzle, 'id' | 'source'>;

/** Whether the bank has room for a puzzle. It is asked before the slow checks. */
export type Wanted = (lesson: LessonId, level?: number) => boolean;

const LONGEST_PAR = 10;
export const SHORTEST_RUN = 4;

/** The first look at a table stops after this many moves. Most tables without an empty column have far fewer. */
const MOST_TRIED = 6000;

/** The width of the searches that compare two lines. */
export const WIDTH = 6;

/** A level is the length of the solution plus twice the share of tempting moves that fail, up to these bounds. */
const LEVEL_BOUNDS = [3.2, 4.6, 5.9, 7.2, Infinity];

/** By level, the most runs on the table and the most face-up cards in a column. */
const MOST_RUNS = [18, 22, 27, 32, 38];
const MOST_CARDS = [10, 12, 14, 16, 18];

/** A table that is in danger after the last deal is never small, so that lesson is allowed this many more runs. */
const LATE_RUNS = 16;

/** The moves that a player thinks of, likeliest first: turns, joins, other builds, filling an empty column, the deal. */
export function temptingMoves(table: Table): Move[] {
  const whole = legalMoves(table).filter(
    (move) =>
      move.kind === 'deal' || (move.count === runLength(table.columns[move.from].up) && stepOf(table, move).forGood),
  );
  const builds = whole.filter((move) => move.kind === 'cards' && stepOf(table, move).onto);
  const all = [...obviousMoves(table), ...builds, ...whole];
  return all.filter((move, i) => !all.slice(0, i).some((other) => isEquivalent(table, move, other)));
}

export const isTidy = (table: Table, level: number, lesson?: LessonId): boolean =>
  runCount(table) <= MOST_RUNS[level - 1] + (lesson === 'way-on' ? LATE_RUNS : 0) &&
  table.columns.every(({ up }) => up.length <= MOST_CARDS[level - 1]);

export const levelFor = (score: number): number => 1 + LEVEL_BOUNDS.findIndex((bound) => score <= bound);

/** None if the obvious move does for more than an easy puzzle. */
function levelOf(
  table: Table,
  length: number,
  tempting: readonly Move[],
  fails: (move: Move) => boolean,
): number | undefined {
  // Every move that turns a card is obvious, or else every join, or else the first that tempts.
  const turning = obviousMoves(table).filter((move) => isMilestone(shift(table, move), move));
  const obvious = [turning, obviousMoves(table), tempting.slice(0, 1)].find((moves) => moves.length > 0);
  const isTrap = obvious?.every(fails);
  if (!isTrap && length > 3) return undefined;
  return isTrap ? levelFor(length + 2 * mean(tempting.map((move) => Number(fails(move))))) : 1;
}

type Reached = Achieved & { readonly moves: number };

/** The goals that suit a lesson, and whether a move that fails does so by breaking it. */
type Recipe = readonly [goals: readonly PuzzleGoal[], breaks: (better: Outline, worse: Outline) => unknown];

/** The move builds out of suit, where its card or its place is needed for a join. */
function missesSuit(better: Outline, worse: Outline): boolean {
  const [stray, taken] = [strays(better, worse), takes(better, worse)];
  return stray !== undefined && (stray.home !== undefined || (taken !== undefined && joins(taken.card, taken.onto)));
}

/** `reached` is all that some line achieves. The rarer lessons come first, as a table gives one puzzle. */
function recipesFor({ dealsLeft }: Table, reached: readonly Reached[]): Partial<Record<LessonId, Recipe>> {
  const [start] = reached;
  const longest = (goal: PuzzleGoal): PuzzleGoal[] => {
    const run = Math.max(...reached.filter((each) => meets(goal, each)).map((each) => each.run));
    return run > start.run && run >= SHORTEST_RUN ? [{ ...goal, run }] : [];
  };
  const { empty } = start;
  const any: PuzzleGoal[] = [{ turns: true }, { empty: empty + 1 }, ...longest({})];
  // A move that ends the try would fail whatever it covered or took.
  const quietly =
    (find: Recipe[1]): Recipe[1] =>
    (better, worse) =>
      worse.ending === 'none' && find(better, worse);
  const borrows = ({ steps }: Outline): boolean => steps.some(({ onto }) => !onto);
  const isLastLook = dealsLeft > 0 && reached.every(({ turns }) => !turns);
  return {
    'way-on': [dealsLeft === 0 ? [{ turns: true }] : [], losesWayOn],
    'keep-column': [empty > 0 ? [{ turns: true, empty }] : [], fills],
    'build-in-suit': [any, quietly(missesSuit)],
    'high-first': [any, quietly(covers)],
    'keep-a-place': [any, quietly(takes)],
    'tidy-first': [longest({ turns: true }), (better, worse) => turns(better, worse) && losesJoin(better, worse)],
    'empty-column': [[{ empty: empty + 1 }], (_, worse) => worse.afterFirst().empty <= empty],
    'use-column': [empty > 0 ? longest({ empty }) : [], (better, worse) => borrows(better) && fills(better, worse)],
    'finish-suit': [[{ finishes: true }], () => true],
    'tidy-for-deal': [isLastLook ? longest({}) : [], deals],
    'turn-cards': [[{ turns: true }], deals],
  };
}

/** Whether a deal with the right card could meet the goal in fewer moves than the par. */
export function hasLuckyWay(table: Table, goal: PuzzleGoal, par: number, reached: readonly Reached[]): boolean {
  const run = goal.finishes ? KING : goal.run;
  if (!run || goal.empty || table.dealsLeft === 0) return false;
  return reached.some((each) => each.moves < par - 1 && each.empty === 0 && !each.turns && each.run >= run - 1);
}

export function failsGoal(position: Position, goal: PuzzleGoal, move: Move): boolean {
  const after = positionAfter(position, [move]);
  if (meets(goal, achievedBy(position, after))) return false;
  return endsLine(position, after) || shortestLine(tableOf(after), goal) === 'none';
}

/** Each different thing that a move can achieve, with the fewest moves that do it. The table as it stands is first. */
export function reachedFrom(position: Position): Reached[] {
  const found = new Map<number, Reached>([[-1, { ...achievedBy(position, position), moves: 0 }]]);
  let tried = 0;
  searchLines(tableOf(position), (achieved, moves) => {
    const { turns, finishes, deals, empty, run } = achieved;
    const key = (run << 7) + (empty << 3) + 4 * Number(turns) + 2 * Number(finishes) + Number(deals);
    if (!found.has(key)) found.set(key, { ...achieved, moves });
    return ++tried > MOST_TRIED;
  });
  return [...found.values()];
}

/** Enough to settle nearly every table that shows a whole suit. */
const SUIT_SEARCH = 100_000;

/** Whether some line finishes a suit short of the goal. That counts as solving, so it would make the goal pointless. */
export function finishesAside(table: Table, goal: PuzzleGoal): boolean {
  if (goal.finishes) return false;
  const shown = new Set(table.columns.flatMap(({ up }) => up));
  if (!table.sets.some((suit) => setOf(suit).every((card) => shown.has(card)))) return false;
  const tree = startProof(table);
  let isFound = false;
  searchBreadthFirst(tree, {
    visit(node) {
      if (node === ROOT) return true;
      const achieved = achievedAt(tree, node);
      if (meets(goal, achieved)) return false;
      isFound ||= achieved.finishes;
      return !achieved.turns;
    },
    stop: () => isFound || tree.size > SUIT_SEARCH,
  });
  return isFound;
}

export function goalPuzzle(position: Position, wanted: Wanted): Candidate | undefined {
  const table = tableOf(position);
  const isOfUse = LEVELS.some((level) =>
    LESSON_IDS.some(
      (lesson) =>
        wanted(lesson, level) &&
        !JUDGEMENT.includes(lesson) &&
        !isManoeuvre(lesson) &&
        (lesson !== 'way-on' || table.dealsLeft === 0) &&
        isTidy(table, level, lesson),
    ),
  );
  if (!isOfUse) return undefined;
  const reached = reachedFrom(position);
  for (const [lesson, [goals, breaks]] of Object.entries(recipesFor(table, reached)) as [LessonId, Recipe][]) {
    for (const goal of goals) {
      // 1. The par must suit a level that has room.
      const par = reached.find((each) => meets(goal, each))?.moves ?? 0;
      if (par < 2 || par > LONGEST_PAR || hasLuckyWay(table, goal, par, reached)) continue;
      const levels = [levelFor(par + 1), levelFor(par + 2), ...(par <= 3 ? [1] : [])];
      if (!levels.some((level) => wanted(lesson, level) && isTidy(table, level, lesson))) continue;

      // 2. A tempting move must break the lesson, and fail.
      const solution = shortestLine(table, goal) as Move[];
      const better = outlineOf(table, solution);
      const tempting = temptingMoves(table);
      const fails = (move: Move): boolean => failsGoal(position, goal, move);
      const wrong = tempting.find((move) => breaks(better, outlineOf(table, [move])) && fails(move));
      const level = wrong && levelOf(table, par, tempting, fails);
      if (!level || !wanted(lesson, level) || !isTidy(table, level, lesson)) continue;

      // 3. The goal must be worth having, so the coach has to prefer the solution too.
      if (chanceAfter(table, solution, WIDTH) <= chanceAfter(table, [wrong], WIDTH)) continue;
      if (finishesAside(table, goal)) continue;
      return { lesson, level, position, goal, solution, tempting: [wrong] };
    }
  }
  return undefined;
}

/** The easiest way to miss a join: a card turns another wherever it goes, and has a place in its suit and one out of it. */
export function joinPuzzle(position: Position): Candidate | undefined {
  const table = tableOf(position);
  const reached = isTidy(table, 1) && emptyCount(table) === 0 ? reachedFrom(position) : [];
  const run = Math.max(...reached.filter(({ turns, moves }) => turns && moves <= 2).map((each) => each.run));
  if (run < 3 || run <= reached[0].run) return undefined;
  const goal = { turns: true, run } as const;
  const solution = shortestLine(table, goal) as Move[];
  const tempting = temptingMoves(table);
  const fails = (move: Move): boolean => failsGoal(position, goal, move);
  const wrong = tempting.find(
    (move) =>
      strays(outlineOf(table, solution), outlineOf(table, [move]))?.home &&
      fails(move) &&
      chanceAfter(table, solution, WIDTH) > chanceAfter(table, [move], WIDTH),
  );
  const level = wrong && levelOf(table, solution.length, tempting, fails);
  return level && !finishesAside(table, goal)
    ? { lesson: 'build-in-suit', level, position, goal, solution, tempting: [wrong] }
    : undefined;
}

/** No goal on the table tells whether these are kept. */
export const JUDGEMENT: readonly LessonId[] = ['let-it-wait', 'shallow-column', 'next-turn'];

/** The least that the tempting line must cost, by the coach's estimate and when both lines are played on. */
const LEAST_COST = { estimated: 0.025, played: 0.015 };
const PLAYOUTS = [24, 100];

/** A move and the best way on from it, or for an idle move, the solution after it. */
function linesFrom(table: Table, move: Move, solution: readonly Move[]): (readonly Move[])[] {
  if (move.kind === 'deal' || isMilestone(shift(table, move), move)) return [[move]];
  const idle = [move, ...solution];
  const isLegal = solution.every(({ kind }) => kind === 'cards') && playAll(table, idle as CardMove[]);
  return [...quickPlans(shift(table, move), WIDTH).map(({ moves }) => [move, ...moves]), ...(isLegal ? [idle] : [])];
}

function holdsInPlay(position: Position, solution: readonly Move[], wrong: readonly Move[]): boolean {
  const random = seedrandom(JSON.stringify(position));
  // A few playouts weed out most. The verdict rests on new ones, which that choice has not flattered.
  if (mean(leadsPlayedOut(position, solution, wrong, PLAYOUTS[0], random)) < LEAST_COST.played) return false;
  const leads = leadsPlayedOut(position, solution, wrong, PLAYOUTS[1], random);
  return mean(leads) >= Math.max(LEAST_COST.played, 2 * standardError(leads));
}

/** A quick sign of a puzzle: of two ways to turn a card at once, one looks clearly worse and breaks a lesson. */
function isPromising(table: Table, tempting: readonly Move[], lessons: readonly LessonId[]): boolean {
  const moves = tempting.filter((move) => move.kind === 'cards');
  const turning = moves.filter((move) => isTurning(shift(table, move).columns[move.from]));
  if (turning.length === 0) return false;
  const [best] = turning
    .map((move) => ({ move, chance: chanceAfter(table, [move], WIDTH) }))
    .sort((a, b) => b.chance - a.chance);
  const lines = moves.map((move) => (turning.includes(move) ? [move] : [move, best.move]));
  return lines.some(
    (line) =>
      playAll(table, line) &&
      best.chance - chanceAfter(table, line, WIDTH) >= LEAST_COST.estimated &&
      lessons.some((lesson) => LESSONS[lesson].test(outlineOf(table, [best.move]), outlineOf(table, line))),
  );
}

export function judgementPuzzle(position: Position, wanted: Wanted): Candidate | undefined {
  const table = tableOf(position);
  // At one suit the coach wins after almost any line, so its chance could not tell a right answer from a wrong one.
  const lessons = JUDGEMENT.filter((lesson) => position.suits > 1 && wanted(lesson));
  if (lessons.length === 0 || emptyCount(table) > 0 || !isTidy(table, 2)) return undefined;
  const tempting = temptingMoves(table);
  if (!isPromising(table, tempting, lessons)) return undefined;
  const [best] = shortPlans(table, WIDTH, 1);
  const solution = inClearOrder(table, best.moves);
  const better = outlineOf(table, solution);
  const costOf = (line: readonly Move[]): number => best.chance - chanceAfter(table, line, WIDTH);
  const linesOf = (move: Move): (readonly Move[])[] =>
    isEquivalent(table, move, solution[0]) ? [solution] : linesFrom(table, move, solution);
  const level = levelOf(table, solution.length, tempting, (move) =>
    linesOf(move).every((line) => costOf(line) >= CLOSE_ENOUGH),
  );
  if (!level || !isTidy(table, level)) return undefined;
  for (const line of tempting
    .flatMap(linesOf)
    .filter((each) => each.length <= 3 && costOf(each) >= LEAST_COST.estimated)) {
    const lesson = lessons.find((each) => wanted(each, level) && LESSONS[each].test(better, outlineOf(table, line)));
    if (!lesson || assess({ position, solution }, line).solved) continue;
    const isBest = bestPlans(table, 1, 4 * WIDTH)[0].chance - best.chance < CLOSE_ENOUGH / 2;
    return isBest && holdsInPlay(position, solution, line)
      ? { lesson, level, position, solution, tempting: line }
      : undefined;
  }
  return undefined;
}
