import type { Model } from '../app/model.js';
import type { Store } from '../app/store.js';
import { animationFor, isOver } from './board/animation.js';
import { emptyHanded } from './board/controls.js';
import { isTooSmall } from './board/geometry.js';
import { type Abilities, type Look, lookOf } from './look.js';
import type { Picture, Size } from './picture.js';
import { type Gesture, point } from './point.js';
import { paste, press } from './press.js';
import { pictureOf } from './scene.js';
import { FIRST_VIEW, type Stage, type View } from './view.js';

const FRAME_MS = 33;

type ScreenInput =
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'paste'; readonly text: string }
  | ({ readonly kind: 'mouse' } & Gesture);

/** Cards in hand mean nothing once the position has changed under them. */
function following(view: View, before: Model, after: Model, now: number): View {
  if (after.attempt.id !== before.attempt.id) return { ...FIRST_VIEW, page: view.page };
  if (after.replay && !before.replay) return { ...emptyHanded(view), animation: undefined };
  if (after.attempt.game === before.attempt.game) return view;
  return { ...emptyHanded(view), animation: animationFor(before, after, now) };
}

/** The game as a picture that answers to keys and the mouse. It touches no terminal, and is handed the time. */
export class Screen {
  readonly #store: Store;
  readonly #abilities: Abilities;
  readonly #now: () => number;
  #size: Size;
  #view = FIRST_VIEW;
  #look: Look;
  #suspended = false;

  constructor(store: Store, abilities: Abilities, size: Size, now: () => number) {
    this.#store = store;
    this.#abilities = abilities;
    this.#size = size;
    this.#now = now;
    this.#look = lookOf(store.model().settings, abilities);
    store.subscribe((before, after) => {
      this.#view = following(this.#view, before, after, now());
      if (after.settings !== before.settings) this.#look = lookOf(after.settings, this.#abilities);
    });
    this.#attend();
  }

  /** Returns whether the player has asked to quit. */
  take(input: ScreenInput): boolean {
    // A key never waits for an animation: it ends it. Letting go of the mouse is no new wish.
    if (input.kind !== 'mouse' || input.event === 'press') this.#view = { ...this.#view, animation: undefined };
    const stage = this.#stage();
    const reaction =
      input.kind === 'mouse'
        ? point(stage, input)
        : input.kind === 'key'
          ? press(stage, input.key)
          : paste(stage, input.text);
    this.#view = reaction.view;
    this.#attend();
    for (const action of reaction.actions ?? []) this.#store.dispatch(action);
    return reaction.quit ?? false;
  }

  resize(size: Size): void {
    this.#size = size;
    this.#attend();
  }

  suspend(suspended: boolean): void {
    this.#suspended = suspended;
    this.#attend();
  }

  picture(): Picture {
    const { animation } = this.#view;
    if (animation && isOver(animation, this.#now())) this.#view = { ...this.#view, animation: undefined };
    return pictureOf(this.#stage());
  }

  /** Milliseconds until the picture changes by itself, if it will. */
  restingTime(): number | undefined {
    const { countedTo, attempt } = this.#store.model();
    if (this.#view.animation) return FRAME_MS;
    return countedTo === undefined
      ? undefined
      : Math.max(0, 1001 - (attempt.milliseconds % 1000) - (this.#now() - countedTo));
  }

  #stage(): Stage {
    return { model: this.#store.model(), view: this.#view, look: this.#look, size: this.#size, now: this.#now() };
  }

  /** The clock runs only while the player can see the cards. */
  #attend(): void {
    const away = this.#suspended || this.#view.page !== undefined || isTooSmall(this.#size);
    if (away !== this.#store.model().away) this.#store.dispatch({ kind: 'away', away });
  }
}
