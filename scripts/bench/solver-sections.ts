// The sections of solver.ts. The seeds are bench-N, which tuning never uses.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { dealPosition } from '../../src/game/deal.js';
import type { Position } from '../../src/game/position.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { type Solution, type SolveOptions, solve } from '../../src/solver/solve.js';
import { mean, standardError } from './measure.js';

interface Run {
  readonly won: boolean;
  readonly moves: number;
  /** CPU time, with the compiler's and the collector's threads. */
  readonly ms: number;
}

type Solver = (position: Position) => { readonly status: string; readonly moves: readonly unknown[] };

/** Enough for the baseline's median, which is all that is compared. */
const BASELINE_SECONDS = 1.5;

/** No solver is known to have won it, so it takes all the time that it is given. */
const UNSOLVED = dealPosition({ seed: 'pysol:14934', suits: 4 });

const [script, baselinePath, section, deals] = process.argv.slice(1);

const numbers = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);
const dealOf = (n: number, suits: SuitCount): Position => dealPosition({ seed: `bench-${n}`, suits });
const peak = (): string => `peak ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
const ours =
  (options?: SolveOptions): Solver =>
  (position) =>
    solve(position, options);

const quantile = (runs: readonly Run[], key: 'ms' | 'moves', share = 0.5): number =>
  runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor((runs.length - 1) * share + 0.5)];

function timed(solver: Solver, position: Position): Run {
  const before = process.cpuUsage();
  const { status, moves } = solver(position);
  const { user, system } = process.cpuUsage(before);
  return { won: status === 'won', moves: moves.length, ms: (user + system) / 1000 };
}

function summary(runs: readonly Run[]): string {
  const wins = runs.filter((run) => run.won);
  const [median, ninth, most] = [0.5, 0.9, 1].map((share) => quantile(runs, 'ms', share).toFixed(0));
  return `won ${wins.length}/${runs.length}, median ${median} ms, 90% ${ninth} ms, most ${most} ms, median ${quantile(wins, 'moves')} moves`;
}

async function loadBaseline(): Promise<Solver | undefined> {
  if (!baselinePath) return undefined;
  const baseline = await import(pathToFileURL(baselinePath).href);
  return ({ columns, stock }) => baseline.solve({ tableau: columns, stock }, BASELINE_SECONDS);
}

async function speed(count = 200): Promise<void> {
  const baseline = await loadBaseline();
  for (const suits of SUIT_COUNTS) {
    const runs: Run[] = [];
    const others: Run[] = [];
    for (const n of numbers(count)) {
      runs.push(timed(ours(), dealOf(n, suits)));
      if (baseline) others.push(timed(baseline, dealOf(n, suits)));
    }
    console.log(`solver, ${suits}-suit deals: ${summary(runs)}`);
    const median = quantile(others, 'ms');
    const ratio = (quantile(runs, 'ms') / median).toFixed(2);
    if (baseline) console.log(`  ${ratio} of the baseline's median, ${median.toFixed(0)} ms`);
  }
}

function once(n = 1): void {
  const began = performance.now();
  const run = timed(ours(), dealOf(n, 4));
  console.log(JSON.stringify({ ...run, ms: performance.now() - began, peak: peak() }));
}

function cold(count = 15): void {
  const outputs = numbers(count).map((n) => execFileSync(process.execPath, [script, baselinePath, 'once', `${n}`]));
  const runs = outputs.map((output): Run & { peak: string } => JSON.parse(output.toString()));
  const typical = runs.find((run) => run.ms === quantile(runs, 'ms'));
  console.log(`first 4-suit deal of a process, by the clock: ${summary(runs)}, ${typical?.peak} at the median`);
}

function shortest(suits: SuitCount, seconds: number, count: number): void {
  const runs = numbers(count).map((n) => timed(ours({ seconds, shortest: true }), dealOf(n, suits)));
  console.log(`shortest in ${seconds} s, ${suits}-suit deals: ${summary(runs)}, ${peak()}`);
  console.log(`  ${runs.map(({ moves }) => moves).join(' ')}`);
}

/** Gives a solver CPU time, not time by the clock, so that other work on the machine takes none from it. */
function cpuLimit(seconds: number): SolveOptions {
  const before = process.cpuUsage();
  const cancelled = (): boolean => {
    const { user, system } = process.cpuUsage(before);
    return user + system >= 1e6 * seconds;
  };
  return { seconds: Infinity, cancelled };
}

/** Takes turns with the library of another build, for the shortest win in five seconds. */
async function versus(count: number, limit: (seconds: number) => SolveOptions): Promise<void> {
  if (!baselinePath) throw new Error('give the dist/index.js of another build with --baseline');
  const other = await import(pathToFileURL(baselinePath).href);
  for (const suits of [2, 4] as const) {
    const lengths = numbers(count).map((n) => {
      const theirs = (): Solution =>
        other.solve(other.deal({ seed: `bench-${n}`, suits }), { ...limit(5), shortest: true });
      const pair = [solve(dealOf(n, suits), { ...limit(5), shortest: true }), theirs()].map(
        ({ moves }) => moves.length,
      );
      if (pair.includes(0)) throw new Error(`bench-${n} was not won`);
      console.log(`  bench-${n}: ${pair.join(' against ')}`);
      return pair;
    });
    const [own, others] = [0, 1].map((k) => mean(lengths.map((pair) => pair[k])));
    const gains = lengths.map(([one, another]) => another - one);
    const error = standardError(gains);
    const [shorter, longer] = [1, -1].map((sign) => gains.filter((gain) => Math.sign(gain) === sign).length);
    console.log(`${suits}-suit deals: mean ${own.toFixed(2)} moves against ${others.toFixed(2)}`);
    console.log(`  standard error of the gain ${error.toFixed(2)}; shorter on ${shorter}, longer on ${longer}`);
  }
}

/** Solves a range of four-suit deals, and names those that took over a tenth of their time. */
function sweep(prefix: string, seconds: number, count: number): void {
  const runs = numbers(count).map((n) => timed(ours({ seconds }), dealPosition({ seed: prefix + n, suits: 4 })));
  const slow = runs.flatMap(({ won, ms }, i) =>
    ms > 100 * seconds ? [`${i + 1} (${won ? `${(ms / 1000).toFixed(1)} s` : 'not won'})`] : [],
  );
  console.log(`${prefix}1..${count}, ${seconds} s each: ${summary(runs)}\n  slow: ${slow.join(', ') || 'none'}`);
}

function unsolved(seconds: number): void {
  const { status, nodes } = solve(UNSOLVED, { seconds });
  console.log(`pysol:14934 for ${seconds} s: ${status}, ${nodes} nodes, ${peak()}`);
}

const SECTIONS: Record<string, (count?: number) => void | Promise<void>> = {
  speed,
  cold,
  once,
  short: (count = 50) => shortest(4, 5, count),
  longer: (count = 50) => shortest(4, 20, count),
  'short-easy': (count = 50) => {
    for (const suits of [1, 2, 3] as const) shortest(suits, 5, count);
  },
  versus: (count = 50) => versus(count, (seconds) => ({ seconds })),
  'versus-cpu': (count = 50) => versus(count, cpuLimit),
  random: (count = 5000) => sweep('bench-', 10, count),
  pysol: (count = 32_000) => sweep('pysol:', 60, count),
  memory: () => unsolved(10),
  unsolved: (seconds = 600) => unsolved(seconds),
};

if (!Object.hasOwn(SECTIONS, section)) throw new Error(`the sections are ${Object.keys(SECTIONS).join(', ')}`);
SECTIONS[section](deals ? Number(deals) : undefined);
