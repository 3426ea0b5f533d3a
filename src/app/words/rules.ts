export { RULES, TIPS } from './play.js';
