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
  /** How long a streak was once this puzzle of it was solved. */
  readonly streak?: number;
  /** It takes the place of the try before it, which was stored as a miss in case it was left halfway. */
  readonly amends?: boolean;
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
  readonly level?: number;
  /** Only those that were missed and have not been solved since. */
  readonly missed?: boolean;
}

const DAY_MS = 86_400_000;
const DAYS_BEFORE_RETURN = 3;

/** What all the tries at one puzzle come to. */
export interface PuzzleRecord {
  /** Only a first go can make it `solved`. */
  readonly result: Try['result'];
  readonly lastTried: number;
  /** It need not come back: its last try was a success, and not straight after a miss, with the answer fresh in mind. */
  readonly learnt: boolean;
}

/** The record of each puzzle that has been tried, in the order of their first tries. */
export function tallyTries(tries: readonly Try[]): Map<string, PuzzleRecord> {
  const records = new Map<string, PuzzleRecord>();
  const beforeLast = new Map<string, PuzzleRecord | undefined>();
  for (const { id, at, result, amends } of tries) {
    const earlier = (amends ? beforeLast : records).get(id);
    beforeLast.set(id, earlier);
    const isFairTest = earlier ? earlier.learnt || isRested(earlier, at) : result === 'solved';
    const later = earlier?.result === 'missed' && result !== 'missed' ? 'mended' : earlier?.result;
    records.set(id, { result: later ?? result, lastTried: at, learnt: isFairTest && result !== 'missed' });
  }
  return records;
}

const isRested = ({ lastTried }: PuzzleRecord, now: number): boolean => now - lastTried >= DAYS_BEFORE_RETURN * DAY_MS;

export const isDone = (tries: readonly Try[], id: string): boolean =>
  tries.some((each) => each.id === id && each.result !== 'missed');

export const isDayDone = (tries: readonly Try[], day: string): boolean =>
  tries.some((each) => each.day === day && each.result !== 'missed');

/** Whether a puzzle is on offer under a filter. `missed` needs the puzzle's record. */
export const passes = (filter: PuzzleFilter, puzzle: Puzzle, record?: PuzzleRecord): boolean =>
  !puzzle.retired &&
  (!filter.lesson || puzzle.lesson === filter.lesson) &&
  (!filter.suits || puzzle.position.suits === filter.suits) &&
  (!filter.level || puzzle.level === filter.level) &&
  (!filter.missed || record?.result === 'missed');

/** A prime, so that the days step through all the puzzles before one comes again. */
const DAILY_STRIDE = 7919;

/** `day` is a date such as `2026-12-25`. A try names its day, so a solved day stays marked when the bank changes. */
export function dailyPuzzle(bank: readonly BankPuzzle[], day: string): BankPuzzle {
  const pool = bank.filter(({ level, goal, retired }) => goal && level > 1 && !retired);
  return pool[Math.abs((Date.parse(day) / DAY_MS) * DAILY_STRIDE) % pool.length];
}

/** The level settles where the player solves two puzzles in three. */
const LEVEL_STEPS = { solved: 0.25, missed: -0.5 };

/** These names are the JSON of `spider stats`. */
export interface PuzzleStatistics {
  /** The bank's puzzles that were solved at the first go, retired ones too. */
  readonly solved: number;
  readonly level: number;
  readonly bestStreak: number;
}

export function summarisePuzzles({ bank, tries }: Omit<Puzzles, 'own'>): PuzzleStatistics {
  const levels = new Map(bank.map(({ id, level }) => [id, level]));
  let [solved, level] = [0, 1];
  for (const [id, { result }] of tallyTries(tries)) {
    if (!levels.has(id)) continue;
    const gap = (levels.get(id) ?? 0) - level;
    if (result === 'solved') solved++;
    // To solve a much easier puzzle, or to miss a much harder one, tells nothing.
    if (result === 'solved' ? gap > -1 : gap < 1)
      level += result === 'solved' ? LEVEL_STEPS.solved : LEVEL_STEPS.missed;
    level = Math.max(1, Math.min(LEVELS.length + 0.5, level));
  }
  const bestStreak = tries.reduce((best, { streak = 0 }) => Math.max(best, streak), 0);
  return { solved, level: Math.floor(level), bestStreak };
}

/** A streak climbs from the easiest puzzles to the hardest in this many steps. */
const STREAK_STEPS = 20;

/** The puzzle after those that a streak has `solved`, a new one if there is any. None once the hardest are used up. */
export function nextInStreak({ bank, tries }: Omit<Puzzles, 'own'>, solved: readonly string[]): Puzzle | undefined {
  const records = tallyTries(tries);
  const ranked = bank
    .filter(({ goal, retired }) => goal && !retired)
    .sort((one, other) => one.level - other.level || one.solution.length - other.solution.length);
  const step = Math.min(solved.length, STREAK_STEPS - 1);
  const [from, to] = [step, step + 1].map((each) => Math.floor((each * ranked.length) / STREAK_STEPS));
  const lastLesson = bank.find(({ id }) => id === solved.at(-1))?.lesson;
  const staleness = ({ id, lesson }: Puzzle): number => records.get(id)?.lastTried ?? Number(lesson === lastLesson) - 2;
  const open = ranked.slice(from, to).filter(({ id }) => !solved.includes(id));
  return open.sort((one, other) => staleness(one) - staleness(other))[0];
}

/** What practice knows of the player's games. */
export interface Needs {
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
 * `skipped` names those put aside at this sitting. None if no puzzle passes the filter, or no missed one is left.
 */
export function nextPuzzle(
  { bank, own, tries }: Puzzles,
  filter: PuzzleFilter,
  needs: Needs,
  skipped: readonly string[] = [],
): Puzzle | undefined {
  const records = tallyTries(tries);
  const isDue = ({ id }: Puzzle): boolean => {
    const record = records.get(id);
    return record !== undefined && !record.learnt && (filter.missed || isRested(record, needs.now));
  };
  const isNew = ({ id }: Puzzle): boolean => !records.has(id);
  const isOffered = (puzzle: Puzzle): boolean =>
    passes(filter, puzzle, records.get(puzzle.id)) && !skipped.includes(puzzle.id);
  const offered = bank.filter(isOffered);
  const first = own.find((puzzle) => isOffered(puzzle) && (isNew(puzzle) || isDue(puzzle))) ?? offered.find(isDue);
  if (first || filter.missed) return first;

  const fresh = offered.filter(isNew);
  if (fresh.length === 0) {
    const turnOf = ({ id }: Puzzle): number =>
      skipped.includes(id) ? needs.now + skipped.lastIndexOf(id) : (records.get(id)?.lastTried ?? 0);
    return bank.filter((puzzle) => passes(filter, puzzle)).sort((one, other) => turnOf(one) - turnOf(other))[0];
  }
  const level = filter.level ?? summarisePuzzles({ bank, tries }).level;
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
