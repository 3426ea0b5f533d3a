import { ACE, KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, fromOf, lowestBit, RANK_BITS, stepOf, toOf } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { Tree } from '../../search/tree.js';
import { Piles } from './piles.js';

// A compound move is what a player thinks of as one move: carrying a sequence of mixed suits, or swapping the ends of two
// columns. It is a step with four more bits, for the cards that come back in a swap.

export const sentOf = (compound: number): number => (compound >> 8) & 15;
export const returnedOf = (compound: number): number => compound >> 12;

/** No compound move carries no cards, so this value is free to mean none. */
export const NO_COMPOUND = 0;

const MOST_COMPOUNDS = 1024;

/**
 * The empty columns that it takes to carry a sequence. Where the rank at a cut is among the `spares`, the cards on it
 * can wait on that open card. Between two such cuts, each empty column doubles the runs that can be carried.
 */
export function gapsNeeded(cuts: number, spares: number): number {
  let longest = 0;
  for (let rest = cuts, stretch = 0; rest !== 0; rest &= rest - 1) {
    stretch = rest & -rest & spares ? 0 : stretch + 1;
    if (stretch > longest) longest = stretch;
  }
  return 32 - Math.clz32(longest);
}

const ranksBelow = (rank: number): number => (1 << rank) - 1;

/** About how many moves it takes to carry a sequence with these cuts. */
const movesFor = (cuts: number): number => (cuts === 0 ? 1 : 2 * countBits(cuts) + 1);

/** `target` after the last `count` cards of `source` land on it. */
function withCards(piles: Piles, target: number, source: number, count: number): number {
  const run = piles.run[source];
  if (count <= run) return piles.put(target, piles.top[source], count);
  return piles.put(withCards(piles, target, piles.below[source], count - run), piles.top[source], run);
}

function withoutCards(piles: Piles, column: number, count: number): number {
  const run = piles.run[column];
  return count <= run ? piles.take(column, count) : withoutCards(piles, piles.below[column], count - run);
}

/** Plays a compound move, or a plain step, on a state in place. */
export function playCompound(piles: Piles, state: Int32Array, at: number, compound: number): void {
  const source = state[at + fromOf(compound)];
  const target = state[at + toOf(compound)];
  const back = returnedOf(compound);
  const left = withoutCards(piles, source, sentOf(compound));
  const landing = back === 0 ? target : withoutCards(piles, target, back);
  state[at + fromOf(compound)] = back === 0 ? left : withCards(piles, left, target, back);
  state[at + toOf(compound)] = withCards(piles, landing, source, sentOf(compound));
  piles.describe();
}

/** The compound moves from one state, each with its length in moves. */
export class CompoundMoves {
  readonly compound = new Uint16Array(MOST_COMPOUNDS);
  readonly moves = new Uint8Array(MOST_COMPOUNDS);
  size = 0;
  /** For each rank, a bit for each column whose open card has it. Rank 0 is an empty column. */
  private readonly topped = new Int32Array(16);
  /** The ranks that are open at least once, and at least twice. */
  private open = 0;
  private twice = 0;

  constructor(private readonly piles: Piles) {}

  list(state: Int32Array, at: number): void {
    const { topped } = this;
    this.size = this.open = this.twice = 0;
    for (let rank = 0; rank < 16; rank++) topped[rank] = 0;
    let aces = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const rank = this.piles.top[state[at + i]] & RANK_BITS;
      topped[rank] |= 1 << i;
      this.twice |= this.open & (1 << rank);
      this.open |= 1 << rank;
      if (rank === ACE) aces |= 1 << i;
    }
    // Cards that waited on a spare card might finish its suit and leave the table, so then no card counts as spare.
    if (this.canFinish(state, at, aces)) this.open = this.twice = 0;
    const gaps = countBits(topped[0]);
    for (let from = 0; from < COLUMNS; from++) {
      if (state[at + from] === EMPTY) continue;
      this.listCarries(state, at, from, gaps);
      if (gaps > 0) this.listSwaps(state, at, from, gaps);
    }
  }

  private canFinish(state: Int32Array, at: number, aces: number): boolean {
    const { top, run } = this.piles;
    for (let rest = aces; rest !== 0; rest &= rest - 1) {
      const source = state[at + lowestBit(rest)];
      for (let count = 1; count <= run[source]; count++) {
        for (let targets = this.topped[ACE + count]; targets !== 0; targets &= targets - 1) {
          const target = state[at + lowestBit(targets)];
          if (top[target] === top[source] + count && run[target] + count === KING) return true;
        }
      }
    }
    return false;
  }

  private add(compound: number, moves: number): void {
    this.compound[this.size] = compound;
    this.moves[this.size++] = moves;
  }

  private listCarries(state: Int32Array, at: number, from: number, gaps: number): void {
    const { piles, topped } = this;
    const column = state[at + from];
    const lowest = piles.top[column] & RANK_BITS;
    const length = piles.sequenceLength(column);
    for (let count = 1; count <= length; count++) {
      const onto = lowest + count;
      const toGap = gaps > 0 && (count === length || piles.isCut(column, onto)) && count < piles.height[column];
      if (topped[onto] === 0 && !toGap) continue;
      const cuts = piles.cuts[column] & ranksBelow(onto);
      const needed = gapsNeeded(cuts, this.open);
      if (needed > gaps) return;
      for (let targets = topped[onto]; targets !== 0; targets &= targets - 1) {
        this.add(stepOf(from, lowestBit(targets), count), movesFor(cuts));
      }
      if (toGap && needed < gaps) this.add(stepOf(from, lowestBit(topped[0]), count), movesFor(cuts));
    }
  }

  /** Only swaps that join more cards in suit. */
  private listSwaps(state: Int32Array, at: number, from: number, gaps: number): void {
    const { piles } = this;
    const one = state[at + from];
    for (let to = from + 1; to < COLUMNS && piles.cuts[one] !== 0; to++) {
      const other = state[at + to];
      // Where either pair is in suit already, a swap can join no more than it parts.
      for (let shared = piles.cuts[one] & piles.cuts[other]; shared !== 0; shared &= shared - 1) {
        const rank = lowestBit(shared);
        const joins =
          piles.suitAt(one, rank) === piles.suitAt(other, rank - 1) ||
          piles.suitAt(other, rank) === piles.suitAt(one, rank - 1);
        if (!joins) continue;
        const oneTop = piles.top[one] & RANK_BITS;
        const otherTop = piles.top[other] & RANK_BITS;
        const spares = (this.open & ~(1 << oneTop) & ~(1 << otherTop)) | this.twice;
        const sent = piles.cuts[one] & ranksBelow(rank);
        const returned = piles.cuts[other] & ranksBelow(rank);
        if (gapsNeeded(sent, spares) >= gaps || gapsNeeded(returned, spares) >= gaps) break;
        const compound = stepOf(from, to, rank - oneTop) | ((rank - otherTop) << 12);
        this.add(compound, 2 * movesFor(sent) + movesFor(returned));
      }
    }
  }
}

/** The buffers for a search over compound moves. */
export function reserveSearch(capacity: number): { tree: Tree<Piles>; compounds: CompoundMoves } {
  const piles = new Piles(capacity);
  return { tree: new Tree(piles, capacity, playCompound), compounds: new CompoundMoves(piles) };
}
