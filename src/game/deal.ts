import seedrandom from 'seedrandom';
import { type Card, type Suit, type SuitCount, setOf } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import type { Position } from './position.js';
import { type Draw, pysolDraw } from './pysol.js';
import { PYSOL } from './seed.js';

export interface DealOptions {
  /** Canonical: see `canonicalSeed`. */
  readonly seed: string;
  readonly suits: SuitCount;
  readonly relaxed?: boolean;
  readonly open?: boolean;
}

/** How a family of seeds shuffles and lays out its cards. Changing one changes every deal. */
interface Dealer {
  readonly sets: Readonly<Record<SuitCount, string>>;
  readonly draw: (seed: string) => Draw;
  readonly fromEnd: boolean;
  /** The column that each card goes to, in turn. */
  readonly places: readonly number[];
}

const rows = (cards: number): number[] => Array.from({ length: cards }, (_, k) => k % COLUMNS);

const SPIDER: Dealer = {
  sets: { 1: 'SSSSSSSS', 2: 'SHSHSHSH', 4: 'SHDCSHDC' },
  draw(seed) {
    // Without the terminator, seedrandom gives 1, 11 and 111 the same sequence.
    const random = seedrandom(`spider:${encodeURIComponent(seed)}\0`);
    return (below) => Math.floor(random() * below);
  },
  fromEnd: false,
  places: rows(54),
};

const PYSOLFC: Dealer = {
  sets: { 1: 'CCCCCCCC', 2: 'CCHHCCHH', 4: 'CSHDCSHD' },
  draw: pysolDraw,
  fromEnd: true,
  places: [...rows(40), 0, 3, 6, 9, ...rows(10)],
};

function shuffledDeck(sets: string, draw: Draw): Card[] {
  const deck = [...sets].flatMap((suit) => setOf(suit as Suit));
  for (let i = deck.length - 1; i > 0; i--) {
    const j = draw(i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

/** The position before the first move. */
export function dealPosition({ seed, suits, relaxed = false, open = false }: DealOptions): Position {
  const dealer = seed.startsWith(PYSOL) ? PYSOLFC : SPIDER;
  const shuffled = shuffledDeck(dealer.sets[suits], dealer.draw(seed));
  const deck = dealer.fromEnd ? shuffled.toReversed() : shuffled;
  const columns = rows(COLUMNS).map((column) => {
    const cards = deck.filter((_, k) => dealer.places[k] === column);
    const hidden = open ? 0 : cards.length - 1;
    return { down: cards.slice(0, hidden), up: cards.slice(hidden) };
  });
  return { suits, relaxed, columns, stock: deck.slice(dealer.places.length), finished: [] };
}
