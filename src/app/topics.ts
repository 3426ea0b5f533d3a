// The one table of the worker's topics: how urgent each is, how it is answered, and what is done with the answer.
import { startGame } from '../game/game.js';
import { tableOf } from '../game/position.js';
import { remember } from '../solver/knowledge.js';
import type { Solution } from '../solver/solve.js';
import type * as Engine from './assist/engine.js';
import { acceptSuggestion, showHint } from './assist/hints.js';
import { awaited, enqueue, type Finding, type Query, type Task, type Topic } from './assist/queue.js';
import { finish, goBack, showWin, tellVerdict } from './assist/solver.js';
import { emit, isInPlay, type Model, notify, perform, say, showMessage, withKnown } from './model.js';
import { showAnalysis } from './modes/analysis.js';
import { holdBack, playAnyway } from './modes/held-back.js';
import { isInPuzzle, showAssessment } from './modes/puzzle.js';
import { isInReplay, isReviewOf, showHindsight, showReview, watchCoach } from './modes/replay.js';
import { startDrawn } from './play/starting.js';
import { describeComparison, describeNoFinish } from './words/assist.js';

/** What a task that nobody waits for is about, most urgent first. It is dropped when its position or game is gone. */
const PRIORITIES = ['position', 'coach', 'game', 'next-deal', 'grade'] as const;

interface Row<T extends Topic> {
  readonly priority?: (typeof PRIORITIES)[number];
  /** What is said while the player waits. */
  readonly waiting?: string;
  /** The clock stops for a wait, unless it is brief and part of the game. */
  readonly timed?: boolean;
  /** The wait is for a move already made, so neither Esc nor a pause may cut it short. */
  readonly judgesMove?: boolean;
  /** The answer leads away from the game in play. */
  readonly leavesPlay?: boolean;
  /** The answer is told to the player even if they are not waiting for it. */
  readonly announced?: boolean;
  /** Whether the player can carry on during the wait, as the answer only adds to what is on show. */
  readonly letsPlayOn?: (model: Model, task: Task) => boolean;
  /** Runs in the worker. */
  readonly answer: (query: Query<T>, engine: typeof Engine, monitor: Engine.Monitor) => Finding<T>;
  readonly receive: (model: Model, finding: Finding<T>, task: Task<T>) => Model;
}

const [HINTS, PLANS] = [5, 3];

/** How long the solver may take. */
const SECONDS = { asked: 10, proof: 10, offer: 3, compare: 2 } as const;

function ifAccepted(model: Model, { accepted }: Task): Model {
  if (!accepted || !isInPlay(model) || !model.mode.suggestion) return model;
  return accepted === 'line' ? showWin(model) : acceptSuggestion(model);
}

/** What the game finds out by itself must not wipe out what the player asked for. */
const announce = (model: Model): Model =>
  isInPlay(model) && !model.mode.suggestion && !awaited(model) ? showMessage(model) : model;

const keepProof = (model: Model, { status, moves }: Solution): Model =>
  status === 'won' && moves.length < (model.proof?.length ?? Infinity) ? { ...model, proof: moves } : model;

const verdictRow = <T extends 'can-win' | 'show'>(topic: T): Row<'can-win' | 'show'> => ({
  waiting: 'Searching for a win, hidden cards included...',
  letsPlayOn: (_, { accepted }) => !accepted,
  answer: ({ position }, { solve }, { cancelled }) => solve(position, { seconds: SECONDS.asked, cancelled }),
  receive: (model, solution, task) => ifAccepted(tellVerdict(model, topic, solution), task),
});

const lookBack: Row<'back' | 'hindsight'>['answer'] = ({ start, moves, knowledge }, { hindsightOf }, monitor) =>
  hindsightOf(start, moves, { ...monitor, knowledge });

