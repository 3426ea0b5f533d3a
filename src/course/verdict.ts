// How a line fares in a puzzle.

import { type Deed, mainDeed, strays } from '../coach/explaining/faults.js';
import { type Outline, outlineOf } from '../coach/explaining/outline.js';
import { shiftAll } from '../coach/table/foresee.js';
import { positionsAlong } from '../game/game.js';
import { type Position, tableOf } from '../game/position.js';
import { endsLine } from '../review/seen.js';
import { checkMove, DEAL, type Move } from '../rules/moves.js';
import { type Achieved, achievedBy, type BankPuzzle, meets, type PuzzleGoal } from './puzzle.js';
import { shortestLine } from './search.js';

export type GoalVerdict =
  | { readonly kind: 'solved'; readonly moves: number }
  /** The last move turned a card, dealt or finished a suit, short of the goal. */
  | { readonly kind: 'ended'; readonly achieved: Achieved }
  /** It is proven that no line is left. `deed` is how the last move blocks one that there was. */
  | { readonly kind: 'blocked'; readonly deed?: Deed };

/** None while the goal may still be met. */
export function verdictOn(start: Position, goal: PuzzleGoal, moves: readonly Move[]): GoalVerdict | undefined {
  const positions = positionsAlong(start, moves);
  for (const [i, after] of positions.slice(1).entries()) {
    const achieved = achievedBy(positions[i], after);
    if (meets(goal, achieved)) return { kind: 'solved', moves: i + 1 };
    if (endsLine(positions[i], after)) return { kind: 'ended', achieved };
  }
  if (moves.length === 0 || shortestLine(tableOf(positions[moves.length]), goal) !== 'none') return undefined;
  const table = tableOf(positions[moves.length - 1]);
  const line = shortestLine(table, goal);
  if (typeof line === 'string') return { kind: 'blocked' };
  const [better, worse] = [outlineOf(table, line), outlineOf(table, moves.slice(-1))];
  const stray = strays(better, worse);
  return { kind: 'blocked', deed: stray?.home ? stray : mainDeed(better, worse) };
}

/** A puzzle's solution and its tempting line. Tidying for a deal is judged with that deal, where it can be made. */
export function linesOf({
  lesson,
  position,
  solution,
  tempting,
}: Omit<BankPuzzle, 'id' | 'source'>): [better: Outline, worse: Outline] {
  const table = tableOf(position);
  const dealsNext = lesson === 'tidy-for-deal' && checkMove(shiftAll(table, solution), DEAL).ok;
  return [outlineOf(table, dealsNext ? [...solution, DEAL] : solution), outlineOf(table, tempting)];
}
