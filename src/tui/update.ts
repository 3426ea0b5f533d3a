import type { Action } from '../app/actions.js';
import { baseOf, isStepping } from '../app/mode.js';
import { attemptShown, awaited, type Model } from '../app/model.js';
import { CHAPTERS, chapterLeftAt } from '../course/chapters.js';
import { isWon } from '../game/position.js';
import type { Input, Mouse } from '../terminal/input.js';
import { animationFor, hasEnded } from './board/animation.js';
import { isTooSmall } from './board/sizes.js';
import { WHERE_LEFT } from './commands.js';
import { press } from './keys.js';
import { type Gesture, point } from './mouse.js';
import { PAGES } from './pages/pages.js';
import { emptyHanded, opens, type Reaction, type State } from './state.js';

export type ScreenEvent =
  | Exclude<Input, Mouse>
  | Gesture
  | { readonly kind: 'focus-lost' }
  | { readonly kind: 'model'; readonly model: Model }
  | { readonly kind: 'window'; readonly change: Partial<Pick<State, 'size' | 'abilities' | 'measures' | 'suspended'>> };

/** The course's page opens at the chapter where the player left it. */
const pageFollowing = ({ page, model: before }: State, { puzzles }: Model): State['page'] =>
  page?.row === WHERE_LEFT && puzzles && puzzles !== before.puzzles
    ? { ...page, row: CHAPTERS.indexOf(chapterLeftAt(puzzles)) }
    : page;

/** Cards in hand, and a move number half typed, mean nothing once the board has changed under them. */
function following(state: State, model: Model): State {
  const { model: before, animation, now } = state;
  const next = {
    ...state,
    model,
    page: pageFollowing(state, model),
    animation: animation && hasEnded(animation, now) ? undefined : animation,
  };
  const [was, shown] = [attemptShown(before), attemptShown(model)];
  const afresh = { ...emptyHanded(next), typed: undefined, scrolled: undefined, animation: undefined };
  if (shown.id !== was.id) return { ...afresh, cursor: 0 };
  if (shown.game.position !== was.game.position) return { ...afresh, animation: animationFor(before, model, now) };
  // A digit that closes a plan has picked up cards too.
  if (model.mode.kind !== before.mode.kind) return { ...afresh, held: isStepping(model.mode) ? undefined : next.held };
  return next;
}

/** A pause would end a search, so there is none during one whose answer leads away from the running clock. */
function pausesItself({ model }: State): boolean {
  const isPlaying = baseOf(model.mode).kind === 'play' && !isWon(model.attempt.game.position) && !model.away;
  return (
    model.settings.autoPause &&
    isPlaying &&
    !['review', 'hindsight', 'deal'].includes(awaited(model)?.query.topic ?? '')
  );
}

function respond(state: State, event: Exclude<ScreenEvent, { kind: 'model' }>): Reaction {
  if (event.kind === 'window') return { state: { ...state, ...event.change } };
  if (event.kind === 'focus-lost') return pausesItself(state) ? opens('pause')(state, '') : { state };
  // An input never waits for an animation: it ends it. Letting go of the mouse is no new wish.
  const isWish = event.kind !== 'mouse' || event.event === 'press';
  const ready = isWish ? { ...state, animation: undefined, remark: undefined } : state;
  if (isTooSmall(state.size)) return { state, quit: event.kind === 'key' && event.key.toLowerCase() === 'q' };
  switch (event.kind) {
    case 'key':
      return press(ready, event.key);
    case 'mouse':
      return point(ready, event);
    case 'paste':
      // Only a form takes a paste. Anywhere else, pasted letters would be taken for commands.
      return (ready.page && PAGES[ready.page.name].type?.(ready, event.text.trim())) ?? { state: ready };
  }
}

/** The clock runs only while the player can see the cards. */
const isAway = ({ suspended, page, size }: State): boolean =>
  Boolean(suspended) || (page !== undefined && !PAGES[page.name].showsBoard) || isTooSmall(size);

/** The screen's next state, and what the app must do about it. */
export function update(state: State, event: ScreenEvent): Reaction {
  if (event.kind === 'model') return { state: following(state, event.model) };
  const reaction = respond(state, event);
  const away = isAway(reaction.state);
  const attending: Action[] = away === state.model.away ? [] : [{ kind: 'away', away }];
  return { ...reaction, actions: [...attending, ...(reaction.actions ?? [])] };
}
