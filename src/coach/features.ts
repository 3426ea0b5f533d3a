import { KING } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { RANK_BITS, UNKNOWN } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { countBits } from './bits.js';
import { grid } from './grids.js';
import { gapsNeeded } from './leaps.js';
import type { Piles } from './piles.js';
import type { Scene } from './scene.js';

const STAGES = 4;
const KINDS = 2;
const DECKS = 3;
const DEALS = 6;

const START = grid(DECKS, KINDS, DEALS);
const UNSEEN = grid(13, 9);
const SURPLUS = grid(STAGES, 9);

const TURNING = grid(STAGES, 6);
const SHAPE = grid(STAGES, 6, 6);
const SHAPE_NOW = grid(KINDS, 3, 4, 4);
const BASE = grid(STAGES, 3, 13);
const BASE_DEPTH = grid(KINDS, 3, 2, 13);
const END = grid(KINDS, 3, 13);
const CUTS = grid(STAGES, 3, 2, 5);
const CUT = grid(2, 12);
const RUN = grid(3, 3, 11);
const RUN_STAGE = grid(STAGES, 11);
const BREAK = grid(2, 25);
const KING_OVER = grid(STAGES, 4, 3);

const DIG = grid(KINDS, 2, 3, 4, 4);
const CARRY = grid(KINDS, 3, 3, 3, 2);
const GAPS = grid(KINDS, DEALS, 4, 3);
const DECK_GAPS = grid(DECKS, STAGES, 4);
const TURNS = grid(KINDS, 2, 3, 4);
const LUCK = grid(2, 3, 3, 8);
const LUCK_GAP = grid(2, 3, 5);
const LUCK_TURN = grid(2, 3, 6);
const OPEN = grid(KINDS, 2, 11);
const HIDDEN = grid(DECKS, STAGES, 12);
const BREAKS = grid(DECKS, STAGES, 12);
const CLEAR = grid(KINDS, DEALS, 8);
const SETS = grid(DECKS, STAGES, 6);
const SUIT = grid(KINDS, STAGES, 3, 8);

const STAGE_OF = [0, 1, 2, 2, 3, 3];

/** Collects features in a list. */
export class Features {
  readonly list = new Int32Array(1024);
  size = 0;
  stage = 0;
  private dealsLeft = 0;
  private deck = 0;
  private readonly unseen = new Int32Array(16);
  private unseenCards = 0;

  constructor(private readonly piles: Piles) {}

  add(feature: number): void {
    this.list[this.size++] = feature;
  }

  /** Must come first. */
  addScene(scene: Scene): void {
    const { unseen } = this;
    this.dealsLeft = scene.dealsLeft;
    this.stage = STAGE_OF[scene.dealsLeft];
    this.deck = Math.max(scene.suits - 1, 0);
    this.unseenCards = 0;
    for (let rank = 1; rank <= KING; rank++) {
      unseen[rank] = scene.unseen[rank] + scene.unseen[16 + rank] + scene.unseen[32 + rank] + scene.unseen[48 + rank];
      this.unseenCards += unseen[rank];
      this.add(UNSEEN.at(rank - 1, unseen[rank]));
      if (rank > 1) this.add(SURPLUS.at(this.stage, Math.max(0, 4 + unseen[rank] - unseen[rank - 1])));
    }
  }

  /** What a column is like in itself. */
  addColumn(column: number, kind: number): void {
    const { piles, stage } = this;
    const hidden = piles.hidden[column];
    if (column === EMPTY) return;
    if (piles.top[column] === UNKNOWN) {
      this.add(TURNING.at(stage, hidden));
      return;
    }
    let cuts = 0;
    for (let pile = column, depth = 0; piles.run[pile] > 0; pile = piles.floor[pile], depth++) {
      this.addSequence(pile, depth, kind);
      cuts += countBits(piles.cuts[pile]);
    }
    this.add(SHAPE.at(stage, hidden, piles.sequences[column] - 1));
    this.add(SHAPE_NOW.at(kind, (hidden + 1) >> 1, piles.sequences[column] - 1, cuts));
  }

