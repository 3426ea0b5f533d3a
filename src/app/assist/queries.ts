import type { Hint } from '../../coach/hints.js';
import type { View } from '../../coach/view.js';
import type { DealOptions } from '../../game/deal.js';
import type { Position } from '../../game/position.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Move } from '../../rules/moves.js';
import type { Table } from '../../rules/table.js';
import type { Solution } from '../../solver/solve.js';

export type Variant = Omit<DealOptions, 'seed'>;

export interface GameRecord {
  readonly start: Position;
  readonly moves: readonly Move[];
}

export interface WinnableDeal {
  readonly deal: DealOptions;
  readonly proof: readonly Move[];
}

/** Work that is too slow for the thread that reads keys: what each kind is given, and what it finds. */
interface Topics {
  hint: [{ view: View }, readonly Hint[]];
  stuck: [{ table: Table }, boolean];
  /** Asked by the player. */
  'can-win': [{ position: Position }, Solution];
  show: [{ position: Position }, Solution];
  finish: [{ position: Position }, Solution];
  back: [GameRecord, Hindsight];
  review: [GameRecord, Hindsight];
  winnable: [{ variant: Variant }, WinnableDeal];
  /** Asked by the game: is the deal winnable, can it offer to finish, how short can the win be? */
  proof: [{ position: Position }, Solution];
  offer: [{ position: Position }, Solution];
  compare: [{ position: Position }, Solution];
}

type Topic = keyof Topics;
export type Query<T extends Topic = Topic> = { [K in T]: { readonly topic: K } & Readonly<Topics[K][0]> }[T];
export type Finding<T extends Topic = Topic> = Topics[T][1];
export type Answer<T extends Topic = Topic> = { [K in T]: { readonly topic: K; readonly finding: Finding<K> } }[T];
