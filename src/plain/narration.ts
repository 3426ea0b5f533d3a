import type { Change, Model } from '../app/model.js';
import { scoreIn, secondsOf } from '../app/play/attempt.js';
import { describeRecords, describeTrouble, describeWin, marksOf, seedText, shareLine } from '../app/words/figures.js';
import { describeStep, describeTimeline } from '../app/words/review.js';
import type { Game } from '../game/game.js';
import { type Column, isWon } from '../game/position.js';
import { plural } from '../notation/text.js';
import { runLength } from '../rules/cards.js';
import { cardsName, describeColumn, describeStock, describeTable, duration, runName } from './speech.js';

const REPLAY_HELP = 'Type next, previous, go and a move number, show, play out, take over, or close.';

function describeDeal({ attempt, proof }: Model): string {
  const { start, seed } = attempt.game;
  const facts = ['Spider', plural(start.suits, 'suit'), seedText(seed), ...marksOf(attempt)];
  return `${facts.join(', ')}.${proof ? ' This deal is proven winnable.' : ''}`;
}

export const describeScore = ({ attempt, settings }: Model): string =>
  `Score ${scoreIn(attempt, settings.scoring)}. Moves ${attempt.game.moveCount}. Time ${duration(secondsOf(attempt))}.`;

export const describeGame = (model: Model): string[] => [
  describeDeal(model),
  ...describeTable(model.attempt.game.position),
  describeScore(model),
];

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

function narrateReplay(before: Model, { replay }: Model): string[] {
  if (!replay || replay === before.replay) return [];
  if (replay.moves === before.replay?.moves) return [describeStep(replay)];
  const opening = replay.review
    ? describeTimeline(replay.review)
    : [`A replay of ${plural(replay.moves.length, 'move')}.`];
  return [...opening, describeStep(replay), REPLAY_HELP];
}

const quarterOf = ({ insight }: Model): number => Math.floor((insight.progress ?? 0) * 4);

const isOver = ({ attempt }: Model): boolean => isWon(attempt.game.position);

/** The solver's line is compared once it has been made as short as time allows. */
const isSummedUp = (model: Model): boolean => isOver(model) && !model.proving;

function sumUp(model: Model): string[] {
  const records = describeRecords(model);
  return [
    ...(records ? [records] : []),
    ...describeWin(model),
    `To share: ${shareLine(model.attempt)}`,
    '{Use new} for a new game.',
  ];
}

/** What to say of the step from one model to the next. */
export function narrate(before: Model, after: Model): string[] {
  const { notice, change, trouble, attempt } = after;
  const replaced = attempt.id !== before.attempt.id;
  const lines = [
    replaced && describeGame(after),
    change && change !== before.change && !isOver(after) && describeTurn(change, attempt.game),
    notice && notice !== before.notice && notice.text,
    quarterOf(after) > quarterOf(before) && quarterOf(after) < 4 && `${quarterOf(after) * 25} percent done.`,
    isOver(after) && (replaced || !isOver(before)) && `You won! ${describeScore(after)}`,
    isSummedUp(after) && !isSummedUp(before) && sumUp(after),
    narrateReplay(before, after),
    trouble !== before.trouble && trouble && describeTrouble(trouble),
  ];
  return lines.flatMap((line) => line || []);
}
