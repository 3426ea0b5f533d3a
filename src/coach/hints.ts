import type { Move } from '../rules/moves.js';
import { type Reason, reasonsFor } from './reasons.js';
import { nearestMilestone } from './stuck.js';
import type { View } from './view.js';

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
}

export function hintsFor({ table }: View, most: number): Hint[] {
  const line = nearestMilestone(table, 1000);
  return typeof line === 'string' ? [] : [{ move: line[0], reason: reasonsFor(table, line)[0] }].slice(0, most);
}
