// The keys of the board in each mode, the likeliest first. Those with a label are the key bar.

import type { Action } from '../../app/actions.js';
import { isSuggesting } from '../../app/assist/hints.js';
import { awaitsTutor } from '../../app/assist/tutor.js';
import {
  type Analysis,
  type BetterPlan,
  type Example,
  goalShown,
  isHard,
  isStepping,
  lessonShown,
  type Mode,
  mistakeShown,
  type Play,
  type Practice,
  playoutOf,
  type Replay,
  wayOnShown,
} from '../../app/mode.js';
import { awaited, isOver } from '../../app/model.js';
import { describeShown } from '../../app/words/assist.js';
import { shareLine } from '../../app/words/figures.js';
import { parseColumn } from '../../notation/moves.js';
import { COMMANDS, MODE_COMMANDS } from '../commands.js';
import { asks, type Command, emptyHanded, type Handler, isOffered, requesting, type State } from '../state.js';
import { chooseColumn, isFolded, moveCursor, takeMore } from './cursor.js';
import { showsWin } from './shown.js';
import { isCramped } from './sizes.js';

const { deal, undo, redo, hint, help, quit, review, restart, statistics, back } = COMMANDS;
const { accept, better, 'try-again': tryAgain, 'coach-game': coachGame } = MODE_COMMANDS;

const named = (command: Command, label: string | undefined): Command => ({ ...command, label });
const onEscape = (label: string | undefined, action: Action): Command => ({
  keys: ['escape'],
  label,
  run: asks(action),
});
const DISMISS = { kind: 'dismiss' } as const;

const DIGITS = [...'1234567890'];

const CURSOR = {
  sideways: { keys: ['left', 'right'], run: (state, key) => moveCursor(state, key === 'left' ? -1 : 1) },
  upDown: { keys: ['up', 'down'], run: (state, key) => takeMore(state, key === 'up' ? 1 : -1) },
  choose: { keys: ['enter', ' '], once: 'without-undo', run: (state) => chooseColumn(state, state.cursor) },
  column: {
    keys: DIGITS,
    once: 'without-undo',
    run: (state, key) => chooseColumn(state, parseColumn(key) ?? state.cursor),
  },
} satisfies Record<string, Command>;

const STEPS: readonly Command[] = [
  { keys: ['left'], label: 'step back', ...requesting({ kind: 'previous' }) },
  { keys: ['right'], label: 'step on', ...requesting({ kind: 'next' }) },
];

const HOLDING: readonly Command[] = [
  { keys: ['escape'], label: 'put back', run: (state) => ({ state: emptyHanded(state) }) },
  named(CURSOR.choose, 'put down (here: best place)'),
  named(CURSOR.upDown, 'cards'),
  named(CURSOR.sideways, 'choose'),
];

const copyShareLine: Handler = (state) => ({
  state: { ...state, remark: 'The line is copied, if your terminal allows that.' },
  copy: shareLine(state.model.attempt, state.model.standing),
});

export const AFTER_WIN: readonly Command[] = [
  { ...COMMANDS.new, keys: ['enter'], label: 'new game' },
  review,
  named(coachGame, 'coach'),
  named(restart, 'same deal'),
  { keys: ['c'], label: 'copy line', run: copyShareLine },
];

