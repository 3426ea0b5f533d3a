import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { explainMistake } from '../../src/app/words/review.js';
import { withCards } from '../../src/app/words/voice.js';
import { parksKing } from '../../src/coach/explaining/faults.js';
import { breachOf } from '../../src/coach/explaining/lessons.js';
import { outlineOf } from '../../src/coach/explaining/outline.js';
import { lineOf, replayed, startGame } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { adviceOf } from '../../src/review/advice.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { canStillReach, compareNextCard, lookClosely } from '../../src/review/second-look.js';
import { positionAfter, seenGame, viewOf } from '../../src/review/seen.js';
import { warningFor } from '../../src/review/tutor.js';
import { among, lineIn } from '../coach/explaining/support.js';
import { gameOf } from '../support/games.js';
import { FIXTURES } from '../support/positions.js';

const fixture = (name) => gameOf(readFileSync(`${FIXTURES}reasons/${name}.spider`, 'utf8'));
const outline = (start, text) => outlineOf(tableOf(start), lineIn(start, text));

describe.each([
  ['other-order', 'the same table in another order', 58, [63]],
  ['finished-suit', 'a way to a finished suit', 46, [50, 55]],
])('%s: %s', (name, _, from, spared) => {
  const game = fixture(name);
  const moves = lineOf(game);

  it('is no mistake and no tip', () => {
    const { mistakes, tips } = fairReviewOf(
      seenGame(positionAfter(game.start, moves.slice(0, from)), moves.slice(from, 64)),
    );
    for (const move of spared) expect([...mistakes, ...tips].map((stop) => stop.move + from)).not.toContain(move);
  });

  it('passes the tutor', () => {
    for (const move of spared) {
      const view = viewOf(replayed(startGame(game.start), moves.slice(0, move - 1)));
      expect(warningFor(view, moves[move - 1])).toBeUndefined();
    }
  });
});

it.each([
  ['a join is left for later', ['2C | 8S', '2C | 9H', '2C | KD 4D', '2C | 5D'], '3-4 1-2', '1-2', true],
  ['the card to join is covered', ['2C | 8S', '2C | KD 9H', '2C | TH'], '2-3 1-3', '1-2', false],
  ['another card is turned', ['2C | 8S', '2C | 9H', '2C 2C | 4D', '2C | 5D'], '1-2', '3-4', false],
  ['a twin of the cards lies as they would', ['2C | KS', 'KH QH', '2C | QS KH QH', '', ''], '1-4', '3-4', false],
  ['the move is the deal', ['2C | 8S', '2C | 9H'], '1-2', 'deal', false],
])('whether the end of a line is within reach, where %s', (_, columns, line, move, expected) => {
  const start = among(columns);
  expect(canStillReach(tableOf(start), lineIn(start, line), lineIn(start, move)[0])).toBe(expected);
});

it('the next card is set out for every unseen rank, and gains a place only where an open card takes it', () => {
  const { start } = fixture('other-order');
  const [better, played] = ['10-9', '5-3'].map((move) => lookClosely(outline(start, move)));
  const ranks = compareNextCard(better, played);
  expect(ranks.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(ranks.reduce((sum, { unseen }) => sum + unseen, 0)).toBe(94);
  expect(ranks.filter(({ gainsPlace }) => gainsPlace).map(({ rank }) => rank)).toEqual([1]);
  expect(compareNextCard(better, lookClosely(outline(start, 'deal')))).toBeUndefined();
});

it.each([
  [true, 'A 7 or a Jack, 9 of the unseen cards, would then have had a place.'],
  [false, 'A 7 or a Jack, 9 of the unseen cards, would then have been of more use.'],
])('without a lesson, the reason names the ranks that make the difference', (gainsPlace, words) => {
  const nextCard = [
    { rank: 2, unseen: 8, played: 0.5, better: 0.5, gainsPlace },
    { rank: 7, unseen: 5, played: 0.4, better: 0.6, gainsPlace },
    { rank: 11, unseen: 4, played: 0.4, better: 0.7, gainsPlace },
  ];
  const advice = { ...adviceOf(outline(among(['2C | 8S', '9H']), '1-2')), nextCard };
  expect(withCards(explainMistake(advice), String)).toBe(`Better: put 8S on 9H, to turn a card in column 1. ${words}`);
});

it('a short line is told move by move, and the card that needed the place is named by its column', () => {
  const start = among(['2C | KD 8S', '2C | 9H', '2C | 8C 3D', '2C | 4S', '2C | 8C KD']);
  const [better, played] = ['3-4 3-2', '1-2 deal'].map((line) => outline(start, line));
  expect(withCards(explainMistake(adviceOf(better, breachOf(better, played))), String)).toBe(
    'This takes the 9H that the 8C in column 3 needs, and leaves no way to turn a card. Better: put 3D on 4S, then that 8C on 9H, to turn a card in column 3.',
  );
});

it('a King that fills the gap before a deal is a fault only beside a line that fills it with another card', () => {
  const start = among(['', '2C | 3D KS', '2C | 3D 7H', '2C | 3D KH']);
  const [king, seven, otherKing] = ['2-1 deal', '3-1 deal', '4-1 deal'].map((line) => outline(start, line));
  expect(parksKing(seven, king)).toEqual({ code: 'king' });
  expect(parksKing(otherKing, king)).toBeUndefined();
  expect(parksKing(king, seven)).toBeUndefined();
});
