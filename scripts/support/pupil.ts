// The pupil: a scripted player that owes nothing to the coach. It values a table by a rule of thumb, looks a few steps
// ahead, and knows some manoeuvres through an empty column. It sees no hidden card and undoes no move.

import { type Position, tableOf } from '../../src/game/position.js';
import { endsLine, positionAfter } from '../../src/review/seen.js';
import { KING } from '../../src/rules/cards.js';
import { checkMove, DEAL, type Move } from '../../src/rules/moves.js';
import { COLUMNS, type Table } from '../../src/rules/table.js';
import { countOf, fromOf, moveOf, RANK_BITS, stepOf, toOf } from '../../src/search/codes.js';
import { Columns, EMPTY } from '../../src/search/columns.js';
import { listSteps, MOST_STEPS, playStep } from '../../src/search/steps.js';

/**
 * Each starts by parking a column's last run in an empty column, and ends with as many columns empty as before.
 *
 * - `carry`: the run under it moves away, and the parked run follows.
 * - `extract`: the run under it moves away, and the parked run comes back.
 * - `insert`: another run takes its place, and the parked run comes back on top.
 * - `swap`: another run takes its place, and the parked run goes where that one was.
 * - `reverse`: the run under it goes on the parked run, which turns the two the other way up.
 */
export const PUPIL_MANOEUVRES = ['carry', 'swap', 'insert', 'extract', 'reverse'] as const;
export type PupilManoeuvre = (typeof PUPIL_MANOEUVRES)[number];

/**
 * It knows these only when told to.
 *
 * - `trade`: the next move empties another column, and the parked run stays.
 * - `dig`: two runs under it move away, and the parked run goes on any card.
 */
const FURTHER_MANOEUVRES = ['trade', 'dig'] as const;
type FurtherManoeuvre = (typeof FURTHER_MANOEUVRES)[number];

export interface PupilSettings {
  /** How many steps it looks ahead. A step is a move, or a manoeuvre that it knows. */
  readonly lookAhead: number;
  /** The manoeuvres that it does not know. Looking three steps ahead, it can still find one move by move. */
  readonly without?: readonly PupilManoeuvre[];
  readonly further?: readonly FurtherManoeuvre[];
}

/** The pupil that looks one step ahead, and knows just these manoeuvres. */
export const knowing = (ids: readonly string[]): PupilSettings => ({
  lookAhead: 1,
  without: PUPIL_MANOEUVRES.filter((id) => !ids.includes(id)),
  further: FURTHER_MANOEUVRES.filter((id) => ids.includes(id)),
});

/** The rule of thumb, in points. */
const POINTS = { join: 1, longRun: 0.08, misfit: -0.4, suit: 40, move: -0.01 };

/** By the number of face-down cards in a column, and by the number of empty columns. */
const DEPTH_POINTS = [16, 11, 7, 4, 1.5, 0];
const GAP_POINTS = [0, 24, 38, 48];

/** Bounds a game in which a flaw let the pupil wander. A won game takes about 250. */
const MOST_MOVES = 1000;

const CAPACITY = 1 << 18;
const columns = new Columns(CAPACITY);
const listed = new Uint16Array(MOST_STEPS);

/** The points of each column's face-up cards, and how many columns have been valued since the last clearing. */
const upPoints = new Float64Array(CAPACITY);
let valued = 1;

type State = Int32Array;

/** Packed moves, and the state after them. */
interface Line {
  readonly moves: readonly number[];
  readonly state: State;
}

const countGaps = (state: State): number => state.reduce((gaps, column) => gaps + Number(column === EMPTY), 0);

function pointsOf(state: State, keepsGaps: boolean): number {
  const { top, run, below, hidden, height } = columns;
  for (; valued < columns.size; valued++) {
    const [joins, under] = [run[valued] - 1, below[valued]];
    const isMisfit = run[under] > 0 && (top[under] & RANK_BITS) !== (top[valued] & RANK_BITS) + run[valued];
    const own = POINTS.join * joins + POINTS.longRun * joins ** 2 + (isMisfit ? POINTS.misfit : 0);
    upPoints[valued] = joins < 0 ? 0 : upPoints[under] + own;
  }
  let [points, cards] = [0, 0];
  for (const column of state) {
    points += upPoints[column] + (DEPTH_POINTS[hidden[column]] ?? DEPTH_POINTS.length - 1 - hidden[column]);
    cards += height[column];
  }
  return (
    points +
    (keepsGaps ? GAP_POINTS[Math.min(countGaps(state), GAP_POINTS.length - 1)] : 0) -
    (POINTS.suit * cards) / KING
  );
}

function extend({ moves, state }: Line, move: number): Line {
  const next = state.slice();
  playStep(columns, next, 0, move);
  return { moves: [...moves, move], state: next };
}

/** Moves the cards of a run that fit on another column's open card, if any do. */
function build(line: Line, from: number, to: number): Line | undefined {
  const [source, target] = [line.state[from], line.state[to]];
  const count = (columns.top[target] & RANK_BITS) - (columns.top[source] & RANK_BITS);
  const fits = from !== to && columns.run[target] > 0 && count >= 1 && count <= columns.run[source];
  return fits ? extend(line, stepOf(from, to, count)) : undefined;
}

