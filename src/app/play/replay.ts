// Stepping through moves: those of a whole game, or those of a plan.

import type { Goal } from '../../coach/explaining/goals.js';
import { lineOf, positionsAlong } from '../../game/game.js';
import type { Position } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import type { Analysis, BetterPlan, Example, Replay, Steps } from '../mode.js';
import { awaited, enter, type Model, say, withMode } from '../model.js';
import { describeHeldBack, describePlanStep } from '../words/assist.js';
import { describeTask } from '../words/course.js';
import type { Attempt } from './attempt.js';

export function openReplay(model: Model, attempt: Attempt): Model<Replay> {
  const moves = lineOf(attempt.game);
  const positions = positionsAlong(attempt.game.start, moves);
  const other = attempt.id === model.attempt.id ? undefined : attempt;
  return enter(model, { kind: 'replay', other, moves, positions, index: 0 });
}

const within = ({ positions }: Steps, index: number): number => Math.max(0, Math.min(positions.length - 1, index));

export function seek(model: Model<Replay>, to: number): Model<Replay> {
  const index = within(model.mode, to);
  const playout = index === model.mode.moves.length ? undefined : model.mode.playout;
  return { ...withMode(model, { index, playout }), notice: awaited(model) && model.notice };
}

export function playReplay(model: Model<Replay>): Model {
  const { index, moves } = model.mode;
  return moves.length === 0 ? model : withMode(seek(model, index % moves.length), { playout: 'replay' });
}

export const stepsOf = (from: Position, moves: readonly Move[], goals?: readonly Goal[]): Steps => ({
  moves,
  goals,
  positions: positionsAlong(from, moves.slice(0, -1)),
  index: 0,
});

export const showPlan = (model: Model, mode: Analysis | BetterPlan): Model =>
  say(enter(model, mode), describePlanStep(mode));

export const stepPlan = (model: Model<Analysis | BetterPlan>, by: 1 | -1): Model =>
  showPlan(model, { ...model.mode, index: within(model.mode, model.mode.index + by) });

/** Goes back to a mode, and to what was said there. */
export function backTo<M extends Example['returnTo']>(model: Model, mode: M): Model<M> {
  const back = enter(model, mode);
  if (mode.kind === 'held-back') return say(back, describeHeldBack(mode.warning), 'bad');
  if (mode.kind !== 'practice') return back;
  const { verdict } = mode;
  return verdict ? say(back, verdict.text, verdict.solved ? 'good' : 'bad') : say(back, describeTask(mode));
}

export const closePlan = (model: Model<BetterPlan>): Model => backTo(model, model.mode.returnTo);
