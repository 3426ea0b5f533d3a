import { dailySeed } from '../game/seed.js';
import type { Action, Purpose, Request, Update } from './actions.js';
import { acceptSuggestion, ask, back, canWin, finish, hint, review, show, step, suggestWin } from './assist/hints.js';
import { goWithout, receive, rewindToWin } from './assist/solver.js';
import { effectsOf } from './effects.js';
import { learn, type Model, type Moment, say, withAttempt } from './model.js';
import { type Attempt, outcomeOf } from './play/attempt.js';
import { act, move, send } from './play/moves.js';
import { gameShown, openReplay, playReplay, seek, winShown } from './play/replay.js';
import { begin, opened, restart, shelve, startNew } from './play/starting.js';
import { type GameResult, resultOf } from './records/results.js';
import { recordsSetBy, statisticsOf } from './records/statistics.js';

const isRunning = ({ attempt, away, replay }: Model): boolean =>
  attempt.movedAt !== undefined && outcomeOf(attempt) !== 'won' && !away && !replay;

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

const open = (model: Model, attempt: Attempt, purpose: Purpose, now: Moment): Update =>
  purpose === 'replay' ? [openReplay(model, attempt.game)] : opened(model, attempt, purpose, now);

function takeOver(model: Model, now: Moment): Model {
  const { replay } = model;
  if (!replay) return model;
  const closed = { ...model, replay: undefined };
  const win = winShown(replay);
  if (win) return suggestWin(rewindToWin(closed, replay.index, win, now), win);
  const told = (taken: Model): Model =>
    taken.insight.stuck ? taken : say(taken, `You play on from move ${replay.index}.`);
  // A game that has been saved is the player's own, and going back in it is an undo.
  if (replay.game !== model.attempt.game || model.attempt.movedAt === undefined) {
    const next = begin(model, { kind: 'start', game: gameShown(replay), origin: 'file' }, now);
    return told(next);
  }
  return told(
    replay.index < replay.moves.length ? act(closed, { kind: 'rewind', moveCount: replay.index }, now) : closed,
  );
}

function grant(model: Model, request: Request, now: Moment): Update {
  switch (request.kind) {
    case 'move':
      return [move(model, request.move, now)];
    case 'send':
      return [send(model, request.from, request.count, now)];
    case 'undo':
    case 'redo':
      return [act(model, { kind: request.kind }, now)];
    case 'hint':
      return [hint(model, now)];
    case 'accept':
      return [acceptSuggestion(model, now)];
    case 'finish':
      return [finish(model, now)];
    case 'can-win':
      return [canWin(model, now)];
    case 'back':
      return [back(model, now)];
    case 'show':
      return [show(model, now)];
    case 'review':
      return [review(model)];
    case 'dismiss':
      return [learn({ ...model, notice: undefined }, { suggestion: undefined, query: undefined, progress: undefined })];
    case 'restart':
      return [restart(model, now), ...shelve(model.attempt)];
    case 'new': {
      const { variant, seed } = request;
      if (seed !== undefined) return [startNew(model, { ...variant, seed }, 'deal', now)];
      return model.settings.winnable
        ? [ask(model, { topic: 'winnable', variant })]
        : [model, { kind: 'draw-seed', variant }];
    }
    case 'daily':
      return [model, { kind: 'find-daily', variant: request.variant, seed: dailySeed(new Date(now.date)) }];
    case 'open':
      return request.id === model.attempt.id ? open(model, model.attempt, request.purpose, now) : [model, request];
    case 'statistics':
      return [model, { kind: 'read-results' }];
    case 'saved-games':
      return [model, { kind: 'list-games' }];
    case 'set':
      return [
        { ...model, settings: { ...model.settings, ...request.change } },
        { kind: 'remember', change: request.change },
      ];
    case 'seek':
      return [seek(model, request.index)];
    case 'play-replay':
      return [playReplay(model)];
    case 'take-over':
      return [takeOver(model, now)];
    case 'close-replay':
      return [{ ...model, replay: undefined }];
  }
}

/** Requests that touch the cards. A pause and a replay block them. */
const ON_THE_BOARD: readonly Request['kind'][] = [
  'move',
  'send',
  'undo',
  'redo',
  'hint',
  'accept',
  'finish',
  'can-win',
  'back',
  'show',
  'review',
];

function serve(model: Model, request: Request, now: Moment): Update {
  if ((model.away || model.replay) && ON_THE_BOARD.includes(request.kind)) {
    return [say(model, model.replay ? 'This is a replay. {Use take-over} to play.' : 'The game is paused.', 'bad')];
  }
  return grant({ ...model, playout: undefined }, request, now);
}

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
      return open(model, action.attempt, action.purpose, now);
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
