// The commands of `app/commands.ts` as keys and buttons. One with no handler here makes its request as it stands.
import type { Request } from '../app/actions.js';
import { COMMAND_NAMES, COMMANDS, type CommandName } from '../app/commands.js';
import type { Offers } from '../app/modes/mode.js';
import { viewShown } from '../app/modes/stack.js';
import { shareLine } from '../app/words/figures.js';
import type { Voice } from '../app/words/voice.js';
import { isWon } from '../game/position.js';
import { cardLabel } from '../notation/cards.js';
import { chooseColumn, moveCursor } from './board/cursor.js';
import { hasRoomBeside } from './board/sizes.js';
import { asks, type Binding, emptyHanded, type Handler, opens, placesIn, type Reaction, type State } from './state.js';
import type { Glyphs } from './theme/glyphs.js';

const CANCEL = { kind: 'cancel' } as const;

/** Which row the page starts on is known only once the player's progress has been read. */
export const WHERE_LEFT = -1;

/** The slowest held key repeats within this time, and timing cannot tell that from a second press. */
const SLOWEST_REPEAT_MS = 1500;

function deal(before: State, key: string): Reaction {
  const { noUndo, past, position } = viewShown(before.model).attempt.game;
  const state = { ...before, dealPressedAt: before.now };
  const isAgain =
    past?.top.moves[0].kind === 'deal' && state.now - (before.dealPressedAt ?? -Infinity) < SLOWEST_REPEAT_MS;
  if (!noUndo || !isAgain || position.stock.length === 0) return asks({ kind: 'deal' })(state, key);
  const text = 'Deal again at once? In this game a deal cannot be undone.';
  return { state: { ...emptyHanded(state), question: { text, yes: 'deal', actions: [{ kind: 'deal' }] } } };
}

const HANDLERS: Partial<Record<CommandName, Handler>> = {
  choose: (state, key) => moveCursor(state, key === 'left' ? -1 : 1),
  'pick-up': (state) => chooseColumn(state, state.cursor),
  deal,
  /** Opens at the place where the game stands, or else at the end of its line. */
  jump(state) {
    const places = placesIn(state);
    const here = places.findIndex((place) => place.here);
    const row = here >= 0 ? here : places.findLastIndex(({ line }) => line === state.model.attempt.game.line);
    return { state: { ...emptyHanded(state), page: { name: 'jump', row } }, actions: [{ kind: 'dismiss' }] };
  },
  find: opens('find'),
  count: (state, key) =>
    hasRoomBeside(state.size) ? { state: { ...state, counting: !state.counting } } : opens('count')(state, key),
  more: (state) => ({ state: { ...state, expanded: !state.expanded } }),
  course: (state) => ({
    state: { ...emptyHanded(state), page: { name: 'course', row: WHERE_LEFT } },
    actions: [{ kind: 'course' }],
  }),
  'choose-puzzles': opens('choose-puzzles', { kind: 'course' }),
  new: opens('new'),
  'play-again': opens('new'),
  copy: (state) => ({
    state: { ...state, remark: 'The line is copied, if your terminal allows that.' },
    copy: shareLine(state.model.attempt, state.model.standing),
  }),
  daily: opens('daily', CANCEL, { kind: 'statistics' }, { kind: 'course' }),
  /** After a win, and in a puzzle, there is nothing to give up, and so no question. */
  restart(state, key) {
    const { unsaved, attempt } = viewShown(state.model);
    return (unsaved || isWon(attempt.game.position) ? asks({ kind: 'restart' }) : opens('restart'))(state, key);
  },
  pause: opens('pause'),
  games: opens('games', CANCEL, { kind: 'games' }),
  statistics: opens('statistics', CANCEL, { kind: 'statistics' }, { kind: 'course' }),
  options: opens('options'),
  menu: opens('menu'),
  help: opens('help'),
  quit: (state) => ({ state: emptyHanded(state), quit: true }),
};

function bind(name: CommandName): Binding {
  const { keys, menu, names } = COMMANDS[name];
  return { name, keys, label: names[0] ?? name, help: menu, run: HANDLERS[name] ?? asks({ kind: name } as Request) };
}

export const BINDINGS = Object.fromEntries(COMMAND_NAMES.map((name) => [name, bind(name)])) as Record<
  CommandName,
  Binding
>;

export const bindOffers = (offers: Offers): Binding[] =>
  Object.entries(offers).flatMap(([name, label]) => {
    const binding = BINDINGS[name as CommandName];
    return typeof label === 'string' ? { ...binding, label } : label ? binding : [];
  });

export const VIM_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({ h: 'left', j: 'down', k: 'up', l: 'right', H: 'h', L: 'l' }),
);

const ARROWS = ['left', 'right', 'up', 'down'];

/** The name of the key to press, which differs where vim has taken the usual one. */
export function keyName(key: string, { model }: State, glyphs: Glyphs): string {
  return model.settings.vimKeys && (key === 'h' || key === 'l') ? key.toUpperCase() : (glyphs.keys[key] ?? key);
}

/** A binding's first key, or its pair of arrows. */
export function keysShown({ keys }: Binding, state: State, glyphs: Glyphs): string {
  const shown = keys.every((key) => ARROWS.includes(key)) ? keys : keys.slice(0, 1);
  return shown.map((key) => keyName(key, state, glyphs)).join(glyphs.ascii ? '/' : '');
}

export const voiceOf = (state: State, glyphs: Glyphs): Voice => ({
  card: (card) => cardLabel(card, glyphs.ascii),
  verb: 'press',
  control: (name) => keysShown(BINDINGS[name], state, glyphs),
  stop: 'any key stops it',
  between: ' and then ',
  tenth: '0',
});
