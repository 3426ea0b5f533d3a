import type { Effect } from './actions.js';
import { type Model, openQuery } from './model.js';
import { isStarted, outcomeOf } from './play/attempt.js';
import { resultOf } from './records/results.js';

function storing(before: Model, after: Model): Effect[] {
  const [was, attempt] = [before.attempt, after.attempt];
  const clockRan = before.countedTo !== undefined;
  if (was.id !== attempt.id) return clockRan ? [{ kind: 'save', attempt: was }] : [];
  if (!isStarted(attempt)) return [];
  const outcome = outcomeOf(attempt);
  const counts = !isStarted(was) || outcome !== outcomeOf(was);
  const changed = attempt.game !== was.game || attempt.helped !== was.helped;
  const effects: (Effect | false)[] = [
    // The result goes first: if the save is then cut off, winning again is still one win.
    counts && { kind: 'record', result: resultOf(attempt) },
    (counts || changed || (clockRan && after.countedTo === undefined)) && { kind: 'save', attempt },
    counts && outcome === 'won' && { kind: 'read-results' },
  ];
  return effects.filter((effect) => effect !== false);
}

/** Effects that follow from a change of model, whichever action caused it. So no action can forget to save. */
export function effectsOf(before: Model, after: Model): Effect[] {
  const query = openQuery(after);
  const { suits } = after.settings;
  const effects: (Effect | false)[] = [
    ...storing(before, after),
    suits !== before.settings.suits && { kind: 'remember', change: { suits } },
    query !== openQuery(before) && { kind: 'think', query },
    after.playout !== before.playout && { kind: 'pace', playout: after.playout },
  ];
  return effects.filter((effect) => effect !== false);
}
