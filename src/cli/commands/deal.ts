import type { Command } from 'commander';
import { Option } from 'commander';
import { formatGame } from '../../notation/game-file.js';
import { newDeal } from '../games.js';
import { type DealFlags, namedSeed, typedFlags, variantOf, withDealFlags, withLookFlags } from '../options.js';

export function addDeal(program: Command): void {
  const command = withLookFlags(
    withDealFlags(program.command('deal').description('print a deal as a game file')),
    false,
  );
  command.addOption(new Option('--new').hideHelp()).action(async () => {
    const flags = typedFlags<DealFlags>(command);
    const { game } = await newDeal(variantOf(flags), namedSeed(flags), flags.winnable);
    process.stdout.write(formatGame(game));
  });
}
