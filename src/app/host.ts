import type { Store } from './store.js';

/** The running app, as a front end sees it. */
export interface Host extends Store {
  /** Stores what has changed. A front end calls this before it shows anything. */
  commit(): void;
}
