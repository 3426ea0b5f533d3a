import { hintsFor } from '../coach/hints.js';
import { quickPlans } from '../coach/plans.js';
import type { View } from '../coach/view.js';
import { type Game, positionsAlong, reduce } from '../game/game.js';
import type { Turn } from '../game/history.js';
import { isWon, type Position, tableOf } from '../game/position.js';
import type { CardMove, Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';

/** Keeps a view cheap however long the player has shuffled. No line of the coach's comes near it. */
const REMEMBERED_MOVES = 1000;

/** Falls with each turned card, deal and finished suit, and with nothing else. */
const workLeft = ({ columns, stock, finished }: Position): number =>
  columns.reduce((sum, { down }) => sum + down.length, stock.length - finished.length);

/** Each move of a turn with the position before it, latest first. */
function stepsBack({ moves, before }: Turn): [Move, Position][] {
  const positions = positionsAlong(before, moves.slice(0, -1));
  return moves.map((move, i): [Move, Position] => [move, positions[i]]).reverse();
}

/** All that the coach is told of a game. A bare table has no past to tell of. */
export function viewOf(game: Game | Table): View {
  if (!('position' in game)) return { table: game, since: game, moves: [], afterMilestone: false };
  const work = workLeft(game.position);
  const moves: CardMove[] = [];
  let since = game.position;
  const view = (afterMilestone: boolean): View => ({
    table: tableOf(game.position),
    since: tableOf(since),
    moves: moves.reverse(),
    afterMilestone,
  });
  for (let past = game.past; past; past = past.rest) {
    for (const [move, before] of stepsBack(past.top)) {
      if (move.kind === 'deal' || workLeft(before) !== work) return view(true);
      if (moves.length === REMEMBERED_MOVES) return viewOf({ ...game, past: undefined });
      moves.push(move);
      since = before;
    }
  }
  return view(false);
}

interface FairOptions {
  readonly cancelled?: () => boolean;
  /** Time on the clock after which play stops where it is. */
  readonly seconds?: number;
  /** Plays the plans of a search this narrow in place of the hints. Each width plays a somewhat different game. */
  readonly width?: number;
}

const nextPlan = (game: Game, width?: number): readonly Move[] | undefined =>
  width === undefined ? hintsFor(viewOf(game), 1)[0]?.plan : quickPlans(tableOf(game.position), width)[0]?.moves;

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
