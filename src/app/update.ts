import type { Action, Update } from './actions.js';
import { goWithout, receive } from './assist/answers.js';
import { step } from './assist/hints.js';
import { countTime, setClock } from './clock.js';
import { effectsOf } from './effects.js';
import { learn, type Model, type Moment, say } from './model.js';
import { outcomeOf } from './play/attempt.js';
import { seek } from './play/replay.js';
import { startNew } from './play/starting.js';
import { opened } from './play/switching.js';
import { type GameResult, resultOf } from './records/results.js';
import { recordsSetBy, statisticsOf } from './records/statistics.js';
import { serve } from './requests.js';

function withResults(model: Model, results: readonly GameResult[], now: Moment): Model {
  const won = outcomeOf(model.attempt) === 'won';
  const records = won ? recordsSetBy(resultOf(model.attempt), results) : [];
  return { ...model, statistics: statisticsOf(results, now.date), records };
}

function respond(model: Model, action: Action, now: Moment): Update {
  switch (action.kind) {
    case 'tick':
      return [model];
    case 'step':
      if (model.playout === 'replay') return [seek(model, (model.replay?.index ?? 0) + 1)];
      return [model.playout ? step(model, now) : model];
    case 'away':
      return [action.away ? leave(model) : { ...model, away: false }];
    case 'notice':
      return [{ ...model, notice: action.notice }];
    case 'trouble':
      return [
        action.trouble
          ? { ...model, trouble: action.trouble }
          : say({ ...model, trouble: undefined }, 'Saving works again.', 'good'),
      ];
    case 'answer':
      return [receive(model, action.query, action.answer, now)];
    case 'progress':
      return [action.query === model.insight.query ? learn(model, { progress: action.fraction }) : model];
    case 'no-answer':
      return [goWithout(model, action.query)];
    case 'deal-daily':
      return [startNew(model, { ...action.variant, seed: action.seed }, 'daily', now)];
    case 'opened':
      return opened(model, action.attempt, action.purpose, now);
    case 'results':
      return [withResults(model, action.results, now)];
    case 'listed':
      return [{ ...model, savedGames: action.games }];
    default:
      return serve(model, action, now);
  }
}

/** Nothing may move the cards while the player cannot see them. */
function leave(model: Model): Model {
  const busy = model.playout !== undefined || model.insight.query !== undefined;
  return learn(
    { ...model, away: true, playout: undefined, notice: busy ? undefined : model.notice },
    { query: undefined },
  );
}

/** The next model, and what the world must do about it. */
export function update(model: Model, action: Action, now: Moment): Update {
  const before = countTime(model, now);
  const [changed, ...asked] = respond(before, action, now);
  const after = setClock(changed, now);
  // Those asked for come last: they may read, or overrule, what has just been stored.
  return [after, ...effectsOf(before, after), ...asked];
}
