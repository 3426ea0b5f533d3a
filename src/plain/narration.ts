import { queued } from '../app/assist/queue.js';
import { isHard, type Mode, mistakeShown, PLAY, type Replay, suggestionOf } from '../app/mode.js';
import { attemptShown, awaited, type Change, isOver, type Model, positionShown } from '../app/model.js';
import { scoreIn, secondsOf } from '../app/play/attempt.js';
import { describeShown, offerCoachGame } from '../app/words/assist.js';
import { dealText, describeRecords, describeTrouble, describeWin, shareLine, tagsOf } from '../app/words/figures.js';
import { describeToldPlan, moreOnHint } from '../app/words/hint.js';
import { describePlan, describeTimeline, percent } from '../app/words/review.js';
import { control, use } from '../app/words/voice.js';
import type { Game } from '../game/game.js';
import { type Column, isWon } from '../game/position.js';
import { plural } from '../notation/text.js';
import { runLength } from '../rules/cards.js';
import { cardsName, describeColumn, describeStock, describeTable, duration, runName } from './speech.js';

export const MODE_HELP: Readonly<Record<Exclude<Mode['kind'], 'play'>, string>> = {
  analysis: 'Type next, previous, show, plan and a number, play to make the moves so far, or close.',
  replay: 'Type next, previous, go and a move number, show, play out, take over, or close.',
  practice: 'Type moves as usual, better for the best plan, next for another position, or close.',
  'held-back': 'Type better for a better plan, play to make your move anyway, or another move.',
  plan: 'Type next, previous, show, try again, or close.',
};

const REVIEW_HELP = `${MODE_HELP.replay} Type hindsight for what the solver sees.`;
const MISTAKE_HELP = 'Type better and next to step through it, try again to play it yourself, or mistake for the next.';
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

/** The whole of what is on show. Only the game in play has a deal and a score. */
export function describeBoard(model: Model): string[] {
  const { mode, settings } = model;
  const table = describeTable(positionShown(model));
  if (mode.kind === 'play')
    return [describeDeal(model), ...table, ...(settings.hideScore ? [] : [describeScore(model)])];
  return mode.kind === 'practice' && !mode.exercise ? [] : table;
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

/** Whether other cards have been put on the board: another game, or an exercise. */
const isReplaced = (before: Model, after: Model): boolean =>
  after.mode.kind === 'practice'
    ? after.mode.exercise !== undefined && !after.change && after.mode.attempt !== attemptShown(before)
    : after.attempt.id !== before.attempt.id;

const quarterOf = (model: Model): number => Math.floor((awaited(model)?.progress ?? 0) * 4);

const hasWon = ({ attempt }: Model): boolean => isWon(attempt.game.position);

/** The solver's line is compared once it has been made as short as time allows. */
const isSummedUp = (model: Model): boolean => hasWon(model) && !queued(model, 'compare');

function sumUp(model: Model): string[] {
  const records = describeRecords(model);
  return [
    ...(records ? [records] : []),
    ...describeWin({ ...model, coachGame: undefined }),
    `To share: ${shareLine(model.attempt, model.standing)}`,
    `${use('new')} for a new game, ${control('restart')} for this deal again or ${control('review')} to review it.`,
  ];
}

/** What to say of the step from one model to the next. */
export function narrate(before: Model, after: Model): string[] {
  const { notice, change, trouble, coachGame } = after;
  const { id, game } = attemptShown(after);
  const replaced = isReplaced(before, after);
  const practising = after.mode.kind === 'practice';
  const lines = [
    replaced && describeBoard(after),
    change && change !== before.change && !isWon(game.position) && describeTurn(change, game),
    narrateAnalysis(before, after),
    notice && notice !== before.notice && notice.text,
    suggestionOf(after.mode)?.by === 'coach' && !before.attempt.hinted && HINT_HELP,
    replaced && practising && id !== attemptShown(before).id && MODE_HELP.practice,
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
export const narrateOpening = (first: Model): string[] => [
  ...(first.mode.kind === 'replay' ? [] : describeBoard(first)),
  ...narrate({ ...first, notice: undefined, mode: first.mode.kind === 'replay' ? PLAY : first.mode }, first),
  ...(first.mode.kind === 'practice' && first.mode.exercise ? [MODE_HELP.practice] : []),
  'Type help for the commands.',
];
