// The daily deals that were won, as a streak and as a calendar.
import { dailySeed } from '../../game/deal.js';
import type { CountedGame } from './counted-games.js';
import { isPastDeadline } from './results.js';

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
