// How well the player plays, from the grades of their games.

import { SUITS_WITH_STRENGTH } from '../../review/strength.js';
import type { SuitCount } from '../../rules/cards.js';
import { type CountedGame, seriesKey } from './counted-games.js';
import type { GameResult } from './results.js';

/** Strength is the mean of the `usual` number of recent games, or of the `most` if those vary too much. */
const GAMES = { leastGraded: 3, usual: 50, most: 100 };

/** A strength with a wider margin says too little to be shown. */
const WIDEST_MARGIN = 0.15;

/** How much one game's strength is taken to vary, until there are games to tell. */
const USUAL_SPREAD = 0.28;

/** One game's strength varies at least this much, whatever a few games happen to show. */
const LEAST_SPREAD = 0.17;

/** How far the calibration may be off for a player of another style. docs/learning.md has the figures. */
const CALIBRATION_ERROR = 0.04;

/** A win rate with the luck taken out. */
export interface Strength {
  readonly rate: number;
  /** The real rate lies this close 19 times in 20. */
  readonly margin: number;
  readonly games: number;
  /** About how many more games will make the margin narrow enough to show the rate. None once it is. */
  readonly gamesNeeded: number;
  /** How many of those had undo or hints, which flatter the rate. */
  readonly aided: number;
  /** The rate as it stood after each game, oldest first. */
  readonly history: readonly number[];
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const rateOf = (strengths: readonly number[]): number => Math.max(0, Math.min(1, meanOf(strengths)));

function measureSpread(strengths: readonly number[]): number {
  const [mean, count] = [meanOf(strengths), strengths.length];
  return Math.max(LEAST_SPREAD, Math.sqrt((meanOf(strengths.map((each) => (each - mean) ** 2)) * count) / (count - 1)));
}

/** How many games bring the margin under the widest. */
const countGamesFor = (spread: number): number =>
  Math.floor((2 * spread) ** 2 / (WIDEST_MARGIN ** 2 - CALIBRATION_ERROR ** 2)) + 1;

/** The strength in a game's grade, unless that is the grade of a win which counts as a loss. */
const gradedStrength = ({ result: { grade, moves }, wonLate }: CountedGame): number | undefined =>
  wonLate && grade?.moves === moves ? undefined : grade?.strength;

/**
 * `games` are those that the win rate of one series counts, oldest first. One without a grade counts by its bare
 * result, luck and all, as leaving it out would drop mostly losses.
 */
export function measureStrength(games: readonly CountedGame[]): Strength | undefined {
  const graded = games.filter((game) => gradedStrength(game) !== undefined);
  if (graded.length < GAMES.leastGraded || !SUITS_WITH_STRENGTH.includes(games[0].result.suits)) return undefined;
  const all = games.map((game) => gradedStrength(game) ?? Number(game.outcome === 'won'));
  const span = countGamesFor(measureSpread(all.slice(-GAMES.usual))) > GAMES.usual ? GAMES.most : GAMES.usual;
  const recent = all.slice(-span);
  const spread = measureSpread(recent);
  return {
    rate: rateOf(recent),
    margin: Math.hypot((2 * spread) / Math.sqrt(recent.length), CALIBRATION_ERROR),
    games: recent.length,
    gamesNeeded: Math.max(0, Math.min(span, countGamesFor(spread)) - recent.length),
    aided: games.slice(-span).filter(({ hinted, result }) => hinted || result.undos > 0).length,
    history: all.map((_, i) => rateOf(all.slice(Math.max(0, i + 1 - span), i + 1))).slice(GAMES.leastGraded - 1),
  };
}

interface Series {
  readonly suits: SuitCount;
  readonly noUndo: boolean;
}

export interface Progress {
  /** At the suit count and the rule for undo that were played last, of those that have a strength to show. */
  readonly strength?: Strength & Series;
  /** Until there is one: how many more games it needs, in the series that was played last. */
  readonly awaited?: Series & Pick<Strength, 'gamesNeeded'>;
  readonly bestGames: readonly GameResult[];
}

const BEST_GAMES = 3;

/** Wins come first, then those at more suits, those without help, and the most accurate. */
function meritOf({ outcome, hinted, result: { suits, undos, grade } }: CountedGame): number {
  const aids = Number(hinted) + Number(undos > 0);
  return 10_000 * Number(outcome === 'won') + 1000 * suits - 200 * aids + (grade?.accuracy ?? 0);
}

/** `decided` are the games that the win rates count. */
export function measureProgress(games: readonly CountedGame[], decided: readonly CountedGame[]): Progress {
  const graded = games.filter(({ result, outcome }) => result.grade && outcome !== 'playing');
  const bestGames = graded
    .sort((one, other) => meritOf(other) - meritOf(one))
    .slice(0, BEST_GAMES)
    .map(({ result }) => result);
  const measurable = decided.filter(({ result }) => SUITS_WITH_STRENGTH.includes(result.suits));
  let awaited: Progress['awaited'];
  for (const key of new Set(measurable.map(({ result }) => seriesKey(result)).reverse())) {
    const series = { suits: Math.abs(key) as SuitCount, noUndo: key < 0 };
    const played = measurable.filter(({ result }) => seriesKey(result) === key);
    const strength = measureStrength(played);
    if (strength?.gamesNeeded === 0) return { strength: { ...strength, ...series }, bestGames };
    const gamesNeeded =
      strength?.gamesNeeded ?? Math.max(GAMES.leastGraded, countGamesFor(USUAL_SPREAD) - played.length);
    awaited ??= { ...series, gamesNeeded };
  }
  return { awaited, bestGames };
}
