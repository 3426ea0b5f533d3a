import type { Host } from '../app/store.js';
import { awaitedRow, mustWait } from '../app/topics.js';
import type { Abilities } from '../terminal/abilities.js';
import type { Input } from '../terminal/input.js';
import { strokesBetween } from '../terminal/rows.js';
import { onSuspend } from '../terminal/signals.js';
import type { Terminal } from '../terminal/terminal.js';
import { hitAt, type Root } from './hooks.js';
import { actsOnce, isEscapeCostly } from './keys.js';
import { mount } from './mount.js';
import type { State } from './state.js';
import { createScreenStore, type ScreenStore } from './store.js';

/** A player who has waited this long for an answer, and then presses Esc or q, means it for the wait. */
const PATIENCE_MS = 1000;

const INTERRUPTS = ['escape', 'q', 'Q'];

/**
 * Hands inputs to the store in the order typed. They wait behind a key whose answer is still on its way, such as a hint.
 * The promise is kept once all that need not wait have been taken.
 */
export function inputQueue(
  store: ScreenStore,
  root: Root,
  now: () => number,
): (inputs: readonly Input[]) => Promise<void> {
  let queue: Input[] = [];
  let draining: Promise<void> | undefined;
  let takenAt = now();

  /** Esc or q, or a click on the button of either. */
  function interrupts(input: Input): boolean {
    if (input.kind !== 'mouse') return input.kind === 'key' && INTERRUPTS.includes(input.key);
    const target = input.event === 'press' ? hitAt(root, input)?.target : undefined;
    return target?.kind === 'command' && INTERRUPTS.includes(target.command.keys[0]);
  }

  function isHeldUp([next] = queue): boolean {
    const { model } = store.state();
    // The click that began the wait has still to be let go of.
    if (!mustWait(model) || (next.kind === 'mouse' && next.event === 'release')) return false;
    return !interrupts(next) || awaitedRow(model)?.judgesMove === true;
  }

  async function drain(): Promise<void> {
    while (queue.length > 0 && !isHeldUp()) {
      const input = queue.shift() as Input;

      // React draws in a microtask, and a click must meet the layout that the inputs before it have made.
      if (input.kind === 'mouse' && input.event === 'press') await Promise.resolve();
      takenAt = now();
      store.dispatch(input.kind === 'mouse' ? { ...input, hit: hitAt(root, input) } : input);
    }
    draining = undefined;
  }

  const wake = (): Promise<void> => (draining ??= Promise.resolve().then(drain));

  store.subscribe((event) => {
    // What was typed before a warning was meant for the move after it, and must not overrule it unseen.
    if (event.kind === 'model' && event.events.some(({ kind }) => kind === 'held-back'))
      queue = queue.filter((input) => input.kind === 'key' && input.key.toLowerCase() === 'q');
    if (queue.length > 0) void wake();
  });
  return (inputs) => {
    const cutsIn = queue.length > 0 && now() - takenAt > PATIENCE_MS && inputs.some(interrupts);
    queue = cutsIn ? inputs.slice(inputs.findIndex(interrupts)) : queue.concat(inputs);
    return wake();
  };
}

const FRAME_MS = 33;

interface WaysOut {
  readonly quit: () => void;
  readonly hangUp: () => void;
}

/** Milliseconds until the screen changes by itself, if it will. */
function restingTime({ model: { countedTo, attempt, settings }, animation }: State): number | undefined {
  if (animation) return FRAME_MS;
  if (countedTo === undefined || settings.hideScore) return undefined;
  return Math.max(0, 1001 - (attempt.milliseconds % 1000) - (performance.now() - countedTo));
}

/** Plays the game on a terminal. It resolves once the first frame is drawn, and takes a way out when it is over. */
export async function runScreen(host: Host, terminal: Terminal, abilities: Abilities, waysOut: WaysOut): Promise<void> {
  const store = createScreenStore(
    host,
    { size: terminal.size(), abilities },
    () => ({ clock: performance.now(), date: Date.now() }),
    ({ quit, copy }) => {
      if (copy) terminal.copy(copy);
      if (quit) waysOut.quit();
    },
  );
  const { root, rows } = mount(store);
  const take = inputQueue(store, root, () => performance.now());
  let painted: readonly string[] = [];
  let wipe = false;
  let due = false;
  let wake: NodeJS.Timeout | undefined;

  function paint(): void {
    due = false;
    // Stored first, shown second. What storing has to say is painted straight after.
    host.commit();
    clearTimeout(wake);
    if (!terminal.entered) return;
    const state = store.state();
    const frame = rows();
    terminal.setMouse(state.model.settings.mouse);
    terminal.paint(strokesBetween(wipe ? [] : painted, frame, state.size.width), wipe);
    [painted, wipe] = [frame, false];
    const rest = restingTime(state);
    if (rest !== undefined) wake = setTimeout(() => host.dispatch({ kind: 'tick' }), rest);
  }

  function redraw(change: Partial<Pick<State, 'abilities' | 'suspended'>> = {}): void {
    wipe = true;
    store.dispatch({ kind: 'window', change: { ...change, size: terminal.size() } });
  }

  function leave(): void {
    store.dispatch({ kind: 'window', change: { suspended: true } });
    host.sync();
    terminal.leave();
  }

  function enter(): void {
    terminal.enter();
    redraw({ suspended: false });
  }

  const CONTROLS: ReadonlyMap<string, () => void> = new Map([
    ['ctrl-z', onSuspend(leave, enter)],
    ['ctrl-l', () => redraw()],
    ['ctrl-c', waysOut.quit],
  ]);

  /** The terminal's own keys never wait for an answer. */
  async function takeAll(inputs: readonly Input[]): Promise<void> {
    // With no shell to stop for, Ctrl-Z only left the screen, and Enter brings it back.
    if (!terminal.entered) return enter();
    let from = 0;
    for (const [i, input] of inputs.entries()) {
      const control = input.kind === 'key' && CONTROLS.get(input.key);
      if (!control) continue;
      await take(inputs.slice(from, i));
      control();
      from = i + 1;
    }
    await take(inputs.slice(from));
  }

  // React draws in a microtask, so a burst of keys is drawn, stored and painted once.
  store.subscribe(() => {
    if (!due) setImmediate(paint);
    due = true;
  });
  terminal.enter();
  paint();
  terminal.listen({
    onInputs: takeAll,
    actsOnce: (key) => actsOnce(store.state(), key),
    isEscapeCostly: () => isEscapeCostly(store.state()),
    // It waits behind the keys that came before it.
    onFocusLost: () => take([]).then(() => store.dispatch({ kind: 'focus-lost' })),
    onResize: () => redraw(),
    onHangUp: waysOut.hangUp,
    onWideGlyphs: () => redraw({ abilities: { ...abilities, unicode: false } }),
  });
}
