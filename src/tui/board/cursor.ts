// The cursor's reducer: choosing, picking up and putting down cards.

import type { Action } from '../../app/actions.js';
import { awaited } from '../../app/assist/queue.js';
import { viewShown } from '../../app/modes/stack.js';
import { dropRequest } from '../../app/play/routes.js';
import { type Column, tableOf } from '../../game/position.js';
import { runLength, sequenceLength } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { emptyHanded, type Hold, type Reaction, type State } from '../state.js';
import { foldColumn } from './fold.js';
import { boardSizes } from './sizes.js';

const columnAt = ({ model }: State, index: number): Column => viewShown(model).position.columns[index];

/** A search that the player asked for goes on while they look round the table. */
const dismissal = ({ model }: State): Action[] =>
  viewShown(model).suggests || ((model.reply || model.notices.length > 0) && !awaited(model))
    ? [{ kind: 'cancel' }]
    : [];

/** How many cards of a column are held, or chosen at the cursor. */
export function chosenIn({ held, cursor, count }: State, index: number, { up }: Column): number {
  if (held) return held.column === index ? held.count : 0;
  return cursor === index ? Math.min(up.length, count ?? runLength(up)) : 0;
}

/** Whether some of a column's face-up cards have no row of their own. */
export const isFolded = (state: State, { down, up }: Column): boolean =>
  foldColumn({ hiddenCount: down.length, up }, state.measures.depth, boardSizes(state).card).some(
    ({ kind }) => kind !== 'backs' && kind !== 'card',
  );

export function pickUp(state: State, column: number, asked?: number): Reaction {
  const { up } = columnAt(state, column);
  const there = { ...emptyHanded(state), cursor: column };
  // Sending from an empty column is refused, with the reason.
  if (up.length === 0) return { state: there, actions: [{ kind: 'send', from: column }] };
  const count = asked !== undefined && asked <= sequenceLength(up) ? asked : runLength(up);
  return { state: { ...there, held: { column, count } }, actions: dismissal(state) };
}

/** On the column that they came from, the cards go to the best place. */
export function putDown(state: State, { column: from, count }: Hold, to: number): Reaction {
  const move = dropRequest(tableOf(viewShown(state.model).position), from, count, to);
  return {
    state: { ...emptyHanded(state), cursor: to },
    actions: [from === to ? { kind: 'send', from, count } : { kind: 'move', move }],
  };
}

export function chooseColumn(state: State, column: number): Reaction {
  const { held, cursor, count } = state;
  return held ? putDown(state, held, column) : pickUp(state, column, column === cursor ? count : undefined);
}

export const moveCursor = (state: State, by: number): Reaction => ({
  state: { ...state, cursor: (state.cursor + by + COLUMNS) % COLUMNS, count: undefined },
  // Enter would otherwise play the hint, not the column that the player has just chosen.
  actions: viewShown(state.model).suggests ? [{ kind: 'cancel' }] : [],
});

/** Past the top of the run come the mixed suits that could be carried with it, and then a folded column is read. */
export function takeMore(state: State, by: number): Reaction {
  const index = state.held?.column ?? state.cursor;
  const column = columnAt(state, index);
  if (column.up.length === 0) return { state };
  const most = !state.held && isFolded(state, column) ? column.up.length : sequenceLength(column.up);
  const count = Math.max(1, Math.min(most, chosenIn(state, index, column) + by));
  return {
    state: state.held ? { ...state, held: { column: index, count } } : { ...state, count },
    actions: dismissal(state),
  };
}
