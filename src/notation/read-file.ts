export { parseGame } from './game-file.js';
