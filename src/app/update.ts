import { dailySeed } from '../game/deal.js';
import type { Action, Effect, Event, Message, Notice, Occasion, Request } from './actions.js';
import { awaited, enqueue, withAwaited } from './assist/queue.js';
import { emit, isOver, type Model, type Moment, notify, say, stopPlayout, stopWaiting, withAttempt } from './model.js';
import { reviewQuery } from './modes/replay.js';
import { handle, openAttempt, showsPlay, stepPlayout, withPuzzles } from './modes/stack.js';
import { isStarted, outcomeOf } from './play/attempt.js';
import { dealGame } from './play/deals.js';
import { startNew } from './play/starting.js';
import { changesResult, type GameResult, resultOf } from './records/results.js';
import { standingOf, statisticsOf } from './records/statistics.js';
import { awaitedRow, dropStaleTasks, goWithout, openQuery, receive } from './topics.js';
import { describeGreeting, describeLiveStreak, describeTrouble } from './words/figures.js';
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
    counts && outcomeOf(attempt) === 'won' && outcomeOf(was) !== 'won' && { kind: 'read-results', occasion: 'win' },
  ];
}

/** Effects that follow from a change of model, whichever action caused it. So no action can forget to save. */
function effectsOf(before: Model, after: Model): Effect[] {
  const query = openQuery(after);
  const { playout } = after.mode;
  const { suits, difficulty } = after.settings;
  const effects: (Effect | false)[] = [
    ...storing(before, after),
    suits !== before.settings.suits && { kind: 'remember', change: { suits } },
    difficulty !== before.settings.difficulty && { kind: 'remember', change: { difficulty } },
    query !== openQuery(before) && { kind: 'think', query },
    playout !== before.mode.playout && { kind: 'pace', playout },
  ];
  return effects.filter((effect) => effect !== false);
}

const isClockRunning = (model: Model): boolean =>
  isStarted(model.attempt) &&
  outcomeOf(model.attempt) !== 'won' &&
  !model.away &&
  showsPlay(model) &&
  (!awaited(model) || awaitedRow(model)?.timed === true);

/** Adds the time since the last action to the attempt. */
function countTime(model: Model): Model {
  if (model.countedTo === undefined) return model;
  const milliseconds = model.attempt.milliseconds + model.now.clock - model.countedTo;
  return { ...withAttempt(model, { milliseconds }), countedTo: model.now.clock };
}

/** The coach starts when the player's game ends, whichever way it does. It is asked once, even if its worker dies. */
const startCoach = (model: Model): Model =>
  isOver(model) && !model.coachAsked
    ? enqueue({ ...model, coachAsked: true }, { topic: 'coach-game', start: model.attempt.game.start })
    : model;

/** A warning stays at least this long, so that the keys of a quick player cannot wipe it out unread. */
const READING_MS = 3000;

/** The notices that belong on the board, or on a page over it. */
export const noticesDue = (model: Model): Notice[] =>
  model.notices.filter((notice) => !notice.waitsForGame || showsPlay(model));

/** Notes when each notice comes into view. One that goes out of view again has still to be read. */
function showNotices(model: Model): Model {
  if (model.away || model.notices.length === 0) return model;
  const due = noticesDue(model);
  const notices = model.notices.map((each) => ({
    ...each,
    shownAt: due.includes(each) ? (each.shownAt ?? model.now.clock) : undefined,
  }));
  const fresh = due.filter(({ shownAt }) => shownAt === undefined);
  return emit({ ...model, notices }, ...fresh.map(({ text }): Event => ({ kind: 'noticed', text })));
}

/** A request shows that the player has moved on from the notices on show. */
function dropRead(model: Model, { kind }: Request): Model {
  const isRead = ({ tone, shownAt }: Notice): boolean =>
    shownAt !== undefined && (tone !== 'bad' || kind === 'dismiss' || model.now.clock - shownAt >= READING_MS);
  return model.notices.some(isRead) ? { ...model, notices: model.notices.filter((notice) => !isRead(notice)) } : model;
}

