import { type Game, type GameAction, reduce } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import { MOST_MOVES } from '../../notation/game-file.js';
import { isSameMove, type Move, type MoveRequest } from '../../rules/moves.js';
import { hidesNothing } from '../../rules/table.js';
import { isStuck, QUICK } from '../../search/stuck.js';
import { type Change, type Insight, type Model, type Moment, say, withAttempt } from '../model.js';
import { describeChange, explainNoPlace, explainObstacle, FINISH_OFFER, STUCK } from '../words/play.js';
import { bestRoute, type Route, routeOf } from './routes.js';

/** What can be said of a position at once, and what is left for the worker to find. */
export function firstInsight({ position }: Game, win?: readonly Move[]): Insight {
  if (isWon(position)) return {};
  if (win) return { win };
  const table = tableOf(position);
  // While there is stock, a deal can always be reached.
  if (table.dealsLeft > 0) return {};
  if (isStuck(table, QUICK)) return { stuck: true };
  return { chore: hidesNothing(table) ? { topic: 'offer', position } : { topic: 'stuck', table } };
}

/** Says what the player should know of the position without asking. */
export function announce(model: Model): Model {
  const { stuck, win } = model.insight;
  if (stuck) return say(model, STUCK, 'bad');
  const canFinish = win && !model.playout && hidesNothing(tableOf(model.attempt.game.position));
  return canFinish ? say(model, FINISH_OFFER, 'good') : model;
}

/** The rest of a known win, if the player has just followed it. */
function followed(win: readonly Move[] | undefined, before: Game, after: Game): readonly Move[] | undefined {
  if (!win || !after.past || after.past.rest !== before.past) return undefined;
  const { moves } = after.past.top;
  return moves.every((move, i) => win[i] && isSameMove(move, win[i])) ? win.slice(moves.length) : undefined;
}

function changeKind({ kind }: GameAction): Change['kind'] {
  if (kind === 'cards' || kind === 'turn') return 'move';
  return kind === 'rewind' ? 'undo' : kind;
}

/** Every change of position in a game goes through here. */
export function act(model: Model, action: GameAction, now: Moment): Model {
  const before = model.attempt.game;
  const reduced = reduce(before, action);
  if (!reduced.ok) return say(model, explainObstacle(reduced.reason), 'bad');
  const game = reduced.value;
  // A longer game would make a save that cannot be opened.
  if (game.moveCount > MOST_MOVES) return say(model, 'A game holds at most 200,000 moves. {Use undo}.', 'bad');
  const change = { before: before.position, kind: changeKind(action) };
  const won = isWon(game.position);
  return announce({
    ...withAttempt(model, { game, givenUp: false, movedAt: now.date }),
    change,
    notice: describeChange(change, game),
    insight: firstInsight(game, followed(model.insight.win, before, game)),
    proving: won ? { topic: 'compare', position: game.start } : model.proving,
    playout: won ? undefined : model.playout,
    records: [],
  });
}

const follow = (model: Model, route: Route, now: Moment): Model =>
  act(model, { kind: 'turn', moves: route.steps }, now);

export function move(model: Model, request: MoveRequest, now: Moment): Model {
  if (request.kind === 'deal') return act(model, request, now);
  const route = routeOf(tableOf(model.attempt.game.position), request);
  return route.ok ? follow(model, route.value, now) : say(model, explainObstacle(route.reason), 'bad');
}

export function send(model: Model, from: number, count: number | undefined, now: Moment): Model {
  const table = tableOf(model.attempt.game.position);
  const route = bestRoute(table, from, count);
  return route ? follow(model, route, now) : say(model, explainNoPlace(table, from, count), 'bad');
}
