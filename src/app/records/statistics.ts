import { LESSON_IDS, type LessonId } from '../../coach/explaining/lessons.js';
import { SUIT_COUNTS, type SuitCount } from '../../rules/cards.js';
import type { Attempt, Outcome } from '../play/attempt.js';
import { type CountedGame, countGames, dealKey, seriesKey } from './counted-games.js';
import { type DailyStatistics, dailyStatistics } from './daily.js';
import { meanOf, measureProgress, measureStrength, type Progress, RECENT_GAMES } from './progress.js';
import { type GameGrade, type GameResult, resultOf } from './results.js';

interface Tally {
  readonly played: number;
  readonly won: number;
}

/** These names are the JSON of `spider stats`. */
export interface SuitStatistics extends Tally {
  readonly rate: number;
  /** How many of the games played are unfinished and do not count as a loss yet. */
  readonly inHand: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestSeconds: number | null;
  readonly fewestMoves: number | null;
  readonly bestTimedScore: number | null;
  readonly bestClassicScore: number | null;
  readonly winsWithoutUndo: number;
  readonly winsWithHints: number;
  /** The mean over the recent games that have been graded. */
  readonly accuracy: number | null;
  /** The win rate with the luck taken out, from 0 to 1. */
  readonly strength: number | null;
  /** About how many more games it needs to be within 15 points. Only programs get it before that. */
  readonly strengthNeeds: number | null;
  /** Oldest first. */
  readonly recent: readonly Outcome[];
  /** The games of every category but the standard one. */
  readonly apart: Tally;
}

export interface Statistics {
  readonly suits: Readonly<Record<SuitCount, SuitStatistics>>;
  readonly noUndo: Readonly<Record<SuitCount, SuitStatistics>>;
  readonly daily: DailyStatistics;
  /** The chance of winning that each lesson has cost in a recent game, on average. Costliest first. */
  readonly lessons: readonly { readonly lesson: LessonId; readonly cost: number }[];
  /** For the screen and the line mode. It is no part of the JSON. */
  readonly progress: Progress;
}

const isWin = (game: CountedGame): boolean => game.outcome === 'won';

/** Each record, and whether more (1) or less (-1) is better. */
const RECORDS = { seconds: -1, moves: -1, timed: 1, classic: 1 } as const;
export type RecordName = keyof typeof RECORDS;

const canSetRecords = (game: CountedGame): boolean =>
  isWin(game) && game.category === 'standard' && !game.hinted && !game.result.clockLost;

/** A tie leaves the record with the earlier game. */
const holderOf = (wins: readonly CountedGame[], name: RecordName): CountedGame | undefined =>
  wins.reduce<CountedGame | undefined>(
    (best, win) => (!best || (win.result[name] - best.result[name]) * RECORDS[name] > 0 ? win : best),
    undefined,
  );

