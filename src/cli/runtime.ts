import type { Effect } from '../app/actions.js';
import type { Query } from '../app/assist/queries.js';
import { type Moment, openQuery, type Playout } from '../app/model.js';
import type { Attempt } from '../app/play/attempt.js';
import { firstModel, type Opening } from '../app/play/starting.js';
import type { Settings } from '../app/settings.js';
import { createStore, type Host } from '../app/store.js';
import type { Storage } from '../storage/storage.js';
import type { WorkerClient } from '../worker/client.js';
import { randomSeed } from '../worker/random-seed.js';

const RETRY_MS = 1000;

interface Setup {
  readonly opening: Opening;
  readonly settings: Settings;
  readonly storage: Storage;
  readonly client: WorkerClient;
  /** Milliseconds between the moves of each kind of playout. */
  readonly pace: Readonly<Record<Playout, number>>;
}

export interface Runtime extends Host {
  /** Starts the work that can wait until the first frame is on screen. */
  warmUp(): void;
  /** Stops the clock and stores everything. Returns what could not be stored, and why. */
  close(): { readonly cause: string | undefined; readonly unsaved: readonly Attempt[] };
}

const now = (): Moment => ({ clock: performance.now(), date: Date.now() });

/** Runs the app in the real world: carries out its effects, and feeds their results back as actions. */
export function startRuntime({ opening, settings, storage, client, pace }: Setup): Runtime {
  const token = Math.floor(Math.random() * 36 ** 8).toString(36);
  const store = createStore(firstModel(opening, settings, token, now()), now, perform);
  const { dispatch } = store;
  let pacer: NodeJS.Timeout | undefined;
  let retry: NodeJS.Timeout | undefined;

  const complain = (text: string): void => dispatch({ kind: 'notice', notice: { text: `${text}.`, tone: 'bad' } });

  function tellFaults(): void {
    const faults = storage.takeFaults();
    if (faults.length > 0) complain(faults.join('. '));
  }

  function think(query: Query | undefined): void {
    client.cancel();
    if (!query) return;
    client
      .run(query, (fraction) => dispatch({ kind: 'progress', query, fraction }))
      .then(
        (answer) => answer && dispatch({ kind: 'answer', query, answer }),
        () => dispatch({ kind: 'no-answer', query }),
      );
  }

  function commit(): void {
    const trouble = storage.flush(store.model().attempt.id);
    clearTimeout(retry);
    if (trouble) retry = setTimeout(commit, RETRY_MS);
    if (trouble !== store.model().trouble) dispatch({ kind: 'trouble', trouble });
  }

  /** Effects that read what is stored. They store first, so as to read the latest. */
  function look(effect: Effect): void {
    commit();
    if (effect.kind === 'read-results') dispatch({ kind: 'results', results: storage.results() });
    if (effect.kind === 'list-games') dispatch({ kind: 'listed', games: storage.games() });
    if (effect.kind === 'open') {
      const attempt = storage.open(effect.id, effect.purpose);
      if (attempt.ok) dispatch({ kind: 'opened', attempt: attempt.value, purpose: effect.purpose });
      else complain(attempt.reason);
    }
    if (effect.kind === 'find-daily') {
      const attempt = storage.resumeDaily(effect.seed, effect.variant);
      dispatch(attempt ? { kind: 'opened', attempt, purpose: 'resume' } : { ...effect, kind: 'deal-daily' });
    }
    tellFaults();
  }

  function setPace(playout: Playout | undefined): void {
    clearInterval(pacer);
    pacer = playout && setInterval(() => dispatch({ kind: 'step' }), pace[playout]);
  }

  function perform(effect: Effect): void {
    if (effect.kind === 'save') storage.save(effect.attempt);
    else if (effect.kind === 'record') storage.record(effect.result);
    else if (effect.kind === 'remember') storage.remember(effect.change);
    else if (effect.kind === 'think') think(effect.query);
    else if (effect.kind === 'pace') setPace(effect.playout);
    else if (effect.kind === 'draw-seed') dispatch({ kind: 'new', variant: effect.variant, seed: randomSeed() });
    else look(effect);
  }

  const { suits } = store.model().settings;
  if (suits !== settings.suits) storage.remember({ suits });
  // The clock of a resumed game starts here.
  dispatch({ kind: 'tick' });
  tellFaults();

  return {
    ...store,
    commit,
    warmUp() {
      const { proving, insight } = store.model();
      if (!insight.query && (proving || insight.chore)) think(openQuery(store.model()));
    },
    close() {
      dispatch({ kind: 'away', away: true });
      clearTimeout(retry);
      client.close();
      return { cause: storage.flush(undefined), unsaved: storage.unsaved() };
    },
  };
}
