// How far steps shorten the coach's plans, how often it uses each manoeuvre, and what the pupil loses without it.
// It fails if long plans come to more than 0.7 steps a move.
//
//   npm run bench -- steps [coach] [pupil] [--games N] [--deals N] [--seed NAME]

import { parseArgs } from 'node:util';
import { cutIntoSteps, MANOEUVRE_IDS, type PlanStep } from '../../src/coach/explaining/manoeuvres.js';
import { hintedPlan } from '../../src/coach/hints.js';
import { SHORT } from '../../src/coach/planning/short-plans.js';
import { dealPosition } from '../../src/game/deal.js';
import { replayed, startGame } from '../../src/game/game.js';
import { isWon, type Position, tableOf } from '../../src/game/position.js';
import { positionAfter, viewOf } from '../../src/review/seen.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { knowing, playPupil } from '../support/pupil.js';
import { estimate, report } from './measure.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '20' },
    deals: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'steps' },
  },
});

const MOST_STEPS_A_MOVE = 0.7;

const dealsOf = (suits: SuitCount, count: string): Position[] =>
  Array.from({ length: Number(count) }, (_, i) => dealPosition({ seed: `${options.seed} ${i + 1}`, suits }));

function* plansIn(start: Position): Generator<PlanStep[]> {
  for (let game = startGame(start); ; ) {
    const plan = hintedPlan(viewOf(game));
    if (!plan) return;
    yield cutIntoSteps(tableOf(game.position), plan.moves);
    game = replayed(game, plan.moves);
  }
}

const countMoves = (steps: readonly PlanStep[]): number => steps.flatMap(({ moves }) => moves).length;

function coach(): void {
  const starts = ([2, 4] as const).flatMap((suits) => dealsOf(suits, options.games));
  const plans = starts.flatMap((start) => [...plansIn(start)]);
  const long = plans.filter((steps) => countMoves(steps) > SHORT);
  const ratio = long.flat().length / countMoves(long.flat());
  report(
    `Steps a move, in ${long.length} plans of over ${SHORT} moves`,
    `${ratio.toFixed(3)}${ratio <= MOST_STEPS_A_MOVE ? '' : '  MISSED'}`,
  );
  if (!(ratio <= MOST_STEPS_A_MOVE)) process.exitCode = 1;
  for (const id of MANOEUVRE_IDS) {
    const uses = plans.flat().filter(({ manoeuvre }) => manoeuvre === id).length;
    report(`  ${id}, times a game`, (uses / starts.length).toFixed(1));
  }
}

function pupil(): void {
  const starts = dealsOf(2, options.deals);
  const winsWithout = (ids: readonly string[]): number[] => {
    const settings = knowing(MANOEUVRE_IDS.filter((id) => !ids.includes(id)));
    return starts.map((start) => Number(isWon(positionAfter(start, playPupil(start, settings)))));
  };
  const wins = winsWithout([]);
  report('The pupil wins at two suits, in %', estimate(wins));
  for (const ids of [...MANOEUVRE_IDS.map((id) => [id]), MANOEUVRE_IDS]) {
    const losses = winsWithout(ids).map((won, i) => wins[i] - won);
    report(`  points lost without ${ids.length > 1 ? 'any manoeuvre' : ids[0]}`, estimate(losses));
  }
}

for (const [name, run] of Object.entries({ coach, pupil })) {
  if (positionals.length === 0 || positionals.includes(name)) run();
}
