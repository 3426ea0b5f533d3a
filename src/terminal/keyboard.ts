// What only the timing of a terminal's input can tell: a sequence that came in pieces, a key that is held down, and a
// click that was meant for the window.
import { abandon, decode, ESC, type Input, mayBeTyped, type Report, waitFor } from './input.js';

/** How long a lone Esc waits to see if it begins a sequence. Over a slow link, the rest can be half a second late. */
const ESCAPE_MS = { usual: 50, costly: 520 };

/** What follows the Esc in a sequence that a terminal may send, as far as it has come. */
const SEQUENCE = /^(\[(<|[\d;?]*([A-Z~]|$)|\[([A-E]|$))|O[\d;]*([A-Zj-y]|$)|\]\d+;)/;

/**
 * A held key pauses and then repeats: every few tens of milliseconds, or after the longest pause every few hundreds.
 * Quick taps have no such pause, and two after a pause are a double tap.
 */
const HOLD = { pause: 180, longPause: 900, longestPause: 1200, repeat: 110, slowRepeat: 450, repeats: 3 };

/** The click that raises a window comes before the report of the focus, or within this time after it. */
const RAISE_MS = 200;

export interface KeyListeners {
  /** All that arrived in one read, so that a burst is drawn once. */
  readonly onInputs: (inputs: readonly Input[]) => void;
  /** Whether holding this key down must count as one press. */
  readonly actsOnce: (key: string) => boolean;
  /** Whether an Esc that turns out to be part of a sequence would have done harm by then. */
  readonly isEscapeCostly: () => boolean;
}

interface Setup extends KeyListeners {
  readonly onReport: (report: Report) => void;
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
  #escapePassed = false;
  #cancelWait = (): void => {};

  #last: { readonly key?: string; readonly at: number } = { at: -Infinity };
  /** The reads that may be presses or repeats of the last key, and how soon one more would be a repeat. */
  #doubtful: (readonly Input[])[] = [];
  #repeatsWithin = 0;
  #cancelDoubt = (): void => {};

  #raisesUntil = -Infinity;
  #isRaising = false;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  read(text: string): void {
    this.#cancelWait();
    if (mayBeTyped(this.#rest) && !SEQUENCE.test(this.#rest.slice(1) + text)) this.#abandonRest();
    const whole = this.#rest + (this.#setup.escapedTab ? text.replaceAll(`${ESC}\t`, `${ESC}[Z`) : text);
    const { inputs, rest } = decode(whole);
    // The Esc that was passed on may have closed the page that a late click was aimed at.
    const isStale = this.#escapePassed && inputs[0]?.kind === 'mouse';
    this.#rest = rest;
    this.#escapePassed &&= rest === whole;
    this.#pass(inputs.slice(Number(isStale)));
    if (rest) this.#awaitRest();
  }

  /** A lone Esc is passed on soon, but is kept, so that the late rest of a sequence is never read as letters. */
  #awaitRest(): void {
    const isLone = this.#rest === ESC && !this.#escapePassed;
    const wait = isLone ? ESCAPE_MS[this.#setup.isEscapeCostly() ? 'costly' : 'usual'] : waitFor(this.#rest);
    this.#cancelWait = after(wait, () => {
      if (!isLone) return this.#abandonRest();
      this.#escapePassed = true;
      this.#pass(abandon(ESC));
      this.#awaitRest();
    });
  }

  #abandonRest(): void {
    const inputs = abandon(this.#rest).slice(Number(this.#escapePassed && mayBeTyped(this.#rest)));
    this.#rest = '';
    this.#escapePassed = false;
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
      } else if (!this.#onlyRaisesWindow(input)) inputs.push(input);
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

  /** The same key after a pause waits a moment, to see whether more follow. Keys typed ahead come in one read. */
  #passUnlessHeld(inputs: readonly Input[]): void {
    if (inputs.length === 0) return;
    const [key, at] = [soleKey(inputs), performance.now()];
    const pause = at - this.#last.at;
    const mayRepeat = this.#doubtful.length > 0 || (pause >= HOLD.pause && pause <= HOLD.longestPause);
    const isDoubtful = key !== undefined && key === this.#last.key && mayRepeat && this.#setup.actsOnce(key);
    this.#last = { key, at };
    this.#cancelDoubt();
    if (isDoubtful) this.#doubt(inputs, pause);
    else this.#endDoubt(inputs);
  }

  #doubt(inputs: readonly Input[], pause: number): void {
    const count = this.#doubtful.push(inputs);
    // A slow link may bunch the repeats, and leave gaps between them.
    if (pause >= HOLD.longPause || inputs.length > 1 || count >= HOLD.repeats) this.#repeatsWithin = HOLD.slowRepeat;
    else if (count === 1) this.#repeatsWithin = HOLD.repeat;
    this.#cancelDoubt = after(this.#repeatsWithin, () => this.#endDoubt([]));
  }

  #endDoubt(next: readonly Input[]): void {
    const presses = this.#doubtful.length < HOLD.repeats ? this.#doubtful.flat() : [];
    this.#doubtful = [];
    this.#setup.onInputs([...presses, ...next]);
  }
}