export const TOPICS: { readonly [T in Topic]: Row<T> } = {
  hint: {
    priority: 'position',
    waiting: 'Thinking...',
    timed: true,
    answer: ({ view }, { hintsFor }) => hintsFor(view, HINTS),
    receive(model, hints, task) {
      const known = withKnown(model, { hints });
      return task.awaited ? ifAccepted(showHint(known, hints, 0), task) : known;
    },
  },
  analysis: {
    waiting: 'Weighing the plans...',
    timed: true,
    answer: ({ view }, { plansFor }) => plansFor(view, PLANS),
    receive: showAnalysis,
  },
  review: {
    priority: 'grade',
    waiting: 'Reviewing the game...',
    leavesPlay: true,
    answer: (query, { gradeGame }, monitor) => gradeGame(query, monitor),
    receive(model, grading, { query, awaited }) {
      if (awaited) return showReview(model, grading);
      const next = isReviewOf(model, query) ? withKnown(model, { grading }) : model;
      return perform(next, { kind: 'keep-review', id: query.id, grading, asked: false });
    },
  },
  'coach-game': {
    priority: 'coach',
    waiting: 'The coach is playing this deal...',
    announced: true,
    answer: ({ start }, { playFair }, { cancelled }) => playFair(startGame(start), { cancelled }),
    receive: (model, coachGame, { awaited }) =>
      awaited ? watchCoach({ ...model, coachGame }) : emit({ ...model, coachGame }, { kind: 'coach-played' }),
  },
  'think-ahead': {
    priority: 'position',
    answer: ({ view }, { thinkAhead }) => void thinkAhead(view),
    receive: (model) => model,
  },
  warning: {
    timed: true,
    judgesMove: true,
    answer: ({ view, move }, { warningFor }) => warningFor(view, move),
    receive: (model, warning, { query }) =>
      warning ? holdBack(model, query.move, warning) : playAnyway(model, query.move),
  },
  assess: {
    waiting: 'Comparing your plan with the best...',
    judgesMove: true,
    answer: ({ puzzle, moves }, { assess }) => assess(puzzle, moves),
    receive: (model, assessment) => (isInPuzzle(model) ? showAssessment(model, assessment) : model),
  },
  deal: {
    priority: 'next-deal',
    waiting: 'Searching for a winnable deal...',
    leavesPlay: true,
    answer: (query, { drawSeed }, { cancelled }) => drawSeed(query, cancelled),
    receive(model, seed, { query: { variant, difficulty }, awaited }) {
      const drawn = { variant, difficulty, ...seed };
      return awaited ? startDrawn(model, drawn) : { ...model, nextDeal: drawn };
    },
  },
  'can-win': verdictRow('can-win'),
  show: verdictRow('show'),
  finish: {
    waiting: 'Searching for a way to finish...',
    answer: ({ position }, { findFinish }, { cancelled }) => findFinish(position, SECONDS.asked, cancelled),
    receive: (model, { status, moves }) =>
      status === 'won'
        ? finish(withKnown(model, { win: moves }))
        : say(model, describeNoFinish(status, model.attempt.game.noUndo), 'bad'),
  },
  back: {
    waiting: 'Searching for the last position with a win, hidden cards included...',
    answer: lookBack,
    receive: (model, hindsight) => goBack({ ...model, knowledge: hindsight.knowledge }, hindsight),
  },
  hindsight: {
    waiting: 'Looking back over the game, hidden cards included...',
    leavesPlay: true,
    letsPlayOn: isInReplay,
    answer: lookBack,
    receive: showHindsight,
  },
  compare: {
    waiting: 'Searching for a short win, hidden cards included...',
    answer: ({ position }, { solve }, { cancelled }) =>
      solve(position, { seconds: SECONDS.compare, shortest: true, cancelled }),
    receive(model, solution) {
      const next = keepProof(model, solution);
      return say(next, describeComparison(next.attempt.game.moveCount, next.proof?.length));
    },
  },
  stuck: {
    priority: 'position',
    announced: true,
    answer: ({ table }, { isStuck }) => isStuck(table),
    receive: (model, stuck) => (stuck ? announce(withKnown(model, { stuck })) : model),
  },
  proof: {
    priority: 'game',
    answer: ({ position }, { solve }, { cancelled }) => solve(position, { seconds: SECONDS.proof, cancelled }),
    receive: keepProof,
  },
  offer: {
    priority: 'position',
    announced: true,
    answer: ({ position }, { findFinish }, { cancelled }) => findFinish(position, SECONDS.offer, cancelled),
    receive(model, { status, moves }, { query }) {
      if (status !== 'won') return enqueue(model, { topic: 'stuck', table: tableOf(query.position) });
      return model.known.win ? model : announce(withKnown(model, { win: moves }));
    },
  },
};

export const rowOf = ({ topic }: Query): Row<Topic> => TOPICS[topic] as Row<Topic>;

/** The row of the topic that the player is waiting for. */
export function awaitedRow(model: Model): Row<Topic> | undefined {
  const task = awaited(model);
  return task && rowOf(task.query);
}

const rankOf = ({ awaited, query }: Task): number =>
  awaited ? -1 : PRIORITIES.indexOf(rowOf(query).priority ?? 'position');

/** The one query that should be worked on now. */
export const openQuery = ({ tasks }: Model): Query | undefined =>
  tasks.toSorted((a, b) => rankOf(a) - rankOf(b))[0]?.query;

/** Whether an answer is on its way that changes what the next input means. That input must wait for it. */
export function mustWait(model: Model): boolean {
  const task = awaited(model);
  return task !== undefined && !rowOf(task.query).letsPlayOn?.(model, task);
}

/** Drops the earlier tasks about a position or a game that is gone, so that a late answer finds no task. */
export function dropStaleTasks(before: Model, after: Model): Model {
  const isNewGame = after.attempt.id !== before.attempt.id;
  if (!isNewGame && after.attempt.game.position === before.attempt.game.position) return after;
  const gone: readonly unknown[] = isNewGame ? ['position', 'coach', 'game'] : ['position'];
  const isStale = (task: Task): boolean => before.tasks.includes(task) && gone.includes(rowOf(task.query).priority);
  return { ...after, tasks: after.tasks.filter((task) => !isStale(task)) };
}

const without = (model: Model, query: Query): Model => ({
  ...model,
  tasks: model.tasks.filter((task) => task.query !== query),
});

export function receive(model: Model, query: Query, finding: Finding): Model {
  const task = model.tasks.find((each) => each.query === query);
  if (!task) return model;
  const knowledge =
    'position' in query ? remember(model.knowledge, query.position, finding as Solution) : model.knowledge;
  return rowOf(query).receive({ ...without(model, query), knowledge }, finding, task);
}

/** The worker died. The player is told, unless the task was about some other game. */
export function goWithout(model: Model, query: Query): Model {
  const task = model.tasks.find((each) => each.query === query);
  const next = without(model, query);
  if (!task || rankOf(task) >= PRIORITIES.indexOf('next-deal')) return next;
  return notify(query.topic === 'warning' ? playAnyway(next, query.move) : next, {
    text: 'The solver stopped unexpectedly. Your game goes on, and you can ask again.',
    tone: 'bad',
  });
}
