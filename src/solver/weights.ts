// What a card costs by where it lies, and what else steers a beam. scripts/tune-solver.ts sets the numbers.

/** For finding any win soon. */
export const QUICK = {
  /** On a card one rank higher of another suit; and more for a high card. */
  offSuit: 137,
  offRank: -15,
  /** On a card that it does not fit; and more the further the rank drops. */
  broken: 138,
  drop: 7,
  /** More if the card under it is no higher; and more by the rise, for equal ranks, in one suit, for a King. */
  inverted: 61,
  rise: 4,
  sameRank: -10,
  suitInverted: 7,
  buriedKing: 1,
  /** At the bottom of a column, and more for a low card; but for a King. */
  bottom: 172,
  bottomRank: -13,
  bottomKing: 114,
  faceDown: 37,
  /** More for a column's first break and its second; for every four breaks, and face-down cards, under a break. */
  firstBreak: -6,
  secondBreak: 13,
  breakDepth: 17,
  onHidden: -21,
  /** More for a break above the rank that the card goes on, and above its own rank. */
  coversParent: 0,
  coversTwin: -18,
  /** More for an off-suit card above a break, and for every four breaks under it. */
  offOnBreak: 44,
  offDepth: 12,
  /** A run of one card; and a credit by the square of the length of a run. */
  single: 6,
  longRun: 21,
  /** An Ace at the open end, and any low card there. */
  aceTop: 47,
  topRank: 19,
  /** Credits for a column that its next stock card will join or fit, and a cost if that card is no lower. */
  aheadJoin: 41,
  aheadFit: 17,
  aheadInverted: 15,
  /** Credits for one empty column, for a second, and for one after the last deal. */
  firstGap: -1,
  secondGap: 39,
  lastGap: 0,
  /** Credits for each rank that a run could move onto, and for each rank at an open end. */
  mobility: 30,
  variety: 7,
  /** Each move made so far. */
  move: 17,
  /** Tenths of a layer that a beam goes on without progress: before a deal, and after the last. */
  patience: 61,
  lastPatience: 90,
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
