import { type Position, play, tableOf } from '../game/position.js';
import type { Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';

/** The moves from the start or a milestone up to the next milestone. A game's last stage has reached none. */
export interface Stage {
  readonly table: Table;
  readonly moves: readonly Move[];
}

/** A game as its player saw it. It has no place for a card that never showed. */
export type SeenGame = readonly Stage[];

/** Whether a move between these positions turned a card, dealt or finished a suit. */
export const endsLine = (before: Position, after: Position): boolean =>
  after.stock.length < before.stock.length ||
  after.finished.length > before.finished.length ||
  after.columns.some(({ down }, i) => down.length < before.columns[i].down.length);

/** The moves must be legal. */
export const positionAfter = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => {
    const played = play(position, move);
    if (!played.ok) throw new Error('a recorded move does not replay');
    return played.value.position;
  }, start);

export function seenGame(start: Position, moves: readonly Move[]): SeenGame {
  const stages = [{ table: tableOf(start), moves: [] as Move[] }];
  let position = start;
  for (const move of moves) {
    const after = positionAfter(position, [move]);
    stages[stages.length - 1].moves.push(move);
    if (endsLine(position, after)) stages.push({ table: tableOf(after), moves: [] });
    position = after;
  }
  return stages;
}
