import { type Command, Option } from 'commander';
import { dealGame } from '../../app/play/deals.js';
import { dealText } from '../../app/words/figures.js';
import { type Game, lineOf } from '../../game/game.js';
import { formatMoves } from '../../notation/game-file.js';
import { formatMove } from '../../notation/moves.js';
import { excerpt, plural } from '../../notation/text.js';
import { WORKER, WorkerClient } from '../../worker/client.js';
import { solveInPool } from '../../worker/pool.js';
import { type Job, type Solved, solveJob } from '../../worker/solve-job.js';
import { dealFor, gameInFile, latestGame } from '../games.js';
import {
  type DealFlags,
  dealFlagsIn,
  dealOf,
  FILE_HELP,
  type ReportFlags,
  reportCommand,
  seedFlag,
  typedFlags,
  withDealFlags,
} from '../options.js';
import { misuse, print, showProgress, wipeProgress } from '../output.js';

const MOST_JOBS = 256;
const INTERRUPTED = 130;

interface SolveFlags extends DealFlags, ReportFlags, Pick<Job, 'shortest' | 'fair'> {
  readonly seeds?: SeedRange;
  readonly time?: number;
  readonly jobs?: number;
}

interface SeedRange {
  readonly size: number;
  readonly seedAt: (index: number) => string;
}

/** Reads `1..100` or `pysol:1..100`. The seeds are made one at a time, so a range may be of any size. */
function seedsFlag(text: string): SeedRange {
  const [, prefix = '', from, to] = /^(pysol:(?:ms)?)?(\d+)\.\.(?:\1)?(\d+)$/.exec(text.trim().toLowerCase()) ?? [];
  if (!from) throw misuse(`--seeds takes a range such as 1..100 or pysol:1..100, not "${excerpt(text)}"`);
  for (const end of [from, to]) seedFlag(prefix + end);
  const first = BigInt(from);
  if (BigInt(to) < first) throw misuse(`--seeds ${excerpt(text)} runs backwards`);
  return { size: Number(BigInt(to) - first + 1n), seedAt: (index) => prefix + (first + BigInt(index)) };
}

function timeFlag(text: string): number {
  if (!(Number(text) > 0)) throw misuse(`--time must be a number of seconds above 0, not "${excerpt(text)}"`);
  return Number(text);
}

