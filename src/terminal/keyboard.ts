// What only the timing of a terminal's input can tell: a sequence that came in pieces, a key that is held down, and a
// click that was meant for the window.
import { abandon, decode, ESC, type Input, type Report, waitFor } from './input.js';

/** Over a slow link, the rest of a key's sequence can come this long after its Esc was taken for the Esc key. */
const LATE_MS = 600;

/** How such a rest begins. A lone `[` or `O` may be a key too, so it waits a moment for more. */
const SEQUENCE_REST = /^(\[([\d<?[A-Z]|$)|O([\dA-Zj-y]|$))/;
const LATE_WAIT_MS = 300;

/** A held key starts to repeat within the first of these, and then repeats within the second. */
const REPEAT_DELAY_MS = 800;
const REPEAT_MS = 150;
/** A key that has been repeating is taken to be let go after this long a silence. */
const RELEASE_MS = 400;

/** The click that raises a window comes before the report of the focus, or within this time after it. */
const RAISE_MS = 200;

interface Setup {
  readonly onInputs: (inputs: readonly Input[]) => void;
  readonly onReport: (report: Report) => void;
  readonly actsOnce?: (key: string) => boolean;
  readonly escapedTab?: boolean;
}

/** A busy process runs its timers before it reads, so this lets in first whatever has already arrived. */
function after(milliseconds: number, work: () => void): () => void {
  let immediate: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => {
    immediate = setImmediate(work);
  }, milliseconds);
  return () => {
    clearTimeout(timer);
    clearImmediate(immediate);
  };
}

/** The key, if the inputs are all that one key. */
function soleKey(inputs: readonly Input[]): string | undefined {
  const [first, ...others] = inputs.map((input) => (input.kind === 'key' ? input.key : undefined));
  return others.every((key) => key === first) ? first : undefined;
}

/** Turns what is read from a terminal into the inputs that the player meant. */
export class Keyboard {
  readonly #setup: Setup;
  #rest = '';
  /** Whether `#rest` begins with an Esc that has already been passed on as a key. */
  #restIsLate = false;
  #cancelWait = (): void => {};
  #escapeAt = -Infinity;

  #last: { readonly key: string | undefined; readonly at: number; readonly held: boolean } | undefined;
  /** A key that may be a second press or a first repeat. Only a repeat has more right behind it. */
  #doubtful: readonly Input[] = [];
  #cancelDoubt = (): void => {};

  #raisesUntil = -Infinity;
  #isRaising = false;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  read(text: string): void {
    this.#cancelWait();
    const mayBeLate = this.#restIsLate || performance.now() - this.#escapeAt < LATE_MS;
    const joined = this.#rest.slice(this.#restIsLate ? 1 : 0) + text;
    const isLate = mayBeLate && SEQUENCE_REST.test(joined);
    const { inputs, rest } = decode(isLate ? ESC + joined : joined);
    this.#escapeAt = -Infinity;
    this.#rest = rest;
    this.#restIsLate = isLate && rest === ESC + joined;
    // The stray Esc may have closed the page that a late click was aimed at.
    this.#pass(isLate && inputs[0]?.kind === 'mouse' ? inputs.slice(1) : inputs);
    const isLone = this.#restIsLate && joined.length === 1;
    if (rest) this.#cancelWait = after(isLone ? LATE_WAIT_MS : waitFor(rest), () => this.#stopWaiting());
  }

  #stopWaiting(): void {
    const rest = this.#rest;
    const wasTyped = this.#restIsLate && /^.[[O][\d[]*$/.test(rest);
    const inputs = wasTyped ? decode(rest.slice(1)).inputs : abandon(rest);
    if (rest.endsWith(ESC)) this.#escapeAt = performance.now();
    this.#rest = '';
    this.#restIsLate = false;
    this.#pass(inputs);
  }

  #pass(decoded: readonly (Input | Report)[]): void {
    let inputs: Input[] = [];
    for (const input of decoded) {
      if (input.kind === 'focus' || input.kind === 'cursor') {
        this.#passUnlessHeld(inputs);
        inputs = [];
        if (input.kind === 'focus') this.#raisesUntil = input.focused ? performance.now() + RAISE_MS : Infinity;
        this.#setup.onReport(input);
      } else if (!this.#onlyRaisesWindow(input)) {
        const isBackTab = this.#setup.escapedTab && input.kind === 'key' && input.key === 'alt-tab';
        inputs.push(isBackTab ? { kind: 'key', key: 'back-tab' } : input);
      }
    }
    this.#passUnlessHeld(inputs);
  }

  /** At most one click is dropped, so a report that goes missing cannot kill the mouse. */
  #onlyRaisesWindow(input: Input): boolean {
    if (input.kind === 'mouse' && input.event.startsWith('wheel')) return false;
    if (input.kind === 'mouse' && !input.event.endsWith('press')) return this.#isRaising;
    this.#isRaising = input.kind === 'mouse' && performance.now() < this.#raisesUntil;
    this.#raisesUntil = -Infinity;
    return this.#isRaising;
  }

  /** Keys that were typed ahead come in one read, and all count. */
  #passUnlessHeld(inputs: readonly Input[]): void {
    if (inputs.length === 0) return;
    const { actsOnce, onInputs } = this.#setup;
    const [last, doubtful, key, at] = [this.#last, this.#doubtful, soleKey(inputs), performance.now()];
    const isAgain = key !== undefined && key === last?.key && at - last.at < REPEAT_DELAY_MS && actsOnce?.(key);
    const held = Boolean(isAgain && (doubtful.length + inputs.length > 1 || (last.held && at - last.at < RELEASE_MS)));
    this.#cancelDoubt();
    this.#last = { key, at, held };
    this.#doubtful = isAgain && !held ? inputs : [];
    if (!isAgain) onInputs([...doubtful, ...inputs]);
    else if (!held) {
      this.#cancelDoubt = after(REPEAT_MS, () => {
        this.#doubtful = [];
        onInputs(inputs);
      });
    }
  }
}
