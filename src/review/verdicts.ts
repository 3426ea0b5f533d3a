import { type Position, play } from '../game/position.js';
import type { Move } from '../rules/moves.js';

/** Keeping every position of a very long game would take more memory than the search. */
const STRIDE = 64;

/** The positions of a game, each known by how many moves had been played. */
export class Timeline {
  private readonly kept: Position[];

  constructor(
    start: Position,
    private readonly moves: readonly Move[],
    private readonly stopped: () => boolean,
  ) {
    this.kept = [start];
  }

  /** Undefined if told to stop on the way: a long game takes seconds to replay. */
  at(moveCount: number): Position | undefined {
    const { kept } = this;
    const nearest = Math.floor(moveCount / STRIDE);
    while (kept.length <= nearest) {
      if (this.stopped()) return undefined;
      kept.push(this.playOn(kept.length - 1, kept.length * STRIDE));
    }
    return this.playOn(nearest, moveCount);
  }

  private playOn(index: number, moveCount: number): Position {
    return this.moves.slice(index * STRIDE, moveCount).reduce((position, move) => {
      const played = play(position, move);
      if (!played.ok) throw new Error('the game under review does not replay');
      return played.value.position;
    }, this.kept[index]);
  }
}
