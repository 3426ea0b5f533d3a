import type { BareRequest, RequestKind } from '../app/actions.js';
import { type Mode, playoutOf } from '../app/mode.js';
import { attemptShown, awaited, type Model, positionShown } from '../app/model.js';
import { refusalOf, takes } from '../app/requests.js';
import { RULES } from '../app/words/play.js';
import { RESET_QUESTION } from '../app/words/statistics.js';
import { dailySeed } from '../game/seed.js';
import { formatGame } from '../notation/game-file.js';
import { excerpt } from '../notation/text.js';
import { DEAL } from '../rules/moves.js';
import {
  awake,
  choosePlan,
  close,
  daily,
  does,
  find,
  goTo,
  type Instruction,
  learn,
  looking,
  lookingBriefly,
  newGame,
  onColumn,
  PAUSED,
  playMove,
  playOut,
  practise,
  puzzle,
  savedGame,
  setOption,
  several,
  showPlace,
  tell,
} from './instructions.js';
import { describeBoard, describeScore, MODE_HELP, seenCards } from './narration.js';
import {
  listCalendar,
  listCourse,
  listGames,
  listMoves,
  listMovesBriefly,
  listOptions,
  listPlaces,
  listStatistics,
  listUnseen,
  listUnseenBriefly,
} from './reports.js';
import { type Brief, describeColumn, describeRuns, describeStock, describeTops } from './speech.js';

interface TypedCommand {
  /** The first is the one that the help gives. */
  readonly names: readonly string[];
  /** Those without it are offered when they are of use. */
  readonly help?: string;
  readonly takesRest?: boolean;
  /** The request that it leads to. A mode that does not take this refuses the command, and has no help on it. */
  readonly request?: RequestKind;
  readonly read: (rest: string, model: Model) => Instruction;
}

const bare = (names: string, read: TypedCommand['read'] | BareRequest, help?: string): TypedCommand => ({
  names: names.split(', '),
  ...(typeof read === 'string' ? { read: does(read), request: read } : { read }),
  help,
});

const withRest = (names: string, read: TypedCommand['read'], help?: string): TypedCommand => ({
  ...bare(names, read, help),
  takesRest: true,
});

const leadingTo = (request: RequestKind, command: TypedCommand): TypedCommand => ({ ...command, request });

function calendar(rest: string): Instruction {
  const today = dailySeed(new Date());
  const month = rest || today.slice(0, 7);
  if (!/^2\d{3}-(?:0[1-9]|1[0-2])$/.test(month))
    return tell(`Give a month as year-month, such as: calendar ${today.slice(0, 7)}.`);
  return {
    actions: [{ kind: 'statistics' }, { kind: 'course' }],
    report: (model) => listCalendar(model, month, today),
  };
}

const send = (rest: string): Instruction => onColumn(rest, (from) => ({ actions: [{ kind: 'send', from }] }));
const deal = (): Instruction => ({ actions: [{ kind: 'move', move: DEAL }] });
const lines = (): Instruction => looking((_, model) => listPlaces(model));
const restart = (): Instruction => awake({ kind: 'restart' });

const MOVING = [
  leadingTo('send', withRest('send', send, 'and a column: move its run to the best place')),
  leadingTo('move', bare('deal, d', deal, 'deal a card onto each column')),
  leadingTo('undo', withRest('undo, u, z', several('undo'), 'take back a move; undo 3 takes back three')),
  leadingTo('redo', withRest('redo, r', several('redo'), 'bring it back')),
  bare('rewind, [', 'undo-to-reveal', 'undo to just before the last turned card or deal'),
  bare('forward, ]', 'redo-to-reveal', 'redo to just after the next'),
  bare('mark', 'mark', 'mark this position, or remove its mark'),
  leadingTo('jump', bare('lines, marks, explore, e', lines, 'list the marks, the deals and the lines tried')),
  withRest('go, go to, jump, jump to', goTo),
];

const READING = [
  withRest(
    'show, board, look',
    (rest, model) => (rest ? showPlace(rest, model) : looking((_, now) => describeBoard(now))),
    'read the whole table',
  ),
  bare('tops, top', () => looking((position) => [describeTops(position)]), 'read the ten open cards'),
  bare('runs', () => looking(describeRuns), 'read the run that each column can move'),
  withRest(
    'column, col, c',
    (rest) =>
      onColumn(rest, (i) => looking(({ columns }, model) => [describeColumn(columns[i], i), ...seenCards(model)[i]])),
    'and a number: read one column',
  ),
  bare('moves, m', () => lookingBriefly(listMoves, listMovesBriefly), 'list the possible moves'),
  withRest('find', find, 'and a rank: where its cards are'),
  bare('unseen, count', () => lookingBriefly(listUnseen, listUnseenBriefly), 'count the cards that have not shown yet'),
  bare(
    'score, time, stock',
    () => ({ report: (model) => [`${describeScore(model)} ${describeStock(positionShown(model))}`] }),
    'the score, moves, time and deals left',
  ),
  bare('repeat, again', () => ({ repeat: true }), 'say the last answer again'),
  bare('more', () => ({ more: true }), 'the rest of a short answer'),
];

