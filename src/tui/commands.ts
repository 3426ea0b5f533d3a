// The one table of the game's commands. It feeds the keys, the key bar, the menu and the help.
import { baseOf } from '../app/mode.js';
import type { Control, Voice } from '../app/words/voice.js';
import { isWon } from '../game/position.js';
import { cardLabel } from '../notation/cards.js';
import { DEAL } from '../rules/moves.js';
import { placesIn } from './board/shown.js';
import { hasRoomBeside } from './board/sizes.js';
import { asks, type Command, emptyHanded, type Handler, opens, requesting, type State } from './state.js';
import type { Glyphs } from './theme/glyphs.js';

const count: Handler = (state, key) =>
  hasRoomBeside(state.size) ? { state: { ...state, counting: !state.counting } } : opens('counting')(state, key);

/** After a win, and in practice, there is nothing to give up, and so no question. */
const restart: Handler = (state, key) => {
  const { mode, attempt } = state.model;
  const atStake = baseOf(mode).kind === 'play' && !isWon(attempt.game.position);
  return (atStake ? opens('restart') : asks({ kind: 'restart' }))(state, key);
};

/** Opens at the place where the game stands, or else at the end of its line. */
const explore: Handler = (state) => {
  const places = placesIn(state);
  const here = places.findIndex((place) => place.here);
  const row = here >= 0 ? here : places.findLastIndex(({ line }) => line === state.model.attempt.game.line);
  return { state: { ...emptyHanded(state), page: { name: 'explore', row } }, actions: [{ kind: 'dismiss' }] };
};

const CANCEL = { kind: 'cancel' } as const;

/** Which row the page starts on is known only once the player's progress has been read. */
export const WHERE_LEFT = -1;

const openCourse: Handler = (state) => ({
  state: { ...emptyHanded(state), page: { name: 'course', row: WHERE_LEFT } },
  actions: [{ kind: 'course' }],
});

/** A star marks those that see the hidden cards. */
export const COMMANDS = {
  deal: {
    keys: ['d'],
    label: 'deal',
    help: 'Deal ten cards',
    once: 'always',
    ...requesting({ kind: 'move', move: DEAL }),
  },
  undo: { keys: ['u', 'z', 'backspace'], label: 'undo', help: 'Undo', ...requesting({ kind: 'undo' }) },
  redo: { keys: ['r'], label: 'redo', help: 'Redo', ...requesting({ kind: 'redo' }) },
  hint: { keys: ['h'], label: 'hint', help: 'Hint; again for the next', ...requesting({ kind: 'hint' }) },
  finish: { keys: ['f'], label: 'finish', help: 'Finish an open game', ...requesting({ kind: 'finish' }) },
  new: { keys: ['n', 'f2'], label: 'new', help: 'New game', run: opens('new') },
  restart: { keys: ['R'], label: 'restart', help: 'Restart this deal', request: 'restart', run: restart },
  pause: { keys: ['p'], help: 'Pause', run: opens('pause') },
  games: { keys: ['g'], label: 'games', help: 'Saved games', run: opens('games', CANCEL, { kind: 'saved-games' }) },
  daily: {
    keys: ['y'],
    help: 'Daily deal and puzzle',
    run: opens('daily', CANCEL, { kind: 'statistics' }, { kind: 'course' }),
  },
  statistics: {
    keys: ['t'],
    label: 'statistics',
    help: 'Statistics',
    run: opens('statistics', CANCEL, { kind: 'statistics' }),
  },
  options: { keys: ['o'], label: 'options', help: 'Options', run: opens('options') },
  help: { keys: ['?', 'f1'], label: 'help', help: 'How to play', run: opens('help') },
  quit: {
    keys: ['q'],
    label: 'quit',
    help: 'Save and quit',
    run: (state) => ({ state: emptyHanded(state), quit: true }),
  },
  analyse: { keys: ['a'], label: 'analyse', help: 'Chance and best plans', ...requesting({ kind: 'analyse' }) },
  review: { keys: ['v'], label: 'review', help: 'Review the game', ...requesting({ kind: 'review' }) },
  learn: { keys: ['l'], label: 'learn', help: 'Learn: the course', run: openCourse },
  practice: { keys: ['i'], label: 'practice', help: 'Practise with puzzles', ...requesting({ kind: 'practise' }) },
  count: { keys: ['c'], help: 'Count the unseen cards', run: count },
  find: { keys: ['/'], help: 'Light up a rank', run: opens('find') },
  'undo-far': { keys: ['[', 'page-up'], help: 'Undo to a turned card', ...requesting({ kind: 'undo-to-reveal' }) },
  'redo-far': { keys: [']', 'page-down'], help: 'Redo to a turned card', ...requesting({ kind: 'redo-to-reveal' }) },
  mark: { keys: ['m'], help: 'Mark this position', ...requesting({ kind: 'mark' }) },
  explore: { keys: ['e'], help: 'Explore marks and lines', request: 'jump', run: explore },
  'can-win': { keys: ['w'], label: 'can I win?', help: 'Can I still win? *', ...requesting({ kind: 'can-win' }) },
  back: { keys: ['b'], label: 'last win', help: 'Back to the last win *', ...requesting({ kind: 'back' }) },
  show: { keys: ['s'], help: 'Show me the win *', ...requesting({ kind: 'show' }) },
  menu: { keys: ['tab'], label: 'menu', run: opens('menu') },
} satisfies Record<string, Command>;

