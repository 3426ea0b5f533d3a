// The chance of winning before and after each decision of a game: each move that cannot be taken back.
//
// Such a move lifts a card off a place where it was dealt, or deals, or finishes a suit. So a game holds little over
// a hundred of them however long it is, and that bounds the searches.

import { hintedPlan } from '../coach/hints.js';
import { chanceAfter, chanceAt, type Plan, quickPlans } from '../coach/planning/plans.js';
import { isForGood, isMilestone, keyOf, shift, shiftAll, withoutLoops } from '../coach/table/foresee.js';
import { type CardMove, isSameMove, type Move } from '../rules/moves.js';
import { cardsInColumns, type Table } from '../rules/table.js';
import { judgeMove, NEGLIGIBLE, planAfter, REVIEW_WIDTH, type Verdict, WIDE, yardstickOf } from './advice.js';
import { GRADE_COSTS, gradeOf } from './mistakes.js';
import type { SeenGame, Stage } from './seen.js';
import type { Chances } from './strength.js';

/** A move that cannot be taken back, and the shuffles before it: moves that can, and so rule out no plan. */
interface Decision {
  readonly start: Table;
  readonly shuffles: readonly CardMove[];
  /** After the shuffles. */
  readonly table: Table;
  /** None where the game stops. */
  readonly move: Move | undefined;
}

interface PlannedDecision extends Decision {
  /** The best plan found from `table`. None if there is no way on. */
  readonly best: Plan | undefined;
  /** Whether the move is the coach's own, or as good. Only the plan's chance then matters. */
  readonly agrees: boolean;
}

function decisionsOf({ table: first, moves }: Stage, last: boolean): Decision[] {
  const decisions: Decision[] = [];
  let [start, table] = [first, first];
  let shuffles: CardMove[] = [];
  for (const move of moves) {
    const after = move.kind === 'deal' ? table : shift(table, move);
    if (move.kind === 'deal' || isForGood(table, move) || isMilestone(after, move)) {
      decisions.push({ start, shuffles, table, move });
      [start, shuffles] = [after, []];
    } else {
      shuffles.push(move);
    }
    table = after;
  }
  return last ? [...decisions, { start, shuffles, table, move: undefined }] : decisions;
}

/** Equal for lines that end in the same columns, in whatever order. */
const endingOf = (start: Table, line: readonly Move[]): string =>
  `${keyOf(shiftAll(start, line)).split(',').sort()} ${line.at(-1)?.kind}`;

/** A plan from the start of a decision, as played from after its shuffles: they are taken back as far as need be. */
function afterShuffles({ shuffles, table }: Decision, plan: Plan): Plan {
  const back = shuffles.map((move) => ({ ...move, from: move.to, to: move.from })).reverse();
  return { ...plan, moves: withoutLoops(table, [...back, ...plan.moves]) };
}

const startsWith = (plan: Plan | undefined, move: Move | undefined): boolean =>
  plan !== undefined && move !== undefined && isSameMove(plan.moves[0], move);

/** A hint takes many times as long as a quick search, so it is asked for only where it could spare the player blame. */
function needsHint({ table, moves }: Stage, quick: Plan): boolean {
  return quick.chance - yardstickOf(table, quick).chanceOf(moves) >= GRADE_COSTS.inaccuracy - NEGLIGIBLE;
}

/** The plan at the start of a stage. At a dead end a hint would list positions for a second or more, to little purpose. */
function planFor(stage: Stage, quick: Plan | undefined, first: boolean, last: boolean): Plan | undefined {
  const { table } = stage;
  if (quick && !first && !last && !needsHint(stage, quick)) return quick;
  if (!quick && quickPlans(table, WIDE).length === 0) return undefined;
  return hintedPlan({ table, since: table, moves: [], afterMilestone: !first });
}

/** A quick search's plan for a stage, and the chances before and after the player's moves. */
interface Glance {
  readonly quick: Plan | undefined;
  readonly chances: Chances;
}

export function glanceAt({ table, moves }: Stage, last: boolean): Glance {
  const isWon = cardsInColumns(table) + table.dealsLeft === 0;
  const [quick] = quickPlans(table, REVIEW_WIDTH);
  return {
    quick,
    chances: [quick?.chance ?? Number(isWon), last ? Number(isWon) : chanceAfter(table, moves, REVIEW_WIDTH)],
  };
}