const ADVICE = [
  bare('hint, h', 'hint', 'the best move from what you can see; again for the next best'),
  bare(
    'play, ok',
    (rest, model) => (takes(model.mode, 'play-replay') ? playOut(rest, model) : does('accept')()),
    'make the suggested move',
  ),
  bare('goal', 'to-goal', "play up to the hint's goal"),
  bare('analyse, analyze, analysis, a, plans, chance', 'analyse', 'the chance of winning, and the best plans'),
  withRest('plan', choosePlan),
  bare('finish, f', 'finish', 'finish when every card is face up'),
  bare('review, v', 'review', 'how well the game was played, and its mistakes'),
  bare('coach', 'coach-game', "once the game is over, replay the coach's game on this deal"),
  withRest('learn, lesson, l', learn, 'the course, where you left it. A lesson may follow'),
  bare('lessons, course', () => ({ actions: [{ kind: 'course' }], report: listCourse }), 'list the lessons'),
  withRest('practice, practise', practise, 'the puzzles that you need most. The suits may follow, or a lesson'),
  withRest('puzzle', puzzle, "today's puzzle. A number or a date may follow"),
  bare('skip', 'skip'),
  bare(
    'winnable, w, can i win, can i still win',
    'can-win',
    'can I still win? This and the next three see hidden cards',
  ),
  bare('back, b', 'back', 'go back to the last position with a known win'),
  bare('show me, s, solve', 'show', 'the next winning move; again to play the line out'),
  bare('hindsight', 'hindsight', 'until when the game could still be won'),
  bare('play out', playOut),
  bare('next', 'next'),
  bare('previous, prev', 'previous'),
  bare('mistake, next mistake', 'next-mistake'),
  bare('previous mistake, prev mistake', 'previous-mistake'),
  bare('better, best', (rest, model) => (model.mode.kind === 'plan' ? close(rest, model) : does('better')())),
  bare('try again, retry', 'try-again'),
  bare('take over', 'take-over'),
  bare('close', close),
];

const GAMES = [
  withRest(
    'new, n',
    newGame,
    'a new game. Suits, relaxed, open, no undo, and a seed, kpat and a number, or easy, medium, hard or any may follow',
  ),
  withRest('daily', daily, "today's deal. The suits may follow"),
  withRest('calendar', calendar, 'the daily deals won and missed. A month may follow'),
  leadingTo('restart', bare('restart', restart, 'this deal from the start; the last try is kept')),
  bare(
    'pause, p',
    () => ({ ...tell(PAUSED), actions: [{ kind: 'away', away: true }] }),
    'stop the clock, until resume',
  ),
  bare(
    'games, g',
    () => ({ actions: [{ kind: 'saved-games' }], report: listGames }),
    'list the saved games, to resume, replay or give up',
  ),
  withRest('resume, continue', savedGame('resume')),
  withRest('replay', savedGame('replay')),
  withRest('give up', savedGame('give-up')),
  bare(
    'stats, statistics, t',
    () => ({ actions: [{ kind: 'statistics' }], report: listStatistics }),
    'your statistics',
  ),
  bare(
    'reset stats, reset statistics, stats reset',
    () => ({ ...tell(`${RESET_QUESTION} Type yes or no.`), ifYes: { kind: 'reset-statistics' } }),
    'start them afresh, after a question',
  ),
  bare('options, o', () => ({ report: listOptions }), 'list the settings'),
  withRest('set', setOption),
  bare(
    'export',
    () => looking((_, model) => [formatGame(attemptShown(model).game).trimEnd()]),
    'print this game as a game file',
  ),
  bare('rules', () => tell(...RULES, 'To learn them by playing, type learn rules.'), 'the rules'),
  bare('help, ?', (_, { mode }) => ({ ...tell(...helpLines(mode)), brief: () => briefHelp(mode) })),
  bare('quit, q, exit', () => ({ quit: true }), 'save and quit'),
];

const COMMANDS: readonly TypedCommand[] = [...MOVING, ...READING, ...ADVICE, ...GAMES];

const MOVE_HELP = 'To move, type two columns, such as 3 7. A third number says how many cards go to an empty column.';

const helpLines = (mode: Mode): string[] => [
  ...(takes(mode, 'move') ? [MOVE_HELP] : []),
  ...COMMANDS.flatMap(({ names, help, request }) =>
    help && (!request || takes(mode, request)) ? [`${names[0]}${help.startsWith('and ') ? ' ' : ': '}${help}.`] : [],
  ),
];

const FIRST_HELP = [
  'To move, type two columns, such as 3 7. Type deal for new cards, and undo to go back.',
  'To hear the table, type runs, tops, show, or column and a number. Type moves for the possible moves.',
  'Type hint for advice, review to look back, learn for a course, rules, new or quit.',
];

const briefHelp = (mode: Mode): Brief => ({
  first: [...(mode.kind === 'play' ? FIRST_HELP : [MODE_HELP[mode.kind]]), 'Type more for every command.'],
  rest: helpLines(mode),
});

/** `asked` is what the line before would have done on a yes. */
export function instructionOf(line: string, model: Model, asked?: Instruction['ifYes']): Instruction {
  const text = line.toLowerCase().replace(/\s+/g, ' ').trim();
  if (asked && /^y(?:es)?$/.test(text)) return { actions: [asked] };
  if (asked && /^no?$/.test(text)) return tell('Nothing is changed.');
  if (text === '' || text.startsWith('#'))
    return playoutOf(model.mode) || awaited(model) ? { ...tell('Stopped.'), actions: [{ kind: 'dismiss' }] } : {};
  const exact = COMMANDS.find(({ names }) => names.includes(text) || names.includes(text.replace(/\?$/, '')));
  const obey = ({ request, read }: TypedCommand, rest: string): Instruction =>
    request && !takes(model.mode, request) ? tell(refusalOf(model.mode, request)) : read(rest, model);
  if (exact) return obey(exact, '');
  for (const command of COMMANDS) {
    const name = command.takesRest && command.names.findLast((candidate) => text.startsWith(`${candidate} `));
    if (name) return obey(command, text.slice(name.length + 1));
  }
  return playMove(text) ?? tell(`I do not know "${excerpt(line.trim())}". Type help for the commands.`);
}
