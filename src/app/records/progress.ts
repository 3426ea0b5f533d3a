// How well the player plays, from the grades of their games.

import { SUITS_WITH_STRENGTH } from '../../review/strength.js';
import type { SuitCount } from '../../rules/cards.js';
import { type CountedGame, seriesKey } from './counted-games.js';
import type { GameResult } from './results.js';

/** Strength is the mean of this many recent games, and is not given for fewer than the least. */
const GAMES = { least: 3, most: 50 };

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
  /** How many of those had undo or hints, which flatter the rate. */
  readonly aided: number;
  /** The rate as it stood after each game, oldest first. */
  readonly history: readonly number[];
}

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const rateOf = (strengths: readonly number[]): number => Math.max(0, Math.min(1, meanOf(strengths)));

/** Easy, open and known deals are won more often than the coach's chance allows for, so only standard games count. */
const showsStrength = ({ category, result }: CountedGame): boolean =>
  category === 'standard' && result.grade?.strength !== undefined && SUITS_WITH_STRENGTH.includes(result.suits);

/** `games` are those of one series, oldest first. */
export function strengthIn(games: readonly CountedGame[]): Strength | undefined {
  const graded = games.filter(showsStrength);
  if (graded.length < GAMES.least) return undefined;
  const all = graded.map(({ result }) => result.grade?.strength ?? 0);
  const recent = all.slice(-GAMES.most);
  const mean = meanOf(recent);
  const spread = Math.sqrt(meanOf(recent.map((each) => (each - mean) ** 2)) * (recent.length / (recent.length - 1)));
  return {
    rate: rateOf(recent),
    margin: Math.hypot((2 * Math.max(spread, LEAST_SPREAD)) / Math.sqrt(recent.length), CALIBRATION_ERROR),
    games: recent.length,
    aided: graded.slice(-GAMES.most).filter(({ hinted, result }) => hinted || result.undos > 0).length,
    history: all.map((_, i) => rateOf(all.slice(Math.max(0, i + 1 - GAMES.most), i + 1))).slice(GAMES.least - 1),
  };
}

export interface Progress {
  /** At the suit count and the rule for undo that were played last, of those that have a strength. */
  readonly strength?: Strength & { readonly suits: SuitCount; readonly noUndo: boolean };
  readonly bestGames: readonly GameResult[];
}

const BEST_GAMES = 3;

/** Wins come first, then those at more suits, those without help, and the most accurate. */
function meritOf({ outcome, hinted, result: { suits, undos, grade } }: CountedGame): number {
  const aids = Number(hinted) + Number(undos > 0);
  return 10_000 * Number(outcome === 'won') + 1000 * suits - 200 * aids + (grade?.accuracy ?? 0);
}

export function progressOf(games: readonly CountedGame[]): Progress {
  const graded = games.filter(({ result, outcome }) => result.grade && outcome !== 'playing');
  const bestGames = graded
    .sort((one, other) => meritOf(other) - meritOf(one))
    .slice(0, BEST_GAMES)
    .map(({ result }) => result);
  const shown = games.filter(showsStrength);
  for (const key of new Set(shown.map(({ result }) => seriesKey(result)).reverse())) {
    const strength = strengthIn(shown.filter(({ result }) => seriesKey(result) === key));
    if (strength) return { strength: { ...strength, suits: Math.abs(key) as SuitCount, noUndo: key < 0 }, bestGames };
  }
  return { bestGames };
}
