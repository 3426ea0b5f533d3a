import type { Command } from 'commander';
import { isWon, tableOf } from '../../game/position.js';
import { formatLayout } from '../../notation/layout.js';
import { plural } from '../../notation/text.js';
import { isStuck } from '../../search/stuck.js';
import { gameInFile } from '../games.js';
import { FILE_HELP, type ReportFlags, reportCommand, typedFlags } from '../options.js';
import { print } from '../output.js';

export function addCheck(program: Command): void {
  const command = reportCommand(program, 'check', 'replay a file and say how the game stands');
  command.argument('<file>', FILE_HELP).action(async (file: string) => {
    const { json } = typedFlags<ReportFlags>(command);
    const { position, moveCount } = await gameInFile(file);
    const status = isWon(position) ? 'won' : isStuck(tableOf(position)) ? 'stuck' : 'playing';
    if (json) print(JSON.stringify({ status, moves: moveCount, tableau: position.columns, stock: position.stock }));
    else
      print(
        `${status} after ${plural(moveCount, 'move')}`,
        ...(status === 'won' ? [] : [formatLayout(position).trimEnd()]),
      );
  });
}
