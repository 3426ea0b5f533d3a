// Help from the coach, which sees only what the player sees.

import type { Hint, ToldPlan } from '../../coach/hints.js';
import { isWon } from '../../game/position.js';
import { endsLine, viewOf } from '../../review/seen.js';
import type { Move } from '../../rules/moves.js';
import { type Analysis, type BetterPlan, isOverlay, PLAY, suggestionOf } from '../mode.js';
import { awaited, type Model, type Moment, say, withAttempt } from '../model.js';
import { act } from '../play/moves.js';
import { showPlan, stepsOf } from '../play/replay.js';
import { ALREADY_WON, describeHint, describeNoHint } from '../words/assist.js';
import { describeStuck } from '../words/play.js';
import { HOW_TO_STOP, use } from '../words/voice.js';
import { ask, queued, withAwaited } from './queue.js';

export const unlessWon =
  <Rest extends unknown[]>(advise: (model: Model, ...rest: Rest) => Model) =>
  (model: Model, ...rest: Rest): Model =>
    isWon(model.attempt.game.position) ? say(model, ALREADY_WON) : advise(model, ...rest);

export const hinted = (model: Model): Model => (model.attempt.hinted ? model : withAttempt(model, { hinted: true }));

function noAdvice(model: Model): Model {
  const { game } = model.attempt;
  return say(model, model.insight.stuck ? describeStuck(game) : describeNoHint(game.noUndo), 'bad');
}

export function showHint(model: Model, hints: readonly Hint[], index: number): Model {
  if (hints.length === 0) return noAdvice(model);
  const suggestion = { by: 'coach', move: hints[index].move, hints, index } as const;
  return say({ ...hinted(model), mode: { ...PLAY, suggestion } }, describeHint(hints, index));
}

export const hint = unlessWon((model) => {
  const { stuck, hints } = model.insight;
  const suggestion = suggestionOf(model.mode);
  if (stuck) return noAdvice(model);
  if (hints) return showHint(model, hints, suggestion?.by === 'coach' ? (suggestion.index + 1) % hints.length : 0);
  return ask(model, queued(model, 'hint') ?? { topic: 'hint', view: viewOf(model.attempt.game) });
});

export function showAnalysis(model: Model, plans: readonly ToldPlan[], chosen = 0): Model {
  if (plans.length === 0) return noAdvice(model);
  const steps = stepsOf(model.attempt.game.position, plans[chosen].moves, plans[chosen].goals);
  return showPlan(hinted(model), { kind: 'analysis', plans, chosen, ...steps, returnTo: PLAY });
}

export const choosePlan = (model: Model<Analysis>, index: number): Model =>
  model.mode.plans[index] ? showAnalysis(model, model.mode.plans, index) : say(model, 'There is no such plan.', 'bad');

export const analyse = unlessWon((model) =>
  model.insight.stuck ? noAdvice(model) : ask(model, { topic: 'analysis', view: viewOf(model.attempt.game) }),
);

/** Whether a move is marked on the board for the player to accept, or is about to be. */
export function isSuggesting(model: Model): boolean {
  const topic = awaited(model)?.query.topic;
  const { mode } = model;
  if (mode.kind === 'practice') return mode.marked !== undefined;
  return suggestionOf(mode) !== undefined || isOverlay(mode) || topic === 'hint' || topic === 'show';
}

export function acceptSuggestion(model: Model, now: Moment): Model {
  const suggestion = suggestionOf(model.mode);
  if (suggestion) return act(model, suggestion.move, now);
  if (isSuggesting(model)) return withAwaited(model, { accepted: 'move' });
  return say(model, `No move is suggested. ${use('hint')} first.`, 'bad');
}

/** Plays moves of a plan as one turn, which one undo takes back. */
function playAtOnce(model: Model, moves: readonly Move[], now: Moment): Model {
  if (moves.length === 1) return act(model, moves[0], now);
  const played = act(model, { kind: 'turn', moves }, now);
  return played.notice?.tone === 'plain' ? say(played, `Played ${moves.length} moves of the plan.`) : played;
}

/** Plays the plan up to the move that is marked. */
export const acceptPlan = (model: Model<Analysis | BetterPlan>, now: Moment): Model =>
  playAtOnce(model, model.mode.moves.slice(0, model.mode.index + 1), now);

/** Where the plan goes on after a goal, the next goal is shown. */
const afterGoal = (model: Model): Model =>
  model.change && !endsLine(model.change.before, model.attempt.game.position) ? hint(model) : model;

/** Makes the next of these moves. The rest then play themselves. */
export function stepToGoal(model: Model, [move, ...toGoal]: readonly Move[], now: Moment): Model {
  const next = act({ ...model, mode: { ...PLAY, playout: toGoal.length > 0 ? 'goal' : undefined } }, move, now);
  if (toGoal.length === 0) return afterGoal(next);
  return say({ ...next, mode: { ...PLAY, playout: 'goal', toGoal } }, `Playing up to the goal. ${HOW_TO_STOP}.`);
}

export function playToGoal(model: Model, now: Moment): Model {
  const suggestion = suggestionOf(model.mode);
  if (suggestion?.by !== 'coach') return say(model, `No goal is on show. ${use('hint')} first.`, 'bad');
  const { plan, goals } = suggestion.hints[suggestion.index];
  const moves = plan.slice(0, goals[0].after);
  return model.settings.animation ? stepToGoal(model, moves, now) : afterGoal(playAtOnce(model, moves, now));
}
