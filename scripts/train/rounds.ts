// Learns the weights and the guide's prices in rounds: play some games, then fit to the games of recent rounds. What a
// round does depends on its number alone, so a longer run passes through the same rounds as a shorter one.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import type { Weights } from '../../src/coach/evaluation/network.js';
import type { Prices } from '../../src/coach/planning/guide.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { mean } from '../bench/measure.js';
import { FIRST_PRICES, fitGuide } from './guide.js';
import { firstState, Learner, type LearnerState, type Step } from './learner.js';
import type { Run } from './pool.js';
import type { Effort } from './self-play.js';
import { load, remembered, save } from './store.js';
import type { Tasks } from './tasks.js';

type Games = ReturnType<Tasks['selfPlay']>;

/** What one round does. */
interface Schedule {
  /** The tasks for the threads, and the suit count of each deal in a task. */
  readonly tasks: number;
  readonly mix: readonly SuitCount[];
  readonly effort: Effort;
  /** The games from this round on are learnt from. */
  readonly oldestRound: number;
  /** The steps of the descent. */
  readonly steps: number;
  readonly step: Step;
}

/** The games in one step of the descent, and how often a game is learnt from in all. */
const BATCH = 16;
const REPLAYS = 24;

/** How many of the latest examples the guide is fitted to. */
const RANKINGS = 16_000;

/** The first wins come at one suit and two. After that, four suits have the most to teach. */
const FIRST_MIX: readonly SuitCount[] = [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 4, 4, 4, 4];
const MIX: readonly SuitCount[] = [1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4];

/** These rounds aim to learn quickly, and the later ones to learn exactly. */
const EARLY_ROUNDS = 60;

/** Early rounds are short and cheap, as the coach soon outgrows their games. Later the steps shrink and are averaged. */
export function scheduleOf(round: number): Schedule {
  const early = round <= EARLY_ROUNDS;
  const tasks = Math.min(1 + Math.ceil(round / 2), 24);
  const steps = (REPLAYS * tasks * MIX.length) / BATCH;
  return {
    tasks,
    mix: round <= 3 ? FIRST_MIX : MIX,
    effort: {
      width: early ? 2 : 3,
      // A poor guide spoils every game, so at first it gets a large share of the time.
      widely: { early: 0.6 / (round + 2), late: 1.2 / (round + 2) },
    },
    // The limit keeps the games within about 3 GB of memory.
    oldestRound: Math.max(Math.ceil(round / 2), round - 30),
    steps,
    step: {
      pace: early ? Math.min(1, Math.sqrt(15 / round)) : 18 / round,
      // Gaps teach quickly, but they look only one card ahead, so in the end the results should count for more.
      gaps: early ? 1 : 0.2,
      memory: Math.max(1, (steps * round) / 30, (steps * (round - 40)) / 5),
    },
  };
}

/** A point of the learning curve: the games of a round, and the mean result at each suit count. */
export interface Point {
  readonly round: number;
  readonly games: number;
  readonly results: readonly number[];
}

interface State {
  readonly learner: LearnerState;
  prices: Prices;
  readonly curve: Point[];
}

interface Options {
  readonly seed: string;
  readonly rounds: number;
  readonly folder: string;
  /** Sees every point of the curve, those from before a stop too. */
  readonly onPoint: (point: Point) => void;
  readonly schedule?: (round: number) => Schedule;
}

const meanResult = (games: Games, suits: SuitCount): number =>
  mean(games.filter((game) => game.suits === suits).map(({ result }) => result));

export async function learn(run: Run, options: Options): Promise<{ weights: Weights; prices: Prices }> {
  const { seed, rounds, folder, onPoint, schedule = scheduleOf } = options;
  const stateFile = join(folder, 'state');
  const gamesFile = (round: number): string => join(folder, `games-${round}`);
  const state = load<State>(stateFile) ?? {
    learner: firstState(seedrandom(`weights ${seed}\0`)),
    prices: FIRST_PRICES,
    curve: [],
  };
  if (state.curve.length > rounds) throw new Error(`${folder} has got to round ${state.curve.length} already`);
  for (const point of state.curve) onPoint(point);
  const learner = new Learner(state.learner);
  const recent = new Map<number, Games>();

  for (let round = state.curve.length + 1; round <= rounds; round++) {
    const { tasks, mix, effort, oldestRound, steps, step } = schedule(round);

    // 1. Play.
    const { weights } = learner;
    const batches = Array.from({ length: tasks }, (_, task) => {
      const deals = mix.map((suits, i) => ({ seed: `${seed}-${round}-${task}-${i}`, suits }));
      return { weights, prices: state.prices, effort, deals };
    });
    const played = await remembered(gamesFile(round), async () => (await run('selfPlay', batches)).flat());
    recent.set(round, played);

    // 2. Gather the games of recent rounds. Those from before a stop are on disk.
    const games: Games = [];
    for (let kept = oldestRound; kept <= round; kept++) {
      if (!recent.has(kept)) recent.set(kept, load<Games>(gamesFile(kept)) ?? []);
      games.push(...(recent.get(kept) ?? []));
    }

    // 3. Fit the weights and the guide.
    const random = seedrandom(`batches ${seed} ${round}\0`);
    for (let taken = 0; taken < steps; taken++) {
      const batch = Array.from({ length: BATCH }, () => games[Math.floor(random() * games.length)].game);
      learner.learn(batch, step);
    }
    const rankings = games.flatMap((game) => game.rankings);
    state.prices = fitGuide(state.prices, rankings, RANKINGS);

    // 4. Store the round, and forget the oldest.
    const point = { round, games: played.length, results: SUIT_COUNTS.map((suits) => meanResult(played, suits)) };
    state.curve.push(point);
    save(stateFile, state);
    recent.delete(oldestRound - 1);
    rmSync(gamesFile(oldestRound - 1), { force: true });
    onPoint(point);
  }
  return { weights: learner.weights, prices: state.prices };
}
