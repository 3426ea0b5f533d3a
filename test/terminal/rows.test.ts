import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { strokesBetween } from '../../src/terminal/rows.js';
import { screenWith } from '../support/screen.js';

const newTerminal = () => new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });

const paint = (terminal, strokes) =>
  new Promise((done) =>
    terminal.write(strokes.map(({ x, y, text }) => `\x1b[${y + 1};${x + 1}H${text}`).join(''), done),
  );

const cellsOf = ({ buffer: { active } }) =>
  Array.from({ length: 24 * 80 }, (_, i) => {
    const cell = active.getLine(Math.floor(i / 80)).getCell(i % 80);
    return [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
    ].join();
  }).join('\n');

test.each([
  ['felt', 3, '42'],
  ['contrast', 1, '42'],
  ['terminal', 1, '蜘蛛 café'],
  ['felt', 0, '42'],
])(
  "writing only what changed leaves the same screen as Ink's whole frame (%s, level %i, seed %s)",
  async (theme, colours, seed) => {
    const screen = await screenWith(dealGame({ seed, suits: 4 }), { colours, settings: { theme } });
    const terminal = newTerminal();
    let before = [];
    for (const key of 'x→1⎋d?⎋u') {
      await screen.press(key);
      await paint(terminal, strokesBetween(before, screen.rows(), 80));
      before = screen.rows();
      const whole = newTerminal();
      await paint(
        whole,
        before.map((text, y) => ({ x: 0, y, text })),
      );
      expect(cellsOf(terminal)).toEqual(cellsOf(whole));
    }
    expect(strokesBetween(before, before, 80)).toEqual([]);
  },
);
