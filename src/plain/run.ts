import { awaited, queued } from '../app/assist/queue.js';
import type { Model } from '../app/model.js';
import { viewShown } from '../app/modes/stack.js';
import type { Host } from '../app/store.js';
import { mustWait, rowOf } from '../app/topics.js';
import { spoken } from '../app/words/voice.js';
import { excerpt } from '../notation/text.js';
import { instructionOf } from './commands.js';
import { type Instruction, PAUSED } from './instructions.js';
import { narrate, narrateOpening } from './narration.js';
import { keptApart, VOICE } from './speech.js';

/** How long a script's `show` waits to say whether the deal is winnable. */
const PROOF_WAIT_MS = 2000;

interface Console {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  readonly write: (text: string) => void;
  /** A person waits only for answers that bear on the next line. A script waits for all, to get the same ones each time. */
  readonly interactive: boolean;
}

/** Whether all has been said that the last line will bring about. */
const isSettled = (model: Model): boolean =>
  !model.mode.playout && !awaited(model) && !model.tasks.some(({ query }) => rowOf(query).announced);

function restOf(left: readonly string[], model: Model): readonly string[] {
  if (model.away) return [PAUSED];
  const lines = left.length > 0 ? left : (viewShown(model).more ?? []);
  return lines.length > 0 ? lines : ['There is no more to say.'];
}

/** Plays the game in typed lines and spoken sentences, until the player quits or the lines end. */
export async function runPlain(host: Host, { lines, write, interactive }: Console): Promise<void> {
  let unsaid: readonly string[] = [];
  let lastSaid = '';
  /** Set from a warning until all the lines that were typed before it have gone by. */
  let isWarningUnread = false;
  let onChange = (): void => {};

  const worded = (line: string): string => (interactive ? keptApart(spoken(line, VOICE)) : spoken(line, VOICE));

  function speak(report: readonly string[] = []): void {
    // Stored first, said second.
    host.commit();
    const text = [...unsaid, ...report].map((line) => `${worded(line)}\n`).join('');
    unsaid = [];
    lastSaid += text;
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

  host.subscribe((model, events) => {
    unsaid = [...unsaid, ...narrate(model, events)];
    if (interactive && events.some(({ kind }) => kind === 'held-back')) {
      isWarningUnread = true;
      setImmediate(() => {
        isWarningUnread = false;
      });
    }
    queueMicrotask(() => {
      if (unsaid.length > 0) speak();
      onChange();
    });
  });

  speak(narrateOpening(host.model()));
  const isReady = interactive ? (model: Model): boolean => !mustWait(model) : isSettled;
  let asked: Instruction['ifYes'];
  /** What the last answer left for `more`. */
  let rest: readonly string[] = [];
  for await (const line of lines) {
    // A person's empty line stops whatever is being waited for.
    if (!interactive || line.trim() !== '') await until(isReady);
    if (!interactive && line.trim() === 'show') await until((model) => !queued(model, 'proof'), PROOF_WAIT_MS);
    const { actions = [], report, brief, ifYes, repeat, more, quit } = instructionOf(line, host.model(), asked);
    if (quit) return;
    if (isWarningUnread) {
      speak([`You typed "${excerpt(line.trim())}" before that warning, so it is left out.`]);
      continue;
    }
    asked = ifYes;
    if (repeat) write(lastSaid);
    if (actions.length === 0 && !report && !more) continue;
    lastSaid = '';
    host.dispatch({ kind: 'tick' });
    for (const action of actions) host.dispatch(action);
    const short = interactive ? brief?.(host.model()) : undefined;
    speak(more ? restOf(rest, host.model()) : (short?.first ?? report?.(host.model())));
    rest = short?.rest ?? [];
  }
  await until(isReady);
}
