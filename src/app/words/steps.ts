// The steps of a line in words. Each names its columns, so two cards of one name cannot be confused.

import type { ManoeuvreId, PlanStep, Transfer } from '../../coach/explaining/manoeuvres.js';
import { capitalised, inWords, listed } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';
import { mention } from './voice.js';

const fromTo = ({ from, to }: Transfer): string => `from column ${from + 1} to ${to + 1}`;

const between = (high: Card | undefined, low: Card): string => `between ${mention(high as Card)} and ${mention(low)}`;

const cardsOf = (transfers: readonly Transfer[]): string => listed(transfers.map(({ card }) => mention(card)));

const PHRASES: Readonly<Record<ManoeuvreId, (parked: Transfer, others: readonly Transfer[]) => string>> = {
  carry: (load) => `carry ${mention(load.card)} and the cards on it ${fromTo(load)}`,
  trade: ({ card, to }, [other]) =>
    `fill column ${to + 1} with ${mention(card)}, and empty column ${other.from + 1} instead`,
  swap: ({ from, to }) => `swap the ends of columns ${Math.min(from, to) + 1} and ${Math.max(from, to) + 1}`,
  dig: ({ card, from }, others) => `dig ${cardsOf(others)} out from under ${mention(card)} in column ${from + 1}`,
  insert: ({ card, leaves, from }, others) =>
    `slip ${cardsOf(others)} in ${between(leaves, card)} in column ${from + 1}`,
  extract: ({ card, onto, from }, others) =>
    `take ${cardsOf(others)} out from ${between(onto, card)} in column ${from + 1}`,
};

/** "swap the ends of columns 3 and 7". It follows "first" or "then". */
export function stepPhrase({ manoeuvre, transfers: [first, ...others] }: PlanStep): string {
  if (manoeuvre) return PHRASES[manoeuvre](first, others);
  if (!first) return 'deal';
  return first.onto
    ? `put ${mention(first.card)} on ${mention(first.onto)}, ${fromTo(first)}`
    : `move ${mention(first.card)} from column ${first.from + 1} to the empty column ${first.to + 1}`;
}

function describeParking({ manoeuvre, gaps, transfers }: PlanStep): string {
  const borrowed = gaps.filter((gap) => transfers.every(({ to }) => to !== gap));
  if (!manoeuvre || manoeuvre === 'trade' || (borrowed.length === 0 && gaps.length > 0)) return '';
  if (borrowed.length === 0) return ', by way of a spare card';
  return borrowed.length === 1 ? ', through the empty column' : `, through ${inWords(borrowed.length)} empty columns`;
}

/** "Swap the ends of columns 3 and 7, through the empty column (3 moves)", without a full stop. */
export const describeStep = (step: PlanStep): string =>
  `${capitalised(stepPhrase(step))}${describeParking(step)}${step.manoeuvre ? ` (${step.moves.length} moves)` : ''}`;

/** A whole line, to follow a colon: "put 8♥ on 9♥, from column 1 to 2; then deal". */
export const describeSteps = (steps: readonly PlanStep[]): string =>
  steps.map((step) => `${stepPhrase(step)}${step.manoeuvre ? ` (${step.moves.length} moves)` : ''}`).join('; then ');

/** A step as the JSON and the library give it. */
export interface StepReport {
  readonly moves: number;
  readonly manoeuvre: ManoeuvreId | null;
  readonly text: string;
}

/** `write` fills in the cards of a sentence. */
export const reportSteps = (steps: readonly PlanStep[], write: (text: string) => string): StepReport[] =>
  steps.map((step) => ({
    moves: step.moves.length,
    manoeuvre: step.manoeuvre ?? null,
    text: write(`${capitalised(stepPhrase(step))}${describeParking(step)}`),
  }));
