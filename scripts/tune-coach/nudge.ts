// Weights that predict best do not play best. So each deal is played twice, with the weights pushed one way and then
// the other, and they drift towards the side that won (SPSA).
import type { Position } from '../../src/game/position.js';
import { type Played, weights } from './self-play.js';

/** How many pushes the weights drift in a round, for each unit of reward that one push gains in a game. */
const DRIFT = 15;

function pushFrom(centre: Float32Array, directions: readonly Float32Array[], amounts: readonly number[]): void {
  weights.set(centre);
  for (const [k, pushes] of directions.entries()) {
    for (let i = 0; i < weights.length; i++) weights[i] += amounts[k] * pushes[i];
  }
}

export function nudge(
  deals: readonly Position[],
  directions: readonly Float32Array[],
  play: (start: Position) => Played,
): Played[] {
  const centre = weights.slice();
  const drift = directions.map(() => 0);
  const games = deals.flatMap((start) => {
    const signs = directions.map(() => (Math.random() < 0.5 ? -1 : 1));
    const [up, down] = [signs, signs.map((sign) => -sign)].map((amounts) => {
      pushFrom(centre, directions, amounts);
      return play(start);
    });
    for (const [k, sign] of signs.entries())
      drift[k] += (DRIFT * sign * (up.reward - down.reward)) / (2 * deals.length);
    return [up, down];
  });
  pushFrom(centre, directions, drift);
  return games;
}
