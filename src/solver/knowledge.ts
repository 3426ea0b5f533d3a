import type { Position } from '../game/position.js';
import type { Solution } from './solve.js';

/**
 * What searches have found, by position, so it holds across undo and other lines. An `unknown` says how many nodes
 * were searched in vain. It is plain data, and can be sent to another thread.
 */
export type Knowledge = Readonly<Record<string, Solution>>;

const keyOf = ({ columns, stock, relaxed }: Position): string =>
  `${columns.map(({ down, up }) => `${down.join('')}|${up.join('')}`).join()} ${stock.join('')} ${relaxed}`;

export const recall = (knowledge: Knowledge, position: Position): Solution | undefined => knowledge[keyOf(position)];

/** A proof beats none, a shorter win a longer, and a longer search in vain a shorter. */
function saysMore(fresh: Solution, old: Solution): boolean {
  if (old.status === 'unknown') return fresh.status !== 'unknown' || fresh.nodes > old.nodes;
  return fresh.status === 'won' && fresh.moves.length < old.moves.length;
}

export function remember(knowledge: Knowledge, position: Position, solution: Solution): Knowledge {
  const old = recall(knowledge, position);
  return !old || saysMore(solution, old) ? { ...knowledge, [keyOf(position)]: solution } : knowledge;
}
