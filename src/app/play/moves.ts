import { type Game, type GameAction, markHere, reduce } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import { MOST_MOVES } from '../../notation/game-file.js';
import { viewOf } from '../../review/seen.js';
import { checkMove, isSameMove, type Move } from '../../rules/moves.js';
import { accept, type Result, refuse } from '../../rules/result.js';
import { hidesNothing, type Table } from '../../rules/table.js';
import { isStuck, QUICK } from '../../search/stuck.js';
import type { Change, Message, RequestOf } from '../actions.js';
import { enqueue } from '../assist/queue.js';
import { emit, isInPlay, type Model, say, showMessage, toPlay, withAttempt, withKnown } from '../model.js';
import { describeChange, explainNoPlace, explainObstacle } from '../words/play.js';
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
  readonly reply: Message | undefined;
}

/** Any game after its cards have moved, or why they cannot. */
export function applyMove(before: Game, moving: Moving): Result<Moved, string> {
  const action = actionFor(before, moving);
  if (!action.ok) return action;
  const reduced = repeated(before, action.value, 'times' in moving ? moving.times : 1);
  if (!reduced.ok) return refuse(explainObstacle(reduced.reason));
  const game = reduced.value;
  // A longer game would make a save that cannot be opened.
  if (game.moveCount > MOST_MOVES) return refuse(`A game holds at most 200,000 moves. ${use('undo')}.`);
  const change = { before: before.position, kind: CHANGE_KINDS[action.value.kind] };
  return accept({ game, change, reply: describeChange(change, game, Math.abs(game.moveCount - before.moveCount)) });
}

/** One who has asked for a hint is likely to ask again, and the tutor is sure to be needed, so both start early. */
function thinkAhead(model: Model): Model {
  const { attempt, settings, mode } = model;
  if (!(attempt.hinted || settings.tutor) || mode.playout) return model;
  const view = viewOf(attempt.game);
  const hinting = attempt.hinted ? enqueue(model, { topic: 'hint', view }) : model;
  return settings.tutor ? enqueue(hinting, { topic: 'think-ahead', view }) : hinting;
}

/** Whether the player is offered to have the game finished. */
export const canFinish = ({ known, attempt, mode }: Model): boolean =>
  known.win !== undefined && !mode.playout && hidesNothing(tableOf(attempt.game.position));

/** Finds what can be known of a new position at once, and leaves the rest to the worker. */
export function examine(before: Model, win?: readonly Move[]): Model {
  const model = { ...before, known: {} };
  const { position } = model.attempt.game;
  if (isWon(position)) return emit(model, { kind: 'won' });
  const table = tableOf(position);
  if (win) {
    const known = withKnown(thinkAhead(model), { win });
    return canFinish(known) ? showMessage(known) : known;
  }
  // While there is stock, a deal can always be reached.
  if (table.dealsLeft > 0) return thinkAhead(model);
  if (isStuck(table, QUICK)) return showMessage(withKnown(model, { stuck: true }));
  return enqueue(thinkAhead(model), hidesNothing(table) ? { topic: 'offer', position } : { topic: 'stuck', table });
}

/** The rest of a known win, if the player has just followed it. */
function followed(win: readonly Move[] | undefined, before: Game, after: Game): readonly Move[] | undefined {
  if (!win || !after.past || after.past.rest !== before.past) return undefined;
  const { moves } = after.past.top;
  return moves.every((move, i) => win[i] && isSameMove(move, win[i])) ? win.slice(moves.length) : undefined;
}

/** Every change of position in the game in play goes through here. */
export function act(model: Model, moving: Moving): Model {
  const { attempt, known, mode } = model;
  const result = applyMove(attempt.game, moving);
  if (!result.ok) return say(model, result.reason, 'bad');
  const { game, change, reply } = result.value;
  // A lost game is reviewed for free, but to play on after that is to have had advice.
  const hinted = attempt.hinted || (known.reviewed === true && !isWon(change.before));
  const playout = isInPlay(model) && !isWon(game.position) ? mode.playout : undefined;
  const played = withAttempt(toPlay(model, { playout }), { game, hinted, givenUp: false, movedAt: model.now.date });
  const next = emit({ ...played, change }, { kind: 'moved', change, game });
  return examine(reply && !playout ? say(next, reply.text, reply.tone) : next, followed(known.win, attempt.game, game));
}

/** Plays moves of a plan as one turn, which one undo takes back. */
export function playAtOnce(model: Model, moves: readonly Move[]): Model {
  if (moves.length === 1) return act(model, moves[0]);
  const played = act(model, { kind: 'turn', moves });
  return played.reply?.tone === 'plain' ? say(played, `Played ${moves.length} moves of the plan.`) : played;
}

/** Marks the position, or takes its mark away. */
export function toggleMark(model: Model): Model {
  const { game } = model.attempt;
  const old = markHere(game);
  const marked = reduce(game, { kind: old === undefined ? 'mark' : 'unmark' });
  if (!marked.ok) return say(model, explainObstacle(marked.reason), 'bad');
  const text =
    old === undefined
      ? `This is mark ${markHere(marked.value)}. ${use('jump')} to come back to it.`
      : `Mark ${old} is removed.`;
  return say(withAttempt(model, { game: marked.value }), text);
}
