// Positions to find the best plan in. They are played on the board, while the real game is parked.
import { lineOf, startGame } from '../../game/game.js';
import { type Exercise, exerciseAt } from '../../review/exercise.js';
import type { Assessment } from '../../review/practice.js';
import { endsLine } from '../../review/seen.js';
import type { SuitCount } from '../../rules/cards.js';
import type { Effect, Update } from '../actions.js';
import { BLANK, learn, type Model, mistakeShown, type OwnExercise, type Practice, say } from '../model.js';
import { newAttempt } from '../play/attempt.js';
import { openPreview } from '../play/replay.js';
import { AFTER_EXERCISE, describeExercise, NO_MISTAKE_HERE } from '../words/assist.js';
import { describeAssessment } from '../words/review.js';
import { ask, errandsOn, prepare, type Query } from './queries.js';

export type Practising = Model & { readonly practice: Practice };

export const isPractising = (model: Model): model is Practising => model.practice !== undefined;

const amend = (model: Practising, change: Partial<Practice>): Practising => ({
  ...model,
  practice: { ...model.practice, ...change },
});

function park(model: Model, suits: SuitCount): Practising {
  const { attempt, change, insight, proof, proving, replay, knowledge, standing } = learn(model, { query: undefined });
  const parked = { attempt, change, insight, proof, proving, replay, knowledge, standing };
  const practice = { own: false, spent: false, solved: 0, tried: 0, suits, parked };
  return { ...model, ...BLANK, practice };
}

export const closePractice = (model: Model): Model =>
  model.practice
    ? { ...model, ...model.practice.parked, practice: undefined, preview: undefined, notice: undefined }
    : model;

/** Puts the exercise on the board, before its first move. */
export function retry(model: Practising): Model {
  const { exercise, own } = model.practice;
  if (!exercise) return model;
  const attempt = newAttempt('practice', startGame(exercise.position), 'file');
  return say({ ...amend(model, { assessment: undefined }), ...BLANK, attempt }, describeExercise(own));
}

const freshQuery = (model: Practising): Query<'exercise'> => {
  const { suits } = model.practice;
  return errandsOn(model, 'exercise').find((errand) => errand.suits === suits) ?? { topic: 'exercise', suits };
};

const freshInHand = ({ nextExercise, practice }: Practising): Exercise | undefined =>
  nextExercise?.position.suits === practice.suits ? nextExercise : undefined;

/** Sets an exercise, and sees that a fresh one is ready after it. */
export function pose(model: Practising, exercise: Exercise, own: boolean, key?: string): Model {
  const posed = retry(amend(model, { exercise, own, key, spent: false }));
  return freshInHand(model) ? posed : prepare(posed, freshQuery(model));
}

function nextExercise(model: Practising): Model {
  const { queue = [], key } = model.practice;
  const [first, ...rest] = queue;
  // A mistake that has just been missed comes back after something else.
  if (first && first.key !== key) {
    return pose(amend(model, { queue: [...rest, first] }), first.exercise, true, first.key);
  }
  const fresh = freshInHand(model);
  if (fresh) return pose({ ...model, nextExercise: undefined }, fresh, false);
  return ask(amend(model, { exercise: undefined, assessment: undefined }), freshQuery(model));
}

/** Starts the practice, or goes on to its next position. Without a suit count, mistakes at any are served. */
export function practise(model: Model, suits: SuitCount | undefined): Update {
  if (isPractising(model) && model.practice.queue && !suits) return [nextExercise(model)];
  const practising = isPractising(model) ? model : park(model, model.settings.suits);
  return [suits ? amend(practising, { suits }) : practising, { kind: 'read-exercises', suits }];
}

export const withExercises = (model: Model, queue: readonly OwnExercise[]): Model =>
  isPractising(model) ? nextExercise(amend(model, { queue })) : model;

export function tryAgain(model: Model): Model {
  const { replay } = model;
  const mistake = replay && mistakeShown(replay);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  const { start } = replay.game;
  return pose(park(model, start.suits), exerciseAt(start, replay.moves, mistake), true);
}

/** Whether the player's line has turned a card, dealt or finished a suit. */
export const isAnswered = ({ attempt: { game } }: Model): boolean => endsLine(game.start, game.position);

export function afterPracticeMove(model: Model): Model {
  const exercise = model.practice?.exercise;
  if (!exercise || !isAnswered(model)) return model;
  return ask(model, { topic: 'assess', exercise, moves: lineOf(model.attempt.game) });
}

/** Counts the first answer to an exercise. A mistake of the player's own leaves the queue once it is solved. */
function count(model: Practising, right: boolean): readonly [Practising, ...Effect[]] {
  const { spent, tried, solved, key, queue } = model.practice;
  if (spent) return [model];
  const counted = amend(model, { spent: true, tried: tried + 1, solved: solved + Number(right) });
  if (!right || key === undefined) return [counted];
  return [amend(counted, { queue: queue?.filter((waiting) => waiting.key !== key) }), { kind: 'solved', key }];
}

export function assessed(model: Practising, exercise: Exercise, assessment: Assessment): Update {
  const [counted, ...effects] = count(amend(model, { assessment }), assessment.solved);
  const text = `${describeAssessment(exercise, assessment)} ${AFTER_EXERCISE}`;
  return [say(counted, text, assessment.solved ? 'good' : 'bad'), ...effects];
}

/** Lays out the best plan, or puts it away again. */
export function showBest(model: Practising): Model {
  const { exercise, assessment, own } = model.practice;
  if (!exercise) return model;
  if (model.preview) return say({ ...model, preview: undefined }, assessment ? AFTER_EXERCISE : describeExercise(own));
  return openPreview(count(model, false)[0], exercise.position, exercise.best);
}
