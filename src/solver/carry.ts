import type { Position } from '../game/position.js';
import { isSameMove, type Move } from '../rules/moves.js';
import { wins } from './lines.js';

/**
 * Adapts a line that won before a move was played to the position after it, with no search: the line may hold that
 * move anyway, or the move may be taken back.
 */
export function carryOver(line: readonly Move[], played: Move, position: Position): readonly Move[] | undefined {
  const twin = line.findIndex((move) => isSameMove(move, played));
  const candidates = twin < 0 ? [] : [line.toSpliced(twin, 1)];
  if (played.kind === 'cards') candidates.push([{ ...played, from: played.to, to: played.from }, ...line]);
  return candidates.find((candidate) => wins(position, candidate));
}
