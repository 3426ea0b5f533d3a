import { ACE, KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import type { Unseen } from '../unseen.js';
import * as blocks from './blocks.js';
import { Prospects } from './prospects.js';

/** Runs below this many count as lying at this depth. */
const DEEPEST = 8;

/** Lists the features of a table: the numbers of the weights that apply to it. */
export class Features extends Prospects {
  /** For each depth in runs, two words with a bit for each card code that lies there. */
  private readonly layers = new Int32Array(2 * DEEPEST);

  /** Must come before the columns and the table. */
  addUnseen({ counts, dealsLeft }: Unseen): void {
    const { unseenRanks } = this;
    this.dealsLeft = dealsLeft;
    this.stage = blocks.STAGE_OF[dealsLeft];
    this.unseenCards = 0;
    for (let rank = ACE; rank <= KING; rank++) {
      unseenRanks[rank] = counts[rank] + counts[16 + rank] + counts[32 + rank] + counts[48 + rank];
      this.unseenCards += unseenRanks[rank];
      this.add(blocks.UNSEEN.at(rank - 1, unseenRanks[rank]));
      const surplus = unseenRanks[rank] - unseenRanks[rank - 1];
      if (rank > ACE) this.add(blocks.SURPLUS.at(this.stage, Math.max(0, 4 + surplus)));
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
    this.readOpenCards(state, at);
    const hidden = this.addTotals(state, at, kind);
    this.addEasiest(state, at, kind);
    this.addSuits(state, at, kind);
    this.addRanks(state, at);
    this.addDigging(state, at, kind);
    this.addDug(state, at, kind, hidden);
  }

  /** Returns how many cards are face down. */
  private addTotals(state: Int32Array, at: number, kind: number): number {
    const { piles, dealsLeft, stage } = this;
    let hidden = 0;
    let cards = COLUMNS * dealsLeft;
    let sequences = 0;
    let clear = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      hidden += piles.hidden[column];
      cards += piles.height[column];
      sequences += piles.sequences[column];
      if (piles.hidden[column] === 0) clear++;
    }
    this.add(blocks.START.at(kind, dealsLeft));
    this.add(blocks.OPEN.at(kind, dealsLeft, countBits(this.open)));
    this.add(blocks.HIDDEN.at(stage, (hidden + 3) >> 2));
    this.add(blocks.BREAKS.at(stage, sequences >> 2));
    this.add(blocks.WORK.at(stage, (hidden + 4) >> 2, sequences < 8 ? 0 : ((sequences - 8) / 3) | 0));
    this.add(blocks.CLEAR.at(kind, dealsLeft, clear));
    this.add(blocks.SETS.at(stage, Math.max(0, SETS - ((cards / KING) | 0))));
    return hidden;
  }

  private addEasiest(state: Int32Array, at: number, kind: number): void {
    let first = 255;
    let second = 255;
    let third = 255;
    for (let i = 0; i < COLUMNS; i++) {
      const effort = this.piles.effort[state[at + i]];
      third = Math.min(third, Math.max(second, effort));
      second = Math.min(second, Math.max(first, effort));
      first = Math.min(first, effort);
    }
    this.add(blocks.EASIEST.at(kind, this.stage, 0, first));
    this.add(blocks.EASIEST.at(kind, this.stage, 1, second));
    this.add(blocks.EASIEST.at(kind, this.stage, 2, third >> 1));
  }

  /** How near each suit is to being finished: its ranks on show, those in open sequences, and how deep the rest lie. */
  private addSuits(state: Int32Array, at: number, kind: number): void {
    let layered = false;
    for (let word = 0; word < 2; word++) {
      let shown = 0;
      let near = 0;
      for (let i = 0; i < COLUMNS; i++) {
        shown |= this.piles.shown[2 * state[at + i] + word];
        near |= this.piles.near[2 * state[at + i] + word];
      }
      for (let shift = 0; shift <= 16; shift += 16) {
        const missing = KING - countBits(shown >> shift);
        if (missing > 2) continue;
        this.add(blocks.SUIT.at(kind, this.stage, missing, KING - countBits(near >> shift)));
        if (!layered) this.readLayers(state, at);
        layered = true;
        let deepest = 0;
        let depths = 0;
        for (let rest = shown; deepest < DEEPEST; deepest++) {
          rest &= ~this.layers[2 * deepest + word];
          const deeper = countBits(rest >> shift);
          if (deeper === 0) break;
          depths += deeper;
        }
        this.add(blocks.SUIT_DEPTH.at(this.stage, missing, deepest >> 1, depths >> 2));
      }
    }
  }

  private readLayers(state: Int32Array, at: number): void {
    const { layers } = this;
    const { top, run, below } = this.piles;
    for (let i = 0; i < layers.length; i++) layers[i] = 0;
    for (let i = 0; i < COLUMNS; i++) {
      for (let pile = state[at + i], depth = 0; run[pile] > 0 && depth < DEEPEST; pile = below[pile], depth++) {
        layers[2 * depth + (top[pile] >> 5)] |= ((1 << run[pile]) - 1) << (top[pile] & 31);
      }
    }
  }
}
