export { isStuck, QUICK } from '../search/stuck.js';
