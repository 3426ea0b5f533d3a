import { type Game, type GameAction, markHere, reduce } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import { MOST_MOVES } from '../../notation/game-file.js';
import { viewOf } from '../../review/seen.js';
import { checkMove, isSameMove, type Move } from '../../rules/moves.js';
import { accept, type Result, refuse } from '../../rules/result.js';
import { hidesNothing, type Table } from '../../rules/table.js';
import { isStuck, QUICK } from '../../search/stuck.js';
import type { RequestOf } from '../actions.js';
import { dropTasks, enqueue } from '../assist/queue.js';
import { PLAY, playoutOf } from '../mode.js';
import { type Change, type Model, type Moment, type Notice, say, withAttempt, withInsight } from '../model.js';
import { describeChange, describeStuck, explainNoPlace, explainObstacle, FINISH_OFFER } from '../words/play.js';
import { use } from '../words/voice.js';
import { bestRoute, routeOf } from './routes.js';

/** The actions of the game's reducer that change the position. */
type PositionAction = Exclude<GameAction, { kind: 'mark' | 'unmark' }>;

/** Anything that moves the cards. */
export type Moving = PositionAction | RequestOf<'move' | 'send' | 'undo' | 'redo'>;

const CHANGE_KINDS: Readonly<Record<PositionAction['kind'], Change['kind']>> = {
  cards: 'move',
  turn: 'move',
  deal: 'deal',
  undo: 'undo',
  rewind: 'undo',
  'undo-to-reveal': 'undo',
  redo: 'redo',
  'redo-to-reveal': 'redo',
  jump: 'jump',
};

/** The move that a request stands for, and the single moves that carry it out. */
export function routeFor(
  table: Table,
  request: RequestOf<'move' | 'send'>,
): Result<{ move: Move; steps: readonly Move[] }, string> {
  if (request.kind === 'send') {
    const route = bestRoute(table, request.from, request.count);
    return route ? accept(route) : refuse(explainNoPlace(table, request.from, request.count));
  }
  const { move } = request;
  const route = move.kind === 'deal' ? checkMove(table, move) : routeOf(table, move);
  if (!route.ok) return refuse(explainObstacle(route.reason));
  return accept('steps' in route.value ? route.value : { move: route.value, steps: [route.value] });
}

function actionFor({ position }: Game, moving: Moving): Result<PositionAction, string> {
  if (moving.kind !== 'move' && moving.kind !== 'send') return accept(moving);
  const route = routeFor(tableOf(position), moving);
  if (!route.ok) return route;
  const { move, steps } = route.value;
  return accept(move.kind === 'deal' ? move : { kind: 'turn', moves: steps });
}

/** The action as many times as it can be made. Only the first can be refused. */
function repeated(game: Game, action: PositionAction, times = 1): ReturnType<typeof reduce> {
  let reduced = reduce(game, action);
  for (let made = 1; made < times && reduced.ok; made++) {
    const next = reduce(reduced.value, action);
    if (!next.ok) break;
    reduced = next;
  }
  return reduced;
}

interface Moved {
  readonly game: Game;
  readonly change: Change;
  readonly notice: Notice | undefined;
}

/** Any game after its cards have moved, or why they cannot. */
export function moved(before: Game, moving: Moving): Result<Moved, string> {
  const action = actionFor(before, moving);
  if (!action.ok) return action;
  const reduced = repeated(before, action.value, 'times' in moving ? moving.times : 1);
  if (!reduced.ok) return refuse(explainObstacle(reduced.reason));
  const game = reduced.value;
  // A longer game would make a save that cannot be opened.
  if (game.moveCount > MOST_MOVES) return refuse(`A game holds at most 200,000 moves. ${use('undo')}.`);
  const change = { before: before.position, kind: CHANGE_KINDS[action.value.kind] };
  return accept({ game, change, notice: describeChange(change, game, Math.abs(game.moveCount - before.moveCount)) });
}

/** One who has asked for a hint is likely to ask again, and the tutor is sure to be needed, so both start early. */
function thinkAhead(model: Model): Model {
  const { attempt, settings, mode } = model;
  if (!(attempt.hinted || settings.tutor) || playoutOf(mode) || isWon(attempt.game.position)) return model;
  const view = viewOf(attempt.game);
  const hinting = attempt.hinted ? enqueue(model, 'position', { topic: 'hint', view }) : model;
  return settings.tutor ? enqueue(hinting, 'position', { topic: 'think-ahead', view }) : hinting;
}

/** Finds what can be known of a new position at once, and leaves the rest to the worker. */
export function examine(model: Model, win?: readonly Move[]): Model {
  const { position } = model.attempt.game;
  const fresh = { ...thinkAhead(model), insight: {} };
  if (isWon(position))
    return enqueue(dropTasks(fresh, 'game'), 'game', { topic: 'compare', position: model.attempt.game.start });
  if (win) return withInsight(fresh, { win });
  const table = tableOf(position);
  // While there is stock, a deal can always be reached.
  if (table.dealsLeft > 0) return fresh;
  if (isStuck(table, QUICK)) return withInsight(dropTasks(fresh, 'position'), { stuck: true });
  return enqueue(fresh, 'position', hidesNothing(table) ? { topic: 'offer', position } : { topic: 'stuck', table });
}

/** Says what the player should know of the position without asking. */
export function announce(model: Model): Model {
  const { stuck, win } = model.insight;
  if (stuck) return say(model, describeStuck(model.attempt.game), 'bad');
  const canFinish = win && !playoutOf(model.mode) && hidesNothing(tableOf(model.attempt.game.position));
  return canFinish ? say(model, FINISH_OFFER, 'good') : model;
}

/** The rest of a known win, if the player has just followed it. */
function followed(win: readonly Move[] | undefined, before: Game, after: Game): readonly Move[] | undefined {
  if (!win || !after.past || after.past.rest !== before.past) return undefined;
  const { moves } = after.past.top;
  return moves.every((move, i) => win[i] && isSameMove(move, win[i])) ? win.slice(moves.length) : undefined;
}

/** Every change of position in the game in play goes through here. */
export function act(model: Model, moving: Moving, now: Moment): Model {
  const { attempt, insight, mode } = model;
  const result = moved(attempt.game, moving);
  if (!result.ok) return say(model, result.reason, 'bad');
  const { game, change, notice } = result.value;
  // A lost game is reviewed for free, but to play on after that is to have had advice.
  const hinted = attempt.hinted || (insight.reviewed === true && !isWon(change.before));
  const playout = mode.kind === 'play' && !isWon(game.position) ? mode.playout : undefined;
  const next: Model = {
    ...withAttempt(dropTasks(model, 'awaited', 'position'), { game, hinted, givenUp: false, movedAt: now.date }),
    mode: { ...PLAY, playout },
    change,
    notice,
  };
  return announce(examine(next, followed(insight.win, attempt.game, game)));
}

/** Marks the position, or takes its mark away. */
export function toggleMark(model: Model): Model {
  const { game } = model.attempt;
  const old = markHere(game);
  const marked = reduce(game, { kind: old === undefined ? 'mark' : 'unmark' });
  if (!marked.ok) return say(model, explainObstacle(marked.reason), 'bad');
  const text =
    old === undefined
      ? `This is mark ${markHere(marked.value)}. ${use('explore')} to come back to it.`
      : `Mark ${old} is removed.`;
  return say(withAttempt(model, { game: marked.value }), text);
}

export const jump = (model: Model, request: RequestOf<'jump'>, now: Moment): Model =>
  request.to.here ? say(model, 'You are there already.') : act(model, request, now);