/** The decisions of one stage, with the coach's plan at each. The first and last stages get the hint's chance. */
function* planDecisions(
  stage: Stage,
  { quick, chances: [before, after] }: Glance,
  first: boolean,
  last: boolean,
): Generator<PlannedDecision> {
  const { table } = stage;
  const decisions = decisionsOf(stage, last);
  const sound = !first && !last && before - after < NEGLIGIBLE ? after : undefined;
  let plan = sound === undefined ? planFor(stage, quick, first, last) : undefined;
  const chance = plan && !last && endingOf(table, plan.moves) === endingOf(table, stage.moves) ? plan.chance : sound;
  if (chance !== undefined) {
    yield* decisions.map((decision) => ({ ...decision, best: { moves: [], chance }, agrees: true }));
    return;
  }
  for (const [i, decision] of decisions.entries()) {
    const best: Plan | undefined = plan && afterShuffles(decision, plan);
    const agrees = startsWith(best, decision.move);
    yield { ...decision, best, agrees };
    const next = decisions[i + 1];
    if (next) plan = best && agrees ? { ...best, moves: best.moves.slice(1) } : planAfter(best, next.start);
  }
}

export interface RatingOptions {
  /** The review throws once this is true. */
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Chances are whole numbers of these parts while they are added up, so that rounding cannot upset the sum. */
export const PARTS = 1000;

/** To give a hint, the coach catches up with every move since the milestone. Past this many, that takes too long. */
const MOST_CAUGHT_UP = 12;

/** A decision with its place in the game. */
interface Placed extends PlannedDecision {
  readonly stage: Stage;
  /** The moves of the stage, and of the game, that come before its move. */
  readonly inStage: number;
  readonly inGame: number;
  /** Whether the player's moves in this stage finish a suit. */
  readonly finishes: boolean;
}

/** In parts: the chance before a move, and after it but before any card shows. */
export interface Rated extends Placed {
  readonly chance: number;
  readonly value: number;
  readonly advice?: Verdict['advice'];
}

const partsOf = (chance: number): number => Math.round(chance * PARTS);
const unseenIn = ({ columns, dealsLeft }: Table): number =>
  columns.reduce((sum, { hiddenCount }) => sum + hiddenCount, dealsLeft);

function stopIfCancelled({ cancelled }: RatingOptions): void {
  if (cancelled?.()) throw new Error('cancelled');
}

function planAll(game: SeenGame, options: RatingOptions): { placed: Placed[]; stages: Chances[] } {
  const placed: Placed[] = [];
  const stages: Chances[] = [];
  let inGame = 0;
  for (const [i, stage] of game.entries()) {
    const last = i === game.length - 1;
    const glance = glanceAt(stage, last);
    const finishes =
      !last && game[i + 1].table.sets.length < stage.table.sets.length && stage.moves.at(-1)?.kind !== 'deal';
    stages.push(glance.chances);
    let inStage = 0;
    for (const decision of planDecisions(stage, glance, i === 0, last)) {
      stopIfCancelled(options);
      inStage += decision.shuffles.length;
      placed.push({ ...decision, stage, finishes, inStage, inGame: inGame + inStage++ });
    }
    inGame += stage.moves.length;
    options.onProgress?.((i + 1) / game.length);
  }
  return { placed, stages };
}

export function wasHinted({ stage, inStage, inGame, table, move }: Placed): boolean {
  if (!move || inStage > MOST_CAUGHT_UP) return false;
  const moves = stage.moves.slice(0, inStage) as CardMove[];
  const plan = hintedPlan({ table, since: stage.table, moves, afterMilestone: inGame > inStage });
  return plan !== undefined && isSameMove(plan.moves[0], move);
}

function rate(decision: Placed, next: Rated | undefined): Rated {
  const { table, move, best, agrees, finishes } = decision;
  if (!move || !next) {
    const chance = partsOf(best?.chance ?? chanceAt(table, 1));
    return { ...decision, chance, value: chance };
  }
  // 1. A move that shows cards is worth what could be expected of them. Any other is worth what follows it.
  const yardstick = best && yardstickOf(table, best);
  const expected = (): number =>
    agrees && best ? best.chance : (yardstick?.chanceOf([move]) ?? chanceAfter(table, [move], REVIEW_WIDTH));
  const showsCards = unseenIn(next.start) < unseenIn(table);
  const value = showsCards ? partsOf(expected()) : next.chance;

  // 2. It costs what the coach's plan would add. One that would be graded gets a second look, and a hint costs nothing.
  const seems = agrees ? 0 : Math.max(0, partsOf(best?.chance ?? 0) - value);
  if (!yardstick || !gradeOf(seems / PARTS)) return { ...decision, chance: value + seems, value };
  const verdict = judgeMove(yardstick, move, value / PARTS, finishes);
  const cost = gradeOf(verdict.cost) && wasHinted(decision) ? 0 : Math.min(seems, partsOf(verdict.cost));
  const raised = showsCards ? value + seems - cost : value;
  return { ...decision, chance: raised + cost, value: raised, advice: verdict.advice };
}

/** The last decision is where the game stops, and has no move. */
export function rateGame(game: SeenGame, options: RatingOptions = {}): { rated: Rated[]; stages: Chances[] } {
  const { placed, stages } = planAll(game, options);
  const rated: Rated[] = [];
  for (const decision of placed.reverse()) {
    stopIfCancelled(options);
    rated.unshift(rate(decision, rated[0]));
  }
  return { rated, stages };
}
