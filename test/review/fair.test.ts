import { beforeAll, describe, expect, it, vi } from 'vitest';
import { describeMistake, explainMistake, reportOf, summarise } from '../../src/app/words/review.js';
import { withCards } from '../../src/app/words/voice.js';
import { dealPosition } from '../../src/game/deal.js';
import { lineOf, positionsAlong, replayed, startGame } from '../../src/game/game.js';
import { isWon, play, tableOf } from '../../src/game/position.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { playFair } from '../../src/review/fair-play.js';
import { diagnose, gradeOf } from '../../src/review/mistakes.js';
import { endsLine, positionAfter, seenGame } from '../../src/review/seen.js';
import { legalMoves } from '../../src/rules/moves.js';
import { dice, keyOf, shuffled } from '../coach/support.js';
import { after, gameOf, ONE_MOVE_LEFT, OPEN_END, STUCK } from '../support/games.js';
import { position } from '../support/positions.js';

const review = (start, moves, options) => fairReviewOf(seenGame(start, moves), options);
const lineIn = (start, text) => lineOf(after(startGame(start), text));
const reviewFile = (text) => review(gameOf(text).start, lineOf(gameOf(text)));

function randomLine(start, roll, most) {
  const moves = [];
  for (let now = start; moves.length < most; now = positionAfter(now, moves.slice(-1))) {
    const legal = legalMoves(tableOf(now));
    if (legal.length === 0) break;
    moves.push(legal[roll(legal.length)]);
  }
  return moves;
}

