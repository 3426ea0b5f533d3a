export { topFirst } from './history.js';
