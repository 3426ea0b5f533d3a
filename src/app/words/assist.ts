import type { Hint } from '../../coach/hints.js';
import type { Position } from '../../game/position.js';
import { rankName } from '../../notation/cards.js';
import { listed, plural } from '../../notation/text.js';
import { KING, rankOf } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { type CardCount, countOf, type SuitTally } from '../assist/counting.js';
import type { CoachGame } from '../assist/queue.js';
import { explainHint } from './hint.js';
import { describeMove } from './play.js';
import { percent } from './review.js';
import { control, mention, use } from './voice.js';

export const PEEKED = 'The solver sees hidden cards: this game is marked as helped.';

const NO = { lost: 'No: this position is proven lost.', unknown: 'No win found, though there may be one.' };

export const describeNo = (status: keyof typeof NO, noUndo: boolean): string =>
  `${NO[status]} ${noUndo ? '' : `${use('back')} to go back to a known win. `}${PEEKED}`;

export const orUndo = (noUndo: boolean): string =>
  noUndo ? `${use('new')} for a new game.` : `${use('undo')} to undo.`;

export const describeNoFinish = (status: keyof typeof NO, noUndo: boolean): string =>
  status === 'lost' ? `This position is proven lost. ${orUndo(noUndo)}` : `${NO.unknown} You can play on.`;

export const NO_MISTAKE_HERE = `That is for a mistake in a review. ${use('review')}, and then ${control('next-mistake')}.`;
export const NOT_YOURS_TO_REVIEW = `That game can still be played. Resume it first: ${use('games')}.`;

/** From this chance on, a hint would say much the same figure each time. */
const SAFE = 0.95;

export function describeHint(hints: readonly Hint[], index: number): string {
  const { move, chance } = hints[index];
  const rank = index === 0 ? 'Hint' : `Hint ${index + 1} of ${hints.length}`;
  const what = move.kind === 'deal' ? 'deal' : `${move.from + 1} to ${move.to + 1}`;
  const standing = chance < SAFE ? ` The coach wins ${percent(chance)} from here.` : '';
  return `${rank}: ${what}. ${explainHint(hints[index], mention)}.${standing}`;
}

export const describeWinningMove = (position: Position, win: readonly Move[]): string =>
  `Winning move: ${describeMove(position, win[0])}. ${use('accept')} for it, ${control('show')} for all ${win.length}. ${PEEKED}`;

export const describeCoachGame = ({ won, moves }: CoachGame): string =>
  `The coach ${won ? `won in ${plural(moves.length, 'move')}` : 'lost this deal'}, with no peeking or undo.`;

export const offerCoachGame = (game: CoachGame): string => `${describeCoachGame(game)} ${use('coach-game')} to watch.`;

export const describeComparison = (moves: number, solver: number | undefined): string =>
  `You took ${plural(moves, 'move')}; the solver ${solver === undefined ? 'found no win in the time' : `took ${solver}`}.`;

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
  const seen = table.columns.flatMap(({ up }, column) =>
    up.flatMap((card, i) => {
      const under = i < up.length - 1 ? ` under ${plural(up.length - 1 - i, 'card')}` : '';
      return rankOf(card) === rank ? `${mention(card)} in ${column + 1}${under}` : [];
    }),
  );
  const where = seen.length > 0 ? seen.join(', ') : `No ${rankName(rank)} is face up`;
  return `${where}. Unseen: ${countOf(table).byRank[rank - 1]}.`;
}
