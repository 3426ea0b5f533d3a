import type { ComponentType } from 'react';
import type { Action } from '../app/actions.js';
import type { CommandName } from '../app/commands.js';
import type { Model } from '../app/model.js';
import type { View } from '../app/modes/mode.js';
import { findRefusal, viewShown } from '../app/modes/stack.js';
import type { DealRequest } from '../app/play/deals.js';
import type { Timeline } from '../app/words/replay.js';
import type { Game } from '../game/game.js';
import { type Place, placesOf } from '../game/places.js';
import type { Position } from '../game/position.js';
import type { Abilities } from '../terminal/abilities.js';
import type { Size } from '../terminal/terminal.js';

/** A page has the name of the command that opens it. */
export type PageName =
  | 'menu'
  | 'help'
  | 'pause'
  | 'restart'
  | 'new'
  | 'course'
  | 'daily'
  | 'games'
  | 'statistics'
  | 'reset-statistics'
  | 'choose-puzzles'
  | 'reset-progress'
  | 'options'
  | 'count'
  | 'find'
  | 'jump';

/** The choices for a new game. With `kpat`, the seed is the number of one of KPat's deals. */
export type DealForm = Required<Omit<DealRequest, 'kpat'>> & { readonly kpat: boolean };

/** What is open over the board. */
export interface OpenPage {
  readonly name: PageName;
  /** The chosen row of a list, how far a text has scrolled, or how many days ago the chosen day was. */
  readonly row: number;
  /** What the player has changed in a form. */
  readonly edits?: Partial<DealForm> & { readonly fault?: string; readonly unfolded?: boolean };
}

