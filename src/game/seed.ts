import type { SuitCount } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';

export const LONGEST_SEED = 64;
export const PYSOL = 'pysol:';

const withoutLeadingZeros = (digits: string): string => digits.replace(/^0+(?=\d)/, '');

function pysolSeed(seed: string): Result<string, string> {
  // PySolFC lets these stand between digits. Only one at a time, so that the range 1..100 is never read as 1100.
  const joined = seed.replace(/(?<=\d) ?[ #_.,-] ?(?=\d)/g, '');
  const [, ms = '', digits] = /^pysol: ?#?(ms)?(\d{1,20})$/.exec(joined) ?? [];
  if (!digits) return refuse('a PySolFC seed is pysol:N, with up to 20 digits, or pysol:msN');
  if (ms && Number(digits) >= 2 ** 31) return refuse('the number in pysol:msN must be below 2147483648');
  return accept(PYSOL + ms + digits);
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

/** Why a canonical seed names no deal at this suit count, if it does not. */
export const seedFault = (seed: string, suits: SuitCount): string | undefined =>
  suits === 3 && seed.startsWith(PYSOL) ? 'PySolFC has no three-suit deals: its seeds take 1, 2 or 4 suits' : undefined;

/** The number of one of KPat's deals, or why the text is not one. */
export function parseKpatNumber(text: string): Result<number, string> {
  const number = Number(/^#?(\d{1,20})$/.exec(text.trim())?.[1]);
  return number >= 1 && number < 2 ** 31 ? accept(number) : refuse('a KPat deal is a number from 1 to 2147483647');
}

/** Text that `canonicalSeed` turns back into this seed: it drops one leading `#`. */
export const spellSeed = (seed: string): string => (seed.startsWith('#') ? `#${seed}` : seed);

/** The local date, which is the seed of the daily deal. */
export function dailySeed(date: Date): string {
  const twoDigits = (n: number): string => String(n).padStart(2, '0');
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** A number of up to nine digits, from the system's randomness. */
export const randomSeed = (): string => String((crypto.getRandomValues(new BigUint64Array(1))[0] % 999_999_999n) + 1n);
