// Looking back over a game: fairly first, and then with the solver's hindsight.

import { lineOf } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import { isSameMove } from '../../rules/moves.js';
import { NO_KNOWLEDGE } from '../../solver/knowledge.js';
import { learn, type Model, type Moment, mistakeShown, type Replay, say, winShown } from '../model.js';
import { type Attempt, isStarted } from '../play/attempt.js';
import { act, isOver } from '../play/moves.js';
import { gameShown, openPreview, openReplay, seek } from '../play/replay.js';
import { begin } from '../play/starting.js';
import { NO_MISTAKE_HERE, NOT_YOURS_TO_REVIEW } from '../words/assist.js';
import { NO_UNDO } from '../words/play.js';
import { use } from '../words/voice.js';
import { hinted } from './hints.js';
import { ask, errandsOn, type Query } from './queries.js';
import { helped, rewindToWin, suggestWin } from './solver.js';

/** Whether a review would be of the game on the board, and not of a saved one. */
const isOwn = ({ replay, attempt }: Model): boolean => !replay || replay.game === attempt.game;

function amend(model: Model, change: Partial<Replay>): Model {
  const opened = model.replay ? model : openReplay(model, model.attempt.game, isOver(model));
  const replay = opened.replay && { ...opened.replay, ...change };
  return { ...opened, replay, notice: undefined, preview: undefined };
}

/** Opens at the end of the game, where the summary is. */
export function showReview(model: Model, fair: FairReview): Model {
  // The review may know that the game is stuck before the board does.
  const over = isOver(model) || fair.chances.at(-1) === 0;
  const told = isOwn(model) ? learn(over ? model : hinted(model), { fair, reviewed: true }) : model;
  return amend(told, { fair, review: undefined, index: fair.chances.length - 1 });
}

/** Opens where the game was last winnable. */
export const showHindsight = (model: Model, hindsight: Hindsight): Model =>
  amend(isOwn(model) ? { ...model, knowledge: hindsight.knowledge } : model, {
    review: hindsight,
    index: hindsight.lastWinnable ?? 0,
  });

export function hindsight(model: Model): Model {
  const { game } = model.replay ?? model.attempt;
  const knowledge = isOwn(model) ? model.knowledge : NO_KNOWLEDGE;
  const query = { topic: 'hindsight', start: game.start, moves: lineOf(game), knowledge } as const;
  // A saved game that can be resumed would have to be marked as helped.
  if (!isOwn(model)) return isWon(game.position) ? ask(model, query) : say(model, NOT_YOURS_TO_REVIEW, 'bad');
  return ask(helped(model), query);
}

/** The fair review. Asked for again, it goes on to the hindsight, and from there back. */
export function review(model: Model): Model {
  const { replay, attempt, insight } = model;
  if (replay?.fair) return replay.review ? amend(model, { review: undefined }) : hindsight(model);
  const { game } = replay ?? attempt;
  if (game.moveCount === 0) return say(model, 'There are no moves to review yet.', 'bad');
  const query = { topic: 'review', start: game.start, moves: lineOf(game) } as const;
  if (!isOwn(model)) return replay?.over ? ask(model, query) : say(model, NOT_YOURS_TO_REVIEW, 'bad');
  if (insight.fair) return showReview(model, insight.fair);
  return ask(model, errandsOn(model, 'review').find((errand) => isReviewOf(model, errand)) ?? query);
}

export const isReviewOf = ({ attempt }: Model, { id, moves }: Query<'review'>): boolean =>
  id === attempt.id &&
  moves.length === attempt.game.moveCount &&
  lineOf(attempt.game).every((move, i) => isSameMove(move, moves[i]));

export const gradeLater = (model: Model, { id, game }: Attempt): Model => ({
  ...model,
  errands: [...model.errands, { topic: 'review', id, start: game.start, moves: lineOf(game) }],
});

/** Goes round: after the last mistake comes the first. */
export function seekMistake(model: Model, by: 1 | -1): Model {
  const { fair, index = 0 } = model.replay ?? {};
  if (!fair) return say(model, `That is for a review. ${use('review')} first.`, 'bad');
  const places = fair.mistakes.map(({ move }) => move - 1).sort((a, b) => (a - b) * by);
  if (places.length === 0) return say(model, 'The review found no mistake.', 'good');
  return seek(amend(model, { review: undefined }), places.find((place) => (place - index) * by > 0) ?? places[0]);
}

/** Lays out the better plan at a mistake, or puts it away again. */
export function showBetter(model: Model): Model {
  const { replay, preview } = model;
  const mistake = replay && mistakeShown(replay);
  if (!mistake) return say(model, NO_MISTAKE_HERE, 'bad');
  return preview ? seek(model, replay.index) : openPreview(model, replay.positions[replay.index], mistake.better);
}

export const closeReplay = (model: Model): Model =>
  learn(
    { ...model, replay: undefined, preview: undefined, notice: undefined },
    { query: undefined, progress: undefined },
  );

export function takeOver(model: Model, now: Moment): Model {
  const { replay } = model;
  if (!replay) return model;
  const goesBack = replay.index < replay.moves.length;
  if (goesBack && replay.game.noUndo) return say(model, NO_UNDO, 'bad');
  const closed = closeReplay(model);
  const win = winShown(replay);
  if (win && isOwn(model)) return suggestWin(rewindToWin(closed, replay.index, win, now), win);
  const told = (taken: Model): Model =>
    taken.insight.stuck ? taken : say(taken, `You play on from move ${replay.index}.`);
  // A game that has been saved is the player's own, and going back in it is an undo.
  if (!isOwn(model) || !isStarted(model.attempt)) {
    return told(begin(model, { kind: 'start', game: gameShown(replay), origin: 'file' }, now));
  }
  return told(goesBack ? act(closed, { kind: 'rewind', moveCount: replay.index }, now) : closed);
}
