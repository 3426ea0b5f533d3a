// A beam has no time to evaluate every move, so it takes those that look cheapest. `npm run train` fits the
// prices to the best lines that wide searches find.
import { KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { fromOf, RANK_BITS, toOf } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { hashColumn } from '../../search/state-set.js';
import type { Tree } from '../../search/tree.js';
import { holds, type Reading } from '../evaluation/reading.js';
import { NO_COMPOUND, returnedOf, sentOf } from '../table/compound-moves.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import STORED from './guide.json' with { type: 'json' };

export type GuidePrices = typeof STORED.late;

/** `late` is for a table with no deal left. */
export type Prices = Readonly<Record<keyof typeof STORED, GuidePrices>>;

export const STORED_PRICES: Prices = STORED;

export const stageOf = ({ dealsLeft }: Unseen): keyof Prices => (dealsLeft > 0 ? 'early' : 'late');

/** Keeps costs above 0. */
const LEAST_COST = 3000;

/** Prices the compound moves from the state that the evaluator last read. */
export class Guide {
  prices = STORED_PRICES.late;

  constructor(
    private readonly piles: Piles,
    private readonly reading: Reading,
  ) {}

  /** The part of the cost that all moves from the state share. It lies `moves` from the root. */
  stateCost(odds: number, mess: number, moves: number): number {
    const { prices, reading } = this;
    return (
      LEAST_COST +
      prices.odds * odds +
      prices.mess * mess +
      prices.moveMade * moves +
      (reading.gaps > 1 ? prices.twoGaps : 0) +
      prices.assembly * reading.nearestSuit.cost +
      prices.closeAssembly * Math.min(reading.nearestSuit.cost, 9) +
      prices.digging * Math.min(reading.nearestTurn.cost, 20) +
      prices.gapInReach * Math.min(reading.gapsInReach, 2) +
      (reading.turnsInReach > 0 ? prices.turnInReach : 0)
    );
  }

  /** `before` is the move that led to the state. Going on with the same columns has its own prices. */
  moveCost(state: Int32Array, at: number, compound: number, moves: number, before: number): number {
    const { prices, piles } = this;
    const from = fromOf(compound);
    const to = toOf(compound);
    const source = state[at + from];
    const onto = (piles.top[source] & RANK_BITS) + sentOf(compound);
    const swap = returnedOf(compound) > 0;
    const inSuit = piles.top[state[at + to]] === 16 * piles.suitAt(source, onto - 1) + onto;
    const cost = prices.move * moves + (swap ? prices.swap : this.carryCost(state, at, compound, onto, inSuit));
    if (before === NO_COMPOUND) return cost;
    if (from === toOf(before)) return cost + prices.movesAgain;
    if (from === fromOf(before)) return cost + prices.digsOn;
    if (to === fromOf(before)) return cost + prices.fillsPlace;
    if (to === toOf(before)) return cost;
    const joins = swap || (inSuit && (onto === piles.onto(source) || piles.isCut(source, onto)));
    // Two moves that share no column can come in either order. A price on one order keeps the beam from holding both.
    return cost + (joins ? prices.joinAside : prices.aside) + (from < fromOf(before) ? prices.leftwards : 0);
  }

  /** The cards would go on rank `onto`. */
  private carryCost(state: Int32Array, at: number, compound: number, onto: number, inSuit: boolean): number {
    const { prices, piles, reading } = this;
    const { nearestSuit, nearestTurn } = reading;
    const from = fromOf(compound);
    const to = toOf(compound);
    const source = state[at + from];
    const target = state[at + to];
    const whole = onto === piles.onto(source);
    const cut = piles.isCut(source, onto);

    // 1. Where the cards leave from, where they land, and what that uncovers.
    let cost = inSuit ? prices.runToSuit : prices.runToOther;
    if (whole) {
      cost = target === EMPTY ? prices.sequenceToGap : inSuit ? prices.sequenceToSuit : prices.sequenceToOther;
      cost += this.uncoveringCost(source);
      if (onto > KING) cost += prices.kingToGap;
      else if (target !== EMPTY && ((reading.openTwice >> onto) & 1) === 0) cost += prices.takesLastPlace;
    } else if (cut) {
      cost = target === EMPTY ? prices.cutToGap : inSuit ? prices.cutToSuit : prices.cutToOther;
      if (holds(reading.sequenceCodes, 16 * piles.suitAt(source, onto) + onto - 1)) cost += prices.opensJoin;
    }

    // 2. The run that it makes.
    const length = inSuit ? piles.run[target] + Math.min(sentOf(compound), piles.run[source]) : 0;
    if (length === KING) cost += prices.finishesSuit;
    else if (inSuit && (whole || cut)) {
      cost += prices.joinedCard * length + (piles.top[target] >> 4 === nearestSuit.suit ? prices.joinsNearestSuit : 0);
    }

    // 3. Whether it leads towards the nearest finished suit and the nearest turned card.
    if ((nearestSuit.columns >> from) & 1) cost += prices.uncoversSuit;
    if (!inSuit && (nearestSuit.columns >> to) & 1) cost += prices.coversSuit;
    if (from === nearestTurn.column) cost += prices.uncoversTurn;
    return to === nearestTurn.column ? cost + prices.coversTurn : cost;
  }

  /** For taking a column's whole open sequence. */
  private uncoveringCost(source: number): number {
    const { prices, piles, reading } = this;
    const card = piles.top[piles.floor[source]];
    if (card === 0) return prices.makesGap;
    const rank = 1 << (card & RANK_BITS);
    const cost = prices.sequenceLeft * Math.min(4, piles.sequences[source] - 1);
    const opens = reading.open & rank ? 0 : prices.opensRank + (reading.needed & rank ? prices.opensNeededRank : 0);
    return cost + opens + (holds(reading.sequenceCodes, card - 1) ? prices.opensJoin : 0);
  }
}

const GROUPS = 1024;

const doublings = (count: number): number => 32 - Math.clz32(count);

/**
 * Keeps a beam varied. Left alone it fills with combinations of the same few harmless shuffles, and has no place for
 * the long, untidy lines that dig a column out.
 */
export class Crowding {
  /** For each column, how often a compound move into the beam has made it. */
  private readonly made: Uint16Array;
  /** The nodes of this layer, counted in groups that have the same cards under their open sequences. */
  private readonly groups = new Uint16Array(GROUPS);

  constructor(
    private readonly piles: Piles,
    private readonly tree: Tree<Piles>,
  ) {
    this.made = reserve(Uint16Array, piles.top.length);
  }

  nextLayer(): void {
    this.groups.fill(0);
  }

  /** What a new node pays for being like others. The prices are for each doubling of the crowd. */
  penalty(node: number, { staleColumns, sameDigging }: GuidePrices): number {
    let hash = 0;
    for (let i = 0; i < COLUMNS; i++)
      hash += hashColumn(this.piles.floor[this.tree.states[node * COLUMNS + i]], 0) >>> 8;
    const staleness = Math.min(this.made[this.source(node)], this.made[this.target(node)]);
    return staleColumns * doublings(staleness) + sameDigging * doublings(this.groups[hash % GROUPS]++);
  }

  admit(node: number): void {
    this.made[this.source(node)]++;
    this.made[this.target(node)]++;
  }

  /** Call it when a search ends, while its tree stands. */
  forget(): void {
    for (let node = 1; node < this.tree.size; node++) this.made[this.source(node)] = this.made[this.target(node)] = 0;
  }

  private source(node: number): number {
    return this.tree.states[node * COLUMNS + fromOf(this.tree.step[node])];
  }

  private target(node: number): number {
    return this.tree.states[node * COLUMNS + toOf(this.tree.step[node])];
  }
}
