import { type CardMove, isSameMove, landingOf, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { turningIn } from './explaining/faults.js';
import { type Goal, goalsOf } from './explaining/goals.js';
import { cutIntoSteps, type PlanStep } from './explaining/manoeuvres.js';
import { emptyCount, inClearOrder, type Outline, outlineOf } from './explaining/outline.js';
import { findReason, type Reason } from './explaining/reasons.js';
import { barePlan } from './planning/bare.js';
import { bestPlans, FULL_WIDTH, nearPlans, type Plan } from './planning/plans.js';
import { keyOf, shift } from './table/foresee.js';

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
  /** What the plan achieves, in order. The move works towards the first. */
  readonly goals: readonly Goal[];
  /** The plan as a player would tell it. The move starts the first. */
  readonly steps: readonly PlanStep[];
}

/** A plan as the analysis shows it. */
export interface ToldPlan extends Plan {
  readonly goals: readonly Goal[];
  readonly steps: readonly PlanStep[];
}

/** A plan from `table`, of which the player has made the first `done` moves. */
interface Progress extends Plan {
  readonly table: Table;
  readonly done: number;
}

const LEAST_WIDTH = 10;

/** After this many moves of the player's own since a milestone, the coach no longer works out where its plan began. */
const MOST_DETOURS = 100;

const MOST_PLANS = 4 * MOST_DETOURS;

/** A cache, so that following a plan needs no new search. A plan depends on its key alone, so no answer changes. */
const plans = new Map<string, Plan | undefined>();

const begun = (table: Table, plan: Plan | undefined): Progress | undefined => plan && { ...plan, table, done: 0 };

const clearPlans = (table: Table, most: number, width: number): Plan[] =>
  bestPlans(table, most, width).map(({ moves, chance }) => ({ moves: inClearOrder(table, moves), chance }));

/** A detour is a move that leaves the plan. Each takes a new search, so the searches narrow as the detours add up. */
function planFor(table: Table, detours: number, opening: boolean): Progress | undefined {
  const width = Math.max(LEAST_WIDTH, Math.floor(FULL_WIDTH / (1 + detours)));
  const key = [keyOf(table), table.dealsLeft, table.sets, table.relaxed, width, opening].join(' ');
  if (!plans.has(key)) {
    if (plans.size === MOST_PLANS) plans.clear();
    plans.set(key, opening ? barePlan(table) : clearPlans(table, 1, width)[0]);
  }
  return begun(table, plans.get(key));
}

/**
 * A plan is made at each milestone, and again after each move that leaves the plan. Replaying the player's moves finds
 * the one in force, so a new process gives the same hint as one that has watched the whole game.
 */
function planInForce({ table, since, moves, afterMilestone }: View): Progress | undefined {
  let plan = planFor(since, 0, !afterMilestone);
  let reached = since;
  let detours = 0;
  for (const move of moves) {
    reached = shift(reached, move);
    if (plan && isSameMove(plan.moves[plan.done], move)) plan = { ...plan, done: plan.done + 1 };
    else if (plan && detours < MOST_DETOURS) plan = planFor(reached, ++detours, false);
    else return begun(table, nearPlans(table, 1, true)[0]);
  }
  return plan;
}

/** The plan of the first hint, without the work of explaining it. */
export function hintedPlan(view: View): Plan | undefined {
  const plan = planInForce(view);
  return plan && { moves: plan.moves.slice(plan.done), chance: plan.chance };
}

/** Only the `best` hint may say what is wrong with other moves. */
function explained({ table, moves, chance, done }: Progress, best: boolean): Hint {
  const whole = outlineOf(table, moves);
  const rest = done === 0 ? whole : outlineOf(whole.steps[done - 1].after, moves.slice(done));
  const goals = goalsOf(whole, done);
  const fresh = done === 0 || goalsOf(whole).some(({ after }) => after === done);
  const steps = cutIntoSteps(rest.start, rest.moves);
  return {
    move: moves[done],
    reason: findReason(rest, goals, steps[0], { best, fresh }),
    chance,
    plan: rest.moves,
    goals,
    steps,
  };
}

/** Whether two moves are the same, or differ only in which empty column takes the cards. */
export const isEquivalent = (table: Table, one: Move, other: Move): boolean =>
  one.kind === 'cards' && other.kind === 'cards' && [one, other].every((move) => landingOf(table, move) === 'empty')
    ? isSameMove(one, { ...other, to: one.to })
    : isSameMove(one, other);

/** Up to `most` different moves, best first. None when the coach finds no way to a milestone. */
export function hintsFor(view: View, most: number): Hint[] {
  const best = most < 1 ? undefined : planInForce(view);
  if (!best) return [];
  const hints = [explained(best, true)];
  const { table } = view;
  for (const plan of most > 1 ? nearPlans(table, Infinity, false) : []) {
    if (hints.length === most) break;
    if (hints.some(({ move }) => isEquivalent(table, move, plan.moves[0]))) continue;
    const hint = explained({ ...plan, table, done: 0 }, false);
    // Such a move does nothing for its goal, so it would be another hint with a shuffle put before it.
    const idle = hint.reason.purpose?.code === 'shifts' || (!hint.reason.purpose && hint.goals[0].after > 1);
    if (!idle) hints.push(hint);
  }
  return hints;
}

/** A plan that gives up less than this is as good as the better one, to a player. */
const CLEAR_GAP = 0.02;

/** Whether a line is only a better plan over again. To end it at once is a plan of its own if that clearly costs. */
function repeats(line: Outline, chance: number, plan: Plan): boolean {
  const [better, isWorse] = [outlineOf(line.start, plan.moves), plan.chance - chance >= CLEAR_GAP];
  const startsAlike = isSameMove(better.moves[0], line.moves[0]);
  const endsAlike = better.ending === line.ending && emptyCount(better.end) === emptyCount(line.end);
  if (isWorse && line.moves.length === 1 && plan.moves.length > 1) return false;
  return (startsAlike && !isWorse) || (endsAlike && (startsAlike || turningIn(better) === turningIn(line)));
}

/** Up to `most` plans that really differ, best first. The first is the plan of the first hint. */
export function plansFor(view: View, most: number): ToldPlan[] {
  const [hint] = hintsFor(view, Math.min(most, 1));
  if (!hint) return [];
  const told: ToldPlan[] = [{ moves: hint.plan, chance: hint.chance, goals: hint.goals, steps: hint.steps }];
  for (const { moves, chance } of clearPlans(view.table, Infinity, FULL_WIDTH)) {
    if (told.length >= most) break;
    const line = outlineOf(view.table, moves);
    if (told.some((plan) => repeats(line, chance, plan))) continue;
    const steps = cutIntoSteps(view.table, moves);
    told.push({ moves, chance: Math.min(chance, hint.chance), goals: goalsOf(line), steps });
  }
  return told;
}
