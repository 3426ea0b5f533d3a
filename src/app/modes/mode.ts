// What every mode is made of. A new mode is one more file like its neighbours, and a line in `stack.ts`.
import type { Goal } from '../../coach/explaining/goals.js';
import type { LessonId } from '../../coach/explaining/lessons.js';
import type { ToldPlan } from '../../coach/hints.js';
import type { Position } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import type { Message, Request, RequestKind, RequestOf } from '../actions.js';
import type { CommandName } from '../commands.js';
import type { Mode, Model } from '../model.js';
import type { Attempt } from '../play/attempt.js';
import type { Figure } from '../words/figures.js';
import type { Timeline } from '../words/replay.js';

/**
 * Commands, the likeliest first, each with the label of its button. `true` stands for its typed name, an empty label
 * leaves it only its key, and `false` leaves it out.
 */
export type Offers = Readonly<Partial<Record<CommandName, string | boolean>>>;

/** What is shown beside the columns, in place of the foundations and the stock. */
type Panel =
  | { readonly kind: 'timeline'; readonly timeline: Timeline }
  | { readonly kind: 'plans'; readonly plans: readonly ToldPlan[]; readonly chosen: number }
  | { readonly kind: 'win'; readonly offers: Offers };

/** A move to mark on the board. */
interface Mark {
  readonly move: Move;
  readonly meaning: 'suggestion' | 'fault';
  /** The other moves of its step, whose cards are marked too. */
  readonly rest?: readonly Move[];
  /** The column, or the stock, of the goal that it works towards. */
  readonly goal?: number | 'stock';
}

/** All that a mode shows. The screen draws it and the line mode speaks it, and neither knows whose it is. */
export interface View {
  /** For sentences about it: "the review". */
  readonly name: string;
  /** The game in play has none. */
  readonly title?: string;
  readonly shortTitle?: string;
  /** Which deal or puzzle it is, the main thing first. */
  readonly facts: readonly string[];
  /** What sets the game apart from a plain one. */
  readonly tags?: readonly string[];
  readonly winnable?: boolean;
  readonly figures: readonly Figure[];

  /** "This game", for every command. It is `unsaved` if it is none of the player's games. */
  readonly attempt: Attempt;
  readonly unsaved?: boolean;
  readonly position: Position;
  /** The position before, to mark what has changed. */
  readonly before?: Position;
  /** Whether the player can pick up these cards. */
  readonly movable?: boolean;
  /** Whether to show the face-down cards that were seen before an undo. */
  readonly showsSeen?: boolean;
  readonly mark?: Mark;
  /** Enter is about to be taken as a yes to a marked move, and not as picking up cards. */
  readonly suggests?: boolean;
  readonly panel?: Panel;

  /** What stands under the board. `brief` is for a small window, and `whole` for one with room to spare. */
  readonly message?: Message & { readonly brief?: string; readonly whole?: string };
  /** A quiet second message, which stays whatever the first says. */
  readonly aside?: string;
  /** The game has had no move, so there is room for a word to a newcomer. */
  readonly isFresh?: boolean;
  /** The lesson behind what is on show. */
  readonly lesson?: LessonId;
  /** The commands that matter most now. `terse` ones are a single row, the rest left to the menu. */
  readonly offers: Offers;
  readonly terse?: boolean;

  /** For the line mode: the panel in words, what to type after the message and in general, and what `more` adds. */
  readonly summary?: readonly string[];
  readonly prompt?: string;
  readonly help: string;
  readonly more?: readonly string[];
}

/** A handler may hand on to another request. */
export type Handlers<M extends Mode> = {
  readonly [Kind in RequestKind]?: (model: Model<M>, request: RequestOf<Kind>) => Model | Request;
};

export interface ModeSpec<M extends Mode> {
  readonly kind: M['kind'];
  readonly requests: Handlers<M>;
  /**
   * Why it does not take any other request, and what to do instead. A mode without this is an overlay: it gives way
   * to the mode beneath it, which is asked in its place.
   */
  readonly refuse?: (kind: RequestKind) => string;
  /** Whether it refuses just now a request that it takes at other times. */
  readonly declines?: (model: Model<M>, kind: RequestKind) => boolean;
  /** The next move of its playout. */
  readonly step?: (model: Model<M>) => Model;
  readonly view: (model: Model<M>, beneath: () => View) => View;
}

const MOVES = ['move', 'send', 'deal', 'undo', 'redo', 'undo-to-reveal', 'redo-to-reveal'] as const;

/** One handler for every request that moves cards. */
export const onMoves = <M extends Mode>(
  handler: (model: Model<M>, request: RequestOf<(typeof MOVES)[number]>) => Model,
): Handlers<M> => Object.fromEntries(MOVES.map((kind) => [kind, handler]));

export const STEP_OFFERS: Offers = { previous: 'step back', next: 'step on' };

export const plainly = (text: string): Message => ({ text, tone: 'plain' });

/** The suggestion of one move of a line, with the rest of its step and the goal that it works towards. */
export function suggest(moves: readonly Move[], goals: readonly Goal[] = [], index = 0, stepEnd = index + 1): Mark {
  const goal = goals.find(({ after }) => after > index);
  const last = goal && moves[goal.after - 1];
  const place = last?.kind === 'deal' ? 'stock' : last?.to;
  const [move, ...rest] = moves.slice(index, stepEnd);
  return { move, rest, meaning: 'suggestion', goal: goal && 'column' in goal ? goal.column : place };
}
