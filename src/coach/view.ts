import type { CardMove } from '../rules/moves.js';
import type { Table } from '../rules/table.js';

/** What the player has seen since the last milestone: a turned card, a deal or a finished suit. */
export interface View {
  readonly table: Table;
  /** The table that `moves` start from. */
  readonly since: Table;
  /** The moves from `since` to `table`. None of them is a milestone. */
  readonly moves: readonly CardMove[];
  /** Whether `since` came straight after a milestone. It does not where the record of a game starts. */
  readonly afterMilestone: boolean;
}
