// The keys of the board, the likeliest first: what the view offers, and what works the cursor and the panels.
import { GROUPS } from '../../app/commands.js';
import { viewShown } from '../../app/modes/stack.js';
import { parseColumn } from '../../notation/moves.js';
import { BINDINGS, bindOffers } from '../commands.js';
import { type Binding, emptyHanded, type Handler, hasMoreGraph, isOffered, type State } from '../state.js';
import { chooseColumn, isFolded, takeMore } from './cursor.js';
import { isCramped, isExpanded } from './sizes.js';

const DIGITS = [...'1234567890'];

const UP_DOWN: Binding = { keys: ['up', 'down'], run: (state, key) => takeMore(state, key === 'up' ? 1 : -1) };
const COLUMN: Binding = { keys: DIGITS, run: (state, key) => chooseColumn(state, parseColumn(key) ?? state.cursor) };

/** A digit closes a plan, as the player has a move of their own in mind. */
const OWN_MOVE: Binding = {
  name: 'deal',
  keys: DIGITS,
  run(state, key) {
    const picked = COLUMN.run(state, key);
    return { ...picked, actions: [{ kind: 'dismiss' }, ...(picked.actions ?? [])] };
  },
};

const HOLDING: readonly Binding[] = [
  { keys: ['escape'], label: 'put back', run: (state) => ({ state: emptyHanded(state) }) },
  { ...BINDINGS['pick-up'], label: 'put down (here: best place)' },
  { ...UP_DOWN, label: 'cards' },
  BINDINGS.choose,
];

const SCROLL: Binding = {
  keys: ['up', 'down'],
  run: (state, key) => {
    const scrolled = Math.max(0, Math.min(state.measures.overflow, (state.scrolled ?? 0) + (key === 'up' ? -1 : 1)));
    return { state: { ...state, scrolled } };
  },
};

const STRIDES: Readonly<Record<string, number>> = {
  up: -10,
  down: 10,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

const seek =
  (index: number): Handler =>
  (state) => ({ state: { ...state, typed: undefined }, actions: [{ kind: 'seek', index }] });

const typing =
  (text: string): Handler =>
  (state) => ({ state: { ...state, typed: text.slice(-6) } });

const MOVE_NUMBER: Binding = { keys: DIGITS, run: (state, key) => typing((state.typed ?? '') + key)(state, key) };

/** The bindings that matter most now. Those with a label are the key bar. */
export function foremost(state: State): readonly Binding[] {
  const { model, held, typed, size, cursor, question } = state;
  if (question) {
    return [
      { keys: ['y'], label: question.yes, run: (now) => ({ state: now, actions: question.actions }) },
      { keys: ['n', 'escape'], label: 'no', run: (now) => ({ state: now }) },
      ...foremost({ ...state, question: undefined }).map((binding) => ({ ...binding, label: '' })),
    ];
  }
  if (model.mode.playout) return bindOffers({ cancel: 'stop' });
  if (held) return HOLDING;
  if (typed) {
    return [
      { keys: ['enter'], label: 'go', run: seek(Number(typed)) },
      { keys: ['escape'], label: 'cancel', run: typing('') },
      { keys: ['backspace'], run: typing(typed.slice(0, -1)) },
    ];
  }
  const { offers, message, position, panel } = viewShown(model);
  const hidesSome = isCramped(size)
    ? message?.brief !== message?.whole
    : panel?.kind === 'timeline' && hasMoreGraph(panel.timeline);
  const folded = isFolded(state, position.columns[cursor]);
  return bindOffers(offers).flatMap((binding) => {
    if (binding.name === 'more') {
      const label = state.expanded ? 'less' : isCramped(size) ? 'more' : 'graph';
      return hidesSome && !isExpanded({ ...state, expanded: false }) ? { ...binding, label } : [];
    }
    // A narrow key bar has no room to explain the cursor.
    if (binding.name === 'choose' && folded) return { ...UP_DOWN, label: 'read' };
    if (binding.name === 'choose' || binding.name === 'pick-up') return size.width >= 80 && !folded ? binding : [];
    return isOffered(state, binding) ? binding : [];
  });
}

function cardsAndPanel({ model }: State): Binding[] {
  const { movable, panel } = viewShown(model);
  if (movable && panel?.kind !== 'timeline') return [BINDINGS.choose, BINDINGS['pick-up'], UP_DOWN, COLUMN];
  if (panel?.kind === 'win') return [SCROLL];
  if (panel?.kind !== 'timeline') return [OWN_MOVE];
  const stride: Handler = (state, key) => seek(panel.timeline.index + STRIDES[key])(state, key);
  return [movable ? COLUMN : MOVE_NUMBER, { keys: Object.keys(STRIDES), run: stride }];
}

const EVERYWHERE = [...GROUPS.flatMap(([, ...names]) => names), 'menu' as const, 'dismiss' as const].map(
  (name) => BINDINGS[name],
);

/** Every binding that a key can reach on the board. Where two share a key, the first has it. */
export const boardBindings = (state: State): Binding[] => [...foremost(state), ...cardsAndPanel(state), ...EVERYWHERE];
