// Help from the coach, which sees only what the player sees.

import type { Hint } from '../../coach/hints.js';
import type { Plan } from '../../coach/planning/plans.js';
import { isWon } from '../../game/position.js';
import { viewOf } from '../../review/seen.js';
import { learn, type Model, type Moment, say, withAttempt } from '../model.js';
import { act } from '../play/moves.js';
import { openPreview } from '../play/replay.js';
import { ALREADY_WON, describeHint, describeNoHint } from '../words/assist.js';
import { describeStuck } from '../words/play.js';
import { describePlan } from '../words/review.js';
import { use } from '../words/voice.js';
import { ask } from './queries.js';

export const unlessWon =
  (advise: (model: Model, now: Moment) => Model) =>
  (model: Model, now: Moment): Model =>
    isWon(model.attempt.game.position) ? say(model, ALREADY_WON) : advise(model, now);

export const hinted = (model: Model): Model => (model.attempt.hinted ? model : withAttempt(model, { hinted: true }));

const noAdvice = (model: Model): Model =>
  say(
    model,
    model.insight.stuck ? describeStuck(model.attempt.game) : describeNoHint(model.attempt.game.noUndo),
    'bad',
  );

export function showHint(model: Model, hints: readonly Hint[], index: number): Model {
  if (hints.length === 0) return noAdvice(model);
  const suggestion = { by: 'coach', move: hints[index].move, hints, index } as const;
  return say(learn(hinted(model), { suggestion }), describeHint(hints, index));
}

export const hint = unlessWon((model) => {
  const { suggestion, stuck, hints, ahead } = model.insight;
  if (stuck) return noAdvice(model);
  if (hints) return showHint(model, hints, suggestion?.by === 'coach' ? (suggestion.index + 1) % hints.length : 0);
  return ask(model, ahead ?? { topic: 'hint', view: viewOf(model.attempt.game) });
});

export function choosePlan(model: Model, chosen: number): Model {
  const { analysis } = model.insight;
  if (!analysis) return say(model, `There are no plans on show. ${use('analyse')} first.`, 'bad');
  const plan = analysis.plans[chosen];
  if (!plan) return say(model, 'There is no such plan.', 'bad');
  return openPreview(learn(model, { analysis: { ...analysis, chosen } }), model.attempt.game.position, plan.moves);
}

export function showAnalysis(model: Model, found: readonly Plan[]): Model {
  if (found.length === 0) return noAdvice(model);
  const plans = found.map((plan) => ({ ...plan, text: describePlan(plan.moves) }));
  return choosePlan(learn(hinted(model), { analysis: { chance: plans[0].chance, plans, chosen: 0 } }), 0);
}

/** Shows the best plan, and if one is on show already, the next. */
export const analyse = unlessWon((model) => {
  const { analysis, stuck } = model.insight;
  if (stuck) return noAdvice(model);
  if (analysis) return choosePlan(model, (analysis.chosen + 1) % analysis.plans.length);
  return ask(model, { topic: 'analysis', view: viewOf(model.attempt.game) });
});

/** Whether a move is marked on the board, or is about to be. */
export const isSuggesting = ({ insight: { suggestion, analysis, query } }: Model): boolean =>
  suggestion !== undefined || analysis !== undefined || query?.topic === 'hint' || query?.topic === 'show';

/** Plays the marked move. In a plan, the moves that lead up to it come first. */
export function acceptSuggestion(model: Model, now: Moment): Model {
  const { preview, insight } = model;
  if (preview && insight.analysis) {
    const moves = preview.moves.slice(0, preview.index + 1);
    if (moves.length === 1) return act(model, moves[0], now);
    const played = act(model, { kind: 'turn', moves }, now);
    return played.notice?.tone === 'plain' ? say(played, `Played ${moves.length} moves of the plan.`) : played;
  }
  if (insight.suggestion) return act(model, insight.suggestion.move, now);
  if (isSuggesting(model)) return learn(model, { accepted: 'move' });
  return say(model, `No move is suggested. ${use('hint')} first.`, 'bad');
}
