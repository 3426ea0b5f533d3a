import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const SPIDER = resolve(import.meta.dirname, '../../bin/spider.js');

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
} as const;

/** A mouse report, for a cell counted from 0. */
export const mouse = (event: 'press' | 'drag' | 'release', x: number, y: number): string =>
  `\x1b[<${event === 'drag' ? 32 : 0};${x + 1};${y + 1}${event === 'release' ? 'm' : 'M'}`;

export const freshFolder = (): string => mkdtempSync(join(tmpdir(), 'spider-'));

/** Nothing is inherited but the path, so that nothing can reach the real home folder. */
export const environment = (home: string, more: Record<string, string> = {}): Record<string, string> => ({
  PATH: process.env.PATH ?? '',
  HOME: home,
  SPIDER_HOME: home,
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
  LANG: 'C.UTF-8',
  ...more,
});

interface PtyOptions {
  readonly home: string;
  readonly width?: number;
  readonly height?: number;
  readonly env?: Record<string, string>;
  /** What to run instead of the built game. */
  readonly command?: readonly string[];
}

const PATIENCE_MS = 60_000;

/** The built game in a real pseudo-terminal, with an emulator to show what a player would see. */
export class Pty {
  readonly process: IPty;
  readonly emulator: xterm.Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  output = '';
  /** When the latest output arrived, before the emulator spent any time on it. */
  heardAt = 0;
  #unparsed = 0;
  #onChange: (() => void) | undefined;

  constructor(
    args: readonly string[],
    { home, width = 80, height = 24, env, command = [process.execPath, SPIDER] }: PtyOptions,
  ) {
    this.emulator = new xterm.Terminal({ cols: width, rows: height, allowProposedApi: true });
    this.process = spawn(command[0], [...command.slice(1), ...args], {
      cols: width,
      rows: height,
      env: environment(home, env),
    });
    this.process.onData((data) => {
      this.heardAt = performance.now();
      this.output += data;
      this.#unparsed++;
      this.emulator.write(data, () => {
        this.#unparsed--;
        this.#onChange?.();
      });
    });
    this.exited = new Promise((done) => this.process.onExit((exit) => this.emulator.write('', () => done(exit))));
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, y) =>
        active
          .getLine(active.baseY + y)
          ?.translateToString()
          .trimEnd() ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  send(keys: string): void {
    this.process.write(keys);
  }

  resize(width: number, height: number): void {
    this.emulator.resize(width, height);
    this.process.resize(width, height);
  }

  /** Resolves once the screen shows the text, or passes the test. The time limit only catches a hang. */
  shows(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const passes = (): boolean => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    return new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`the screen never showed ${wanted}:\n${this.text}`)), PATIENCE_MS);
      this.#onChange = () => {
        // Like a real terminal, it shows no frame that is half written.
        if (this.#unparsed > 0 || this.emulator.modes.synchronizedOutputMode || !passes()) return;
        clearTimeout(timer);
        this.#onChange = undefined;
        done();
      };
      this.#onChange();
    });
  }

  async kill(): Promise<void> {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}
