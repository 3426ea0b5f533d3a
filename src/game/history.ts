// The history is a tree, seen from the current position. The current line lies in two stacks, `past` and `future`,
// and what hangs from it in two more, `behind` and `ahead`. So a step touches only what lies at that step.
import { isSameMove, type Move } from '../rules/moves.js';
import { type Position, playLegal } from './position.js';

/** An immutable stack. Pushing shares what is below, so a move costs the same in a game of any length. */
export type Stack<Item> = Layer<Item> | undefined;

export interface Layer<Item> {
  readonly top: Item;
  readonly rest: Stack<Item>;
  readonly size: number;
}

export const push = <Item>(stack: Stack<Item>, top: Item): Layer<Item> => ({
  top,
  rest: stack,
  size: (stack?.size ?? 0) + 1,
});

export function topFirst<Item>(stack: Stack<Item>): Item[] {
  const items: Item[] = [];
  for (let layer = stack; layer; layer = layer.rest) items.push(layer.top);
  return items;
}

/** What one undo takes back: one move, or the several that carry a mixed sequence. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly before: Position;
  readonly after: Position;
}

interface Bookmark {
  readonly kind: 'mark';
  readonly number: number;
  /** How many moves from the start. */
  readonly at: number;
  readonly position: Position;
}

/** A line that was tried and left. It parts from the line that it hangs on after `at` moves. */
interface Variation {
  readonly kind: 'line';
  readonly number: number;
  readonly at: number;
  readonly future: Layer<Turn>;
  readonly ahead: Stack<Waypoint>;
}

export type Waypoint = Bookmark | Variation;

export interface History {
  readonly position: Position;
  readonly past: Stack<Turn>;
  readonly future: Stack<Turn>;
  /** Card moves and deals in the current line. */
  readonly moveCount: number;
  /** The waypoints up to this position, and those after it, each nearest first. */
  readonly behind: Stack<Waypoint>;
  readonly ahead: Stack<Waypoint>;
  /** The current line's number. Lines count from 1, in the order in which they were begun. */
  readonly line: number;
  readonly lineCount: number;
}

/** A position in the tree. It keeps its address as the tree grows. */
export interface Address {
  readonly line: number;
  readonly moveCount: number;
}

/** A history after a walk, with the turns that the walk took back and made again. */
export interface Walk {
  readonly history: History;
  readonly undos: number;
  readonly redos: number;
}

/** One turn as two, the first with `count` of its moves. */
function split({ moves, before, after }: Turn, count: number): [Turn, Turn] {
  const first = moves.slice(0, count);
  const between = first.reduce(playLegal, before);
  return [
    { moves: first, before, after: between },
    { moves: moves.slice(count), before: between, after },
  ];
}

/** Goes along the current line, either way, as near to `target` moves as it reaches. A turn is split to stop inside it. */
export function seek(history: History, target: number): Walk {
  let { position, past, future, moveCount, behind, ahead } = history;
  let [undos, redos] = [0, 0];
  for (; past && moveCount > target; undos++) {
    const staying = past.top.moves.length - (moveCount - target);
    const [kept, turn] = staying > 0 ? split(past.top, staying) : [undefined, past.top];
    past = kept ? push(past.rest, kept) : past.rest;
    future = push(future, turn);
    moveCount -= turn.moves.length;
    position = turn.before;
  }
  for (; future && moveCount < target; redos++) {
    const wanted = target - moveCount;
    const [turn, left] = wanted < future.top.moves.length ? split(future.top, wanted) : [future.top, undefined];
    future = left ? push(future.rest, left) : future.rest;
    past = push(past, turn);
    moveCount += turn.moves.length;
    position = turn.after;
  }
  for (; behind && behind.top.at > moveCount; behind = behind.rest) ahead = push(ahead, behind.top);
  for (; ahead && ahead.top.at <= moveCount; ahead = ahead.rest) behind = push(behind, ahead.top);
  return { history: { ...history, position, past, future, moveCount, behind, ahead }, undos, redos };
}

/** What hangs from the current position: a mark at most, and a variation for each other move tried. */
export function waypointsHere({ behind, moveCount }: History): Waypoint[] {
  const here: Waypoint[] = [];
  for (let layer = behind; layer?.top.at === moveCount; layer = layer.rest) here.push(layer.top);
  return here;
}

