import { openSync } from 'node:fs';
import { Transform } from 'node:stream';
import { ReadStream } from 'node:tty';
import type { Request } from '../app/actions.js';
import { viewShown } from '../app/modes/stack.js';
import { isStarted } from '../app/play/attempt.js';
import type { Opening } from '../app/play/starting.js';
import type { Settings } from '../app/settings.js';
import { formatGame } from '../notation/game-file.js';
import { capitalised } from '../notation/text.js';
import { causeOfError, foldersOf, quietly } from '../storage/files.js';
import { Storage } from '../storage/storage.js';
import { colourLevelOf, languageOf, mayLackAlternateScreen, showsUnicode } from '../terminal/abilities.js';
import { dieOf, onEnding, onSuspend } from '../terminal/signals.js';
import { Terminal } from '../terminal/terminal.js';
import { WORKER, WorkerClient } from '../worker/client.js';
import { farewell } from './farewell.js';
import { type DealFlags, type LookFlags, overridden } from './options.js';
import { Failure, misuse, print, warn } from './output.js';
import { type Runtime, startRuntime } from './runtime.js';

/** Milliseconds between the moves of a playout: to be watched, to be heard, and for a script. */
const PACES = {
  screen: { line: 180, finish: 45, goal: 450, replay: 400 },
  speech: { line: 1500, finish: 0, goal: 0, replay: 1500 },
  script: { line: 0, finish: 0, goal: 0, replay: 0 },
} as const;

const LONGEST_LINE = 2 ** 20;

/** TypeScript has this type only for browsers. */
declare const WebAssembly: { readonly Memory: new (pages: { initial: number }) => unknown };

interface Session {
  readonly flags: LookFlags & DealFlags;
  readonly file?: string;
  readonly replay?: boolean;
  /** A puzzle or a lesson to open over the game. */
  readonly request?: Request;
  /** What was left out of the file. */
  readonly warning?: string;
  readonly opening: (storage: Storage, settings: Settings) => Promise<Opening>;
}

/** When the game came in on standard input, the keys must come from the terminal itself. */
function keyboardFor(file: string | undefined): NodeJS.ReadStream | ReadStream | undefined {
  if (file !== '-') return process.stdin;
  const device = process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty';
  return process.stdout.isTTY ? quietly(() => new ReadStream(openSync(device, 'r+'))) : undefined;
}

/** Passes bytes on, and fails at a line that is too long: readline would keep all of an endless one. */
function lineLimit(): Transform {
  let length = 0;
  return new Transform({
    transform(chunk: Buffer, _, pass) {
      const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r'));
      length = end < 0 ? length + chunk.length : chunk.length - end - 1;
      pass(length > LONGEST_LINE ? misuse('standard input: a line is over 1 MB') : null, chunk);
    },
  });
}

async function playInLines(
  runtime: Runtime,
  input: NodeJS.ReadableStream | undefined,
  interactive: boolean,
): Promise<void> {
  const { runPlain } = await import('../plain/run.js');
  const { createInterface } = process.getBuiltinModule('node:readline');
  let paused = false;
  const leave = (): void => {
    paused = runtime.model().away;
    runtime.dispatch({ kind: 'away', away: true });
    runtime.sync();
  };
  onSuspend(leave, () => runtime.dispatch({ kind: 'away', away: paused }));
  // The iterator is made at once: lines that arrive before it exists are lost.
  const reader = input && createInterface({ input: input.pipe(lineLimit()), terminal: false })[Symbol.asyncIterator]();
  runtime.warmUp();
  await runPlain(runtime, { lines: reader ?? [], write: (text) => process.stdout.write(text), interactive });
}

/** One run of the game, on the screen or in lines, from its opening to its last words. */
export async function runSession({ flags, file, replay, request, warning, opening }: Session): Promise<void> {
  const keyboard = keyboardFor(file);
  const interactive = keyboard?.isTTY === true;
  const onScreen = interactive && process.stdout.isTTY && process.env.TERM !== 'dumb' && !flags.plain;
  const storage = new Storage(foldersOf(process.env), !interactive);
  const settings = { ...overridden(storage.settings(), flags), ...(onScreen ? {} : { animation: false }) };
  const pace = PACES[onScreen ? 'screen' : interactive ? 'speech' : 'script'];
  const client = new WorkerClient(WORKER, true);
  const runtime = startRuntime({ opening: await opening(storage, settings), request, settings, storage, client, pace });
  const first = runtime.model().attempt.id;
  const { env, platform } = process;
  const unicode = showsUnicode(env, platform);
  const quirks = {
    glyphWidth: unicode && settings.characters !== 'ascii',
    alternateScreen: mayLackAlternateScreen(env),
    escapedTab: env.TERM?.startsWith('linux'),
  };
  const terminal = onScreen ? new Terminal(keyboard, process.stdout, quirks) : undefined;
  if (replay) runtime.dispatch({ kind: 'open', id: first, purpose: 'replay' });
  if (warning) runtime.dispatch({ kind: 'notice', notice: { text: `${capitalised(warning)}.`, tone: 'bad' } });

  function end(signal?: NodeJS.Signals): void {
    const practised = viewShown(runtime.model()).unsaved;
    const { cause, unsaved } = runtime.close();
    terminal?.leave();
    const { attempt, standing, notices } = runtime.model();
    if (signal !== 'SIGHUP') {
      for (const { text, tone, shownAt } of notices) if (tone === 'bad' && shownAt === undefined) warn(text);
      const remedy = unsaved.length > 0 ? '. To play on, put these lines in a file for "spider play"' : '';
      if (cause) warn(`not saved: ${cause}${remedy}`);
      for (const { game } of unsaved) print(formatGame(game));
      const parting = {
        attempt,
        standing,
        saved: interactive && !cause,
        file: attempt.id === first ? file : undefined,
      };
      // The game behind a puzzle or a lesson may never have been seen.
      if (!practised || isStarted(attempt)) print(...farewell(parting));
    }
    if (signal && signal !== 'SIGINT') dieOf(signal);
    else if (interactive || signal) process.exit(0);
    else keyboard?.destroy();
  }

  onEnding(end);
  // Runs before the handler that reports an internal error, so that its line is not lost with the screen.
  process.prependListener('uncaughtException', () => {
    terminal?.leave();
    storage.flush(undefined);
  });
  process.on('exit', () => terminal?.leave());

  try {
    if (terminal) {
      const colours = flags.color === false ? 0 : colourLevelOf(env, platform);
      const abilities = { colours, unicode, language: languageOf(env, platform) };
      // Ink's layout engine needs this, which `ulimit -v` refuses. Left to fail there, it prints lines of its own.
      new WebAssembly.Memory({ initial: 0 });
      const { runScreen } = await import('../tui/run.js');
      await runScreen(runtime, terminal, abilities, { quit: () => end(), hangUp: () => end('SIGHUP') });
      setImmediate(runtime.warmUp);
    } else {
      await playInLines(runtime, keyboard, interactive);
      end();
    }
  } catch (error) {
    runtime.close();
    terminal?.leave();
    keyboard?.destroy();
    if (!terminal) throw error;
    throw new Failure(`the screen cannot start (${causeOfError(error)}); spider --plain plays without it`, 1);
  }
}
