import { type Model, openQuery } from '../app/model.js';
import type { Host } from '../app/store.js';
import { spoken } from '../app/words/voice.js';
import { orderOf } from './commands.js';
import { describeGame, narrate } from './narration.js';
import { VOICE } from './speech.js';

/** How long a script's `show` waits to say whether the deal is winnable. */
const PROOF_WAIT_MS = 2000;

interface Console {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  readonly write: (text: string) => void;
  /** A person types ahead of slow answers. A script waits for each, so that it always gets the same ones. */
  readonly interactive: boolean;
}

/** Plays the game in typed lines and spoken sentences, until the player quits or the lines end. */
export async function runPlain(host: Host, { lines, write, interactive }: Console): Promise<void> {
  let unsaid: readonly string[] = [];
  let onChange = (): void => {};

  function speak(more: readonly string[] = []): void {
    // Stored first, said second.
    host.commit();
    const text = [...unsaid, ...more].map((line) => `${spoken(line, VOICE)}\n`).join('');
    unsaid = [];
    if (text) write(text);
  }

  const until = (done: (model: Model) => boolean, most?: number): Promise<void> =>
    new Promise((resolve) => {
      const timer = most === undefined ? undefined : setTimeout(resolve, most);
      onChange = () => {
        if (!done(host.model())) return;
        clearTimeout(timer);
        resolve();
      };
      onChange();
    });

  const settled = (model: Model): boolean => !model.playout && [undefined, 'proof'].includes(openQuery(model)?.topic);

  host.subscribe((before, after) => {
    // Each step of a playout would repeat how to stop it.
    const quiet = before.playout && after.playout ? { ...after, notice: before.notice } : after;
    unsaid = [...unsaid, ...narrate(before, quiet)];
    queueMicrotask(() => {
      if (unsaid.length > 0) speak();
      onChange();
    });
  });

  const first = host.model();
  const blank = { ...first, notice: undefined, replay: undefined };
  speak([...(first.replay ? [] : describeGame(first)), ...narrate(blank, first), 'Type help for the commands.']);
  if (!interactive) await until(settled);
  for await (const line of lines) {
    if (!interactive && line.trim() === 'show') await until((model) => !model.proving, PROOF_WAIT_MS);
    const { actions = [], report, quit } = orderOf(line, host.model());
    if (quit) return;
    host.dispatch({ kind: 'tick' });
    for (const action of actions) host.dispatch(action);
    speak(report?.(host.model()));
    if (!interactive) await until(settled);
  }
}
