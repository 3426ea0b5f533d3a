import type { Command } from 'commander';
import { statisticsOf } from '../../app/records/statistics.js';
import { CHART_SYMBOLS, describeStatistics, formatStatistics, RESET_QUESTION } from '../../app/words/statistics.js';
import { duration } from '../../plain/speech.js';
import { fromStorage } from '../games.js';
import { type ReportFlags, reportCommand, typedFlags } from '../options.js';
import { Failure, misuse, print, wantsAscii, warn } from '../output.js';

interface StatsFlags extends ReportFlags {
  readonly reset?: boolean;
  readonly yes?: boolean;
}

/** The answer may be typed or piped. Only its first piece is read, so endless input cannot hold us up. */
async function confirm(question: string): Promise<boolean> {
  if (process.stdin.isTTY) process.stderr.write(`${question} [y/N] `);
  for await (const answer of process.stdin) return /^\s*y(es)?[ \t]*([\r\n]|$)/i.test(String(answer));
  if (!process.stdin.isTTY) throw misuse(`${question} With no terminal to answer in, add --yes`);
  process.stderr.write('\n');
  return false;
}

/** Returns the sentence that tells what was done. */
async function reset(flags: StatsFlags): Promise<string> {
  if (!flags.yes && !(await confirm(RESET_QUESTION))) return 'The statistics are left as they are.';
  const done = fromStorage((storage) => storage.resetStatistics(), false);
  if (!done.ok) throw new Failure(done.reason, 1);
  return done.value;
}

function printStatistics(flags: StatsFlags): void {
  const [results, puzzles] = fromStorage((storage) => [storage.results(), storage.practice.statistics()] as const);
  const statistics = statisticsOf(results, Date.now());
  if (flags.json) print(JSON.stringify({ ...statistics, progress: undefined, puzzles }));
  else if (flags.plain) print(...describeStatistics(statistics, duration, puzzles));
  else print(...formatStatistics(statistics, CHART_SYMBOLS[wantsAscii(flags) ? 'ascii' : 'unicode'], puzzles));
}

export function addStats(program: Command): void {
  const command = reportCommand(program, 'stats', 'print your statistics')
    .option('--reset', 'start them afresh, after a question; the old ones are kept in a file')
    .option('--yes', 'with --reset, do not ask');
  command.action(async () => {
    const flags = typedFlags<StatsFlags>(command);
    if (flags.yes && !flags.reset) throw misuse('--yes only goes with --reset');
    if (flags.reset) (flags.json ? warn : print)(await reset(flags));
    if (flags.json || !flags.reset) printStatistics(flags);
  });
}
