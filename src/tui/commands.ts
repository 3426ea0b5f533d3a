// The one table of the game's commands. It feeds the keys, the key bar, the menu and the help.
import type { Control, Voice } from '../app/words/voice.js';
import { isWon } from '../game/position.js';
import { cardLabel } from '../notation/cards.js';
import { DEAL } from '../rules/moves.js';
import { placesIn } from './board/shown.js';
import { hasRoomBeside } from './board/sizes.js';
import { asks, type Command, emptyHanded, type Handler, opens, type State } from './state.js';
import type { Glyphs } from './theme/glyphs.js';

const count: Handler = (state, key) =>
  hasRoomBeside(state.size) ? { state: { ...state, counting: !state.counting } } : opens('counting')(state, key);

/** After a win there is nothing to lose, and so no question. */
const restart: Handler = (state, key) =>
  (isWon(state.model.attempt.game.position) ? asks({ kind: 'restart' }) : opens('restart'))(state, key);

/** Opens at the place where the game stands, or else at the end of its line. */
const explore: Handler = (state) => {
  const places = placesIn(state);
  const here = places.findIndex((place) => place.here);
  const row = here >= 0 ? here : places.findLastIndex(({ line }) => line === state.model.attempt.game.line);
  return { state: { ...emptyHanded(state), page: { name: 'explore', row } }, actions: [{ kind: 'dismiss' }] };
};

const HUSH = { kind: 'hush' } as const;

/** In the menu's order. A star marks those that see the hidden cards. */
export const COMMANDS = {
  deal: { keys: ['d'], label: 'deal', help: 'Deal ten cards', run: asks({ kind: 'move', move: DEAL }) },
  undo: { keys: ['u', 'z', 'backspace'], label: 'undo', help: 'Undo', run: asks({ kind: 'undo' }) },
  redo: { keys: ['r'], label: 'redo', help: 'Redo', run: asks({ kind: 'redo' }) },
  hint: { keys: ['h'], label: 'hint', help: 'Hint; again for the next', run: asks({ kind: 'hint' }) },
  finish: { keys: ['f'], label: 'finish', help: 'Finish an open game', run: asks({ kind: 'finish' }) },
  new: { keys: ['n', 'f2'], label: 'new', help: 'New game', run: opens('new') },
  restart: { keys: ['R'], label: 'restart', help: 'Restart this deal', run: restart },
  pause: { keys: ['p'], help: 'Pause', run: opens('pause') },
  games: { keys: ['g'], label: 'games', help: 'Saved games', run: opens('games', HUSH, { kind: 'saved-games' }) },
  daily: { keys: ['y'], help: 'Daily deals', run: opens('daily', HUSH, { kind: 'statistics' }) },
  statistics: {
    keys: ['t'],
    label: 'statistics',
    help: 'Statistics',
    run: opens('statistics', HUSH, { kind: 'statistics' }),
  },
  options: { keys: ['o'], label: 'options', help: 'Options', run: opens('options') },
  help: { keys: ['?', 'f1'], label: 'help', help: 'How to play', run: opens('help') },
  quit: {
    keys: ['q'],
    label: 'quit',
    help: 'Save and quit',
    run: (state) => ({ state: emptyHanded(state), quit: true }),
  },
  analyse: { keys: ['a'], label: 'analyse', help: 'Chance and best plans', run: asks({ kind: 'analyse' }) },
  review: { keys: ['v'], label: 'review', help: 'Review the game', run: asks({ kind: 'review' }) },
  practice: { keys: ['i'], label: 'practice', help: 'Practise positions', run: asks({ kind: 'practise' }) },
  count: { keys: ['c'], help: 'Count the unseen cards', run: count },
  find: { keys: ['/'], help: 'Light up a rank', run: opens('find') },
  'undo-far': { keys: ['[', 'page-up'], help: 'Undo to a turned card', run: asks({ kind: 'undo-to-reveal' }) },
  'redo-far': { keys: [']', 'page-down'], help: 'Redo to a turned card', run: asks({ kind: 'redo-to-reveal' }) },
  mark: { keys: ['m'], help: 'Mark this position', run: asks({ kind: 'mark' }) },
  explore: { keys: ['e'], help: 'Explore marks and lines', run: explore },
  'can-win': { keys: ['w'], label: 'can I win?', help: 'Can I still win? *', run: asks({ kind: 'can-win' }) },
  back: { keys: ['b'], label: 'last win', help: 'Back to the last win *', run: asks({ kind: 'back' }) },
  show: { keys: ['s'], help: 'Show me the win *', run: asks({ kind: 'show' }) },
  menu: { keys: ['tab'], label: 'menu', run: opens('menu') },
} satisfies Record<string, Command>;

export const SEES_HIDDEN = '* sees the hidden cards, and marks the game as helped';

/** Those that have a key only at times, and that sentences point to. */
export const PASSING_COMMANDS = {
  accept: { keys: ['enter', ' '], label: 'play it', run: asks({ kind: 'accept' }) },
  'take-over': { keys: ['enter'], label: 'take over', run: asks({ kind: 'take-over' }) },
  'next-mistake': { keys: ['m'], label: 'next mistake', run: asks({ kind: 'next-mistake' }) },
  better: { keys: ['b'], label: 'best plan', run: asks({ kind: 'better' }) },
  'try-again': { keys: ['t'], label: 'try again', run: asks({ kind: 'retry' }) },
  close: { keys: ['escape'], label: 'leave', run: asks({ kind: 'close-practice' }) },
} satisfies Record<string, Command>;

export const VIM_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({ h: 'left', j: 'down', k: 'up', l: 'right', H: 'h' }),
);

const ARROWS = ['left', 'right', 'up', 'down'];

/** The name of the key to press, which differs where vim has taken the usual one. */
export function keyName(key: string, { model }: State, glyphs: Glyphs): string {
  return model.settings.vimKeys && key === 'h' ? 'H' : (glyphs.keys[key] ?? key);
}

/** A command's first key, or its pair of arrows. */
export function keysShown({ keys }: Command, state: State, glyphs: Glyphs): string {
  const shown = keys.every((key) => ARROWS.includes(key)) ? keys : keys.slice(0, 1);
  return shown.map((key) => keyName(key, state, glyphs)).join(glyphs.ascii ? '/' : '');
}

export function voiceOf(state: State, glyphs: Glyphs): Voice {
  const commands: Readonly<Record<Control, Command>> = { ...COMMANDS, ...PASSING_COMMANDS };
  const names = Object.entries(commands).map(([name, command]) => [name, keysShown(command, state, glyphs)]);
  return {
    card: (card) => cardLabel(card, glyphs.ascii),
    verb: 'press',
    controls: Object.fromEntries(names),
    stop: 'any key stops it',
  };
}