/** `behind`, less one of the waypoints at the current position. */
export function behindWithout(history: History, unwanted: Waypoint): Stack<Waypoint> {
  const here = waypointsHere(history);
  const earlier = here.reduce((layer) => layer?.rest, history.behind);
  return here.filter((waypoint) => waypoint !== unwanted).reduceRight<Stack<Waypoint>>(push, earlier);
}

/** Makes a variation of the rest of the current line, if there is any. */
const setAside = ({ line, moveCount, future, ahead }: History, behind: Stack<Waypoint>): Stack<Waypoint> =>
  future ? push(behind, { kind: 'line', number: line, at: moveCount, future, ahead }) : behind;

/** Makes a variation that parts here the current line. */
const enter = (history: History, variation: Variation): History => ({
  ...history,
  behind: setAside(history, behindWithout(history, variation)),
  future: variation.future,
  ahead: variation.ahead,
  line: variation.number,
});

/** The history with the line that goes on with `move` as its current one, if that move has been tried here. */
function facing(history: History, move: Move): History | undefined {
  const beginsWith = (future: Stack<Turn>): boolean => future !== undefined && isSameMove(future.top.moves[0], move);
  if (beginsWith(history.future)) return history;
  const tried = waypointsHere(history).find(
    (waypoint): waypoint is Variation => waypoint.kind === 'line' && beginsWith(waypoint.future),
  );
  return tried && enter(history, tried);
}

function branch(history: History): History {
  if (!history.future) return history;
  const line = history.lineCount + 1;
  const behind = setAside(history, history.behind);
  return { ...history, behind, future: undefined, ahead: undefined, line, lineCount: line };
}

/** Adds a turn. It follows the lines already tried for as long as its moves are theirs, and then begins its own. */
export function record(history: History, turn: Turn): History {
  let reached = history;
  for (let done = 0; done < turn.moves.length; done = reached.moveCount - history.moveCount) {
    const known = facing(reached, turn.moves[done]);
    if (!known?.future) {
      reached = branch(reached);
      break;
    }
    const { moves } = known.future.top;
    const parting = moves.findIndex((move, i) => !turn.moves[done + i] || !isSameMove(move, turn.moves[done + i]));
    reached = seek(known, known.moveCount + (parting < 0 ? moves.length : parting)).history;
  }
  const moveCount = history.moveCount + turn.moves.length;
  return { ...reached, position: turn.after, past: push(history.past, turn), moveCount };
}

/** A waypoint, with the variations that lead to it from the current line, last first. */
interface Located {
  readonly waypoint: Waypoint;
  readonly route: Stack<Variation>;
}

/** Every waypoint in the tree. Variations can nest as deep as the game is long, so this does not recurse. */
export function allWaypoints({ behind, ahead }: History): Located[] {
  const found: Located[] = [];
  const collect = (stack: Stack<Waypoint>, route: Stack<Variation>): void => {
    for (let layer = stack; layer; layer = layer.rest) found.push({ waypoint: layer.top, route });
  };
  collect(behind, undefined);
  collect(ahead, undefined);
  for (const { waypoint, route } of found) if (waypoint.kind === 'line') collect(waypoint.ahead, push(route, waypoint));
  return found;
}

/** The shortest walk to an address, or nothing if the tree has no such position. */
export function travel(history: History, { line, moveCount }: Address): Walk | undefined {
  const forks: Variation[] = [];
  if (line !== history.line) {
    const found = allWaypoints(history).find(({ waypoint }) => waypoint.kind === 'line' && waypoint.number === line);
    if (found?.waypoint.kind !== 'line') return undefined;
    for (let route: Stack<Variation> = push(found.route, found.waypoint); route; route = route.rest) {
      if (route.top.at < moveCount) forks.push(route.top);
    }
  }
  let [reached, undos, redos] = [history, 0, 0];
  for (const fork of [...forks.reverse(), undefined]) {
    const leg = seek(reached, fork?.at ?? moveCount);
    reached = fork ? enter(leg.history, fork) : leg.history;
    undos += leg.undos;
    redos += leg.redos;
  }
  return reached.moveCount === moveCount ? { history: reached, undos, redos } : undefined;
}
