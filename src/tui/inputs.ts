import { awaitedRow, mustWait } from '../app/topics.js';
import type { Input } from '../terminal/input.js';
import { hitAt, type Root } from './hooks/useLayout.js';
import type { ScreenStore } from './store.js';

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
