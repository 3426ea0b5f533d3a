// Closer looks at a move that seems to cost something, taken before it is blamed.

import { emptyCount, type Outline } from '../coach/explaining/outline.js';
import { chanceAfter, chanceAt, chanceOverCards, endOf } from '../coach/planning/plans.js';
import { samplesOf } from '../coach/planning/rollouts.js';
import { isTurning } from '../coach/table/foresee.js';
import { unseenCards, unseenOf } from '../coach/table/unseen.js';
import { cardOf, rankOf, SUITS } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import { COLUMNS, type Table } from '../rules/table.js';
import { RANK_BITS } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { searchBreadthFirst, startProof } from '../search/tree.js';
import type { NextRank } from './mistakes.js';

/** The size of the search for another way to the end of a line. It is steered, so it can be small. */
const OTHER_WAY = { width: 24, nodes: 6000 };

/** The widths of the searches after each card that may turn, and after a line that shows none. */
const WIDTH = { turned: 8, other: 16 };

/** Rounds of cards that the first look has not used, so that its noise does not come back. */
const FRESH_ROUNDS = [2, 3];

/** Whether the end of a line can still be reached after another move in its place, whatever card that turns. */
export function canStillReach(table: Table, line: readonly Move[], move: Move): boolean {
  if (move.kind === 'deal') return false;
  const tree = startProof(endOf(table, [move]));
  const { columns } = tree;
  const goal = columns.load(endOf(table, line)).sort();
  const isLastUp = (column: number): boolean => columns.height[column] <= columns.hidden[column] + 1;

  // For each column, how many of its runs must move. None must, of one that the goal has or builds on.
  const misplaced = new Map([[EMPTY, 0]]);
  for (let column of goal) {
    for (; !isLastUp(column); column = columns.take(column, 1)) misplaced.set(column, 0);
    misplaced.set(column, 0);
  }
  const countMisplaced = (column: number): number => {
    if (!misplaced.has(column)) {
      const [run, rest] = [columns.run[column], isLastUp(column) ? 0 : countMisplaced(columns.take(column, 1))];
      // Nothing can turn back a card that the line leaves face down.
      misplaced.set(column, run === 0 ? Infinity : run > 1 ? Math.max(1, rest) : rest + 1);
    }
    return misplaced.get(column) as number;
  };
  const cost = (node: number): number =>
    tree.states.subarray(node * COLUMNS, (node + 1) * COLUMNS).reduce((sum, each) => sum + countMisplaced(each), 0);
  const isGoal = (state: Int32Array): boolean => state.sort().every((column, i) => column === goal[i]);

  let found = false;
  searchBreadthFirst(tree, {
    visit(node) {
      const left = cost(node);
      found ||= left === 0 && isGoal(tree.stateOf(node));
      return left < Infinity;
    },
    stop: () => found || tree.size > OTHER_WAY.nodes,
    beam: { width: OTHER_WAY.width, cost },
  });
  return found;
}

export const turnsOneCard = ({ start, moves }: Outline): boolean =>
  endOf(start, moves).columns.filter(isTurning).length === 1;

/** The chance after a line. If it turns a card, `ranks` has the chance for each rank that the card may have, Ace first. */
export interface Look {
  readonly chance: number;
  readonly ranks?: readonly { rank: number; unseen: number; chance: number; hasPlace: boolean }[];
}

function lookAtTurn({ start, moves }: Outline): Look {
  const [end, unseen] = [endOf(start, moves), unseenOf(start)];
  const turning = end.columns.findIndex(isTurning);
  const cards = unseenCards(unseen);
  // One card stands for its rank, and is the same for every line from this table.
  const ranks = samplesOf(unseen, false, FRESH_ROUNDS[0]).map(({ cards: [code] }) => {
    const rank = code & RANK_BITS;
    const turned = { hiddenCount: end.columns[turning].hiddenCount - 1, up: [cardOf(rank, SUITS[code >> 4])] };
    return {
      rank,
      unseen: cards.filter((card) => (card & RANK_BITS) === rank).length,
      chance: chanceAt({ ...end, columns: end.columns.with(turning, turned) }, WIDTH.turned),
      hasPlace: emptyCount(end) > 0 || end.columns.some(({ up }) => up.slice(-1).map(rankOf)[0] === rank + 1),
    };
  });
  return { chance: ranks.reduce((sum, rank) => sum + rank.unseen * rank.chance, 0) / cards.length, ranks };
}

/** Values a line by searching on after the cards that it may show. */
export function lookClosely(line: Outline): Look {
  if (turnsOneCard(line)) return lookAtTurn(line);
  const { start, moves, ending } = line;
  // Ten dealt cards vary so much that the evaluation is worth as much as a round of samples.
  const rounds = ending === 'deal' ? FRESH_ROUNDS.map((round) => chanceOverCards(start, moves, round)) : [];
  const chances = [chanceAfter(start, moves, WIDTH.other), ...rounds];
  return { chance: chances.reduce((sum, chance) => sum + chance) / chances.length };
}

/** Sets two lines side by side for every card that may turn next, if both turn one. */
export const compareNextCard = ({ ranks: better }: Look, { ranks: played }: Look): NextRank[] | undefined =>
  played &&
  better?.map(({ rank, unseen, chance, hasPlace }, i) => ({
    rank,
    unseen,
    played: played[i].chance,
    better: chance,
    gainsPlace: hasPlace && !played[i].hasPlace,
  }));
