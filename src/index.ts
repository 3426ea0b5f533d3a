import { explainHint } from './app/words/hint.js';
import { hintsFor } from './coach/hints.js';
import { type DealOptions, dealPosition } from './game/deal.js';
import { type Game, startGame } from './game/game.js';
import { isWon as isPositionWon, tableOf } from './game/position.js';
import { canonicalSeed } from './game/seed.js';
import { cardLabel } from './notation/cards.js';
import { viewOf } from './review/fair-play.js';
import { SUIT_COUNTS } from './rules/cards.js';
import { legalMoves as legalMovesOn, type Move } from './rules/moves.js';
import type { Table } from './rules/table.js';
import { type Solution, type SolveOptions, solve as solvePosition } from './solver/solve.js';

export type { DealOptions } from './game/deal.js';
export { type Game, type GameAction, type GameRefusal, reduce } from './game/game.js';
export type { Position } from './game/position.js';
export { formatGame } from './notation/game-file.js';
export { formatMove, parseMove } from './notation/moves.js';
export { parseGame } from './notation/read-file.js';
export type { Card } from './rules/cards.js';
export type { Move } from './rules/moves.js';
export type { Result } from './rules/result.js';
export type { Table } from './rules/table.js';
export type { Solution, SolveOptions } from './solver/solve.js';

/** The game that `spider --seed` deals. Throws a RangeError for a bad seed or suit count. */
export function deal(options: DealOptions): Game {
  const seed = canonicalSeed(String(options.seed ?? ''));
  if (!seed.ok) throw new RangeError(seed.reason);
  if (!SUIT_COUNTS.includes(options.suits)) throw new RangeError('suits must be 1, 2, 3 or 4');
  return startGame(dealPosition({ ...options, seed: seed.value }), seed.value);
}

/** What a player can see, for bots that play fair. */
export const visibleTable = (game: Game): Table => tableOf(game.position);

export const legalMoves = (game: Game): Move[] => legalMovesOn(visibleTable(game));

export const isWon = (game: Game): boolean => isPositionWon(game.position);

/** Searches from the current position, seeing every card. It blocks until it is done. */
export const solve = (game: Game, options?: SolveOptions): Solution => solvePosition(game.position, options);

/** The coach's best move from what a player can see, or nothing if it has none. */
export function hint(game: Game): { readonly move: Move; readonly reason: string } | undefined {
  const [best] = hintsFor(viewOf(game), 1);
  return best && { move: best.move, reason: explainHint(best, (card) => cardLabel(card, false)) };
}
