// Finds the puzzle that needs a manoeuvre, if a position holds one.

import type { Fault } from '../../src/coach/explaining/faults.js';
import { LESSONS } from '../../src/coach/explaining/lessons.js';
import { cutIntoSteps, MANOEUVRE_IDS, type ManoeuvreId } from '../../src/coach/explaining/manoeuvres.js';
import { emptyCount, outlineOf } from '../../src/coach/explaining/outline.js';
import { chanceAfter } from '../../src/coach/planning/plans.js';
import { isTurning, shift, shiftAll } from '../../src/coach/table/foresee.js';
import { LEVELS, meets, type PuzzleGoal } from '../../src/course/puzzle.js';
import { achievedAt, shortestLine } from '../../src/course/verdict.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { runLength } from '../../src/rules/cards.js';
import { landingOf, legalMoves, type Move } from '../../src/rules/moves.js';
import { COLUMNS, type Table } from '../../src/rules/table.js';
import { moveOf, toOf } from '../../src/search/codes.js';
import { EMPTY } from '../../src/search/columns.js';
import { listSteps, MOST_STEPS } from '../../src/search/steps.js';
import { ROOT, searchBreadthFirst, startProof, type Tree } from '../../src/search/tree.js';
import { findManoeuvres } from '../support/pupil.js';
import {
  type Candidate,
  failsGoal,
  finishesAside,
  hasLuckyWay,
  isTidy,
  levelFor,
  reachedFrom,
  SHORTEST_RUN,
  temptingMoves,
  type Wanted,
  WIDTH,
} from './candidates.js';

function stepsFrom({ columns, states }: Tree, node: number): number[] {
  const steps = new Uint16Array(MOST_STEPS);
  return [...steps.subarray(0, listSteps(columns, states, node * COLUMNS, false, steps))];
}

/** Whether it is proven that no line of any length meets the goal without a move into an empty column. */
function needsEmptyColumn(table: Table, goal: PuzzleGoal): boolean {
  const tree = startProof(table);
  let isMet = false;
  const triedAll = searchBreadthFirst(tree, {
    visit(node) {
      if (node === ROOT) return true;
      const achieved = achievedAt(tree, node);
      isMet ||= meets(goal, achieved);
      return !achieved.turns && !achieved.finishes;
    },
    stop: () => isMet,
    expand(node, depth, take) {
      for (const step of stepsFrom(tree, node))
        if (tree.states[node * COLUMNS + toOf(step)] !== EMPTY) take(step, depth + 1);
    },
  });
  return triedAll && !isMet;
}

/** Every line that meets the goal in `par` moves, but for the choice between empty columns. */
function linesAtPar(table: Table, goal: PuzzleGoal, par: number): Move[][] {
  const tree = startProof(table);
  // The tree takes two tables with their columns in another order for one. So each line keeps its own state.
  const { columns } = tree;
  const deadEnds = new Set<string>();
  const search = (state: Int32Array, left: number): Move[][] => {
    const key = `${left} ${state.toSorted()}`;
    if (deadEnds.has(key) || columns.full) return [];
    tree.startAt(state);
    const lines = stepsFrom(tree, ROOT).flatMap((step) => {
      tree.startAt(state);
      const node = tree.childOf(ROOT, step);
      if (node === ROOT) return [];
      const achieved = achievedAt(tree, node);
      if (meets(goal, achieved)) return [[moveOf(step)]];
      if (left === 1 || achieved.turns || achieved.finishes) return [];
      return search(tree.stateOf(node), left - 1).map((rest) => [moveOf(step), ...rest]);
    });
    if (lines.length === 0) deadEnds.add(key);
    return lines;
  };
  return search(tree.stateOf(ROOT), par);
}

const longestRun = ({ columns }: Table): number => Math.max(...columns.map(({ up }) => runLength(up)));

