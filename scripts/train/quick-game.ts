// Games with a narrow beam and no rollouts, which are thirty times as cheap as the full coach's.
import seedrandom from 'seedrandom';
import { logistic } from '../../src/coach/evaluation/chance.js';
import type { Beam } from '../../src/coach/planning/beam.js';
import { type Sample, samplesOf } from '../../src/coach/planning/rollouts.js';
import { showCards, type Unseen, unseenOf } from '../../src/coach/table/unseen.js';
import { type DealOptions, dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';
import { codeOf, RANK_BITS } from '../../src/search/codes.js';

/** By the deals left, how many times as wide a search is. The planner's own factors would cost too many games. */
const WIDENING = [4, 3, 2, 1.5, 1, 1];

/** How many times as wide the second try is, when a search finds no way on. */
const AGAIN = 12;

/** The luck of a card is judged by the evaluation alone, without a search. This much of that is believed. */
const BELIEF = 0.7;

/** A table to search from. */
export interface Start {
  readonly state: Int32Array;
  readonly unseen: Unseen;
}

/** An ending, copied out of its tree. */
export interface Stop extends Start {
  readonly dealing: boolean;
  readonly odds: number;
}

export function firstTable(beam: Beam, deal: DealOptions): Start {
  const table = tableOf(dealPosition(deal));
  beam.clear();
  return { state: beam.piles.load(table), unseen: unseenOf(table) };
}

/** The best ending, or nothing if the game is over. */
export function search(beam: Beam, { state, unseen }: Start, width: number, keepAll = false): Stop | undefined {
  const { endings, tree } = beam;
  beam.search(state, unseen, Math.round(width * WIDENING[unseen.dealsLeft]), keepAll);
  if (!endings.hasWayOn) beam.search(state, unseen, AGAIN * width, keepAll);
  if (!endings.best || !endings.hasWayOn || endings.won) return undefined;
  return { state: tree.stateOf(endings.best.node), unseen, dealing: endings.best.dealing, odds: endings.odds };
}

/** The table after an ending, when these cards show in order. */
export function show({ piles }: Beam, { state, unseen, dealing }: Stop, cards: readonly number[]): Start {
  const next = state.slice();
  let drawn = 0;
  return { state: next, unseen: showCards(piles, next, unseen, dealing, () => cards[drawn++]) };
}

/** For the table that each sample leads to, a guess at the chance that its cards added. On average that is 0. */
export function guessLuck({ evaluator }: Beam, { odds }: Stop, starts: readonly Start[], samples: Sample[]): number[] {
  const average = (values: number[]): number => values.reduce((sum, value, i) => sum + value * samples[i].share, 0);
  const evaluations = starts.map(({ state, unseen }) => {
    evaluator.setUnseen(unseen);
    return evaluator.odds(state, 0, false);
  });
  const middle = average(evaluations);
  const chances = evaluations.map((each) => logistic(odds + each - middle));
  const mean = average(chances);
  return chances.map((chance) => BELIEF * (chance - mean));
}

/** The real card stands in for the sample of its rank. */
function luckOfTurn(beam: Beam, stop: Stop, card: number, next: Start, round: number): number {
  const samples = samplesOf(stop.unseen, false, round);
  const real = samples.findIndex(({ cards }) => (cards[0] & RANK_BITS) === (card & RANK_BITS));
  const starts = samples.map(({ cards }, i) => (i === real ? next : show(beam, stop, cards)));
  return guessLuck(beam, stop, starts, samples)[real];
}

/** What a deal allows shows only in a search. */
function luckOfDeal(beam: Beam, stop: Stop, next: Start, round: number): number {
  const chanceAt = (start: Start): number => {
    beam.search(start.state, start.unseen, 2);
    return logistic(beam.endings.hasWayOn ? beam.endings.odds : stop.odds - 2);
  };
  const samples = samplesOf(stop.unseen, true, round);
  return samples.reduce((luck, { cards, share }) => luck - share * chanceAt(show(beam, stop, cards)), chanceAt(next));
}

/**
 * Gives 1 for a win and 0 for a loss, less the luck. The face-down cards show in one order, wherever they are turned,
 * so that two players of a deal meet the same cards even after their games have parted.
 */
export function playQuickly(beam: Beam, deal: DealOptions, width: number): number {
  const { columns, stock } = dealPosition(deal);
  const cards = { dealt: stock.map(codeOf), turned: columns.flatMap(({ down }) => down.map(codeOf)) };
  const rounds = Math.floor(seedrandom(`samples ${deal.seed}\0`)() * 2 ** 26);
  let luck = 0;
  for (let stop = search(beam, firstTable(beam, deal), width); stop; ) {
    const [card] = cards.turned;
    const state = stop.state.slice();
    const draw = (_: number, dealt: boolean): number => (dealt ? cards.dealt : cards.turned).splice(0, 1)[0];
    const next = { state, unseen: showCards(beam.piles, state, stop.unseen, stop.dealing, draw) };
    luck += stop.dealing
      ? luckOfDeal(beam, stop, next, rounds + cards.dealt.length)
      : luckOfTurn(beam, stop, card, next, rounds + 2 * cards.turned.length);
    stop = search(beam, next, width);
  }
  return Number(beam.endings.won) - luck;
}
