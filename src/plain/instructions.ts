import type { Action, Purpose } from '../app/actions.js';
import type { CommandName } from '../app/commands.js';
import type { Model } from '../app/model.js';
import { findRefusal, viewShown } from '../app/modes/stack.js';
import { addDays } from '../app/records/daily.js';
import { choiceLabel, OPTIONS } from '../app/settings.js';
import { describePlace } from '../app/words/play.js';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import { chapterNamed } from '../course/chapters.js';
import { LEVELS } from '../course/puzzle.js';
import { dailySeed } from '../game/deal.js';
import { type Place, placesOf } from '../game/places.js';
import type { Position } from '../game/position.js';
import { parseSuits } from '../notation/game-file.js';
import { parseColumn } from '../notation/moves.js';
import { capitalised, listed } from '../notation/text.js';
import { RANKS, SUIT_COUNTS } from '../rules/cards.js';
import { parseDeal } from './dealing.js';
import { describeBoard, seenCards } from './narration.js';
import { listCalendar } from './reports.js';
import { type Brief, describeColumn, describeTable, rankWord } from './speech.js';

/** What a typed line asks for. The report is made after the actions, from the model that they leave. */
export interface Instruction {
  readonly actions?: readonly Action[];
  readonly report?: (model: Model) => readonly string[];
  /** What a person hears in place of a long report. A script gets the report whole. */
  readonly brief?: (model: Model) => Brief;
  /** What is done if the next line says yes. */
  readonly ifYes?: Action;
  readonly repeat?: boolean;
  readonly more?: boolean;
  readonly quit?: boolean;
}

export const tell = (...lines: string[]): Instruction => ({ report: () => lines });
export const does = (...actions: Action[]): Instruction => ({ actions });

/** Turning to another game ends a pause. */
export const awake = (action: Action): Instruction => ({ actions: [{ kind: 'away', away: false }, action] });

export const PAUSED = 'The game is paused. Type resume to play on.';

/** Cards are not read out while the clock is stopped. */
export const looking = (report: (position: Position, model: Model) => readonly string[]): Instruction => ({
  report: (model) => (model.away ? [PAUSED] : report(viewShown(model).position, model)),
});

function onColumn(text: string, instruction: (column: number) => Instruction): Instruction {
  const column = parseColumn(text);
  return column === undefined ? tell('Give a column from 1 to 10.') : instruction(column);
}

const counted = (text: string): number | undefined => (/^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined);

const several =
  (kind: 'undo' | 'redo') =>
  (rest: string): Instruction => {
    const times = counted(rest.replace(/ (?:moves?|times?)$/, '') || '1');
    return times ? does({ kind, times }) : tell(`Type ${kind}, and a number for more than one.`);
  };

function choosePlan(rest: string, model: Model): Instruction {
  const number = counted(rest);
  if (number) return does({ kind: 'choose-plan', index: number - 1 });
  return rest || !findRefusal(model, 'choose-plan')
    ? tell("Type plan and the plan's number.")
    : does({ kind: 'analyse' });
}

/** `king`, `kings`, `k`, `sixes` or `10`. */
function find(rest: string): Instruction {
  const names = (letter: string, rank: number): string[] => [letter.toLowerCase(), String(rank), rankWord(rank)];
  const spellings = [rest, rest.replace(/s$/, ''), rest.replace(/es$/, '')];
  const index = RANKS.findIndex((letter, i) => names(letter, i + 1).some((name) => spellings.includes(name)));
  return index < 0 ? tell('Give a rank, such as: find king.') : does({ kind: 'find', rank: index + 1 });
}

/** `mark 2`, `deal 1`, `line 3` or `start`. */
function onPlace(text: string, model: Model, instruction: (place: Place) => Instruction): Instruction {
  const name = text === 'start' ? 'start 1' : text;
  const refusal = findRefusal(model, 'jump');
  if (refusal) return tell(refusal);
  const place = placesOf(model.attempt.game).find(({ kind, number }) => `${kind} ${number}` === name);
  return place ? instruction(place) : tell('There is no such mark, deal or line. Type lines to hear them.');
}

const showPlace = (rest: string, model: Model): Instruction =>
  onPlace(rest, model, (place) => looking(() => [describePlace(place), ...describeTable(place.position)]));

/** To a move of the replay, or else to a place in the game. */
function goTo(rest: string, model: Model): Instruction {
  if (findRefusal(model, 'seek')) return onPlace(rest, model, (to) => does({ kind: 'jump', to }));
  const index = rest === 'start' ? 0 : Number.parseInt(rest.replace(/^move /, ''), 10);
  return Number.isInteger(index) ? does({ kind: 'seek', index }) : tell('Give a move number.');
}

function newGame(rest: string): Instruction {
  const request = parseDeal(rest);
  return request.ok ? awake({ kind: 'new', ...request.value }) : tell(`${capitalised(request.reason)}.`);
}

const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

