import { endsInSuit, KING, suitOf } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { cardsInColumns, type Table } from '../../rules/table.js';
import { isStuck } from '../../search/stuck.js';
import { searchBreadthFirst } from '../../search/tree.js';
import { chanceOf } from '../evaluation/chance.js';
import { isTurning, shift } from '../table/foresee.js';
import { type Unseen, unseenOf } from '../table/unseen.js';
import { Beam } from './beam.js';
import { DEAD_END } from './endings.js';
import { lineOf } from './line.js';
import { type Candidate, candidatesOf, meanChance, rollOut } from './rollouts.js';

/** A line of moves up to the next turned card, deal or finished suit. */
export interface Plan {
  readonly moves: readonly Move[];
  /** The chance that the coach wins after these moves, from 0 to 1. */
  readonly chance: number;
}

export const FULL_WIDTH = 150;

/** By the deals left, how many times as wide a search is. Late in the game the best lines are long and hard to find. */
const WIDENING = [8, 5, 3, 2, 1, 1];

/** A narrow search comes first. If it finds log odds above `AHEAD`, the next is narrower; above `SAFE`, there is none. */
const FIRST_WIDTH = 8;
const AHEAD = { odds: 4.5, width: 100 };
const SAFE = 8;

/** Outside these log odds, rollouts would win too few more games to be worth their time. */
const IN_DOUBT = { least: -2.5, most: 6.5 };

/** The width for a second try, when a search finds no card to turn, no deal and no win. */
const WIDEST = 2400;

/** Enough to prove most dead ends, which spares them the widest searches. */
const STUCK_NODES = 10_000;

/** The search of all short lines goes a move deeper while it has no more nodes than this. */
const NEARBY = 1500;

let threadBeam: Beam | undefined;

/** This thread's beam, with a table loaded. It forgets every earlier one, so that no answer depends on them. */
export function loadBeam(table: Table): { beam: Beam; state: Int32Array; unseen: Unseen } {
  threadBeam ??= new Beam();
  threadBeam.clear();
  return { beam: threadBeam, state: threadBeam.piles.load(table), unseen: unseenOf(table) };
}

/** The odds as the rollouts left them. A line that only finishes a suit is worth what searches find beyond it. */
function findOdds(beam: Beam, { ending, score, state }: Candidate, unseen: Unseen, width: number): number {
  if (ending.odds > DEAD_END / 2) return ending.odds + score - ending.score;
  const { endings, tree } = beam;
  beam.search(state, unseen, width);
  while (endings.best && !endings.hasWayOn) beam.search(tree.stateOf(endings.best.node), unseen, width);
  return endings.odds;
}

/** Up to `most` different plans from a beam of this width, best first. None if it finds no way to a milestone. */
export function deepPlans(table: Table, width: number, most: number, rollouts: boolean): Plan[] {
  const { beam, state, unseen } = loadBeam(table);
  const { endings } = beam;

  // 1. A narrow search is enough if the game is safe, or stuck.
  const full = width * WIDENING[unseen.dealsLeft];
  beam.search(state, unseen, Math.min(full, FIRST_WIDTH), true);
  if (!endings.best && isStuck(table, STUCK_NODES)) return [];

  // 2. Search at full width, and wider still if there seems to be no way on.
  if (endings.odds < SAFE && full > FIRST_WIDTH) {
    beam.search(state, unseen, endings.odds > AHEAD.odds ? Math.min(full, AHEAD.width) : full, true);
  }
  if (!endings.hasWayOn) beam.search(state, unseen, Math.min(4 * full, WIDEST), true);
  if (!endings.best) return [];

  // 3. Let the cards that might come next decide between the best lines.
  const found = candidatesOf(beam);
  const inDoubt = endings.odds > IN_DOUBT.least && endings.odds < IN_DOUBT.most;
  const ranked = rollouts && inDoubt ? rollOut(beam, unseen, found) : found;

  // 4. Spell the lines out in legal moves.
  let chance = 1;
  return ranked.slice(0, most).map((candidate) => {
    chance = Math.min(chance, chanceOf(findOdds(beam, candidate, unseen, width), unseen));
    return { moves: lineOf(table, candidate.compounds), chance };
  });
}

