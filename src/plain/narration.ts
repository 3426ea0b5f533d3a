import { queued } from '../app/assist/queue.js';
import { baseOf, isHard, type Mode, mistakeShown, PLAY, type Replay, suggestionOf } from '../app/mode.js';
import { attemptShown, awaited, type Change, isOver, type Model, positionShown } from '../app/model.js';
import { scoreIn, secondsOf } from '../app/play/attempt.js';
import { describeShown, offerCoachGame } from '../app/words/assist.js';
import { factsOf, nameOf } from '../app/words/course.js';
import {
  dealText,
  describeNextStep,
  describeRecords,
  describeTrouble,
  describeWin,
  shareLine,
  tagsOf,
} from '../app/words/figures.js';
import { describeToldPlan, moreOnHint } from '../app/words/hint.js';
import { describeSeen } from '../app/words/play.js';
import { describePlan, describeTimeline, percent } from '../app/words/review.js';
import { control, use } from '../app/words/voice.js';
import { chapterTitle } from '../course/chapters.js';
import type { Game } from '../game/game.js';
import { fewestFaceDown, placesOf } from '../game/places.js';
import { type Column, isWon } from '../game/position.js';
import { plural } from '../notation/text.js';
import { runLength } from '../rules/cards.js';
import { cardsName, describeColumn, describeStock, describeTable, duration, runName } from './speech.js';

export const MODE_HELP: Readonly<Record<Exclude<Mode['kind'], 'play'>, string>> = {
  analysis: 'Type next, previous, show, plan and a number, play to make the moves so far, or close.',
  replay: 'Type next, previous, go and a move number, show, play out, take over, or close.',
  practice: 'Type moves as usual, hint for help, skip for another puzzle, or close.',
  example: 'Type next, previous, show, skip for the puzzles, or close.',
  'held-back': 'Type better for a better plan, learn for the lesson, play to make your move anyway, or another move.',
  plan: 'Type next, previous, show, try again, or close.',
};

const REVIEW_HELP = `${MODE_HELP.replay} Type hindsight for what the solver sees.`;
const MISTAKE_HELP =
  'Type better and next to step through it, try again to play it yourself, learn for its lesson, or mistake for the next.';
const HARD_HELP = 'Type better and next to step through it, or mistake for the next.';
const HINT_HELP = 'Type play, goal or more.';

function describeDeal({ attempt, proof, standing }: Model): string {
  const facts = [
    'Spider',
    plural(attempt.game.start.suits, 'suit'),
    dealText(attempt.game),
    ...tagsOf(attempt, standing),
  ];
  return `${facts.join(', ')}.${proof ? ' This deal is proven winnable.' : ''}`;
}

export function describeScore(model: Model): string {
  const attempt = attemptShown(model);
  const score = scoreIn(attempt, model.settings.scoring);
  return `Score ${score}. Moves ${attempt.game.moveCount}. Time ${duration(secondsOf(attempt))}.`;
}

/** For each column of the game in play, what the option for seen cards adds to it. */
export function seenCards({ mode, settings, attempt: { game } }: Model): string[][] {
  const fewest = mode.kind === 'play' && settings.showSeen ? fewestFaceDown(placesOf(game)) : [];
  return game.position.columns.map(({ down }, i) => describeSeen(down, fewest[i] ?? Infinity, i));
}

/** The whole of what is on show. Only the game in play has a deal and a score. */
export function describeBoard(model: Model): string[] {
  const { mode, settings } = model;
  const table = describeTable(positionShown(model));
  if (mode.kind === 'play')
    return [
      describeDeal(model),
      ...table,
      ...seenCards(model).flat(),
      ...(settings.hideScore ? [] : [describeScore(model)]),
    ];
  if (mode.kind === 'example') return [`${chapterTitle(mode.lesson)}: an example.`, ...table];
  return mode.kind === 'practice' ? [`${[nameOf(mode), ...factsOf(mode)].join(', ')}.`, ...table] : table;
}

