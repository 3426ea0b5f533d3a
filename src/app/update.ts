import { dailySeed } from '../game/seed.js';
import type { Action, Effect, Occasion, Reduced, Update } from './actions.js';
import { startCoach } from './assist/coach-game.js';
import { withPuzzles } from './assist/course.js';
import { stepToGoal } from './assist/hints.js';
import type { Topic } from './assist/queries.js';
import { openQuery, withAwaited } from './assist/queue.js';
import { goWithout, receive } from './assist/receive.js';
import { gradeLater } from './assist/review.js';
import { playOut } from './assist/solver.js';
import { baseOf, playoutOf } from './mode.js';
import { awaited, isIn, type Model, type Moment, say, stopPlayout, stopWaiting, withAttempt } from './model.js';
import { isStarted, outcomeOf } from './play/attempt.js';
import { dealGame } from './play/deals.js';
import { seek } from './play/replay.js';
import { opened, startNew } from './play/starting.js';
import { changesResult, type GameResult, resultOf } from './records/results.js';
import { standingOf, statisticsOf } from './records/statistics.js';
import { handle } from './requests.js';
import { describeGreeting, describeLiveStreak } from './words/figures.js';
import { use } from './words/voice.js';

function storing(before: Model, after: Model): (Effect | false)[] {
  const [was, attempt] = [before.attempt, after.attempt];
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
  const playout = playoutOf(after.mode);
  const { suits, difficulty } = after.settings;
  const effects: (Effect | false)[] = [
    ...storing(before, after),
    suits !== before.settings.suits && { kind: 'remember', change: { suits } },
    difficulty !== before.settings.difficulty && { kind: 'remember', change: { difficulty } },
    query !== openQuery(before) && { kind: 'think', query },
    playout !== playoutOf(before.mode) && { kind: 'pace', playout },
  ];
  return effects.filter((effect) => effect !== false);
}

/** A hint comes at once, and thinking it over is part of the game. Every other wait stops the clock. */
const TIMED_WAITS: readonly (Topic | undefined)[] = [undefined, 'hint', 'analysis', 'warning'];

const isClockRunning = (model: Model): boolean =>
  isStarted(model.attempt) &&
  outcomeOf(model.attempt) !== 'won' &&
  !model.away &&
  baseOf(model.mode).kind === 'play' &&
  TIMED_WAITS.includes(awaited(model)?.query.topic);

/** Adds the time since the last action to the attempt. */
function countTime(model: Model, now: Moment): Model {
  if (model.countedTo === undefined) return model;
  const milliseconds = model.attempt.milliseconds + now.clock - model.countedTo;
  return { ...withAttempt(model, { milliseconds }), countedTo: now.clock };
}

/** Starts or stops the clock, as the model now calls for. */
function setClock(model: Model, now: Moment): Model {
  const countedTo = isClockRunning(model) ? now.clock : undefined;
  return countedTo === model.countedTo ? model : { ...model, countedTo };
}

/** Says what earlier games mean for the one that has just opened. */
function greet(model: Model, occasion: Occasion, today: string): Model {
  const { attempt, statistics, notice, mode } = model;
  if (mode.kind !== 'play' || outcomeOf(attempt) === 'won') return model;
  const reminds = occasion === 'launch' && statistics && attempt.game.seed !== today;
  const streak = reminds ? describeLiveStreak(statistics, today) : undefined;
  const text = describeGreeting(model, today) ?? (streak && `${streak} ${use('daily')} for it.`);
  if (!text) return model;
  return notice?.tone === 'bad' ? say(model, `${notice.text} ${text}`, 'bad') : say(model, text);
}

function withResults(model: Model, results: readonly GameResult[], occasion: Occasion | undefined, now: Moment): Model {
  const statistics = statisticsOf(results, now.date, model.attempt.id);
  const informed = { ...model, statistics, standing: standingOf(model.attempt, results) };
  return occasion ? greet(informed, occasion, dailySeed(new Date(now.date))) : informed;
}

/** Nothing may move the cards while the player cannot see them. Practice has nothing at stake, and goes on. */
function goAway(model: Model): Model {
  const away = { ...model, away: true };
  const busy = model.mode.kind !== 'practice' && (playoutOf(model.mode) ?? awaited(model));
  return busy ? { ...stopPlayout(stopWaiting(away)), notice: undefined } : away;
}

/** The next move of a playout. */
function step(model: Model, now: Moment): Model {
  if (isIn(model, 'replay') && model.mode.playout) return seek(model, model.mode.index + 1);
  if (!isIn(model, 'play') || !model.mode.playout) return model;
  const { playout, toGoal } = model.mode;
  return toGoal ? stepToGoal(model, toGoal, now) : playOut(model, playout, now);
}

function respond(model: Model, action: Action, now: Moment): Reduced {
  switch (action.kind) {
    case 'tick':
      return model;
    case 'step':
      return step(model, now);
    case 'away':
      return action.away ? goAway(model) : { ...model, away: false };
    case 'notice':
      return { ...model, notice: action.notice };
    case 'trouble': {
      const next = { ...model, trouble: action.trouble };
      return action.trouble ? next : say(next, 'Saving works again.', 'good');
    }
    case 'answer':
      return receive(model, action.query, action.answer, now);
    case 'progress':
      return action.query === awaited(model)?.query ? withAwaited(model, { progress: action.fraction }) : model;
    case 'no-answer':
      return goWithout(model, action.query, now);
    case 'deal-daily':
      return startNew(model, { game: dealGame({ ...action.variant, seed: action.seed }), origin: 'daily' }, now);
    case 'opened':
      return opened(model, action.attempt, action.purpose, now);
    case 'results':
      return withResults(model, action.results, action.occasion, now);
    case 'puzzles':
      return withPuzzles(model, action.puzzles, action.request, now);
    case 'ungraded':
      return gradeLater(model, action.attempt);
    case 'listed':
      return { ...model, savedGames: action.games };
    default:
      return handle(model, action, now);
  }
}

/** The next model, and what the world must do about it. */
export function update(model: Model, action: Action, now: Moment): Update {
  const before = countTime(model, now);
  const reduced = respond(before, action, now);
  const [changed, ...asked]: Update = 'mode' in reduced ? [reduced] : reduced;
  const after = setClock(startCoach(changed), now);
  // Those asked for come last: they may read, or overrule, what has just been stored.
  return [after, ...effectsOf(before, after), ...asked];
}
