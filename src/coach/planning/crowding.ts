import { COLUMNS } from '../../rules/table.js';
import { reserve } from '../../search/buffers.js';
import { fromOf, toOf } from '../../search/codes.js';
import { hashColumn } from '../../search/state-set.js';
import type { Tree } from '../../search/tree.js';
import type { Piles } from '../table/piles.js';
import type { GuidePrices } from './guide.js';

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