function jobsFlag(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_JOBS) return Number(text);
  throw misuse(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not "${excerpt(text)}"`);
}

const jobFor = (game: Game, { time, shortest, fair }: SolveFlags): Job => ({
  topic: 'solve',
  start: game.start,
  moves: lineOf(game),
  seconds: time,
  shortest,
  fair,
});

/** A client starts its thread only when it is given work. */
const clientsFor = ({ jobs = 1 }: SolveFlags): WorkerClient[] =>
  Array.from({ length: jobs }, () => new WorkerClient(WORKER, false));

function verdictOf({ status, moves, provenShortest }: Solved, { fair }: SolveFlags): string {
  const length = plural(moves.length, 'move');
  if (status === 'won') return `won in ${length}${provenShortest ? ', proven shortest' : ''}`;
  if (fair) return `the coach ${status === 'lost' ? 'lost' : 'stopped'} after ${length}`;
  return status === 'lost' ? 'proven lost' : 'no win found';
}

function lineFor(game: Game, solved: Solved, flags: SolveFlags): string {
  const { seed = null, start } = game;
  const { suits } = start;
  const { status, moves } = solved;
  const seconds = Number(solved.seconds.toFixed(4));
  const proof = flags.shortest && { provenShortest: solved.provenShortest ?? false };
  if (flags.json) return JSON.stringify({ seed, suits, status, moves: moves.map(formatMove), seconds, ...proof });
  return `${dealText(game)}, ${plural(suits, 'suit')}: ${verdictOf(solved, flags)} (${seconds.toFixed(2)} s)`;
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A range may be too long to keep every line. */
type DealSummary = Pick<Solved, 'status' | 'seconds'> & { readonly moves: number };

function summaryOf(deals: readonly DealSummary[]): string {
  if (deals.length === 0) return 'No deal was finished.';
  const having = (status: DealSummary['status']): DealSummary[] => deals.filter((deal) => deal.status === status);
  const wins = having('won');
  const rate = ((100 * wins.length) / deals.length).toFixed(1);
  const length = wins.length > 0 ? `, median win ${plural(median(wins.map(({ moves }) => moves)), 'move')}` : '';
  const time = median(deals.map(({ seconds }) => seconds)).toFixed(3);
  return `Won ${wins.length} of ${deals.length} (${rate}%), lost ${having('lost').length}, unknown ${having('unknown').length}. Median time ${time} s${length}.`;
}

async function solveRange({ size, seedAt }: SeedRange, flags: SolveFlags): Promise<void> {
  const { variant } = dealOf({ ...flags, seed: seedAt(0) });
  const gameAt = (index: number): Game => dealGame({ ...variant, seed: seedAt(index) });
  const deals: DealSummary[] = [];
  const interrupt = new AbortController();
  const progress = (): void => showProgress(deals.length / size, `${deals.length} of ${size}`);
  process.on('SIGINT', () => interrupt.abort());
  progress();
  await solveInPool(clientsFor(flags), {
    size,
    jobAt: (index) => jobFor(gameAt(index), flags),
    stop: interrupt.signal,
    onSolved(solved, index) {
      deals.push({ ...solved, moves: solved.moves.length });
      wipeProgress();
      print(lineFor(gameAt(index), solved, flags));
      progress();
    },
  }).finally(wipeProgress);
  // Standard output stays one JSON line a deal.
  const output = flags.json ? process.stderr : process.stdout;
  output.write(`${interrupt.signal.aborted ? 'Stopped. ' : ''}${summaryOf(deals)}\n`);
  if (interrupt.signal.aborted) process.exitCode = INTERRUPTED;
}

async function solveOne(game: Game, flags: SolveFlags): Promise<void> {
  const job = jobFor(game, flags);
  const onSolved = (solved: Solved): void => {
    print(lineFor(game, solved, flags));
    if (!flags.json) process.stdout.write(formatMoves(solved.moves));
  };
  if ((flags.jobs ?? 1) === 1) return onSolved(solveJob(job));
  await solveInPool(clientsFor(flags), { size: 1, jobAt: () => job, onSolved });
}

async function gameFor(file: string | undefined, flags: SolveFlags): Promise<Game> {
  const given = dealFlagsIn(flags);
  if (file === undefined) return given.length > 0 ? (await dealFor(flags)).game : latestGame();
  const game = await gameInFile(file);
  const stray = given.find((flag) => flag !== '--suits' || flags.suits !== game.start.suits);
  if (stray) throw misuse(`${stray} does not go with a file, which names its own deal`);
  return game;
}

export function addSolve(program: Command): void {
  const command = withDealFlags(reportCommand(program, 'solve', 'search for a win, seeing every card'))
    .argument('[file]', `${FILE_HELP}; with no file and no deal, the latest game`)
    .option('--seeds <a..b>', 'a range of seeds, such as 1..100', seedsFlag)
    .option('--time <seconds>', 'the limit for each deal (default: 10; none with --fair)', timeFlag)
    .addOption(
      new Option('--shortest', 'shorten the win until the time is up, or it is proven shortest').conflicts('fair'),
    )
    .option('--fair', 'let the coach play, seeing only what a player sees')
    .option('--jobs <n>', 'threads, for a range or for one hard deal (default: 1)', jobsFlag);
  command.action(async (file: string | undefined) => {
    const flags = typedFlags<SolveFlags>(command);
    if (flags.seeds && file === undefined) return solveRange(flags.seeds, flags);
    await solveOne(await gameFor(file, flags), flags);
  });
}
