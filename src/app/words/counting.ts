export { describePlaceChance, describeSuitTally } from './assist.js';
