import { expect, it } from 'vitest';
import { explainMistake } from '../../../src/app/words/review.js';
import { withCards } from '../../../src/app/words/voice.js';
import { breachOf, LESSON_IDS, LESSONS } from '../../../src/coach/explaining/lessons.js';
import { isManoeuvre } from '../../../src/coach/explaining/manoeuvres.js';
import { outlineOf } from '../../../src/coach/explaining/outline.js';
import { reachOf } from '../../../src/coach/explaining/reach.js';
import { play, tableOf } from '../../../src/game/position.js';
import { adviceOf } from '../../../src/review/advice.js';
import { runsOf } from '../../../src/rules/cards.js';
import { legalMoves } from '../../../src/rules/moves.js';
import { cramped, keyOf } from '../support.js';
import { among, emptyIn, lineIn } from './support.js';

const SPADES = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const NO_STOCK = { stock: '' };

/** A lesson and its kind; columns; the line that breaks it and the one that keeps it; what is said. */
const CASES = [
  [
    'turn-cards',
    [['2C | 8S', '9H']],
    'deal',
    '1-2',
    'This deals while a card can still be turned. Better: put 8S on 9H, to turn a card in column 1.',
  ],
  [
    'build-in-suit',
    [['2C | 8S', '9H', '9S']],
    '1-2',
    '1-3',
    'This puts 8S on another suit instead of on 9S. Better: put 8S on 9S, to turn a card in column 1.',
  ],
  [
    'high-first',
    [['2C | 5C', '2C | 6S', '7H']],
    '1-2',
    '2-3',
    'This covers 6S before it has moved, and gives up turning a further card, in column 2. Better: put 6S on 7H, to turn a card in column 2.',
  ],
  [
    'shallow-column',
    [['2C 2C 2C | 8S', '9H', '2C | 4D', '5S']],
    '1-2',
    '3-4',
    'This digs in a column with three cards face down, while column 3 has only one. Better: put 4D on 5S, to turn a card in column 3.',
  ],
  [
    'empty-column',
    [['2C | 8S', '9H', 'TC']],
    '1-2',
    '2-3 1-3',
    'This covers 9H before it has moved, and gives up an empty column. Better: put 9H on TC, then 8S on 9H, to turn a card in column 1, keeping an empty column.',
  ],
  [
    'keep-column',
    [['2C | 8S', '9H', '', '2C | 3D']],
    '4-3',
    '1-2',
    'This spends an empty column on 3D, and leaves no sure way to get it back. Better: put 8S on 9H, to turn a card in column 1, keeping an empty column.',
  ],
  [
    'tidy-for-deal',
    [['2C | KD 8S', '2C | 9S']],
    'deal',
    '1-2 deal',
    'This deals too soon, and gives up joining 8S to 9S. Better: put 8S on 9S, then deal.',
  ],
  [
    'tidy-first',
    [['2C | 7S', '2C | KD 8H', '2C | 9H']],
    '1-2',
    '2-3 1-3',
    'This covers 8H before it has moved, and gives up joining 8H to 9H. Better: put 8H on 9H, then 7S on 8H, to turn a card in column 1.',
  ],
  [
    'keep-a-place',
    [['2C | KD 8S', '2C | 9H', '2C | 8C']],
    '1-2 deal',
    '3-2',
    'This takes the 9H that 8C needs, and leaves no way to turn a card. Better: put 8C on 9H, to turn a card in column 3.',
  ],
  [
    'next-turn',
    [['2C | 8S', '2C | 9H', '2C | KD TC', '2C | 4D', '5S']],
    '1-2',
    '4-5',
    'This covers 9H before it has moved, and gives up turning a further card, in column 2. Better: put 4D on 5S, to turn a card in column 4. You can then turn one in column 2.',
  ],
  [
    'let-it-wait',
    [['2C | KD 5H', '6S', '2C | 8D', '9H']],
    '1-2 3-4',
    '3-4',
    'This covers 6S too soon, when the next card may need that place. Better: put 8D on 9H, to turn a card in column 3.',
  ],
  [
    'use-column',
    [['', '2C | KD 8H 7S', '2C | 9H', '2C | 3D']],
    '4-1',
    '2-1 2-3 1-3 4-1',
    'This spends an empty column on 3D, and gives up joining 8H to 9H. Better: carry 8H and the cards on it from column 2 to 3, then put 3D in an empty column, to turn a card in column 4 (4 moves).',
  ],
  [
    'finish-suit',
    [[SPADES, '2C | KD AS', '2C | AH']],
    '3-1',
    '2-1',
    'This takes the 2S that AS needs, and gives up finishing the spades. Better: put AS on 2S, to finish the spades, which gains an empty column.',
  ],
  [
    'way-on',
    [['2C | KD 8S', '2C | 9H', '2C | 8D'], NO_STOCK],
    '1-2',
    '3-2',
    'This takes the 9H that 8D needs, and leaves no way to turn a card or finish a suit. Better: put 8D on 9H, to turn a card in column 3.',
  ],
];

it.each(CASES)('%s is told in words', (lesson, layout, played, kept, words) => {
  const start = among(...layout);
  const [worse, better] = [played, kept].map((text) => outlineOf(tableOf(start), lineIn(start, text)));
  const breach = breachOf(better, worse);
  expect(breach?.lesson).toBe(lesson);
  expect(withCards(explainMistake(adviceOf(better, breach)), String)).toBe(words);
  expect(LESSONS[breach.lesson].test(worse, better)).toBeUndefined();
});

it('the lessons keep their ids, and each has a rule of one sentence', () => {
  expect(LESSON_IDS.filter((id) => !isManoeuvre(id))).toEqual(CASES.map(([lesson]) => lesson));
  for (const { rule } of Object.values(LESSONS)) expect(rule).toMatch(/^[A-Z][a-z ,-]+\.$/);
});

/** Every table that the game's own rules lead to when each turned card is a King that cannot move, if they are few. */
function bruteForce(start) {
  const seen = new Set([keyOf(start)]);
  const queue = [{ now: start, turned: [] }];
  for (const { now, turned } of queue) {
    if (seen.size > 150) return undefined;
    for (const move of legalMoves(tableOf(now))) {
      if (turned.includes(move.from) || turned.includes(move.to)) continue;
      const next = play(now, move).value.position;
      const turns = next.columns[move.from].down.length < now.columns[move.from].down.length;
      if (seen.size < seen.add(keyOf(next)).size)
        queue.push({ now: next, turned: turns ? [...turned, move.from] : turned });
    }
  }
  return queue;
}

it('what is said to be out of reach is so, by trying every move', () => {
  const turnsMet = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const cards = cramped(seed);
    const start = { ...cards, columns: cards.columns.map(({ down, up }, i) => ({ down: i < 2 ? [] : down, up })) };
    const reached = bruteForce(start);
    if (!reached) continue;
    const runsIn = ({ now, turned }) => now.columns.flatMap(({ up }) => runsOf(up)).length - turned.length;
    const { empty, runs, turns } = reachOf(tableOf(start));
    expect({ empty, runs, turns }, `seed ${seed}`).toEqual({
      empty: Math.max(...reached.map(({ now }) => emptyIn(now))),
      runs: Math.min(...reached.map(runsIn)),
      turns: Math.max(...reached.map(({ turned }) => turned.length)),
    });
    turnsMet.add(turns);
  }
  expect(turnsMet.size).toBeGreaterThan(1);
});
