import type { Command } from 'commander';
import { formatGame } from '../../notation/game-file.js';
import { latestGame } from '../games.js';
import { typedFlags, withLookFlags } from '../options.js';

export function addExport(program: Command): void {
  const command = withLookFlags(program.command('export').description('print the latest game as a game file'), false);
  command.action(() => {
    typedFlags(command);
    process.stdout.write(formatGame(latestGame()));
  });
}
