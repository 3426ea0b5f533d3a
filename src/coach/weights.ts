import STORED from './weights.json' with { type: 'json' };

/** A weight is stored as a whole number of these parts of one unit of log odds. */
export const WEIGHT_PARTS = 1000;

/** The judge's weights, which scripts/tune-coach.ts writes, one list for each grid. */
export const loadWeights = (): Float32Array => Float32Array.from(STORED.flat(), (weight) => weight / WEIGHT_PARTS);
