import { describe, expect, test } from 'vitest';
import { digitsFor } from '../../scripts/support/keys.js';
import { KEYS, mouse } from '../../scripts/support/pty.js';
import { dealGame } from '../../src/app/play/deals.js';
import { replayed } from '../../src/game/game.js';
import { runLength } from '../../src/rules/cards.js';
import { winOf } from '../support/games.js';
import { fileIn, launch, newHome } from '../support/home.js';

const DEAL = ['--seed', '42', '--suits', '4'];

/** Each move with the position before it. */
function stepsOf(game) {
  const win = winOf(game);
  return win.map((move, i) => ({ move, columns: replayed(game, win.slice(0, i)).position.columns }));
}

const fewer = ({ move, columns }) => KEYS.down.repeat(runLength(columns[move.from].up) - move.count);

function arrowsFor(game) {
  let cursor = 0;
  const goTo = (column) => {
    const keys = column > cursor ? KEYS.right.repeat(column - cursor) : KEYS.left.repeat(cursor - column);
    cursor = column;
    return keys;
  };
  return stepsOf(game).map((step) =>
    step.move.kind === 'deal' ? 'd' : `${goTo(step.move.from)}${fewer(step)}\r${goTo(step.move.to)} `,
  );
}

describe('a whole game is won', () => {
  test.each([
    ['arrow keys', 2, arrowsFor, [], {}],
    [
      'digits, in ASCII without colour, under CI',
      4,
      (game) => digitsFor(game, winOf(game)),
      ['--ascii'],
      { CI: 'true', NO_COLOR: '1' },
    ],
  ])('by %s, in one burst', async (_, suits, keysFor, flags, env) => {
    const keys = keysFor(dealGame({ seed: 'won', suits }));
    const pty = await launch(['--seed', 'won', '--suits', `${suits}`, ...flags], { env });
    pty.send(keys.join(''));
    await pty.shows('You won');
    expect(pty.text).toContain(`Moves ${keys.length} `);
    expect(/\[[\d;]*m/.test(pty.output)).toBe(!env.NO_COLOR);
    expect(/[^\0-~]/.test(pty.output)).toBe(flags.length === 0);
  });

  test('by mouse, aiming at what the screen shows', async () => {
    const pty = await launch(['--seed', 'won', '--no-animation'], { height: 60 });
    for (const [i, { move }] of stepsOf(dealGame({ seed: 'won', suits: 1 })).entries()) {
      const click = (x, y) => mouse('press', x, y) + mouse('release', x, y);
      // Two clicks on the stock in quick succession would be a double click, which deals once.
      if (move.kind === 'deal') {
        pty.send(click(40, 0));
        pty.send(
          click(
            76,
            pty.lines.findIndex((line) => /\d deal/.test(line)),
          ),
        );
      } else {
        const [from, to] = [move.from, move.to].map((column) => 4 + 8 * column);
        const rows = pty.lines
          .slice(0, 50)
          .flatMap((line, y) => (/[\dAJQK]♠/.test(line.slice(from - 3, from + 4)) ? [y] : []));
        const y = rows.at(-move.count);
        pty.send(
          i % 2
            ? click(from, y) + click(to, 9)
            : mouse('press', from, y) + mouse('drag', to, 9) + mouse('release', to, 9),
        );
      }
      await pty.shows(`Moves ${i + 1} `);
    }
    expect(pty.text).toContain('You won');
  });
});

test('unknown sequences and pastes do no harm, and a sequence may arrive in two reads', async () => {
  const pty = await launch(DEAL);
  pty.send('\x1b[29;5~\x1b[200~d41q\x1b[201~\x1b]11;rgb:dd/dd/dd\x07\x1b[C\x1b[');
  await pty.shows('[2]');
  pty.send('C');
  await pty.shows('[3]');
  expect(pty.text).toContain('Moves 0');
});

test('a resize redraws cleanly, through a window that is too small', async () => {
  const pty = await launch(DEAL, { shows: 'winnable' });
  const { text } = pty;
  pty.resize(50, 12);
  await pty.shows('too small');
  pty.resize(120, 40);
  await pty.shows('╭5♠─────╮');
  pty.resize(80, 24);
  await pty.shows(() => pty.text === text);
});

test('a cursor move writes under 600 bytes, and never clears the screen', async () => {
  const pty = await launch(DEAL, { shows: 'winnable' });
  const opening = pty.output.length;
  pty.send(KEYS.right);
  await pty.shows('[2]');
  expect(Buffer.byteLength(pty.output.slice(opening))).toBeLessThan(600);
  expect(pty.output).not.toMatch(/\[[23]J|\n/);
});

test('the source plays without the bundle and its stand-ins, and draws the same cells', async () => {
  const frameOf = async (command) => {
    const pty = await launch([...DEAL, '--no-animation', '--scoring', 'classic'], {
      command,
      shows: 'winnable',
      width: 120,
      height: 40,
    });
    pty.send('41d8');
    await pty.shows('Holding');
    const { active } = pty.emulator.buffer;
    // The first row holds the clock.
    return Array.from({ length: 39 * 120 }, (_, i) => {
      const cell = active.getLine(1 + Math.floor(i / 120)).getCell(i % 120);
      return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
    });
  };
  expect(await frameOf([process.execPath, '--import', 'tsx', 'scripts/dev.ts'])).toEqual(await frameOf(undefined));
});

test('the click that raises the window, the keypad, other digits and the Shift-Tab of the Linux console', async () => {
  const pty = await launch(DEAL, { env: { LANG: 'cs_CZ', TERM: 'linux' } });
  expect([pty.output.includes('\x1b>'), pty.emulator.modes.sendFocusMode]).toEqual([true, true]);
  const stock = [76, pty.lines.findIndex((line) => /\d deal/.test(line))];
  pty.send(`\x1b[O\x1b[I${mouse('press', ...stock)}${mouse('release', ...stock)}\x1bOt１áé`);
  await pty.shows(/Moves 2[\s\S]*5 deals/);
  pty.send('\t\x1b\t');
  await pty.shows('> o');
});

test('with auto-pause on, losing the focus pauses, and --unicode overrules the locale and the setting', async () => {
  const home = newHome();
  fileIn(home, '{"format":1,"autoPause":true,"ascii":true}', 'settings.json');
  const pty = await launch([...DEAL, '--unicode'], { home, env: { LANG: 'C' }, shows: '♠' });
  pty.send('41\x1b[O');
  await pty.shows(/Paused[\s\S]*Moves 1/);
});
