import { describe, expect, it } from 'vitest';
import { describeAssessment } from '../../src/app/words/review.js';
import { obviousMoves } from '../../src/coach/explaining/reasons.js';
import { dealPosition } from '../../src/game/deal.js';
import { positionsAlong } from '../../src/game/game.js';
import { cardsOf, tableOf } from '../../src/game/position.js';
import { exerciseAt } from '../../src/review/exercise.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { assess, freshExercise } from '../../src/review/practice.js';
import { endsLine, seenGame } from '../../src/review/seen.js';
import { DEAL } from '../../src/rules/moves.js';

describe.each([1, 2, 3, 4])('a fresh exercise at %i suits', (suits) => {
  it('is solved by its plan, and not by the obvious move', () => {
    const exercise = freshExercise(suits, 'test');
    const { position, best } = exercise;
    const along = positionsAlong(position, best);
    expect(best.map((_, i) => endsLine(along[i], along[i + 1])).indexOf(true)).toBe(best.length - 1);
    expect(describeAssessment(exercise, assess(exercise, best))).toMatch(/^Solved: \d+%/);
    const hasty = assess(exercise, [obviousMoves(tableOf(position))[0]]);
    expect(hasty.solved).toBe(false);
    expect(describeAssessment(exercise, hasty)).toMatch(
      /^An? (inaccuracy|mistake|blunder): \d+%, where \d+% .+ The best plan \(.+\) .+\.$/,
    );
  });
});

it('the search for an exercise can be cancelled', () => {
  expect(() => freshExercise(4, 'test', () => true)).toThrow('cancelled');
});

describe('an exercise from a mistake', () => {
  const start = dealPosition({ seed: 'hasty', suits: 2 });
  const moves = [DEAL, DEAL, DEAL];
  const { mistakes } = fairReviewOf(seenGame(start, moves));

  it('shows the same table, and gives away no hidden card', () => {
    const before = positionsAlong(start, moves)[mistakes[0].move - 1];
    const { position } = exerciseAt(start, moves, mistakes[0]);
    expect(tableOf(position)).toEqual(tableOf(before));
    expect(cardsOf(position).sort()).toEqual(cardsOf(before).sort());
    const swapped = { ...before, stock: before.stock.toReversed() };
    expect(exerciseAt(swapped, [], { ...mistakes[0], move: 1 }).position).toEqual(position);
  });

  it('is solved by the better plan, and not by the same move again', () => {
    expect(mistakes.length).toBeGreaterThan(0);
    for (const mistake of mistakes) {
      const exercise = exerciseAt(start, moves, mistake);
      expect([mistake.better, [mistake.played]].map((line) => assess(exercise, line).solved)).toEqual([true, false]);
    }
  });
});
