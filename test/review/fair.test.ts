import { beforeAll, describe, expect, it, vi } from 'vitest';
import { PLAYERS } from '../../scripts/support/players.js';
import { reportGoals } from '../../src/app/words/goals.js';
import { describeAccount, describeMistake, describeOpening, reportOf } from '../../src/app/words/review.js';
import { LESSON_IDS, LESSONS } from '../../src/coach/explaining/lessons.js';
import { dealPosition } from '../../src/game/deal.js';
import { lineOf, positionsAlong, replayed, startGame } from '../../src/game/game.js';
import { isWon, play, tableOf } from '../../src/game/position.js';
import { formatMove } from '../../src/notation/moves.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { playFair } from '../../src/review/fair-play.js';
import { gradeOf } from '../../src/review/mistakes.js';
import { endsLine, positionAfter, seenGame } from '../../src/review/seen.js';
import { legalMoves } from '../../src/rules/moves.js';
import { faultsOf } from '../coach/explaining/support.js';
import { dice, keyOf, shuffled } from '../coach/support.js';
import { after, gameOf, ONE_MOVE_LEFT, OPEN_END, STUCK } from '../support/games.js';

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
        expect(describeMistake(along[0], mistake)).toMatch(
          /^Move \d+ \(.+\): an? \w+, coach's chance \d+% to \d+%\. .+\.$/,
        );
        expect(faultsOf(along[0], better, reportGoals(mistake.goals, String))).toEqual([]);
        expect(mistake.hard || better.length <= 8).toBe(true);
        expect(mistake.hard || mistake.lesson || mistake.nextCard).toBeTruthy();
        expect(mistake.steps.flatMap((step) => step.moves)).toEqual(better);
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

it('grades start at 4, 8 and 15 points', () => {
  const grades = [0.039, 0.04, 0.079, 0.08, 0.149, 0.15].map(gradeOf);
  expect(grades).toEqual([undefined, 'inaccuracy', 'inaccuracy', 'mistake', 'mistake', 'blunder']);
});

it.each([
  [[0.52, 0], 0.31, "The coach's chance began at 52%. The cards took 21%, and your choices cost 31%."],
  [[0.524, 1], 0.104, "The coach's chance began at 52%. The cards added 58%, and your choices cost 10%."],
  [[0.998, 1], 0, "The coach's chance began at 99%. The cards added 1%, and your choices cost nothing."],
  [[0.5, 0.49], 0.01, "The coach's chance began at 50%. The cards were even, and your choices cost 1%."],
  [
    [0.86, 0],
    1.2,
    "The coach's chance began at 86%. Your choices gave away more than that, as the cards kept giving some back.",
  ],
  [[0.6, 1], 0.7, "The coach's chance began at 60%. Your choices cost 70%, and the cards more than made up for it."],
  [[0.5], 0, "The coach's chance began at 50%."],
])('the account of %j adds up', (chances, lost, words) => {
  expect(describeAccount({ chances, lost })).toBe(words);
});

it('a review opens with the lesson that cost most, else a tip, else what was done well', () => {
  const game = { chances: [0.5, 0.4], decisions: 9, mistakes: [], tips: [] };
  const mistakes = [
    { move: 3, lesson: 'high-first', cost: 0.05 },
    { move: 7, lesson: 'turn-cards', cost: 0.09 },
    { move: 9, lesson: 'high-first', cost: 0.06 },
    { move: 12, cost: 0.3 },
    { move: 15, lesson: 'finish-suit', cost: 0.4, hard: true },
  ];
  const { rule } = LESSONS['high-first'];
  const wellKept = { lesson: 'high-first', moves: [4] };
  expect(
    [{ mistakes }, { tips: mistakes }, { wellKept }].map((found) => describeOpening({ ...game, ...found })),
  ).toEqual([
    `Next time: ${rule} Breaking this took 11% off the coach's chance, at moves 3 and 9.`,
    `Next time: ${rule} See move 3.`,
    `Well played. You kept this rule at move 4: ${rule}`,
  ]);
});

describe('a beginner at one suit', () => {
  const start = dealPosition({ seed: 'beginner', suits: 1 });
  const moves = PLAYERS.simple(start).slice(0, 56);
  let fair = {};
  beforeAll(() => {
    fair = review(start, moves);
  }, 120_000);

  it('gets up to three tips on moves that are not graded, each with its own lesson and a short line', () => {
    const { tips, mistakes } = reportOf(fair, String);
    expect([1, 2, 3]).toContain(tips.length);
    expect(new Set(tips.map(({ lesson }) => lesson)).size).toBe(tips.length);
    for (const [i, { move, played, better, goals, lesson }] of tips.entries()) {
      expect([played, LESSON_IDS.includes(lesson)]).toEqual([formatMove(moves[move - 1]), true]);
      expect(better[0]).not.toBe(played);
      expect(faultsOf(positionAfter(start, moves.slice(0, move - 1)), fair.tips[i].better, goals)).toEqual([]);
      expect(mistakes.map((mistake) => mistake.move)).not.toContain(move);
    }
  });

  it('is shown the way on', () => {
    const { wayOn } = reportOf(fair, String);
    expect(faultsOf(positionAfter(start, moves), fair.wayOn.moves, wayOn.goals)).toEqual([]);
  });
});
