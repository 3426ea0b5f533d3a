export { causeOf } from './moves.js';
