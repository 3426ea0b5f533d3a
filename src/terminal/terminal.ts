import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import type { ReadStream, WriteStream } from 'node:tty';
import { Keyboard, type KeyListeners } from './keyboard.js';
import type { Stroke } from './rows.js';

const mode = (numbers: readonly number[], on: boolean): string =>
  numbers.map((n) => `\x1b[?${n}${on ? 'h' : 'l'}`).join('');

const MODES = { wrap: 7, cursor: 25, focus: 1004, alternateScreen: 1049, paste: 2004, synchronized: 2026 } as const;
const MOUSE_MODES = [1000, 1002, 1006];

/** This leaves a terminal with no alternate screen blank, where the prompt would otherwise land on the board. */
const ERASE = '\x1b[H\x1b[J';
/** Down one row, scrolling at the last. */
const INDEX = '\x1bD';

/** Glyphs whose width Unicode leaves to the terminal. Where the cursor stands after them tells what it chose. */
const AMBIGUOUS = '♠─';
const ASK_WIDTH = `\x1b[H${AMBIGUOUS}\x1b[6n`;
/** How long after that question its answer may still be on the way. */
const ANSWER_MS = 300;

/** Another program may have left the keypad sending sequences in place of digits. */
const NUMERIC_KEYPAD = '\x1b>';

const ENTER =
  NUMERIC_KEYPAD +
  mode([MODES.alternateScreen, MODES.paste, MODES.focus], true) +
  mode([MODES.cursor, MODES.wrap], false);
const LEAVE = `\x1b[0m${ERASE}${mode([...MOUSE_MODES, MODES.paste, MODES.focus], false)}${mode([MODES.wrap, MODES.cursor], true)}${mode([MODES.alternateScreen], false)}`;

/** After a resize, some terminals keep cells beyond the new edge. This leaves the scrollback alone. */
const WIPE = '\x1b[2J';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Listeners extends KeyListeners {
  readonly onFocusLost?: () => void;
  readonly onResize: () => void;
  readonly onHangUp: () => void;
  /** The terminal has turned out to draw suits and box lines wider than one cell, so only ASCII will line up. */
  readonly onWideGlyphs?: () => void;
}

interface Quirks {
  /** Whether to ask how wide it draws the glyphs. Nothing waits for the answer. */
  readonly glyphWidth?: boolean;
  /** Whether to scroll what it shows into its history first, in case the game is drawn over that. */
  readonly alternateScreen?: boolean;
  /** Whether it sends Shift-Tab as Esc and Tab, as the Linux console does. */
  readonly escapedTab?: boolean;
}

/** After a key that was typed ahead, the game can end before the answer comes, and the shell would then read it. */
function swallowAnswer(deadline: number): void {
  const byte = Buffer.alloc(1);
  while (performance.now() < deadline && byte.toString() !== 'R') {
    let fd: number | undefined;
    try {
      // Opened afresh, as standard input may block, or be a file.
      fd = openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK);
      readSync(fd, byte);
    } catch {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
    if (fd !== undefined) closeSync(fd);
  }
}

/** The full-screen terminal: one way in, one way out, and nothing written in between that could scroll. */
export class Terminal {
  entered = false;
  private mouse = false;
  private askedAt: number | undefined;
  private answered = false;

  constructor(
    private readonly input: ReadStream,
    private readonly screen: WriteStream & { readonly fd: number },
    private readonly quirks: Quirks,
  ) {}

  /** Some terminals give no size at all. */
  size(): Size {
    const [width, height] = this.screen.getWindowSize();
    return { width: width || 80, height: height || 24 };
  }

  listen({ onFocusLost, onResize, onHangUp, onWideGlyphs, ...onKeys }: Listeners): void {
    const keyboard = new Keyboard({
      ...onKeys,
      escapedTab: this.quirks.escapedTab,
      onReport: (report) => {
        if (report.kind === 'focus' && !report.focused) onFocusLost?.();
        if (report.kind !== 'cursor' || this.askedAt === undefined || this.answered) return;
        this.answered = true;
        if (report.x > AMBIGUOUS.length) onWideGlyphs?.();
      },
    });
    this.input.setEncoding('utf8').on('data', (text: string) => keyboard.read(text));
    this.input.on('end', onHangUp).on('error', onHangUp);
    this.screen.on('error', onHangUp).on('resize', onResize);
  }

  enter(): void {
    // After SIGSTOP the shell resets the modes behind our back, and Node skips a mode that it thinks is set.
    if (this.entered) this.input.setRawMode(false);
    this.input.setRawMode(true);
    const scroll = this.quirks.alternateScreen ? INDEX.repeat(this.size().height) : '';
    const ask = this.quirks.glyphWidth && this.askedAt === undefined ? ASK_WIDTH : '';
    if (ask) this.askedAt = performance.now();
    this.screen.write((this.entered ? LEAVE : '') + ENTER + scroll + ask + ERASE);
    this.entered = true;
    this.mouse = false;
    // Node reads the size again only on this signal, which a stopped process misses.
    process.emit('SIGWINCH');
  }

  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    try {
      writeSync(this.screen.fd, LEAVE);
      if (this.askedAt !== undefined && !this.answered) swallowAnswer(this.askedAt + ANSWER_MS);
      this.input.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing left to restore.
    }
  }

  setMouse(on: boolean): void {
    if (on !== this.mouse) this.screen.write(mode(MOUSE_MODES, on));
    this.mouse = on;
  }

  /** Asks the terminal to put the text on the clipboard (OSC 52). It may refuse, and never says so. */
  copy(text: string): void {
    this.screen.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** One write, which terminals with synchronized output show all at once. */
  paint(strokes: readonly Stroke[], wipe: boolean): void {
    if (strokes.length === 0) return;
    const body = strokes.map(({ x, y, text }) => `\x1b[${y + 1};${x + 1}H${text}`);
    this.screen.write(
      mode([MODES.synchronized], true) + (wipe ? WIPE : '') + body.join('') + mode([MODES.synchronized], false),
    );
  }
}
