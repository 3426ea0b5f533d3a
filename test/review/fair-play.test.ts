import { beforeAll, describe, expect, it, vi } from 'vitest';
import { hintsFor } from '../../src/coach/hints.js';
import { dealPosition } from '../../src/game/deal.js';
import { reduce, startGame } from '../../src/game/game.js';
import { isWon, tableOf } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { parseMove } from '../../src/notation/moves.js';
import { parseGame } from '../../src/notation/read-file.js';
import { playFair } from '../../src/review/fair-play.js';
import { viewOf } from '../../src/review/seen.js';
import { follow, keyOf, scattered } from '../coach/support.js';
import { position } from '../support/positions.js';

const turn = (game, text) => reduce(game, { kind: 'turn', moves: text.split(' ').map(parseMove) }).value;

describe('viewOf', () => {
  const start = startGame(position(['2C | 5S', '9D 6H', '9D 6D', '4S']));

  it('goes back to the start when there has been no milestone', () => {
    expect(viewOf(turn(start, '4-5'))).toMatchObject({
      since: tableOf(start.position),
      moves: [{ from: 3, to: 4 }],
      afterMilestone: false,
    });
  });

  it('goes back to the last milestone, even one inside a turn', () => {
    const view = viewOf(turn(start, '4-5 1-2 2-3x1'));
    expect(view).toEqual(viewOf(['4-5', '1-2', '2-3x1'].reduce(turn, start)));
    expect(view).toMatchObject({ moves: [{ from: 1, to: 2 }], afterMilestone: true });
    expect(view.since).toEqual(tableOf(turn(start, '4-5 1-2').position));
  });

  it('stays small after endless shuffling', () => {
    expect(viewOf(turn(start, '4-5 5-4 '.repeat(600).trim())).moves).toEqual([]);
  });
});

describe('a whole game', () => {
  const start = startGame(dealPosition({ seed: 'lesson', suits: 2 }));
  let steps = [];
  beforeAll(() => {
    steps = follow(start);
  }, 120_000);

  it('is played by playFair exactly as hinted, with no position twice', () => {
    const won = isWon(steps.at(-1).after.position);
    expect(playFair(start)).toEqual({ won, moves: steps.map(({ hint }) => hint.move) });
    expect(new Set(steps.map(({ after }) => keyOf(after.position))).size).toBe(steps.length);
  });

  it('gets the same hints from a fresh coach that reads the saved game', async () => {
    for (const { hint, before } of steps.filter((_, i) => i % 70 === 7)) {
      vi.resetModules();
      const fresh = await import('../../src/coach/hints.js');
      expect(fresh.hintsFor(structuredClone(viewOf(parseGame(formatGame(before)).value)), 1)).toEqual([hint]);
    }
  });
});

describe('playFair', () => {
  it('wins an easy ending', () => {
    const game = startGame(scattered(3, { sets: 'S', used: 4, hidden: 1 }));
    const { won, moves } = playFair(game);
    const end = reduce(game, { kind: 'turn', moves }).value;
    expect([won, isWon(end.position), hintsFor(viewOf(end), 1)]).toEqual([true, true, []]);
  });

  it('stops when cancelled or out of time', () => {
    const game = startGame(dealPosition({ seed: 'lesson', suits: 2 }));
    let asked = 0;
    expect(playFair(game, { cancelled: () => ++asked > 3 }).moves).toHaveLength(3);
    expect(playFair(game, { seconds: 0 })).toEqual({ won: false, moves: [] });
  });
});
