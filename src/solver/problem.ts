// A position as the searches take it, and the lines of steps that they give back.
import { reduce, startGame } from '../game/game.js';
import { isWon, type Position } from '../game/position.js';
import { KING, runsOf } from '../rules/cards.js';
import type { Move } from '../rules/moves.js';
import { COLUMNS } from '../rules/table.js';
import { codeOf, countOf, DEAL_STEP, fromOf, stepOf, toOf } from '../search/codes.js';
import type { Columns } from '../search/columns.js';
import { playStep } from '../search/steps.js';

/** What a search starts from: a position, in card codes. */
export interface Problem {
  readonly columns: readonly { readonly down: readonly number[]; readonly up: readonly number[] }[];
  /** The stock, one row for each deal. */
  readonly rows: readonly Uint8Array[];
  readonly relaxed: boolean;
  /** Whether a finished suit lies in a column. Play never leaves one there, but a typed layout can. */
  readonly holdsSuit: boolean;
}

export const problemOf = ({ columns, stock, relaxed }: Position): Problem => ({
  columns: columns.map(({ down, up }) => ({ down: down.map(codeOf), up: up.map(codeOf) })),
  rows: Array.from({ length: stock.length / COLUMNS }, (_, row) =>
    Uint8Array.from(stock.slice(row * COLUMNS, (row + 1) * COLUMNS), codeOf),
  ),
  relaxed,
  holdsSuit: columns.some(({ up }) => runsOf(up).some((run) => run.length === KING)),
});

/** Empties the store of columns, and writes the problem's first state at the start of `state`. */
export function load(columns: Columns, problem: Problem, state: Int32Array): void {
  columns.clear();
  for (const [i, { down, up }] of problem.columns.entries()) state[i] = columns.build(down, up);
}

export function playDeal(columns: Columns, state: Int32Array, at: number, row: Uint8Array): void {
  for (let i = 0; i < COLUMNS; i++) state[at + i] = columns.put(state[at + i], row[i], 1);
}

/**
 * Finishes a card move in a problem that `holdsSuit`. As in the game, each column gives up at most one suit a move, so
 * the move's target, which was `target` before it, keeps a second one for now.
 */
export function removeSuits(columns: Columns, state: Int32Array, at: number, to: number, target: number): void {
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    const gaveOne = i === to && columns.height[column] < columns.height[target];
    if (columns.run[column] === KING && !gaveOne) state[at + i] = columns.rest[column];
  }
}

/** The position after a line, by the game's own reducer; undefined if a move is refused. */
export function after(position: Position, moves: readonly Move[]): Position | undefined {
  const played = reduce(startGame(position), { kind: 'turn', moves });
  return played.ok ? played.value.position : undefined;
}

export function wins(position: Position, moves: readonly Move[]): boolean {
  const end = after(position, moves);
  return end !== undefined && isWon(end);
}

/** What a step does besides carrying cards. */
type SideEffect = 'deals' | 'finishes' | 'turns' | 'nothing';

const touches = (step: number, column: number): boolean =>
  step === DEAL_STEP || fromOf(step) === column || toOf(step) === column;

/** The line with the cards of step `first` sent straight to where they go next, if nothing stands in the way. */
function shortcut(line: readonly number[], first: number, effect: SideEffect): number[] | undefined {
  if (effect === 'deals' || effect === 'finishes') return undefined;
  const [from, via, count] = [fromOf(line[first]), toOf(line[first]), countOf(line[first])];
  let second = first + 1;
  while (second < line.length && !touches(line[second], via)) second++;
  if (second === line.length || fromOf(line[second]) !== via || countOf(line[second]) !== count) return undefined;
  const to = toOf(line[second]);
  if (effect === 'turns' && from === to) return undefined;
  const between = line.slice(first + 1, second);
  const isIdle = (column: number): boolean => !between.some((step) => touches(step, column));
  const direct = from === to ? [] : [stepOf(from, to, count)];
  const straight = isIdle(to) ? [...direct, ...between] : isIdle(from) ? [...between, ...direct] : undefined;
  return straight && [...line.slice(0, first), ...straight, ...line.slice(second + 1)];
}

function effectsOf(columns: Columns, problem: Problem, line: readonly number[]): SideEffect[] {
  const state = new Int32Array(COLUMNS);
  let dealt = 0;
  load(columns, problem, state);
  return line.map((step) => {
    if (step === DEAL_STEP) {
      playDeal(columns, state, 0, problem.rows[dealt++]);
      return 'deals';
    }
    const [source, target] = [state[fromOf(step)], state[toOf(step)]];
    playStep(columns, state, 0, step);
    if (columns.height[state[toOf(step)]] < columns.height[target]) return 'finishes';
    return columns.hidden[state[fromOf(step)]] < columns.hidden[source] ? 'turns' : 'nothing';
  });
}

/** Makes one move of any two that carry the same cards, where the stop between them served no purpose. */
export function withoutDetours(columns: Columns, problem: Problem, line: readonly number[]): readonly number[] {
  if (problem.holdsSuit) return line;
  let best = line;
  let effects = effectsOf(columns, problem, best);
  for (let first = best.length - 2; first >= 0; first--) {
    const shorter = shortcut(best, first, effects[first]);
    if (!shorter) continue;
    best = shorter;
    effects = effectsOf(columns, problem, best);
  }
  return best;
}
