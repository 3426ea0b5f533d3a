// Kept apart from practice.ts, so that the game can set up a position without loading the coach.

import seedrandom from 'seedrandom';
import { type Position, tableOf } from '../game/position.js';
import type { Card } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import type { Mistake } from './mistakes.js';
import { positionAfter } from './seen.js';

export interface Exercise {
  readonly position: Position;
  /** The plan to find. */
  readonly best: readonly Move[];
}

/** Trying another line turns over cards that the game may still be hiding, so they are put in a new order. */
function reshuffled(position: Position): Position {
  const random = seedrandom(JSON.stringify(tableOf(position)));
  const unseen = [...position.columns.flatMap(({ down }) => down), ...position.stock].sort();
  const draw = (): Card => unseen.splice(Math.floor(random() * unseen.length), 1)[0];
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(draw), up }));
  return { ...position, columns, stock: position.stock.map(draw) };
}

/** The position before a mistake in the review of these moves. */
export const exerciseAt = (
  start: Position,
  moves: readonly Move[],
  { move, better }: Pick<Mistake, 'move' | 'better'>,
): Exercise => ({ position: reshuffled(positionAfter(start, moves.slice(0, move - 1))), best: better });
