import { type Game, replayed } from '../../src/game/game.js';
import { runLength } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';
import { KEYS } from './pty.js';

/** The keys of each move, as a player who uses digits would type them. */
export function digitsFor(start: Game, moves: readonly Move[]): string[] {
  let game = start;
  return moves.map((move) => {
    const { columns } = game.position;
    game = replayed(game, [move]);
    if (move.kind === 'deal') return 'd';
    const fewer = columns[move.to].up.length === 0 ? runLength(columns[move.from].up) - move.count : 0;
    return `${(move.from + 1) % 10}${KEYS.down.repeat(fewer)}${(move.to + 1) % 10}`;
  });
}