function streaksOf(wins: readonly boolean[]): { streak: number; bestStreak: number } {
  let streak = 0;
  let bestStreak = 0;
  for (const won of wins) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

const recentGrades = (games: readonly CountedGame[]): GameGrade[] =>
  games
    .filter(({ result }) => result.grade?.decisions)
    .slice(-RECENT_GAMES)
    .flatMap(({ result }) => result.grade ?? []);

/** The games that the win rates count. An unfinished one is no loss while it is on the board or the last of its series. */
function findDecided(all: readonly CountedGame[], onBoard: string | undefined): Set<CountedGame> {
  const games = all.filter((game) => game.category === 'standard');
  const lastOfSeries = new Map(games.map((game) => [seriesKey(game.result), game]));
  const isInHand = (game: CountedGame): boolean =>
    game.outcome === 'playing' && (game.result.id === onBoard || lastOfSeries.get(seriesKey(game.result)) === game);
  return new Set(games.filter((game) => !isInHand(game)));
}

function suitStatistics(all: readonly CountedGame[], allDecided: ReadonlySet<CountedGame>): SuitStatistics {
  const games = all.filter((game) => game.category === 'standard');
  const wins = games.filter(isWin);
  const unaided = wins.filter(canSetRecords);
  const best = (name: RecordName): number | null => holderOf(unaided, name)?.result[name] ?? null;
  const decided = games.filter((game) => allDecided.has(game));
  // A game that is taken up again has broken the streak until it is won.
  const inStreaks = games.at(-1)?.outcome === 'playing' ? games.slice(0, -1) : games;
  const grades = recentGrades(all);
  const strength = measureStrength(decided);
  return {
    played: games.length,
    won: wins.length,
    rate: games.length > 0 ? wins.length / games.length : 0,
    inHand: games.length - decided.length,
    ...streaksOf(inStreaks.map(isWin)),
    bestSeconds: best('seconds'),
    fewestMoves: best('moves'),
    bestTimedScore: best('timed'),
    bestClassicScore: best('classic'),
    winsWithoutUndo: wins.filter((win) => win.result.undos === 0).length,
    winsWithHints: wins.filter((win) => win.hinted).length,
    accuracy: grades.length > 0 ? Math.round(meanOf(grades.map(({ accuracy }) => accuracy))) : null,
    strength: strength ? Number(strength.rate.toFixed(3)) : null,
    strengthNeeds: strength?.gamesNeeded ?? null,
    recent: games.slice(-RECENT_GAMES).map((game) => game.outcome),
    apart: { played: all.length - games.length, won: all.filter(isWin).length - wins.length },
  };
}

function costliestLessons(games: readonly CountedGame[]): Statistics['lessons'] {
  const grades = recentGrades(games);
  return LESSON_IDS.filter((lesson) => grades.some(({ lessons }) => lessons[lesson]))
    .map((lesson) => ({ lesson, cost: Number(meanOf(grades.map(({ lessons }) => lessons[lesson] ?? 0)).toFixed(3)) }))
    .sort((a, b) => b.cost - a.cost);
}

/** `onBoard` is the id of the game on the board, if there is one. */
export function statisticsOf(results: readonly GameResult[], now: number, onBoard?: string): Statistics {
  const games = countGames(results).filter((game) => !game.archived);
  const decided = findDecided(games, onBoard);
  const bySuits = (noUndo: boolean): Statistics['suits'] => {
    const ofRule = games.filter((game) => Boolean(game.result.noUndo) === noUndo);
    const series = (suits: SuitCount): CountedGame[] => ofRule.filter((game) => game.result.suits === suits);
    const entries = SUIT_COUNTS.map((suits) => [suits, suitStatistics(series(suits), decided)]);
    return Object.fromEntries(entries) as Statistics['suits'];
  };
  return {
    suits: bySuits(false),
    noUndo: bySuits(true),
    daily: dailyStatistics(games, now),
    lessons: costliestLessons(games),
    progress: measureProgress(games, [...decided]),
  };
}

/** How one attempt counts, given all the others. */
export interface Standing extends Pick<CountedGame, 'category' | 'hinted' | 'catchUp' | 'wonLate'> {
  /** The records that this win holds. Undoing and winning the same game again sets none. */
  readonly records: readonly RecordName[];
  /** Whether another try has won the deal. */
  readonly wonBefore: boolean;
  /** Whether another try has made a move in the deal with its columns face up. */
  readonly playedOpen: boolean;
  /** The best of the wins on this deal in which the solver was not asked. */
  readonly best: { readonly seconds: number; readonly moves: number } | undefined;
}

export function standingOf(attempt: Attempt, results: readonly GameResult[]): Standing {
  const own = { ...resultOf(attempt), unplayed: false };
  const deal = dealKey(own);
  const isWon = own.outcome === 'won';
  // Only a win is compared with the games of other deals, so anything else can skip them.
  const games = countGames((isWon ? results : results.filter((result) => dealKey(result) === deal)).concat(own));
  const game = games.find(({ result }) => result.id === own.id) as CountedGame;
  const rivals = games.filter(
    (rival) => canSetRecords(rival) && !rival.archived && seriesKey(rival.result) === seriesKey(own),
  );
  const isFirstWin = isWon && game.result.movedAt === own.movedAt;
  const wins = games.filter(({ result }) => result.outcome === 'won' && dealKey(result) === deal);
  const comparable = wins.filter(
    ({ result }) =>
      !result.helped && !result.clockLost && (result.category === 'variant') === (own.category === 'variant'),
  );
  const [fastest, shortest] = [holderOf(comparable, 'seconds'), holderOf(comparable, 'moves')];
  const { category, hinted, catchUp, wonLate } = game;
  return {
    category,
    hinted,
    catchUp,
    wonLate,
    records: (Object.keys(RECORDS) as RecordName[]).filter((name) => isFirstWin && holderOf(rivals, name) === game),
    wonBefore: wins.some((win) => win !== game),
    playedOpen: games.some((other) => other !== game && other.result.open && dealKey(other.result) === deal),
    best: fastest && shortest && { seconds: fastest.result.seconds, moves: shortest.result.moves },
  };
}
