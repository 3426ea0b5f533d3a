import type { Hint, View } from '../../coach/hints.js';
import type { Plan } from '../../coach/planning/plans.js';
import type { DealOptions } from '../../game/deal.js';
import type { Position } from '../../game/position.js';
import type { Difficulty } from '../../review/difficulty.js';
import type { Exercise } from '../../review/exercise.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Assessment } from '../../review/practice.js';
import type { SuitCount } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import type { Knowledge } from '../../solver/knowledge.js';
import type { Solution } from '../../solver/solve.js';
import { learn, type Model, say } from '../model.js';
import { WAITING } from '../words/assist.js';

export type Variant = Omit<DealOptions, 'seed'>;

interface GameRecord {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** A deal that is proven winnable, and of this difficulty. */
export interface DealRequest {
  readonly variant: Variant;
  readonly difficulty: Difficulty | 'any';
}

export interface WinnableDeal {
  readonly seed: string;
  readonly proof: readonly Move[];
}

export interface Grading {
  readonly fair: FairReview;
  /** The costliest mistakes, to practise. */
  readonly exercises: readonly Exercise[];
}

/** Work that is too slow for the thread that reads keys: what each kind is given, and what it finds. */
interface Topics {
  hint: [{ view: View }, readonly Hint[]];
  analysis: [{ view: View }, readonly Plan[]];
  /** With the id of a game that is over, the review is stored as its grade. */
  review: [GameRecord & { id?: string }, Grading];
  exercise: [{ suits: SuitCount }, Exercise];
  assess: [{ exercise: Exercise; moves: readonly Move[] }, Assessment];
  deal: [DealRequest, WinnableDeal];
  'can-win': [{ position: Position }, Solution];
  show: [{ position: Position }, Solution];
  finish: [{ position: Position }, Solution];
  back: [GameRecord & { knowledge: Knowledge }, Hindsight];
  hindsight: [GameRecord & { knowledge: Knowledge }, Hindsight];
  /** Asked by the game alone: is the player stuck, is the deal winnable, can it offer to finish, how short is a win? */
  stuck: [{ table: Table }, boolean];
  proof: [{ position: Position }, Solution];
  offer: [{ position: Position }, Solution];
  compare: [{ position: Position }, Solution];
}

type Topic = keyof Topics;
export type Query<T extends Topic = Topic> = { [K in T]: { readonly topic: K } & Readonly<Topics[K][0]> }[T];

export type Answer<T extends Topic = Topic> = { [K in T]: { readonly topic: K; readonly finding: Topics[K][1] } }[T];
export type Answered = { [K in Topic]: Query<K> & Answer<K> }[Topic];

/** Makes the player wait for a query. One that the worker has already begun on goes on from where it is. */
export function ask(model: Model, query: Query<keyof typeof WAITING>): Model {
  // Asking twice must not start a long search over.
  const waiting = model.insight.query?.topic === query.topic && query.topic !== 'deal';
  const asked = waiting ? model : learn(model, { query, progress: undefined, accepted: undefined });
  return say(learn(asked, { suggestion: undefined }), WAITING[query.topic]);
}

export const errandsOn = <T extends Topic>({ errands }: Model, topic: T): Extract<Query, { topic: T }>[] =>
  errands.filter((errand): errand is Extract<Query, { topic: T }> => errand.topic === topic);

/** Leaves a query for when the worker is idle, ahead of the others and in place of any on its topic. */
export const prepare = (model: Model, query: Query<'deal' | 'exercise'>): Model => ({
  ...model,
  errands: [query, ...model.errands.filter(({ topic }) => topic !== query.topic)],
});

/** The model without that query, or nothing if it is no longer open. */
export function close(model: Model, query: Query): Model | undefined {
  const { insight, proving, errands } = model;
  if (![insight.query, insight.chore, insight.ahead, proving, ...errands].includes(query)) return undefined;
  const other = <Open extends Query>(open: Open | undefined): Open | undefined => (open === query ? undefined : open);
  return learn(
    { ...model, proving: other(proving), errands: errands.filter((errand) => errand !== query) },
    {
      query: other(insight.query),
      progress: other(insight.query) && insight.progress,
      chore: other(insight.chore),
      ahead: other(insight.ahead),
    },
  );
}
