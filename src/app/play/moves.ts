import { type Game, type GameAction, markHere, reduce } from '../../game/game.js';
import type { Place } from '../../game/places.js';
import { isWon, tableOf } from '../../game/position.js';
import { MOST_MOVES } from '../../notation/game-file.js';
import { viewOf } from '../../review/seen.js';
import { isSameMove, type Move, type MoveRequest } from '../../rules/moves.js';
import { hidesNothing } from '../../rules/table.js';
import { isStuck, QUICK } from '../../search/stuck.js';
import { type Change, type Insight, type Model, type Moment, say, withAttempt } from '../model.js';
import { describeChange, describeStuck, explainNoPlace, explainObstacle, FINISH_OFFER } from '../words/play.js';
import { use } from '../words/voice.js';
import { outcomeOf } from './attempt.js';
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
  if (stuck) return say(model, describeStuck(model.attempt.game), 'bad');
  const canFinish = win && !model.playout && hidesNothing(tableOf(model.attempt.game.position));
  return canFinish ? say(model, FINISH_OFFER, 'good') : model;
}

/** The rest of a known win, if the player has just followed it. */
function followed(win: readonly Move[] | undefined, before: Game, after: Game): readonly Move[] | undefined {
  if (!win || !after.past || after.past.rest !== before.past) return undefined;
  const { moves } = after.past.top;
  return moves.every((move, i) => win[i] && isSameMove(move, win[i])) ? win.slice(moves.length) : undefined;
}

/** Actions that change the position. */
type Step = Exclude<GameAction, { kind: 'mark' | 'unmark' }>;

const CHANGE_KINDS: Readonly<Record<Step['kind'], Change['kind']>> = {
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

/** As many of the steps as can be made. Only the first can be refused. */
function repeated(game: Game, step: Step, times: number): ReturnType<typeof reduce> {
  let reduced = reduce(game, step);
  for (let made = 1; made < times && reduced.ok; made++) {
    const next = reduce(reduced.value, step);
    if (!next.ok) break;
    reduced = next;
  }
  return reduced;
}

/** What the real game wants to know of a new position. Practice wants none of it. */
function lookAround(model: Model, before: Model): Model {
  const { game, hinted } = model.attempt;
  const won = isWon(game.position);
  const insight = firstInsight(game, followed(before.insight.win, before.attempt.game, game));
  const thinksAhead = hinted && !won && !insight.stuck && !model.playout;
  return announce({
    ...model,
    insight: thinksAhead ? { ...insight, ahead: { topic: 'hint', view: viewOf(game) } } : insight,
    proving: won ? { topic: 'compare', position: game.start } : model.proving,
  });
}

/** Every change of position in a game goes through here. */
export function act(model: Model, step: Step, now: Moment, times = 1): Model {
  const { attempt, insight } = model;
  const before = attempt.game;
  const reduced = repeated(before, step, times);
  if (!reduced.ok) return say(model, explainObstacle(reduced.reason), 'bad');
  const game = reduced.value;
  // A longer game would make a save that cannot be opened.
  if (game.moveCount > MOST_MOVES) return say(model, `A game holds at most 200,000 moves. ${use('undo')}.`, 'bad');
  const change = { before: before.position, kind: CHANGE_KINDS[step.kind] };
  // A lost game is reviewed for free, but to play on after that is to have had advice.
  const hinted = attempt.hinted || (insight.reviewed === true && !isWon(before.position));
  const moved: Model = {
    ...withAttempt(model, { game, hinted, givenUp: false, movedAt: now.date }),
    change,
    notice: describeChange(change, game, Math.abs(game.moveCount - before.moveCount)),
    insight: {},
    preview: undefined,
    playout: isWon(game.position) ? undefined : model.playout,
  };
  return model.practice ? moved : lookAround(moved, model);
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

export const jump = (model: Model, to: Place, now: Moment): Model =>
  to.here ? say(model, 'You are there already.') : act(model, { kind: 'jump', to }, now);

export const isOver = ({ attempt, insight }: Model): boolean =>
  outcomeOf(attempt) !== 'playing' || insight.stuck === true;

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
