import type { Position } from '../game/position.js';
import { isSameMove, type Move } from '../rules/moves.js';
import { type Knowledge, recall, remember } from '../solver/knowledge.js';
import { wins } from '../solver/problem.js';
import { type Solution, type Status, solve } from '../solver/solve.js';
import { positionAfter } from './seen.js';

interface HindsightOptions {
  /** The most that any one position is searched. No clock counts, so every run and machine agrees. */
  readonly nodes?: number;
  /** Searches made earlier, which are not repeated. */
  readonly knowledge?: Knowledge;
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
  /** What was handed in, with all that this review found. */
  readonly knowledge: Knowledge;
}

const MOST_NODES = 640_000;

/** Small searches settle most positions, so they go first. These are shares of the most nodes. */
const ROUNDS = [1 / 64, 1 / 8, 1];

/** Where the loss became certain matters less than where the win went, so it gets smaller searches. */
const LOSS_SHARE = 1 / 8;

/** Adapting a win to a move can add a move to it, so after this many the solver is asked for a fresh win. */
const MOST_CARRIED = 12;

/** One position in this many is kept. Keeping all those of a very long game would take more memory than the search. */
const STRIDE = 64;

const PROGRESS_STEP = 0.01;

/** About how often a search asks whether it is cancelled. */
const NODES_PER_POLL = 100;

/**
 * Adapts a line that won before a move was played to the position after it, with no search: the line may hold that
 * move anyway, or the move may be taken back.
 */
function carryOver(line: readonly Move[], move: Move, position: Position): readonly Move[] | undefined {
  const twin = line.findIndex((each) => isSameMove(each, move));
  const candidates = twin < 0 ? [] : [line.toSpliced(twin, 1)];
  if (move.kind === 'cards') candidates.push([{ ...move, from: move.to, to: move.from }, ...line]);
  return candidates.find((candidate) => wins(position, candidate));
}

/**
 * A win proves every earlier position won and a loss every later one lost, so two bounds hold all that is known: the
 * last position won and the first lost. Position `k` is the one after `k` moves.
 */
class Reviewer {
  private lastWon = -1;
  private firstLost: number;
  private line: readonly Move[] = [];
  private knowledge: Knowledge;
  private readonly kept: Position[] = [];
  private readonly mostNodes: number;
  private nodes = 0;
  private reported = 0;
  private cancelled = false;

  constructor(
    private readonly moves: readonly Move[],
    private readonly options: HindsightOptions,
  ) {
    this.firstLost = moves.length + 1;
    this.knowledge = options.knowledge ?? {};
    this.mostNodes = options.nodes ?? MOST_NODES;
  }

  review(start: Position): Hindsight {
    this.replay(start);
    for (const share of ROUNDS) {
      // A search for one bound can move the other. Going round until neither moves leaves a second review no work.
      for (let open = Infinity; this.open() < open; ) {
        open = this.open();
        this.gallop(-1, Math.min(share, LOSS_SHARE));
        this.gallop(1, share);
      }
    }
    this.options.onProgress?.(1);
    const verdictOf = (k: number): Status => (k <= this.lastWon ? 'won' : k >= this.firstLost ? 'lost' : 'unknown');
    return {
      verdicts: Array.from({ length: this.moves.length + 1 }, (_, k) => verdictOf(k)),
      lastWinnable: this.lastWon < 0 ? undefined : this.lastWon,
      line: this.line,
      knowledge: this.knowledge,
    };
  }

  /** Goes through the game once, and sets the bounds from what is known already. */
  private replay(start: Position): void {
    const knowsNothing = Object.keys(this.knowledge).length === 0;
    const known: [number, Solution][] = [];
    for (let k = 0, position = start; !this.isCancelled(); position = positionAfter(position, [this.moves[k++]])) {
      if (k % STRIDE === 0) this.kept.push(position);
      const solution = knowsNothing ? undefined : recall(this.knowledge, position);
      if (solution) known.push([k, solution]);
      if (k === this.moves.length) break;
    }
    for (const [k, solution] of known.reverse()) if (!this.isCancelled()) this.record(k, solution);
  }

  /** How many positions lie between the bounds. */
  private open(): number {
    return this.firstLost - this.lastWon - 1;
  }

  /**
   * Pushes the last win forward (1) or the first loss back (-1), until a search fails right beside it. Failures cost
   * the most, so the strides grow slowly, and start again from one after each.
   */
  private gallop(direction: 1 | -1, share: number): void {
    for (let streak = 0; this.open() > 0 && !this.isCancelled(); ) {
      const stride = Math.min(2 ** (streak >> 1), this.open());
      const k = direction === 1 ? this.lastWon + stride : this.firstLost - stride;
      const pushed = this.judge(k, Math.ceil(share * this.mostNodes)) === (direction === 1 ? 'won' : 'lost');
      if (!pushed && stride === 1) return;
      streak = pushed ? streak + 1 : 0;
    }
  }

  private judge(k: number, nodes: number): Status {
    const position = this.positionAt(k);
    const known = recall(this.knowledge, position);
    if (known?.status === 'unknown' && known.nodes >= nodes) return 'unknown';
    const solution = solve(position, { seconds: Infinity, nodes, cancelled: () => this.poll() });
    this.knowledge = remember(this.knowledge, position, solution);
    this.record(k, solution);
    return solution.status;
  }

  private record(k: number, { status, moves }: Solution): void {
    if (status === 'lost') this.firstLost = Math.min(k, this.firstLost);
    if (status === 'won' && k > this.lastWon) this.follow(k, moves);
  }

  /** Records a win, and follows the game for as long as that win can be adapted to it. */
  private follow(k: number, line: readonly Move[]): void {
    this.lastWon = k;
    this.line = line;
    for (let carried = 0; this.lastWon < this.moves.length; this.lastWon++) {
      const move = this.moves[this.lastWon];
      const next = isSameMove(this.line[0], move)
        ? this.line.slice(1)
        : carried++ < MOST_CARRIED && carryOver(this.line, move, this.positionAt(this.lastWon + 1));
      if (!next) return;
      this.line = next;
    }
  }

  private positionAt(k: number): Position {
    const nearest = Math.floor(k / STRIDE);
    return positionAfter(this.kept[nearest], this.moves.slice(nearest * STRIDE, k));
  }

  private isCancelled(): boolean {
    this.cancelled ||= Boolean(this.options.cancelled?.());
    return this.cancelled;
  }

  /** How many searches there will be is not known, so progress only nears its end. */
  private poll(): boolean {
    this.nodes += NODES_PER_POLL;
    const fraction = 1 - Math.exp(-this.nodes / this.mostNodes);
    if (fraction - this.reported >= PROGRESS_STEP) {
      this.reported = fraction;
      this.options.onProgress?.(fraction);
    }
    return this.isCancelled();
  }
}

/** Finds where a game could still be won, and where it was certainly lost. The moves must be legal. */
export const hindsightOf = (start: Position, moves: readonly Move[], options: HindsightOptions = {}): Hindsight =>
  new Reviewer(moves, options).review(start);
