import type { Action, Command, Purpose } from '../app/actions.js';
import type { Model } from '../app/model.js';
import type { Variant } from '../app/questions.js';
import { choiceLabel, choicesOf, OPTIONS } from '../app/settings.js';
import { RULES, TIPS } from '../app/words/rules.js';
import type { Position } from '../game/position.js';
import { canonicalSeed } from '../game/seed.js';
import { formatGame, parseSuits } from '../notation/game-file.js';
import { parseColumn, parseMove, tightenMoves } from '../notation/moves.js';
import { capitalised, excerpt, listed } from '../notation/text.js';
import { DEAL } from '../rules/moves.js';
import { describeGame, describeScore } from './narration.js';
import { listGames, listMoves, listOptions, listStatistics } from './reports.js';
import { describeColumn, describeStock, describeTable } from './speech.js';

/** What a typed line asks for. The report is made after the actions, from the model that they leave. */
export interface Order {
  readonly actions?: readonly Action[];
  readonly report?: (model: Model) => readonly string[];
  readonly quit?: boolean;
}

interface Entry {
  /** The first is the one that the help gives. */
  readonly names: readonly string[];
  readonly help?: string;
  readonly takesMore?: boolean;
  readonly order: (rest: string, model: Model) => Order;
}

const tell = (...lines: string[]): Order => ({ report: () => lines });
const does = (kind: Command) => (): Order => ({ actions: [{ kind }] });

const PAUSED = 'The game is paused. Type resume to play on.';

/** Cards are not read out while the clock is stopped. */
const looking = (report: (position: Position, model: Model) => readonly string[]): Order => ({
  report: (model) =>
    model.away ? [PAUSED] : report(model.replay?.positions[model.replay.index] ?? model.attempt.game.position, model),
});

function onColumn(text: string, order: (column: number) => Order): Order {
  const column = parseColumn(text);
  return column === undefined ? tell('Give a column from 1 to 10.') : order(column);
}

/** `new 4 suits seed hello`, `new 4 hello`, `new relaxed` or just `new`. */
function dealOrder(rest: string, model: Model, daily: boolean): Order {
  const [, count, rules = '', text] =
    /^(?:([124]|one|two|four)(?: suits?)?(?: |$))?((?:(?:relaxed|open)(?: |$))*)(?:seed )?(.*)$/s.exec(rest) ?? [];
  const suits = parseSuits(count ?? '') ?? (text || daily ? 1 : model.attempt.game.start.suits);
  const variant: Variant = { suits, relaxed: rules.includes('relaxed'), open: rules.includes('open') };
  const wake: Action = { kind: 'away', away: false };
  if (daily)
    return text ? tell('Type daily, and 1, 2 or 4 for the suits.') : { actions: [wake, { kind: 'daily', variant }] };
  if (/^\d+ suits?\b/.test(text)) return tell('The suits are 1, 2 or 4.');
  const seed = text ? canonicalSeed(text) : undefined;
  return seed?.ok === false
    ? tell(`${capitalised(seed.reason)}.`)
    : { actions: [wake, { kind: 'new', variant, seed: seed?.value }] };
}

const savedGame =
  (purpose: Purpose) =>
  (rest: string, model: Model): Order => {
    const id = rest ? model.savedGames[Number(rest.replace(/^game /, '')) - 1]?.id : model.attempt.id;
    if (!id) return tell('There is no such game in the list. Type games to hear it.');
    const actions: Action[] = [
      { kind: 'away', away: false },
      { kind: 'open', id, purpose },
    ];
    return purpose === 'resume' && id === model.attempt.id ? { ...tell('Playing on.'), actions } : { actions };
  };

function setOrder(rest: string): Order {
  const value = rest.slice(rest.lastIndexOf(' ') + 1);
  const named = rest.slice(0, -value.length).trim();
  const option = OPTIONS.find(
    ({ label }) => named !== '' && label.toLowerCase().startsWith(named.replace('color', 'colour')),
  );
  if (!option) return tell('There is no such option. Type options to hear them.');
  const choices = choicesOf(option.name);
  const choice = choices.find((candidate) => choiceLabel(candidate) === value);
  if (choice === undefined) return tell(`${option.label} can be ${listed(choices.map(choiceLabel), 'or')}.`);
  return { ...tell(`${option.label}: ${value}.`), actions: [{ kind: 'set', change: { [option.name]: choice } }] };
}

const inReplay =
  (order: (index: number, rest: string) => Order) =>
  (rest: string, { replay }: Model): Order =>
    replay ? order(replay.index, rest) : tell('That is for a replay. Type replay or review first.');

const seek = (index: number): Order =>
  Number.isInteger(index) ? { actions: [{ kind: 'seek', index }] } : tell('Give a move number.');

function playOut(_: string, { replay, insight }: Model): Order {
  if (replay) return does('play-replay')();
  return insight.suggestion?.by === 'solver'
    ? does('show')()
    : tell('There is no line to play out. Type show me first.');
}

