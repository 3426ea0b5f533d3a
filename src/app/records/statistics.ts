import { dailySeed } from '../../game/seed.js';
import { SUIT_COUNTS, type SuitCount } from '../../rules/cards.js';
import type { Outcome } from '../play/attempt.js';
import { type GameResult, oneEach } from './results.js';

const RECENT_GAMES = 20;

interface Tally {
  readonly played: number;
  readonly won: number;
}

/** These names are the JSON of `spider stats`. */
export interface SuitStatistics extends Tally {
  readonly rate: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestSeconds: number | null;
  readonly fewestMoves: number | null;
  readonly bestTimedScore: number | null;
  readonly bestClassicScore: number | null;
  readonly winsWithoutUndo: number;
  /** Oldest first. */
  readonly recent: readonly Outcome[];
  /** Games from files, the easier variants and games helped by the solver. */
  readonly apart: Tally;
}

export interface Statistics {
  readonly suits: Readonly<Record<SuitCount, SuitStatistics>>;
  readonly daily: { readonly won: number; readonly streak: number; readonly bestStreak: number };
}

const isWin = (result: GameResult): boolean => result.outcome === 'won';

/** Each record, and whether more (1) or less (-1) is better. */
const RECORDS = { seconds: -1, moves: -1, timed: 1, classic: 1 } as const;
export type RecordName = keyof typeof RECORDS;

/** A tie leaves the record with the earlier game. */
const holderOf = (wins: readonly GameResult[], name: RecordName): GameResult | undefined =>
  wins.reduce<GameResult | undefined>(
    (best, win) => (!best || (win[name] - best[name]) * RECORDS[name] > 0 ? win : best),
    undefined,
  );

function streaksOf(links: readonly boolean[]): { streak: number; bestStreak: number } {
  let streak = 0;
  let bestStreak = 0;
  for (const linked of links) {
    streak = linked ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function suitStatistics(all: readonly GameResult[]): SuitStatistics {
  const games = all.filter((game) => game.category === 'standard');
  const wins = games.filter(isWin);
  const best = (name: RecordName): number | null => holderOf(wins, name)?.[name] ?? null;
  // The game in hand has not broken the streak yet. One that was left for another has, until it is won.
  const decided = games.at(-1)?.outcome === 'playing' ? games.slice(0, -1) : games;
  return {
    played: games.length,
    won: wins.length,
    rate: games.length > 0 ? wins.length / games.length : 0,
    ...streaksOf(decided.map(isWin)),
    bestSeconds: best('seconds'),
    fewestMoves: best('moves'),
    bestTimedScore: best('timed'),
    bestClassicScore: best('classic'),
    winsWithoutUndo: wins.filter((win) => win.undos === 0).length,
    recent: games.slice(-RECENT_GAMES).map((game) => game.outcome),
    apart: { played: all.length - games.length, won: all.filter(isWin).length - wins.length },
  };
}

/** Dates without a time are read as UTC, so no day is longer than another. */
const dayNumber = (date: string): number => Date.parse(date) / 86_400_000;

function dailyStatistics(games: readonly GameResult[], now: number): Statistics['daily'] {
  const wins = games.filter((game) => game.daily && game.category === 'standard' && isWin(game));
  const days = new Set(wins.map((win) => dayNumber(win.seed ?? '')).filter(Number.isInteger));
  const endingAt = (day: number): number => {
    let length = 0;
    while (days.has(day - length)) length++;
    return length;
  };
  const today = dayNumber(dailySeed(new Date(now)));
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return {
    won: days.size,
    streak: endingAt(today) || endingAt(today - 1),
    bestStreak: Math.max(0, ...lastDays.map(endingAt)),
  };
}

export function statisticsOf(results: readonly GameResult[], now: number): Statistics {
  const games = oneEach(results);
  const of = (suits: SuitCount): SuitStatistics => suitStatistics(games.filter((game) => game.suits === suits));
  return {
    suits: Object.fromEntries(SUIT_COUNTS.map((suits) => [suits, of(suits)])) as Statistics['suits'],
    daily: dailyStatistics(games, now),
  };
}

/** The records that this very result holds. Winning the same game again sets none. */
export function recordsSetBy(win: GameResult, results: readonly GameResult[]): RecordName[] {
  const rivals = oneEach(results).filter(
    (game) => game.suits === win.suits && game.category === 'standard' && isWin(game),
  );
  return (Object.keys(RECORDS) as RecordName[]).filter((name) => {
    const holder = holderOf(rivals, name);
    return holder?.id === win.id && holder.movedAt === win.movedAt;
  });
}
