import { describe, expect, test } from 'vitest';
import { isWon, play, tableOf } from '../../src/game/position.js';
import { formatMove, parseMove } from '../../src/notation/moves.js';
import { legalMoves } from '../../src/rules/moves.js';
import { unwrap } from '../support/games.js';
import { cards, position } from '../support/positions.js';

const ROW = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS';
const KING_TO_TWO = 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H';
const after = (start, move) => unwrap(play(start, parseMove(move))).position;
const refusal = (start, move) => play(start, parseMove(move)).reason?.code;

describe('moving cards', () => {
  test('a card goes on any suit one rank higher', () => {
    expect(after(position(['5S', '6H']), '1-2').columns[1].up).toEqual(['6H', '5S']);
  });

  test.each([
    [['5S', '7S'], '1-2', 'does-not-fit'],
    [['5S', '5H'], '1-2', 'does-not-fit'],
    [['KS', 'AS'], '1-2', 'does-not-fit'],
    [['6H 5S', '7H'], '1-2', 'mixed-suits'],
    [['6H 5S'], '1-2x2', 'mixed-suits'],
    [['6S 5S', '7H'], '1-2x1', 'does-not-fit'],
    [['6S 5S'], '1-2x3', 'bad-count'],
    [['6S 5S'], '1-2x0', 'bad-count'],
    [['6S | 5S', '7S'], '1-2', 'does-not-fit'],
    [['5S'], '1-1', 'same-column'],
    [['5S'], '2-1', 'nothing-to-move'],
    [['5S'], 'deal', 'stock-empty'],
  ])('%j refuses %s: %s', (columns, move, code) => {
    expect(refusal(position(columns), move)).toBe(code);
  });

  test('a column that does not exist is refused', () => {
    expect(play(position(['5S']), { kind: 'cards', from: 0, to: 10 }).reason.code).toBe('no-such-column');
  });

  test('onto a card goes the part of the run that fits', () => {
    const { columns } = after(position(['9D 8D 7D', '9C']), '1-2');
    expect([columns[0].up, columns[1].up]).toEqual([['9D'], cards('9C 8D 7D')]);
  });

  test('an empty column takes the whole run or any part, even with the stock gone', () => {
    const start = position(['2C 9D 8D 7D']);
    expect(after(start, '1-2').columns[1].up).toEqual(cards('9D 8D 7D'));
    expect(after(start, '1-2x2').columns[1].up).toEqual(cards('8D 7D'));
    expect(legalMoves(tableOf(start)).map(formatMove)).toHaveLength(27);
  });

  test('an uncovered card turns over', () => {
    expect(after(position(['2C JD | 5S', '6S']), '1-2').columns[0]).toEqual({ down: ['2C'], up: ['JD'] });
  });
});

describe('dealing', () => {
  const full = Array(10).fill('KC');

  test('puts one card on each column, column 1 first', () => {
    const dealt = after(position(full, { stock: `${ROW} ${ROW}` }), 'deal');
    expect(dealt.columns.map(({ up }) => up[1])).toEqual(cards(ROW));
    expect(dealt.stock).toEqual(cards(ROW));
  });

  test('is refused while a column is empty, unless the rules are relaxed', () => {
    const columns = ['KC KC', ...full.slice(2)];
    expect(play(position(columns, { stock: ROW }), parseMove('deal')).reason).toEqual({
      code: 'gap-blocks-deal',
      columns: [9],
    });
    expect(refusal(position(columns, { stock: ROW, relaxed: true }), 'deal')).toBeUndefined();
  });

  test('is allowed when under ten cards cannot fill the columns; face-down cards count', () => {
    expect(refusal(position(full.slice(1), { stock: ROW }), 'deal')).toBeUndefined();
    expect(refusal(position(['2C | KC', ...full.slice(2)], { stock: ROW }), 'deal')).toBe('gap-blocks-deal');
  });
});

describe('finished suits', () => {
  test('leave at once, and the card beneath turns over', () => {
    const next = after(position([`4C | ${KING_TO_TWO}`, 'AH']), '2-1');
    expect([next.columns[0], next.finished]).toEqual([{ down: [], up: ['4C'] }, ['H']]);
  });

  test('leave every column that a deal completes', () => {
    const start = position([KING_TO_TWO, ...Array(8).fill('KC'), KING_TO_TWO], { stock: `AH ${'9C '.repeat(8)} AH` });
    expect(after(start, 'deal').finished).toEqual(['H', 'H']);
  });

  test('never include a face-down card or another suit', () => {
    expect(after(position([`KH | ${KING_TO_TWO.slice(3)}`, 'AH']), '2-1').finished).toEqual([]);
    expect(after(position([KING_TO_TWO, 'AS']), '2-1').finished).toEqual([]);
  });

  test('the last one wins, unless there is stock left', () => {
    expect(isWon(after(position([KING_TO_TWO, 'AH']), '2-1'))).toBe(true);
    expect(isWon(after(position([KING_TO_TWO, 'AH'], { stock: ROW }), '2-1'))).toBe(false);
  });
});
