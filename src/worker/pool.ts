import { USUAL_SECONDS } from '../solver/budget.js';
import type { WorkerClient } from './client.js';
import type { Job, Solved } from './solve-job.js';

type Client = Pick<WorkerClient, 'run' | 'cancel' | 'close'>;

interface Batch {
  readonly size: number;
  readonly jobAt: (index: number) => Job;
  /** Called in the order of the jobs, whichever finishes first. */
  readonly onSolved: (solved: Solved, index: number) => void;
  readonly stop?: AbortSignal;
}

/** A deal is left to one thread for this long, so that all but hard deals get the same line however many there are. */
const SECONDS_ALONE = 1;

/** A proof beats none, a shorter win a longer, and a win that is proven shortest any other. */
const isBetter = (one: Solved, other: Solved): boolean =>
  one.status !== 'unknown' &&
  (other.status === 'unknown' || one.provenShortest || one.moves.length < other.moves.length);

/** The search of one deal, by one thread or several. They share its time limit. */
class SharedSearch {
  readonly clients = new Set<Client>();
  best: Solved | undefined;
  private threads = 0;
  private settled = false;
  private readonly began = performance.now();

  constructor(private readonly job: Job) {}

  /** In how many seconds another thread should join; `Infinity` if none should. */
  wantsHelpIn(): number {
    const { fair, shortest, seconds = USUAL_SECONDS } = this.job;
    const from = Math.max(shortest ? 0 : SECONDS_ALONE, this.elapsed());
    return fair || this.settled || from >= seconds ? Infinity : from - this.elapsed();
  }

  async join(client: Client): Promise<void> {
    const { job } = this;
    const thread = this.threads++;
    const late = thread === 0 ? 0 : this.elapsed();
    const seconds = thread === 0 ? job.seconds : Math.max(0, (job.seconds ?? USUAL_SECONDS) - late);
    this.clients.add(client);
    const solved = await client.run({ ...job, seconds, thread });
    this.clients.delete(client);
    this.settled = true;
    if (!solved) return;
    const best = this.best && !isBetter(solved, this.best) ? this.best : solved;
    this.best = { ...best, seconds: Math.max(late + solved.seconds, this.best?.seconds ?? 0) };
    if (solved.status === 'lost' || solved.provenShortest || (solved.status === 'won' && !job.shortest)) {
      for (const other of this.clients) other.cancel();
    }
  }

  private elapsed(): number {
    return (performance.now() - this.began) / 1000;
  }
}

/**
 * Solves deals on worker threads until all are done or the batch is stopped, and then closes the clients. Once every
 * deal has been handed out, a free thread joins the hard deal that has the fewest.
 */
export async function solveInPool(clients: readonly Client[], { size, jobAt, onSolved, stop }: Batch): Promise<void> {
  const unreported = new Map<number, SharedSearch>();
  const sleepers: (() => void)[] = [];
  let handedOut = 0;
  let reported = 0;
  let closed = false;

  function wakeAll(): void {
    for (const wake of sleepers.splice(0)) wake();
  }

  function close(): void {
    closed = true;
    for (const client of clients) client.close();
    wakeAll();
  }

  /** Until the time has passed, or a search has ended. A timer that is left over must not keep the process alive. */
  const sleep = (seconds: number): Promise<void> =>
    new Promise((wake) => {
      sleepers.push(wake);
      setTimeout(wake, Math.max(0, 1000 * seconds)).unref();
    });

  async function takePart(search: SharedSearch, client: Client): Promise<void> {
    await search.join(client);
    for (let next = unreported.get(reported); next?.best && next.clients.size === 0; next = unreported.get(reported)) {
      unreported.delete(reported);
      onSolved(next.best, reported++);
    }
    wakeAll();
  }

  async function work(client: Client): Promise<void> {
    while (!closed && handedOut < size) {
      const search = new SharedSearch(jobAt(handedOut));
      unreported.set(handedOut++, search);
      await takePart(search, client);
    }
    while (!closed) {
      const open = [...unreported.values()].filter((search) => search.wantsHelpIn() < Infinity);
      if (open.length === 0) return;
      const [hard] = open.filter((search) => search.wantsHelpIn() <= 0).sort((a, b) => a.clients.size - b.clients.size);
      await (hard ? takePart(hard, client) : sleep(Math.min(...open.map((search) => search.wantsHelpIn()))));
    }
  }

  stop?.addEventListener('abort', close);
  await Promise.all(clients.map(work)).finally(close);
}
