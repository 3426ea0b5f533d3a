import type { Action } from '../app/actions.js';
import type { Model } from '../app/model.js';
import type { Position } from '../game/position.js';
import type { SuitCount } from '../rules/cards.js';
import type { Look } from './look.js';
import type { Size, Sprite } from './picture.js';

export interface NewGameForm {
  readonly kind: 'new';
  readonly row: number;
  readonly suits: SuitCount;
  readonly seed: string;
  readonly daily: boolean;
  readonly relaxed: boolean;
  readonly open: boolean;
  readonly fault?: string;
}

/** A screen that hides the board. */
export type Page =
  | { readonly kind: 'help' | 'pause' | 'restart' | 'statistics' }
  | { readonly kind: 'options' | 'games'; readonly row: number }
  | NewGameForm;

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

/** What belongs to the screen alone. Undo restores none of it, and no save holds it. */
export interface View {
  readonly page?: Page;
  readonly cursor: number;
  /** How many cards at the cursor are chosen, when that is not the whole run. */
  readonly count?: number;
  readonly held?: Hold;
  /** When the mouse picked up the held cards, and where it has dragged them. */
  readonly grab?: { readonly at: number; readonly pointer?: Point };
  /** The move number being typed in a replay. */
  readonly typed?: string;
  readonly animation?: Animation;
}

export const FIRST_VIEW: View = { cursor: 0 };

/** All that drawing the screen, or reading an input, depends on. */
export interface Stage {
  readonly model: Model;
  readonly view: View;
  readonly look: Look;
  readonly size: Size;
  /** Milliseconds, for animations and double clicks. */
  readonly now: number;
}

export interface Reaction {
  readonly view: View;
  readonly actions?: readonly Action[];
  readonly quit?: boolean;
}

/** What a click on a part of the screen means. */
export type Target =
  | { readonly kind: 'column'; readonly column: number; readonly count?: number }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'row'; readonly row: number }
  | { readonly kind: 'timeline' };

export interface Zone extends Point, Size {
  readonly target: Target;
}

/** Drawing and hit-testing come from one layout, so a click lands on what is shown. */
export interface Scene {
  readonly sprites: readonly Sprite[];
  readonly zones?: readonly Zone[];
}

export const together = (...scenes: Scene[]): Scene => ({
  sprites: scenes.flatMap((scene) => scene.sprites),
  zones: scenes.flatMap((scene) => scene.zones ?? []),
});
