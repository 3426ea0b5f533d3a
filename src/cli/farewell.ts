import type { Model } from '../app/model.js';
import { isUnfinished, outcomeOf } from '../app/play/attempt.js';
import { shareLine } from '../app/words/figures.js';
import { isDealOf, spellSeed } from '../game/deal.js';
import type { Game } from '../game/game.js';
import { isOpen } from '../game/position.js';
import { kpatLabel } from '../notation/game-file.js';
import { printable } from '../notation/text.js';

/** One word for a POSIX shell. What a terminal would act on is spelt in bytes, so that the word still means the same. */
function quotedForPosix(text: string): string {
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  const inOctal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return `$'${text.replace(/[^\w ./-]/gu, inOctal)}'`;
}

/** cmd.exe or PowerShell acts on these even inside double quotes, and the two have no escape in common. */
const UNQUOTABLE_ON_WINDOWS = /["“”„$`]|%.*%|\\$/;

/** One word for this system's shells, if there is a way to write it. */
function quoted(text: string): string | undefined {
  if (/^[\w:./-]+$/.test(text)) return text;
  if (process.platform !== 'win32') return quotedForPosix(text);
  return printable(text) === text && !UNQUOTABLE_ON_WINDOWS.test(text) ? `"${text}"` : undefined;
}

/** The flags that deal this game, unless its seed is only the label of a layout. */
function dealFlags({ seed, kpat, start, noUndo }: Game): string | undefined {
  const word = seed !== undefined && isDealOf(seed, start) ? quoted(spellSeed(seed)) : undefined;
  const seedFlags = word && `--seed ${word}${start.relaxed ? ' --relaxed' : ''}`;
  const name = kpatLabel(start, `${kpat}`) ? `--kpat ${kpat}` : seedFlags;
  return name && `--suits ${start.suits} ${name}${isOpen(start) ? ' --open' : ''}${noUndo ? ' --no-undo' : ''}`;
}

interface Parting extends Pick<Model, 'attempt' | 'standing'> {
  readonly saved: boolean;
  /** The file that the attempt came from, if this run read it. */
  readonly file: string | undefined;
}

/** What stays in the terminal after the game. */
export function farewell({ attempt, standing, saved, file }: Parting): string[] {
  const flags = dealFlags(attempt.game);
  const path = file && file !== '-' ? quoted(file) : undefined;
  const again = flags ?? (path && `play ${path}`);
  const fromClone = again && process.env.npm_lifecycle_event === 'start';
  return [
    outcomeOf(attempt) === 'won' && shareLine(attempt, standing),
    saved && isUnfinished(attempt) && 'Saved. Start Spider again to play on.',
    again && `Deal this game again: spider ${again}`,
    fromClone && `Or, in this folder:   npm start -- ${again}`,
    !again && saved && attempt.movedAt !== undefined && 'Keep this game: spider export > game.spider',
  ].flatMap((line) => line || []);
}
