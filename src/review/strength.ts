// Strength: a game's result with the luck taken out. Luck is nothing on average, so the mean over many games is still
// the player's win rate, but far fewer games show it.

import { SUIT_COUNTS, type SuitCount } from '../rules/cards.js';
import CALIBRATIONS from './strength.json' with { type: 'json' };

/** How often the coach, which never undoes, wins a random deal. docs/coach.md has the method. */
export const COACH_RATES: Readonly<Record<SuitCount, number>> = { 1: 0.98, 2: 0.88, 3: 0.78, 4: 0.62 };

/** The chance before a decision, and after it but before any card shows. A game's last entry is where it stops. */
export type Chances = readonly [before: number, after: number];

/** `npm run strength` fits these for each suit count. */
export interface Calibration {
  /** The chance at the start of an average deal. */
  readonly firstChance: number;
  /** What an imperfect player loses in slips that are too small for the review, which takes them for luck. */
  readonly overlooked: number;
  /** Whether every scripted player's strength came out near their real rate. If not, the statistics show none. */
  readonly holds: boolean;
}

export const SUITS_WITH_STRENGTH: readonly SuitCount[] = SUIT_COUNTS.filter((suits) => CALIBRATIONS[suits - 1].holds);

/** Keeps a slip in a nearly lost game from counting as if it threw everything away. */
const CUSHION = 0.1;

/** A player who has given away this much counts as wholly imperfect. */
const IMPERFECT = 0.1;

/**
 * The result less the luck of the deal and the cards, and from 0 to 1, the room for overlooked slips. The coach leaves
 * none, and nor does a player who throws the whole game away in plain sight.
 */
export function termsOf(
  decisions: readonly Chances[],
  won: boolean,
  firstChance: number,
): { withoutLuck: number; imperfect: number } {
  let [luck, lost, kept] = [decisions[0][0] - firstChance, 0, 1];
  for (const [i, [before, after]] of decisions.slice(0, -1).entries()) {
    lost += before - after;
    // A lucky card is worth less to a player who has shown that they throw chances away.
    kept *= (after + CUSHION) / (before + CUSHION);
    luck += kept * (decisions[i + 1][0] - after);
  }
  return { withoutLuck: Number(won) - luck, imperfect: kept * Math.min(1, lost / IMPERFECT) };
}

/** A game that is not won counts as lost where it stops. */
export function strengthOf(decisions: readonly Chances[], won: boolean, suits: number): number {
  const { firstChance, overlooked }: Calibration = CALIBRATIONS[Math.max(suits, 1) - 1];
  const { withoutLuck, imperfect } = termsOf(decisions, won, firstChance);
  return Number((withoutLuck - overlooked * imperfect).toFixed(3));
}
