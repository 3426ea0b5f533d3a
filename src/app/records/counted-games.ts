// Turns the log of results into the games that count. What a player knows belongs to the deal, not to one try at it.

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
