import { describe, expect, it } from 'vitest';
import { tableOf } from '../../src/game/position.js';
import { isStuck, QUICK } from '../../src/search/stuck.js';
import { bruteForceLive, cramped, fixtureGame } from '../coach/support.js';
import { position } from '../support/positions.js';

const BLOCKED = ['AS | KS', 'AS | KS', 'AH | KH', 'AH | KH', 'AD | KD', 'AD | KD', 'AC | KC'];

describe('isStuck', () => {
  it('agrees with brute force', () => {
    const verdicts = { true: 0, false: 0 };
    for (let seed = 0; seed < 150; seed++) {
      const start = cramped(seed);
      const live = bruteForceLive(start);
      if (live === undefined) continue;
      expect(isStuck(tableOf(start), 5000), `seed ${seed}`).toBe(!live);
      verdicts[live]++;
    }
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(8);
  });

  it('is true when cards can only go back and forth', () => {
    expect(isStuck(tableOf(position([...BLOCKED, '2S | 9H 8S', '2S | 9D', '2H | QC 4C'])), QUICK)).toBe(true);
  });

  it('is false when a detour by a spare card leads to a turned card', () => {
    expect(isStuck(tableOf(position([...BLOCKED, '2S | 8S 7H', '2S | KC 9D', '2H | KC 8C'])))).toBe(false);
  });

  it('is false when only a finished suit can be reached', () => {
    const table = tableOf(position(['KS QS JS TS 9S 8S 7S', '6S 5S 4S 3S 2S AS 9H', ...BLOCKED, 'AC | KC TD']));
    expect(isStuck(table)).toBe(false);
  });

  it('is false with stock left, and for a won table', () => {
    expect(isStuck(tableOf(position(BLOCKED, { stock: 'AS '.repeat(10) })))).toBe(false);
    expect(isStuck(tableOf(position([])))).toBe(false);
  });

  it('proves nothing when its budget runs out', () => {
    const table = tableOf(position([...BLOCKED, '2S | 9H 8S 7S', '2S | 9D', '2H | QC 9C']));
    expect([isStuck(table, 0), isStuck(table)]).toEqual([false, true]);
  });

  it('proves a dead end that allows too many shuffles to list', () => {
    const fan = (suit) => `AS | KS Q${suit} J${suit} T${suit} 9${suit} 8${suit} 7${suit} 6${suit} 5${suit} 4${suit}`;
    const spares = ['JS', '9S', '7S', '5S', '2S'].map((card) => `AH | 2H KH 2H ${card}`);
    expect(isStuck(tableOf(position([...[...'SHDCS'].map(fan), ...spares])), QUICK)).toBe(true);
  });

  it('judges the reference positions', () => {
    expect(isStuck(tableOf(fixtureGame('only-shuffling').position), QUICK)).toBe(true);
    expect(isStuck(tableOf(fixtureGame('gap-blocks-deal').position))).toBe(false);
  });
});
