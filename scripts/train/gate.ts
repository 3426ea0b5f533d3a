// Decides whether a new coach may replace the shipped one, from their results on the same deals.
import type { SuitCount } from '../../src/rules/cards.js';
import { estimate, mean, standardError } from '../bench/measure.js';

/** For each deal at one suit count, each side's result less its luck. */
export interface Match {
  readonly suits: SuitCount;
  readonly fresh: readonly number[];
  readonly shipped: readonly number[];
}

const MOST_BEHIND = 0.01;

const listLeads = ({ fresh, shipped }: Match): number[] => fresh.map((result, i) => result - shipped[i]);

/** Whether the mean of the leads is behind by no more than this, and its 95% interval reaches 0. */
export const isNoWorse = (leads: readonly number[], mostBehind: number): boolean =>
  mean(leads) >= -mostBehind && mean(leads) + 1.96 * standardError(leads) >= 0;

export const passesGate = (matches: readonly Match[]): boolean =>
  matches.every((match) => isNoWorse(listLeads(match), MOST_BEHIND));

/** The full coach's games are too few to resolve a point, so they only have to show no loss when taken together. */
export const isConfirmed = (matches: readonly Match[]): boolean => isNoWorse(matches.flatMap(listLeads), Infinity);

export const formatRows = (rows: readonly (readonly unknown[])[]): string =>
  rows.map((cells) => cells.map((cell) => `${cell}`.padStart(13)).join('')).join('\n');

export function tabulate(matches: readonly Match[]): string {
  return formatRows([
    ['suits', 'deals', 'new', 'shipped', 'lead'],
    ...matches.map((match) => {
      const { suits, fresh, shipped } = match;
      return [suits, fresh.length, estimate(fresh), estimate(shipped), estimate(listLeads(match))];
    }),
    ['all', matches.flatMap(listLeads).length, '', '', estimate(matches.flatMap(listLeads))],
  ]);
}