function daily(rest: string): Instruction {
  const request = parseDeal(rest, true);
  if (!request.ok) return tell(`${capitalised(request.reason)}.`);
  const { seed: date, kpat } = request.value;
  const isDay = kpat === undefined && (date === undefined || isDate(date));
  return isDay
    ? awake({ kind: 'new', ...request.value })
    : tell('Type daily. The suits may follow, and a date as year-month-day.');
}

/** `practice`, and then a suit count, a lesson, a level or `missed`, or several of them. */
export function practise(rest: string): Instruction {
  if (rest === 'daily') return puzzle(rest);
  if (rest === 'streak') return awake({ kind: 'practice', streak: true });
  const [missed, asked] = [/\bmissed\b/.test(rest), /\blevel (\S+)/.exec(rest)?.[1]];
  const level = LEVELS.find((each) => `${each}` === asked);
  if (asked && !level) return tell(`The levels are ${listed(LEVELS, 'or')}.`);
  const others = rest.replace(/\b(?:missed|level \S+)(?: |$)/g, '').trim();
  const [, count = '', name] = /^(?:(\d|one|two|three|four)(?: suits?)?(?: |$))?(.*)$/.exec(others) ?? [];
  const [suits, chapter] = [parseSuits(count), /^\d+$/.test(name) ? undefined : chapterNamed(name)];
  if (count && !suits) return tell(`The suits are ${listed(SUIT_COUNTS, 'or')}.`);
  const lesson = LESSON_IDS.find((id) => id === chapter);
  if (name && !lesson)
    return tell(
      'Type practice. The suits may follow, a lesson, a level or missed. For one puzzle, type puzzle and its number.',
    );
  return awake({ kind: 'practice', suits, level, missed, lesson });
}

/** `puzzle 12`, `puzzle daily`, or a date. */
function puzzle(rest: string): Instruction {
  const today = dailySeed(new Date());
  const day = ['', 'daily', 'today'].includes(rest) ? today : isDate(rest) ? rest : undefined;
  if (day && day > today) return tell('That day has not come yet.');
  return awake(day ? { kind: 'practice', day } : { kind: 'practice', id: rest });
}

/** Alone, `learn` opens the lesson behind what is on show, or else the course where it was left. */
function learn(rest: string, model: Model): Instruction {
  if (!rest) return viewShown(model).lesson ? does({ kind: 'lesson' }) : awake({ kind: 'learn' });
  const chapter = chapterNamed(rest);
  return chapter ? awake({ kind: 'learn', chapter }) : tell('There is no such lesson. Type lessons to hear them.');
}

/** With no number, `resume` ends a pause, and the others are about the game on show. */
const savedGame =
  (purpose: Purpose) =>
  (rest: string, model: Model): Instruction => {
    if (!rest && purpose === 'resume') return { ...tell('Playing on.'), ...awake({ kind: 'tick' }) };
    const { unsaved, name, attempt } = viewShown(model);
    if (!rest && unsaved) return tell(`That is not for ${name}.`);
    const best = purpose === 'replay' ? /^best(?: game)? (\d)$/.exec(rest)?.[1] : undefined;
    const id = best
      ? model.statistics?.progress.bestGames[Number(best) - 1]?.id
      : rest
        ? model.savedGames[Number(rest.replace(/^game /, '')) - 1]?.id
        : attempt.id;
    if (!id) return tell('There is no such game in the list. Type games to hear it.');
    const open = awake({ kind: 'open', id, purpose });
    return purpose === 'resume' && id === model.attempt.id ? { ...tell('Playing on.'), ...open } : open;
  };

function setOption(rest: string): Instruction {
  const value = rest.slice(rest.lastIndexOf(' ') + 1);
  const named = rest.slice(0, -value.length).trim();
  const option = OPTIONS.find(
    ({ label }) => named !== '' && label.toLowerCase().startsWith(named.replace('color', 'colour')),
  );
  if (!option) return tell('There is no such option. Type options to hear them.');
  const { choices } = option;
  const choice = choices.find((candidate) => choiceLabel(candidate) === value);
  if (choice === undefined) return tell(`${option.label} can be ${listed(choices.map(choiceLabel), 'or')}.`);
  return { ...tell(`${option.label}: ${value}.`), actions: [{ kind: 'set', change: { [option.name]: choice } }] };
}

function calendar(rest: string): Instruction {
  const today = dailySeed(new Date());
  const month = rest || today.slice(0, 7);
  if (!/^2\d{3}-(?:0[1-9]|1[0-2])$/.test(month))
    return tell(`Give a month as year-month, such as: calendar ${today.slice(0, 7)}.`);
  return { ...does({ kind: 'statistics' }, { kind: 'course' }), report: (model) => listCalendar(model, month, today) };
}

export type Readers = Partial<Record<CommandName, (rest: string, model: Model) => Instruction>>;

/** The commands that more words may follow. */
export const WITH_WORDS: Readers = {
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