const ENTRIES: readonly Entry[] = [
  {
    names: ['send'],
    help: 'and a column: move its run to the best place',
    takesMore: true,
    order: (rest) => onColumn(rest, (from) => ({ actions: [{ kind: 'send', from }] })),
  },
  {
    names: ['deal', 'd'],
    help: 'deal a card onto each column',
    order: () => ({ actions: [{ kind: 'move', move: DEAL }] }),
  },
  { names: ['undo', 'u'], help: 'take back a move', order: does('undo') },
  { names: ['redo', 'r'], help: 'bring it back', order: does('redo') },
  {
    names: ['show', 'board', 'look'],
    help: 'read the whole table',
    order: () => looking((position, model) => (model.replay ? describeTable(position) : describeGame(model))),
  },
  {
    names: ['column', 'col', 'c'],
    help: 'and a number: read one column',
    takesMore: true,
    order: (rest) => onColumn(rest, (i) => looking(({ columns }) => [describeColumn(columns[i], i)])),
  },
  { names: ['moves', 'm'], help: 'list the possible moves', order: () => looking(listMoves) },
  {
    names: ['score', 'time', 'stock'],
    help: 'the score, moves, time and deals left',
    order: () => ({ report: (model) => [`${describeScore(model)} ${describeStock(model.attempt.game.position)}`] }),
  },
  { names: ['hint', 'h'], help: 'the best move from what you can see; again for the next best', order: does('hint') },
  {
    names: ['play', 'ok'],
    help: 'make the suggested move',
    order: (rest, model) => (model.replay ? playOut(rest, model) : does('accept')()),
  },
  { names: ['finish', 'f'], help: 'finish when every card is face up', order: does('finish') },
  {
    names: ['winnable', 'w', 'can i win', 'can i still win'],
    help: 'can I still win? This and the next three see hidden cards',
    order: does('can-win'),
  },
  { names: ['back', 'b'], help: 'go back to the last position with a known win', order: does('back') },
  { names: ['show me', 's', 'solve'], help: 'the next winning move; again to play the line out', order: does('show') },
  { names: ['review', 'v'], help: 'find where the game was decided', order: does('review') },
  { names: ['play out'], order: playOut },
  {
    names: ['new', 'n'],
    help: 'a new game. Suits, relaxed, open and a seed may follow: new 4 suits seed 42',
    takesMore: true,
    order: (rest, model) => dealOrder(rest, model, false),
  },
  {
    names: ['daily'],
    help: "today's deal. The suits may follow",
    takesMore: true,
    order: (rest, model) => dealOrder(rest, model, true),
  },
  {
    names: ['restart'],
    help: 'this deal from the start; the last try is kept',
    order: () => ({ actions: [{ kind: 'away', away: false }, { kind: 'restart' }] }),
  },
  {
    names: ['pause', 'p'],
    help: 'stop the clock, until resume',
    order: () => ({ ...tell(PAUSED), actions: [{ kind: 'away', away: true }] }),
  },
  {
    names: ['games', 'g'],
    help: 'list the saved games, to resume, replay or give up',
    order: () => ({ actions: [{ kind: 'saved-games' }], report: listGames }),
  },
  { names: ['resume', 'continue'], takesMore: true, order: savedGame('resume') },
  { names: ['replay'], takesMore: true, order: savedGame('replay') },
  { names: ['give up'], takesMore: true, order: savedGame('give-up') },
  { names: ['next'], order: inReplay((index) => seek(index + 1)) },
  { names: ['previous', 'prev'], order: inReplay((index) => seek(index - 1)) },
  { names: ['go', 'go to', 'jump'], takesMore: true, order: inReplay((_, rest) => seek(Number.parseInt(rest, 10))) },
  { names: ['take over'], order: inReplay(does('take-over')) },
  { names: ['close'], order: inReplay(() => ({ ...tell('Back to the game.'), actions: [{ kind: 'close-replay' }] })) },
  {
    names: ['stats', 'statistics', 't'],
    help: 'your statistics',
    order: () => ({ actions: [{ kind: 'statistics' }], report: listStatistics }),
  },
  { names: ['options', 'o'], help: 'list the settings', order: () => ({ report: listOptions }) },
  { names: ['set'], takesMore: true, order: setOrder },
  {
    names: ['export'],
    help: 'print this game as a game file',
    order: () => looking((_, model) => [formatGame(model.attempt.game).trimEnd()]),
  },
  { names: ['rules'], help: 'the rules, and two tips', order: () => tell(...RULES, ...TIPS) },
  { names: ['help', '?'], order: () => tell(...helpLines()) },
  { names: ['quit', 'q', 'exit'], help: 'save and quit', order: () => ({ quit: true }) },
];

const helpLines = (): string[] => [
  'To move, type two columns, such as 3 7. A third number says how many cards go to an empty column.',
  ...ENTRIES.flatMap(({ names, help }) => (help ? [`${names[0]}${help.startsWith('and ') ? ' ' : ': '}${help}.`] : [])),
];

function moveOrder(text: string): Order | undefined {
  const spelled = text
    .replace(/^move /, '')
    .replace(/^(\d+)(?: to | |, ?)(\d+)/, '$1-$2')
    .replace(/^(\d+-\d+) (\d+)$/, '$1x$2');
  const move = parseMove(tightenMoves(spelled));
  if (move) return { actions: [{ kind: 'move', move }] };
  return /^\d/.test(spelled) ? tell('A move is two columns from 1 to 10, such as 3 7.') : undefined;
}

export function orderOf(line: string, model: Model): Order {
  const text = line.toLowerCase().replace(/\s+/g, ' ').trim();
  if (text === '' || text.startsWith('#'))
    return model.playout ? { ...tell('Stopped.'), actions: [{ kind: 'dismiss' }] } : {};
  const exact = ENTRIES.find(({ names }) => names.includes(text) || names.includes(text.replace(/\?$/, '')));
  if (exact) return exact.order('', model);
  for (const { names, takesMore, order } of ENTRIES) {
    const name = takesMore && names.findLast((candidate) => text.startsWith(`${candidate} `));
    if (name) return order(text.slice(name.length + 1), model);
  }
  return (
    moveOrder(text) ?? tell(`I do not know "${excerpt(line.trim()).replace(/[{}]/g, '')}". Type help for the commands.`)
  );
}
