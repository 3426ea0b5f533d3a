import type { Model } from '../app/model.js';
import { type Attempt, isOpenDeal, outcomeOf } from '../app/play/attempt.js';
import { isUnfinished } from '../app/play/starting.js';
import { shareLine } from '../app/words/figures.js';
import { dealKpat, dealPosition } from '../game/deal.js';
import type { Game } from '../game/game.js';
import type { Position } from '../game/position.js';
import { seedFault, spellSeed } from '../game/seed.js';
import { formatLayout } from '../notation/layout.js';
import { printable } from '../notation/text.js';

/** One word for a POSIX shell. What a terminal would act on is spelt in bytes, so that the word still means the same. */
function quoted(text: string): string {
  if (/^[\w:./-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  const inOctal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return `$'${text.replace(/[^\w ./-]/gu, inOctal)}'`;
}

/** The flags that deal this game, unless its seed is only the label of a layout. */
function dealFlags(game: Game): string | undefined {
  const { seed, kpat, start, noUndo } = game;
  const { suits } = start;
  const open = isOpenDeal(game);
  const flagsIfDealt = (dealt: Position, name: string): string | undefined =>
    formatLayout(dealt) === formatLayout(start)
      ? `--suits ${suits} ${name}${open ? ' --open' : ''}${noUndo ? ' --no-undo' : ''}`
      : undefined;
  if (kpat && start.relaxed) return flagsIfDealt(dealKpat({ kpat, suits, open }).start, `--kpat ${kpat}`);
  if (seed === undefined || seedFault(seed, suits)) return undefined;
  const name = `--seed ${quoted(spellSeed(seed))}${start.relaxed ? ' --relaxed' : ''}`;
  return flagsIfDealt(dealPosition({ seed, suits, open }), name);
}

interface Parting {
  readonly attempt: Attempt;
  readonly standing: Model['standing'];
  readonly saved: boolean;
  /** The file that the attempt came from, if this run read it. */
  readonly file: string | undefined;
}

/** What stays in the terminal after the game. */
export function farewell({ attempt, standing, saved, file }: Parting): string[] {
  const flags = dealFlags(attempt.game);
  const again = flags ?? (file && file !== '-' ? `play ${quoted(file)}` : undefined);
  const fromClone = again && process.env.npm_lifecycle_event === 'start';
  return [
    outcomeOf(attempt) === 'won' && shareLine(attempt, standing),
    saved && isUnfinished(attempt) && 'Saved. Start Spider again to play on.',
    again && `Deal this game again: spider ${again}`,
    fromClone && `Or, in this folder:   npm start -- ${again}`,
    !again && saved && attempt.movedAt !== undefined && 'Keep this game: spider export > game.spider',
  ].flatMap((line) => line || []);
}