function manoeuvresFrom(line: Line, { without = [], further = [] }: PupilSettings): Line[] {
  const gap = line.state.indexOf(EMPTY);
  const found: Line[] = [];
  const known = [...PUPIL_MANOEUVRES.filter((each) => !without.includes(each)), ...further];
  const offer = (manoeuvre: PupilManoeuvre | FurtherManoeuvre, end: Line | undefined): void => {
    if (end && countGaps(end.state) >= countGaps(line.state) && known.includes(manoeuvre)) found.push(end);
  };
  for (let home = 0; gap >= 0 && home < COLUMNS; home++) {
    const column = line.state[home];
    if (columns.run[columns.below[column]] === 0) continue;
    const parked = extend(line, stepOf(home, gap, columns.run[column]));
    const reversed = build(parked, home, gap);
    offer('reverse', reversed);
    for (let other = 0; other < COLUMNS; other++) {
      if (other === gap) continue;
      const [left, arrived] = [build(parked, home, other), build(parked, other, home)];
      offer('carry', left && build(left, gap, other));
      offer('extract', left && build(left, gap, home));
      offer('insert', arrived && build(arrived, gap, home));
      offer('swap', arrived && build(arrived, gap, other));
      offer('reverse', reversed && build(reversed, gap, other));
      for (const traded of [left, arrived]) offer('trade', traded);
      for (let second = 0; left && further.includes('dig') && second < COLUMNS; second++) {
        const dug = second === gap ? undefined : build(left, home, second);
        for (let place = 0; dug && place < COLUMNS; place++) offer('dig', build(dug, gap, place));
      }
    }
  }
  return found;
}

const movesFrom = (line: Line): Line[] =>
  Array.from(listed.subarray(0, listSteps(columns, line.state, 0, false, listed)), (move) => extend(line, move));

function load(table: Table): Line {
  columns.clear();
  valued = 1;
  return { moves: [], state: columns.load(table) };
}

/** The moves of each of these manoeuvres that the table allows. */
export function findManoeuvres(table: Table, ids: readonly string[]): Move[][] {
  return manoeuvresFrom(load(table), knowing(ids)).map(({ moves }) => moves.map(moveOf));
}

/** The same for the same columns in any order. A rare clash only hides one line. */
const hashOf = (state: State): number =>
  state.reduce((hash, column) => (hash + Math.imul(column * 0x2c1b + 7, Math.imul(column, 0x9e3779b1) >>> 7)) | 0, 0);

/** The line that gains most points, or no moves if none gains any. */
function searchAhead(table: Table, settings: PupilSettings, keepsGaps: boolean): Move[] {
  const start = load(table);
  const seen = new Set([hashOf(start.state)]);
  let [best, most] = [start, pointsOf(start.state, keepsGaps)];
  for (let layer = [start], depth = 0; depth < settings.lookAhead; depth++) {
    layer = layer
      .flatMap((line) => (columns.full ? [] : [...movesFrom(line), ...manoeuvresFrom(line, settings)]))
      .filter(({ state }) => seen.size < seen.add(hashOf(state)).size);
    for (const line of layer) {
      const points = pointsOf(line.state, keepsGaps) + POINTS.move * line.moves.length;
      if (points > most) [best, most] = [line, points];
    }
  }
  return best.moves.map(moveOf);
}

/** Fills the empty columns at the least loss of points, and deals. */
function fillAndDeal(table: Table): Move[] {
  if (checkMove(table, DEAL).ok) return [DEAL];
  if (table.dealsLeft === 0) return [];
  const start = load(table);
  const isFill = ({ moves: [move] }: Line): boolean =>
    start.state[toOf(move)] === EMPTY && countOf(move) < columns.height[start.state[fromOf(move)]];
  const [fill] = movesFrom(start)
    .filter(isFill)
    .sort((one, other) => pointsOf(other.state, false) - pointsOf(one.state, false));
  return fill ? [moveOf(fill.moves[0])] : [];
}

/** The moves from here to the next turned card, deal or finished suit, or as far as the pupil gets. */
export function pupilStage(start: Position, settings: PupilSettings): Move[] {
  const moves: Move[] = [];
  let position = start;
  // It tidies while it keeps its empty columns, then spends them, and then deals. It never goes back, so it cannot loop.
  const phases = [
    (table: Table) => searchAhead(table, settings, true),
    (table: Table) => searchAhead(table, settings, false),
    fillAndDeal,
  ];
  for (const choose of phases) {
    for (let line = choose(tableOf(position)); line.length > 0; line = choose(tableOf(position))) {
      for (const move of line) {
        const before = position;
        position = positionAfter(before, [move]);
        moves.push(move);
        if (endsLine(before, position)) return moves;
      }
    }
  }
  return moves;
}

/** The moves of the pupil's whole game. */
export function playPupil(start: Position, settings: PupilSettings): Move[] {
  const moves: Move[] = [];
  for (let position = start; moves.length < MOST_MOVES; ) {
    const stage = pupilStage(position, settings);
    const before = position;
    position = positionAfter(before, stage);
    moves.push(...stage);
    if (!endsLine(before, position)) break;
  }
  return moves;
}
