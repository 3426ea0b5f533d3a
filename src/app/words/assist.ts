import type { Hint } from '../../coach/hints.js';
import type { Position } from '../../game/position.js';
import { rankName } from '../../notation/cards.js';
import { listed, plural } from '../../notation/text.js';
import type { FairReview } from '../../review/fair.js';
import { KING } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { type CardCount, countOf, type SuitTally, sightingsOf } from '../assist/counting.js';
import { type Analysis, type BetterPlan, mistakeShown, type Replay } from '../mode.js';
import { explainHint } from './hint.js';
import { describeMove } from './play.js';
import { describeMistake, describeStep, PRACTICE_PROMPT, percent, summarise } from './review.js';
import { control, mention, use } from './voice.js';

const PEEKED = 'The solver sees hidden cards: this game is marked as helped.';

export const WAITING = {
  hint: 'Thinking...',
  'can-win': 'Searching for a win, hidden cards included...',
  show: 'Searching for a win, hidden cards included...',
  back: 'Searching for the last position with a win, hidden cards included...',
  analysis: 'Weighing the plans...',
  review: 'Reviewing the game...',
  hindsight: 'Looking back over the game, hidden cards included...',
  exercise: 'Finding a position...',
  assess: 'Comparing your plan with the best...',
  finish: 'Searching for a way to finish...',
  deal: 'Searching for a winnable deal...',
} as const;

export const YES = `Yes, you can still win. ${use('show')} to see how. ${PEEKED}`;

const NO = { lost: 'No: this position is proven lost.', unknown: 'No win found, though there may be one.' };

export const describeNo = (status: keyof typeof NO, noUndo: boolean): string =>
  `${NO[status]} ${noUndo ? '' : `${use('back')} to go back to a known win. `}${PEEKED}`;

const orUndo = (noUndo: boolean): string => (noUndo ? `${use('new')} for a new game.` : `${use('undo')} to undo.`);

export const describeNoFinish = (status: keyof typeof NO, noUndo: boolean): string =>
  status === 'lost' ? `This position is proven lost. ${orUndo(noUndo)}` : `${NO.unknown} You can play on.`;

export const describeNoHint = (noUndo: boolean): string =>
  `No hint: the coach finds no move that gains anything. ${orUndo(noUndo)}`;

export const STILL_WINNABLE = `There is no need to go back: you can still win from here. ${PEEKED}`;
export const ALREADY_WON = `This game is won. ${use('new')} for another.`;
export const HIDDEN_REMAINS = 'Finishing needs every card face up and the stock empty. Play on until then.';
export const WORKER_DIED = 'The solver stopped unexpectedly. Your game goes on, and you can ask again.';

export const NO_MISTAKE_HERE = `That is for a mistake in a review. ${use('review')}, and then ${control('next-mistake')}.`;
export const NOT_YOURS_TO_REVIEW = `That game can still be played. Resume it first: ${use('games')}.`;
export const NOT_IN_PRACTICE = `Not in practice. ${use('better')} for the best plan, or ${control('close')} to leave.`;
export const AFTER_EXERCISE = `${use('accept')} to go on, ${control('try-again')} for another go or ${control('better')} for the best plan.`;

export const describeExercise = (own: boolean): string => `${own ? 'From your own game. ' : ''}${PRACTICE_PROMPT}`;

export const describeBack = (moves: number): string =>
  `Back ${plural(moves, 'move')}, to the last known win. ${use('redo')} to redo. ${PEEKED}`;

export function describeHint(hints: readonly Hint[], index: number): string {
  const { move, chance } = hints[index];
  const rank = index === 0 ? 'Hint' : `Hint ${index + 1} of ${hints.length}`;
  const what = move.kind === 'deal' ? 'deal' : `${move.from + 1} to ${move.to + 1}`;
  return `${rank}: ${what}. ${explainHint(hints[index], mention)}. Chance ${percent(chance)}.`;
}

export const describeWinningMove = (position: Position, win: readonly Move[]): string =>
  `Winning move: ${describeMove(position, win[0])}. ${use('accept')} for it, ${control('show')} for all ${win.length}. ${PEEKED}`;

export function describePlanStep(mode: Analysis | BetterPlan): string {
  const { moves, positions, index } = mode;
  const plan =
    mode.kind === 'analysis'
      ? `Plan ${mode.chosen + 1} of ${mode.plans.length} (${percent(mode.plans[mode.chosen].chance)})`
      : 'The better plan';
  return `${plan}, step ${index + 1} of ${moves.length}: ${describeMove(positions[index], moves[index])}.`;
}

function describeGrade(fair: FairReview): string {
  const accuracy = fair.decisions > 0 ? ` Accuracy ${fair.accuracy} of 100.` : '';
  const { length } = fair.mistakes;
  return `${summarise(fair)}${accuracy} ${length > 0 ? `${plural(length, 'move')} to look at: ${use('next-mistake')}.` : 'No mistakes.'}`;
}

/** The position on show in a replay or a review. A fair review is summed up at its end, where it opens. */
export function describeShown(replay: Replay): string {
  const { fair, hindsight, positions, moves, index } = replay;
  if (!fair || hindsight) return describeStep(replay);
  if (index === moves.length) return describeGrade(fair);
  const mistake = mistakeShown(replay);
  return mistake
    ? describeMistake(positions[index], mistake)
    : `${describeStep(replay)} Chance ${percent(fair.chances[index])}.`;
}

/** How near a suit is to lying whole on the table, without a full stop. */
export function describeSuitTally({ missing, longestRun }: SuitTally): string {
  if (missing.length === KING) return 'no card face up';
  const lacking = missing.length > 0 ? `, lacking ${listed(missing.map(rankName))}` : '';
  return `${KING - missing.length} of ${KING} ranks face up${lacking}; longest run ${longestRun}`;
}

export const describePlaceChance = ({ placeChance }: CardCount): string =>
  placeChance === undefined
    ? 'No card is face down.'
    : `The next card turned has a place ${percent(placeChance)} of the time.`;

export function describeSightings(table: Table, rank: number): string {
  const seen = sightingsOf(table, rank).map(
    ({ card, column, covered }) =>
      `${mention(card)} in ${column + 1}${covered > 0 ? ` under ${plural(covered, 'card')}` : ''}`,
  );
  const where = seen.length > 0 ? seen.join(', ') : `No ${rankName(rank)} is face up`;
  return `${where}. Unseen: ${countOf(table).byRank[rank - 1]}.`;
}
