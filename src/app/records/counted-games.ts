// Turns the log of results into the games that count. What a player knows belongs to the deal, not to one try at it.
import type { Category, GameResult } from './results.js';

/** One for all the tries at the same cards, under any rules. */
export function dealOf({ cards, suits, seed = '' }: GameResult): string {
  if (cards) return cards;
  // PySolFC has several spellings of one number.
  const [, ms, digits] = /^pysol:(ms)?(\d+)$/.exec(seed) ?? [];
  return `${suits} ${digits ? `pysol:${ms || Number(digits) < 32_000 ? 'ms' : ''}${BigInt(digits)}` : seed}`;
}

/** Games with the same suit count and the same rule for undo share a win rate, a streak and records. */
export const seriesOf = ({ suits, noUndo }: Pick<GameResult, 'suits' | 'noUndo'>): string =>
  `${suits}${noUndo ? ' no-undo' : ''}`;

/** What the tries so far have shown of a deal. */
interface Knowledge {
  tried?: boolean;
  won?: boolean;
  helped?: boolean;
  hinted?: boolean;
  easy?: boolean;
}

export interface CountedGame extends GameResult {
  /** Won only after it had counted as a loss, and with a win known by then. It stays a loss. */
  readonly wonLate?: boolean;
}

function categoryAtStart({ category, settled }: GameResult, known: Knowledge): Category {
  if (category !== 'standard' || settled) return category;
  if (known.easy) return 'easy';
  // The first try always counts, so that asking the solver before it cannot remove a loss.
  return known.won || (known.helped && known.tried) ? 'repeat' : 'standard';
}

/** `lost` says whether the game has already counted as a loss. */
function asWon(game: CountedGame, win: GameResult, known: Knowledge, lost: boolean): CountedGame {
  if (win.settled) return win;
  const won = { ...win, category: game.category, hinted: known.hinted, catchUp: game.catchUp || win.catchUp };
  if (game.category !== 'standard' || !(known.helped || known.won)) return won;
  if (lost) return { ...won, outcome: 'given-up', wonLate: true };
  return { ...won, category: known.helped ? 'helped' : 'repeat' };
}

/** One entry for each game, in the order of their first moves. A game's first win is the one that counts. */
export function countGames(results: readonly GameResult[]): CountedGame[] {
  const games = new Map<string, CountedGame>();
  const deals = new Map<string, Knowledge>();
  const latestOfSeries = new Map<string, string>();
  const givenUp = new Set<string>();

  function count(result: GameResult, known: Knowledge): CountedGame {
    const { id, outcome } = result;
    const earlier = games.get(id);
    if (earlier?.outcome === 'won' || earlier?.wonLate) return earlier;
    const game = earlier ?? { ...result, category: categoryAtStart(result, known) };
    if (!earlier && game.category === 'standard') latestOfSeries.set(seriesOf(game), id);
    if (outcome === 'given-up') givenUp.add(id);
    if (outcome === 'won') {
      const lost = givenUp.has(id) || latestOfSeries.get(seriesOf(game)) !== id;
      return asWon(game, result, known, lost);
    }
    // A game from before a reset joins the new statistics only by ending, or by being taken up again.
    const archived = result.archived || (game.archived && outcome === game.outcome);
    return earlier ? { ...result, category: game.category, catchUp: game.catchUp, archived } : game;
  }

  for (const result of results) {
    const deal = dealOf(result);
    const known = deals.get(deal) ?? {};
    deals.set(deal, known);
    known.helped ||= result.helped;
    known.hinted ||= result.hinted;
    known.easy ||= result.category === 'easy';
    if (result.unplayed) continue;
    games.set(result.id, count(result, known));
    known.tried ||= result.category === 'standard' || result.category === 'helped';
    known.won ||= result.outcome === 'won';
  }
  return [...games.values()];
}
