import { accept, type Result, refuse } from '../rules/result.js';

export const LONGEST_SEED = 64;
export const PYSOL = 'pysol:';

const withoutLeadingZeros = (digits: string): string => digits.replace(/^0+(?=\d)/, '');

function pysolSeed(seed: string): Result<string, string> {
  const [, ms, digits] = /^pysol:(ms)?(\d{1,20})$/.exec(seed) ?? [];
  if (!digits) return refuse('a PySolFC seed is pysol:N, with up to 20 digits, or pysol:msN');
  if (ms && Number(digits) >= 2 ** 31) return refuse('the number in pysol:msN must be below 2147483648');
  return accept(seed);
}

/** The one spelling of a seed, or why the text is not a seed. */
export function canonicalSeed(text: string): Result<string, string> {
  const spaced = text.trim().replace(/^#/, '').trim().replace(/\s+/g, ' ');
  const bare = /^\d+$/.test(spaced) ? withoutLeadingZeros(spaced) : spaced;
  // Normalising a long run of accents takes quadratic time, and could not make it short enough.
  const seed = bare
    .slice(0, 16 * LONGEST_SEED)
    .normalize('NFC')
    .toLowerCase();
  if (seed === '') return refuse('the seed is empty');
  if ([...seed].length > LONGEST_SEED) return refuse(`the seed is longer than ${LONGEST_SEED} characters`);
  if (/\p{Cc}/u.test(seed)) return refuse('the seed holds a control character');
  if (/\p{Cs}/u.test(seed)) return refuse('the seed is not valid Unicode');
  return seed.startsWith(PYSOL) ? pysolSeed(seed) : accept(seed);
}

/** Text that `canonicalSeed` turns back into this seed: it drops one leading `#`. */
export const spellSeed = (seed: string): string => (seed.startsWith('#') ? `#${seed}` : seed);

/** The local date, which is the seed of the daily deal. */
export function dailySeed(date: Date): string {
  const twoDigits = (n: number): string => String(n).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
