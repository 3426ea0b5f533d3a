// Lists the features of a table: the rows of the weights that apply to it. `dealing` is 1 just before a deal, and 0 just
// before a card turns over.
import { ACE, KING, SETS } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, RANK_BITS, UNKNOWN } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import type { Piles } from '../table/piles.js';
import type { Unseen } from '../table/unseen.js';
import * as blocks from './blocks.js';
import { addDigging, addDug, addRanks } from './prospects.js';
import type { Reading } from './reading.js';

/** Costs from these up are all alike to the evaluation. */
const FAR = { suit: 24, turn: 40 };

/** More runs than a table can hold. */
const MOST_RUNS = 128;

const COLUMN_BITS = (1 << COLUMNS) - 1;
const UNREACHED = 1 << 20;

/** Finds the cheapest way to put a suit together from the runs on show. Each costs 1, and the effort of uncovering it. */
class Assembly {
  /** The cost last worked out, and a bit for each column in which one of its runs is covered. */
  cost = 0;
  columns = 0;
  /** For each card code, a list of the runs that end in it. Run 0 ends a list. */
  private readonly first = new Uint8Array(64);
  private readonly next = new Uint8Array(MOST_RUNS);
  private readonly length = new Uint8Array(MOST_RUNS);
  /** These two hold a cost above the bits of its columns: for a run, and for gathering a suit up to each rank. */
  private readonly price = new Int32Array(MOST_RUNS);
  private readonly cheapest = new Int32Array(KING + 1);

  listRuns(piles: Piles, state: Int32Array, at: number): void {
    const { first, next, length, price } = this;
    const { top, run, below, effort } = piles;
    for (let code = 0; code < first.length; code++) first[code] = 0;
    for (let i = 0, runs = 0; i < COLUMNS; i++) {
      const column = state[at + i];
      for (let pile = column; run[pile] > 0; pile = below[pile]) {
        next[++runs] = first[top[pile]];
        first[top[pile]] = runs;
        length[runs] = run[pile];
        price[runs] = ((1 + effort[column] - effort[pile]) << COLUMNS) | (pile === column ? 0 : 1 << i);
      }
    }
  }

  /** A rank that is not among those `shown` costs nothing. */
  gather(suit: number, shown: number): void {
    const { first, next, length, price, cheapest } = this;
    for (let rank = ACE; rank <= KING; rank++) cheapest[rank] = UNREACHED;
    for (let rank = ACE; rank <= KING; rank++) {
      const lower = cheapest[rank - 1];
      if (((shown >> rank) & 1) === 0) cheapest[rank] = lower;
      for (let run = first[16 * suit + rank]; run !== 0; run = next[run]) {
        const total = (lower + (price[run] & ~COLUMN_BITS)) | (price[run] & COLUMN_BITS);
        for (let held = rank; held < rank + length[run]; held++) if (total < cheapest[held]) cheapest[held] = total;
      }
    }
    this.cost = cheapest[KING] >> COLUMNS;
    this.columns = cheapest[KING] & COLUMN_BITS;
  }
}

const assembly = new Assembly();

/** Must come before the columns and the table. */
export function addUnseen(reading: Reading, unseen: Unseen): void {
  const { unseenOfRank } = reading;
  reading.readUnseen(unseen);
  reading.add(blocks.IN_PLAY.at(Math.max(unseen.suits, 1) - 1, unseen.dealsLeft));
  for (let rank = ACE; rank <= KING; rank++) {
    reading.add(blocks.UNSEEN.at(rank - 1, unseenOfRank[rank]));
    const surplus = unseenOfRank[rank] - unseenOfRank[rank - 1];
    if (rank > ACE) reading.add(blocks.SURPLUS.at(blocks.STAGE_OF[unseen.dealsLeft], Math.max(0, 4 + surplus)));
  }
}

/** What a column is like in itself. */
export function addColumn(reading: Reading, column: number, dealing: number): void {
  const { piles } = reading;
  const stage = blocks.STAGE_OF[reading.dealsLeft];
  const hidden = piles.hidden[column];
  if (column === EMPTY) return;
  if (piles.top[column] === UNKNOWN) {
    reading.add(blocks.TURNING.at(stage, hidden));
    return;
  }
  let cuts = 0;
  for (let pile = column, depth = 0; piles.run[pile] > 0; pile = piles.floor[pile], depth++) {
    addSequence(reading, pile, depth, dealing);
    cuts += countBits(piles.cuts[pile]);
  }
  reading.add(blocks.SHAPE.at(stage, hidden, piles.sequences[column] - 1));
  reading.add(blocks.SHAPE_NOW.at(dealing, (hidden + 1) >> 1, piles.sequences[column] - 1, cuts));
}

