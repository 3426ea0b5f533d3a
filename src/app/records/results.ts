import type { SuitCount } from '../../rules/cards.js';
import { type Attempt, isOpenDeal, type Outcome, outcomeOf, scoreIn, secondsOf } from '../play/attempt.js';

export const CATEGORIES = ['standard', 'file', 'variant', 'helped'] as const;

/** Only standard games count towards the records. */
export type Category = (typeof CATEGORIES)[number];

/** How an attempt stood at its first move, or when it ended. */
export interface GameResult {
  readonly id: string;
  readonly movedAt: number;
  readonly outcome: Outcome;
  readonly category: Category;
  readonly suits: SuitCount;
  readonly seed?: string;
  readonly daily: boolean;
  readonly seconds: number;
  readonly moves: number;
  readonly undos: number;
  readonly timed: number;
  readonly classic: number;
}

export function categoryOf({ game, origin, helped }: Attempt): Category {
  if (origin === 'file') return 'file';
  if (game.start.relaxed || isOpenDeal(game)) return 'variant';
  return helped ? 'helped' : 'standard';
}

export const resultOf = (attempt: Attempt): GameResult => ({
  id: attempt.id,
  movedAt: attempt.movedAt ?? 0,
  outcome: outcomeOf(attempt),
  category: categoryOf(attempt),
  suits: attempt.game.start.suits,
  seed: attempt.game.seed,
  daily: attempt.origin === 'daily',
  seconds: secondsOf(attempt),
  moves: attempt.game.moveCount,
  undos: attempt.game.undos,
  timed: scoreIn(attempt, 'timed'),
  classic: scoreIn(attempt, 'classic'),
});

/** One result for each game, in the order of their first moves. */
export function oneEach(results: readonly GameResult[]): GameResult[] {
  const games = new Map<string, GameResult>();
  for (const result of results) {
    const earlier = games.get(result.id);
    if (earlier?.outcome === 'won') continue;
    // Asking the solver sets a win apart, but must not make a loss vanish.
    games.set(result.id, earlier && result.outcome !== 'won' ? { ...result, category: earlier.category } : result);
  }
  return [...games.values()];
}

/** A row in the list of saved games. */
export interface SavedGame {
  readonly id: string;
  readonly movedAt: number;
  readonly outcome: Outcome;
  readonly suits: SuitCount;
  readonly seed?: string;
  readonly daily: boolean;
  readonly seconds: number;
  readonly moves: number;
  readonly openElsewhere?: boolean;
}
