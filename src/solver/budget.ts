/** Nodes between two looks at the clock: well under a millisecond. */
const POLL_NODES = 256;

/** What a search may still spend. Once spent, it stays spent. */
export class Budget {
  nodes = 0;
  spent = false;
  private nextPoll = 0;
  private readonly deadline: number;

  constructor(
    seconds: number,
    private readonly mostNodes = Infinity,
    private readonly cancelled?: () => boolean,
  ) {
    this.deadline = performance.now() + 1000 * seconds;
  }

  /** Counts one node, unless the search must stop. */
  spend(): boolean {
    if (this.nodes >= this.nextPoll && !this.poll()) return false;
    this.nodes++;
    return true;
  }

  private poll(): boolean {
    this.spent ||= this.nodes >= this.mostNodes || performance.now() >= this.deadline || this.cancelled?.() === true;
    if (!this.spent) this.nextPoll = Math.min(this.nodes + POLL_NODES, this.mostNodes);
    return !this.spent;
  }
}
