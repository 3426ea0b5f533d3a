import { type CardMove, isSameMove, landingOf, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { type Reason, reasonsFor } from './explaining/reasons.js';
import { barePlan } from './planning/bare.js';
import { FULL_WIDTH, type Plan, thePlanner } from './planning/planner.js';
import { bestPlans } from './planning/plans.js';
import { keyOf, shift, shiftAll } from './table/foresee.js';

/** What the player has seen since the last milestone: a turned card, a deal or a finished suit. */
export interface View {
  readonly table: Table;
  /** The table that `moves` start from. */
  readonly since: Table;
  /** The moves from `since` to `table`. None of them is a milestone. */
  readonly moves: readonly CardMove[];
  /** Whether `since` came straight after a milestone. It does not where the record of a game starts. */
  readonly afterMilestone: boolean;
}

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
  /** The chance that the coach wins from here with this move, from 0 to 1. */
  readonly chance: number;
  /** The move, and those that follow it up to the next turned card, deal or finished suit. */
  readonly plan: readonly Move[];
}

const LEAST_WIDTH = 10;

/** After this many moves of the player's own since a milestone, the coach no longer works out where its plan began. */
const MOST_DETOURS = 100;

const MOST_PLANS = 4 * MOST_DETOURS;

/** A cache, so that following a plan needs no new search. A plan depends on its key alone, so no answer changes. */
const plans = new Map<string, readonly Hint[]>();

const explained = (table: Table, best?: Plan): Hint[] =>
  best
    ? reasonsFor(table, best.moves).map((reason, i) => ({
        move: best.moves[i],
        reason,
        chance: best.chance,
        plan: best.moves.slice(i),
      }))
    : [];

/** A detour is a move that leaves the plan. Each takes a new search, so the searches narrow as the detours add up. */
function planFor(table: Table, detours: number, opening: boolean): readonly Hint[] {
  const width = Math.max(LEAST_WIDTH, Math.floor(FULL_WIDTH / (1 + detours)));
  const key = [keyOf(table), table.dealsLeft, table.sets, table.relaxed, width, opening].join(' ');
  let plan = plans.get(key);
  if (!plan) {
    if (plans.size === MOST_PLANS) plans.clear();
    plan = explained(table, opening ? barePlan(table) : bestPlans(table, 1, width)[0]);
    plans.set(key, plan);
  }
  return plan;
}

/**
 * A plan is made at each milestone, and again after each move that leaves the plan. Replaying the player's moves finds
 * the one in force, so a new process gives the same hint as one that has watched the whole game.
 */
function bestHint({ table, since, moves, afterMilestone }: View): Hint | undefined {
  let plan = planFor(since, 0, !afterMilestone);
  let reached = since;
  let detours = 0;
  for (const move of moves) {
    reached = shift(reached, move);
    if (plan.length > 0 && isSameMove(plan[0].move, move)) plan = plan.slice(1);
    else if (plan.length > 0 && detours < MOST_DETOURS) plan = planFor(reached, ++detours, false);
    else return explained(table, thePlanner().nearPlans(table, 1, true)[0])[0];
  }
  return plan[0];
}

/** Whether two moves are the same, or differ only in which empty column takes the cards. */
const isEquivalent = (table: Table, one: Move, other: Move): boolean =>
  one.kind === 'cards' && other.kind === 'cards' && [one, other].every((move) => landingOf(table, move) === 'empty')
    ? isSameMove(one, { ...other, to: one.to })
    : isSameMove(one, other);

/** Up to `most` different moves, best first. None when the coach finds no way to a milestone. */
export function hintsFor(view: View, most: number): Hint[] {
  const best = most < 1 ? undefined : bestHint(view);
  if (!best) return [];
  const hints = [best];
  const { table } = view;
  for (const line of most > 1 ? thePlanner().nearPlans(table, Infinity, false) : []) {
    const [hint] = explained(table, line);
    const useful = hint.reason.code !== 'uncovers' && !hints.some(({ move }) => isEquivalent(table, move, hint.move));
    if (useful && hints.length < most) hints.push(hint);
  }
  return hints;
}

/** Up to `most` plans that end differently, best first. The first is the plan of the first hint. */
export function plansFor(view: View, most: number): Plan[] {
  const hint = most < 1 ? undefined : bestHint(view);
  if (!hint) return [];
  const endOf = (moves: readonly Move[]): string => keyOf(shiftAll(view.table, moves));
  const rivals = bestPlans(view.table, most)
    .filter(({ moves }) => endOf(moves) !== endOf(hint.plan))
    .map(({ moves, chance }) => ({ moves, chance: Math.min(chance, hint.chance) }));
  return [{ moves: hint.plan, chance: hint.chance }, ...rivals].slice(0, most);
}
