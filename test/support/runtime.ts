import { onTestFinished } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/app/settings.js';
import { startRuntime } from '../../src/cli/runtime.js';
import { foldersOf } from '../../src/storage/files.js';
import { Storage } from '../../src/storage/storage.js';
import { findingFor } from './app.js';
import { newHome } from './home.js';

/** Stands in for the worker thread: it answers on a later turn of the event loop, and never on an `ignored` topic. */
function clientIgnoring(ignored) {
  let turn = null;
  const cancel = () => clearImmediate(turn);
  const run = (query) =>
    new Promise((resolve) => {
      if (ignored.includes(query.topic)) return;
      turn = setImmediate(() => resolve({ finding: findingFor(query) }));
    });
  return { run, cancel, close: cancel };
}

/** The real runtime and storage, in this process. */
export function runtimeWith(opening, { home = newHome(), ignored = [], request } = {}) {
  const runtime = startRuntime({
    opening,
    request,
    settings: { ...DEFAULT_SETTINGS, animation: false },
    storage: new Storage(foldersOf({ SPIDER_HOME: home }), false),
    client: clientIgnoring(ignored),
    pace: { line: 0, finish: 0, goal: 0, replay: 0 },
  });
  onTestFinished(() => void runtime.close());
  runtime.warmUp();
  return runtime;
}
