import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Pty } from '../support/pty.js';

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function standardError(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** The mean of some shares and its 95% interval, in per cent. */
export const estimate = (shares: readonly number[]): string =>
  [mean(shares), 1.96 * standardError(shares)].map((share) => (100 * share).toFixed(1)).join(' ± ');

export const report = (what: string, figure: string): void => console.log(`${what.padEnd(58)}${figure}`);

/** Reports how many items pass a test. The run fails if their share is out of bounds. */
export function share<Item>(
  what: string,
  items: readonly Item[],
  test: (item: Item) => unknown,
  least = 0,
  most = 1,
): void {
  const count = items.filter(test).length;
  const met = count >= least * items.length && count <= most * items.length && items.length > 0;
  report(what, `${count} of ${items.length}, ${((100 * count) / items.length).toFixed(1)}%${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

/** The process's time, so that other work on the machine does not count. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function reportSpread(what: string, times: readonly number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(0)} ms`);
  report(`${what}: median, 95%, slowest`, figures.join(', '));
}

/** Milliseconds from sending the keys until the last byte of the frame that shows their effect. */
export async function timeKeys(
  pty: Pty,
  keys: string,
  shown?: string | RegExp,
): Promise<{ time: number; bytes: number }> {
  pty.output = '';
  const sentAt = performance.now();
  pty.send(keys);
  await pty.shows(shown ?? (() => pty.output !== ''));
  return { time: pty.heardAt - sentAt, bytes: Buffer.byteLength(pty.output) };
}

export const megabytesOf = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

/** Linux only: the CPU time of the whole process, in its ticks of 10 ms. */
export function cpuSecondsOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
