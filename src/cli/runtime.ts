import type { Action, Effect, Message, Occasion, Playout, Request } from '../app/actions.js';
import type { Query } from '../app/assist/queue.js';
import type { Moment } from '../app/model.js';
import type { Attempt } from '../app/play/attempt.js';
import { firstModel, type Opening } from '../app/play/starting.js';
import type { Settings } from '../app/settings.js';
import { createStore, type Host } from '../app/store.js';
import { openQuery } from '../app/topics.js';
import { randomSeed } from '../game/deal.js';
import type { Result } from '../rules/result.js';
import type { Storage } from '../storage/storage.js';
import type { WorkerClient } from '../worker/client.js';

const RETRY_MS = 1000;
const GRADE_AFTER_MS = 100;

interface Setup {
  readonly opening: Opening;
  /** What is opened over that game at once. */
  readonly request?: Request;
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

const reply = (text: string, tone: Message['tone']): Action => ({ kind: 'reply', reply: { text, tone } });

const replyWith = (done: Result<string, string>): Action =>
  done.ok ? reply(done.value, 'good') : reply(done.reason, 'bad');

/** Runs the app in the real world: carries out its effects, and feeds their results back as actions. */
export function startRuntime({ opening, request, settings, storage, client, pace }: Setup): Runtime {
  const idSource = { token: Math.floor(Math.random() * 36 ** 8).toString(36), count: 1 };
  const first = firstModel(opening, { settings, idSource, now: now(), firstLaunch: storage.isEmpty() });
  const perform = (effect: Effect): void => (EFFECTS[effect.kind] as (effect: Effect) => void)(effect);
  const store = createStore(first, now, perform);
  const { dispatch } = store;
  const inPlay = (): string => store.model().attempt.id;
  /** A game is tried once until it changes, so one whose grade cannot be stored is not graded for ever. */
  const offered = new Set<string>();
  let thinking: Query | undefined;
  let pacer: NodeJS.Timeout | undefined;
  let grader: NodeJS.Timeout | undefined;
  let retry: NodeJS.Timeout | undefined;

  /** A fault in the saves or the results waits until the game shows, where it makes sense and will be read. */
  function tellFaults(waitsForGame = false, faults = storage.takeFaults()): void {
    for (const fault of faults) dispatch({ kind: 'notice', notice: { text: `${fault}.`, tone: 'bad', waitsForGame } });
  }

  function think(query: Query | undefined): void {
    if (query === thinking) return;
    thinking = query;
    client.cancel();
    if (!query) return;
    client
      .run(query, (fraction) => dispatch({ kind: 'progress', query, fraction }))
      .then(
        (answer) => answer && dispatch({ kind: 'answer', query, ...answer }),
        () => dispatch({ kind: 'no-answer', query }),
      );
  }

  function commit(): void {
    const trouble = storage.flush(inPlay());
    clearTimeout(retry);
    if (trouble) retry = setTimeout(commit, RETRY_MS);
    if (trouble !== store.model().trouble) dispatch({ kind: 'trouble', trouble });
    tellFaults();
  }

  /** Stores first, so as to read the latest. */
  function look(read: () => Action, waitsForGame = false): void {
    commit();
    dispatch(read());
    tellFaults(waitsForGame);
  }

  function gradeNext(): void {
    if (store.model().tasks.some(({ query, awaited }) => query.topic === 'review' && !awaited)) return;
    const id = storage.ungraded(inPlay()).find((candidate) => !offered.has(candidate));
    if (id === undefined) return;
    offered.add(id);
    const attempt = storage.openToGrade(id);
    if (attempt) dispatch({ kind: 'ungraded', attempt });
  }

  function readResults(occasion?: Occasion): void {
    look(() => ({ kind: 'results', results: storage.results(), occasion }), true);
    // Looking for a game to grade reads the results again, which must not hold up the answer to a key.
    clearTimeout(grader);
    grader = setTimeout(gradeNext, GRADE_AFTER_MS);
  }

  const EFFECTS: { readonly [E in Effect as E['kind']]: (effect: E) => void } = {
    save({ attempt }) {
      offered.delete(attempt.id);
      storage.save(attempt);
    },
    record: ({ result }) => storage.record(result),
    remember: ({ change }) => storage.remember(change),
    'keep-try': ({ tried }) => storage.practice.keepTry(tried),
    think: ({ query }) => think(query),
    'keep-review'({ id, grading, asked }) {
      commit();
      storage.keepReview(id, grading, asked);
      readResults();
    },
    pace({ playout }) {
      clearInterval(pacer);
      pacer = playout && setInterval(() => dispatch({ kind: 'step' }), pace[playout]);
    },
    'draw-seed': ({ variant }) => dispatch({ kind: 'new', ...variant, seed: randomSeed() }),
    'read-results': ({ occasion }) => readResults(occasion),
    'read-puzzles': ({ request }) =>
      look(() => {
        const own =
          request.kind === 'practice' ? storage.practice.ownPuzzles(request.suits) : (store.model().puzzles?.own ?? []);
        return { kind: 'puzzles', puzzles: { ...storage.practice.course(), own }, request };
      }),
    'list-games': () => look(() => ({ kind: 'listed', games: storage.games() })),
    'reset-statistics': () => look(() => replyWith(storage.resetStatistics())),
    'reset-progress': () => look(() => replyWith(storage.practice.reset())),
    'drop-puzzle': ({ id }) => storage.practice.drop(id),
    open: ({ id, purpose }) =>
      look(() => {
        const attempt = storage.open(id, purpose);
        return attempt.ok ? { kind: 'opened', attempt: attempt.value, purpose } : reply(`${attempt.reason}.`, 'bad');
      }),
    'find-daily': ({ seed, variant }) =>
      look(() => {
        const attempt = storage.resumeDaily(seed, variant);
        return attempt ? { kind: 'opened', attempt, purpose: 'resume' } : { kind: 'deal-daily', seed, variant };
      }),
  };

  const { suits, difficulty } = store.model().settings;
  if (suits !== settings.suits) storage.remember({ suits });
  if (opening.kind === 'start' && opening.difficulty) storage.remember({ difficulty });
  const openingFaults = storage.takeFaults();
  // The clock of a resumed game starts here.
  dispatch(request ?? { kind: 'tick' });
  tellFaults(true, openingFaults);

  return {
    ...store,
    commit,
    warmUp() {
      readResults('launch');
      think(openQuery(store.model()));
    },
    sync() {
      commit();
      storage.sync();
    },
    close() {
      dispatch({ kind: 'away', away: true });
      clearTimeout(retry);
      clearTimeout(grader);
      client.close();
      return { cause: storage.flush(undefined), unsaved: storage.unsaved() };
    },
  };
}