  /** `depth` sequences lie on this one. */
  private addSequence(pile: number, depth: number, kind: number): void {
    const { piles, stage } = this;
    const floor = piles.floor[pile];
    const hidden = piles.hidden[pile];
    const end = piles.top[pile] & RANK_BITS;
    const base = end + piles.sequenceLength(pile) - 1;
    const footing = floor === EMPTY ? 0 : piles.run[floor] === 0 ? 1 : 2;
    this.add(BASE.at(stage, footing, base - 1));
    this.add(BASE_DEPTH.at(kind, depth, hidden, base - 1));
    this.add(END.at(kind, depth, end - 1));
    if (footing === 2) this.add(BREAK.at(depth, 12 + base - (piles.top[floor] & RANK_BITS)));
    if (base === KING && footing > 0) this.add(KING_OVER.at(stage, hidden, piles.sequences[floor]));
    const cuts = countBits(piles.cuts[pile]);
    if (cuts > 0) this.add(CUTS.at(stage, depth, Number(base === KING), cuts - 1));
    for (let part = pile; part !== floor; part = piles.below[part]) {
      const low = piles.top[part] & RANK_BITS;
      const length = piles.run[part];
      if (part !== pile) this.add(CUT.at(hidden, low - 2));
      if (length === 1) continue;
      this.add(RUN.at(depth, low + length > KING ? 2 : Number(low > 1), length - 2));
      this.add(RUN_STAGE.at(stage, length - 2));
    }
  }

  /** How the columns bear on each other, just before a deal or just before a card turns over. */
  addTable(state: Int32Array, at: number, kind: number): void {
    const { piles, dealsLeft, stage, deck } = this;
    let open = 0;
    let openLow = 0;
    let openHigh = 0;
    let gaps = 0;
    let hidden = 0;
    let cards = 0;
    let sequences = 0;
    let clear = 0;
    let under = 0;
    for (let i = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      const top = piles.top[column];
      hidden += piles.hidden[column];
      cards += piles.height[column];
      sequences += piles.sequences[column];
      if (piles.hidden[column] === 0) clear++;
      if (column === EMPTY) gaps++;
      else if (top === UNKNOWN) under = piles.hidden[column];
      else {
        open |= 1 << (top & RANK_BITS);
        if (top < 32) openLow |= 1 << top;
        else openHigh |= 1 << (top & 31);
      }
    }
    let free = open;
    let freeForTurns = open;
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
      const onto = (piles.top[column] & RANK_BITS) + piles.sequenceLength(column);
      const home = piles.suitAt(column, onto - 1) * 16 + onto;
      const landing = ((open >> onto) & 1) + (((home < 32 ? openLow : openHigh) >> (home & 31)) & 1);
      const tangled = Number(gapsNeeded(piles.cuts[column], open) > gaps);
      const cover = (piles.hidden[column] + 1) >> 1;
      this.add(DIG.at(kind, gaps, cover, count - 1, homeless));
      this.add(CARRY.at(kind, cover, count - 1, landing, tangled));
      if (tangled || homeless > 1) continue;
      if (homeless === 1) {
        if (cover === 0) wantedForGap |= needs & ~open;
        else wantedForTurn |= needs & ~open;
      } else if (cover === 0 && (needs & ~free) === 0) {
        nearGaps++;
        free &= ~needs;
      } else if (cover > 0 && (needs & ~freeForTurns) === 0) {
        turns++;
        freeForTurns &= ~needs;
      }
    }
    const room = gaps + nearGaps;
    this.add(START.at(deck, kind, dealsLeft));
    this.add(GAPS.at(kind, dealsLeft, gaps, nearGaps));
    this.add(DECK_GAPS.at(deck, stage, room));
    this.add(TURNS.at(kind, dealsLeft, room, turns));
    this.add(OPEN.at(kind, dealsLeft, countBits(open)));
    this.add(HIDDEN.at(deck, stage, (hidden + 3) >> 2));
    this.add(BREAKS.at(deck, stage, sequences >> 2));
    this.add(CLEAR.at(kind, dealsLeft, clear));
    this.add(SETS.at(deck, stage, Math.max(0, 8 - (((cards + COLUMNS * dealsLeft) / KING) | 0))));
    if (kind === 0) {
      this.add(LUCK.at(dealsLeft, room, under, this.chanceOf(open >> 1, 10)));
      this.add(LUCK_GAP.at(dealsLeft, room, this.chanceOf(wantedForGap, 14)));
      this.add(LUCK_TURN.at(dealsLeft, room, this.chanceOf(wantedForTurn, 12)));
    }
    this.addSuits(state, at, 0, kind);
    this.addSuits(state, at, 1, kind);
  }

  /** The chance that an unseen card has one of these ranks, in whole `parts`. */
  private chanceOf(ranks: number, parts: number): number {
    let cards = 0;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) cards += this.unseen[31 - Math.clz32(rest & -rest)];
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
      if (missing < 3) this.add(SUIT.at(kind, this.stage, missing, KING - countBits(near >> shift)));
    }
  }
}
