import { describe, expect, it } from 'vitest';
import { puzzleAt } from '../../src/course/puzzle.js';
import { dealPosition } from '../../src/game/deal.js';
import { positionsAlong } from '../../src/game/game.js';
import { cardsOf, tableOf } from '../../src/game/position.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { seenGame } from '../../src/review/seen.js';
import { assess } from '../../src/review/tutor.js';
import { DEAL } from '../../src/rules/moves.js';

describe('a puzzle from a mistake', () => {
  const start = dealPosition({ seed: 'hasty', suits: 2 });
  const moves = [DEAL, DEAL, DEAL];
  const { mistakes } = fairReviewOf(seenGame(start, moves));

  it('shows the same table, and gives away no hidden card', () => {
    const before = positionsAlong(start, moves)[mistakes[0].move - 1];
    const { position } = puzzleAt('game', start, moves, mistakes[0]);
    expect(tableOf(position)).toEqual(tableOf(before));
    expect(cardsOf(position).sort()).toEqual(cardsOf(before).sort());
    const swapped = { ...before, stock: before.stock.toReversed() };
    expect(puzzleAt('game', swapped, [], { ...mistakes[0], move: 1 }).position).toEqual(position);
  });

  it('is solved by the better plan, and not by the same move again', () => {
    expect(mistakes.length).toBeGreaterThan(0);
    for (const mistake of mistakes) {
      const puzzle = puzzleAt('game', start, moves, mistake);
      expect([mistake.better, [mistake.played]].map((line) => assess(puzzle, line).solved)).toEqual([true, false]);
    }
  });
});
