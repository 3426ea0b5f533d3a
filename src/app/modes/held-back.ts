// The tutor, which holds back a bad move before any card shows.
import { tableOf } from '../../game/position.js';
import { viewOf } from '../../review/seen.js';
import type { Warning } from '../../review/tutor.js';
import { isSameMove, type Move, type MoveRequest } from '../../rules/moves.js';
import type { RequestOf } from '../actions.js';
import { markUsedHints, suggestedMove } from '../assist/hints.js';
import {
  ask,
  closeMode,
  emit,
  type Mode,
  type Model,
  type Play,
  popMode,
  pushMode,
  showMessage,
  withKnown,
} from '../model.js';
import { act, routeFor } from '../play/moves.js';
import { describePlan, describeWarning } from '../words/review.js';
import { use } from '../words/voice.js';
import type { ModeSpec } from './mode.js';
import { showPlan } from './plan.js';

interface HeldBack extends Mode {
  readonly kind: 'held-back';
  readonly move: Move;
  readonly warning: Warning;
}

/** Makes the player's move, once the tutor has seen it. A move that was suggested, or held back before, passes. */
export function moveTutored(model: Model<Play>, request: RequestOf<'move' | 'send'>): Model {
  const { settings, attempt, known } = model;
  const route = settings.tutor ? routeFor(tableOf(attempt.game.position), request) : undefined;
  if (!route?.ok) return act(model, request);
  const { move } = route.value;
  const passes = [suggestedMove(model), ...(known.heldBack ?? [])].some((other) => other && isSameMove(other, move));
  return passes ? act(model, request) : ask(model, { topic: 'warning', view: viewOf(attempt.game), move });
}

export const playAnyway = (model: Model, move: MoveRequest): Model => act(model, { kind: 'move', move });

export function holdBack(model: Model, move: Move, warning: Warning): Model {
  const told = withKnown(markUsedHints(model), { heldBack: [...(model.known.heldBack ?? []), move] });
  return showMessage(emit(pushMode<HeldBack>(told, { kind: 'held-back', move, warning }), { kind: 'held-back' }));
}

export const heldBackMode: ModeSpec<HeldBack> = {
  kind: 'held-back',
  requests: {
    accept: (model) => playAnyway(model, model.mode.move),
    better(model) {
      const { better: moves, goals } = model.mode.warning;
      const how = { title: 'The better plan', accept: 'play', offers: { accept: 'play it' } } as const;
      return showPlan(model, model.attempt.game.position, { moves, goals }, how);
    },
    cancel: popMode,
    close: (model) => closeMode(model, { text: 'The move is not made.' }),
  },
  view: ({ mode: { move, warning } }, beneath) => ({
    ...beneath(),
    mark: { move, meaning: 'fault' },
    suggests: true,
    message: {
      text: `Held back. ${describeWarning(warning)} ${use('better')} for a better plan, or make the move again.`,
      tone: 'bad',
    },
    lesson: warning.lesson,
    offers: {
      better: 'better plan',
      lesson: Boolean(warning.lesson),
      accept: 'play it anyway',
      dismiss: 'think again',
    },
    terse: false,
    help: 'Type better for a better plan, learn for the lesson, play to make your move anyway, or another move.',
    more: [`Better: ${describePlan(warning.better)}.`],
  }),
};
