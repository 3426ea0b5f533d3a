// The moves that a player would think of first, and how they stand to the coach's line.

import { runLength } from '../../rules/cards.js';
import { type CardMove, checkMove, isSameMove, LANDINGS, landingOf } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import { chanceAfter } from '../planning/plans.js';
import { SHORT } from '../planning/short-plans.js';
import { isTurning, shift } from '../table/foresee.js';
import { covers, type Fault, fills, leavesAsMuch, mainLoss, missesColumn, strays, takes, turningIn } from './faults.js';
import { type Breach, breachOf } from './lessons.js';
import { emptyCount, identifyLater, type Outline, outlineOf, type Step, stepOf } from './outline.js';

/** The move that a player would think of first, and what is wrong with it, or else that it can be made later or now. */
export interface Rival {
  readonly move: CardMove;
  readonly turns: boolean;
  readonly verdict: Fault | 'later' | 'either';
}

/** A move must cost this much at a glance for the hint to warn of it. */
const CLEARLY_WORSE = 0.02;

/** The width of the search that values such a move. */
const WIDTH = 4;

const turnsCard = (table: Table, move: CardMove): boolean => isTurning(shift(table, move).columns[move.from]);

/** Each whole run to each place that takes it. */
export const runMoves = (table: Table): CardMove[] =>
  table.columns.flatMap(({ up }, from) =>
    table.columns
      .map((_, to): CardMove => ({ kind: 'cards', from, to, count: runLength(up) }))
      .filter((move) => checkMove(table, move).ok),
  );

/** The moves that a hasty player thinks of, in that order: turning a card, in suit if it can be, and then a join. */
export function obviousMoves(table: Table): CardMove[] {
  const moves = runMoves(table);
  const ranked = LANDINGS.flatMap((landing) => moves.filter((move) => landingOf(table, move) === landing));
  const turning = ranked.filter((move) => turnsCard(table, move));
  return [...turning, ...ranked.filter((move) => landingOf(table, move) === 'suit' && !turning.includes(move))];
}

/** How many cards are face down in each other column where one can be turned at once. */
export const depthsOfRivals = (table: Table, column: number): number[] =>
  obviousMoves(table).flatMap((move) =>
    turnsCard(table, move) && move.from !== column ? table.columns[move.from].hiddenCount : [],
  );

/** The move that could turn a card by putting another suit on the one that this move takes away. */
export function followerOf(move: Step): Step | undefined {
  const { before } = move;
  const rival = obviousMoves(before).find((each) => each.to === move.from && turnsCard(before, each));
  return rival && landingOf(before, rival) === 'card' ? stepOf(before, rival) : undefined;
}

/** What is wrong with the obvious move, where it is clearly worse and a lesson says why. */
export function passedOverBy(line: Outline): Breach | undefined {
  const { start, moves } = line;
  const [obvious] = obviousMoves(start);
  if (!obvious || isSameMove(obvious, moves[0])) return undefined;
  const breach = breachOf(line, outlineOf(start, [obvious]));
  // What a long plan gains is beyond checking on the board, unless it is an empty column.
  if (moves.length > SHORT && breach?.loss?.code !== 'column') return undefined;
  const cost = breach ? chanceAfter(start, moves, WIDTH) - chanceAfter(start, [obvious], WIDTH) : 0;
  return cost >= CLEARLY_WORSE ? breach : undefined;
}

/** A line that spends an empty column cannot hold that against another move. */
const spendsColumn = ({ start, end, ending }: Outline): boolean =>
  ending !== 'suit' && emptyCount(end) < emptyCount(start);

/** What a move would do that stands in the way of a line. */
function obstruct(line: Outline, move: CardMove): Fault | undefined {
  const other = outlineOf(line.start, [move]);
  const stray = strays(line, other);
  const deed =
    (spendsColumn(line) ? undefined : fills(line, other)) ??
    covers(line, other) ??
    takes(line, other) ??
    (stray?.home && stray);
  if (deed?.code !== 'takes') return deed && { deed };
  const needy = line.steps.find(({ card, onto }) => card === deed.card && onto === deed.onto);
  return { deed: needy ? { ...deed, ...identifyLater(line.steps, needy) } : deed };
}

/** How a move that turns a card at once stands to a line that it does not obstruct. */
function compareTurn(line: Outline, move: CardMove, isApart: boolean): Rival['verdict'] | undefined {
  if (line.ending !== 'turn' || turningIn(line) !== move.from) {
    return line.ending !== 'deal' &&
      ((isApart && landingOf(line.start, move) !== 'empty') || line.afterEnd().turned.has(move.from))
      ? 'later'
      : undefined;
  }
  const other = outlineOf(line.start, [move]);
  const loss = missesColumn(line, other) ?? mainLoss(line, other);
  return loss ? { loss } : leavesAsMuch(other, line) ? 'either' : undefined;
}

/** A line that puts off a card that could be turned at once must say why. Any other rival counts only if it is worse. */
export function findRival(line: Outline, breach: Breach | undefined): Rival | undefined {
  const { start, steps } = line;
  const moves = obviousMoves(start);
  const turning = line.moves.length > 1 ? moves.filter((move) => turnsCard(start, move)) : [];
  const last = turning.find((move) => isSameMove(move, line.moves[line.moves.length - 1]));
  const isApart = (move: CardMove, others: readonly Step[]): boolean =>
    others.every(({ from, to }) => ![from, to].some((column) => column === move.from || column === move.to));
  if (last && isApart(last, steps.slice(0, -1))) return { move: last, turns: true, verdict: 'either' };
  const isBeside =
    breach?.loss?.code === 'depth' ? line.moves.length > 1 : breach?.deed?.code === 'fills' && spendsColumn(line);
  if (breach && !isBeside) {
    const { deed, loss, lesson } = breach;
    // Only what is lost, where that is the point: a hint has no room for how.
    const isAboutDeed = !loss || lesson === 'high-first' || (loss.code === 'column' && loss.spent);
    const fault = isAboutDeed ? (obstruct(line, moves[0]) ?? { deed }) : loss.code === 'depth' ? breach : { loss };
    return { move: moves[0], turns: turnsCard(start, moves[0]), verdict: fault };
  }
  const move = last ?? turning.find(({ from }) => from === turningIn(line)) ?? turning[0];
  if (!move) return undefined;
  const verdict = obstruct(line, move) ?? compareTurn(line, move, isApart(move, steps));
  return verdict && { move, turns: true, verdict };
}
