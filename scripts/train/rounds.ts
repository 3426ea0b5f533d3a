// Learns the weights in rounds: play some games, then fit to the games of recent rounds. Then fits the guide to them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { UNITS, type Weights } from '../../src/coach/evaluation/evaluator.js';
import type { Prices } from '../../src/coach/planning/guide.js';
import type { DealOptions } from '../../src/game/deal.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { mean, standardError } from '../bench/measure.js';
import type { Played } from './games.js';
import { fitGuide } from './guide.js';
import { inherit } from './inherit.js';
import { Learner, type LearnerState, startLearning } from './learner.js';
import { loadTeacher, type TASKS } from './lessons.js';
import type { Run } from './pool.js';
import { load, remembered, save } from './store.js';
import { SHAPES } from './teacher.js';

/** How much is learnt from. */
export interface Course {
  /** The rounds that only copy the teacher, and then those that also learn from results. */
  readonly copying: { readonly rounds: number; readonly games: number };
  readonly selfPlay: { readonly rounds: number; readonly games: number };
  /** The steps of the descent in each round. */
  readonly steps: number;
  /** The games that the guide is fitted to, and as many again to try it on. */
  readonly guideGames: number;
}

export interface Schooling {
  readonly run: Run<typeof TASKS>;
  readonly course: Course;
  readonly seed: string;
  /** Holds the work of this run alone. */
  readonly folder: string;
  /** The path of the teacher's bundle. */
  readonly teacher: string;
  readonly log: (line: string) => void;
}

/** Four suits have the most to teach. */
const MIX: readonly SuitCount[] = [4, 2, 4, 1, 4, 3, 4, 2, 4, 3, 1];

/** One deal in so many has every card face up, and another has the relaxed rule. */
const VARIANTS = 24;

/** The games in one task, and in one step of the descent. */
const BATCH = { task: 50, step: 4 };

/** The games of this many rounds are learnt from, which keeps them within about 2 GB of memory. */
const RECENT = 7;

/** The steps shrink from the first of these paces to the last. */
const PACE = { first: 1.5, last: 0.15 };

/** Results are far noisier than the teacher's odds, so at any greater weight a few thousand games would do harm. */
const RESULTS = 0.1;

function listBatches(name: string, games: number): DealOptions[][] {
  const deals = Array.from({ length: games }, (_, i) => ({
    seed: `${name}-${i}`,
    suits: MIX[i % MIX.length],
    open: i % VARIANTS === VARIANTS - 1,
    relaxed: i % VARIANTS === VARIANTS - 2,
  }));
  return Array.from({ length: Math.ceil(games / BATCH.task) }, () => deals.splice(0, BATCH.task));
}

interface State {
  readonly learner: LearnerState;
  /** What was logged about each finished round. */
  readonly lines: string[];
}

export async function learnWeights({ run, course, seed, folder, teacher, log }: Schooling): Promise<Weights> {
  const stateFile = join(folder, 'state');
  const gamesFile = (round: number): string => join(folder, `games-${round}`);
  const state = load<State>(stateFile) ?? {
    learner: startLearning(inherit((await loadTeacher(teacher)).WEIGHTS, SHAPES, UNITS), Object.values(SHAPES)),
    lines: [],
  };
  for (const line of state.lines) log(line);
  const learner = new Learner(state.learner);
  const rounds = course.copying.rounds + course.selfPlay.rounds;
  const recent = new Map<number, Played[]>();

  for (let round = state.lines.length + 1; round <= rounds; round++) {
    // 1. Play.
    const { weights } = learner;
    const effort = { width: 3, results: round > course.copying.rounds };
    const batches = listBatches(`${seed}-${round}`, (effort.results ? course.selfPlay : course.copying).games);
    const inputs = batches.map((deals) => ({ weights, deals, teacher, effort }));
    const played = await remembered(gamesFile(round), async () => (await run('selfPlay', inputs)).flat());
    const error = learner.measureGaps(played);
    recent.set(round, played);

    // 2. Gather the games of recent rounds. Those from before a stop are on disk.
    const games: Played[] = [];
    for (let kept = Math.max(1, round - RECENT + 1); kept <= round; kept++) {
      if (!recent.has(kept)) recent.set(kept, load<Played[]>(gamesFile(kept)) ?? []);
      games.push(...(recent.get(kept) ?? []));
    }

    // 3. Fit.
    const random = seedrandom(`batches ${seed} ${round}\0`);
    const pace = PACE.first + ((PACE.last - PACE.first) * (round - 1)) / Math.max(1, rounds - 1);
    const step = { pace, results: RESULTS, memory: Math.max(1, (course.steps * round) / 16) };
    for (let taken = 0; taken < course.steps; taken++) {
      learner.learn(
        Array.from({ length: BATCH.step }, () => games[Math.floor(random() * games.length)]),
        step,
      );
    }

    // 4. Store the round, and forget the oldest.
    const kind = effort.results ? 'self-play' : 'copying';
    state.lines.push(
      `Round ${round} of ${rounds}, ${kind}: in its games the gaps were ${error.toFixed(4)} from the teacher's`,
    );
    save(stateFile, state);
    recent.delete(round - RECENT + 1);
    rmSync(gamesFile(round - RECENT + 1), { force: true });
    log(state.lines[round - 1]);
  }
  for (let round = 1; round <= rounds; round++) rmSync(gamesFile(round), { force: true });
  return learner.weights;
}

/** The shares of the way from the stored prices to the fitted ones that are tried. */
const GUIDE_SHARES = [0, 0.25, 0.5, 1];

/** Imitating good lines need not find better ones, so the prices go only as far as fresh tables bear out. */
export async function learnGuide({ run, course, seed, folder, log }: Schooling, weights: Weights): Promise<Prices> {
  const batches = (name: string) =>
    listBatches(`${seed}-${name}`, course.guideGames).map((deals) => ({ weights, deals }));
  const { choices, chances } = await remembered(join(folder, 'guide'), async () => {
    const choices = fitGuide((await run('rankings', batches('guide'))).flat(), GUIDE_SHARES);
    const trials = batches('prices').map((batch) => ({ ...batch, choices }));
    return { choices, chances: (await run('tryPrices', trials)).flat() };
  });
  const gains = GUIDE_SHARES.map((share, i) => {
    const leads = chances.map((each) => 100 * (each[i] - each[0]));
    const gain = `${mean(leads).toFixed(3)} ± ${(1.96 * standardError(leads)).toFixed(3)}`;
    if (i > 0) log(`Guide, ${100 * share}% of the way to the fit: its lines gain ${gain} points a table`);
    return mean(leads);
  });
  return choices[gains.indexOf(Math.max(...gains))];
}
