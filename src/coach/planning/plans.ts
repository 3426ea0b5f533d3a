import { endsInSuit, KING, suitOf } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { cardsInColumns, type Table } from '../../rules/table.js';
import { isTurning, shift } from '../table/foresee.js';
import { FULL_WIDTH, type Plan, thePlanner } from './planner.js';

export type { Plan } from './planner.js';

/** Up to `most` different plans, best first. Straight after a milestone, the first is the one that the hints follow. */
export function bestPlans(table: Table, most = 1, width = FULL_WIDTH): Plan[] {
  const plans = thePlanner().deepPlans(table, width, most, width === FULL_WIDTH);
  return plans.length > 0 ? plans : thePlanner().nearPlans(table, 1, true);
}

/** Up to `most` different plans, best first, from a search of this width. None if the coach finds no way on. */
export const quickPlans = (table: Table, width: number, most = 1): Plan[] =>
  thePlanner().deepPlans(table, width, most, false);

/** The chance of winning with the best plan that a search of this width finds: 1 once won, and 0 with no way on. */
export function chanceAt(table: Table, width: number): number {
  if (cardsInColumns(table) === 0 && table.dealsLeft === 0) return 1;
  return quickPlans(table, width)[0]?.chance ?? 0;
}

function withoutFinishedSuit(table: Table): Table {
  const column = table.columns.findIndex(endsInSuit);
  if (column < 0) return table;
  const { hiddenCount, up } = table.columns[column];
  return {
    ...table,
    columns: table.columns.with(column, { hiddenCount, up: up.slice(0, -KING) }),
    sets: table.sets.toSpliced(table.sets.indexOf(suitOf(up[up.length - 1])), 1),
  };
}

const endOf = (start: Table, line: readonly Move[]): Table =>
  line.reduce((at, move) => (move.kind === 'deal' ? at : withoutFinishedSuit(shift(at, move))), start);

/**
 * The chance of winning after a legal line, of which only the last move may show cards. If it does, the table is
 * judged just before they show. If not, it is worth the best plan that a search of this width finds from there.
 */
export function chanceAfter(start: Table, line: readonly Move[], width: number): number {
  const table = endOf(start, line);
  const dealing = line.at(-1)?.kind === 'deal';
  if (!dealing && !table.columns.some(isTurning)) return chanceAt(table, width);
  return thePlanner().chanceAtEnding(table, dealing);
}

/**
 * A closer look at a line whose last move shows cards: the mean chance of a quick search after each of an even spread
 * of the unseen cards. Every line from one table meets the same cards in the same `round`.
 */
export const chanceOverCards = (start: Table, line: readonly Move[], round = 0): number =>
  thePlanner().chanceByRollouts(endOf(start, line), line.at(-1)?.kind === 'deal', round);
