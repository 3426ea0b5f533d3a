import { KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, lowestBit } from '../../search/bits.js';
import { RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { gapsNeeded } from '../compound-moves.js';
import type { Piles } from '../piles.js';
import type { Unseen } from '../unseen.js';
import * as blocks from './blocks.js';

/** Lists the features of a table: the numbers of the weights that apply to it. */
export class Features {
  readonly list = new Int32Array(1024);
  size = 0;
  stage = 0;
  private dealsLeft = 0;
  private deck = 0;
  private readonly unseenRanks = new Int32Array(16);
  private unseenCards = 0;
  /** The open cards of the table in hand: a bit for each rank, and in two words a bit for each card code. */
  private open = 0;
  private openLow = 0;
  private openHigh = 0;
  private underTurning = 0;

  constructor(private readonly piles: Piles) {}

  private add(feature: number): void {
    this.list[this.size++] = feature;
  }

  /** Must come before the columns and the table. */
  addUnseen(unseen: Unseen): void {
    const { unseenRanks } = this;
    this.dealsLeft = unseen.dealsLeft;
    this.stage = blocks.STAGE_OF[unseen.dealsLeft];
    this.deck = Math.max(unseen.suits - 1, 0);
    this.unseenCards = 0;
    for (let rank = 1; rank <= KING; rank++) {
      unseenRanks[rank] =
        unseen.counts[rank] + unseen.counts[16 + rank] + unseen.counts[32 + rank] + unseen.counts[48 + rank];
      this.unseenCards += unseenRanks[rank];
      this.add(blocks.UNSEEN.at(rank - 1, unseenRanks[rank]));
      if (rank > 1) this.add(blocks.SURPLUS.at(this.stage, Math.max(0, 4 + unseenRanks[rank] - unseenRanks[rank - 1])));
    }
  }

  /** What a column is like in itself. */
  addColumn(column: number, kind: number): void {
    const { piles, stage } = this;
    const hidden = piles.hidden[column];
    if (column === EMPTY) return;
    if (piles.top[column] === UNKNOWN) {
      this.add(blocks.TURNING.at(stage, hidden));
      return;
    }
    let cuts = 0;
    for (let pile = column, depth = 0; piles.run[pile] > 0; pile = piles.floor[pile], depth++) {
      this.addSequence(pile, depth, kind);
      cuts += countBits(piles.cuts[pile]);
    }
    this.add(blocks.SHAPE.at(stage, hidden, piles.sequences[column] - 1));
    this.add(blocks.SHAPE_NOW.at(kind, (hidden + 1) >> 1, piles.sequences[column] - 1, cuts));
  }

  /** `depth` sequences lie on this one. */
  private addSequence(pile: number, depth: number, kind: number): void {
    const { piles, stage } = this;
    const floor = piles.floor[pile];
    const hidden = piles.hidden[pile];
    const end = piles.top[pile] & RANK_BITS;
    const base = end + piles.sequenceLength(pile) - 1;
    const footing = floor === EMPTY ? 0 : piles.run[floor] === 0 ? 1 : 2;
    this.add(blocks.BASE.at(stage, footing, base - 1));
    this.add(blocks.BASE_DEPTH.at(kind, depth, hidden, base - 1));
    this.add(blocks.END.at(kind, depth, end - 1));
    if (footing === 2) this.add(blocks.BREAK.at(depth, 12 + base - (piles.top[floor] & RANK_BITS)));
    if (base === KING && footing > 0) this.add(blocks.KING_OVER.at(stage, hidden, piles.sequences[floor]));
    const cuts = countBits(piles.cuts[pile]);
    if (cuts > 0) this.add(blocks.CUTS.at(stage, depth, Number(base === KING), cuts - 1));
    for (let part = pile; part !== floor; part = piles.below[part]) {
      const low = piles.top[part] & RANK_BITS;
      const length = piles.run[part];
      if (part !== pile) this.add(blocks.CUT.at(hidden, low - 2));
      if (length === 1) continue;
      this.add(blocks.RUN.at(depth, low + length > KING ? 2 : Number(low > 1), length - 2));
      this.add(blocks.RUN_STAGE.at(stage, length - 2));
    }
  }

  /** How the columns bear on each other. `kind` is 1 just before a deal, and 0 just before a card turns over. */
  addTable(state: Int32Array, at: number, kind: number): void {
    const { piles, dealsLeft, stage, deck } = this;
    let gaps = 0;
    let hidden = 0;
    let cards = 0;
    let sequences = 0;
    let clear = 0;
    this.open = this.openLow = this.openHigh = this.underTurning = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      const top = piles.top[column];
      hidden += piles.hidden[column];
      cards += piles.height[column];
      sequences += piles.sequences[column];
      if (piles.hidden[column] === 0) clear++;
      if (column === EMPTY) gaps++;
      else if (top === UNKNOWN) this.underTurning = piles.hidden[column];
      else {
        this.open |= 1 << (top & RANK_BITS);
        if (top < 32) this.openLow |= 1 << top;
        else this.openHigh |= 1 << (top & 31);
      }
    }
    this.add(blocks.START.at(deck, kind, dealsLeft));
    this.add(blocks.OPEN.at(kind, dealsLeft, countBits(this.open)));
    this.add(blocks.HIDDEN.at(deck, stage, (hidden + 3) >> 2));
    this.add(blocks.BREAKS.at(deck, stage, sequences >> 2));
    this.add(blocks.CLEAR.at(kind, dealsLeft, clear));
    this.add(blocks.SETS.at(deck, stage, Math.max(0, SETS - (((cards + COLUMNS * dealsLeft) / KING) | 0))));
    this.addDigging(state, at, kind, gaps);
    this.addSuits(state, at, 0, kind);
    this.addSuits(state, at, 1, kind);
  }

  /** Which columns the open cards let the player dig through, and which would take just one more rank. */
  private addDigging(state: Int32Array, at: number, kind: number, gaps: number): void {
    const { piles, open, dealsLeft } = this;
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
    this.add(blocks.DECK_GAPS.at(this.deck, this.stage, room));
    this.add(blocks.TURNS.at(kind, dealsLeft, room, turns));
    if (kind === 1) return;
    this.add(blocks.LUCK.at(dealsLeft, room, this.underTurning, this.chanceOf(open >> 1, 10)));
    this.add(blocks.LUCK_GAP.at(dealsLeft, room, this.chanceOf(wantedForGap, 14)));
    this.add(blocks.LUCK_TURN.at(dealsLeft, room, this.chanceOf(wantedForTurn, 12)));
  }

  /** 2 if a column's open sequence can join its suit, 1 if it can go on another, else 0. */
  private landingOf(column: number): number {
    const { piles } = this;
    const onto = (piles.top[column] & RANK_BITS) + piles.sequenceLength(column);
    const home = piles.suitAt(column, onto - 1) * 16 + onto;
    return ((this.open >> onto) & 1) + (((home < 32 ? this.openLow : this.openHigh) >> (home & 31)) & 1);
  }

  /** The chance that an unseen card has one of these ranks, in whole `parts`. */
  private chanceOf(ranks: number, parts: number): number {
    let cards = 0;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) cards += this.unseenRanks[lowestBit(rest)];
    return ((cards * parts) / (this.unseenCards + 1) + 0.5) | 0;
  }

  /** How near each of two suits is to being finished: its ranks on show, and those in open sequences. */
  private addSuits(state: Int32Array, at: number, word: number, kind: number): void {
    let shown = 0;
    let near = 0;
    for (let i = 0; i < COLUMNS; i++) {
      shown |= this.piles.shown[2 * state[at + i] + word];
      near |= this.piles.near[2 * state[at + i] + word];
    }
    for (let shift = 0; shift <= 16; shift += 16) {
      const missing = KING - countBits(shown >> shift);
      if (missing < 3) this.add(blocks.SUIT.at(kind, this.stage, missing, KING - countBits(near >> shift)));
    }
  }
}
