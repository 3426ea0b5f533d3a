import type { Action, Event } from '../app/actions.js';
import type { Model, Moment } from '../app/model.js';
import { showsPlay } from '../app/modes/stack.js';
import type { Host } from '../app/store.js';
import { awaitedRow } from '../app/topics.js';
import { leavesRecords } from '../app/update.js';
import { CHAPTERS, chapterLeftAt } from '../course/chapters.js';
import { dailySeed } from '../game/deal.js';
import { isWon } from '../game/position.js';
import type { Input, Mouse } from '../terminal/input.js';
import { animationFor, hasEnded } from './board/Flights.js';
import { isTooSmall, sizesOf } from './board/sizes.js';
import { BINDINGS, WHERE_LEFT } from './commands.js';
import type { StateSource } from './hooks.js';
import { press } from './keys.js';
import { type Gesture, point } from './mouse.js';
import { PAGES } from './pages/pages.js';
import { emptyHanded, opens, type Reaction, type State } from './state.js';

type ScreenEvent =
  | Exclude<Input, Mouse>
  | Gesture
  | { readonly kind: 'focus-lost' }
  | { readonly kind: 'model'; readonly model: Model; readonly events: readonly Event[] }
  | { readonly kind: 'window'; readonly change: Partial<Pick<State, 'size' | 'abilities' | 'measures' | 'suspended'>> };

/** The course's page opens at the chapter where the player left it. */
const pageFollowing = ({ page, model: before }: State, { puzzles }: Model): State['page'] =>
  page?.row === WHERE_LEFT && puzzles && puzzles !== before.puzzles
    ? { ...page, row: CHAPTERS.indexOf(chapterLeftAt(puzzles)) }
    : page;

/** Cards in hand, and a move number half typed, mean nothing once the board has changed under them. */
function following(state: State, model: Model, events: readonly Event[]): Reaction {
  const { animation, now } = state;
  const next = {
    ...state,
    model,
    page: pageFollowing(state, model),
    animation: animation && hasEnded(animation, now) ? undefined : animation,
  };
  const event = events.findLast(({ kind }) => ['laid-out', 'moved', 'entered', 'closed'].includes(kind));
  if (!event) return { state: next };
  const cursor = events.some(({ kind }) => kind === 'laid-out') ? 0 : state.cursor;
  const started = event.kind === 'moved' && model.settings.animation ? animationFor(event, now) : undefined;
  const afresh = {
    ...emptyHanded(next),
    cursor,
    typed: undefined,
    expanded: false,
    scrolled: undefined,
    animation: started,
  };
  return event.kind === 'closed' && event.toCourse ? BINDINGS.course.run(afresh, '') : { state: afresh };
}

/** A pause would end a search, so there is none during one whose answer leads away from the running clock. */
function pausesItself({ model }: State): boolean {
  const isPlaying = showsPlay(model) && !isWon(model.attempt.game.position) && !model.away;
  return model.settings.autoPause && isPlaying && !awaitedRow(model)?.leavesPlay;
}

const LEAVES_RECORDS = 'That uses the hidden cards, so this game would no longer count in your records. Go on?';

/** A stray letter must not spoil a game for the records. */
function askFirst({ question }: State, reaction: Reaction): Reaction {
  const { state, actions = [] } = reaction;
  if (actions === question?.actions || !actions.some((action) => leavesRecords(state.model, action))) return reaction;
  // The copy tells a yes from the same key again.
  return { state: { ...state, question: { text: LEAVES_RECORDS, yes: 'go on', actions: [...actions] } } };
}

/** A question lasts for one input. */
const withoutOldQuestion = ({ question }: State, reaction: Reaction): Reaction =>
  reaction.state.question === question ? { ...reaction, state: { ...reaction.state, question: undefined } } : reaction;

function respond(state: State, event: Exclude<ScreenEvent, { kind: 'model' }>): Reaction {
  if (event.kind === 'window') return { state: { ...state, ...event.change } };
  if (event.kind === 'focus-lost')
    return pausesItself(state) ? opens('pause')({ ...state, question: undefined }, '') : { state };
  // An input never waits for an animation: it ends it. Letting go of the mouse is no new wish.
  const isWish = event.kind !== 'mouse' || event.event === 'press';
  const ready = isWish ? { ...state, animation: undefined, remark: undefined } : state;
  if (isTooSmall(state.size)) return { state, quit: event.kind === 'key' && event.key.toLowerCase() === 'q' };
  switch (event.kind) {
    case 'key':
      return withoutOldQuestion(ready, askFirst(ready, press(ready, event.key)));
    case 'mouse':
      return isWish ? withoutOldQuestion(ready, point(ready, event)) : point(ready, event);
    case 'paste':
      // Only a form takes a paste. Anywhere else, pasted letters would be taken for commands.
      return (ready.page && PAGES[ready.page.name].type?.(ready, event.text.trim())) ?? { state: ready };
  }
}

/** The clock runs only while the player can see the cards. */
const isAway = ({ suspended, page, size }: State): boolean =>
  Boolean(suspended) || (page !== undefined && !PAGES[page.name].showsBoard) || isTooSmall(size);

/** The screen's next state, and what the app must do about it. */
function update(state: State, event: ScreenEvent): Reaction {
  const reaction = event.kind === 'model' ? following(state, event.model, event.events) : respond(state, event);
  // The app may tell of a model from before it has heard that the player is away.
  if (event.kind === 'model' && !reaction.actions) return reaction;
  const away = isAway(reaction.state);
  const attending: Action[] = away === state.model.away ? [] : [{ kind: 'away', away }];
  return { ...reaction, actions: [...attending, ...(reaction.actions ?? [])] };
}

export interface ScreenStore extends StateSource {
  dispatch(event: ScreenEvent): void;
  subscribe(listener: (event: ScreenEvent) => void): () => void;
}

/**
 * Holds all that the screen shows, outside React, so that each key of a burst sees what the one before it did. The
 * app's actions go to the host, and each model that it makes comes back as an event.
 */
export function createScreenStore(
  host: Pick<Host, 'model' | 'dispatch' | 'subscribe'>,
  { size, abilities }: Pick<State, 'size' | 'abilities'>,
  now: () => Moment,
  perform: (reaction: Reaction) => void,
): ScreenStore {
  const listeners = new Set<(event: ScreenEvent) => void>();
  // Ink measures the depth at once. A right guess spares the first frame a second layout.
  const { pile, roomy } = sizesOf(size);
  const measures = { depth: size.height - pile.height - (roomy ? 7 : 4), overflow: 0 };
  const time = ({ clock, date } = now()): Pick<State, 'now' | 'today'> => ({
    now: clock,
    today: dailySeed(new Date(date)),
  });
  let state: State = { model: host.model(), size, abilities, measures, cursor: 0, ...time() };

  function dispatch(event: ScreenEvent): void {
    const reaction = update({ ...state, ...time() }, event);
    state = reaction.state;
    for (const action of reaction.actions ?? []) host.dispatch(action);
    for (const listener of listeners) listener(event);
    perform(reaction);
  }

  host.subscribe((model, events) => dispatch({ kind: 'model', model, events }));
  dispatch({ kind: 'window', change: { size } });
  return {
    state: () => state,
    dispatch,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    measure(found) {
      const next = { ...state.measures, ...found };
      if (next.depth !== state.measures.depth || next.overflow !== state.measures.overflow)
        dispatch({ kind: 'window', change: { measures: next } });
    },
  };
}
