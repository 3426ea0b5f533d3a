import { MOST_MOVES_SAID } from '../app/words/review.js';
import { spoken } from '../app/words/voice.js';
import { cardLabel } from '../notation/cards.js';
import { formatMove } from '../notation/moves.js';
import { VOICE } from '../plain/speech.js';
import type { Move } from '../rules/moves.js';
import { showsUnicode } from '../terminal/abilities.js';

/** Ends a command with one line on standard error. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: 1 | 2,
  ) {
    super(message);
  }
}

/** Bad arguments or a bad file. */
export const misuse = (message: string): Failure => new Failure(message, 2);

export const warn = (message: string): void => void process.stderr.write(`spider: ${message}\n`);

export const print = (...lines: readonly string[]): void =>
  void process.stdout.write(lines.map((line) => `${line}\n`).join(''));

/** The flags that bear on how text is printed. */
export interface TextFlags {
  readonly ascii?: boolean;
  readonly unicode?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

export const wantsAscii = (flags: TextFlags): boolean =>
  Boolean(flags.ascii || flags.plain) || !(flags.unicode || showsUnicode(process.env, process.platform));

/** A sentence of the app's, with its cards written as the flags ask. JSON is the same in every locale. */
export function written(text: string, flags: TextFlags): string {
  const ascii = flags.json ? Boolean(flags.ascii) : wantsAscii(flags);
  return spoken(text, flags.plain ? VOICE : { ...VOICE, card: (card) => cardLabel(card, ascii) });
}

const BAR_CELLS = 24;

const canRedraw = (): boolean => process.stderr.isTTY && process.env.TERM !== 'dumb';

/** One line on standard error, when that is a terminal. It is wiped before anything else is printed. */
export function showProgress(fraction: number, label: string): void {
  if (!canRedraw()) return;
  const bar = '#'.repeat(Math.floor(Math.min(1, fraction) * BAR_CELLS)).padEnd(BAR_CELLS, '-');
  process.stderr.write(`\r${`[${bar}] ${label}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
}

export function wipeProgress(): void {
  if (canRedraw()) process.stderr.write('\r\x1b[K');
}

/** A line of moves for a person to read. */
export function abridged(moves: readonly Move[]): string {
  const more = moves.length - MOST_MOVES_SAID;
  return `${moves.slice(0, MOST_MOVES_SAID).map(formatMove).join(' ')}${more > 0 ? ` and ${more} more, which --json gives` : ''}`;
}
