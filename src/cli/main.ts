import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { excerpt, printable } from '../notation/text.js';
import { causeOfError, codeOf } from '../storage/files.js';
import { addPlay } from './commands/play.js';
import { Failure, misuse, warn } from './output.js';

const EXAMPLES = `
Examples:
  spider                          resume your game, or deal a new one
  spider --suits 4 --seed 42      play one deal, the same on every machine
  spider --daily --suits 2        play today's deal
  spider --difficulty easy        play a deal that is kind to you
  spider learn                    learn the rules, and then how to win
  spider --plain                  play in words, with a screen reader
  spider export > game.spider     keep the latest game in a file
  spider review game.spider       see what was luck and what was a mistake
  spider solve --seeds 1..100 --suits 4 --jobs 2

"spider COMMAND --help" lists the flags of a command.
In the game, ? shows the keys and the rules.`;

/** The commands besides playing. Most bring the solver or the coach with them, so each is loaded only if it is named. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  learn: async () => (await import('./commands/learn.js')).addLearn,
  practice: async () => (await import('./commands/learn.js')).addPractice,
  deal: async () => (await import('./commands/files.js')).addDeal,
  check: async () => (await import('./commands/files.js')).addCheck,
  export: async () => (await import('./commands/files.js')).addExport,
  stats: async () => (await import('./commands/stats.js')).addStats,
  solve: async () => (await import('./commands/solve.js')).addSolve,
  hint: async () => (await import('./commands/hint.js')).addHint,
  review: async () => (await import('./commands/review.js')).addReview,
};

const asksForHelp = (word: string): boolean => /^(help|--help|-h.*)$/.test(word);

/** The program, with every command that these arguments could run or list. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('spider')
    .description('Spider Solitaire for the terminal.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    // Errors are printed in one place, as one line.
    .configureOutput({ outputError: () => {} })
    .helpCommand(true)
    .addHelpText('after', EXAMPLES);
  addPlay(program);
  for (const [name, load] of Object.entries(COMMANDS))
    if (args.includes(name) || args.some(asksForHelp)) (await load())(program);
  return program.allowExcessArguments().hook('preAction', (_, chosen) => {
    const [word] = program.args;
    if (chosen === program && word !== undefined)
      throw misuse(`unknown command "${excerpt(word)}"; spider --help lists them`);
  });
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    if (error.code !== 'commander.help')
      warn(printable(error.message.replace(/^error: /, '').replace(/\n\(Did/, ' (Did')));
    return 2;
  }
  if (error instanceof Failure) {
    warn(error.message);
    return error.exitCode;
  }
  if ((error as NodeJS.ErrnoException | undefined)?.syscall === 'uv_os_homedir') {
    warn('there is no home folder to keep the games in: set SPIDER_HOME to a folder');
    return 1;
  }
  // The reader has all that it wanted.
  if (codeOf(error) === 'EPIPE') return 0;
  warn(codeOf(error)?.startsWith('ERR_') === false ? causeOfError(error) : `internal error: ${causeOfError(error)}`);
  return 1;
}

/** Every error ends here, as one line and an exit code. Rejected promises arrive as uncaught exceptions too. */
export async function main(argv: readonly string[]): Promise<void> {
  process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));
  process.stderr.on('error', () => {});
  try {
    const program = await createProgram(argv.slice(2));
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof Failure || error instanceof CommanderError)) throw error;
    process.exitCode = exitCodeFor(error);
  }
}
