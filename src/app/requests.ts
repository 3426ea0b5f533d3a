// What the player asks for: whether it can be done here, and what does it.

import { tableOf } from '../game/position.js';
import type { Request, Update } from './actions.js';
import { acceptSuggestion, analyse, choosePlan, hint } from './assist/hints.js';
import {
  afterPracticeMove,
  closePractice,
  isAnswered,
  isPractising,
  type Practising,
  practise,
  retry,
  showBest,
  tryAgain,
} from './assist/practice.js';
import { closeReplay, hindsight, review, seekMistake, showBetter, takeOver } from './assist/review.js';
import { back, canWin, finish, show } from './assist/solver.js';
import { learn, type Model, type Moment, positionShown, say } from './model.js';
import { act, jump, move, send, toggleMark } from './play/moves.js';
import { browse, playReplay, seek } from './play/replay.js';
import { dailyGame, newGame, opened, restart } from './play/starting.js';
import { AFTER_EXERCISE, describeSightings, NOT_IN_PRACTICE } from './words/assist.js';
import { use } from './words/voice.js';

const withoutPlan = (model: Model): Model => learn({ ...model, preview: undefined }, { analysis: undefined });

/** Puts away whatever was said, suggested or asked for. */
const hush = (model: Model): Model =>
  learn({ ...withoutPlan(model), notice: undefined }, { suggestion: undefined, query: undefined, progress: undefined });

const find = (model: Model, rank: number | undefined): Model =>
  rank === undefined
    ? { ...model, sought: undefined, notice: undefined }
    : say({ ...model, sought: rank }, describeSightings(tableOf(positionShown(model)), rank));

function grant(model: Model, request: Request, now: Moment): Update {
  switch (request.kind) {
    case 'move':
      return [move(model, request.move, now)];
    case 'send':
      return [send(model, request.from, request.count, now)];
    case 'undo':
    case 'redo':
      return [act(model, { kind: request.kind }, now, request.times)];
    case 'undo-to-reveal':
    case 'redo-to-reveal':
      return [act(model, { kind: request.kind }, now)];
    case 'mark':
      return [toggleMark(model)];
    case 'jump':
      return [jump(model, request.to, now)];
    case 'find':
      return [find(model, request.rank)];
    case 'hint':
      return [hint(model, now)];
    case 'analyse':
      return [analyse(model, now)];
    case 'choose-plan':
      return [choosePlan(model, request.index)];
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
    case 'hindsight':
      return [hindsight(model)];
    case 'next':
    case 'previous':
      return [browse(model, request.kind === 'next' ? 1 : -1)];
    case 'next-mistake':
    case 'previous-mistake':
      return [seekMistake(model, request.kind === 'next-mistake' ? 1 : -1)];
    case 'better':
      return [showBetter(model)];
    case 'try-again':
    case 'retry':
      return [tryAgain(model)];
    case 'practise':
      return practise(model, request.suits);
    case 'close-practice':
      return [closePractice(model)];
    case 'dismiss':
      return [{ ...hush(model), sought: undefined }];
    case 'hush':
      return [hush(model)];
    case 'restart':
      return restart(model, now);
    case 'new':
      return newGame(model, request, now);
    case 'daily':
      return dailyGame(model, request.variant, request.date, now);
    case 'open':
      return request.id === model.attempt.id ? opened(model, model.attempt, request.purpose, now) : [model, request];
    case 'statistics':
      return [model, { kind: 'read-results' }];
    case 'reset-statistics':
      return [model, { kind: 'reset-statistics' }, { kind: 'read-results' }];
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
      return [closeReplay(model)];
  }
}

type Kinds = readonly Request['kind'][];

const MOVING: Kinds = ['move', 'send', 'undo', 'redo', 'undo-to-reveal', 'redo-to-reveal'];
const IN_A_PLAN: Kinds = ['analyse', 'choose-plan', 'accept'];

/** These are about the position in play, so a replay blocks them. */
const PLAYING: Kinds = [...MOVING, ...IN_A_PLAN, 'mark', 'jump', 'hint', 'finish', 'can-win', 'back', 'show'];
const REVIEWING: Kinds = ['review', 'hindsight', 'next-mistake', 'previous-mistake'];

/** These show cards, so a pause blocks them. */
const LOOKING: Kinds = [...PLAYING, ...REVIEWING, 'find', 'next', 'previous', 'better', 'try-again', 'retry'];

function grantInPractice(model: Practising, request: Request, now: Moment): Update {
  const { exercise, assessment, queue } = model.practice;
  switch (request.kind) {
    case 'new':
    case 'daily':
    case 'open':
      return grant(closePractice(model), request, now);
    case 'restart':
    case 'retry':
    case 'try-again':
      return [retry(model)];
    case 'better':
      return [showBest(model)];
    case 'hush':
      return [model.preview ? showBest(model) : model];
    case 'dismiss':
      return [model.preview ? showBest(model) : exercise ? { ...model, sought: undefined } : closePractice(model)];
    case 'accept':
      if (!assessment && !model.preview) return [say(model, NOT_IN_PRACTICE, 'bad')];
      // With no queue, this is one mistake from a review, which is where the player was.
      return queue ? practise(model, undefined) : [closePractice(model)];
  }
  if (!MOVING.includes(request.kind)) {
    return [...PLAYING, ...REVIEWING].includes(request.kind)
      ? [say(model, NOT_IN_PRACTICE, 'bad')]
      : grant(model, request, now);
  }
  if (!exercise) return [model];
  if (isAnswered(model)) return [request.kind === 'undo' ? retry(model) : say(model, AFTER_EXERCISE)];
  return [afterPracticeMove(grant(withoutPlan(model), request, now)[0])];
}

export function serve(current: Model, request: Request, now: Moment): Update {
  const { kind } = request;
  if (current.away && LOOKING.includes(kind)) return [say(current, 'The game is paused.', 'bad')];
  if (current.replay && PLAYING.includes(kind))
    return [say(current, `This is a replay. ${use('take-over')} to play.`, 'bad')];
  const model: Model = { ...current, playout: undefined };
  if (isPractising(model)) return grantInPractice(model, request, now);
  const leavesPlan = model.insight.analysis && !IN_A_PLAN.includes(kind) && [...PLAYING, ...REVIEWING].includes(kind);
  return grant(leavesPlan ? withoutPlan(model) : model, request, now);
}
