import ONE_SUIT from './weights/one-suit.json' with { type: 'json' };
import SHARED from './weights/shared.json' with { type: 'json' };

/** A weight is stored as a whole number of these parts of one unit of log odds. */
export const WEIGHT_PARTS = 1000;

/** A one-suit game has its own weights: with no suits to sort, turning cards counts for more than tidiness. */
const STORED = { shared: SHARED, 'one-suit': ONE_SUIT };

export type WeightSet = keyof typeof STORED;
export type Weights = Readonly<Record<WeightSet, Float32Array>>;

/** The judge's weights, which scripts/tune-coach writes, one list for each grid. */
export const loadWeights = (set: WeightSet): Float32Array =>
  Float32Array.from(STORED[set].flat(), (weight) => weight / WEIGHT_PARTS);
