// Which games get a grade, for which of their lines, and which grade speaks for a result.
import { type Game, lineOf, replayed, restarted } from '../../game/game.js';
import { travel } from '../../game/history.js';
import { placesOf } from '../../game/places.js';
import { isWon } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import { costsByLesson } from '../../review/mistakes.js';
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
