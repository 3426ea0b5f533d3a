import type { Mouse } from '../terminal/input.js';
import { pickUp, putDown, takeMore } from './board/cursor.js';
import type { Hit } from './hooks.js';
import { press } from './keys.js';
import { asks, emptyHanded, type Reaction, type State, shownOf, showsWin, type Target } from './state.js';

const DOUBLE_CLICK_MS = 500;

/** A mouse report, with what Ink had laid out under it. */
export interface Gesture extends Mouse {
  readonly hit?: Hit;
}

const isQuick = ({ now }: State, since: number | undefined): boolean =>
  since !== undefined && now - since <= DOUBLE_CLICK_MS;

function clickColumn(state: State, { column, count, reads }: Extract<Target, { kind: 'column' }>): Reaction {
  const { held, grab, now } = state;
  if (held && held.column !== column) return putDown(state, held, column);
  if (reads) return { state: { ...emptyHanded(state), cursor: column, count } };
  const picked = pickUp(state, column, count);
  if (!held || picked.state.held?.count !== held.count)
    return { ...picked, state: { ...picked.state, grab: { at: now } } };
  // The same cards again: quickly is a double click, and slowly is a change of mind.
  return isQuick(state, grab?.at) ? putDown(state, held, column) : { state: emptyHanded(state) };
}

/** A double click deals once: ten cards are too many to drop by a slip. */
function dealOnce(state: State): Reaction {
  if (isQuick(state, state.dealClickedAt)) return { state };
  return asks({ kind: 'deal' })({ ...state, dealClickedAt: state.now }, '');
}

function click(state: State, { x, hit }: Gesture): Reaction {
  if (state.model.mode.playout) return press(state, 'escape');
  const target = hit?.target;
  if (target?.kind === 'command')
    return target.command.name === 'deal' ? dealOnce(state) : target.command.run(state, target.command.keys[0]);
  if (hit && target?.kind === 'scale') return target.run(state, (x - hit.x) / Math.max(1, hit.width - 1));
  if (!shownOf(state).movable) return { state };
  if (target?.kind === 'stock') return dealOnce(state);
  const other = { ...state, dealClickedAt: undefined };
  return target?.kind === 'column' ? clickColumn(other, target) : { state: emptyHanded(other) };
}

function drag(state: State, { x, y, event, hit }: Gesture): Reaction {
  const { held, grab, model } = state;
  if (!held || !grab) return { state };
  const column = hit?.target.kind === 'column' ? hit.target.column : undefined;
  if (event === 'drag') {
    // A hand that slips within the column is still clicking.
    const pointer = grab.pointer || column !== held.column ? { x, y } : undefined;
    return { state: { ...state, cursor: column ?? state.cursor, grab: { ...grab, pointer } } };
  }
  if (column !== undefined && column !== held.column) return putDown(state, held, column);
  if (grab.pointer) return { state: emptyHanded(state) };
  return model.settings.singleClick ? putDown(state, held, held.column) : { state };
}

/** The wheel scrolls a page, steps through a line, or chooses cards in the column under it. */
function wheel(state: State, { event, hit }: Gesture): Reaction {
  const up = event === 'wheel-up';
  if (state.page || showsWin(state)) return press(state, up ? 'up' : 'down');
  if (!shownOf(state).movable) return press(state, up ? 'left' : 'right');
  if (hit?.target.kind !== 'column') return { state };
  const cursor = hit.target.column;
  return takeMore(state.held || cursor === state.cursor ? state : { ...state, cursor, count: undefined }, up ? 1 : -1);
}

/** What the mouse means, on whichever screen is showing. */
export function point(state: State, gesture: Gesture): Reaction {
  if (!state.model.settings.mouse) return { state };
  switch (gesture.event) {
    case 'press':
      return click(state, gesture);
    case 'drag':
    case 'release':
      return drag(state, gesture);
    case 'other-press':
      return { state: emptyHanded(state) };
    case 'wheel-up':
    case 'wheel-down':
      return wheel(state, gesture);
  }
}
