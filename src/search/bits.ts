export { countBits, lowestBit } from './codes.js';
