import { ACE, KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import type { Piles } from '../table/piles.js';

/** More runs than a table can hold. */
const MOST_RUNS = 128;

const COLUMN_BITS = (1 << COLUMNS) - 1;
const UNREACHED = 1 << 20;

/** Finds the cheapest way to put a suit together from the runs on show. Each costs 1, and the effort of uncovering it. */
export class Assembly {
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
