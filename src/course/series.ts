// What a puzzle belongs to, which decides what comes after it.
import { type Chapter, puzzlesOf } from './chapters.js';
import { dailyPuzzle, type Needs, nextInStreak, nextPuzzle, type PuzzleFilter, type Puzzles } from './progress.js';
import type { Puzzle } from './puzzle.js';

export type Series =
  /** `skipped` names the puzzles that were passed over at this sitting. */
  | ({ readonly kind: 'practice'; readonly skipped: readonly string[] } & PuzzleFilter)
  | { readonly kind: 'chapter'; readonly chapter: Chapter; readonly index: number; readonly length: number }
  /** Ever harder puzzles until the first miss. `solved` names those before this one. */
  | { readonly kind: 'streak'; readonly solved: readonly string[] }
  | { readonly kind: 'single'; readonly id?: string; readonly day?: string };

export interface Posed {
  readonly puzzle: Puzzle;
  readonly series: Series;
}

/** The puzzle at which a series stands, if it has one left. */
export function choosePuzzle(puzzles: Puzzles, series: Series, needs: Needs): Puzzle | undefined {
  const { bank } = puzzles;
  if (series.kind === 'practice') return nextPuzzle(puzzles, series, needs, series.skipped);
  if (series.kind === 'chapter') return puzzlesOf(bank, series.chapter)[series.index];
  if (series.kind === 'streak') return nextInStreak(puzzles, series.solved);
  return series.day === undefined ? bank.find(({ id }) => id === series.id) : dailyPuzzle(bank, series.day);
}

/** The series once its puzzle is behind it. A single puzzle leads on to practice. */
export function advance({ puzzle: { id }, series }: Posed): Series {
  if (series.kind === 'chapter') return { ...series, index: series.index + 1 };
  if (series.kind === 'streak') return { ...series, solved: [...series.solved, id] };
  return series.kind === 'practice'
    ? { ...series, skipped: [...series.skipped, id] }
    : { kind: 'practice', skipped: [id] };
}
