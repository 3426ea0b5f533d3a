import { ACE, KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, lowestBit, RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { gapsNeeded } from '../table/compound-moves.js';
import type { Piles } from '../table/piles.js';
import * as blocks from './blocks.js';

/** What a rank's distance from being open adds to its supply. */
const SUPPLY = Int32Array.of(5, 4, 2, 1, 1);

/** Lists the features that say what the open and the unseen cards will let the player do. Sets of ranks are bit masks. */
export class Prospects {
  readonly list = new Int32Array(1024);
  size = 0;
  stage = 0;
  protected dealsLeft = 0;
  protected readonly unseenRanks = new Int32Array(16);
  protected unseenCards = 0;
  /** The table in hand: its gaps, the ranks open at least once and twice, and those that open sequences need. */
  gaps = 0;
  open = 0;
  openTwice = 0;
  needed = 0;
  /** What moving every sequence that has somewhere to go would gain. */
  gapsInReach = 0;
  turnsInReach = 0;
  /** How often each rank is open, and in two words a bit for each open card's code. */
  private readonly openRanks = new Int32Array(16);
  private openLow = 0;
  private openHigh = 0;
  private underTurning = 0;
  private readonly supply = new Int32Array(16);
  private readonly dug = new Int32Array(COLUMNS);

  constructor(protected readonly piles: Piles) {}

  add(feature: number): void {
    this.list[this.size++] = feature;
  }

  protected readOpenCards(state: Int32Array, at: number): void {
    const { piles, openRanks } = this;
    this.open = this.openTwice = this.openLow = this.openHigh = this.gaps = this.underTurning = 0;
    for (let rank = 0; rank < 16; rank++) openRanks[rank] = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      const top = piles.top[column];
      if (column === EMPTY) this.gaps++;
      else if (top === UNKNOWN) this.underTurning = piles.hidden[column];
      else {
        openRanks[top & RANK_BITS]++;
        this.openTwice |= this.open & (1 << (top & RANK_BITS));
        this.open |= 1 << (top & RANK_BITS);
        if (top < 32) this.openLow |= 1 << top;
        else this.openHigh |= 1 << (top & 31);
      }
    }
  }

  /** For each rank, how much it is needed against how easily it can be had. */
  protected addRanks(state: Int32Array, at: number): void {
    const { piles, dealsLeft, unseenRanks, openRanks, supply } = this;
    // The ranks that open sequences, buried ones and cuts need, and those that they need twice.
    let needed = 0;
    let neededTwice = 0;
    let buried = 0;
    let buriedTwice = 0;
    let cut = 0;
    let cutTwice = 0;
    let cutThrice = 0;
    let next = 0;
    let ends = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      if (piles.run[column] === 0) continue;
      const floor = piles.floor[column];
      const onto = 1 << piles.onto(column);
      const cuts = piles.cuts[column] | piles.cuts[floor];
      neededTwice |= needed & onto;
      needed |= onto;
      buriedTwice |= buried & piles.needs[floor];
      buried |= piles.needs[floor];
      cutThrice |= cutTwice & cuts;
      cutTwice |= cut & cuts;
      cut |= cuts;
      next |= 1 << (piles.top[floor] & RANK_BITS);
      ends |= piles.ends[floor];
    }
    this.needed = needed;
    next |= this.open;
    ends |= next;
    const wanted = needed | buried;
    for (let rank = ACE, lower = 0; rank <= KING; rank++) {
      const unseen = unseenRanks[rank];
      const open = openRanks[rank];
      const distance =
        4 - ((ends >> rank) & 1) - ((next >> rank) & 1) - ((this.open >> rank) & 1) - ((1 - open) >>> 31);
      supply[rank] = SUPPLY[distance] + unseen;
      if (rank > ACE) {
        const now = ((needed >> rank) & 1) + ((neededTwice >> rank) & 1);
        const later = ((buried >> rank) & 1) + ((buriedTwice >> rank) & 1);
        const moreCuts = ((cutTwice >> rank) & 1) + ((cutThrice >> rank) & 1);
        this.add(blocks.DEMAND.at(dealsLeft, now, later, distance, unseen));
        this.add(blocks.NEIGHBOURS.at(dealsLeft, distance, lower, (wanted >> rank) & 1, (wanted >> (rank - 1)) & 1));
        if ((cut >> rank) & 1) this.add(blocks.SPARES.at(dealsLeft, moreCuts, distance, unseen));
      }
      lower = distance;
    }
  }

  /** Which columns the open cards let the player dig through, and which would take just one more rank. */
  protected addDigging(state: Int32Array, at: number, kind: number): void {
    const { piles, open, gaps, dealsLeft } = this;
    let spentOnGaps = 0;
    let spentOnTurns = 0;
    let nearGaps = 0;
    let turns = 0;
    let wantedForGap = 0;
    let wantedForTurn = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      if (piles.run[column] === 0) continue;
      const count = piles.sequences[column];
      const needs = piles.needs[column];
      const homeless = count - countBits(needs & open);
      const tangled = Number(gapsNeeded(piles.cuts[column], open) > gaps);
      const cover = (piles.hidden[column] + 1) >> 1;
      this.add(blocks.DIG.at(kind, gaps, cover, count - 1, homeless));
      this.add(blocks.CARRY.at(kind, cover, count - 1, this.landingOf(column), tangled));
      this.add(blocks.SCARCEST.at(dealsLeft, cover, count - 1, this.leastSupply(needs)));
      if (tangled || homeless > 1) continue;
      if (homeless === 1) {
        if (cover === 0) wantedForGap |= needs & ~open;
        else wantedForTurn |= needs & ~open;
      } else if (cover === 0 && (needs & spentOnGaps) === 0) {
        nearGaps++;
        spentOnGaps |= needs;
      } else if (cover > 0 && (needs & spentOnTurns) === 0) {
        turns++;
        spentOnTurns |= needs;
      }
    }
    const room = gaps + nearGaps;
    this.add(blocks.GAPS.at(kind, dealsLeft, gaps, nearGaps));
    this.add(blocks.ROOM.at(this.stage, room));
    this.add(blocks.TURNS.at(kind, dealsLeft, room, turns));
    if (kind === 1) return;
    this.add(blocks.LUCK.at(dealsLeft, room, this.underTurning, this.chanceOf(open >> 1, 10)));
    this.add(blocks.LUCK_GAP.at(dealsLeft, room, this.chanceOf(wantedForGap, 14)));
    this.add(blocks.LUCK_TURN.at(dealsLeft, room, this.chanceOf(wantedForTurn, 12)));
  }

  /** How far it would get to move every sequence that can move. It uses up `openRanks`, so it comes last. */
  protected addDug(state: Int32Array, at: number, kind: number, hidden: number): void {
    const { piles, dealsLeft, openRanks, dug } = this;
    let { gaps, open } = this;
    let turns = 0;
    let others = 0;
    for (let i = 0; i < COLUMNS; i++) dug[i] = state[at + i];
    for (let i = 0, idle = 0; idle++ < COLUMNS; i = i === COLUMNS - 1 ? 0 : i + 1) {
      const column = dug[i];
      if (piles.run[column] === 0) continue;
      const onto = piles.onto(column);
      if (openRanks[onto] === 0 || gapsNeeded(piles.cuts[column], open) > gaps) continue;
      if (--openRanks[onto] === 0) open &= ~(1 << onto);
      idle = 0;
      dug[i] = piles.floor[column];
      if (dug[i] === EMPTY) gaps++;
      else if (piles.run[dug[i]] === 0) turns++;
      else {
        others++;
        openRanks[piles.top[dug[i]] & RANK_BITS]++;
        open |= 1 << (piles.top[dug[i]] & RANK_BITS);
      }
    }
    this.gapsInReach = gaps - this.gaps;
    this.turnsInReach = turns;
    let wantedForGap = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = dug[i];
      if (column === EMPTY || piles.hidden[column] > 0 || piles.run[column] === 0) continue;
      const onto = 1 << piles.onto(column);
      const lacksMore = piles.needs[column] & ~open & ~onto;
      if (!lacksMore && gapsNeeded(piles.cuts[column], open) <= gaps) wantedForGap |= onto;
    }
    this.add(blocks.DUG.at(kind, dealsLeft, gaps, turns, others));
    this.add(blocks.DUG_HIDDEN.at(this.stage, gaps, (hidden + 4) >> 2));
    this.add(blocks.DUG_GAP.at(kind, dealsLeft, gaps, this.chanceOf(wantedForGap, 14)));
    if (kind === 0) this.add(blocks.DUG_LUCK.at(dealsLeft, gaps, this.underTurning, this.chanceOf(open >> 1, 10)));
  }

  /** 0 if one of the ranks is that above a King. */
  private leastSupply(ranks: number): number {
    let least = 255;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) least = Math.min(least, this.supply[lowestBit(rest)]);
    return least;
  }

  /** 2 if a column's open sequence can join its suit, 1 if it can go on another, else 0. */
  private landingOf(column: number): number {
    const onto = this.piles.onto(column);
    const home = this.piles.suitAt(column, onto - 1) * 16 + onto;
    return ((this.open >> onto) & 1) + (((home < 32 ? this.openLow : this.openHigh) >> (home & 31)) & 1);
  }

  /** The chance that an unseen card has one of these ranks, in whole `parts`. */
  private chanceOf(ranks: number, parts: number): number {
    let cards = 0;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) cards += this.unseenRanks[lowestBit(rest)];
    return ((cards * parts) / (this.unseenCards + 1) + 0.5) | 0;
  }
}
