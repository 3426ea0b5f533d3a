// Help from the coach, which sees only what the player sees.
import type { Hint, ToldPlan } from '../../coach/hints.js';
import { isWon } from '../../game/position.js';
import { viewOf } from '../../review/seen.js';
import { type Analysis, PLAY, suggestionOf } from '../mode.js';
import { awaited, type Model, type Moment, say, withAttempt } from '../model.js';
import { act } from '../play/moves.js';
import { showPlan, stepsOf } from '../play/replay.js';
import { ALREADY_WON, describeHint, describeNoHint } from '../words/assist.js';
import { describeStuck } from '../words/play.js';
import { use } from '../words/voice.js';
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
  const steps = stepsOf(model.attempt.game.position, plans[chosen].moves);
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
  return (
    suggestionOf(model.mode) !== undefined || model.mode.kind === 'analysis' || topic === 'hint' || topic === 'show'
  );
}

export function acceptSuggestion(model: Model, now: Moment): Model {
  const suggestion = suggestionOf(model.mode);
  if (suggestion) return act(model, suggestion.move, now);
  if (isSuggesting(model)) return withAwaited(model, { accepted: 'move' });
  return say(model, `No move is suggested. ${use('hint')} first.`, 'bad');
}

/** Plays the plan up to the move that is marked. */
export function acceptPlan(model: Model<Analysis>, now: Moment): Model {
  const moves = model.mode.moves.slice(0, model.mode.index + 1);
  if (moves.length === 1) return act(model, moves[0], now);
  const played = act(model, { kind: 'turn', moves }, now);
  return played.notice?.tone === 'plain' ? say(played, `Played ${moves.length} moves of the plan.`) : played;
}