/** A quick sign of a puzzle: one of these manoeuvres, or a build after it, reaches a goal that no build reaches now. */
function isPromising(table: Table, ids: readonly ManoeuvreId[]): boolean {
  const bestAt = (at: Table): number[] => {
    const builds = legalMoves(at).flatMap((move) =>
      move.kind === 'cards' && landingOf(at, move) !== 'empty' ? shift(at, move) : [],
    );
    const measures = [
      (each: Table) => Math.max(longestRun(each), SHORTEST_RUN - 1),
      emptyCount,
      (each: Table) => Number(each.columns.some(isTurning)),
    ];
    return measures.map((measure) => Math.max(...[at, ...builds].map(measure)));
  };
  const lines = findManoeuvres(table, ids);
  const now = lines.length > 0 ? bestAt(table) : [];
  return lines.some((line) => bestAt(shiftAll(table, line)).some((best, i) => best > now[i]));
}

export function manoeuvrePuzzle(position: Position, wanted: Wanted): Candidate | undefined {
  const table = tableOf(position);
  const empty = emptyCount(table);
  const isOfUse = (id: ManoeuvreId): boolean => LEVELS.some((level) => wanted(id, level) && isTidy(table, level));
  if (empty !== 1 || !isPromising(table, MANOEUVRE_IDS.filter(isOfUse))) return undefined;
  const reached = reachedFrom(position);
  const manoeuvresIn = (line: readonly Move[]): ManoeuvreId[] =>
    cutIntoSteps(table, line).flatMap(({ manoeuvre }) => manoeuvre ?? []);
  const lengths = reached.filter(
    (each) => each.empty >= empty && each.run > Math.max(reached[0].run, SHORTEST_RUN - 1),
  );
  const runs = [...new Set(lengths.map(({ run }) => run))];
  const goals: PuzzleGoal[] = [
    { finishes: true },
    { empty: empty + 1 },
    { turns: true, empty },
    ...runs.map((run) => ({ run, empty })),
  ];
  for (const goal of goals) {
    // 1. The solution has one manoeuvre, of a kind that has room.
    const par = reached.find((each) => meets(goal, each))?.moves ?? 0;
    if (par < 2 || hasLuckyWay(table, goal, par, reached)) continue;
    const solution = shortestLine(table, goal) as Move[];
    const [lesson, ...others] = manoeuvresIn(solution);
    if (!lesson || others.length > 0 || !isOfUse(lesson)) continue;

    // 2. Every line at par makes it. If that takes the empty column, no longer line can do without the column.
    const better = outlineOf(table, solution);
    if (better.steps.some(({ onto }) => !onto) && !needsEmptyColumn(table, goal)) continue;
    if (!linesAtPar(table, goal, par).every((line) => manoeuvresIn(line).includes(lesson))) continue;

    // 3. A tempting move fails for a reason that can be told, and the coach does not prefer it.
    const tempting = temptingMoves(table);
    const fails = (move: Move): boolean => failsGoal(position, goal, move);
    const faultOf = (move: Move): Fault => LESSONS[lesson].test(better, outlineOf(table, [move])) ?? {};
    const failing = tempting.filter(fails);
    const wrong = failing.find((move) => faultOf(move).loss) ?? failing.find((move) => faultOf(move).deed);
    // No manoeuvre is obvious, so it needs no trap to rise above level 1. A crowded table raises the level too,
    // but not past the par, nor to the highest, which is for long lines.
    const least = levelFor(par + (2 * failing.length) / tempting.length);
    const crowded = LEVELS.find((each) => each >= least && isTidy(table, each));
    const level = crowded && Math.min(crowded, par, LEVELS.length - 1);
    if (!wrong || !level || !wanted(lesson, level) || finishesAside(table, goal)) continue;
    if (chanceAfter(table, solution, WIDTH) < chanceAfter(table, [wrong], WIDTH)) continue;
    return { lesson, level, position, goal, solution, tempting: [wrong] };
  }
  return undefined;
}
