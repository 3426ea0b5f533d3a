// Calibrates strength on scripted players, and checks it on each in turn with that player left out of the fit.
//
//   npm run strength -- [--record FILE]
//
// The record keeps each game, so a run that is stopped goes on where it was. Delete it when the coach changes.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { dealPosition } from '../src/game/deal.js';
import { isWon } from '../src/game/position.js';
import { chancesOf, rateGame } from '../src/review/rating.js';
import { positionAfter, seenGame } from '../src/review/seen.js';
import { type Calibration, type Chances, COACH_RATES, termsOf } from '../src/review/strength.js';
import { SUIT_COUNTS, type SuitCount } from '../src/rules/cards.js';
import { mean, report, standardError } from './bench/measure.js';
import { PLAYERS, type PlayerName } from './support/players.js';

const { record } = parseArgs({
  options: { record: { type: 'string', default: 'node_modules/.cache/strength.jsonl' } },
}).values;

const SCRIPTED: readonly PlayerName[] = ['coach at width 1', 'pupil 2', 'plain pupil 2', 'pupil 1'];

/** How many games are reviewed, and how many are played in all to find the real rate. */
function gamesFor(player: PlayerName, suits: SuitCount): [reviewed: number, played: number] {
  if (player === 'coach') return [40, 40];
  const played = 1000;
  // At one suit a weak player's strength varies so much that 200 games cannot test the tolerance.
  const isUnsteady = suits === 1 && player.includes('pupil');
  return [isUnsteady ? played : 200, played];
}

/** How far a player's mean strength may lie from their real rate. */
const TOLERANCE = 0.05;

interface Played {
  readonly seed: string;
  readonly suits: SuitCount;
  readonly won: boolean;
  readonly decisions?: readonly Chances[];
}

mkdirSync(dirname(record), { recursive: true });
const lines = existsSync(record) ? readFileSync(record, 'utf8').split('\n').slice(0, -1) : [];
const recorded = new Map(lines.map((line): Played => JSON.parse(line)).map((game) => [game.suits + game.seed, game]));

function play(player: PlayerName, suits: SuitCount, index: number, reviewed: boolean): Played {
  const seed = `strength ${player} ${index + 1}`;
  const known = recorded.get(suits + seed);
  if (known) return known;
  const start = dealPosition({ seed, suits });
  const moves = PLAYERS[player](start);
  const decisions = reviewed ? chancesOf(rateGame(seenGame(start, moves))) : undefined;
  const game = { seed, suits, won: isWon(positionAfter(start, moves)), decisions };
  appendFileSync(record, `${JSON.stringify(game)}\n`);
  return game;
}

function calibrate(suits: SuitCount): Calibration {
  const players = [...(suits === 4 ? (['coach'] as const) : []), ...SCRIPTED].map((name) => {
    const [reviewed, played] = gamesFor(name, suits);
    const games = Array.from({ length: played }, (_, i) => play(name, suits, i, i < reviewed));
    const rate = name === 'coach' ? COACH_RATES[suits] : mean(games.map(({ won }) => Number(won)));
    return { name, rate, games: games.flatMap(({ won, decisions }) => (decisions ? { won, decisions } : [])) };
  });
  const firstChance = mean(players.flatMap(({ games }) => games.map(({ decisions }) => decisions[0][0])));
  const points = players.map(({ name, rate, games }) => {
    const terms = games.map(({ won, decisions }) => termsOf(decisions, won, firstChance));
    const excess = mean(terms.map(({ withoutLuck }) => withoutLuck)) - rate;
    return { name, rate, terms, excess, imperfect: mean(terms.map(({ imperfect }) => imperfect)) };
  });
  const fit = (some: typeof points): number =>
    mean(some.map(({ excess, imperfect }) => excess * imperfect)) / mean(some.map(({ imperfect }) => imperfect ** 2));
  const misses = points.filter((point) => {
    const overlooked = fit(points.filter((other) => other !== point));
    const strengths = point.terms.map(({ withoutLuck, imperfect }) => withoutLuck - overlooked * imperfect);
    const missed = Math.abs(mean(strengths) - point.rate) > TOLERANCE;
    const [real, strength, error] = [point.rate, mean(strengths), standardError(strengths)].map((each) =>
      (100 * each).toFixed(1),
    );
    report(
      `${suits} suit(s), ${point.name}: real rate, strength`,
      `${real}, ${strength} ± ${error}${missed ? '  MISSED' : ''}`,
    );
    return missed;
  });
  return {
    firstChance: Number(firstChance.toFixed(3)),
    overlooked: Number(fit(points).toFixed(3)),
    holds: misses.length === 0,
  };
}

writeFileSync('src/review/strength.json', `${JSON.stringify(SUIT_COUNTS.map(calibrate), null, 2)}\n`);
