import { beforeAll, describe, expect, it } from 'vitest';
import { describeGoals, reportGoals } from '../../../src/app/words/goals.js';
import { withCards } from '../../../src/app/words/voice.js';
import { goalsOf } from '../../../src/coach/explaining/goals.js';
import { inClearOrder, outlineOf } from '../../../src/coach/explaining/outline.js';
import { positionsAlong } from '../../../src/game/game.js';
import { tableOf } from '../../../src/game/position.js';
import { formatMove } from '../../../src/notation/moves.js';
import { isMilestone, keyOf } from '../support.js';
import { among, faultsOf, lineIn, narrowGame } from './support.js';

const written = (text) => withCards(text, String);
const goalsIn = (start, moves, done) => reportGoals(goalsOf(outlineOf(tableOf(start), moves), done), written);

describe('in whole games', () => {
  let plans = [];
  beforeAll(() => {
    plans = [1, 2, 4, 2, 4].flatMap((suits, i) => narrowGame(`goals ${i}`, suits));
  }, 120_000);

  it('goals are true, never true already, and name each empty column gained, from every move of a plan', () => {
    for (const { start, moves } of plans) {
      for (const [done, now] of positionsAlong(start, moves).slice(0, -1).entries()) {
        expect(faultsOf(now, moves.slice(done), goalsIn(start, moves, done))).toEqual([]);
      }
    }
    expect(plans.filter(({ moves }) => moves.length > 12).length).toBeGreaterThan(5);
  });

  it('goals are near each other, and few are filler', () => {
    const goals = plans.flatMap(({ start, moves }) =>
      goalsIn(start, moves).map((goal, i, all) => ({ ...goal, gap: goal.after - (all[i - 1]?.after ?? 0) })),
    );
    expect(goals.filter(({ gap }) => gap > 8).length / goals.length).toBeLessThan(0.02);
    expect(goals.filter(({ opens, runs }) => opens || runs).length / goals.length).toBeLessThan(0.1);
  });

  it('a plan in clear order ends as it did, at its last move, and repeats no position', () => {
    let changed = 0;
    for (const { start, moves } of plans) {
      const sorted = inClearOrder(tableOf(start), moves);
      const along = positionsAlong(start, sorted);
      expect(along.at(-1)).toEqual(positionsAlong(start, moves).at(-1));
      expect(sorted.findIndex((_, i) => isMilestone(along[i], along[i + 1]))).toBe(moves.length - 1);
      expect(new Set(along.map(keyOf)).size).toBe(along.length);
      changed += Number(JSON.stringify(sorted) !== JSON.stringify(moves));
    }
    expect(changed).toBeGreaterThan(5);
  });
});

it('a move that serves a later goal waits until the first is met', () => {
  const start = among(['2C | 4D 9H', 'TS', '5S', '2C | 3C 7H', '8H']);
  expect(inClearOrder(tableOf(start), lineIn(start, '1-2 4-5 1-3')).map(formatMove)).toEqual([
    '4-5x1',
    '1-2x1',
    '1-3x1',
  ]);
});

describe('a line that borrows an empty column', () => {
  const start = among(['', '2C | 5D 8H 7S', '9H', '2C | 3D', '4S']);
  const moves = lineIn(start, '2-1 2-3 1-3 4-5');

  it('keeps its goals as it is played, and adds getting the column back', () => {
    const texts = [0, 1, 2, 3].map((done) => goalsIn(start, moves, done).map(({ after, text }) => `${after} ${text}`));
    const turn = 'Turn a card in column 4, keeping an empty column';
    expect(texts).toEqual([
      ['2 Join 8H to 9H', `4 ${turn}`],
      ['1 Join 8H to 9H', '2 Empty column 1', `3 ${turn}`],
      ['1 Empty column 1', `2 ${turn}`],
      [`1 ${turn}`],
    ]);
  });

  it('is told in one phrase', () => {
    expect(written(describeGoals(goalsOf(outlineOf(tableOf(start), moves))))).toBe(
      'join 8H to 9H, then turn a card in column 4, keeping an empty column',
    );
  });
});

it('a join that empties a column on the way is no goal of its own', () => {
  const start = among(['4D 8H', '9H', '5S', '2C | QD']);
  expect(goalsIn(start, lineIn(start, '1-2 1-3 4-1'))).toEqual([
    { after: 2, empty: 1, column: 1, text: 'Empty column 1' },
    { after: 3, turns: true, column: 4, text: 'Turn a card in column 4' },
  ]);
});