/** The menu and the help list the commands in these groups. The first holds the few that a newcomer needs. */
export const GROUPS: readonly (readonly [heading: string, ...commands: (keyof typeof COMMANDS)[]])[] = [
  ['', 'hint', 'undo', 'deal', 'new', 'help', 'quit'],
  ['Play', 'redo', 'undo-far', 'redo-far', 'finish', 'restart', 'pause'],
  ['Learn', 'learn', 'practice', 'review'],
  ['Look closer', 'analyse', 'count', 'find', 'mark', 'explore', 'can-win', 'back', 'show'],
  ['Games', 'games', 'daily', 'statistics'],
  ['Settings', 'options'],
];

export const SEES_HIDDEN = '* sees the hidden cards, and marks the game as helped';

/** Those that have a key only in some modes, and that sentences point to. */
export const MODE_COMMANDS = {
  accept: { keys: ['enter', ' '], label: 'play it', ...requesting({ kind: 'accept' }) },
  'to-goal': { keys: ['G'], label: 'play to goal', ...requesting({ kind: 'to-goal' }) },
  'coach-game': { keys: ['C'], label: "coach's game", ...requesting({ kind: 'coach-game' }) },
  'take-over': { keys: ['enter'], label: 'take over', ...requesting({ kind: 'take-over' }) },
  'next-mistake': { keys: ['m'], label: 'next mistake', ...requesting({ kind: 'next-mistake' }) },
  better: { keys: ['b'], label: 'best plan', ...requesting({ kind: 'better' }) },
  'try-again': { keys: ['t'], label: 'try again', ...requesting({ kind: 'try-again' }) },
  lesson: { keys: ['l'], label: 'lesson', ...requesting({ kind: 'lesson' }) },
  skip: { keys: ['s'], label: 'skip', ...requesting({ kind: 'skip' }) },
  close: { keys: ['escape'], label: 'leave', ...requesting({ kind: 'close' }) },
} satisfies Record<string, Command>;

export const VIM_KEYS: ReadonlyMap<string, string> = new Map(
  Object.entries({ h: 'left', j: 'down', k: 'up', l: 'right', H: 'h', L: 'l' }),
);

const ARROWS = ['left', 'right', 'up', 'down'];

/** The name of the key to press, which differs where vim has taken the usual one. */
export function keyName(key: string, { model }: State, glyphs: Glyphs): string {
  return model.settings.vimKeys && (key === 'h' || key === 'l') ? key.toUpperCase() : (glyphs.keys[key] ?? key);
}

/** A command's first key, or its pair of arrows. */
export function keysShown({ keys }: Command, state: State, glyphs: Glyphs): string {
  const shown = keys.every((key) => ARROWS.includes(key)) ? keys : keys.slice(0, 1);
  return shown.map((key) => keyName(key, state, glyphs)).join(glyphs.ascii ? '/' : '');
}

export function voiceOf(state: State, glyphs: Glyphs): Voice {
  const commands: Readonly<Record<Control, Command>> = { ...COMMANDS, ...MODE_COMMANDS };
  const names = Object.entries(commands).map(([name, command]) => [name, keysShown(command, state, glyphs)]);
  return {
    card: (card) => cardLabel(card, glyphs.ascii),
    verb: 'press',
    controls: Object.fromEntries(names),
    stop: 'any key stops it',
    between: ' and then ',
  };
}
