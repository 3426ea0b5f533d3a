// The evidence for each lesson in docs/strategy.md: how often the coach keeps the rule where it has the choice, and
// what breaking it costs, both by the coach's estimate and by playing the two lines on.
//
//   npm run bench -- lessons [--games N] [--playouts N] [--seed NAME]

import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { LESSON_IDS, LESSONS, type LessonId } from '../../src/coach/explaining/lessons.js';
import { type Outline, outlineOf } from '../../src/coach/explaining/outline.js';
import { hintedPlan, isEquivalent } from '../../src/coach/hints.js';
import { chanceAfter, chanceAt, quickPlans } from '../../src/coach/planning/plans.js';
import { isTurning, shiftAll } from '../../src/coach/table/foresee.js';
import { dealPosition } from '../../src/game/deal.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { positionAfter } from '../../src/review/seen.js';
import type { Card } from '../../src/rules/cards.js';
import { legalMoves, type Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';
import { mean, report } from './measure.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '50' },
    playouts: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'lessons' },
  },
});

/** The widths of the searches that finish a rival line, and that play on. */
const WIDTH = { rival: 6, playout: 1 };

/** A playout stops after this many more milestones and takes the chance there, which leaves out all later luck. */
const HORIZON = 4;

/** Nothing can be learned where the game is as good as decided. */
const IN_DOUBT = 0.05;

/** A line that keeps a rule and one that breaks it. One of them is the coach's plan. */
interface Choice {
  readonly position: Position;
  readonly keeps: readonly Move[];
  readonly breaks: readonly Move[];
  readonly kept: boolean;
  /** What breaking the rule costs, by the coach's estimate. */
  readonly cost: number;
}

/** Each other move that cannot be taken back, played on as well as a quick search can. Best first. */
function rivalsOf(table: Table, planned: Move): { line: Outline; chance: number }[] {
  const moves = legalMoves(table).filter(
    (move, i, all) => ![planned, ...all.slice(0, i)].some((other) => isEquivalent(table, move, other)),
  );
  return moves
    .map((move) => outlineOf(table, [move]))
    .filter(({ ending, steps }) => ending !== 'none' || steps[0].forGood)
    .map((alone) => {
      if (alone.ending !== 'none') return { line: alone, chance: chanceAfter(table, alone.moves, WIDTH.rival) };
      const [plan] = quickPlans(alone.end, WIDTH.rival);
      return { line: outlineOf(table, [...alone.moves, ...(plan?.moves ?? [])]), chance: plan?.chance ?? 0 };
    })
    .sort((one, other) => other.chance - one.chance);
}

/** If any rival keeps a rule against the plan, the coach has broken it. The best such rival stands for its side. */
function choicesAt(position: Position, moves: readonly Move[]): [LessonId, Choice][] {
  const table = tableOf(position);
  const plan = outlineOf(table, moves);
  const chance = chanceAfter(table, moves, WIDTH.rival);
  const rivals = rivalsOf(table, moves[0]);
  return LESSON_IDS.flatMap((id): [LessonId, Choice][] => {
    const { test } = LESSONS[id];
    const keeper = rivals.find(({ line }) => test(line, plan));
    if (keeper)
      return [[id, { position, keeps: keeper.line.moves, breaks: moves, kept: false, cost: keeper.chance - chance }]];
    const breaker = rivals.find(({ line }) => test(plan, line));
    return breaker
      ? [[id, { position, keeps: moves, breaks: breaker.line.moves, kept: true, cost: chance - breaker.chance }]]
      : [];
  });
}

function choicesIn(seed: string): [LessonId, Choice][] {
  const choices: [LessonId, Choice][] = [];
  for (let position = dealPosition({ seed, suits: 4 }); ; ) {
    const table = tableOf(position);
    const plan = hintedPlan({ table, since: table, moves: [], afterMilestone: true });
    if (!plan || plan.chance > 1 - IN_DOUBT / 10 || plan.chance < IN_DOUBT / 10) return choices;
    if (plan.chance > IN_DOUBT && plan.chance < 1 - IN_DOUBT) choices.push(...choicesAt(position, plan.moves));
    position = positionAfter(position, plan.moves);
  }
}

function reshuffled(position: Position, random: () => number): Position {
  const unseen = [...position.columns.flatMap(({ down }) => down), ...position.stock];
  const draw = (): Card => unseen.splice(Math.floor(random() * unseen.length), 1)[0];
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(draw), up }));
  return { ...position, columns, stock: position.stock.map(draw) };
}

/** Lays the face-down cards out again in their order, but with the first of them where the line is about to turn one. */
function withNextCard(position: Position, order: readonly Card[], line: readonly Move[]): Position {
  const turning = shiftAll(tableOf(position), line).columns.findIndex(isTurning);
  const hidden = position.columns.flatMap(({ down }) => down);
  const left = order.toReversed().filter((card) => hidden.includes(card) && hidden.splice(hidden.indexOf(card), 1));
  const next = turning < 0 ? [] : left.splice(-1);
  const columns = position.columns.map(({ down, up }, i) => ({
    down: i === turning ? [...left.splice(0, down.length - 1), ...next] : left.splice(0, down.length),
    up,
  }));
  return { ...position, columns };
}

/** Both lines of a choice meet the same cards in the same order, wherever they turn them. */
function playedOn(start: Position, first: readonly Move[]): number {
  const order = start.columns.flatMap(({ down }) => down);
  let [position, plan] = [start, { moves: first, chance: 0 }];
  for (let milestones = 0; milestones <= HORIZON; milestones++) {
    position = positionAfter(withNextCard(position, order, plan.moves), plan.moves);
    [plan] = quickPlans(tableOf(position), WIDTH.playout);
    if (!plan) return chanceAt(tableOf(position), WIDTH.playout);
  }
  return plan.chance;
}

/** The mean cost and its standard error, over choices spread evenly through the games. */
function playedCost(choices: readonly Choice[], playouts: number): [number, number] {
  const random = seedrandom(options.seed);
  const step = Math.ceil(choices.length / playouts);
  const sample = choices.filter((_, i) => i % step === 0);
  const costs = sample.map(({ position, keeps, breaks }) =>
    mean(
      Array.from({ length: Math.round(playouts / sample.length) }, () => {
        const start = reshuffled(position, random);
        return playedOn(start, keeps) - playedOn(start, breaks);
      }),
    ),
  );
  const cost = mean(costs);
  return [cost, Math.sqrt(mean(costs.map((each) => (each - cost) ** 2)) / (costs.length - 1))];
}

const hundredths = (chance: number): string => (100 * chance).toFixed(1);

const all = Array.from({ length: Number(options.games) }, (_, i) => choicesIn(`${options.seed}-${i + 1}`)).flat();
report('Lesson', 'choices, kept, cost in % by estimate, and played on');
for (const id of LESSON_IDS) {
  const choices = all.flatMap(([lesson, choice]) => (lesson === id ? [choice] : []));
  const [cost, error] = playedCost(choices, Number(options.playouts));
  const kept = Math.round(100 * mean(choices.map((choice) => Number(choice.kept))));
  const estimate = mean(choices.map((choice) => choice.cost));
  const holds = kept > 50 && cost > 0;
  const played = `${hundredths(cost)} ± ${hundredths(error)}`;
  report(id, `${choices.length}, ${kept}%, ${hundredths(estimate)}, ${played}${holds ? '' : '  DOES NOT HOLD'}`);
  if (!holds) process.exitCode = 1;
}
