import type { Command } from 'commander';
import type { Attempt } from '../../app/play/attempt.js';
import type { Opening } from '../../app/play/starting.js';
import type { Settings } from '../../app/settings.js';
import type { Storage } from '../../storage/storage.js';
import { dealFor, gameInFile } from '../games.js';
import {
  type DealFlags,
  dealFlagsIn,
  dealOf,
  FILE_HELP,
  type LookFlags,
  typedFlags,
  withDealFlags,
  withLookFlags,
  withUndoFlag,
} from '../options.js';
import { runSession } from '../session.js';

type PlayFlags = DealFlags & LookFlags & { readonly new?: boolean };

async function openingFor(flags: PlayFlags, storage: Storage, settings: Settings): Promise<Opening> {
  const resumed = (): Attempt | undefined => {
    if (dealFlagsIn(flags).length === 0) return storage.resume();
    const deal = dealOf(flags);
    return deal.kind === 'daily' ? storage.resumeDaily(deal.seed, deal.variant) : undefined;
  };
  const attempt = flags.new ? undefined : resumed();
  if (attempt) return { kind: 'resume', attempt };
  return { kind: 'start', origin: flags.daily ? 'daily' : 'deal', ...(await dealFor(flags, settings)) };
}

function addFileCommand(program: Command, name: 'play' | 'replay', description: string): void {
  const command = program.command(name).description(description).argument('<file>', FILE_HELP);
  if (name === 'play') withUndoFlag(command);
  withLookFlags(command, true);
  command.action(async (file: string) => {
    const flags = typedFlags<PlayFlags>(command);
    const warnings: string[] = [];
    const read = await gameInFile(file, (warning) => warnings.push(warning));
    const game = flags.undo === false ? { ...read, noUndo: true } : read;
    const opening = async (): Promise<Opening> => ({ kind: 'start', game, origin: 'file' });
    await runSession({ flags, file, replay: name === 'replay', warning: warnings[0], opening });
  });
}

/** `spider`, `spider play` and `spider replay`: three ways into one game. */
export function addPlay(program: Command): void {
  withDealFlags(program).option('--new', 'deal a new game; unfinished ones are kept');
  withLookFlags(program, true).action(async () => {
    const flags = typedFlags<PlayFlags>(program);
    await runSession({ flags, opening: (storage, settings) => openingFor(flags, storage, settings) });
  });
  addFileCommand(program, 'play', "play on from a file's last position");
  addFileCommand(program, 'replay', 'step through a file, and take over at any move');
}
