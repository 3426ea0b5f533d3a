import { reduce, startGame } from '../game/game.js';
import { isWon, type Position } from '../game/position.js';
import type { Move } from '../rules/moves.js';

/** The position after a line, by the game's own reducer; undefined if a move is refused. */
export function after(position: Position, moves: readonly Move[]): Position | undefined {
  const played = reduce(startGame(position), { kind: 'turn', moves });
  return played.ok ? played.value.position : undefined;
}

export function wins(position: Position, moves: readonly Move[]): boolean {
  const end = after(position, moves);
  return end !== undefined && isWon(end);
}
