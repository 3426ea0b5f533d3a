import { rankName } from '../../notation/ranks.js';
import { listed, plural } from '../../notation/text.js';
import { KING } from '../../rules/cards.js';
import type { Table } from '../../rules/table.js';
import { type CardCount, countOf, type SuitTally, sightingsOf } from '../assist/counting.js';
import { percent } from './review.js';
import { mention } from './voice.js';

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
