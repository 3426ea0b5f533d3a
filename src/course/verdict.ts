// How a line fares in a puzzle, and the search that proves a par or that a try is lost. It sees no hidden card.

import { type Deed, mainDeed, strays } from '../coach/explaining/faults.js';
import { type Outline, outlineOf } from '../coach/explaining/outline.js';
import { shiftAll } from '../coach/table/foresee.js';
import { positionsAlong } from '../game/game.js';
import { type Position, tableOf } from '../game/position.js';
import { endsLine } from '../review/seen.js';
import { checkMove, DEAL, type Move } from '../rules/moves.js';
import { COLUMNS, type Table } from '../rules/table.js';
import { moveOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { mayDeal } from '../search/steps.js';
import { ROOT, searchBreadthFirst, startProof, type Tree } from '../search/tree.js';
import { type Achieved, achievedBy, type BankPuzzle, meets, type PuzzleGoal } from './puzzle.js';

/** Few enough positions to search after each move of a try. */
const QUICK_SEARCH = 7168;

/** A line that meets the goal, or whether it is proven that there is none. */
export type Found = Move[] | 'none' | 'unknown';

/** A deal counts as achieving nothing else, as that would take a lucky card. */
const DEALING: Achieved = { turns: false, finishes: false, deals: true, empty: 0, run: 0 };

export function achievedAt(tree: Tree, node: number): Achieved {
  let [empty, run] = [0, 0];
  for (let i = node * COLUMNS; i < (node + 1) * COLUMNS; i++) {
    empty += Number(tree.states[i] === EMPTY);
    run = Math.max(run, tree.columns.run[tree.states[i]]);
  }
  return { turns: tree.turns(node), finishes: tree.finishes(node), deals: false, empty, run };
}

/**
 * Tries every line up to a turned card, a deal or a finished suit, shortest first, until a move is `wanted` or there
 * are over `most` positions to go on from.
 */
export function searchLines(
  table: Table,
  wanted: (achieved: Achieved, moves: number) => boolean,
  most = QUICK_SEARCH,
): Found {
  const tree = startProof(table);
  let found: Move[] | undefined;
  let open = 0;
  const triedAll = searchBreadthFirst(tree, {
    visit(node, depth) {
      if (found) return false;
      const achieved = node === ROOT ? undefined : achievedAt(tree, node);
      if (achieved && wanted(achieved, depth)) found = tree.pathTo(node).map(moveOf);
      if (found || achieved?.turns || achieved?.finishes) return false;
      const canDeal = table.dealsLeft > 0 && mayDeal(tree.columns, tree.states, node * COLUMNS, table.relaxed);
      if (canDeal && wanted(DEALING, depth + 1)) found = [...tree.pathTo(node).map(moveOf), DEAL];
      open++;
      return true;
    },
    stop: () => found !== undefined || open > most,
  });
  return found ?? (triedAll ? 'none' : 'unknown');
}

export const shortestLine = (table: Table, goal: PuzzleGoal, most?: number): Found =>
  searchLines(table, (achieved) => meets(goal, achieved), most);

export type GoalVerdict =
  /** The line meets the goal, or else it finishes a suit, which is never a miss. */
  | { readonly kind: 'solved'; readonly moves: number; readonly meetsGoal: boolean; readonly end: Position }
  /** The last move turned a card or dealt, short of the goal. */
  | { readonly kind: 'ended'; readonly achieved: Achieved }
  /** It is proven that no line is left. `deed` is how the last move blocks one that there was. */
  | { readonly kind: 'blocked'; readonly deed?: Deed };

/** None while the goal may still be met. */
export function verdictOn(start: Position, goal: PuzzleGoal, moves: readonly Move[]): GoalVerdict | undefined {
  const positions = positionsAlong(start, moves);
  for (const [i, after] of positions.slice(1).entries()) {
    const achieved = achievedBy(positions[i], after);
    const meetsGoal = meets(goal, achieved);
    if (meetsGoal || achieved.finishes) return { kind: 'solved', moves: i + 1, meetsGoal, end: after };
    if (endsLine(positions[i], after)) return { kind: 'ended', achieved };
  }
  const solves = (achieved: Achieved): boolean => achieved.finishes || meets(goal, achieved);
  if (moves.length === 0 || searchLines(tableOf(positions[moves.length]), solves) !== 'none') return undefined;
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
