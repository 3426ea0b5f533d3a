// What a card costs by where it lies, and what else steers a beam. scripts/tune-solver.ts sets the numbers.

/** For finding any win soon. */
export const QUICK = {
  /** On a card one rank higher of another suit; and more for a high card. */
  offSuit: 137,
  offRank: 1,
  /** On a card that it does not fit; and more the further the rank drops. */
  broken: 137,
  drop: 3,
  /** More if the card under it is no higher; and more by the rise, for equal ranks, in one suit, for a King. */
  inverted: 58,
  rise: 1,
  sameRank: -8,
  suitInverted: -3,
  buriedKing: 1,
  /** At the bottom of a column, and more for a low card; but for a King. */
  bottom: 179,
  bottomRank: -14,
  bottomKing: 129,
  faceDown: 50,
  /** More for a column's first break and its second; for every four breaks, and face-down cards, under a break. */
  firstBreak: -9,
  secondBreak: -4,
  breakDepth: 15,
  onHidden: -19,
  /** More for a break above the rank that the card goes on, and above its own rank. */
  coversParent: -1,
  coversTwin: -16,
  /** More for an off-suit card above a break, and for every four breaks under it. */
  offOnBreak: 38,
  offDepth: 14,
  /** A run of one card; and a credit by the square of the length of a run. */
  single: 13,
  longRun: 31,
  /** An Ace at the open end, and any low card there. */
  aceTop: 45,
  topRank: -1,
  /** Credits for a column that its next stock card will join or fit, and a cost if that card is no lower. */
  aheadJoin: 47,
  aheadFit: 13,
  aheadInverted: 18,
  /** Credits for one empty column, for a second, and for one after the last deal. */
  firstGap: 10,
  secondGap: 33,
  lastGap: -10,
  /** Credits for each rank that a run could move onto, and for each rank at an open end. */
  mobility: 31,
  variety: 5,
  /** Each move made so far. */
  move: 18,
  /** Tenths of a layer that a beam goes on without progress: before a deal, and after the last. */
  patience: 62,
  lastPatience: 92,
  /** How much dearer than the last layer's dearest state a child may be. */
  margin: 80,
};

export type Weights = Readonly<typeof QUICK>;

const SPREAD = 16;

/** The weights for one of a series of tries. Different weights win different deals, so all but the first are shaken. */
export function varied(weights: Weights, tries: number): Weights {
  if (tries === 0) return weights;
  let random = tries;
  const shake = (value: number): number => {
    random = (Math.imul(random ^ (random >>> 15), 0x2c1b3c6d) + 1) | 0;
    // The final `| 0` keeps every weight a small integer to V8, never -0.
    return (value + Math.round((random / 2 ** 31) * Math.min(SPREAD, 4 + Math.abs(value) / 2))) | 0;
  };
  return Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, shake(value)])) as Weights;
}
