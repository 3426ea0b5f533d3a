export { hashColumn } from './state-set.js';