/** What lies open where cards have left. */
function describeUncovered(before: Column, after: Column, index: number): string {
  if (after.up.length === 0) return `Column ${index + 1} is empty.`;
  const turned = after.down.length < before.down.length;
  return `Column ${index + 1} ${turned ? 'turns over' : 'ends with'} ${runName(after.up.slice(-runLength(after.up)))}.`;
}

/** Only what changed. */
function describeTurn({ before, kind }: Change, { position, past }: Game): string[] {
  const changed = position.columns.flatMap((column, i) =>
    String([column.down, column.up]) === String([before.columns[i].down, before.columns[i].up]) ? [] : [i],
  );
  const shrunk = changed.filter(
    (i) =>
      position.columns[i].up.length + position.columns[i].down.length <
      before.columns[i].up.length + before.columns[i].down.length,
  );
  const uncovered = shrunk.map((i) => describeUncovered(before.columns[i], position.columns[i], i));
  const [move, ...more] = past?.top.moves ?? [];
  if (kind === 'deal') {
    const dealt = before.stock.slice(0, before.columns.length).map((card, i) => `${cardsName([card])} on ${i + 1}`);
    return [`Dealt: ${dealt.join(', ')}.`, ...uncovered, describeStock(position)];
  }
  if (kind === 'move' && move.kind === 'cards' && more.length === 0) {
    const cards = cardsName(before.columns[move.from].up.slice(-move.count));
    return [[`Moved ${cards} from column ${move.from + 1} to column ${move.to + 1}.`, ...uncovered].join(' ')];
  }
  const stock = before.stock.length === position.stock.length ? [] : [describeStock(position)];
  return [...changed.map((i) => describeColumn(position.columns[i], i)), ...stock];
}

/** In words, the graph of the chance: where it stood at each deal. */
const describeChances = ({ moves }: Replay, chances: readonly number[]): string[] =>
  moves.flatMap(({ kind }, i) =>
    kind === 'deal'
      ? `The deal at move ${i + 1} took the chance from ${percent(chances[i])} to ${percent(chances[i + 1])}.`
      : [],
  );

function narrateReplay({ mode: was }: Model, { mode: replay }: Model): string[] {
  if (replay.kind !== 'replay') return [];
  const outer = 'returnTo' in was ? was.returnTo : was;
  const before = outer.kind === 'replay' ? outer : undefined;
  if (replay === before) return [];
  const { moves, fair, hindsight } = replay;
  const mistake = mistakeShown(replay);
  const shown = [describeShown(replay), ...(mistake ? [isHard(mistake) ? HARD_HELP : MISTAKE_HELP] : [])];
  if (hindsight && hindsight !== before?.hindsight) return [...describeTimeline(hindsight), ...shown, MODE_HELP.replay];
  if (fair && fair !== before?.fair) {
    const accuracy = fair.decisions > 0 ? [`Accuracy ${fair.accuracy} of 100.`] : [];
    return [...shown, ...accuracy, ...describeChances(replay, fair.chances), REVIEW_HELP];
  }
  return moves === before?.moves ? shown : [`A replay of ${plural(moves.length, 'move')}.`, ...shown, MODE_HELP.replay];
}

/** Characters for each plan of an analysis, which keeps the whole of it within 120 words. */
const PLAN_ROOM = 100;

function narrateAnalysis(before: Model, { mode }: Model): string[] {
  if (mode.kind !== 'analysis' || before.mode.kind === 'analysis') return [];
  return [
    `The chance of winning is ${percent(mode.plans[0].chance)}.`,
    ...mode.plans.map((plan, i) => `Plan ${i + 1}, ${percent(plan.chance)}: ${describeToldPlan(plan, PLAN_ROOM)}.`),
    'Type next, plan and a number, play, more or close.',
  ];
}

