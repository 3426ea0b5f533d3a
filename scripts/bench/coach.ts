// Plays whole games by following the coach's hints, with no undo, and prints how it did.
//
//   npx tsx scripts/bench/coach.ts [--full] [--suits N] [--games N] [--first N] [--prefix TEXT] [--relaxed] [--open]
//                                  [--bare plans|moves] [--luck] [--record FILE]

import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { oddsOf } from '../../src/coach/evaluation/chance.js';
import { hintsFor } from '../../src/coach/hints.js';
import { thePlanner } from '../../src/coach/planning/planner.js';
import { chanceOverCards } from '../../src/coach/planning/plans.js';
import { keyOf } from '../../src/coach/table/foresee.js';
import { unseenOf } from '../../src/coach/table/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { reduce, startGame } from '../../src/game/game.js';
import { isWon, tableOf } from '../../src/game/position.js';
import { viewOf } from '../../src/review/seen.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';

const { values: options } = parseArgs({
  options: {
    full: { type: 'boolean' },
    suits: { type: 'string' },
    games: { type: 'string' },
    first: { type: 'string', default: '1' },
    prefix: { type: 'string', default: 'coach-' },
    relaxed: { type: 'boolean' },
    open: { type: 'boolean' },
    // Asks with the layout alone, and follows each whole plan, or only its first move.
    bare: { type: 'string' },
    // Also gives the rate without the luck of the cards, which tells two versions apart in far fewer games.
    luck: { type: 'boolean' },
    // Adds a line of JSON to this file for each game, which scripts/calibrate-coach.ts reads.
    record: { type: 'string' },
  },
});

const GAMES = options.full ? { 1: 1000, 2: 500, 3: 300, 4: 1000 } : { 1: 15, 2: 15, 3: 10, 4: 30 };

/** What the coach said as it began a plan, and what the cards at its end added. */
export interface Forecast {
  readonly odds: number;
  readonly suits: number;
  readonly dealsLeft: number;
  readonly luck: number;
}

export interface CoachedGame {
  readonly seed: string;
  readonly suits: SuitCount;
  readonly won: boolean;
  readonly looped: boolean;
  readonly moves: number;
  readonly forecasts: readonly Forecast[];
  /** CPU time for each hint, in milliseconds. */
  readonly times: readonly number[];
}

const cpuMilliseconds = (): number => Object.values(process.cpuUsage()).reduce((sum, micros) => sum + micros) / 1000;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const unseenCount = (table: Table): number => sum([...unseenOf(table).counts]);

/** How much better the cards were than a random sample of those that might have come. On average that is nothing. */
function luckOf(before: Table, line: readonly Move[], after: Table): number {
  if (unseenCount(after) === unseenCount(before)) return 0;
  const dealt = after.dealsLeft < before.dealsLeft;
  const round = 4 * Math.floor(Math.random() * 1e6);
  const samples = (dealt ? [round, round + 1] : [round]).map((each) => chanceOverCards(before, line, each));
  return thePlanner().chanceAsRolledOut(after, dealt) - sum(samples) / samples.length;
}

function playOne(seed: string, suits: SuitCount): CoachedGame {
  let game = startGame(dealPosition({ seed, suits, relaxed: options.relaxed, open: options.open }));
  const seen = new Set<string>();
  const times: number[] = [];
  const forecasts: Forecast[] = [];
  const ended = (looped: boolean): CoachedGame => {
    return { seed, suits, won: isWon(game.position), looped, moves: game.moveCount, forecasts, times };
  };
  for (;;) {
    const started = cpuMilliseconds();
    const view = viewOf(options.bare ? startGame(game.position) : game);
    const [hint] = hintsFor(view, 1);
    times.push(Math.round(cpuMilliseconds() - started));
    if (!hint) return ended(false);
    const line = options.bare === 'moves' ? [hint.move] : hint.plan;
    for (const move of line) {
      const key = `${keyOf(tableOf(game.position))} ${game.position.stock.length}`;
      if (seen.size === seen.add(key).size) return ended(true);
      const next = reduce(game, move);
      if (!next.ok) throw new Error(`seed ${seed}: the hint is illegal (${next.reason.code})`);
      game = next.value;
    }
    const unseen = unseenOf(view.table);
    const luck = options.luck ? luckOf(view.table, line, tableOf(game.position)) : 0;
    forecasts.push({ odds: oddsOf(hint.chance, unseen), suits: unseen.suits, dealsLeft: unseen.dealsLeft, luck });
  }
}

/** Wilson's 95% interval, in per cent. */
function interval(won: number, games: number): string {
  const z = 1.96;
  const middle = won + (z * z) / 2;
  const spread = z * Math.sqrt((won * (games - won)) / games + (z * z) / 4);
  return [middle - spread, middle + spread].map((bound) => ((100 * bound) / (games + z * z)).toFixed(1)).join('-');
}

function withoutLuck(games: readonly CoachedGame[]): string {
  const results = games.map(({ won, forecasts }) => 100 * (Number(won) - sum(forecasts.map(({ luck }) => luck))));
  const mean = sum(results) / games.length;
  const error = Math.sqrt(sum(results.map((result) => (result - mean) ** 2))) / games.length;
  return `without luck ${mean.toFixed(1)}% ± ${(1.96 * error).toFixed(1)}`;
}

function measure(suits: SuitCount): string {
  const games = Array.from({ length: Number(options.games ?? GAMES[suits]) }, (_, i) => {
    const game = playOne(options.prefix + (Number(options.first) + i), suits);
    if (options.record) appendFileSync(options.record, `${JSON.stringify(game)}\n`);
    return game;
  });
  const wins = games.filter(({ won }) => won);
  const times = games.flatMap((game) => game.times).sort((one, other) => one - other);
  const within = (share: number): number => times[Math.ceil(share * times.length) - 1];
  return [
    `${suits} ${suits === 1 ? 'suit' : 'suits'}: won ${wins.length}/${games.length}`,
    `${((100 * wins.length) / games.length).toFixed(1)}% (${interval(wins.length, games.length)})`,
    ...(options.luck ? [withoutLuck(games)] : []),
    `${(sum(times) / 1000 / games.length).toFixed(2)} CPU s a game`,
    `${Math.round(sum(wins.map(({ moves }) => moves)) / Math.max(1, wins.length))} moves a win`,
    `CPU for a new plan: 95% ${within(0.95)} ms, 99% ${within(0.99)} ms, most ${within(1)} ms`,
    `${games.filter(({ looped }) => looped).length} looped`,
  ].join('; ');
}

for (const suits of SUIT_COUNTS) {
  if (options.suits === undefined || Number(options.suits) === suits) console.log(measure(suits));
}
