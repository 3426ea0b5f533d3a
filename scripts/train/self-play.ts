// Quick games with a narrow beam and no rollouts, recorded for the learner.
import seedrandom from 'seedrandom';
import { addColumn, addTable, addUnseen } from '../../src/coach/evaluation/features.js';
import { logistic, readoutOf } from '../../src/coach/evaluation/network.js';
import { Reading } from '../../src/coach/evaluation/reading.js';
import type { Beam } from '../../src/coach/planning/beam.js';
import type { Ending } from '../../src/coach/planning/endings.js';
import { type Prices, stageOf } from '../../src/coach/planning/guide.js';
import { candidatesOf, type Sample, samplesOf } from '../../src/coach/planning/rollouts.js';
import { showCards, type Unseen, unseenOf } from '../../src/coach/table/unseen.js';
import { dealPosition } from '../../src/game/deal.js';
import { tableOf } from '../../src/game/position.js';
import type { SuitCount } from '../../src/rules/cards.js';
import type { Decision, Example, Option, Outcome, Played } from './games.js';
import { type Ranking, rankingsOf } from './guide.js';
import { NO_ROW, ROW_OF } from './layout.js';

/** By the deals left, how many times as wide a search is. The planner's own factors would cost too many games. */
const WIDENING = [4, 3, 2, 1.5, 1, 1];

/** How many times as wide the second try is, when a search finds no way on. */
const AGAIN = 12;

/**
 * Log odds, by suit count. Above `safe` a game has little left to teach, and stops. With few suits trouble is rare, so
 * above `easy` a game may go on with the worst of the cards that could have come.
 */
const LIMITS = {
  1: { safe: 6.5, easy: 2.5 },
  2: { safe: 5.5, easy: 3 },
  3: { safe: 5, easy: Infinity },
  4: { safe: 4.5, easy: Infinity },
};

/** The share of games that are played fairly to the end, and of easy turns that get the worst card. */
const SHARES = { playedOut: 0.125, worstTurn: 0.1 };

/** How far behind the best score a rival may be: one of another kind, and one of any. */
const MARGINS = { otherKind: 0.8, anyKind: 0.25 };

/** By the deals left, how many rivals of each of those sorts are tried. Searches are cheapest early in a game. */
const RIVALS = [1, 1, 2, 2, 3, 3];

/** A deal changes far more than a turned card and comes far less often, so it is tried with several rows. */
const ROWS_TRIED = 3;

/** The luck of a card is judged by the evaluation alone, without a search. This much of that is believed. */
const BELIEF = 0.7;

export interface Effort {
  readonly width: number;
  /** The share of tables that are also searched widely, to teach the guide. */
  readonly widely: Readonly<Record<keyof Prices, number>>;
}

/** A table to search from. */
interface Start {
  readonly state: Int32Array;
  readonly unseen: Unseen;
}

/** Names a round of samples, and picks one of them by a number from 0 to 1. */
interface Draw {
  readonly round: number;
  readonly pick: number;
}

/** An ending, copied out of its tree. */
interface Stop extends Start {
  readonly dealing: boolean;
  readonly odds: number;
  readonly example: Example;
}

/** What a search found: the best ending and its rivals, or none if the game is over, and the chance or the reward. */
interface Found {
  readonly stops: readonly Stop[];
  readonly chance: number;
}

/** Plays one game. The hidden cards are drawn as they show, so the seed's deal only gives the first table. */
export class SelfPlay {
  /** Examples for the guide, from a few of the game's tables. */
  readonly rankings: Ranking[] = [];
  private readonly features: number[] = [];
  private readonly reading: Reading;
  private readonly random: () => number;
  private readonly limits: { safe: number; easy: number };

  constructor(
    private readonly beam: Beam,
    private readonly deal: { seed: string; suits: SuitCount },
    private readonly effort: Effort,
  ) {
    this.reading = new Reading(beam.piles);
    this.random = seedrandom(`cards ${deal.seed}\0`);
    this.limits = this.random() < SHARES.playedOut ? { safe: Infinity, easy: Infinity } : LIMITS[deal.suits];
  }

  /** The result is the reward less the luck. A game that stops early, or is made harder, counts as its chance then. */
  play(): { game: Played; result: number } {
    const decisions: Decision[] = [];
    let fair = true;
    let found = this.decide(this.firstTable());
    let result = found.chance;
    while (found.stops.length > 0 && found.stops[0].odds < this.limits.safe) {
      // 1. The best ending and its rivals all meet the same cards.
      const [best, ...others] = found.stops;
      const cards = this.drawCards();
      const rivals = others.map((stop) => this.tryCards(stop, cards, best.dealing, false).option);
      const { option: chosen, first, worst } = this.tryCards(best, cards, best.dealing, true);
      if (fair) result += first.chance - found.chance - chosen.outcomes[0].luck;

      // 2. The game goes on from the first of those cards, or from the worst.
      const harder = best.odds > this.limits.easy && (best.dealing || this.random() < SHARES.worstTurn);
      decisions.push({ chosen, rivals, continued: !harder });
      fair &&= !harder;
      found = harder ? this.decide(worst) : first;
    }
    return { game: { features: Uint16Array.from(this.features), decisions }, result };
  }

  /** Plays fairly to the end, only to measure. Gives 1 for a win and 0 for a loss, less the luck. */
  playOut(): number {
    let found = this.search(this.firstTable(), false);
    let luck = 0;
    while (found.stops.length > 0) {
      const { option, first } = this.tryCards(found.stops[0], this.drawCards(), false, false);
      luck += option.outcomes[0].luck;
      found = first;
    }
    return Number(found.chance === 1) - luck;
  }