const SCROLL: Command = {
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

function tryAt(replay: Replay): Command[] {
  const mistake = mistakeShown(replay);
  return mistake && !isHard(mistake) ? [tryAgain] : [];
}

function inReplay({ typed, model, size }: State, replay: Replay): Command[] {
  const typing =
    (text: string): Handler =>
    (state) => ({ state: { ...state, typed: text.slice(-6) } });
  const digits: Command = { keys: DIGITS, run: (state, key) => typing((typed ?? '') + key)(state, key) };
  if (typed) {
    return [
      { keys: ['enter'], label: 'go', run: seek(Number(typed)) },
      { keys: ['escape'], label: 'cancel', run: typing('') },
      { keys: ['backspace'], run: typing(typed.slice(0, -1)) },
      digits,
    ];
  }
  const { fair, hindsight, index } = replay;
  const nextMistake = fair && fair.mistakes.length + fair.tips.length > 0 ? [MODE_COMMANDS['next-mistake']] : [];
  const whole = describeShown(replay);
  const more: Command = { keys: ['x'], label: 'more', run: (state) => ({ state: { ...state, remark: whole } }) };
  const lastWin = hindsight && { keys: ['w'], label: 'last win', run: seek(hindsight.lastWinnable ?? index) };
  return [
    ...(lastWin ? [lastWin] : nextMistake),
    ...(isCramped(size) && whole !== describeShown(replay, true) ? [more] : []),
    ...(mistakeShown(replay) ? [named(better, 'better plan'), ...tryAt(replay)] : []),
    ...lessonAt(replay),
    ...(wayOnShown(replay) ? [named(better, 'way on')] : []),
    onEscape('close', awaited(model) ? DISMISS : { kind: 'close' }),
    ...STEPS,
    named(review, fair && !hindsight ? 'hindsight' : 'review'),
    ...(isOver(model) && !replay.other
      ? [named(coachGame, index === replay.moves.length ? coachGame.label : undefined)]
      : []),
    MODE_COMMANDS['take-over'],
    { keys: [' ', 'p'], label: 'play', run: asks({ kind: 'play-replay' }) },
    { keys: ['M'], run: asks({ kind: 'previous-mistake' }) },
    { keys: Object.keys(STRIDES), run: (state, key) => seek(index + STRIDES[key])(state, key) },
    digits,
  ];
}

function inAnalysis({ plans, chosen }: Analysis): Command[] {
  const choose: Handler = (state, key) =>
    asks({ kind: 'choose-plan', index: (chosen + (key === 'up' ? plans.length - 1 : 1)) % plans.length })(state, key);
  return [onEscape('close', DISMISS), ...STEPS, { keys: ['down', 'up'], label: 'plan', run: choose }, accept];
}

const goOn = named(accept, 'go on');

const lessonAt = (mode: Mode): Command[] => (lessonShown(mode) ? [MODE_COMMANDS.lesson] : []);

function inPractice({ verdict, marked, puzzle }: Practice): Command[] {
  const { close, skip } = MODE_COMMANDS;
  const [helping, solution] = [named(hint, marked ? 'whole line' : 'help'), named(better, undefined)];
  if (verdict?.solved) return [goOn, named(better, 'solution'), named(tryAgain, undefined), close];
  if (verdict) return [undo, tryAgain, helping, named(accept, 'skip'), named(skip, undefined), solution, close];
  const dealing = puzzle.goal && !puzzle.goal.deals ? [] : [deal];
  return [...(marked ? [accept] : dealing), helping, undo, named(tryAgain, undefined), solution, skip, close];
}

function inExample({ index, frames, returnTo }: Example): Command[] {
  const after = returnTo.kind === 'practice' ? 'back to the puzzle' : 'puzzles';
  const isLast = index === frames.length - 1;
  return [
    named(accept, isLast ? after : 'go on'),
    named(STEPS[0], index > 0 ? 'back' : undefined),
    named(STEPS[1], undefined),
    named(MODE_COMMANDS.skip, isLast || returnTo.kind === 'practice' ? undefined : 'skip to puzzles'),
    MODE_COMMANDS.close,
  ];
}

function inPlan({ returnTo }: BetterPlan): Command[] {
  const close = onEscape('close plan', DISMISS);
  const own =
    returnTo.kind === 'replay'
      ? [close, ...tryAt(returnTo), MODE_COMMANDS['next-mistake']]
      : returnTo.kind === 'held-back'
        ? [accept, close]
        : [returnTo.verdict ? goOn : named(accept, 'now you try'), named(tryAgain, undefined), close];
  return [...STEPS, ...own, ...lessonAt(returnTo).map((lesson) => named(lesson, undefined)), named(better, undefined)];
}

function inPlay(state: State, { suggestion }: Play): Command[] {
  const { model, cursor, size } = state;
  const { insight, attempt, litRank } = model;
  if (showsWin(state)) return [...AFTER_WIN, statistics, undo, help, quit];
  const ways = attempt.game.noUndo ? [] : [undo];
  if (isSuggesting(model)) {
    const isFar = (goalShown(model.mode)?.goal.after ?? 1) > 1;
    const toGoal = isFar ? MODE_COMMANDS['to-goal'] : named(MODE_COMMANDS['to-goal'], undefined);
    const more =
      suggestion?.by === 'solver' ? [named(COMMANDS.show, 'play it all')] : [toGoal, named(hint, 'next best')];
    return [accept, ...(suggestion ? more : []), onEscape('no thanks', DISMISS), ...ways, help];
  }
  // The tutor answers at once, and the keys must not flicker with every move.
  if (awaited(model) && !awaitsTutor(model)) return [onEscape('stop searching', DISMISS), help, quit];
  if (insight.stuck)
    return [...ways, review, COMMANDS.new, coachGame, restart, ...(ways.length > 0 ? [back] : []), help, quit];
  const folded = isFolded(state, attempt.game.position.columns[cursor]);
  const moving = [named(CURSOR.sideways, 'choose'), named(CURSOR.choose, 'pick up')];
  return [
    ...(isOver(model) ? [coachGame] : []),
    ...(litRank ? [onEscape('lights off', DISMISS)] : []),
    ...(folded ? [named(CURSOR.upDown, 'read')] : []),
    ...(size.width >= 80 && !folded ? moving : []),
    deal,
    ...ways,
    hint,
    help,
    quit,
    COMMANDS.new,
    ...(ways.length > 0 ? [redo] : []),
    COMMANDS['can-win'],
    COMMANDS.games,
    COMMANDS.options,
  ];
}

function inMode(state: State): Command[] {
  const { mode } = state.model;
  switch (mode.kind) {
    case 'play':
      return inPlay(state, mode);
    case 'analysis':
      return inAnalysis(mode);
    case 'replay':
      return inReplay(state, mode);
    case 'practice':
      return [
        ...inPractice(mode),
        ...lessonAt(mode).map((lesson) => named(lesson, mode.verdict || mode.toldLesson ? lesson.label : undefined)),
      ];
    case 'example':
      return inExample(mode);
    case 'held-back':
      return [
        named(better, 'better plan'),
        ...lessonAt(mode),
        named(accept, 'play it anyway'),
        onEscape('think again', DISMISS),
      ];
    case 'plan':
      return inPlan(mode);
  }
}

/** The commands that matter most now, the likeliest first. */
export function foremost(state: State): readonly Command[] {
  if (playoutOf(state.model.mode)) return [onEscape('stop', { kind: 'cancel' })];
  return state.held ? HOLDING : inMode(state).filter((command) => isOffered(state, command));
}

/** Every command that a key can reach on the board. Where two share a key, the first has it. */
export function boardCommands(state: State): Command[] {
  const stepping = isStepping(state.model.mode);
  // A digit closes a plan, as the player has a move of their own in mind.
  const ownMove: Command = {
    keys: DIGITS,
    request: 'move',
    run(now, key) {
      const picked = CURSOR.column.run(now, key);
      return { ...picked, actions: [DISMISS, ...(picked.actions ?? [])] };
    },
  };
  return [
    ...foremost(state),
    ...(stepping ? [ownMove] : showsWin(state) ? [SCROLL] : Object.values(CURSOR)),
    ...Object.values(COMMANDS),
    onEscape(undefined, DISMISS),
  ];
}
