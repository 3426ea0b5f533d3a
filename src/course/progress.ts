// What the player has solved, and the choice of the next puzzle.

import { LESSON_IDS, type LessonId } from '../coach/explaining/lessons.js';
import type { SuitCount } from '../rules/cards.js';
import { type BankPuzzle, inCourse, LEVELS, type Puzzle } from './puzzle.js';

/** Solved at the first go with no move shown; not so; and solved after such a miss. */
export const TRY_RESULTS = ['solved', 'missed', 'mended'] as const;

export interface Try {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly result: (typeof TRY_RESULTS)[number];
  /** The chapter of the course, or the day, whose puzzle it was. */
  readonly chapter?: string;
  readonly day?: string;
}

export interface Puzzles {
  readonly bank: readonly BankPuzzle[];
  /** The player's own mistakes that are not solved yet, latest first. */
  readonly own: readonly Puzzle[];
  /** Oldest first. */
  readonly tries: readonly Try[];
}

export interface PuzzleFilter {
  readonly lesson?: LessonId;
  readonly suits?: SuitCount;
}

export const isDone = (tries: readonly Try[], id: string): boolean =>
  tries.some((each) => each.id === id && each.result !== 'missed');

export const isDayDone = (tries: readonly Try[], day: string): boolean =>
  tries.some((each) => each.day === day && each.result !== 'missed');

export const passes = ({ lesson, suits }: PuzzleFilter, puzzle: Puzzle): boolean =>
  (!lesson || puzzle.lesson === lesson) && (!suits || puzzle.position.suits === suits);

const DAY_MS = 86_400_000;
const DAYS_BEFORE_RETURN = 3;

/** Only these of the bank's first puzzles are daily ones, so that adding to it changes no day's. */
const DAILY = { among: 600, levels: [2, 3, 4, 5] };

/** A prime, so that the days step through them all before one comes again. */
const DAILY_STRIDE = 7919;

/** `day` is a date such as `2026-12-25`. */
export function dailyPuzzle(bank: readonly BankPuzzle[], day: string): BankPuzzle {
  const pool = bank.slice(0, DAILY.among).filter(({ level, goal }) => goal && DAILY.levels.includes(level));
  return pool[Math.abs((Date.parse(day) / DAY_MS) * DAILY_STRIDE) % pool.length];
}

/** The level settles where the player solves two puzzles in three. */
const LEVEL_STEPS = { solved: 0.25, missed: -0.5, mended: 0 } as const;

function levelAfter(tries: readonly Try[], levels: ReadonlyMap<string, number>): number {
  return tries.reduce((level, { id, result }) => {
    // To solve a much easier puzzle, or to miss a much harder one, tells nothing.
    const gap = (levels.get(id) ?? Number.NaN) - level;
    const tells = result === 'solved' ? gap > -1 : gap < 1;
    return tells ? Math.max(1, Math.min(LEVELS.length + 0.5, level + LEVEL_STEPS[result])) : level;
  }, 1);
}

/** What practice knows of the player's games. */
interface Needs {
  /** The chance that each lesson costs in a game. */
  readonly costs: readonly { readonly lesson: LessonId; readonly cost: number }[];
  readonly usualSuits: SuitCount;
  readonly now: number;
}

/** A lesson that has cost nothing still comes up, as if it cost this much. */
const LEAST_COST = 0.003;
const RECENT_TRIES = 12;

/** The lessons take turns in proportion to their cost. */
function neediest(lessons: readonly LessonId[], recent: readonly (LessonId | undefined)[], { costs }: Needs): LessonId {
  const need = (lesson: LessonId): number =>
    (LEAST_COST + (costs.find((each) => each.lesson === lesson)?.cost ?? 0)) /
    (1 + recent.filter((each) => each === lesson).length);
  return lessons.toSorted((one, other) => need(other) - need(one))[0];
}

/**
 * The player's own mistakes come first, then a missed puzzle whose time has come, and then a new one from the bank.
 * `skipped` names those put aside at this sitting. None if no puzzle passes the filter.
 */
export function nextPuzzle(
  { bank, own, tries }: Puzzles,
  filter: PuzzleFilter,
  needs: Needs,
  skipped: readonly string[] = [],
): Puzzle | undefined {
  const latest = new Map(tries.map((each) => [each.id, each]));
  const isDue = ({ id }: Puzzle): boolean => {
    const last = latest.get(id);
    return last !== undefined && last.result !== 'solved' && needs.now - last.at >= DAYS_BEFORE_RETURN * DAY_MS;
  };
  const isNew = ({ id }: Puzzle): boolean => !latest.has(id);
  const isOffered = (puzzle: Puzzle): boolean => passes(filter, puzzle) && !skipped.includes(puzzle.id);
  const offered = bank.filter(isOffered);
  const first = own.find((puzzle) => isOffered(puzzle) && (isNew(puzzle) || isDue(puzzle))) ?? offered.find(isDue);
  if (first) return first;

  const fresh = offered.filter(isNew);
  if (fresh.length === 0) {
    const turnOf = ({ id }: Puzzle): number =>
      skipped.includes(id) ? needs.now + skipped.lastIndexOf(id) : (latest.get(id)?.at ?? 0);
    return bank.filter((puzzle) => passes(filter, puzzle)).sort((one, other) => turnOf(one) - turnOf(other))[0];
  }
  const level = Math.floor(levelAfter(tries, new Map(bank.map((puzzle) => [puzzle.id, puzzle.level]))));
  const recentIds = [...tries.flatMap(({ id, result }) => (result === 'mended' ? [] : id)), ...skipped].slice(
    -RECENT_TRIES,
  );
  const recent = recentIds.map((id) => bank.find((puzzle) => puzzle.id === id)?.lesson);
  // Not every lesson has puzzles at every level. One that costs the player nothing waits until it has one that fits.
  const fitting = fresh.filter(
    (puzzle) => puzzle.level === level || needs.costs.some(({ lesson }) => lesson === puzzle.lesson),
  );
  const lessons = LESSON_IDS.filter((id) =>
    (fitting.length > 0 ? fitting : fresh).some((puzzle) => puzzle.lesson === id),
  );
  const lesson = neediest(lessons, recent, needs);
  const reserved = inCourse(bank, lesson);
  const distance = (puzzle: BankPuzzle): number =>
    2 * Math.abs(puzzle.level - level) +
    Number(puzzle.position.suits > needs.usualSuits) +
    Number(reserved.includes(puzzle));
  return fresh.filter((puzzle) => puzzle.lesson === lesson).sort((one, other) => distance(one) - distance(other))[0];
}
