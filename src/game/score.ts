export { SCORINGS, type Scoring, scoreOf } from './game.js';
