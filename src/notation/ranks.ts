export { RANK_NAMES, rankName, rankPhrase } from './cards.js';
