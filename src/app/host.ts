export type { Host } from './store.js';
