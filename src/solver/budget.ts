/** Pieces of work between two looks at the clock: about a millisecond. */
const TICKS = 256;

/** How long a search takes at most, unless it is told. */
export const USUAL_SECONDS = 10;

export interface Limits {
  /** By the wall clock. May be `Infinity`. */
  readonly seconds?: number;
  /** A search that only this limit stops repeats exactly. */
  readonly nodes?: number;
  readonly cancelled?: () => boolean;
}

/** What a search may still spend. Once spent, it stays spent. */
export class Budget {
  /** How many states have been expanded. */
  nodes = 0;
  spent = false;
  private ticks = 0;
  private readonly deadline: number;
  private readonly mostNodes: number;

  constructor(private readonly limits: Limits) {
    this.deadline = performance.now() + 1000 * (limits.seconds ?? Infinity);
    this.mostNodes = limits.nodes ?? Infinity;
  }

  /** Whether the search may go on. Every long loop asks. */
  tick(): boolean {
    if (this.ticks-- === 0) this.poll();
    return !this.spent;
  }

  /** Counts one node, unless the search must stop. */
  spend(): boolean {
    this.spent = this.nodes >= this.mostNodes || !this.tick();
    this.nodes += this.spent ? 0 : 1;
    return !this.spent;
  }

  private poll(): void {
    this.ticks = TICKS;
    this.spent ||= performance.now() >= this.deadline || Boolean(this.limits.cancelled?.());
  }
}
