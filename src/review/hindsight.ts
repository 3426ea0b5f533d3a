import type { Position } from '../game/position.js';
import { isSameMove, type Move } from '../rules/moves.js';
import type { Limits } from '../solver/budget.js';
import { carryOver } from '../solver/carry.js';
import { type Status, solve } from '../solver/solve.js';
import { Timeline } from './verdicts.js';

interface ReviewOptions {
  /** In all, by the wall clock; 15 unless given. */
  readonly seconds?: number;
  /** In all. A review that only this limit stops repeats exactly. */
  readonly nodes?: number;
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

export interface Hindsight {
  /** One for each position, from the start to after the last move. */
  readonly verdicts: readonly Status[];
  /** How many moves had been played at the last position with a known win. */
  readonly lastWinnable: number | undefined;
  /** A win from that position. It never starts with the move that was played there. */
  readonly line: readonly Move[];
}

const FIRST_NODES = 8000;
const GROWTH = 4;

/** The share of the budget that goes to bisection. The rest is for the position after the last known win. */
const BISECTING = 0.45;

/** The share of what is left that one such position gets, so that the next can have a fair search too. */
const LAST_SHARE = 0.7;

/** Each move taken back lengthens the line, so a long shuffle is left to the solver. */
const MOST_CARRIED = 12;

const PROGRESS_STEP = 0.01;

/** A win proves every earlier position won and a loss every later one lost, so two marks hold all that is known. */
class Reviewer {
  private lastWon = -1;
  private firstLost: number;
  private line: readonly Move[] = [];
  private nodes = 0;
  private reported = 0;
  private readonly started = performance.now();
  private readonly seconds: number;
  private readonly mostNodes: number;
  private readonly timeline: Timeline;

  constructor(
    start: Position,
    private readonly moves: readonly Move[],
    private readonly options: ReviewOptions,
  ) {
    this.firstLost = moves.length + 1;
    this.seconds = options.seconds ?? 15;
    this.mostNodes = options.nodes ?? Infinity;
    this.timeline = new Timeline(start, moves, () => this.stopped());
  }

  review(): Hindsight {
    // The start comes first: a game may be too long to replay in the time.
    this.judge(0, { nodes: FIRST_NODES });
    this.judge(this.moves.length, { nodes: FIRST_NODES });
    for (let nodes = FIRST_NODES; this.isOpen(BISECTING); nodes *= GROWTH) this.bisect(nodes);
    while (this.isOpen(1) && this.judge(this.lastWon + 1, this.shareOf(LAST_SHARE)) === 'won');
    this.options.onProgress?.(1);
    const verdictOf = (k: number): Status => (k <= this.lastWon ? 'won' : k >= this.firstLost ? 'lost' : 'unknown');
    return {
      verdicts: Array.from({ length: this.moves.length + 1 }, (_, k) => verdictOf(k)),
      lastWinnable: this.lastWon < 0 ? undefined : this.lastWon,
      line: this.line,
    };
  }

  /** Pushes each mark as far as searches of this size can. */
  private bisect(nodes: number): void {
    let firstUnknown = this.firstLost;
    let lastUnknown = -1;
    const probe = (low: number, high: number): void => {
      const middle = (low + high) >> 1;
      const left = this.shareOf(BISECTING);
      if (this.judge(middle, { ...left, nodes: Math.min(nodes, left.nodes) }) !== 'unknown') return;
      firstUnknown = Math.min(firstUnknown, middle);
      lastUnknown = Math.max(lastUnknown, middle);
    };
    while (this.isOpen(BISECTING)) {
      const winsEnd = Math.min(firstUnknown, this.firstLost);
      const lossesStart = Math.max(lastUnknown, this.lastWon);
      if (winsEnd - this.lastWon > 1) probe(this.lastWon, winsEnd);
      else if (this.firstLost - lossesStart > 1) probe(lossesStart, this.firstLost);
      else return;
    }
  }

  private judge(moveCount: number, { seconds = Infinity, nodes = Infinity }: Limits): Status {
    if (moveCount <= this.lastWon) return 'won';
    if (moveCount >= this.firstLost) return 'lost';
    const position = this.timeline.at(moveCount);
    if (!position) return 'unknown';
    const limits = { seconds, nodes: Math.min(nodes, this.mostNodes - this.nodes), cancelled: () => this.stopped() };
    const solution = solve(position, limits);
    this.nodes += solution.nodes;
    if (solution.status === 'lost') this.firstLost = moveCount;
    if (solution.status === 'won') this.advance(moveCount, solution.moves);
    return solution.status;
  }

  /** Records a win, and follows the game for as long as that win can be adapted to it. */
  private advance(moveCount: number, line: readonly Move[]): void {
    this.lastWon = moveCount;
    this.line = line;
    for (let carried = 0; this.lastWon < this.moves.length; this.lastWon++) {
      const played = this.moves[this.lastWon];
      const next = isSameMove(this.line[0], played)
        ? this.line.slice(1)
        : carried++ < MOST_CARRIED && this.carry(played);
      if (!next) return;
      this.line = next;
    }
  }

  private carry(played: Move): readonly Move[] | undefined {
    const position = this.stopped() ? undefined : this.timeline.at(this.lastWon + 1);
    return position && carryOver(this.line, played, position);
  }

  private elapsed(): number {
    return (performance.now() - this.started) / 1000;
  }

  /** How much of the budget has gone, from 0 to 1. */
  private used(): number {
    const share = (spent: number, limit: number): number => (spent < limit ? spent / limit : 1);
    return Math.max(share(this.elapsed(), this.seconds), share(this.nodes, this.mostNodes));
  }

  private shareOf(share: number): { seconds: number; nodes: number } {
    return {
      seconds: share * (this.seconds - this.elapsed()),
      nodes: Math.ceil(share * (this.mostNodes - this.nodes)),
    };
  }

  private isOpen(until: number): boolean {
    return this.firstLost - this.lastWon > 1 && this.used() < until && !this.stopped();
  }

  /** Every search polls this, which makes it the place to report progress too. */
  private stopped(): boolean {
    const used = this.used();
    if (used - this.reported >= PROGRESS_STEP) {
      this.reported = used;
      this.options.onProgress?.(used);
    }
    return used === 1 || this.options.cancelled?.() === true;
  }
}

/** Finds where a game could still be won, and where it was certainly lost. The moves must be legal. */
export const hindsightOf = (start: Position, moves: readonly Move[], options: ReviewOptions = {}): Hindsight =>
  new Reviewer(start, moves, options).review();
