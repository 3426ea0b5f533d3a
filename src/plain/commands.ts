// How the line mode reads the commands of `app/commands.ts`. One with no reader here makes its request as it stands.
import type { Action, Request } from '../app/actions.js';
import { awaited } from '../app/assist/queue.js';
import { COMMAND_NAMES, COMMANDS, SEES_HIDDEN } from '../app/commands.js';
import type { Model } from '../app/model.js';
import { findRefusal, viewShown } from '../app/modes/stack.js';
import { RESET_PROGRESS_QUESTION } from '../app/words/course.js';
import { RULES } from '../app/words/play.js';
import { RESET_QUESTION } from '../app/words/statistics.js';
import type { Position } from '../game/position.js';
import { formatGame } from '../notation/game-file.js';
import { parseMove, tightenMoves } from '../notation/moves.js';
import { excerpt } from '../notation/text.js';
import {
  awake,
  does,
  type Instruction,
  looking,
  PAUSED,
  practise,
  type Readers,
  tell,
  WITH_WORDS,
} from './instructions.js';
import { describeScore } from './narration.js';
import {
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
import { type Brief, describeRuns, describeStock, describeTops } from './speech.js';

const lookingBriefly = (
  report: (position: Position) => readonly string[],
  brief: (position: Position) => Brief,
): Instruction => ({
  ...looking(report),
  brief: (model) => (model.away ? { first: [PAUSED], rest: [] } : brief(viewShown(model).position)),
});

const askFirst = (question: string, ifYes: Action): Instruction => ({ ...tell(`${question} Type yes or no.`), ifYes });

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
  statistics: () => ({ ...does({ kind: 'statistics' }, { kind: 'course' }), report: listStatistics }),
  'reset-statistics': () => askFirst(RESET_QUESTION, { kind: 'reset-statistics' }),
  'reset-progress': () => askFirst(RESET_PROGRESS_QUESTION, { kind: 'reset-progress' }),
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

function playMove(text: string): Instruction | undefined {
  const spelled = text
    .replace(/^move /, '')
    .replace(/^(\d+)(?: to | |, ?)(\d+)/, '$1-$2')
    .replace(/^(\d+-\d+) (\d+)$/, '$1x$2');
  const move = parseMove(tightenMoves(spelled));
  if (move) return does({ kind: 'move', move });
  return /^\d/.test(spelled) ? tell('A move is two columns from 1 to 10, such as 3 7.') : undefined;
}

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
