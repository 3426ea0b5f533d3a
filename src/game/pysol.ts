import { MersenneTwister19937 } from 'random-js';
import { PYSOL } from './seed.js';

/** Draws a whole number below its argument. */
export type Draw = (below: number) => number;

function microsoftDraw(seed: number): Draw {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return (state >>> 16) % below;
  };
}

function twisterDraw(seed: bigint): Draw {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(BigInt.asIntN(32, rest)));
  const twister = MersenneTwister19937.seedWithArray(words);
  return (below) => {
    const high = twister.next() >>> 5;
    const low = twister.next() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * below);
  };
}

/** The generator that PySolFC uses for a canonical `pysol:` seed. */
export function pysolDraw(seed: string): Draw {
  const name = seed.slice(PYSOL.length);
  if (name.startsWith('ms')) return microsoftDraw(Number(name.slice(2)));
  return BigInt(name) < 32000n ? microsoftDraw(Number(name)) : twisterDraw(BigInt(name));
}
