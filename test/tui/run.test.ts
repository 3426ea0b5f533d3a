import { describe, expect, test } from 'vitest';
import { digitsFor } from '../../scripts/support/keys.js';
import { KEYS, mouse, SPIDER } from '../../scripts/support/pty.js';
import { dealGame } from '../../src/app/play/starting.js';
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
      if (move.kind === 'deal') {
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
          .flatMap((line, y) => (/♠[─•]/.test(line.slice(from - 3, from + 4)) ? [y] : []));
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
  await pty.shows('╰───────5♠╯');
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

describe('the terminal is left as it was found', () => {
  /** A shell that prints the line settings before and after the game, and the game's pid in between. */
  async function inShell(nodeFlags = '') {
    const game = `sh -c 'echo "pid $$"; exec "$0" ${nodeFlags} "$1" --seed 42' "$0" "$1"`;
    const script = `echo scrollback; before=$(stty -g); ${game}; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored; echo end; read _`;
    const pty = await launch([], { command: ['sh', '-c', script, process.execPath, SPIDER] });
    return { pty, pid: Number(/pid (\d+)/.exec(pty.output)[1]) };
  }

  async function expectRestored(pty, exit) {
    await pty.shows(/^end$/m);
    expect(pty.text).toMatch(new RegExp(`^scrollback\\n[\\s\\S]*exit ${exit}\\nrestored`));
    expect(pty.emulator.buffer.active.type).toBe('normal');
    expect(pty.emulator.modes).toMatchObject({
      mouseTrackingMode: 'none',
      bracketedPasteMode: false,
      wraparoundMode: true,
    });
    expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(pty.output.lastIndexOf('\x1b[?25l'));
  }

  test.each(['q', '\x03'])('after the key %j', async (key) => {
    const { pty } = await inShell();
    pty.send(key);
    await expectRestored(pty, 0);
  });

  test.each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 0],
  ])('after %s', async (signal, exit) => {
    const { pty, pid } = await inShell();
    process.kill(pid, signal);
    await expectRestored(pty, exit);
  });

  test.each(['throw new Error("boom")', 'Promise.reject(new Error("boom"))'])(
    'after an internal error, told in one line: %s',
    async (fault) => {
      const { pty, pid } = await inShell(
        `-r ${fileIn(newHome(), `process.on('SIGUSR2', () => { ${fault} });`, 'fault.cjs')}`,
      );
      process.kill(pid, 'SIGUSR2');
      await expectRestored(pty, 1);
      expect(pty.text).toMatch(/pid \d+\nspider: internal error: boom\nexit/);
    },
  );

  test('on Ctrl-Z, and fg brings the game back at the new size', async () => {
    const pty = await launch([], { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ' }, shows: 'ready>' });
    pty.send(`"${process.execPath}" "${SPIDER}" --seed 42\r`);
    await pty.shows('Score');
    pty.send('\x1a');
    await pty.shows(/Stopped[\s\S]*ready>/);
    expect(pty.emulator.modes.mouseTrackingMode).toBe('none');
    pty.resize(120, 40);
    pty.send('fg\r');
    await pty.shows('╰───────5♠╯');
    pty.send('d');
    await pty.shows('Moves 1');
    expect(pty.emulator.modes.mouseTrackingMode).toBe('drag');
  });
});
