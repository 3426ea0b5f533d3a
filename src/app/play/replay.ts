import { type Game, lineOf, positionsAlong, replayed, startGame } from '../../game/game.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Move } from '../../rules/moves.js';
import type { Model, Replay } from '../model.js';

/** A review opens where the game was last winnable, and a replay at the deal. */
export function openReplay(model: Model, game: Game, review?: Hindsight): Model {
  const moves = lineOf(game);
  const positions = positionsAlong(game.start, moves);
  return { ...model, notice: undefined, replay: { game, moves, positions, index: review?.lastWinnable ?? 0, review } };
}

export function seek(model: Model, index: number): Model {
  const { replay } = model;
  if (!replay) return model;
  const reached = Math.max(0, Math.min(replay.moves.length, index));
  const playout = reached === replay.moves.length ? undefined : model.playout;
  return { ...model, playout, replay: { ...replay, index: reached } };
}

export function playReplay(model: Model): Model {
  if (!model.replay?.moves.length) return model;
  const { index, moves } = model.replay;
  return { ...seek(model, index === moves.length ? 0 : index), playout: 'replay' };
}

/** The solver's line from the position on show, if this is the last one with a known win. */
export const winShown = ({ review, index }: Replay): readonly Move[] | undefined =>
  review?.lastWinnable === index && review.line.length > 0 ? review.line : undefined;

/** A game of its own, as far as the replay has got. */
export const gameShown = ({ game, moves, index }: Replay): Game =>
  replayed(startGame(game.start, game.seed), moves.slice(0, index));
