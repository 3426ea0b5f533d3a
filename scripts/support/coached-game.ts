// Plays a game by the coach's hints, with no undo, and records what the coach expected and what the cards did.
import seedrandom from 'seedrandom';
import { chanceOf, DECIDED } from '../../src/coach/evaluation/chance.js';
import { hintedPlan } from '../../src/coach/hints.js';
import { chanceOverCards, loadBeam, quickPlans } from '../../src/coach/planning/plans.js';
import { quickOdds } from '../../src/coach/planning/rollouts.js';
import { keyOf } from '../../src/coach/table/foresee.js';
import { unseenOf } from '../../src/coach/table/unseen.js';
import { type DealOptions, dealPosition } from '../../src/game/deal.js';
import { reduce, startGame } from '../../src/game/game.js';
import { isWon, type Position, tableOf } from '../../src/game/position.js';
import { positionAfter, viewOf } from '../../src/review/seen.js';
import type { Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';

/** What the coach said as it began a plan, and what the cards at its end added. */
interface Forecast {
  readonly odds: number;
  readonly suits: number;
  readonly dealsLeft: number;
  readonly luck: number;
}

export interface CoachedGame {
  readonly won: boolean;
  readonly looped: boolean;
  readonly moves: number;
  readonly forecasts: readonly Forecast[];
  /** CPU time for each plan, in milliseconds. */
  readonly times: readonly number[];
}

interface Options {
  /** Asks with the layout alone, and follows each whole plan, or only its first move. */
  readonly bare?: string;
  /** Measures the luck of the cards after each plan whose chance is below this. */
  readonly luckBelow?: number;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 1 for a win and 0 for a loss, less the luck from this plan on. It has the mean of the result, and far less noise. */
export const resultWithoutLuck = ({ won, forecasts }: CoachedGame, from = 0): number =>
  Number(won) - sum(forecasts.slice(from).map(({ luck }) => luck));

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** The inverse of `chanceOf`, so that a record of games outlives the calibration that it was made with. */
export function oddsOf(chance: number, standing: Pick<Forecast, 'suits' | 'dealsLeft'>): number {
  const even = logOdds(chanceOf(0, standing));
  const rise = logOdds(chance) - even;
  const slope = Math.abs(logOdds(chanceOf(rise > 0 ? 1 : -1, standing)) - even);
  return Math.max(-DECIDED, Math.min(rise / slope, DECIDED));
}

const cpuMilliseconds = (): number => sum(Object.values(process.cpuUsage())) / 1000;

const unseenCount = (table: Table): number => sum([...unseenOf(table).counts]);

/** How much better the cards were than a random sample of those that might have come. On average that is nothing. */
function luckOf(before: Table, line: readonly Move[], after: Table): number {
  if (unseenCount(after) === unseenCount(before)) return 0;
  const round = Math.floor(seedrandom(`${keyOf(before)}\0`)() * 1e6);
  const dealt = after.dealsLeft < before.dealsLeft;
  // What one of the rollouts would make of the cards that came.
  const { beam, state, unseen } = loadBeam(after);
  return chanceOf(quickOdds(beam, state, unseen, dealt), unseen) - chanceOverCards(before, line, round);
}

export function coachedGame(start: Position, { bare, luckBelow = 0 }: Options): CoachedGame {
  let game = startGame(start);
  const seen = new Set<string>();
  const times: number[] = [];
  const forecasts: Forecast[] = [];
  const ended = (looped: boolean): CoachedGame => {
    return { won: isWon(game.position), looped, moves: game.moveCount, forecasts, times };
  };
  for (;;) {
    const started = cpuMilliseconds();
    const view = viewOf(bare ? startGame(game.position) : game);
    const plan = hintedPlan(view);
    times.push(Math.round(cpuMilliseconds() - started));
    if (!plan) return ended(false);
    const line = bare === 'moves' ? plan.moves.slice(0, 1) : plan.moves;
    for (const move of line) {
      const key = `${keyOf(tableOf(game.position))} ${game.position.stock.length}`;
      if (seen.size === seen.add(key).size) return ended(true);
      const next = reduce(game, move);
      if (!next.ok) throw new Error(`the hint is illegal (${next.reason.code})`);
      game = next.value;
    }
    const unseen = unseenOf(view.table);
    const luck = plan.chance < luckBelow ? luckOf(view.table, line, tableOf(game.position)) : 0;
    forecasts.push({ odds: oddsOf(plan.chance, unseen), suits: unseen.suits, dealsLeft: unseen.dealsLeft, luck });
  }
}

/** The quick player's width, the chances at which it stops or moves on to the next deal, and the most deals it tries. */
const QUICK = { width: 2, doubt: 0.88, safe: 0.997, deals: 100 };

/**
 * Has a quick player go through the deals `seed-1`, `seed-2` and so on, until its chance falls into doubt. It judges by
 * what it sees, so the cards still hidden there are as likely to be good as any.
 */
export function positionInDoubt(options: DealOptions): Position {
  for (let deal = 1; ; deal++) {
    let position = dealPosition({ ...options, seed: `${options.seed}-${deal}` });
    for (;;) {
      const [plan] = quickPlans(tableOf(position), QUICK.width);
      if (!plan || plan.chance < QUICK.doubt || deal === QUICK.deals) return position;
      if (plan.chance > QUICK.safe) break;
      position = positionAfter(position, plan.moves);
    }
  }
}
