// Effects that follow from a change of model, whichever action caused it. So no action can forget to save.
import type { Effect } from './actions.js';
import { type Model, openQuery, realAttempt } from './model.js';
import { isStarted, outcomeOf } from './play/attempt.js';
import { changesResult, resultOf } from './records/results.js';

function storing(before: Model, after: Model): (Effect | false)[] {
  const [was, attempt] = [realAttempt(before), realAttempt(after)];
  const clockRan = before.countedTo !== undefined;
  if (was.id !== attempt.id) {
    return [clockRan && { kind: 'save', attempt: was }, { kind: 'read-results', occasion: 'new-game' }];
  }
  const counts = changesResult(was, attempt);
  const changed = counts || attempt.game !== was.game || (clockRan && after.countedTo === undefined);
  return [
    counts && { kind: 'record', result: resultOf(attempt) },
    changed && isStarted(attempt) && { kind: 'save', attempt },
    counts && outcomeOf(attempt) === 'won' && { kind: 'read-results' },
  ];
}

export function effectsOf(before: Model, after: Model): Effect[] {
  const query = openQuery(after);
  const { suits, difficulty } = after.settings;
  const effects: (Effect | false)[] = [
    ...storing(before, after),
    suits !== before.settings.suits && { kind: 'remember', change: { suits } },
    difficulty !== before.settings.difficulty && { kind: 'remember', change: { difficulty } },
    query !== openQuery(before) && { kind: 'think', query },
    after.playout !== before.playout && { kind: 'pace', playout: after.playout },
  ];
  return effects.filter((effect) => effect !== false);
}
