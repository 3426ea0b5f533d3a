import { type Command, Option } from 'commander';
import { formatGame } from '../../notation/game-file.js';
import { dealFor } from '../games.js';
import { type DealFlags, typedFlags, withDealFlags, withLookFlags } from '../options.js';

export function addDeal(program: Command): void {
  const command = withLookFlags(
    withDealFlags(program.command('deal').description('print a deal as a game file')),
    false,
  );
  command.addOption(new Option('--new').hideHelp()).action(async () => {
    const { game } = await dealFor(typedFlags<DealFlags>(command));
    process.stdout.write(formatGame(game));
  });
}
