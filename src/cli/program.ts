import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { excerpt } from '../notation/text.js';
import { addCheck } from './commands/check.js';
import { addDeal } from './commands/deal.js';
import { addExport } from './commands/export.js';
import { addHint } from './commands/hint.js';
import { addPlay } from './commands/play.js';
import { addReview } from './commands/review.js';
import { addSolve } from './commands/solve.js';
import { addStats } from './commands/stats.js';
import { misuse } from './output.js';

const EXAMPLES = `
Examples:
  spider                          resume your game, or deal a new one
  spider --suits 4 --seed 42      play one deal, the same on every machine
  spider --daily --suits 2        play today's deal
  spider --plain                  play in words, with a screen reader
  spider export > game.spider     keep the latest game in a file
  spider review game.spider       find where it was decided
  spider solve --seeds 1..100 --suits 4 --jobs 2

In the game, ? shows the keys and the rules.`;

export function createProgram(): Command {
  const program = new Command('spider')
    .description('Spider Solitaire for the terminal.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    // Errors are printed in one place, as one line.
    .configureOutput({ outputError: () => {} })
    .helpCommand(true)
    .addHelpText('after', EXAMPLES);
  for (const add of [addPlay, addDeal, addCheck, addExport, addStats, addSolve, addHint, addReview]) add(program);
  return program.allowExcessArguments().hook('preAction', (_, chosen) => {
    const [word] = program.args;
    if (chosen === program && word !== undefined)
      throw misuse(`unknown command "${excerpt(word)}"; spider --help lists them`);
  });
}
