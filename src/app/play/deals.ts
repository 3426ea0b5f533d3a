// What a request for a deal means, whether it came from the flags, the new-game page or the line mode.

import { type DealOptions, dealKpat, dealPosition, seedFault, type Variant } from '../../game/deal.js';
import { type Game, startGame } from '../../game/game.js';
import { isOpen } from '../../game/position.js';
import { accept, type Result, refuse } from '../../rules/result.js';
import type { Settings } from '../settings.js';
import type { Attempt } from './attempt.js';

/** As much as the player has said of a deal. The seed of a daily deal is its date, which is today's unless given. */
export interface DealRequest extends Partial<DealOptions> {
  readonly kpat?: number;
  readonly daily?: boolean;
  readonly difficulty?: Settings['difficulty'];
}

export interface RandomDeal {
  readonly variant: Variant;
  readonly difficulty: Settings['difficulty'];
}

export type Deal =
  | { readonly kind: 'named'; readonly variant: Variant; readonly game: Game }
  | { readonly kind: 'daily'; readonly variant: Variant; readonly seed: string }
  | ({ readonly kind: 'random' } & RandomDeal);

export const dealGame = (deal: DealOptions): Game => startGame(dealPosition(deal), deal.seed, deal);

/** The kind of game that an attempt is. A file may show every card without being an open deal. */
export const variantOf = ({ game, origin }: Attempt): Variant => ({
  suits: game.start.suits,
  relaxed: game.start.relaxed,
  open: origin !== 'file' && isOpen(game.start),
  noUndo: game.noUndo,
});

/**
 * A named deal has one suit unless the request says otherwise, so that it is the same for everyone, and it is never
 * swapped for one of some difficulty. A random deal is like the `usual` one, but once the suits or a rule are named,
 * only the named rules apply.
 */
export function interpretDeal(request: DealRequest, usual: RandomDeal, today: string): Result<Deal, string> {
  const { kpat, daily, seed = daily ? today : undefined, difficulty = usual.difficulty } = request;
  const named = seed !== undefined || kpat !== undefined;
  const { suits = named ? 1 : usual.variant.suits, relaxed = false, open = false, noUndo = false } = request;
  const variant = { suits, relaxed, open, noUndo };
  if (kpat !== undefined) return accept({ kind: 'named', variant, game: dealKpat({ ...variant, kpat }) });
  if (seed === undefined) {
    const described = [request.suits, request.relaxed, request.open, request.noUndo].some((said) => said !== undefined);
    return accept({ kind: 'random', variant: described ? variant : usual.variant, difficulty });
  }
  if (daily) return seed > today ? refuse('that day is still to come') : accept({ kind: 'daily', variant, seed });
  const fault = seedFault(seed, suits);
  return fault ? refuse(fault) : accept({ kind: 'named', variant, game: dealGame({ ...variant, seed }) });
}

/** Whether any random seed will do, or the solver must first have won it. */
export const needsProof = ({ difficulty }: RandomDeal, { winnable }: Pick<Settings, 'winnable'>): boolean =>
  difficulty !== 'any' || winnable;
