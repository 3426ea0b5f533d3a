import { type Model, type Moment, withAttempt } from './model.js';
import { outcomeOf } from './play/attempt.js';

const isRunning = ({ attempt, away, replay }: Model): boolean =>
  attempt.movedAt !== undefined && outcomeOf(attempt) !== 'won' && !away && !replay;

/** Adds the time since the last action to the attempt. */
export function countTime(model: Model, now: Moment): Model {
  if (model.countedTo === undefined) return model;
  const milliseconds = model.attempt.milliseconds + now.clock - model.countedTo;
  return { ...withAttempt(model, { milliseconds }), countedTo: now.clock };
}

/** Starts or stops the clock, as the model now calls for. */
export function setClock(model: Model, now: Moment): Model {
  const countedTo = isRunning(model) ? now.clock : undefined;
  return countedTo === model.countedTo ? model : { ...model, countedTo };
}
