// Help from the coach, which sees only what the player sees.

import type { Hint } from '../../coach/hints.js';
import { endsLine, viewOf } from '../../review/seen.js';
import type { Move } from '../../rules/moves.js';
import { ask, type Model, type Play, say, showMessage, toPlay, withAttempt, withKnown, withMode } from '../model.js';
import { act, playAtOnce } from '../play/moves.js';
import { orUndo } from '../words/assist.js';
import { describeAim } from '../words/hint.js';
import { describeStuck } from '../words/play.js';
import { use } from '../words/voice.js';
import { awaited, queued, withAwaited } from './queue.js';

export const markUsedHints = <M extends Model>(model: M): M =>
  model.attempt.hinted ? model : withAttempt(model, { hinted: true });

export function sayNoAdvice(model: Model): Model {
  const { game } = model.attempt;
  const none = `No hint: the coach finds no move that gains anything. ${orUndo(game.noUndo)}`;
  return say(model, model.known.stuck ? describeStuck(game) : none, 'bad');
}

export function showHint(model: Model, hints: readonly Hint[], index: number): Model {
  if (hints.length === 0) return sayNoAdvice(model);
  // A player learns more from finding the move than from being shown it.
  if (model.settings.tutor && !model.known.aimTold) {
    const told = withKnown(markUsedHints(toPlay(model)), { aimTold: true });
    return say(told, `Hint: ${describeAim(hints[0])}. ${use('hint')} again for the move.`);
  }
  const suggestion = { by: 'coach', hints, index, isFirst: !model.attempt.hinted } as const;
  return showMessage(toPlay(markUsedHints(model), { suggestion }));
}

export function giveHint(model: Model<Play>): Model {
  const { stuck, hints } = model.known;
  const { suggestion } = model.mode;
  if (stuck) return sayNoAdvice(model);
  if (hints) return showHint(model, hints, suggestion?.by === 'coach' ? (suggestion.index + 1) % hints.length : 0);
  return ask(model, queued(model, 'hint') ?? { topic: 'hint', view: viewOf(model.attempt.game) });
}

export const hintShown = ({ suggestion }: Play): Hint | undefined =>
  suggestion?.by === 'coach' ? suggestion.hints[suggestion.index] : undefined;

export const suggestedMove = ({ mode, known }: Model<Play>): Move | undefined =>
  mode.suggestion?.by === 'solver' ? known.win?.[0] : hintShown(mode)?.move;

export const awaitsSuggestion = (model: Model): boolean => ['hint', 'show'].includes(awaited(model)?.query.topic ?? '');

export function acceptSuggestion(model: Model<Play>): Model {
  const move = suggestedMove(model);
  if (move) return act(model, move);
  if (awaitsSuggestion(model)) return withAwaited(model, { accepted: 'move' });
  return say(model, `No move is suggested. ${use('hint')} first.`, 'bad');
}

/** Where the plan goes on after a goal, the next goal is shown. */
const afterGoal = (model: Model): Model =>
  model.change && !endsLine(model.change.before, model.attempt.game.position) ? giveHint(toPlay(model)) : model;

/** Makes the next of these moves. The rest then play themselves. */
export function stepToGoal(model: Model, [move, ...toGoal]: readonly Move[]): Model {
  if (toGoal.length === 0) return afterGoal(act(toPlay(model), move));
  return withMode(act(toPlay(model, { playout: 'goal' }), move) as Model<Play>, { toGoal });
}

/** A manoeuvre is played as one step, and single moves up to the aim that the hint names. */
export const movesToGoal = ({ plan, steps: [first], reason }: Hint): readonly Move[] =>
  first.manoeuvre ? first.moves : plan.slice(0, reason.aim.after);

export function playToGoal(model: Model<Play>): Model {
  const hint = hintShown(model.mode);
  if (!hint) return say(model, `No goal is on show. ${use('hint')} first.`, 'bad');
  const moves = movesToGoal(hint);
  return model.settings.animation ? stepToGoal(model, moves) : afterGoal(playAtOnce(model, moves));
}