export interface Hold {
  readonly column: number;
  readonly count: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Animation {
  readonly kind: 'deal' | 'suit' | 'win';
  readonly startedAt: number;
  readonly before: Position;
}

/** What Ink's layout has found, where a key's meaning depends on it. */
export interface Measures {
  /** The rows that a column may take. */
  readonly depth: number;
  /** The rows of a dialog's text that do not fit. */
  readonly overflow: number;
}

/** All that the screen shows. Undo restores only the model, and no save holds the rest. */
export interface State {
  readonly model: Model;
  readonly size: Size;
  readonly abilities: Abilities;
  readonly measures: Measures;
  /** The time of the latest event, in milliseconds, for animations and double clicks. */
  readonly now: number;
  /** The local date, such as `2026-12-25`. */
  readonly today: string;
  readonly suspended?: boolean;
  readonly page?: OpenPage;
  readonly cursor: number;
  /** How many cards at the cursor are chosen, when that is not the whole run. Past those that move, they are only read. */
  readonly count?: number;
  readonly held?: Hold;
  /** When the mouse picked up the held cards, and where it has dragged them. */
  readonly grab?: { readonly at: number; readonly pointer?: Point };
  /** When a click last dealt, and when the key for a deal last came. */
  readonly dealClickedAt?: number;
  readonly dealPressedAt?: number;
  /** Asked before a key does what cannot be taken back. Any key but a yes puts it away, and does its own job. */
  readonly question?: { readonly text: string; readonly yes: string; readonly actions: readonly Action[] };
  /** Whether the count of the unseen cards stays beside the board. */
  readonly counting?: boolean;
  /** Whether a review shows its full graph and all its words, though the cards are left few rows. */
  readonly expanded?: boolean;
  /** How far the words of a win have scrolled. */
  readonly scrolled?: number;
  /** The move number being typed in a replay. */
  readonly typed?: string;
  /** A word on the latest input, until the next. */
  readonly remark?: string;
  readonly animation?: Animation;
}

/** The next state, and what must be done about it. */
export interface Reaction {
  readonly state: State;
  readonly actions?: readonly Action[];
  readonly copy?: string;
  readonly quit?: boolean;
}

export type Handler = (state: State, key: string) => Reaction;

/** One thing that a player can do. The same entry binds its keys, and makes its button and its line in the menu. */
export interface Binding {
  /** The first is the one that is shown. */
  readonly keys: readonly string[];
  /** For a button. */
  readonly label?: string;
  /** For the menu and the help. */
  readonly help?: string;
  /** The command that it stands for. A mode that does not take this hides the button, and refuses the key. */
  readonly name?: CommandName;
  readonly run: Handler;
}

/** What a page is: its contents, and what its keys do. */
export interface Page {
  readonly title: string;
  /** Of its contents, where the window allows. */
  readonly width: number;
  readonly Contents: ComponentType<{ readonly page: OpenPage }>;
  readonly commands: (state: State, page: OpenPage) => readonly Binding[];
  /** The label of Esc. */
  readonly closing?: string;
  /** How many rows there are to choose from. Without this, the arrow keys scroll. */
  readonly rows?: (state: State) => number;
  /** Whether a row is a heading, which cannot be chosen. */
  readonly isHeading?: (state: State, row: number) => boolean;
  /** It stands below the columns, and not in a dialog that hides them. */
  readonly showsBoard?: boolean;
  /** Takes a paste, and characters that are no command. While `isTyping`, it has the first choice, and vim's keys are letters. */
  readonly type?: (state: State, text: string) => Reaction;
  readonly isTyping?: (state: State) => boolean;
}

/** What a click on a component means. A scale is told how far across it the click was, from 0 to 1. */
export type Target =
  | { readonly kind: 'column'; readonly column: number; readonly count?: number; readonly reads?: boolean }
  | { readonly kind: 'stock' }
  | { readonly kind: 'foundation'; readonly index: number }
  | { readonly kind: 'command'; readonly command: Binding }
  | { readonly kind: 'scale'; readonly run: (state: State, part: number) => Reaction };

export const emptyHanded = (state: State): State => ({ ...state, held: undefined, count: undefined, grab: undefined });

export const closed = (state: State): State => ({ ...state, page: undefined });

export const asks =
  (...actions: Action[]): Handler =>
  (state) => ({ state: emptyHanded(state), actions });

export const isOffered = ({ model }: State, { name }: Binding): boolean => !name || !findRefusal(model, name);

/** Runs a binding, or says why this mode does not take it. */
export function runBinding(state: State, { name, run }: Binding, key: string): Reaction {
  const text = name && findRefusal(state.model, name);
  return (text ? asks({ kind: 'reply', reply: { text, tone: 'bad' } }) : run)(state, key);
}

export const opens =
  (name: PageName, ...actions: Action[]): Handler =>
  (state) => ({ state: { ...emptyHanded(state), page: { name, row: 0 } }, actions });

export const closes =
  (...actions: Action[]): Handler =>
  (state) => ({ state: closed(state), actions });

const listed = new WeakMap<Game, readonly Place[]>();

/** Listing walks the whole tree, so it is done once for a game and not for each key. */
export function placesIn({ model }: State): readonly Place[] {
  const { game } = model.attempt;
  const places = listed.get(game) ?? placesOf(game);
  listed.set(game, places);
  return places;
}

/** The cards on the board: those of the view, or of a place that is being explored. A page has the keys, so they stay put. */
export function shownOf(state: State): Pick<View, 'position' | 'before' | 'mark' | 'movable'> {
  const { model, page } = state;
  const place = page?.name === 'jump' && placesIn(state)[page.row];
  if (place) return { position: place.position };
  return page ? { ...viewShown(model), movable: false } : viewShown(model);
}

/** Before its summary, a review leaves the rows of its graph to the cards. */
export const hasMoreGraph = ({ fair, hindsight, index, moves }: Timeline): boolean =>
  fair !== undefined && !hindsight && index < moves.length;

/** Whether the board is given over to the win. */
export const showsWin = ({ model, page }: State): boolean => !page && viewShown(model).panel?.kind === 'win';
