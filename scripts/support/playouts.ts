// Compares two lines from one position by playing on after each, against the same unseen cards.
import { chanceAt, quickPlans } from '../../src/coach/planning/plans.js';
import { isTurning, shiftAll } from '../../src/coach/table/foresee.js';
import { reshuffled } from '../../src/game/deal.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { positionAfter } from '../../src/review/seen.js';
import type { Card } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';

/** The width of the search that plays on. */
const WIDTH = 1;

/** A playout stops after this many more milestones and takes the chance there, which leaves out all later luck. */
const HORIZON = 4;

/** Lays the face-down cards out again in their order, but with the first of them where the line is about to turn one. */
function withNextCard(position: Position, order: readonly Card[], line: readonly Move[]): Position {
  const turning = shiftAll(tableOf(position), line).columns.findIndex(isTurning);
  const hidden = position.columns.flatMap(({ down }) => down);
  const left = order.toReversed().filter((card) => hidden.includes(card) && hidden.splice(hidden.indexOf(card), 1));
  const next = turning < 0 ? [] : left.splice(-1);
  const columns = position.columns.map(({ down, up }, i) => ({
    down: i === turning ? [...left.splice(0, down.length - 1), ...next] : left.splice(0, down.length),
    up,
  }));
  return { ...position, columns };
}

/** Every line meets the same cards in the same order, wherever it turns them. */
function playedOn(start: Position, first: readonly Move[], firstWidth: number): number {
  const order = start.columns.flatMap(({ down }) => down);
  let [position, plan] = [start, { moves: first, chance: 0 }];
  for (let milestones = 0; milestones <= HORIZON; milestones++) {
    position = positionAfter(withNextCard(position, order, plan.moves), plan.moves);
    [plan] = quickPlans(tableOf(position), milestones === 0 ? firstWidth : WIDTH);
    if (!plan) return chanceAt(tableOf(position), WIDTH);
  }
  return plan.chance;
}

/**
 * For each of `count` orders of the unseen cards, how much higher the chance ends after `one` than after `other`. A wider
 * search straight after each line makes good more of what it left undone.
 */
export const leadsPlayedOut = (
  position: Position,
  one: readonly Move[],
  other: readonly Move[],
  count: number,
  random: () => number,
  firstWidth = WIDTH,
): number[] =>
  Array.from({ length: count }, () => {
    const start = reshuffled(position, random);
    return playedOn(start, one, firstWidth) - playedOn(start, other, firstWidth);
  });