/** What `more` says of a hint, an analysis or a mistake: the moves themselves. */
export function describeInFull({ mode }: Model): string[] {
  const suggestion = suggestionOf(mode);
  if (suggestion?.by === 'coach') {
    const hint = suggestion.hints[suggestion.index];
    return [...moreOnHint(hint), `The moves: ${describePlan(hint.plan)}.`];
  }
  if (mode.kind === 'analysis') {
    return mode.plans.map(
      (plan, i) => `Plan ${i + 1}: ${describeToldPlan(plan)}. The moves: ${describePlan(plan.moves)}.`,
    );
  }
  const advice = mode.kind === 'held-back' ? mode.warning : mode.kind === 'replay' ? mistakeShown(mode) : undefined;
  return advice ? [`Better: ${describePlan(advice.better)}.`] : [];
}

/** Whether other cards have been put on the board: another game, a puzzle or an example. */
function isReplaced(before: Model, after: Model): boolean {
  const [was, now] = [baseOf(before.mode), baseOf(after.mode)];
  if (!('attempt' in now)) return after.attempt.id !== before.attempt.id;
  return !('attempt' in was) || was.attempt.id !== now.attempt.id || (!after.change && was.attempt !== now.attempt);
}

const narrateExample = ({ mode: was }: Model, { mode }: Model): string[] =>
  mode.kind === 'example' && mode !== was
    ? [mode.frames[mode.index].text, ...(mode.index === mode.frames.length - 1 ? ['Type next to go on.'] : [])]
    : [];

const quarterOf = (model: Model): number => Math.floor((awaited(model)?.progress ?? 0) * 4);

const hasWon = ({ attempt }: Model): boolean => isWon(attempt.game.position);

/** The solver's line is compared once it has been made as short as time allows. */
const isSummedUp = (model: Model): boolean => hasWon(model) && !queued(model, 'compare');

function sumUp(model: Model): string[] {
  const records = describeRecords(model);
  return [
    ...(records ? [records] : []),
    ...describeWin({ ...model, coachGame: undefined }),
    describeNextStep(model),
    `To share: ${shareLine(model.attempt, model.standing)}`,
    `${use('new')} for a new game, ${control('restart')} for this deal again or ${control('review')} to review it.`,
  ];
}

/** What to say of the step from one model to the next. */
export function narrate(before: Model, after: Model): string[] {
  const { notice, change, trouble, coachGame } = after;
  const { id, game } = attemptShown(after);
  const { kind } = after.mode;
  const replaced = isReplaced(before, after);
  const practising = 'attempt' in baseOf(after.mode);
  const lines = [
    replaced && describeBoard(after),
    change && change !== before.change && !isWon(game.position) && describeTurn(change, game),
    narrateAnalysis(before, after),
    notice && notice !== before.notice && notice.text,
    suggestionOf(after.mode)?.by === 'coach' && !before.attempt.hinted && HINT_HELP,
    narrateExample(before, after),
    (kind === 'practice' || kind === 'example') && kind !== baseOf(before.mode).kind && MODE_HELP[kind],
    quarterOf(after) > quarterOf(before) && quarterOf(after) < 4 && `${quarterOf(after) * 25} percent done.`,
    hasWon(after) && !practising && (replaced || !hasWon(before)) && `You won! ${describeScore(after)}`,
    isSummedUp(after) && !isSummedUp(before) && sumUp(after),
    coachGame && !before.coachGame && isOver(after) && id === after.attempt.id && offerCoachGame(coachGame),
    narrateReplay(before, after),
    trouble !== before.trouble && trouble && describeTrouble(trouble),
  ];
  return lines.flatMap((line) => line || []);
}

/** What a run says first. */
export function narrateOpening(first: Model): string[] {
  const { mode, firstLaunch } = first;
  return [
    ...(mode.kind === 'play' ? describeBoard(first) : []),
    ...narrate({ ...first, notice: undefined, mode: mode.kind === 'play' ? mode : PLAY }, first),
    `Type help for the commands${firstLaunch && mode.kind === 'play' ? ', or learn if you are new to Spider' : ''}.`,
  ];
}
