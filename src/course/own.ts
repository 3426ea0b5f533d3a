import seedrandom from 'seedrandom';
import { reshuffled } from '../game/deal.js';
import { type Position, tableOf } from '../game/position.js';
import type { Tip } from '../review/mistakes.js';
import { positionAfter } from '../review/seen.js';
import type { Move } from '../rules/moves.js';
import type { Puzzle } from './puzzle.js';

/** The position before a mistake in a game. A try turns over cards that the game may still hide, so they are shuffled. */
export function puzzleAt(
  gameId: string,
  start: Position,
  moves: readonly Move[],
  { move, lesson, better }: Tip,
): Puzzle {
  const before = positionAfter(start, moves.slice(0, move - 1));
  const position = reshuffled(before, seedrandom(JSON.stringify(tableOf(before))));
  return { id: `${gameId}-m${move}`, source: 'own', lesson, position, solution: better };
}
