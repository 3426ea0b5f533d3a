import type { Command } from 'commander';
import { spoken } from '../app/words/voice.js';
import { cardLabel } from '../notation/cards.js';
import { VOICE } from '../plain/speech.js';
import { showsUnicode } from '../terminal/abilities.js';
import { type LookFlags, withLookFlags } from './options.js';

export interface ReportFlags extends LookFlags {
  readonly json?: boolean;
}

export const FILE_HELP = 'a game file, or - for standard input';

/** A command that prints an answer, as text or as JSON. */
export const reportCommand = (program: Command, name: string, description: string): Command =>
  withLookFlags(program.command(name).description(description).option('--json', 'print JSON'), false);

export const wantsAscii = (flags: LookFlags): boolean =>
  Boolean(flags.ascii || flags.plain) || !showsUnicode(process.env, process.platform);

/** A sentence of the app's, with its cards written as the flags ask. JSON is the same in every locale. */
export function written(text: string, flags: ReportFlags): string {
  const ascii = flags.json ? Boolean(flags.ascii) : wantsAscii(flags);
  return spoken(text, flags.plain ? VOICE : { ...VOICE, card: (card) => cardLabel(card, ascii) });
}
