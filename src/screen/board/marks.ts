import type { Model } from '../../app/model.js';
import { winShown } from '../../app/play/replay.js';
import type { Column, Position } from '../../game/position.js';
import { runLength } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { View } from '../view.js';

/** What the board shows: the game, or a step of a replay. */
export interface Shown {
  readonly position: Position;
  readonly before: Position | undefined;
  readonly suggested: Move | undefined;
}

export function shownOf({ replay, attempt, change, insight }: Model): Shown {
  if (!replay) return { position: attempt.game.position, before: change?.before, suggested: insight.suggestion?.move };
  const { positions, index } = replay;
  return { position: positions[index], before: positions[index - 1], suggested: winShown(replay)?.[0] };
}

/** Whether the face-up card at `index` has just arrived or turned over. */
export const isFresh = (column: Column, before: Column | undefined, index: number): boolean =>
  before !== undefined && before.up[column.down.length + index - before.down.length] !== column.up[index];

/** How many cards of a column are held, or would be picked up at the cursor. */
export function chosenIn({ held, cursor, count }: View, index: number, column: Pick<Column, 'up'>): number {
  if (held) return held.column === index ? held.count : 0;
  return cursor === index ? (count ?? runLength(column.up)) : 0;
}
