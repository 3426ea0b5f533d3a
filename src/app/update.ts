import { dailySeed } from '../game/seed.js';
import type { Action, Effect, Occasion, Update } from './actions.js';
import { withExercises } from './assist/practice.js';
import type { Query } from './assist/queries.js';
import { goWithout, receive } from './assist/receive.js';
import { gradeLater } from './assist/review.js';
import { step } from './assist/solver.js';
import { learn, type Model, type Moment, openQuery, realAttempt, say, withAttempt } from './model.js';
import { isStarted, outcomeOf } from './play/attempt.js';
import { seek } from './play/replay.js';
import { dealGame, opened, startNew } from './play/starting.js';
import { changesResult, type GameResult, resultOf } from './records/results.js';
import { standingOf, statisticsOf } from './records/statistics.js';
import { serve } from './requests.js';
import { describeLiveStreak, describeOpening } from './words/figures.js';
import { use } from './words/voice.js';

function storing(before: Model, after: Model): (Effect | false)[] {
  const [was, attempt] = [realAttempt(before), realAttempt(after)];
  const clockRan = before.countedTo !== undefined;
  if (was.id !== attempt.id) {
    return [clockRan && { kind: 'save', attempt: was }, { kind: 'read-results', occasion: 'new-game' }];
  }
  const counts = changesResult(was, attempt);
  const changed = counts || attempt.game !== was.game || (clockRan && after.countedTo === undefined);
  return [
    counts && { kind: 'record', result: resultOf(attempt) },
    changed && isStarted(attempt) && { kind: 'save', attempt },
    counts && outcomeOf(attempt) === 'won' && { kind: 'read-results' },
  ];
}

/** Effects that follow from a change of model, whichever action caused it. So no action can forget to save. */
function effectsOf(before: Model, after: Model): Effect[] {
  const query = openQuery(after);
  const { suits, difficulty } = after.settings;
  const effects: (Effect | false)[] = [
    ...storing(before, after),
    suits !== before.settings.suits && { kind: 'remember', change: { suits } },
    difficulty !== before.settings.difficulty && { kind: 'remember', change: { difficulty } },
    query !== openQuery(before) && { kind: 'think', query },
    after.playout !== before.playout && { kind: 'pace', playout: after.playout },
  ];
  return effects.filter((effect) => effect !== false);
}

/** A hint comes at once, and thinking it over is part of the game. Every other wait stops the clock. */
const TIMED_WAITS: readonly (Query['topic'] | undefined)[] = [undefined, 'hint', 'analysis'];

const isRunning = ({ attempt, away, replay, practice, insight }: Model): boolean =>
  isStarted(attempt) &&
  outcomeOf(attempt) !== 'won' &&
  !away &&
  !replay &&
  !practice &&
  TIMED_WAITS.includes(insight.query?.topic);

/** Adds the time since the last action to the attempt. */
function countTime(model: Model, now: Moment): Model {
  if (model.countedTo === undefined) return model;
  const milliseconds = model.attempt.milliseconds + now.clock - model.countedTo;
  return { ...withAttempt(model, { milliseconds }), countedTo: now.clock };
}

/** Starts or stops the clock, as the model now calls for. */
function setClock(model: Model, now: Moment): Model {
  const countedTo = isRunning(model) ? now.clock : undefined;
  return countedTo === model.countedTo ? model : { ...model, countedTo };
}

/** Says what earlier games mean for the one that has just opened. */
function greet(model: Model, occasion: Occasion, today: string): Model {
  const { attempt, statistics, notice, replay } = model;
  if (replay || outcomeOf(attempt) === 'won') return model;
  const reminds = occasion === 'launch' && statistics && attempt.game.seed !== today;
  const streak = reminds ? describeLiveStreak(statistics, today) : undefined;
  const text = describeOpening(model, today) ?? (streak && `${streak} ${use('daily')} for it.`);
  if (!text) return model;
  return notice?.tone === 'bad' ? say(model, `${notice.text} ${text}`, 'bad') : say(model, text);
}

function withResults(model: Model, results: readonly GameResult[], occasion: Occasion | undefined, now: Moment): Model {
  const statistics = statisticsOf(results, now.date, realAttempt(model).id);
  if (model.practice) return { ...model, statistics };
  const informed = { ...model, statistics, standing: standingOf(model.attempt, results) };
  return occasion ? greet(informed, occasion, dailySeed(new Date(now.date))) : informed;
}

/** Nothing may move the cards while the player cannot see them. Practice has nothing at stake, and goes on. */
function leave(model: Model): Model {
  if (model.practice) return { ...model, away: true };
  const busy = model.playout !== undefined || model.insight.query !== undefined;
  return learn(
    { ...model, away: true, playout: undefined, notice: busy ? undefined : model.notice },
    { query: undefined, progress: undefined },
  );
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
      return receive(model, action.query, action.answer, now);
    case 'progress':
      return [action.query === model.insight.query ? learn(model, { progress: action.fraction }) : model];
    case 'no-answer':
      return [goWithout(model, action.query)];
    case 'deal-daily':
      return [startNew(model, { game: dealGame({ ...action.variant, seed: action.seed }), origin: 'daily' }, now)];
    case 'opened':
      return opened(model, action.attempt, action.purpose, now);
    case 'results':
      return [withResults(model, action.results, action.occasion, now)];
    case 'exercises':
      return [withExercises(model, action.exercises)];
    case 'ungraded':
      return [gradeLater(model, action.attempt)];
    case 'listed':
      return [{ ...model, savedGames: action.games }];
    default:
      return serve(model, action, now);
  }
}

/** The next model, and what the world must do about it. */
export function update(model: Model, action: Action, now: Moment): Update {
  const before = countTime(model, now);
  const [changed, ...asked] = respond(before, action, now);
  const after = setClock(changed, now);
  // Those asked for come last: they may read, or overrule, what has just been stored.
  return [after, ...effectsOf(before, after), ...asked];
}
