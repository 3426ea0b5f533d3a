import type { Effect, Purpose, Update } from '../actions.js';
import { rewindToWin } from '../assist/answers.js';
import { suggestWin } from '../assist/hints.js';
import { type Model, type Moment, say, withAttempt } from '../model.js';
import { resultOf } from '../records/results.js';
import type { Attempt } from './attempt.js';
import { act } from './moves.js';
import { gameShown, openReplay, winShown } from './replay.js';
import { begin, isUnfinished } from './starting.js';

/** An attempt that is not on the board is put away as given up. It can still be resumed. */
export function shelve(attempt: Attempt): Effect[] {
  if (!isUnfinished(attempt)) return [];
  const givenUp = { ...attempt, givenUp: true };
  return [
    { kind: 'record', result: resultOf(givenUp) },
    { kind: 'save', attempt: givenUp },
  ];
}

export function opened(model: Model, attempt: Attempt, purpose: Purpose, now: Moment): Update {
  const current = attempt.id === model.attempt.id;
  if (purpose === 'replay') return [openReplay(model, attempt.game)];
  if (purpose === 'resume') return [current ? model : begin(model, { kind: 'resume', attempt }, now)];
  if (!isUnfinished(attempt)) return [say(model, 'That game is over already.', 'bad')];
  const told = say(model, 'Given up. You can still resume or replay it.');
  return current ? [withAttempt(told, { givenUp: true })] : [told, ...shelve(attempt)];
}

export function takeOver(model: Model, now: Moment): Model {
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
