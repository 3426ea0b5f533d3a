import { hintedPlan } from '../coach/hints.js';
import { quickPlans } from '../coach/planning/plans.js';
import { type Game, reduce } from '../game/game.js';
import { isWon, tableOf } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import { viewOf } from './seen.js';

interface FairOptions {
  readonly cancelled?: () => boolean;
  /** Time on the clock after which play stops where it is. */
  readonly seconds?: number;
  /** Plays the plans of a search this narrow in place of the hints. Each width plays a somewhat different game. */
  readonly width?: number;
}

const nextPlan = (game: Game, width?: number): readonly Move[] | undefined =>
  (width === undefined ? hintedPlan(viewOf(game)) : quickPlans(tableOf(game.position), width)[0])?.moves;

/** Plays on by following the first hint each time, with no undo, until the game is won or there is no hint. */
export function playFair(game: Game, options: FairOptions = {}): { won: boolean; moves: Move[] } {
  const deadline = performance.now() + (options.seconds ?? Infinity) * 1000;
  const moves: Move[] = [];
  let current = game;
  let plan: readonly Move[] = [];
  while (!options.cancelled?.() && performance.now() < deadline) {
    if (plan.length === 0) plan = nextPlan(current, options.width) ?? [];
    if (plan.length === 0) break;
    const next = reduce(current, plan[0]);
    if (!next.ok) throw new Error(`the coach gave an illegal move: ${next.reason.code}`);
    moves.push(plan[0]);
    plan = plan.slice(1);
    current = next.value;
  }
  return { won: isWon(current.position), moves };
}
