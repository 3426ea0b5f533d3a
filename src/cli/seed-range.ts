import { excerpt } from '../notation/text.js';
import { misuse } from './failure.js';
import { seedFlag } from './options.js';

export interface SeedRange {
  readonly size: number;
  readonly seedAt: (index: number) => string;
}

/** Reads `1..100` or `pysol:1..100`. The seeds are made one at a time, so a range may be of any size. */
export function seedsFlag(text: string): SeedRange {
  const [, prefix = '', from, to] = /^(pysol:(?:ms)?)?(\d+)\.\.(?:\1)?(\d+)$/.exec(text.trim().toLowerCase()) ?? [];
  if (!from) throw misuse(`--seeds takes a range such as 1..100 or pysol:1..100, not "${excerpt(text)}"`);
  for (const end of [from, to]) seedFlag(prefix + end);
  const first = BigInt(from);
  if (BigInt(to) < first) throw misuse(`--seeds ${excerpt(text)} runs backwards`);
  return { size: Number(BigInt(to) - first + 1n), seedAt: (index) => prefix + (first + BigInt(index)) };
}
