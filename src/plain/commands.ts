// How the line mode reads the commands of `app/commands.ts`. One with no reader here makes its request as it stands.
import type { Request } from '../app/actions.js';
import { awaited } from '../app/assist/queue.js';
import { COMMAND_NAMES, COMMANDS, type CommandName, SEES_HIDDEN } from '../app/commands.js';
import type { Model } from '../app/model.js';
import { findRefusal, viewShown } from '../app/modes/stack.js';
import { RESET_PROGRESS_QUESTION } from '../app/words/course.js';
import { RULES } from '../app/words/play.js';
import { RESET_QUESTION } from '../app/words/statistics.js';
import { dailySeed } from '../game/deal.js';
import { formatGame } from '../notation/game-file.js';
import { excerpt } from '../notation/text.js';
import {
  awake,
  choosePlan,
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
  practise,
  puzzle,
  savedGame,
  setOption,
  several,
  showPlace,
  tell,
} from './instructions.js';
import { describeBoard, describeScore, seenCards } from './narration.js';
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

type Readers = Partial<Record<CommandName, (rest: string, model: Model) => Instruction>>;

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

/** The commands that more words may follow. */
const WITH_WORDS: Readers = {
  send: (rest) => onColumn(rest, (from) => does({ kind: 'send', from })),
  undo: several('undo'),
  redo: several('redo'),
  go: goTo,
  board: (rest, model) => (rest ? showPlace(rest, model) : looking((_, now) => describeBoard(now))),
  column: (rest) =>
    onColumn(rest, (i) =>
      looking(({ columns }, model) => [describeColumn(columns[i], i), ...seenCards(viewShown(model))[i]]),
    ),
  find,
  'choose-plan': choosePlan,
  learn,
  practice: practise,
  puzzle,
  new: newGame,
  daily,
  calendar,
  resume: savedGame('resume'),
  replay: savedGame('replay'),
  'give-up': savedGame('give-up'),
  set: setOption,
};

const READERS: Readers = {
  ...WITH_WORDS,
  jump: () => looking((_, model) => [findRefusal(model, 'jump') ?? listPlaces(model)].flat()),
  tops: () => looking((position) => [describeTops(position)]),
  runs: () => looking(describeRuns),
  moves: () => lookingBriefly(listMoves, listMovesBriefly),
  count: () => lookingBriefly(listUnseen, listUnseenBriefly),
  score: () => ({ report: (model) => [`${describeScore(model)} ${describeStock(viewShown(model).position)}`] }),
  repeat: () => ({ repeat: true }),
  more: () => ({ more: true }),
  course: () => ({ ...does({ kind: 'course' }), report: listCourse }),
  restart: () => awake({ kind: 'restart' }),
  pause: () => ({ ...tell(PAUSED), ...does({ kind: 'away', away: true }) }),
  games: () => ({ ...does({ kind: 'games' }), report: listGames }),
  statistics: () => ({ ...does({ kind: 'statistics' }), report: listStatistics }),
  'reset-statistics': () => ({ ...tell(`${RESET_QUESTION} Type yes or no.`), ifYes: { kind: 'reset-statistics' } }),
  'reset-progress': () => ({
    ...tell(`${RESET_PROGRESS_QUESTION} Type yes or no.`),
    ifYes: { kind: 'reset-progress' },
  }),
  streak: () => practise('streak'),
  options: () => ({ report: listOptions }),
  export: () => looking((_, model) => [formatGame(viewShown(model).attempt.game).trimEnd()]),
  rules: () => tell(...RULES, 'To learn them by playing, type learn rules.'),
  help: (_, model) => ({ ...tell(...helpLines(model)), brief: briefHelp }),
  quit: () => ({ quit: true }),
};

const MOVE_HELP = 'To move, type two columns, such as 3 7. A third number says how many cards go to an empty column.';

const helpLines = (model: Model): string[] => [
  ...(findRefusal(model, 'move') ? [] : [MOVE_HELP]),
  ...COMMAND_NAMES.flatMap((name) => {
    const { names, help } = COMMANDS[name];
    // Screen readers skip a star.
    const words = help.replace(/\?? \*$/, `. It ${SEES_HIDDEN}`);
    return help && !findRefusal(model, name) ? `${names[0]}${help.startsWith('and ') ? ' ' : ': '}${words}.` : [];
  }),
];

const briefHelp = (model: Model): Brief => ({
  first: [viewShown(model).help, 'Type more for every command.'],
  rest: helpLines(model),
});

/** `asked` is what the line before would have done on a yes. */
export function instructionOf(line: string, model: Model, asked?: Instruction['ifYes']): Instruction {
  const text = line.toLowerCase().replace(/\s+/g, ' ').trim();
  if (asked && /^y(?:es)?$/.test(text)) return does(asked);
  if (asked && /^no?$/.test(text)) return tell('Nothing is changed.');
  if (text === '' || text.startsWith('#'))
    return model.mode.playout || awaited(model) ? { ...tell('Stopped.'), ...does({ kind: 'dismiss' }) } : {};
  const exact = COMMAND_NAMES.find((name) =>
    [text, text.replace(/\?$/, '')].some((said) => COMMANDS[name].names.includes(said)),
  );
  if (exact) return READERS[exact]?.('', model) ?? does({ kind: exact } as Request);
  for (const name of COMMAND_NAMES) {
    const [read, start] = [WITH_WORDS[name], COMMANDS[name].names.findLast((each) => text.startsWith(`${each} `))];
    if (read && start) return read(text.slice(start.length + 1), model);
  }
  return playMove(text) ?? tell(`I do not know "${excerpt(line.trim())}". Type help for the commands.`);
}
