// Plays whole games by following the coach's hints, with no undo. Prints how it did, and how true its chances were.
//
//   npm run bench -- coach [--full] [--suits N] [--games N] [--prefix TEXT] [--relaxed] [--open] [--bare plans|moves]
//                          [--doubt] [--luck] [--record FILE] [--against FILE]

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chanceOf } from '../../src/coach/evaluation/chance.js';
import { dealPosition } from '../../src/game/deal.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { type CoachedGame, coachedGame, positionInDoubt, resultWithoutLuck, sum } from '../support/coached-game.js';
import { estimate, mean } from './measure.js';

const { values: options } = parseArgs({
  options: {
    full: { type: 'boolean' },
    suits: { type: 'string' },
    games: { type: 'string' },
    prefix: { type: 'string', default: 'coach-' },
    relaxed: { type: 'boolean' },
    open: { type: 'boolean' },
    // Asks with the layout alone, and follows each whole plan, or only its first move.
    bare: { type: 'string' },
    // Starts each game where a quick player fell into doubt, which finds doubtful one-suit games far sooner.
    doubt: { type: 'boolean' },
    // Also gives the rate without the luck of the cards, which tells two versions apart in far fewer games.
    luck: { type: 'boolean' },
    // Keeps a line of JSON for each game. A game that the file holds already is not played again.
    record: { type: 'string' },
    // The record of another version, to set against this one on the deals that both played.
    against: { type: 'string' },
  },
});

const GAMES = options.full ? { 1: 3000, 2: 1000, 3: 300, 4: 1000 } : { 1: 15, 2: 15, 3: 10, 4: 30 };

/** Above this chance the cards make too little difference to be worth measuring. */
const LUCK_BELOW = 0.97;

/** A game is in doubt from its first chance below this. */
const DOUBT = 0.85;

type Recorded = CoachedGame & { readonly seed: string; readonly suits: SuitCount };

function recordOf(file: string | undefined, suits: SuitCount): Map<string, Recorded> {
  const lines = file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const games: Recorded[] = lines.map((line) => JSON.parse(line));
  return new Map(games.filter((game) => game.suits === suits).map((game) => [game.seed, game]));
}

function play(seed: string, suits: SuitCount): Recorded {
  const start = (options.doubt ? positionInDoubt : dealPosition)({
    seed,
    suits,
    relaxed: options.relaxed,
    open: options.open,
  });
  const game = { seed, suits, ...coachedGame(start, { bare: options.bare, luckBelow: options.luck ? LUCK_BELOW : 0 }) };
  if (options.record) appendFileSync(options.record, `${JSON.stringify(game)}\n`);
  return game;
}

const percent = (share: number): string => (100 * share).toFixed(1);

/** Wilson's 95% interval, in per cent. */
function interval(won: number, games: number): string {
  const z = 1.96;
  const middle = won + (z * z) / 2;
  const spread = z * Math.sqrt((won * (games - won)) / games + (z * z) / 4);
  return [middle - spread, middle + spread].map((bound) => percent(bound / (games + z * z))).join('-');
}

function strength(games: readonly Recorded[], others: Map<string, Recorded>): string[] {
  const wins = games.filter(({ won }) => won);
  const times = games.flatMap((game) => game.times).sort((one, other) => one - other);
  const within = (share: number): number => times[Math.ceil(share * times.length) - 1];
  const leads = games.flatMap((game) => {
    const other = others.get(game.seed);
    return other ? [resultWithoutLuck(game) - resultWithoutLuck(other)] : [];
  });
  return [
    `won ${wins.length}/${games.length}: ${percent(wins.length / games.length)}% (${interval(wins.length, games.length)})`,
    ...(options.luck ? [`without luck: ${estimate(games.map((game) => resultWithoutLuck(game)))}`] : []),
    ...(leads.length > 0 ? [`ahead of the other record by ${estimate(leads)}, on ${leads.length} deals`] : []),
    `${(sum(times) / 1000 / games.length).toFixed(2)} CPU s a game; ${mean(wins.map(({ moves }) => moves)).toFixed(1)} moves a win`,
    `CPU for a new plan: 95% ${within(0.95)} ms, 99% ${within(0.99)} ms, most ${within(1)} ms`,
    `${games.filter(({ looped }) => looped).length} looped`,
  ];
}

/** Sets the chances against how often the game was then won: in each fifth of the scale, and as a game falls into doubt. */
function truth(games: readonly Recorded[]): string[] {
  const plansOf = (game: Recorded) =>
    game.forecasts.map((forecast, i) => {
      const chance = chanceOf(forecast.odds, forecast);
      return { game, chance, won: Number(game.won), withoutLuck: resultWithoutLuck(game, i) };
    });
  const line = (label: string, plans: ReturnType<typeof plansOf>): string[] => {
    const [said, won, withoutLuck] = (['chance', 'won', 'withoutLuck'] as const).map((field) =>
      percent(mean(plans.map((plan) => plan[field]))),
    );
    const count = new Set(plans.map(({ game }) => game)).size;
    const outcome = options.luck ? `won ${won}, or ${withoutLuck} without luck` : `won ${won}`;
    return count > 0 ? [`${label}: said ${said}, ${outcome}, in ${count} games`] : [];
  };
  const plans = games.flatMap(plansOf);
  const inFifth = (fifth: number) => plans.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
  const firstDoubts = games.flatMap((game) => plansOf(game).find(({ chance }) => chance < DOUBT) ?? []);
  return [
    ...[0, 1, 2, 3, 4].flatMap((fifth) => line(`chances of ${20 * fifth}-${20 * fifth + 20}%`, inFifth(fifth))),
    ...line(`the first chance below ${100 * DOUBT}%`, firstDoubts),
    `  too high by ${estimate(firstDoubts.map(({ chance, withoutLuck }) => chance - withoutLuck))}`,
  ];
}

for (const suits of SUIT_COUNTS.filter((count) => count === Number(options.suits ?? count))) {
  const recorded = recordOf(options.record, suits);
  const seeds = Array.from({ length: Number(options.games ?? GAMES[suits]) }, (_, i) => `${options.prefix}${i + 1}`);
  const games = seeds.map((seed) => recorded.get(seed) ?? play(seed, suits));
  const lines = [...strength(games, recordOf(options.against, suits)), ...truth(games)];
  console.log([`${suits} ${suits === 1 ? 'suit' : 'suits'}`, ...lines].join('\n  '));
}
