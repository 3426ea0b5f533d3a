// A bare layout is a table with no past. Its plan should be as good as any other. But someone may take only the first
// move and ask again, and searches from two tables can each send the cards to the other. So before the coach gives a
// first move that could be undone, it checks where its own answers would lead.
import { type CardMove, isSameMove } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { isForGood, keyOf, shift, tablesAlong } from '../table/foresee.js';
import { bestPlans, deepPlans, FULL_WIDTH, nearPlans, type Plan, quickPlans } from './plans.js';

/**
 * The searches to take the first move from. The first is used whose own answers, followed for up to `moves` moves, come
 * to one that cannot be undone. From the next table that search passes the same test, so the choice can only move up
 * this list, and nothing loops.
 */
const SEARCHES = [
  { width: FULL_WIDTH, moves: 2 },
  { width: 40, moves: 30 },
  { width: 16, moves: 60 },
  { width: 6, moves: 60 },
];

/** The plan's first move, if it could be undone. */
function reversibleMove(table: Table, { moves }: Plan): CardMove | undefined {
  const [first] = moves;
  return moves.length > 1 && first.kind === 'cards' && !isForGood(table, first) ? first : undefined;
}

/** Whether first moves alone, from searches of this width, lead to one that cannot be undone. */
function makesProgress(start: Table, plan: Plan, width: number, moves: number): boolean {
  const seen = new Set([keyOf(start)]);
  let table = start;
  for (let move = reversibleMove(table, plan); move; ) {
    table = shift(table, move);
    if (seen.size > moves || seen.has(keyOf(table))) return false;
    seen.add(keyOf(table));
    const [next] = deepPlans(table, width, 1, width === FULL_WIDTH);
    if (!next) return false;
    move = reversibleMove(table, next);
  }
  return true;
}

function loopFreePlan(table: Table, best: Plan): Plan {
  for (const { width, moves } of SEARCHES) {
    const [plan] = width === FULL_WIDTH ? [best] : quickPlans(table, width);
    if (plan && makesProgress(table, plan, width, moves)) return plan;
  }
  return nearPlans(table, 1, true)[0] ?? best;
}

export function barePlan(table: Table): Plan | undefined {
  const [best] = bestPlans(table);
  if (!best) return undefined;
  const loopFree = loopFreePlan(table, best);
  const [first] = loopFree.moves;
  if (isSameMove(first, best.moves[0])) return best;
  if (first.kind === 'deal' || loopFree.moves.length === 1) return loopFree;
  // Only the first move had to come from the weaker search.
  const next = shift(table, first);
  const [rest] = bestPlans(next);
  const returns = rest && tablesAlong(next, rest.moves).map(keyOf).includes(keyOf(table));
  return rest && !returns ? { ...rest, moves: [first, ...rest.moves] } : loopFree;
}
