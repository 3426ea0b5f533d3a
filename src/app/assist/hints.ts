import type { Hint } from '../../coach/hints.js';
import { lineOf } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import { viewOf } from '../../review/fair-play.js';
import type { Move } from '../../rules/moves.js';
import { hidesNothing } from '../../rules/table.js';
import { learn, type Model, type Moment, say, withAttempt } from '../model.js';
import { act } from '../play/moves.js';
import {
  ALREADY_WON,
  describeHint,
  describeWinningMove,
  HIDDEN_REMAINS,
  NO_HINT,
  WAITING,
  YES,
} from '../words/assist.js';
import { STUCK } from '../words/play.js';
import type { Query } from './queries.js';

type Asked = Query<keyof typeof WAITING>;

export function ask(model: Model, query: Asked): Model {
  // Asking twice must not start a long search over.
  const waiting = model.insight.query?.topic === query.topic && query.topic !== 'winnable';
  const asked = waiting ? model : learn(model, { query, progress: undefined, accepted: false });
  return say(learn(asked, { suggestion: undefined }), WAITING[query.topic]);
}

const helped = (model: Model): Model =>
  model.attempt.helped || isWon(model.attempt.game.position) ? model : withAttempt(model, { helped: true });

const unlessWon =
  (advise: (model: Model, now: Moment) => Model) =>
  (model: Model, now: Moment): Model =>
    isWon(model.attempt.game.position) ? say(model, ALREADY_WON) : advise(model, now);

export function showHint(model: Model, hints: readonly Hint[], index: number): Model {
  if (hints.length === 0) return say(model, model.insight.stuck ? STUCK : NO_HINT, 'bad');
  const suggestion = { by: 'coach', move: hints[index].move, hints, index } as const;
  return say(learn(model, { suggestion }), describeHint(hints, index));
}

export const hint = unlessWon((model) => {
  const { suggestion, stuck } = model.insight;
  if (stuck) return showHint(model, [], 0);
  if (suggestion?.by === 'coach')
    return showHint(model, suggestion.hints, (suggestion.index + 1) % suggestion.hints.length);
  return ask(model, { topic: 'hint', view: viewOf(model.attempt.game) });
});

/** Whether a move is marked on the board, or is about to be. */
export const isSuggesting = ({ insight: { suggestion, query } }: Model): boolean =>
  suggestion !== undefined || query?.topic === 'hint' || query?.topic === 'show';

export function acceptSuggestion(model: Model, now: Moment): Model {
  const { suggestion } = model.insight;
  if (suggestion) return act(model, suggestion.move, now);
  if (isSuggesting(model)) return learn(model, { accepted: true });
  return say(model, 'No move is suggested. {Use hint} first.', 'bad');
}

export const suggestWin = (model: Model, win: readonly Move[]): Model =>
  say(
    learn(model, { win, suggestion: { by: 'solver', move: win[0] } }),
    describeWinningMove(model.attempt.game.position, win),
  );

/** The deal's proof is a known win for as long as no card has moved. */
const knownWin = ({ insight, proof, attempt }: Model): readonly Move[] | undefined =>
  insight.win ?? (attempt.game.moveCount === 0 ? proof : undefined);

export const canWin = unlessWon((model) => {
  const win = knownWin(model);
  if (win) return say(learn(helped(model), { win }), YES, 'good');
  return ask(helped(model), { topic: 'can-win', position: model.attempt.game.position });
});

/** Shows the next winning move, and if that is on show already, plays the line out. */
export const show = unlessWon((model, now) => {
  if (model.insight.suggestion?.by === 'solver') return step({ ...model, playout: 'line' }, now);
  const win = knownWin(model);
  if (win) return suggestWin(helped(model), win);
  return ask(helped(model), { topic: 'show', position: model.attempt.game.position });
});

const overGame = (topic: 'back' | 'review', model: Model): Model =>
  ask(helped(model), { topic, start: model.attempt.game.start, moves: lineOf(model.attempt.game) });

export const back = unlessWon((model) => overGame('back', model));

export const review = (model: Model): Model => overGame('review', model);

export const finish = unlessWon((model, now) => {
  const { position } = model.attempt.game;
  if (!hidesNothing(tableOf(position))) return say(model, HIDDEN_REMAINS, 'bad');
  const { win } = model.insight;
  if (!win) return ask(model, { topic: 'finish', position });
  return model.settings.animation
    ? step({ ...model, playout: 'finish' }, now)
    : act(model, { kind: 'turn', moves: win }, now);
});

/** One move of a line that is playing itself out. */
export function step(model: Model, now: Moment): Model {
  const [move] = model.insight.win ?? [];
  if (!move) return { ...model, playout: undefined };
  const next = act(model, move, now);
  if (next.attempt === model.attempt) return { ...next, playout: undefined };
  return next.playout
    ? say(next, `${next.playout === 'line' ? "Playing the solver's line" : 'Finishing'}. {Stop}.`)
    : next;
}