  private firstTable(): Start {
    const table = tableOf(dealPosition(this.deal));
    this.beam.clear();
    return { state: this.beam.piles.load(table), unseen: unseenOf(table) };
  }

  private drawCards(): Draw {
    return { round: Math.floor(this.random() * 2 ** 26), pick: this.random() };
  }

  /** Shows some of the cards that could come, and searches on from each. The others tell how lucky those were. */
  private tryCards(
    stop: Stop,
    { round, pick }: Draw,
    several: boolean,
    goesOn: boolean,
  ): { option: Option; first: Found; worst: Start } {
    const samples = samplesOf(stop.unseen, stop.dealing, round);
    const starts = samples.map(({ cards }) => this.shown(stop, cards));
    const luck = this.luckOf(stop, starts, samples);
    const tries = several ? ROWS_TRIED : 1;
    const picks = Array.from({ length: tries }, (_, i) => indexAt(samples, (pick + i / tries) % 1));
    const found = picks.map((at, i) => (goesOn && i === 0 ? this.decide(starts[at]) : this.search(starts[at], false)));
    const outcomes = found.map(({ stops, chance }, i): Outcome => {
      return { next: stops[0]?.example ?? chance, luck: luck[picks[i]] };
    });
    const option = { ending: stop.example, dealing: stop.dealing, outcomes };
    return { option, first: found[0], worst: starts[luck.indexOf(Math.min(...luck))] };
  }

  private shown({ state, unseen, dealing }: Stop, cards: readonly number[]): Start {
    const next = state.slice();
    let drawn = 0;
    return { state: next, unseen: showCards(this.beam.piles, next, unseen, dealing, () => cards[drawn++]) };
  }

  private luckOf({ odds }: Stop, starts: readonly Start[], samples: readonly Sample[]): number[] {
    const { evaluator } = this.beam;
    const meanOf = (values: number[]): number => values.reduce((sum, value, i) => sum + value * samples[i].share, 0);
    const evaluations = starts.map(({ state, unseen }) => {
      evaluator.setUnseen(unseen);
      return evaluator.odds(state, 0, false);
    });
    const middle = meanOf(evaluations);
    const chances = evaluations.map((each) => logistic(odds + each - middle));
    const mean = meanOf(chances);
    return chances.map((chance) => BELIEF * (chance - mean));
  }

  /** Searches a table that the game has really come to. */
  private decide(start: Start): Found {
    const { state, unseen } = start;
    const found = this.search(start, true);
    if (this.random() < this.effort.widely[stageOf(unseen)]) {
      this.rankings.push(...rankingsOf(this.beam, state, unseen, this.random));
    }
    return found;
  }

  private search({ state, unseen }: Start, withRivals: boolean): Found {
    const { beam } = this;
    const { width } = this.effort;
    const { endings, piles, tree } = beam;
    beam.search(state, unseen, Math.round(width * WIDENING[unseen.dealsLeft]), withRivals);
    if (!endings.hasWayOn) beam.search(state, unseen, AGAIN * width, withRivals);
    const { best } = endings;
    if (endings.won) return { stops: [], chance: 1 };
    if (best && endings.hasWayOn) {
      const stops = [best, ...(withRivals ? this.rivalsOf(best, unseen) : [])].map((ending) =>
        this.stopAt(ending, unseen),
      );
      return { stops, chance: logistic(best.odds) };
    }
    // A loss earns a little for the cards that left or turned, so that a coach that never wins can still learn.
    const last = best ? tree.stateOf(best.node) : state;
    const total = (counts: Uint8Array): number => last.reduce((sum, column) => sum + counts[column], 0);
    return { stops: [], chance: 0.06 * (1 - total(piles.height) / 104) + 0.03 * (1 - total(piles.hidden) / 44) };
  }

  /** The coach never plays what it rates low, so without rivals it would not learn where it is wrong about that. */
  private rivalsOf(best: Ending, { dealsLeft }: Unseen): Ending[] {
    if (best.odds > LIMITS[this.deal.suits].safe) return [];
    const someOf = (endings: readonly Ending[], margin: number): Ending[] => {
      const close = endings.filter((ending) => ending !== best && ending.score > best.score - margin);
      const draw = (): Ending[] => close.splice(Math.floor(this.random() * close.length), 1);
      return Array.from({ length: RIVALS[dealsLeft] }, draw).flat();
    };
    const kinds = candidatesOf(this.beam).map(({ ending }) => ending);
    return [...new Set([...someOf(kinds, MARGINS.otherKind), ...someOf(this.beam.endings.all ?? [], MARGINS.anyKind)])];
  }

  private stopAt({ node, dealing, odds }: Ending, unseen: Unseen): Stop {
    const { reading, features } = this;
    const state = this.beam.tree.stateOf(node);
    reading.size = 0;
    addUnseen(reading, unseen);
    for (const column of state) addColumn(reading, column, Number(dealing));
    addTable(reading, state, 0, Number(dealing));
    const start = features.length;
    for (const feature of reading.features.subarray(0, reading.size)) {
      if (ROW_OF[feature] !== NO_ROW) features.push(ROW_OF[feature]);
    }
    const example = {
      start,
      end: features.length,
      readout: readoutOf(unseen.suits, unseen.dealsLeft, Number(dealing)),
    };
    return { state, unseen, dealing, odds, example };
  }
}

/** The sample that a number from 0 to 1 falls on, when their shares are laid end to end. */
function indexAt(samples: readonly Sample[], place: number): number {
  let rest = place;
  for (const [i, { share }] of samples.entries()) {
    rest -= share;
    if (rest < 0) return i;
  }
  return samples.length - 1;
}
