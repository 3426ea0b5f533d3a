// Seeds, and the deals that they name.
import { MersenneTwister19937 } from 'random-js';
import seedrandom from 'seedrandom';
import { type Card, cardOf, DECK, KING, type Suit, type SuitCount, setOf } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { COLUMNS } from '../rules/table.js';
import { type Game, startGame } from './game.js';
import { isOpen, isSameLayout, type Position } from './position.js';

export const LONGEST_SEED = 64;
const PYSOL = 'pysol:';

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

/** The suits and the rules. */
export interface Variant {
  readonly suits: SuitCount;
  readonly relaxed?: boolean;
  readonly open?: boolean;
  readonly noUndo?: boolean;
}

export interface DealOptions extends Variant {
  /** Canonical: see `canonicalSeed`. */
  readonly seed: string;
}

/** KPat always plays the relaxed rule. */
export interface KpatOptions extends Omit<Variant, 'relaxed'> {
  readonly kpat: number;
}

/** Gives a random whole number below its argument. */
type RandomIndex = (below: number) => number;

/** The generator of Microsoft's C library, which both PySolFC and KPat use. Its top bit never reaches the result. */
function microsoftRandom(seed: number): RandomIndex {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return (state >>> 16) % below;
  };
}

function twisterRandom(seed: bigint): RandomIndex {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(BigInt.asIntN(32, rest)));
  const twister = MersenneTwister19937.seedWithArray(words);
  return (below) => {
    const high = twister.next() >>> 5;
    const low = twister.next() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * below);
  };
}

function shuffled(cards: readonly Card[], random: RandomIndex): Card[] {
  const deck = [...cards];
  for (let i = deck.length - 1; i > 0; i--) {
    const j = random(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

const setsOf = (suits: string): Card[] => [...suits].flatMap((suit) => setOf(suit as Suit));

const rows = (cards: number): number[] => Array.from({ length: cards }, (_, k) => k % COLUMNS);

/** A shuffled deck, and the column that each of its cards goes to. Changing how one is made changes every deal. */
interface Shuffle {
  readonly deck: readonly Card[];
  readonly places: readonly number[];
}

function ownShuffle(seed: string, suits: SuitCount): Shuffle {
  const sets = { 1: 'SSSSSSSS', 2: 'SHSHSHSH', 3: 'SHSCSHSC', 4: 'SHDCSHDC' }[suits];
  // Without the terminator, seedrandom gives 1, 11 and 111 the same sequence.
  const random = seedrandom(`spider:${encodeURIComponent(seed)}\0`);
  return { deck: shuffled(setsOf(sets), (below) => Math.floor(random() * below)), places: rows(54) };
}

function pysolShuffle(seed: string, suits: SuitCount): Shuffle {
  if (suits === 3) throw new RangeError(seedFault(seed, suits));
  const sets = { 1: 'CCCCCCCC', 2: 'CCHHCCHH', 4: 'CSHDCSHD' }[suits];
  const name = seed.slice(PYSOL.length);
  const number = BigInt(name.replace('ms', ''));
  const random = name.startsWith('ms') || number < 32000n ? microsoftRandom(Number(number)) : twisterRandom(number);
  return { deck: shuffled(setsOf(sets), random).reverse(), places: [...rows(40), 0, 3, 6, 9, ...rows(10)] };
}

function kpatShuffle(number: number, suits: SuitCount): Shuffle {
  const order = { 1: 'SSSS', 2: 'HSHS', 3: 'CSHS', 4: 'CDHS' }[suits];
  const cards = Array.from({ length: DECK }, (_, k) => cardOf(((k >> 2) % KING) + 1, order[k % 4] as Suit));
  const dealt = shuffled(cards, microsoftRandom(number)).reverse();
  // KPat piles up each ten of the stock, and deals it from the top.
  const tens = [54, 64, 74, 84, 94].map((first) => dealt.slice(first, first + COLUMNS).reverse());
  return { deck: dealt.slice(0, 54).concat(...tens), places: rows(54) };
}

function layOut({ deck, places }: Shuffle, { suits, relaxed = false, open = false }: Variant): Position {
  const columns = rows(COLUMNS).map((column) => {
    const cards = deck.filter((_, k) => places[k] === column);
    const hidden = open ? 0 : cards.length - 1;
    return { down: cards.slice(0, hidden), up: cards.slice(hidden) };
  });
  return { suits, relaxed, columns, stock: deck.slice(places.length), finished: [] };
}

/** The position before the first move. Throws a RangeError if there is a `seedFault`. */
export function dealPosition(options: DealOptions): Position {
  const { seed, suits } = options;
  return layOut(seed.startsWith(PYSOL) ? pysolShuffle(seed, suits) : ownShuffle(seed, suits), options);
}

/** Whether a seed deals this very layout. */
export function isDealOf(seed: string, start: Position): boolean {
  const { suits } = start;
  return !seedFault(seed, suits) && isSameLayout(dealPosition({ seed, suits, open: isOpen(start) }), start);
}

/** KPat's game of that number. It has no seed, because `kpat:1` is a seed like any other, with a deal of its own. */
export const dealKpat = (options: KpatOptions): Game =>
  startGame(layOut(kpatShuffle(options.kpat, options.suits), { ...options, relaxed: true }), undefined, options);

/** The same table, with its unseen cards in a new order. That order tells nothing of the old one. */
export function reshuffled(position: Position, random: () => number): Position {
  const unseen = [...position.columns.flatMap(({ down }) => down), ...position.stock].sort();
  const draw = (): Card => unseen.splice(Math.floor(random() * unseen.length), 1)[0];
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(draw), up }));
  return { ...position, columns, stock: position.stock.map(draw) };
}
