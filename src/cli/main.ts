import { CommanderError } from 'commander';
import { printable } from '../notation/text.js';
import { causeOfError, codeOf } from '../storage/files.js';
import { Failure, warn } from './output.js';
import { createProgram } from './program.js';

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
