import { dailySeed } from '../game/seed.js';
import type { Request, Update } from './actions.js';
import { acceptSuggestion, ask, back, canWin, finish, hint, review, show } from './assist/hints.js';
import { learn, type Model, type Moment, say } from './model.js';
import { act, move, send } from './play/moves.js';
import { playReplay, seek } from './play/replay.js';
import { restart, startNew } from './play/starting.js';

import { opened, shelve, takeOver } from './play/switching.js';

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
      return request.id === model.attempt.id ? opened(model, model.attempt, request.purpose, now) : [model, request];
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

export function serve(model: Model, request: Request, now: Moment): Update {
  if ((model.away || model.replay) && ON_THE_BOARD.includes(request.kind)) {
    return [say(model, model.replay ? 'This is a replay. {Use take-over} to play.' : 'The game is paused.', 'bad')];
  }
  return grant({ ...model, playout: undefined }, request, now);
}
