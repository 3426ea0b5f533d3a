// Turns the log of results into the games and the days that count. What a player knows belongs to the deal, not to one
// try at it.

import { dailySeed } from '../../game/deal.js';
import type { Outcome } from '../play/attempt.js';
import { type Category, type GameResult, isPastDeadline } from './results.js';

/** The same for all the tries at the same cards, under any rules. */
export function dealKey({ cards, suits, seed = '' }: GameResult): string {
  if (cards) return cards;
  const pysol = /^pysol:(ms)?(\d+)$/.exec(seed);
  if (!pysol) return `${suits} ${seed}`;
  // PySolFC has several spellings of one number.
  const [, ms, digits] = pysol;
  return `${suits} pysol:${ms || Number(digits) < 32_000 ? 'ms' : ''}${BigInt(digits)}`;
}

/** Games with the same suit count and the same rule for undo share a win rate, a streak and records. */
export const seriesKey = ({ suits, noUndo }: GameResult): number => (noUndo ? -suits : suits);

/** What the tries so far have shown of a deal. */
interface DealHistory {
  tried?: boolean;
  won?: boolean;
  helped?: boolean;
  hinted?: boolean;
  easy?: boolean;
  playedOpen?: boolean;
  /** As a daily deal, it had a first move on its own day. */
  begunOnItsDay?: boolean;
}

/** How a game counts, once the other tries at its deal are taken into account. */
export interface CountedGame {
  /** Its first win, or else its latest result. */
  readonly result: GameResult;
  readonly category: Category;
  readonly outcome: Outcome;
  /** Hints were taken in this try at the deal, or in an earlier one. */
  readonly hinted: boolean;
  /** A daily deal that was begun after its day, or played past its deadline. */
  readonly catchUp: boolean;
  readonly archived: boolean;
  /** It was given up or left, and won only after the deal had become known. It stays a loss. */
  readonly wonLate: boolean;
}

function categoryAtStart({ category, settled }: GameResult, known: DealHistory): Category {
  if (category !== 'standard' || settled) return category;
  if (known.easy) return 'easy';
  // The first try always counts, so that asking the solver before it cannot remove a loss.
  return known.won || ((known.helped || known.playedOpen) && known.tried) ? 'repeat' : 'standard';
}

function isCatchUp({ daily, seed = '', movedAt, outcome, catchUp, settled }: GameResult, known: DealHistory): boolean {
  if (!daily || settled) return false;
  return !known.begunOnItsDay || (outcome === 'won' ? catchUp === true : isPastDeadline(seed, movedAt));
}

/** One entry for each game, in the order of their first moves. A game's first win is the one that counts. */
export function countGames(results: readonly GameResult[]): CountedGame[] {
  const games = new Map<string, CountedGame>();
  const deals = new Map<string, DealHistory>();
  const latestOfSeries = new Map<number, string>();
  const givenUp = new Set<string>();

  function count(result: GameResult, known: DealHistory): CountedGame {
    const { id, outcome, settled } = result;
    const earlier = games.get(id);
    if (earlier?.result.outcome === 'won') return earlier;
    const category = earlier?.category ?? categoryAtStart(result, known);
    if (!earlier && category === 'standard') latestOfSeries.set(seriesKey(result), id);
    if (!earlier && result.daily && !result.catchUp) known.begunOnItsDay = true;
    if (outcome === 'given-up') givenUp.add(id);

    const isKnown = Boolean(known.helped || known.won || known.playedOpen);
    const wonKnowing = outcome === 'won' && category === 'standard' && !settled && isKnown;
    const wonLate = wonKnowing && (givenUp.has(id) || latestOfSeries.get(seriesKey(result)) !== id);
    const apart = known.helped ? 'helped' : 'repeat';
    return {
      result,
      category: outcome === 'won' && settled ? result.category : wonKnowing && !wonLate ? apart : category,
      outcome: wonLate ? 'given-up' : outcome,
      hinted: known.hinted === true,
      catchUp: isCatchUp(result, known),
      // A game from before a reset joins the new statistics only by ending, or by being taken up again.
      archived: Boolean(result.archived || (earlier?.archived && earlier.outcome === outcome)),
      wonLate,
    };
  }

  for (const result of results) {
    const deal = dealKey(result);
    const known = deals.get(deal) ?? {};
    deals.set(deal, known);
    known.helped ||= result.helped;
    known.hinted ||= result.hinted;
    known.easy ||= result.category === 'easy';
    if (result.unplayed) continue;
    games.set(result.id, count(result, known));
    known.tried ||= result.category === 'standard' || result.category === 'helped';
    known.won ||= result.outcome === 'won';
    known.playedOpen ||= result.open;
  }
  return [...games.values()];
}

/** Dates are written `2026-12-25`, like the seeds of their deals. */
export interface DailyStatistics {
  /** How many days' deals were won on their day. */
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly days: Readonly<Record<string, 'won' | 'caught-up'>>;
}

const DAY_MS = 86_400_000;
const WEEK = 7;

/** Dates without a time are read as UTC, so no day is longer than another. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);

export function dailyStatistics(games: readonly CountedGame[], now: number): DailyStatistics {
  const days: Record<string, 'won' | 'caught-up'> = {};
  for (const { result, category, outcome, catchUp } of games) {
    const { daily, seed = '' } = result;
    if (!daily || category !== 'standard' || outcome !== 'won' || !Number.isInteger(dayNumber(seed))) continue;
    if (days[seed] !== 'won') days[seed] = catchUp ? 'caught-up' : 'won';
  }
  const won = new Set(Object.keys(days).flatMap((date) => (days[date] === 'won' ? [dayNumber(date)] : [])));
  const endingAt = (day: number): number => {
    let length = 0;
    while (won.has(day - length)) length++;
    return length;
  };
  const lastDays = [...won].filter((day) => !won.has(day + 1));
  const today = dayNumber(dailySeed(new Date(now)));
  // After midnight the streak stands for as long as yesterday's game can still be won in time.
  const isYesterdayOpen = games.some(
    ({ result: { daily, seed = '' }, catchUp }) =>
      daily && !catchUp && dayNumber(seed) === today - 1 && !isPastDeadline(seed, now),
  );
  return {
    won: won.size,
    streak: endingAt(today) || endingAt(today - 1) || (isYesterdayOpen ? endingAt(today - 2) : 0),
    bestStreak: Math.max(0, ...lastDays.map(endingAt)),
    days,
  };
}

export interface CalendarDay {
  readonly date: string;
  /** `today` is today's deal while it is still to be won. */
  readonly status: 'won' | 'caught-up' | 'missed' | 'today' | 'future';
}

/** The weeks of a month such as `2026-12`, each from Monday, with gaps for the days of other months. */
export function calendarOf({ days }: DailyStatistics, month: string, today: string): (CalendarDay | undefined)[][] {
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + WEEK - 1) % WEEK));
  const dayAt = (offset: number): CalendarDay | undefined => {
    const date = addDays(monday, offset);
    const open = date < today ? 'missed' : date === today ? 'today' : 'future';
    return date.startsWith(month) ? { date, status: days[date] ?? open } : undefined;
  };
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: WEEK }, (_, day) => dayAt(week * WEEK + day)),
  ).filter((week) => week.some(Boolean));
}
