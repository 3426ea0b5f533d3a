import type { Columns } from '../search/columns.js';
import { type Beam, createBeam } from './beam.js';
import { Exhaustive } from './exhaustive.js';
import { createStore } from './store.js';

export interface Engine {
  readonly columns: Columns;
  readonly beam: Beam;
  readonly exhaustive: Exhaustive;
}

let engine: Engine | undefined;

/** One for each thread, made on first use. A second would double the memory, and V8 would compile slower code. */
export function theEngine(): Engine {
  if (engine) return engine;
  const store = createStore();
  engine = { columns: store.columns, beam: createBeam(store), exhaustive: new Exhaustive(store) };
  return engine;
}
