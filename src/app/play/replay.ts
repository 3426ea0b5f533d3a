import { type Game, lineOf, positionsAlong, replayed, restarted } from '../../game/game.js';
import type { Position } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import { type Model, type Preview, type Replay, say } from '../model.js';
import { describePreview } from '../words/assist.js';

export function openReplay(model: Model, game: Game, over: boolean): Model {
  const moves = lineOf(game);
  const positions = positionsAlong(game.start, moves);
  const replay = { game, moves, positions, index: 0, over, fair: undefined, review: undefined };
  // An answer that is still to come would be about another game.
  const insight = { ...model.insight, query: undefined, progress: undefined, analysis: undefined };
  return { ...model, insight, notice: undefined, preview: undefined, replay };
}

const within = (index: number, last: number): number => Math.max(0, Math.min(last, index));

export function seek(model: Model, index: number): Model {
  const { replay } = model;
  if (!replay) return model;
  const reached = within(index, replay.moves.length);
  const playout = reached === replay.moves.length ? undefined : model.playout;
  const notice = model.insight.query && model.notice;
  return { ...model, playout, notice, preview: undefined, replay: { ...replay, index: reached } };
}

export function playReplay(model: Model): Model {
  if (!model.replay?.moves.length) return model;
  const { index, moves } = model.replay;
  return { ...seek(model, index === moves.length ? 0 : index), playout: 'replay' };
}

/** A game of its own, as far as the replay has got. */
export const gameShown = ({ game, moves, index }: Replay): Game => replayed(restarted(game), moves.slice(0, index));

const showing = (model: Model, preview: Preview): Model =>
  say({ ...model, preview }, describePreview(preview, model.insight.analysis));

/** Lays a plan out on the board, at its first move. */
export const openPreview = (model: Model, from: Position, moves: readonly Move[]): Model =>
  showing(model, { moves, positions: positionsAlong(from, moves.slice(0, -1)), index: 0 });

/** One move on or back, in the plan if one is on show, and else in the replay. */
export function browse(model: Model, by: 1 | -1): Model {
  const { preview, replay } = model;
  if (preview) return showing(model, { ...preview, index: within(preview.index + by, preview.moves.length - 1) });
  return replay ? seek(model, replay.index + by) : say(model, 'There is no plan or replay to step through.', 'bad');
}
