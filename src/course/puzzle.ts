import seedrandom from 'seedrandom';
import type { LessonId } from '../coach/explaining/lessons.js';
import { reshuffled } from '../game/deal.js';
import { faceDownCount, type Position, tableOf } from '../game/position.js';
import type { Tip } from '../review/mistakes.js';
import { positionAfter } from '../review/seen.js';
import { runLength } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';

/** What one move does, and leaves on the table. */
export interface Achieved {
  readonly turns: boolean;
  readonly finishes: boolean;
  readonly deals: boolean;
  /** How many columns are empty. */
  readonly empty: number;
  /** The longest run that a column ends in. */
  readonly run: number;
}

/** A move meets a goal when it achieves at least this. */
export type PuzzleGoal = Partial<Achieved>;

export const LEVELS = [1, 2, 3, 4, 5] as const;

export interface Puzzle {
  readonly id: string;
  /** The bank, a tour, or a mistake in one of the player's games. */
  readonly source: 'bank' | 'tour' | 'own';
  readonly lesson?: LessonId;
  readonly level?: number;
  /** It is no longer set, but keeps its id, so that what a player did with it still counts. */
  readonly retired?: boolean;
  readonly position: Position;
  /** A step of a tour words its own task, and what to take from it once it is solved. */
  readonly task?: string;
  readonly moral?: string;
  /** Without one, the task is to find the best plan. */
  readonly goal?: PuzzleGoal;
  /** With a goal, no line is shorter, so its length is the par. */
  readonly solution: readonly Move[];
}

export interface BankPuzzle extends Puzzle {
  readonly lesson: LessonId;
  readonly level: number;
  /** A line that breaks the lesson, and fails. */
  readonly tempting: readonly Move[];
}

const countFaceUp = ({ position }: Puzzle): number => position.columns.flatMap(({ up }) => up).length;

/**
 * A lesson's example, and three puzzles that get harder. The bank lists a lesson's clearest first, so those are taken,
 * each longer than the last. Where the lengths run out, the level and then the cards on the table must rise.
 */
export function inCourse(bank: readonly BankPuzzle[], lesson: LessonId): BankPuzzle[] {
  const [example, ...others] = bank.filter((puzzle) => puzzle.lesson === lesson && !puzzle.retired);
  const byLength = (one: BankPuzzle, other: BankPuzzle): number =>
    one.solution.length - other.solution.length || one.level - other.level;
  const sorted = others.toSorted(byLength);
  const after = (last: BankPuzzle | undefined): BankPuzzle | undefined =>
    last && sorted.find(({ solution, level }) => solution.length > last.solution.length && level >= last.level);
  const second = after(sorted[0]);
  const third = after(second);
  if (second && third) return [example, sorted[0], second, third];
  sorted.sort((one, other) => byLength(one, other) || countFaceUp(one) - countFaceUp(other));
  return [example, sorted[0], sorted[sorted.length >> 1], sorted[sorted.length - 1]];
}

/** The position before a mistake in a game. A try turns over cards that the game may still hide, so they are shuffled. */
export function puzzleAt(
  gameId: string,
  start: Position,
  moves: readonly Move[],
  { move, lesson, better }: Tip,
): Puzzle {
  const before = positionAfter(start, moves.slice(0, move - 1));
  const position = reshuffled(before, seedrandom(JSON.stringify(tableOf(before))));
  return { id: `${gameId}-m${move}`, source: 'own', lesson, position, solution: better };
}

export const achievedBy = (before: Position, after: Position): Achieved => ({
  turns: faceDownCount(after) < faceDownCount(before),
  finishes: after.finished.length > before.finished.length,
  deals: after.stock.length < before.stock.length,
  empty: after.columns.filter(({ up }) => up.length === 0).length,
  run: Math.max(...after.columns.map(({ up }) => runLength(up))),
});

export const meets = ({ turns, finishes, deals, empty = 0, run = 0 }: PuzzleGoal, achieved: Achieved): boolean =>
  (!turns || achieved.turns) &&
  (!finishes || achieved.finishes) &&
  (!deals || achieved.deals) &&
  achieved.empty >= empty &&
  achieved.run >= run;
