// Plays whole games by following the coach's hints, with no undo, and prints how it did.
//
//   npx tsx scripts/bench/coach.ts [--full] [--suits N] [--games N] [--first N] [--prefix TEXT] [--relaxed] [--open] [--bare]

import { parseArgs } from 'node:util';
import { keyOf } from '../../src/coach/foresee.js';
import { hintsFor } from '../../src/coach/hints.js';
import { dealPosition } from '../../src/game/deal.js';
import { reduce, startGame } from '../../src/game/game.js';
import { isWon } from '../../src/game/position.js';
import { viewOf } from '../../src/review/fair-play.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';

const { values: options } = parseArgs({
  options: {
    full: { type: 'boolean' },
    suits: { type: 'string' },
    games: { type: 'string' },
    first: { type: 'string', default: '1' },
    prefix: { type: 'string', default: 'coach-' },
    relaxed: { type: 'boolean' },
    open: { type: 'boolean' },
    // Asks for each hint with the layout alone, and none of the moves that led to it.
    bare: { type: 'boolean' },
  },
});

const GAMES = options.full ? { 1: 300, 2: 300, 3: 300, 4: 500 } : { 1: 15, 2: 15, 3: 15, 4: 30 };

interface Outcome {
  readonly won: boolean;
  readonly looped: boolean;
  readonly moves: number;
  readonly milliseconds: readonly number[];
}

function playOne(seed: string, suits: SuitCount): Outcome {
  let game = startGame(dealPosition({ seed, suits, relaxed: options.relaxed, open: options.open }));
  const seen = new Set<string>();
  const milliseconds: number[] = [];
  for (;;) {
    const started = performance.now();
    const view = viewOf(options.bare ? startGame(game.position) : game);
    const [hint] = hintsFor(view, 1);
    milliseconds.push(performance.now() - started);
    const key = `${keyOf(view.table)} ${view.table.dealsLeft}`;
    const looped = seen.has(key);
    seen.add(key);
    if (!hint || looped) return { won: isWon(game.position), looped, moves: game.moveCount, milliseconds };
    const next = reduce(game, hint.move);
    if (!next.ok) throw new Error(`seed ${seed}: the hint is illegal (${next.reason.code})`);
    game = next.value;
  }
}

/** Wilson's 95% interval, in per cent. */
function interval(won: number, games: number): string {
  const z = 1.96;
  const middle = won + (z * z) / 2;
  const spread = z * Math.sqrt((won * (games - won)) / games + (z * z) / 4);
  return [middle - spread, middle + spread].map((bound) => ((100 * bound) / (games + z * z)).toFixed(1)).join('-');
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function measure(suits: SuitCount): string {
  const games = Number(options.games ?? GAMES[suits]);
  const started = cpuSeconds();
  const outcomes = Array.from({ length: games }, (_, i) =>
    playOne(options.prefix + (Number(options.first) + i), suits),
  );
  const wins = outcomes.filter(({ won }) => won);
  const times = Float64Array.from(outcomes.flatMap(({ milliseconds }) => milliseconds)).sort();
  const within = (share: number): string => times[Math.ceil(share * times.length) - 1].toFixed(0);
  return [
    `${suits} ${suits === 1 ? 'suit' : 'suits'}: won ${wins.length}/${games}`,
    `${((100 * wins.length) / games).toFixed(1)}% (${interval(wins.length, games)})`,
    `${((cpuSeconds() - started) / games).toFixed(2)} CPU s a game`,
    `${Math.round(wins.reduce((sum, { moves }) => sum + moves, 0) / Math.max(1, wins.length))} moves a win`,
    `hints: 95% ${within(0.95)} ms, 99% ${within(0.99)} ms, slowest ${within(1)} ms`,
    `${outcomes.filter(({ looped }) => looped).length} looped`,
  ].join('; ');
}

for (const suits of SUIT_COUNTS) {
  if (options.suits === undefined || Number(options.suits) === suits) console.log(measure(suits));
}
