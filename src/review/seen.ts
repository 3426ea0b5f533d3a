// What a player has seen of a game. The first frame needs this file, so it imports no search.

import type { View } from '../coach/hints.js';
import { type Game, positionsAlong } from '../game/game.js';
import type { Turn } from '../game/history.js';
import { type Position, playLegal, tableOf } from '../game/position.js';
import type { CardMove, Move } from '../rules/moves.js';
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
export const positionAfter = (start: Position, moves: readonly Move[]): Position => moves.reduce(playLegal, start);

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

/** Keeps a view cheap however long the player has shuffled. No line of the coach's comes near it. */
const REMEMBERED_MOVES = 1000;

/** Each move of a turn with the position before it, latest first. */
function stepsBack({ moves, before }: Turn): [Move, Position][] {
  const positions = positionsAlong(before, moves.slice(0, -1));
  return moves.map((move, i): [Move, Position] => [move, positions[i]]).reverse();
}

/** All that the coach is told of a game. A bare table has no past to tell of. */
export function viewOf(game: Game | Table): View {
  if (!('position' in game)) return { table: game, since: game, moves: [], afterMilestone: false };
  const moves: CardMove[] = [];
  let since = game.position;
  const view = (afterMilestone: boolean): View => ({
    table: tableOf(game.position),
    since: tableOf(since),
    moves: moves.reverse(),
    afterMilestone,
  });
  for (let past = game.past; past; past = past.rest) {
    for (const [move, before] of stepsBack(past.top)) {
      if (move.kind === 'deal' || endsLine(before, since)) return view(true);
      if (moves.length === REMEMBERED_MOVES) return viewOf({ ...game, past: undefined });
      moves.push(move);
      since = before;
    }
  }
  return view(false);
}
