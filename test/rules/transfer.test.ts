import { describe, expect, it } from 'vitest';
import { explainLack } from '../../src/app/words/hint.js';
import { shift } from '../../src/coach/table/foresee.js';
import { play, tableOf } from '../../src/game/position.js';
import { sequenceLength } from '../../src/rules/cards.js';
import { planTransfer } from '../../src/rules/transfer.js';
import { scattered } from '../coach/support.js';
import { position } from '../support/positions.js';

/** The columns, then `gaps` empty ones, then Aces, which take nothing. */
const crowded = (columns, gaps = 0) =>
  position(Array.from({ length: 10 }, (_, i) => columns[i] ?? (i < columns.length + gaps ? '' : 'AC')));

const request = (count, to = 1) => ({ kind: 'cards', from: 0, to, count });
const plan = (start, count, to) => planTransfer(tableOf(start), request(count, to));

function expectExact(start, asked, moves) {
  const end = moves.reduce((current, move) => play(current, move).value.position, start);
  const { columns } = shift(tableOf(start), asked);
  const turns = columns[asked.from].up.length === 0;
  const wanted = columns.map(({ up }, i) => (i === asked.from && turns ? start.columns[i].down.slice(-1) : up));
  expect(end.columns.map(({ up }) => up)).toEqual(wanted);
}

describe('planTransfer', () => {
  it.each([
    ['a run in one move', ['KD 8S 7S', '9H'], 0, 2, 1],
    ['two runs through an empty column', ['KD 8S 7H', '9H'], 1, 2, 3],
    ['two runs through a spare card', ['KD 8S 7H', '9H', '8C'], 0, 2, 3],
    ['four runs through two empty columns', ['KD 8S 7H 6S 5H', '9H'], 2, 4, 9],
    ['three runs by cutting one at a spare card', ['KD 8S 7H 6H 5S', '9H', '7C'], 1, 4, 9],
    ['three runs through two spare cards', ['2D | 8S 7H 6S', '9H', '8C', '7C'], 0, 3, 5],
  ])('carries %s', (_, columns, gaps, count, length) => {
    const start = crowded(columns, gaps);
    const { value } = plan(start, count);
    expect(value).toHaveLength(length);
    expectExact(start, request(count), value);
  });

  it('sets no cards aside where they would finish a suit', () => {
    const start = crowded(['KD 4H 3S 2S AS', '5H', 'KS QS JS TS 9S 8S 7S 6S 5S 4S']);
    expect(plan(start, 4).ok).toBe(false);
  });

  it('says what is lacking', () => {
    expect(explainLack(plan(crowded(['KD 7S 6H', '8H']), 2).reason)).toBe('It needs 1 more empty column or a spare 7');
    expect(explainLack(plan(crowded(['KD QS JH', 'KH']), 2).reason)).toBe(
      'It needs 1 more empty column or a spare Queen',
    );
    expect(explainLack(plan(crowded(['KD 8S 7H 6S', '9H']), 3).reason)).toBe('It needs 2 more empty columns');
  });

  it('does not count the empty column that the cards are bound for', () => {
    expect(plan(crowded(['KD 8S 7H'], 1), 2).reason).toEqual({ code: 'room', columns: 1, spares: [8] });
  });

  it.each([
    [2, 1],
    [3, 2],
    [0, 2],
    [2, 0],
    [2, 10],
  ])('refuses %i cards to column index %i, where no room would help', (count, to) => {
    expect(plan(crowded(['KD 8S 7H', '5H'], 3), count, to).reason).toEqual({ code: 'fit' });
  });

  it('moves exactly the sequence, wherever it finds a way', () => {
    let carried = 0;
    for (let seed = 0; seed < 25; seed++) {
      const start = scattered(seed, { sets: 'SHDCSH', used: 7 + (seed % 4), longest: 9 });
      for (const [from, { up }] of start.columns.entries()) {
        for (let choice = 10; choice < 10 * sequenceLength(up); choice++) {
          const asked = { kind: 'cards', from, to: choice % 10, count: 1 + Math.floor(choice / 10) };
          const planned = planTransfer(tableOf(start), asked);
          if (!planned.ok || planned.value.length === 1) continue;
          expectExact(start, asked, planned.value);
          carried++;
        }
      }
    }
    expect(carried).toBeGreaterThan(200);
  });
});