/** `depth` sequences lie on this one. */
function addSequence(reading: Reading, pile: number, depth: number, dealing: number): void {
  const { piles } = reading;
  const stage = blocks.STAGE_OF[reading.dealsLeft];
  const floor = piles.floor[pile];
  const hidden = piles.hidden[pile];
  const end = piles.top[pile] & RANK_BITS;
  const base = end + piles.sequenceLength(pile) - 1;
  const footing = floor === EMPTY ? 0 : piles.run[floor] === 0 ? 1 : 2;
  reading.add(blocks.BASE.at(stage, footing, base - 1));
  reading.add(blocks.BASE_DEPTH.at(dealing, depth, hidden, base - 1));
  reading.add(blocks.END.at(dealing, depth, end - 1));
  if (footing === 2) reading.add(blocks.BREAK.at(depth, 12 + base - (piles.top[floor] & RANK_BITS)));
  if (base === KING && footing > 0) reading.add(blocks.KING_OVER.at(stage, hidden, piles.sequences[floor]));
  const cuts = countBits(piles.cuts[pile]);
  if (cuts > 0) reading.add(blocks.CUTS.at(stage, depth, Number(base === KING), cuts - 1));
  for (let part = pile; part !== floor; part = piles.below[part]) {
    const low = piles.top[part] & RANK_BITS;
    const length = piles.run[part];
    if (part !== pile) reading.add(blocks.CUT.at(hidden, low - 2));
    if (length === 1) continue;
    reading.add(blocks.RUN.at(depth, low + length > KING ? 2 : Number(low > 1), length - 2));
    reading.add(blocks.RUN_STAGE.at(stage, length - 2));
  }
}

/** How the columns bear on each other. */
export function addTable(reading: Reading, state: Int32Array, at: number, dealing: number): void {
  reading.readOpenCards(state, at);
  const hidden = addTotals(reading, state, at, dealing);
  addEasiest(reading, state, at, dealing);
  addSuits(reading, state, at, dealing);
  addNearestTurn(reading, state, at, dealing);
  addRanks(reading, state, at);
  addDigging(reading, state, at, dealing);
  addDug(reading, state, at, dealing, hidden);
}

/** Returns how many cards are face down. */
function addTotals(reading: Reading, state: Int32Array, at: number, dealing: number): number {
  const { piles, dealsLeft } = reading;
  const stage = blocks.STAGE_OF[dealsLeft];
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
  reading.add(blocks.START.at(dealing, dealsLeft));
  reading.add(blocks.OPEN.at(dealing, dealsLeft, countBits(reading.open)));
  reading.add(blocks.WORK.at(stage, (hidden + 4) >> 2, sequences < 8 ? 0 : ((sequences - 8) / 3) | 0));
  reading.add(blocks.CLEAR.at(dealing, dealsLeft, clear));
  reading.add(blocks.SETS.at(stage, Math.max(0, SETS - ((cards / KING) | 0))));
  return hidden;
}

function addEasiest(reading: Reading, state: Int32Array, at: number, dealing: number): void {
  let first = 255;
  let second = 255;
  let third = 255;
  for (let i = 0; i < COLUMNS; i++) {
    const effort = reading.piles.effort[state[at + i]];
    third = Math.min(third, Math.max(second, effort));
    second = Math.min(second, Math.max(first, effort));
    first = Math.min(first, effort);
  }
  reading.add(blocks.EASIEST.at(dealing, blocks.STAGE_OF[reading.dealsLeft], 0, first));
  reading.add(blocks.EASIEST.at(dealing, blocks.STAGE_OF[reading.dealsLeft], 1, second));
  reading.add(blocks.EASIEST.at(dealing, blocks.STAGE_OF[reading.dealsLeft], 2, third >> 1));
}

/** How near each suit is to being finished: its ranks on show, those in open sequences, and the work that is left. */
function addSuits(reading: Reading, state: Int32Array, at: number, dealing: number): void {
  const { nearestSuit } = reading;
  let listed = false;
  nearestSuit.cost = FAR.suit;
  nearestSuit.suit = -1;
  nearestSuit.columns = 0;
  for (let word = 0; word < 2; word++) {
    let shown = 0;
    let near = 0;
    for (let i = 0; i < COLUMNS; i++) {
      shown |= reading.piles.faceUpCodes[2 * state[at + i] + word];
      near |= reading.piles.sequenceCodes[2 * state[at + i] + word];
    }
    reading.sequenceCodes[word] = near;
    for (let suit = 2 * word; suit < 2 * word + 2; suit++, shown >>= 16, near >>= 16) {
      const missing = KING - countBits(shown);
      if (missing <= 2)
        reading.add(blocks.SUIT.at(dealing, blocks.STAGE_OF[reading.dealsLeft], missing, KING - countBits(near)));
      if (missing > 1) continue;
      if (!listed) assembly.listRuns(reading.piles, state, at);
      listed = true;
      assembly.gather(suit, shown);
      reading.add(blocks.ASSEMBLY.at(dealing, blocks.STAGE_OF[reading.dealsLeft], missing, assembly.cost >> 1));
      if (missing > 0 || assembly.cost >= nearestSuit.cost) continue;
      nearestSuit.cost = assembly.cost;
      nearestSuit.suit = suit;
      nearestSuit.columns = assembly.columns;
    }
  }
  reading.add(blocks.NEAREST_SUIT.at(dealing, reading.dealsLeft, reading.gaps, nearestSuit.cost >> 1));
}

/** A sequence with nowhere to go counts twice. */
function addNearestTurn(reading: Reading, state: Int32Array, at: number, dealing: number): void {
  const { piles, nearestTurn } = reading;
  nearestTurn.cost = FAR.turn;
  nearestTurn.column = -1;
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    if (piles.hidden[column] === 0 || piles.run[column] === 0) continue;
    const cost = piles.effort[column] + 2 * (countBits(piles.needs[column] & ~reading.open) - piles.hidden[column]);
    if (cost >= nearestTurn.cost) continue;
    nearestTurn.cost = cost;
    nearestTurn.column = i;
  }
  reading.add(blocks.NEAREST_TURN.at(dealing, reading.dealsLeft, reading.gaps, (nearestTurn.cost - 2) >> 1));
}
