import { COMMANDS } from '../app/commands.js';
import type { Voice } from '../app/words/voice.js';
import type { Column, Position } from '../game/position.js';
import { RANK_NAMES, suitName } from '../notation/cards.js';
import { capitalised, inWords, listed, plural } from '../notation/text.js';
import { type Card, RANKS, rankOf, runLength, runsOf, SETS, suitOf } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';

export const rankWord = (rank: number): string => RANK_NAMES[rank]?.toLowerCase() ?? inWords(rank);

const spokenRank = (card: Card): string => rankWord(rankOf(card));

const cardName = (card: Card): string => `${spokenRank(card)} of ${suitName(suitOf(card))}`;

/** "nine to six of spades". */
export const runName = (run: readonly Card[]): string =>
  run.length === 1 ? cardName(run[0]) : `${spokenRank(run[0])} to ${cardName(run[run.length - 1])}`;

export const cardsName = (cards: readonly Card[]): string => runsOf(cards).map(runName).join(', ');

export const VOICE: Voice = {
  card: cardName,
  verb: 'type',
  stop: 'Enter stops it',
  between: ' ',
  tenth: '10',
  control: (name) => COMMANDS[name].names[0],
};

export function describeColumn({ down, up }: Column, index: number): string {
  const hidden = down.length > 0 ? `${inWords(down.length)} face down, then ` : '';
  return `Column ${index + 1}: ${up.length > 0 ? hidden + cardsName(up) : 'empty'}.`;
}

export const describeTops = ({ columns }: Position): string =>
  `${columns.map(({ up }, i) => `${i + 1}: ${up.length > 0 ? cardsName(up.slice(-1)) : 'empty'}`).join('. ')}.`;

/** The cards of each column that can move together. */
export const describeRuns = ({ columns }: Position): string[] =>
  columns.map(
    ({ up }, i) => `Column ${i + 1}: ${up.length > 0 ? `the ${runName(up.slice(-runLength(up)))}` : 'empty'}.`,
  );

export function describeStock({ stock }: Position): string {
  const deals = stock.length / COLUMNS;
  return `${capitalised(inWords(deals))} deal${deals === 1 ? '' : 's'} left.`;
}

export function describeTable(position: Position): string[] {
  const suits = position.finished.map(suitName);
  const finished = suits.length > 0 ? `Finished, ${suits.length} of ${SETS}: ${listed(suits)}.` : 'No suit finished.';
  return [...position.columns.map(describeColumn), `${describeStock(position)} ${finished}`];
}

/** "4 minutes 2 seconds": a screen reader takes 4:02 for the time of day. */
export function duration(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 3600), 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ] as const;
  const said = parts.filter(([count]) => count > 0).map(([count, unit]) => plural(count, unit));
  return said.join(' ') || '0 seconds';
}

const RANK_WORDS = RANKS.map((_, i) => rankWord(i + 1)).join('|');
const NUMBER_THEN_CARD = new RegExp(`(?<=\\d[:,.]? )(?=(?:${RANK_WORDS}) (?:of|to) )`, 'gi');

/** Screen readers skip punctuation, so "Column 1: five of spades" would be heard as "column one five of spades". */
export const keptApart = (text: string): string =>
  text.replace(/(?<=Column \d+: )(?=\w+ face down)/g, 'starts with ').replace(NUMBER_THEN_CARD, 'the ');

/** The short answer, and what `more` adds to it. */
export interface Brief {
  readonly first: readonly string[];
  readonly rest: readonly string[];
}