/**
 * The best plans among all those of a few moves, each with a different first move. If there are none, `persist` looks
 * deeper.
 *
 * Following the first move of the best of these, again and again, cannot loop. The search takes whole layers only,
 * so the next one is sure to reach the same ending, one move sooner, and the best score rises with every move.
 */
export function nearPlans(table: Table, most: number, persist: boolean): Plan[] {
  if (persist && isStuck(table, STUCK_NODES)) return [];
  const { beam, state, unseen } = loadBeam(table);
  const { tree, endings } = beam;
  tree.startAt(state);
  endings.start(unseen, true, true);
  searchBreadthFirst(tree, {
    visit(node, depth) {
      const goesOn = endings.visit(node, depth);
      if (goesOn) endings.visitDeal(node, depth);
      return goesOn;
    },
    stop: (newLayer) => endings.won || (newLayer && tree.size > NEARBY && (!persist || !!endings.best)),
  });
  return candidatesOf(beam, most, (_, { node }) => tree.pathTo(node)[0]).map((candidate) => ({
    moves: lineOf(table, candidate.compounds),
    chance: chanceOf(findOdds(beam, candidate, unseen, FIRST_WIDTH), unseen),
  }));
}

/** Up to `most` different plans, best first. Straight after a milestone, the first is the one that the hints follow. */
export function bestPlans(table: Table, most = 1, width = FULL_WIDTH): Plan[] {
  const plans = deepPlans(table, width, most, width === FULL_WIDTH);
  return plans.length > 0 ? plans : nearPlans(table, 1, true);
}

/** Up to `most` different plans, best first, without rollouts. None if the coach finds no way on. */
export const quickPlans = (table: Table, width: number, most = 1): Plan[] => deepPlans(table, width, most, false);

/** The chance of winning with the best plan that a search of this width finds: 1 once won, and 0 with no way on. */
export function chanceAt(table: Table, width: number): number {
  if (cardsInColumns(table) === 0 && table.dealsLeft === 0) return 1;
  return quickPlans(table, width)[0]?.chance ?? 0;
}

function withoutFinishedSuit(table: Table): Table {
  const column = table.columns.findIndex(endsInSuit);
  if (column < 0) return table;
  const { hiddenCount, up } = table.columns[column];
  return {
    ...table,
    columns: table.columns.with(column, { hiddenCount, up: up.slice(0, -KING) }),
    sets: table.sets.toSpliced(table.sets.indexOf(suitOf(up[up.length - 1])), 1),
  };
}

/** The table after a line, with any finished suit gone but before any card shows. */
export const endOf = (start: Table, line: readonly Move[]): Table =>
  line.reduce((at, move) => (move.kind === 'deal' ? at : withoutFinishedSuit(shift(at, move))), start);

/**
 * The chance of winning after a legal line, of which only the last move may show cards. If it does, the table is
 * judged just before they show. If not, it is worth the best plan that a search of this width finds from there.
 */
export function chanceAfter(start: Table, line: readonly Move[], width: number): number {
  const table = endOf(start, line);
  const dealing = line.at(-1)?.kind === 'deal';
  if (!dealing && !table.columns.some(isTurning)) return chanceAt(table, width);
  const { beam, state, unseen } = loadBeam(table);
  beam.evaluator.setUnseen(unseen);
  return chanceOf(beam.evaluator.odds(state, 0, dealing), unseen);
}

/**
 * A closer look at a line whose last move shows cards: the mean chance of a quick search after each of an even spread
 * of the unseen cards. Every line from one table meets the same cards in the same `round`.
 */
export function chanceOverCards(start: Table, line: readonly Move[], round = 0): number {
  const { beam, state, unseen } = loadBeam(endOf(start, line));
  return meanChance(beam, state, unseen, line.at(-1)?.kind === 'deal', round, chanceOf);
}
