// The commands that write a game file or check one.
import { type Command, Option } from 'commander';
import { isWon, tableOf } from '../../game/position.js';
import { formatGame } from '../../notation/game-file.js';
import { formatLayout } from '../../notation/layout.js';
import { plural } from '../../notation/text.js';
import { isStuck } from '../../search/stuck.js';
import { dealFor, gameInFile, latestGame } from '../games.js';
import {
  type DealFlags,
  FILE_HELP,
  type ReportFlags,
  reportCommand,
  typedFlags,
  withDealFlags,
  withLookFlags,
} from '../options.js';
import { print } from '../output.js';

export function addDeal(program: Command): void {
  const command = withDealFlags(program.command('deal').description('print a deal as a game file'));
  withLookFlags(command, false);
  command.addOption(new Option('--new').hideHelp()).action(async () => {
    const { game } = await dealFor(typedFlags<DealFlags>(command));
    process.stdout.write(formatGame(game));
  });
}

export function addExport(program: Command): void {
  const command = withLookFlags(program.command('export').description('print the latest game as a game file'), false);
  command.action(() => {
    typedFlags(command);
    process.stdout.write(formatGame(latestGame()));
  });
}

export function addCheck(program: Command): void {
  const command = reportCommand(program, 'check', 'replay a file and say how the game stands');
  command.argument('<file>', FILE_HELP).action(async (file: string) => {
    const { json } = typedFlags<ReportFlags>(command);
    const { position, moveCount } = await gameInFile(file);
    const status = isWon(position) ? 'won' : isStuck(tableOf(position)) ? 'stuck' : 'playing';
    const { columns: tableau, stock } = position;
    if (json) return print(JSON.stringify({ status, moves: moveCount, tableau, stock }));
    print(`${status} after ${plural(moveCount, 'move')}`);
    if (status !== 'won') process.stdout.write(formatLayout(position));
  });
}
