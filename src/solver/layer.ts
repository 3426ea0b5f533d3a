import { KING } from '../rules/cards.js';
import { COLUMNS } from '../rules/table.js';
import { reserve } from '../search/buffers.js';
import { countOf, DEAL_STEP, fromOf, RANK_BITS, toOf } from '../search/codes.js';
import { EMPTY } from '../search/columns.js';
import { COST_LIMIT, NONE } from '../search/shortlist.js';
import { HashFilter, hashColumn, hashState } from '../search/state-set.js';
import { copyState } from '../search/steps.js';
import { isSealed, QUICK_DIGS } from '../search/stuck.js';
import { ROOT } from '../search/tree.js';
import { joinsLeft, lowerBound } from './bound.js';
import type { Budget } from './budget.js';
import { load, type Problem, playDeal, removeSuits } from './problem.js';
import type { Workspace } from './workspace.js';

/** The most states that a layer can hold. */
export const WIDEST = 2 ** 14;

/** About how many layers come between two deals. */
const LAYERS = 32;

/** The slots for states that are ready to deal, for each state of the width. */
const READY_SLOTS = 3;

/** The lower bound seldom finds more wasted moves, so a state that can spare this many is not worth the test. */
const MOST_DEADLOCKS = 3;

/** What one dig in each column adds to the hash of a family. */
const DIG_HASH = Int32Array.from({ length: COLUMNS }, (_, i) => hashColumn(1, i) | 1);

export interface Breadth {
  /** How many states a layer keeps, up to `WIDEST`. */
  readonly width: number;
  /** How many go on to the next deal, up to three widths. Their prices count no joins until they are expanded. */
  readonly dealWidth: number;
  /** How many of one family it keeps, and how many of one family go on to the next deal. */
  readonly quota: number;
  readonly dealQuota: number;
}

/**
 * The states that a beam holds now, from index `first()` to `end()`, and the best so far that are ready to deal. Each
 * layer is written beside the one before.
 *
 * States that have dug equally far into each column are a *family*. Most differ only by shuffles, and one good family
 * would fill the beam, so each has a quota. For the same reason, the order of the columns never tells states apart.
 */
