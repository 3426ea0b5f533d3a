// Positions to find the best plan in. A try is a game of its own, so the game in play is never touched.

import { lineOf, startGame } from '../../game/game.js';
import { type Exercise, exerciseAt } from '../../review/exercise.js';
import type { Assessment } from '../../review/practice.js';
import { endsLine } from '../../review/seen.js';
import type { SuitCount } from '../../rules/cards.js';
import type { Effect, Reduced, Update } from '../actions.js';
import { baseOf, isHard, mistakeShown, type OwnExercise, PLAY, type Practice, type Replay } from '../mode.js';
import { attemptShown, enter, isIn, type Model, say, withMode } from '../model.js';
import { newAttempt } from '../play/attempt.js';
import { type Moving, moved } from '../play/moves.js';
import { showPlan, stepsOf } from '../play/replay.js';
import { AFTER_EXERCISE, describeExercise, NO_MISTAKE_HERE, NOT_IN_PRACTICE } from '../words/assist.js';
import { describeAssessment } from '../words/review.js';
import { use } from '../words/voice.js';
import type { Query } from './queries.js';
import { ask, enqueue, queued } from './queue.js';

type Practising = Model<Practice>;

function enterPractice(model: Model, suits: SuitCount): Practising {
  const base = baseOf(model.mode);
  if (base.kind === 'practice') return enter(model, base);
  const returnTo = base.kind === 'replay' ? base : PLAY;
  const tally = { own: false, counted: false, solved: 0, tried: 0 };
  const unlit = { ...model, litRank: undefined };
  return enter(unlit, { kind: 'practice', attempt: model.attempt, ...tally, suits, returnTo });
}

export const closePractice = (model: Practising): Model => enter(model, model.mode.returnTo);

/** Puts the exercise on the board, before its first move. */
export function setUp(model: Practising): Model {
  const { exercise, own } = model.mode;
  if (!exercise) return model;
  const attempt = newAttempt('practice', startGame(exercise.position), 'file');
  const fresh = enter(model, { ...model.mode, attempt, assessment: undefined });
  return say({ ...fresh, change: undefined, litRank: undefined }, describeExercise(own));
}

function freshQuery(model: Practising): Query<'exercise'> {
  const { suits } = model.mode;
  const begun = queued(model, 'exercise');
  return begun?.suits === suits ? begun : { topic: 'exercise', suits };
}

const freshInHand = ({ nextExercise, mode }: Practising): Exercise | undefined =>
  nextExercise?.position.suits === mode.suits ? nextExercise : undefined;

/** Sets an exercise, and sees that a fresh one is ready after it. */
export function pose(model: Practising, exercise: Exercise, own: boolean, key?: string): Model {
  const posed = setUp(withMode(model, { exercise, own, key, counted: false }));
  return freshInHand(model) ? posed : enqueue(posed, 'next', freshQuery(model));
}

function nextExercise(model: Practising): Model {
  const { queue = [], key } = model.mode;
  const [first, ...rest] = queue;
  // A mistake that has just been missed comes back after something else.
  if (first && first.key !== key) {
    return pose(withMode(model, { queue: [...rest, first] }), first.exercise, true, first.key);
  }
  const fresh = freshInHand(model);
  if (fresh) return pose({ ...model, nextExercise: undefined }, fresh, false);
  return ask(withMode(model, { exercise: undefined, assessment: undefined }), freshQuery(model));
}

/** Starts the practice, or goes on to its next position. Without a suit count, mistakes at any are served. */
export function practise(model: Model, suits: SuitCount | undefined): Reduced {
  const practising = enterPractice(model, model.settings.suits);
  if (practising.mode.queue && !suits) return nextExercise(practising);
  return [suits ? withMode(practising, { suits }) : practising, { kind: 'read-exercises', suits }];
}

export const withExercises = (model: Model, queue: readonly OwnExercise[]): Model =>
  isIn(model, 'practice') ? nextExercise(withMode(model, { queue })) : model;

/** Goes on after an exercise. One with no queue behind it came from a review, which is where the player was. */
export function goOn(model: Practising): Reduced {
  const { counted, queue } = model.mode;
  if (!counted) return say(model, NOT_IN_PRACTICE, 'bad');
  return queue ? nextExercise(model) : closePractice(model);
}

export function tryAgain(model: Model<Replay>): Model {
  const mistake = mistakeShown(model.mode);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  if (isHard(mistake))
    return say(model, `That was too hard to see to be worth a try. ${use('better')} to look.`, 'bad');
  const { start } = attemptShown(model).game;
  return pose(enterPractice(model, start.suits), exerciseAt(start, model.mode.moves, mistake), true);
}

/** A try ends at its first turned card, deal or finished suit, and is then judged. */
export function tryMove(model: Practising, moving: Moving): Model {
  const { exercise, attempt } = model.mode;
  if (!exercise) return model;
  if (endsLine(exercise.position, attempt.game.position)) {
    return moving.kind === 'undo' ? setUp(model) : say(model, AFTER_EXERCISE);
  }
  const result = moved(attempt.game, moving);
  if (!result.ok) return say(model, result.reason, 'bad');
  const { game, change, notice } = result.value;
  const next = { ...withMode(model, { attempt: { ...attempt, game } }), change, notice };
  if (!endsLine(exercise.position, game.position)) return next;
  return ask(next, { topic: 'assess', exercise, moves: lineOf(game) });
}

/** Counts the first answer to an exercise. A mistake of the player's own leaves the queue once it is solved. */
function count(model: Practising, right: boolean): readonly [Practising, ...Effect[]] {
  const { counted, tried, solved, key, queue } = model.mode;
  if (counted) return [model];
  const next = withMode(model, { counted: true, tried: tried + 1, solved: solved + Number(right) });
  if (!right || key === undefined) return [next];
  return [withMode(next, { queue: queue?.filter((waiting) => waiting.key !== key) }), { kind: 'solved', key }];
}

export function assessed(model: Practising, exercise: Exercise, assessment: Assessment): Update {
  const [counted, ...effects] = count(withMode(model, { assessment }), assessment.solved);
  const text = `${describeAssessment(exercise, assessment)} ${AFTER_EXERCISE}`;
  return [say(counted, text, assessment.solved ? 'good' : 'bad'), ...effects];
}

export function showBest(model: Practising): Model {
  const { exercise, assessment } = model.mode;
  if (!exercise) return model;
  const [counted] = count(model, false);
  return showPlan(counted, {
    kind: 'plan',
    ...stepsOf(exercise.position, exercise.best, assessment?.goals),
    returnTo: counted.mode,
  });
}
