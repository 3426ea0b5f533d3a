import { renderToString } from 'ink';
import { expect, test } from 'vitest';
import { setOf } from '../../../src/rules/cards.js';
import { Back, Card } from '../../../src/tui/board/Card.js';
import { Column } from '../../../src/tui/board/Column.js';
import { position } from '../../support/positions.js';

const rowsOf = (element) => renderToString(element).split('\n');

test.each([
  [3, 3, ['10♥', '│♥│', '╰─╯']],
  [6, 4, ['╭10♥─╮', '│    │', '│  ♥ │', '╰────╯']],
])('a card of %i by %i', (width, height, rows) => {
  expect(rowsOf(<Card card="TH" width={width} height={height} />)).toEqual(rows);
});

test.each([
  [9, 7],
  [13, 10],
])('at %i by %i each rank has a picture of its own, inside the outline', (width, height) => {
  const faces = setOf('S').map((card) => rowsOf(<Card card={card} width={width} height={height} />).slice(1, -1));
  expect(new Set(faces.map(String)).size).toBe(13);
  expect(faces.flat().filter((row) => !new RegExp(`^│.{${width - 2}}│$`).test(row))).toEqual([]);
});

test('a back says how many cards share it', () => {
  expect(rowsOf(<Back width={6} height={1} count={4} />)).toEqual(['╭x4░░╮']);
});

const column = (text, props) =>
  rowsOf(
    <Column
      index={9}
      cards={position([text]).columns[0]}
      cardWidth={6}
      cardHeight={3}
      pitch={8}
      depth={9}
      {...props}
    />,
  ).map((row) => row.trim());

test('without colour, each run starts with an edge, and covered, movable, held and changed cards differ', () => {
  const before = position(['KD QD JC 9S 8S']).columns[0];
  expect(column('KD QD JC 9S 8S 7S', { chosen: 2, held: true, before })).toEqual([
    '10',
    '╭K♦┄┄╮',
    '│Q♦  │',
    '╭J♣┄┄╮',
    '╭9♠──╮',
    '►┏8♠━━┓',
    '┃7♠• ┃',
    '┃  ♠ ┃',
    '┗━━━━┛',
  ]);
});

test('a folded run keeps its first card and its last', () => {
  expect(column('2C 2C | KD QD JD TD 9D 8D AC JC TC 9C 5H')).toEqual([
    '10',
    '╭x2░░╮',
    '╭K♦┄┄╮',
    '│…8♦ │',
    '╭A♣┄┄╮',
    '╭J♣┄┄╮',
    '│10♣ │',
    '│9♣  │',
    '╭5♥──╮',
    '╰────╯',
  ]);
});