export function createLayer({ columns, evaluation, trail, shortlist }: Workspace) {
  const { digs } = evaluation;
  const states = reserve(Int32Array, 2 * WIDEST * COLUMNS);
  const nodes = reserve(Int32Array, 2 * WIDEST);
  const depths = reserve(Int32Array, 2 * WIDEST);
  /** The length of a win from each state, if every later move joined two runs and no deal did. */
  const lengths = reserve(Int32Array, 2 * WIDEST);
  const hashes = reserve(Int32Array, 2 * WIDEST);
  const families = reserve(Int32Array, 2 * WIDEST);
  /** How many of each family the layer holds, by hash. */
  const members = reserve(Uint16Array, 8 * WIDEST);
  const seen = new HashFilter(21);
  // A family hashes to `dealQuota` slots, and each slot keeps the cheapest state that comes to it.
  const readyStates = reserve(Int32Array, READY_SLOTS * WIDEST * COLUMNS);
  const readyNodes = reserve(Int32Array, READY_SLOTS * WIDEST);
  const readyDepths = reserve(Int32Array, READY_SLOTS * WIDEST);
  const readyCosts = reserve(Int32Array, READY_SLOTS * WIDEST);
  let [first, end, width, dealWidth, quota, dealQuota, familyShift, longest] = [0, 0, 0, 0, 0, 0, 0, 0];
  let holdsSuit = false;

  /** Writes the problem's first state, as the only one. */
  function start(problem: Problem, breadth: Breadth): void {
    ({ width, dealWidth, quota, dealQuota } = breadth);
    familyShift = Math.clz32(4 * width);
    holdsSuit = problem.holdsSuit;
    trail.clear();
    load(columns, problem, states);
    nodes[0] = ROOT;
    depths[0] = 0;
    first = 0;
    end = 1;
  }

  /** Forgets all from before the last deal. Call it once the prices are set for the `rows` still to deal. */
  function restart(rows: readonly Uint8Array[], mostMoves: number): void {
    const toJoin = rows.flatMap((row) => [...row]).filter((card) => (card & RANK_BITS) !== KING).length;
    longest = mostMoves;
    evaluation.update();
    seen.clear(width * LAYERS);
    readyCosts.fill(COST_LIMIT, 0, READY_SLOTS * width);
    for (let index = first; index < end; index++) {
      hashes[index] = hashState(states, index * COLUMNS, false);
      seen.add(hashes[index]);
      lengths[index] = depths[index] + rows.length + toJoin + joinsLeft(columns, states, index * COLUMNS);
      families[index] = 0;
      for (let i = 0; i < COLUMNS; i++) families[index] += Math.imul(DIG_HASH[i], digs[states[index * COLUMNS + i]]);
    }
  }

  /** Writes a child at index `next`, unless it has wasted too many moves, its family is full, or it has been seen. */
  function admit(parent: number, step: number, next: number): boolean {
    const from = fromOf(step);
    const to = toOf(step);
    const source = states[parent * COLUMNS + from];
    const target = states[parent * COLUMNS + to];
    const whole = countOf(step) === columns.run[source];
    const joins = columns.top[target] === columns.top[source] + countOf(step);
    const length = lengths[parent] + (whole ? 0 : 1) + (joins ? 0 : 1);
    if (length > longest) return false;

    const dug = whole && digs[columns.rest[source]] < digs[source];
    const family = (families[parent] - (dug ? DIG_HASH[from] : 0) + (target === EMPTY ? DIG_HASH[to] : 0)) | 0;
    const slot = Math.imul(family, 0x9e3779b1) >>> familyShift;
    if (members[slot] >= quota) return false;

    const left = columns.take(source, countOf(step));
    const grown = columns.put(target, columns.top[source], countOf(step));
    const kept = (hashes[parent] - hashColumn(source, 0) - hashColumn(target, 0)) | 0;
    const hash = (kept + hashColumn(left, 0) + hashColumn(grown, 0)) | 0;
    if (!seen.add(hash)) return false;

    for (let i = 0; i < COLUMNS; i++) states[next * COLUMNS + i] = states[parent * COLUMNS + i];
    states[next * COLUMNS + from] = left;
    states[next * COLUMNS + to] = grown;
    if (holdsSuit) removeSuits(columns, states, next * COLUMNS, to, target);
    members[slot]++;
    families[next] = family;
    lengths[next] = length;
    hashes[next] = hash;
    nodes[next] = trail.add(nodes[parent], step);
    depths[next] = depths[parent] + 1;
    return true;
  }

  /** Moves on to the cheapest new children on the shortlist. Returns whether there are as many as `most`. */
  function advance(most: number, budget: Budget): boolean {
    first = WIDEST - first;
    end = first;
    members.fill(0, 0, 2 ** (32 - familyShift));
    while (end < first + most && budget.tick() && !columns.full) {
      const candidate = shortlist.take();
      if (candidate === NONE) break;
      if (admit(shortlist.parent[candidate], shortlist.step[candidate], end)) end++;
    }
    return end === first + most;
  }

  /** Offers a state for the next deal, after which it would cost this much. */
  function offerReady(index: number, cost: number): void {
    const key = (families[index] + ((hashes[index] >>> 2) % dealQuota)) | 0;
    const slot = (Math.imul(key, 0x9e3779b1) >>> 2) % (READY_SLOTS * width);
    if (cost >= readyCosts[slot]) return;
    readyCosts[slot] = Math.max(0, cost);
    readyNodes[slot] = nodes[index];
    readyDepths[slot] = depths[index];
    copyState(states, index * COLUMNS, readyStates, slot * COLUMNS);
  }

  /** Whether it is proven that a state with no stock cannot be won in fewer than `moves`. */
  function isHopeless(at: number, moves: number): boolean {
    const tight = moves <= joinsLeft(columns, states, at) + MOST_DEADLOCKS;
    return (tight && lowerBound(columns, states, at, [], moves) >= moves) || isSealed(columns, states, at, QUICK_DIGS);
  }

  /** Moves on to the cheapest states that are ready, each with a row dealt on it. The `last` row may rule some out. */
  function deal(row: Uint8Array, last: boolean, shorterThan: number, budget: Budget): void {
    shortlist.clear();
    for (let slot = 0; slot < READY_SLOTS * width; slot++) {
      if (readyCosts[slot] < COST_LIMIT) shortlist.offer(readyCosts[slot], slot, DEAL_STEP);
    }
    first = 0;
    for (end = 0; end < Math.min(dealWidth, WIDEST) && budget.tick() && !columns.full; ) {
      const candidate = shortlist.take();
      if (candidate === NONE) break;
      const slot = shortlist.parent[candidate];
      copyState(readyStates, slot * COLUMNS, states, end * COLUMNS);
      playDeal(columns, states, end * COLUMNS, row);
      if (last && isHopeless(end * COLUMNS, shorterThan - readyDepths[slot] - 1)) continue;
      nodes[end] = trail.add(readyNodes[slot], DEAL_STEP);
      depths[end++] = readyDepths[slot] + 1;
    }
  }

  return {
    states,
    nodes,
    depths,
    first: (): number => first,
    end: (): number => end,
    start,
    restart,
    advance,
    offerReady,
    deal,
  };
}

/** Columns are counted by this many low bits of their numbers. Two that share a count do little harm. */
const MASK = 2 ** 16 - 1;

/** Logarithms are whole numbers, in units of 2 to the minus this. */
const LOG_BITS = 4;

/**
 * States that share most of their columns tend to win or lose together, so one more of them adds little to a beam.
 * This charges each state of a layer for how common its columns are there.
 */
export function createSimilarity(states: Int32Array) {
  /** By state. The mean over a layer is about 0. */
  const penalties = reserve(Int32Array, 2 * WIDEST);
  const counts = reserve(Int32Array, MASK + 1);
  const logs = reserve(Uint8Array, WIDEST + 1);
  let logged = 0;

  /** Sets the penalties of the states from `first` to `end`: `price` for each doubling of the count of one column. */
  function measure(first: number, end: number, price: number): void {
    const size = end - first;
    if (price === 0) return void penalties.fill(0, first, end);
    while (logged < size) logs[++logged] = Math.round(Math.log2(logged) * 2 ** LOG_BITS);
    for (let at = first * COLUMNS; at < end * COLUMNS; at++) counts[states[at] & MASK]++;
    let total = 0;
    for (let index = first; index < end; index++) {
      let sum = 0;
      for (let i = 0; i < COLUMNS; i++) sum += logs[Math.min(counts[states[index * COLUMNS + i] & MASK], size)];
      penalties[index] = Math.imul(sum, price) >> LOG_BITS;
      total += penalties[index];
    }
    const mean = (total / size) | 0;
    for (let index = first; index < end; index++) penalties[index] -= mean;
    for (let at = first * COLUMNS; at < end * COLUMNS; at++) counts[states[at] & MASK] = 0;
  }

  return { penalties, measure };
}
