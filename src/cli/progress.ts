export { showProgress, wipeProgress } from './output.js';
