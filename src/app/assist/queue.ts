// The worker's one queue of tasks.
import { PLAY } from '../mode.js';
import { awaited, type Lasting, type Model, say, stopWaiting } from '../model.js';
import { WAITING } from '../words/assist.js';
import { PRIORITIES, type Priority, type Query, type Task, type Topic } from './queries.js';

/** The one query that should be worked on now. */
export const openQuery = ({ tasks }: Lasting): Query | undefined => tasks[0]?.query;

/** Puts a query ahead of those of its priority, and in place of any there on its topic. */
export function enqueue<M extends Lasting>(model: M, priority: Priority, query: Query): M {
  const others = model.tasks.filter((task) => task.priority !== priority || task.query.topic !== query.topic);
  const rank = (task: Task): number => PRIORITIES.indexOf(task.priority);
  return { ...model, tasks: [{ query, priority }, ...others].sort((a, b) => rank(a) - rank(b)) };
}

export const dropTasks = <M extends Lasting>(model: M, ...priorities: Priority[]): M => ({
  ...model,
  tasks: model.tasks.filter(({ priority }) => !priorities.includes(priority)),
});

export const queued = <T extends Topic>({ tasks }: Lasting, topic: T): Extract<Query, { topic: T }> | undefined =>
  tasks.map(({ query }) => query).findLast((query): query is Extract<Query, { topic: T }> => query.topic === topic);

/** Makes the player wait. A query that is queued already keeps its own place too, in case the wait is given up. */
export function ask(model: Model, query: Query<keyof typeof WAITING>): Model {
  // Asking twice must not start a long search over.
  const waiting = awaited(model)?.query.topic === query.topic && query.topic !== 'deal';
  const asked = waiting ? model : enqueue(stopWaiting(model), 'awaited', query);
  return say({ ...asked, mode: model.mode.kind === 'play' ? PLAY : model.mode }, WAITING[query.topic]);
}

export const withAwaited = (model: Model, change: Pick<Task, 'progress' | 'accepted'>): Model => ({
  ...model,
  tasks: model.tasks.map((task) => (task.priority === 'awaited' ? { ...task, ...change } : task)),
});

/** Whether an answer is on its way that changes what the next input means. That input must wait for it. */
export function mustWait(model: Model): boolean {
  const task = awaited(model);
  if (!task) return false;
  const { topic } = task.query;
  // These long searches only add to what is on show, so the player can carry on meanwhile.
  if (topic === 'can-win' || topic === 'show') return task.accepted !== undefined;
  return !(topic === 'hindsight' && model.mode.kind === 'replay');
}
