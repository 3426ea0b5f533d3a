import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/starting.js';
import { Painter } from '../../src/tui/painter.js';
import { appWith } from '../support/app.js';

const paint = (terminal, strokes) =>
  new Promise((done) =>
    terminal.write(strokes.map(({ x, y, text }) => `\x1b[${y + 1};${x + 1}H${text}`).join(''), done),
  );

const cellsOf = ({ buffer: { active } }) =>
  Array.from({ length: 24 * 80 }, (_, i) => {
    const cell = active.getLine(Math.floor(i / 80)).getCell(i % 80);
    return [
      cell.getChars(),
      cell.getFgColor(),
      cell.getBgColor(),
      cell.isBold(),
      cell.isDim(),
      cell.isInverse(),
    ].join();
  });

const newTerminal = () => new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });

test.each([
  ['felt', 3, '42'],
  ['terminal', 1, '蜘蛛 café'],
  ['felt', 0, '42'],
])(
  'drawing only what changed leaves the same screen as drawing it all (%s, level %i, seed %s)',
  async (theme, colours, seed) => {
    const app = appWith(dealGame({ seed, suits: 4 }), { colours, settings: { theme } });
    const [painter, terminal] = [new Painter(colours), newTerminal()];
    for (const key of 'x→1⎋d?⎋u') {
      app.press(key);
      await paint(terminal, painter.strokesFor(app.screen.picture()));
    }
    const whole = newTerminal();
    await paint(whole, new Painter(colours).strokesFor(app.screen.picture()));
    expect(cellsOf(terminal)).toEqual(cellsOf(whole));
    expect(app.lines.map((_, y) => terminal.buffer.active.getLine(y).translateToString().trimEnd())).toEqual(app.lines);
    expect(painter.strokesFor(app.screen.picture())).toEqual([]);
  },
);