describe('the review of careless games', () => {
  const deals = [{ suits: 4 }, { suits: 2, relaxed: true }, { suits: 1 }, { suits: 3, open: true }];
  let games = [];
  beforeAll(() => {
    games = deals.map((deal, i) => {
      const start = dealPosition({ ...deal, seed: `careless ${i}` });
      const moves = randomLine(start, dice(i), [70, 40, 25, 12][i]);
      return { start, moves, positions: positionsAlong(start, moves), fair: review(start, moves) };
    });
  }, 120_000);

  it('has a chance for each position, and they add up after a trip through JSON', () => {
    for (const { moves, fair } of games) {
      const { chances, luck, lost, mistakes } = JSON.parse(JSON.stringify(reportOf(fair, String)));
      expect(chances).toHaveLength(moves.length + 1);
      expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
      expect(chances[0] + luck - lost).toBeCloseTo(chances.at(-1), 12);
      expect(mistakes.reduce((sum, { cost }) => sum + cost, 0)).toBeLessThanOrEqual(lost + 1e-9);
    }
  });

  it('gives each mistake its move, its grade, and a legal line to the next milestone', () => {
    for (const { moves, positions, fair } of games) {
      for (const mistake of fair.mistakes) {
        const { move, played, better, cost, grade } = mistake;
        const along = positionsAlong(positions[move - 1], better);
        expect([played, grade]).toEqual([moves[move - 1], gradeOf(cost)]);
        expect(better[0]).not.toEqual(played);
        expect(better.map((_, i) => endsLine(along[i], along[i + 1])).indexOf(true)).toBe(better.length - 1);
        expect(describeMistake(along[0], mistake)).toMatch(/^Move \d+ \(.+\): an? \w+ that cost \d+ points\. .+\.$/);
      }
    }
    expect(games.flatMap(({ fair }) => fair.mistakes).length).toBeGreaterThan(8);
    expect(games[0].fair.accuracy).toBeLessThan(50);
  });

  it('charges nothing for a move that can be taken back', () => {
    let reversible = 0;
    for (const { moves, positions, fair } of games) {
      for (const [i, move] of moves.entries()) {
        const back = move.kind === 'cards' && play(positions[i + 1], { ...move, from: move.to, to: move.from });
        if (!back?.ok || keyOf(back.value.position) !== keyOf(positions[i])) continue;
        expect(fair.chances[i + 1]).toBe(fair.chances[i]);
        expect(fair.mistakes.map((mistake) => mistake.move)).not.toContain(i + 1);
        reversible++;
      }
    }
    expect(reversible).toBeGreaterThan(20);
  });

  it('is the same however the cards that never showed lie, and in a new process', async () => {
    vi.resetModules();
    const fresh = await import('../../src/review/fair.js');
    for (const [i, { start, moves, positions, fair }] of games.slice(0, 2).entries()) {
      const end = positions.at(-1);
      const unseen = shuffled([...end.columns.flatMap(({ down }) => down), ...end.stock], dice(i));
      const columns = start.columns.map(({ down, up }, k) => {
        const count = end.columns[k].down.length;
        return { down: [...unseen.splice(0, count), ...down.slice(count)], up };
      });
      const other = {
        ...start,
        columns,
        stock: [...start.stock.slice(0, start.stock.length - unseen.length), ...unseen],
      };
      expect(other).not.toEqual(start);
      expect(fresh.fairReviewOf(structuredClone(seenGame(other, moves)))).toEqual(fair);
    }
  });

  it('gains no accuracy from moves made once the game is decided', () => {
    const { start, moves, fair } = games[0];
    const decided = fair.chances.findLastIndex((chance) => chance > 0.05) + 1;
    expect(decided).toBeLessThan(moves.length - 10);
    const shorter = review(start, moves.slice(0, decided));
    expect([fair.accuracy, fair.decisions]).toEqual([shorter.accuracy, shorter.decisions]);
  });

  it('reports its progress, and stops when cancelled', () => {
    const { start, moves } = games[0];
    const fractions = [];
    review(start, moves.slice(0, 20), { onProgress: (fraction) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((one, other) => one - other));
    expect([fractions[0] < 0.5, fractions.at(-1)]).toEqual([true, 1]);
    expect(() => review(start, moves, { cancelled: () => true })).toThrow('cancelled');
  });
});

it('never blames a hint, even one taken after moves of the player', () => {
  const start = dealPosition({ seed: 'lesson', suits: 4 });
  let game = startGame(start);
  const own = [];
  for (let round = 0; round < 6; round++) {
    let asked = 0;
    const hinted = playFair(game, { cancelled: () => ++asked > 8 }).moves;
    if (round === 0) expect(review(start, hinted)).toMatchObject({ accuracy: 100, lost: 0, mistakes: [] });
    const moves = [...hinted, ...randomLine(positionAfter(game.position, hinted), dice(round), 1)];
    game = replayed(game, moves);
    own.push(game.moveCount);
  }
  expect(review(start, lineOf(game)).mistakes.filter(({ move }) => !own.includes(move))).toEqual([]);
});

describe('the ends of a game', () => {
  it('are 1 for a win and 0 when stuck', () => {
    const won = `${OPEN_END}moves: 1-6 6-4 4-2`;
    expect(isWon(gameOf(won).position)).toBe(true);
    expect(reviewFile(won)).toMatchObject({ chances: [1, 1, 1, 1], luck: 0, lost: 0, accuracy: 100, decisions: 0 });
    expect(reviewFile(`${STUCK}moves: 1-2`)).toMatchObject({ chances: [0, 0], mistakes: [] });
    expect(reviewFile(ONE_MOVE_LEFT).chances).toEqual([1]);
  });

  it('may be 200,000 moves apart', () => {
    const start = dealPosition({ seed: 'any', suits: 4 });
    const tops = ['9S 8H', '9D', 'KS', 'KH', 'KD', 'KC', '4S', '3S', 'AH', 'AD'];
    const table = { ...start, columns: tops.map((up) => ({ down: ['2C', '5D'], up: up.split(' ') })) };
    const [there, back, deal] = lineIn(table, '1-2 2-1 deal');
    const short = review(table, [deal]);
    const long = review(table, [...Array.from({ length: 200_000 }, (_, i) => (i % 2 ? back : there)), deal]);
    expect(long.chances).toHaveLength(200_002);
    expect([long.accuracy, long.lost]).toEqual([short.accuracy, short.lost]);
    expect(long.mistakes).toEqual(short.mistakes.map((mistake) => ({ ...mistake, move: 200_001 })));
  });
});

it.each([
  [
    'early-deal',
    ['2C | 8S', '9S'],
    'deal',
    '1-2',
    'This deals too soon. The better plan turns over a card in column 1.',
  ],
  [
    'spent-column',
    ['2C | 8S', '9H', ''],
    '1-3',
    '1-2',
    'This spends an empty column. The better plan keeps an empty column.',
  ],
  ['missed-column', ['2C | 8S', '9H', '8D', '9C'], '1-2', '3-4 1-2', 'The better plan ends with an empty column.'],
  ['off-suit', ['2C | 8S', '9H', '9S'], '1-2', '1-3', 'This builds out of suit. The better plan joins 8S to 9S.'],
  [
    'wrong-column',
    ['2C 2C | 8S', '9H', '2C | 8D'],
    '1-2',
    '3-2',
    'This digs in a deeper column. The better plan leaves column 3 one card from empty.',
  ],
])('%s is told in words', (kind, columns, played, better, words) => {
  const start = position([...columns, ...new Array(9).fill('KS')], { stock: 'AS '.repeat(10) });
  const diagnosis = diagnose(tableOf(start), lineIn(start, played), lineIn(start, better));
  expect([diagnosis.kind, withCards(explainMistake(diagnosis), String)]).toEqual([kind, words]);
});

it('grades start at 4, 8 and 15 points', () => {
  const grades = [0.039, 0.04, 0.079, 0.08, 0.149, 0.15].map(gradeOf);
  expect(grades).toEqual([undefined, 'inaccuracy', 'inaccuracy', 'mistake', 'mistake', 'blunder']);
});

it.each([
  [[0.52, 0], 0.31, 'You began at 52%. The cards cost you 21 points and your choices 31.'],
  [[0.524, 1], 0.104, 'You began at 52%. The cards gave you 58 points and your choices cost 10.'],
  [[0.998, 1], 0, 'You began at 99%. The cards gave you 1 point and your choices cost nothing.'],
  [[0.5, 0.49], 0.01, 'You began at 50%. The cards were even, and your choices cost 1 point.'],
  [[0.5], 0, 'You began at 50%. No move has been made.'],
])('the summary of %j adds up', (chances, lost, words) => {
  expect(summarise({ chances, lost })).toBe(words);
});
