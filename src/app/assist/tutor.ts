// The tutor, which holds back a bad move before any card shows.
import { tableOf } from '../../game/position.js';
import { viewOf } from '../../review/seen.js';
import type { Warning } from '../../review/tutor.js';
import { isSameMove, type Move } from '../../rules/moves.js';
import type { RequestOf } from '../actions.js';
import { type HeldBack, moveShown, PLAY } from '../mode.js';
import { awaited, enter, type Model, type Moment, say, withInsight } from '../model.js';
import { act, routeFor } from '../play/moves.js';
import { showPlan, stepsOf } from '../play/replay.js';
import { describeHeldBack } from '../words/assist.js';
import { hinted } from './hints.js';
import { enqueue } from './queue.js';

/** Makes the player's move, once the tutor has seen it. A move that was suggested, or held back before, passes. */
export function moveTutored(model: Model, request: RequestOf<'move' | 'send'>, now: Moment): Model {
  const { settings, attempt, insight, mode } = model;
  const route = settings.tutor ? routeFor(tableOf(attempt.game.position), request) : undefined;
  if (!route?.ok) return act(model, request, now);
  const { move } = route.value;
  const passes = [moveShown(mode), ...(insight.heldBack ?? [])].some((other) => other && isSameMove(other, move));
  if (passes) return act(model, request, now);
  return enqueue(enter(model, PLAY), 'awaited', { topic: 'warning', view: viewOf(attempt.game), move });
}

export const awaitsTutor = (model: Model): boolean => awaited(model)?.query.topic === 'warning';

export const playAnyway = (model: Model, move: Move, now: Moment): Model => act(model, { kind: 'move', move }, now);

export function holdBack(model: Model, move: Move, warning: Warning): Model {
  const told = withInsight(hinted(model), { heldBack: [...(model.insight.heldBack ?? []), move] });
  return say(enter(told, { kind: 'held-back', move, warning, returnTo: PLAY }), describeHeldBack(warning), 'bad');
}

export function showInstead(model: Model<HeldBack>): Model {
  const { better, goals } = model.mode.warning;
  return showPlan(model, {
    kind: 'plan',
    ...stepsOf(model.attempt.game.position, better, goals),
    returnTo: model.mode,
  });
}
