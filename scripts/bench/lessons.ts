// The evidence for each lesson in docs/strategy.md: how often the coach keeps the rule where it has the choice, and
// what breaking it costs, both by the coach's estimate and by playing the two lines on.
//
//   npm run bench -- lessons [--games N] [--playouts N] [--seed NAME]

import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { LESSON_IDS, LESSONS, type LessonId } from '../../src/coach/explaining/lessons.js';
import { isManoeuvre } from '../../src/coach/explaining/manoeuvres.js';
import { type Outline, outlineOf } from '../../src/coach/explaining/outline.js';
import { hintedPlan, isEquivalent } from '../../src/coach/hints.js';
import { chanceAfter, quickPlans } from '../../src/coach/planning/plans.js';
import { dealPosition } from '../../src/game/deal.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { positionAfter } from '../../src/review/seen.js';
import { legalMoves, type Move } from '../../src/rules/moves.js';
import type { Table } from '../../src/rules/table.js';
import { leadsPlayedOut } from '../support/playouts.js';
import { mean, report, standardError } from './measure.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '50' },
    playouts: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'lessons' },
  },
});

/** The benchmark `steps` measures the manoeuvres. */
const RULES = LESSON_IDS.filter((id) => !isManoeuvre(id));

/** The width of the search that finishes a rival line. */
const WIDTH = 6;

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
      if (alone.ending !== 'none') return { line: alone, chance: chanceAfter(table, alone.moves, WIDTH) };
      const [plan] = quickPlans(alone.end, WIDTH);
      return { line: outlineOf(table, [...alone.moves, ...(plan?.moves ?? [])]), chance: plan?.chance ?? 0 };
    })
    .sort((one, other) => other.chance - one.chance);
}

/** If any rival keeps a rule against the plan, the coach has broken it. The best such rival stands for its side. */
function choicesAt(position: Position, moves: readonly Move[]): [LessonId, Choice][] {
  const table = tableOf(position);
  const plan = outlineOf(table, moves);
  const chance = chanceAfter(table, moves, WIDTH);
  const rivals = rivalsOf(table, moves[0]);
  return RULES.flatMap((id): [LessonId, Choice][] => {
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

/** The mean cost and its standard error, over choices spread evenly through the games. */
function playedCost(choices: readonly Choice[], playouts: number): [number, number] {
  const random = seedrandom(options.seed);
  const step = Math.ceil(choices.length / playouts);
  const sample = choices.filter((_, i) => i % step === 0);
  const each = Math.round(playouts / sample.length);
  const costs = sample.map(({ position, keeps, breaks }) =>
    mean(leadsPlayedOut(position, keeps, breaks, each, random)),
  );
  return [mean(costs), standardError(costs)];
}

const hundredths = (chance: number): string => (100 * chance).toFixed(1);

const all = Array.from({ length: Number(options.games) }, (_, i) => choicesIn(`${options.seed}-${i + 1}`)).flat();
report('Lesson', 'choices, kept, cost in % by estimate, and played on');
for (const id of RULES) {
  const choices = all.flatMap(([lesson, choice]) => (lesson === id ? [choice] : []));
  const [cost, error] = playedCost(choices, Number(options.playouts));
  const kept = Math.round(100 * mean(choices.map((choice) => Number(choice.kept))));
  const estimate = mean(choices.map((choice) => choice.cost));
  const holds = kept > 50 && cost > 0;
  const played = `${hundredths(cost)} ± ${hundredths(error)}`;
  report(id, `${choices.length}, ${kept}%, ${hundredths(estimate)}, ${played}${holds ? '' : '  DOES NOT HOLD'}`);
  if (!holds) process.exitCode = 1;
}
