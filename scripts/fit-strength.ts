// Fits strength to scripted players, and checks it on each in turn with that player left out of the fit.
//
//   npm run strength -- [--suits N]... [--check FILE]...
//
// `--check` fits nothing. It sets the stored fit against games from elsewhere, in the form that `readGames` takes.
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { glanceAt } from '../src/review/rating.js';
import { seenGame } from '../src/review/seen.js';
import { type Blend, blend, type Chances, COACH_RATES, type Measures, measureGame } from '../src/review/strength.js';
import STORED from '../src/review/strength.json' with { type: 'json' };
import { SUIT_COUNTS, type SuitCount } from '../src/rules/cards.js';
import { mean, report, standardError } from './bench/measure.js';
import type { PlayerName } from './support/players.js';
import { COACH_SOURCES, openRecord, type PlayedGame, playGames, readGames } from './support/records.js';

const { values: options } = parseArgs({
  options: { suits: { type: 'string', multiple: true }, check: { type: 'string', multiple: true } },
});

/** How many of a player's games are measured, and how many are played in all to find the real rate. */
type Sample = readonly [player: PlayerName, measured: number, played: number];

/** The coach's games are slow, and its real rate is known. */
const COACH: Sample = ['coach', 30, 0];

const SAMPLES: Readonly<Record<SuitCount, readonly Sample[]>> = {
  1: [
    COACH,
    ['pupil 2', 150, 500],
    ['pupil 1', 150, 1000],
    ['plain pupil 1', 150, 1000],
    ['simple', 150, 1000],
    ['random', 30, 100],
  ],
  2: [
    COACH,
    ['coach at width 1', 40, 300],
    ['pupil 2', 300, 1000],
    ['carrying pupil 2', 100, 600],
    ['plain pupil 2', 250, 1000],
    ['pupil 1', 120, 1000],
    ['plain pupil 1', 50, 1000],
  ],
  3: [COACH, ['coach at width 1', 40, 300], ['pupil 2', 100, 600], ['plain pupil 2', 50, 300], ['pupil 1', 50, 500]],
  4: [
    COACH,
    ['coach at width 1', 50, 300],
    ['pupil 3', 100, 200],
    ['pupil 2', 100, 800],
    ['plain pupil 2', 50, 300],
    ['plain pupil 1', 40, 300],
  ],
};

/** How far a player's mean strength may lie from its real rate. */
const TARGET = 0.05;

/** The fit gives the least error in the mean of this many games, so a bias counts for much more than the spread. */
const GAMES_AVERAGED = 50;

const TOLERANCES = [0.03, 0.04, 0.06, 0.08, 0.11, 0.15, 0.2, 0.3, 0.45];

/** A fifth at least rests on the result, which no style of play can mislead. */
const RESULT_SHARES = Array.from({ length: 17 }, (_, i) => (i + 4) / 20);

interface Player {
  readonly name: string;
  readonly rate: number;
  readonly games: readonly Measures[];
}

const recall = openRecord<Chances[]>('chances', COACH_SOURCES);

function measure({ name, start, moves }: PlayedGame): Measures {
  const glance = (): Chances[] =>
    seenGame(start, moves).map((stage, i, { length }) => glanceAt(stage, i === length - 1).chances);
  return measureGame(recall(name, glance));
}

const winRate = (games: readonly PlayedGame[]): number => mean(games.map(({ won }) => Number(won)));

/** The mean over the wins and that over the losses, weighted by the real rate. That takes much of the chance out. */
function meanStrength(mix: Blend, { rate, games }: Player): number {
  const meanOver = (won: number): number => {
    const alike = games.filter((game) => game.won === won);
    return mean((alike.length > 0 ? alike : games).map((game) => blend({ ...game, won }, mix)));
  };
  return rate * meanOver(1) + (1 - rate) * meanOver(0);
}

const spread = (mix: Blend, { games }: Player): number =>
  standardError(games.map((game) => blend(game, mix))) * Math.sqrt(games.length);

/** The care and the base that bring the players' mean strengths nearest to their rates. */
function fitCare(players: readonly Player[], result: number, tolerance: number): Blend {
  const meanBy = (mix: Partial<Blend>, player: Player): number =>
    meanStrength({ result: 0, care: 0, base: 0, tolerance, ...mix }, player);
  const cares = players.map((player) => meanBy({ care: 1 }, player));
  const rests = players.map((player) => player.rate - meanBy({ result }, player));
  const offsets = cares.map((each) => each - mean(cares));
  const care = mean(offsets.map((offset, i) => offset * rests[i])) / mean(offsets.map((offset) => offset ** 2));
  const rounded = (value: number): number => Number(value.toFixed(3));
  return { result, care: rounded(care), base: rounded(mean(rests) - care * mean(cares)), tolerance };
}

function fit(players: readonly Player[]): Blend {
  const errorBy = (mix: Blend): number =>
    mean(
      players.map(
        (player) => (meanStrength(mix, player) - player.rate) ** 2 + spread(mix, player) ** 2 / GAMES_AVERAGED,
      ),
    );
  const mixes = TOLERANCES.flatMap((tolerance) => RESULT_SHARES.map((share) => fitCare(players, share, tolerance)));
  return mixes.reduce((best, mix) => (errorBy(mix) < errorBy(best) ? mix : best));
}

/** Reports a player's strength, and says whether that is near its rate. */
function check(player: Player, mix: Blend): boolean {
  const strength = meanStrength(mix, player);
  const error = Math.abs(strength - player.rate);
  const figures = [player.rate, strength, spread(mix, player)].map((share) => (100 * share).toFixed(1));
  report(`${player.name}: wins, strength, spread`, `${figures.join(', ')}${error > TARGET ? '  MISSED' : ''}`);
  return error <= TARGET;
}

function calibrate(suits: SuitCount): Blend {
  const players = SAMPLES[suits].map(([name, measured, played]): Player => {
    const games = playGames(name, suits, Math.max(measured, played), 'strength');
    const rate = played > 0 ? winRate(games) : COACH_RATES[suits];
    return { name: `${suits} suit(s), ${name}`, rate, games: games.slice(0, measured).map(measure) };
  });
  for (const player of players) check(player, fit(players.filter((other) => other !== player)));
  return fit(players);
}

if (options.check) {
  for (const file of options.check) {
    const games = readGames(file);
    const player = { name: basename(file), rate: winRate(games), games: games.map(measure) };
    if (!check(player, STORED[games[0].start.suits - 1])) process.exitCode = 1;
  }
} else {
  const isWanted = (suits: SuitCount): boolean => options.suits?.includes(String(suits)) ?? true;
  const blends = SUIT_COUNTS.map((suits) => (isWanted(suits) ? calibrate(suits) : STORED[suits - 1]));
  writeFileSync('src/review/strength.json', `${JSON.stringify(blends, null, 2)}\n`);
}
