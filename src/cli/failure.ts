export { Failure, misuse, print, warn } from './output.js';
