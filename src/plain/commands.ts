import type { Model } from '../app/model.js';
import { RULES, TIPS } from '../app/words/play.js';
import { formatGame } from '../notation/game-file.js';
import { excerpt } from '../notation/text.js';
import { DEAL } from '../rules/moves.js';
import { describeGame, describeScore } from './narration.js';
import {
  dealOrder,
  does,
  type Instruction,
  inReplay,
  looking,
  moveOrder,
  onColumn,
  PAUSED,
  playOut,
  savedGame,
  seek,
  setOrder,
  tell,
} from './orders.js';
import { listGames, listMoves, listOptions, listStatistics } from './reports.js';
import { describeColumn, describeStock, describeTable } from './speech.js';

interface Entry {
  /** The first is the one that the help gives. */
  readonly names: readonly string[];
  readonly help?: string;
  readonly takesMore?: boolean;
  readonly order: (rest: string, model: Model) => Instruction;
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

export function orderOf(line: string, model: Model): Instruction {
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
