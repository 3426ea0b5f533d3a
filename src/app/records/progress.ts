// Which line of which games is graded, and what the grades say of how well the player plays.

import { type Game, lineOf, replayed, restarted } from '../../game/game.js';
import { travel } from '../../game/history.js';
import { placesOf } from '../../game/places.js';
import { isWon } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import { costsByLesson } from '../../review/mistakes.js';
import type { SuitCount } from '../../rules/cards.js';
import { type CountedGame, seriesKey } from './counted-games.js';
import type { GameGrade, GameResult } from './results.js';

/** This many of the latest games are graded, and the accuracy is their mean. */
export const RECENT_GAMES = 20;

/** This many are looked through for grades that are out of date. */
const REGRADED_GAMES = 200;

/** A game that was left sooner says nothing of how its player chooses. */
const FEWEST_GRADED_MOVES = 10;

/** A win takes only the grade of its winning line, unless the solver had a hand in that. Grades come oldest first. */
export function attachGrades(results: readonly GameResult[], grades: readonly GameGrade[]): GameResult[] {
  const latest = new Map(grades.map((grade) => [grade.id, grade]));
  const byLength = new Map(grades.map((grade) => [`${grade.id} ${grade.moves}`, grade]));
  return results.map((result) => {
    const { id, moves, outcome, helped } = result;
    const grade = latest.has(id) && outcome === 'won' && !helped ? byLength.get(`${id} ${moves}`) : latest.get(id);
    return grade ? { ...result, grade } : result;
  });
}

/** The line of a game that is to be graded, and the grade that it has so far. */
export interface DueGrade extends Pick<GameResult, 'id' | 'moves' | 'grade'> {
  readonly won: boolean;
}

/**
 * The grades that are missing or out of date, latest game first. A game is graded up to its first win, or up to where
 * the solver was first asked, as later moves may not be the player's. Any other is graded as it stands, once it is over
 * or no longer `inPlay`. The log hears of an unfinished game only now and then, so `countMoves` asks its save.
 */
export function findDueGrades(
  results: readonly GameResult[],
  inPlay: ReadonlySet<string | undefined>,
  countMoves: (id: string) => number | undefined,
): DueGrade[] {
  const closing = results.filter(({ outcome, helped }) => outcome === 'won' || helped);
  const firstClosing = new Map(closing.reverse().map((result) => [result.id, result]));
  const graded = new Set(results.filter(({ grade }) => grade).map(({ id }) => id));
  const seen = new Set<string>();
  const due: DueGrade[] = [];
  for (let i = results.length - 1, recent = 0; i >= 0 && (recent < RECENT_GAMES || seen.size < REGRADED_GAMES); i--) {
    const { id, category, unplayed, archived, outcome } = results[i];
    if (seen.has(id)) continue;
    seen.add(id);
    if (category === 'file' || unplayed || archived || (++recent > RECENT_GAMES && !graded.has(id))) continue;
    const closed = firstClosing.get(id);
    const { grade, ...result } = closed ?? results[i];
    const won = result.outcome === 'won';
    if (!won && outcome === 'playing' && inPlay.has(id)) continue;
    const moves = (!closed && outcome === 'playing' && countMoves(id)) || result.moves;
    if (moves >= FEWEST_GRADED_MOVES && (moves !== grade?.moves || grade.strength === undefined))
      due.push({ id, moves, won, grade });
  }
  return due;
}

/** The game with only the line that is due. The player may have left it for another since, but a game forgets none. */
export function findDueLine(game: Game, { moves, won }: DueGrade): Game | undefined {
  if (game.moveCount === moves && (!won || isWon(game.position))) return game;
  const ends = placesOf(game).filter(
    ({ kind, moveCount, position }) => kind === 'line' && moveCount >= moves && (!won || isWon(position)),
  );
  const end = ends.find(({ moveCount }) => moveCount === moves) ?? ends.at(0);
  const walk = end && travel(game, end);
  return walk && replayed(restarted(game), lineOf({ ...game, ...walk.history }).slice(0, moves));
}

/** The grade that a review gives, if it is of the line that is due. An accuracy that the player has seen stays. */
export function gradeFrom(review: FairReview, { id, moves, won, grade }: DueGrade): GameGrade | undefined {
  const { chances, strength, mistakes } = review;
  if (chances.length - 1 !== moves || (won && chances[moves] < 1)) return undefined;
  const { accuracy, decisions } = grade?.moves === moves ? grade : review;
  const costs = [...costsByLesson(mistakes)].map(([lesson, cost]) => [lesson, Number(cost.toFixed(3))]);
  return { id, moves, accuracy, decisions, strength, lessons: Object.fromEntries(costs) };
}

/** Strength is the mean of the `usual` number of recent games, or of the `most` if those vary too much. */
const GAMES = { leastGraded: 3, usual: 50, most: 100 };

/** A strength with a wider margin says too little to be shown. */
const WIDEST_MARGIN = 0.15;

/** How much one game's strength is taken to vary, until there are games to tell. */
const USUAL_SPREAD = 0.28;

/** One game's strength varies at least this much, whatever a few games happen to show. */
const LEAST_SPREAD = 0.17;

/** How far the calibration may be off for a player of another style. docs/review.md has the figures. */
const CALIBRATION_ERROR = 0.05;

/** An estimate of the win rate, with most of the luck taken out. */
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
  if (graded.length < GAMES.leastGraded) return undefined;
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
  let awaited: Progress['awaited'];
  for (const key of new Set(decided.map(({ result }) => seriesKey(result)).reverse())) {
    const series = { suits: Math.abs(key) as SuitCount, noUndo: key < 0 };
    const played = decided.filter(({ result }) => seriesKey(result) === key);
    const strength = measureStrength(played);
    if (strength?.gamesNeeded === 0) return { strength: { ...strength, ...series }, bestGames };
    const gamesNeeded =
      strength?.gamesNeeded ?? Math.max(GAMES.leastGraded, countGamesFor(USUAL_SPREAD) - played.length);
    awaited ??= { ...series, gamesNeeded };
  }
  return { awaited, bestGames };
}