/** All that stands under the board, from the top down. */
export function messagesOf(model: Model, own: Message | undefined): Message[] {
  const { reply, trouble } = model;
  const [text, progress] = [awaitedRow(model)?.waiting, awaited(model)?.progress];
  const waiting =
    text && ({ text: progress ? `${text} ${Math.round(progress * 100)}%` : text, tone: 'plain' } as const);
  const main = reply || waiting || own || (trouble && ({ text: describeTrouble(trouble), tone: 'bad' } as const));
  return [...noticesDue(model), ...(main ? [main] : [])];
}

/** Says what earlier games mean for the one that has just opened, or has just been won. */
function greet(model: Model, occasion: Occasion): Model {
  const { attempt, statistics, now } = model;
  const today = dailySeed(new Date(now.date));
  if (outcomeOf(attempt) === 'won') return emit(model, { kind: 'counted' });
  const reminds = occasion === 'launch' && statistics && attempt.game.seed !== today;
  const streak = reminds ? describeLiveStreak(statistics, today) : undefined;
  const text = describeGreeting(model, today) ?? (streak && `${streak} ${use('daily')} for it.`);
  return text && showsPlay(model) ? notify(model, { text, tone: 'plain' }) : model;
}

function withResults(model: Model, results: readonly GameResult[], occasion: Occasion | undefined): Model {
  const statistics = statisticsOf(results, model.now.date, model.attempt.id);
  const informed = { ...model, statistics, standing: standingOf(model.attempt, results) };
  return occasion ? greet(informed, occasion) : informed;
}

/** Nothing new may move the cards while the player cannot see them. A move that they have made still gets its verdict. */
function goAway(model: Model): Model {
  const away = stopPlayout({ ...model, away: true });
  return awaitedRow(model)?.judgesMove ? away : stopWaiting(away);
}

function respond(model: Model, action: Action): Model {
  switch (action.kind) {
    case 'tick':
      return model;
    case 'step':
      return stepPlayout(model);
    case 'away':
      return action.away ? goAway(model) : { ...model, away: false };
    case 'reply':
      return say(model, action.reply.text, action.reply.tone);
    case 'notice':
      return notify(model, action.notice);
    case 'trouble': {
      const next = { ...model, trouble: action.trouble };
      if (action.trouble) return emit(next, { kind: 'noticed', text: describeTrouble(action.trouble) });
      return notify(next, { text: 'Saving works again.', tone: 'good' });
    }
    case 'answer':
      return receive(model, action.query, action.finding);
    case 'progress': {
      const task = awaited(model);
      if (action.query !== task?.query) return model;
      const event = { kind: 'progressed', from: task.progress ?? 0, to: action.fraction } as const;
      return emit(withAwaited(model, { progress: action.fraction }), event);
    }
    case 'no-answer':
      return goWithout(model, action.query);
    case 'deal-daily':
      return startNew(model, { game: dealGame({ ...action.variant, seed: action.seed }), origin: 'daily' });
    case 'opened':
      return openAttempt(model, action.attempt, action.purpose);
    case 'results':
      return withResults(model, action.results, action.occasion);
    case 'puzzles':
      return withPuzzles(model, action.puzzles, action.request);
    case 'ungraded':
      return enqueue(model, reviewQuery(action.attempt));
    case 'listed':
      return { ...model, savedGames: action.games };
    default:
      return handle(dropRead(model, action), action);
  }
}

/** Whether this would take an ordinary game out of the records. Moves never do, and are spared the trial. */
export function leavesRecords(model: Model, action: Action): boolean {
  const { attempt, standing } = model;
  if (attempt.helped || ['move', 'send', 'deal', 'undo', 'redo'].includes(action.kind)) return false;
  const after = respond({ ...model, away: false }, action).attempt;
  return after.helped && after.id === attempt.id && (standing ?? resultOf(attempt)).category === 'standard';
}

/** The next model, what has happened, and what the world must do about it. */
export function update(
  model: Model,
  action: Action,
  now: Moment,
): { model: Model } & Pick<Model, 'events' | 'effects'> {
  const before = countTime({ ...model, now });
  const changed = showNotices(startCoach(dropStaleTasks(before, respond(before, action))));
  const after = { ...changed, countedTo: isClockRunning(changed) ? now.clock : undefined, events: [], effects: [] };
  // Those asked for come last: they may read, or overrule, what has just been stored.
  return { model: after, events: changed.events, effects: [...effectsOf(before, after), ...changed.effects] };
}
