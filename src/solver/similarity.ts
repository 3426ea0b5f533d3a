import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { WIDEST } from './layer.js';

/** Columns are counted by this many low bits of their numbers. Two that share a count do little harm. */
const MASK = 2 ** 16 - 1;

/** Logarithms are whole numbers, in units of 2 to the minus this. */
const LOG_BITS = 4;

/**
 * States that share most of their columns tend to win or lose together, so one more of them adds little to a beam.
 * This charges each state of a layer for how common its columns are there.
 */
export function createSimilarity(states: Int32Array) {
  /** By state. The mean over a layer is about 0. */
  const penalties = reserve(Int32Array, 2 * WIDEST);
  const counts = reserve(Int32Array, MASK + 1);
  const logs = reserve(Uint8Array, WIDEST + 1);
  let logged = 0;

  /** Sets the penalties of the states from `first` to `end`: `price` for each doubling of the count of one column. */
  function measure(first: number, end: number, price: number): void {
    const size = end - first;
    if (price === 0) return void penalties.fill(0, first, end);
    while (logged < size) logs[++logged] = Math.round(Math.log2(logged) * 2 ** LOG_BITS);
    for (let at = first * COLUMNS; at < end * COLUMNS; at++) counts[states[at] & MASK]++;
    let total = 0;
    for (let index = first; index < end; index++) {
      let sum = 0;
      for (let i = 0; i < COLUMNS; i++) sum += logs[Math.min(counts[states[index * COLUMNS + i] & MASK], size)];
      penalties[index] = Math.imul(sum, price) >> LOG_BITS;
      total += penalties[index];
    }
    const mean = (total / size) | 0;
    for (let index = first; index < end; index++) penalties[index] -= mean;
    for (let at = first * COLUMNS; at < end * COLUMNS; at++) counts[states[at] & MASK] = 0;
  }

  return { penalties, measure };
}
