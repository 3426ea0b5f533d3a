import { constants } from 'node:os';
import { describe, expect, test } from 'vitest';
import { SPIDER } from '../../scripts/support/pty.js';
import { fileIn, launch, newHome } from '../support/home.js';

const ASKS_FOR_CURSOR = '\x1b[6n';

/** A shell that prints the line settings before and after the game, and the game's pid in between. */
async function inShell({ nodeFlags = '', limit = '-c 0', ...options } = {}) {
  const game = `sh -c 'ulimit ${limit}; echo "pid $$"; exec "$0" ${nodeFlags} "$1" --seed 42' "$0" "$1"`;
  const script = `echo scrollback; before=$(stty -g); ${game}; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored; echo end; read _`;
  const pty = await launch([], { command: ['sh', '-c', script, process.execPath, SPIDER], ...options });
  return { pty, pid: Number(/pid (\d+)/.exec(pty.output)[1]) };
}

async function expectRestored(pty, exit) {
  await pty.shows(/^end$/m);
  expect(pty.text).toMatch(new RegExp(`^scrollback\\n[\\s\\S]*exit ${exit}\\nrestored`));
  expect(pty.emulator.buffer.active.type).toBe('normal');
  expect(pty.emulator.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    sendFocusMode: false,
    wraparoundMode: true,
  });
  expect(pty.output.lastIndexOf('\x1b[?25h')).toBeGreaterThanOrEqual(pty.output.lastIndexOf('\x1b[?25l'));
}

describe('the terminal is left as it was found', () => {
  test.each(['q', '\x03'])('after the key %j', async (key) => {
    const { pty } = await inShell();
    pty.send(key);
    await expectRestored(pty, 0);
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGUSR2', 'SIGALRM', 'SIGXCPU', 'SIGABRT', 'SIGPROF'])(
    'after %s',
    async (signal) => {
      const { pty, pid } = await inShell();
      process.kill(pid, signal);
      await expectRestored(pty, signal === 'SIGINT' ? 0 : 128 + constants.signals[signal]);
    },
  );

  test.each(['throw new Error("boom")', 'Promise.reject(new Error("boom"))'])(
    'after an internal error, told in one line: %s',
    async (fault) => {
      const hook = fileIn(newHome(), `process.on('SIGURG', () => { ${fault} });`, 'fault.cjs');
      const { pty, pid } = await inShell({ nodeFlags: `-r ${hook}` });
      process.kill(pid, 'SIGURG');
      await expectRestored(pty, 1);
      expect(pty.text).toMatch(/pid \d+\nspider: internal error: boom\nexit/);
    },
  );

  // Ink's layout engine is WebAssembly, which reserves more addresses than this. Only Linux enforces the limit.
  test.runIf(process.platform === 'linux')('when the screen cannot start, and one line names --plain', async () => {
    const { pty } = await inShell({ limit: '-v 3000000', width: 200, shows: /^end$/m });
    await expectRestored(pty, 1);
    expect(pty.text).toMatch(/pid \d+\nspider: the screen cannot start.*--plain.*\nexit/);
  });

  test('on Ctrl-Z, which says how to come back, and fg brings the game back at the new size', async () => {
    const pty = await launch([], { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ' }, shows: 'ready>' });
    pty.send(`"${process.execPath}" "${SPIDER}" --seed 42\r`);
    await pty.shows('Score');
    pty.send('\x1a');
    await pty.shows(/Type fg[\s\S]*Stopped[\s\S]*ready>/);
    expect(pty.emulator.modes.mouseTrackingMode).toBe('none');
    pty.resize(120, 40);
    pty.send('fg\r');
    await pty.shows(() => pty.emulator.buffer.active.type === 'alternate' && pty.lines[39] !== '');
    pty.send('d');
    await pty.shows('Moves 1');
    expect(pty.emulator.modes.mouseTrackingMode).toBe('drag');
  });

  test('with no alternate screen: the board is erased, and what it covered is in the history', async () => {
    const { pty } = await inShell({ env: { TERM: 'screen' } });
    pty.send('q');
    await pty.shows(/^end$/m);
    pty.emulator.reset();
    pty.emulator.write(pty.output.replaceAll('[?1049', '[?1048'));
    await expect.poll(() => pty.text.trim()).toMatch(/^Deal this game again: .*\nexit 0\nrestored\nend$/);
    expect(pty.emulator.buffer.normal.getLine(0).translateToString(true)).toBe('scrollback');
  });
});

describe('the width of the glyphs', () => {
  test('is asked for without waiting, and two cells bring ASCII', async () => {
    const pty = await launch(['--seed', '42'], { shows: /♠[\s\S]*♠/ });
    expect(pty.output).toContain(ASKS_FOR_CURSOR);
    pty.send('\x1b[1;5R');
    await pty.shows(() => pty.text.includes('Score') && !/[^\0-~]/.test(pty.text));
  });

  test('of one cell keeps Unicode, whatever looks like an answer later', async () => {
    const pty = await launch(['--seed', '42']);
    pty.send('\x1b[1;3R\x1b[1;5Rd');
    await pty.shows('Moves 1');
    expect(pty.text).toContain('♠');
  });

  test.each([
    [['--ascii'], {}],
    [[], { LANG: '' }],
  ])('is not asked for with %j and %j, where all is ASCII', async (flags, env) => {
    const { output } = await launch(flags, { env });
    expect(output).not.toContain(ASKS_FOR_CURSOR);
    expect(output).not.toMatch(/[^\0-~]/);
  });
});
