import type { Hint } from '../../coach/hints.js';
import type { Position } from '../../game/position.js';
import { rankName } from '../../notation/cards.js';
import { listed, plural } from '../../notation/text.js';
import type { FairReview } from '../../review/fair.js';
import type { Warning } from '../../review/tutor.js';
import { KING } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { type CardCount, countOf, type SuitTally, sightingsOf } from '../assist/counting.js';
import type { CoachGame } from '../assist/queries.js';
import { type Analysis, type BetterPlan, goalShown, isHard, mistakeShown, type Replay, wayOnShown } from '../mode.js';
import { describeGoal } from './goals.js';
import { explainHint } from './hint.js';
import { describeMove } from './play.js';
import {
  describeAccount,
  describeLesson,
  describeMistake,
  describeOpening,
  describeStep,
  describeWarning,
  percent,
} from './review.js';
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
  'coach-game': 'The coach is playing this deal...',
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

export const describeBack = (moves: number): string =>
  `Back ${plural(moves, 'move')}, to the last known win. ${use('redo')} to redo. ${PEEKED}`;

/** From this chance on, a hint would say much the same figure each time. */
const SAFE = 0.95;

export function describeHint(hints: readonly Hint[], index: number): string {
  const { move, chance } = hints[index];
  const rank = index === 0 ? 'Hint' : `Hint ${index + 1} of ${hints.length}`;
  const what = move.kind === 'deal' ? 'deal' : `${move.from + 1} to ${move.to + 1}`;
  const standing = chance < SAFE ? ` Chance ${percent(chance)}.` : '';
  return `${rank}: ${what}. ${explainHint(hints[index], mention)}.${standing}`;
}

export const describeWinningMove = (position: Position, win: readonly Move[]): string =>
  `Winning move: ${describeMove(position, win[0])}. ${use('accept')} for it, ${control('show')} for all ${win.length}. ${PEEKED}`;

export const describeHeldBack = (warning: Warning): string =>
  `Held back. ${describeWarning(warning)} ${use('better')} for a better plan, or make the move again.`;

export const describeCoachGame = ({ won, moves }: CoachGame): string =>
  `The coach ${won ? `won in ${plural(moves.length, 'move')}` : 'lost this deal'}, with no peeking or undo.`;

export const offerCoachGame = (game: CoachGame): string => `${describeCoachGame(game)} ${use('coach-game')} to watch.`;

export const WATCHING_HELPS = 'It shows hidden cards, so your game counts as helped if you play on.';

function planName(mode: Analysis | BetterPlan): string {
  if (mode.kind === 'analysis') {
    return `Plan ${mode.chosen + 1} of ${mode.plans.length} (${percent(mode.plans[mode.chosen].chance)})`;
  }
  if (mode.returnTo.kind === 'practice') return 'The solution';
  return mode.returnTo.kind === 'replay' && wayOnShown(mode.returnTo) ? 'The way on' : 'The better plan';
}

export function describePlanStep(mode: Analysis | BetterPlan): string {
  const { moves, positions, index } = mode;
  const step = `${planName(mode)}, step ${index + 1} of ${moves.length}: ${describeMove(positions[index], moves[index])}.`;
  // The analysis lists its goals beside each plan.
  const goal = mode.kind === 'plan' ? goalShown(mode)?.goal : undefined;
  return goal && moves[index].kind !== 'deal' ? `${step} Goal: ${describeGoal(goal)}.` : step;
}

/** What there is to look at in a review. Mistakes that were hard to see are counted apart. */
function describeStops({ mistakes, tips }: FairReview): string {
  const hard = mistakes.filter(isHard).length;
  const counts = [
    mistakes.length > hard && plural(mistakes.length - hard, 'mistake'),
    tips.length > 0 && plural(tips.length, 'tip'),
    hard > 0 && `${plural(hard, 'move')} where the better plan was hard to see`,
  ].filter((count) => count !== false);
  return counts.length > 0 ? `${use('next-mistake')} for ${listed(counts)}.` : 'No mistakes.';
}

/** The position on show in a replay. A review is summed up at its end, where it opens. `brief` is for a small window. */
export function describeShown(replay: Replay, brief = false): string {
  const { fair, hindsight, positions, moves, index } = replay;
  if (!fair || hindsight) return describeStep(replay);
  const mistake = mistakeShown(replay);
  if (mistake) {
    const rule = mistake.lesson && !brief ? `\n${describeLesson(mistake.lesson)}` : '';
    return `${describeMistake(positions[index], mistake, brief)}${rule}`;
  }
  if (index < moves.length) return `${describeStep(replay)} Chance ${percent(fair.chances[index])}.`;
  if (brief) return `${describeOpening(fair, true)} ${describeStops(fair)}`;
  const wayOn = fair.wayOn ? ` You still have ${percent(fair.wayOn.chance)}: ${use('better')} for the way on.` : '';
  return `${describeOpening(fair)} ${describeStops(fair)}\n${describeAccount(fair)}${wayOn}`;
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
