// The evidence for the course's last chapter: how often a player wins, by how the table stood at each stage of a game.
//
//   npm run bench -- stages [--games N] [--seed NAME]

import { parseArgs } from 'node:util';
import { dealPosition } from '../../src/game/deal.js';
import { positionsAlong } from '../../src/game/game.js';
import { faceDownCount, isWon, type Position } from '../../src/game/position.js';
import { plural } from '../../src/notation/text.js';
import { COLUMNS } from '../../src/rules/table.js';
import { PLAYERS, type PlayerName } from '../support/players.js';
import { estimate, report } from './measure.js';

const { values: options } = parseArgs({
  options: { games: { type: 'string', default: '500' }, seed: { type: 'string', default: 'stages' } },
});

/** Every position of one game. */
type Played = readonly Position[];

const DEALS = 5;

/** The positions before a deal, counting from 1. */
const before = (game: Played, deal: number): Played =>
  game.filter(({ stock }) => stock.length > (DEALS - deal) * COLUMNS);

const atDeal = (game: Played, deal: number): Position => before(game, deal).at(-1) as Position;

const turnedBy = (game: Played, deal: number): number => faceDownCount(game[0]) - faceDownCount(atDeal(game, deal));

const hasGap = ({ columns }: Position): boolean => columns.some(({ up }) => up.length === 0);

/** Each splits the games in two. */
const SIGNS: Readonly<Record<string, (game: Played) => boolean>> = {
  'ten cards turned before the first deal': (game) => turnedBy(game, 1) >= 10,
  'a column emptied before the third deal': (game) => before(game, 3).some(hasGap),
  'a suit finished before the last deal': (game) => atDeal(game, DEALS).finished.length > 0,
  'at most ten cards face down at the last deal': (game) => faceDownCount(atDeal(game, DEALS)) <= 10,
  'a column emptied after the last deal': (game) => game.slice(before(game, DEALS).length).some(hasGap),
};

const winsOf = (games: readonly Played[]): string =>
  `${estimate(games.map((game) => Number(isWon(game[game.length - 1]))))} of ${games.length}`;

/** Weakest first. */
const LADDER: readonly PlayerName[] = ['pupil 1', 'pupil 2', 'coach at width 1'];

for (const player of LADDER) {
  for (const suits of [1, 2, 4] as const) {
    const games = Array.from({ length: Number(options.games) }, (_, i) => {
      const start = dealPosition({ seed: `${options.seed}-${i + 1}`, suits });
      return positionsAlong(start, PLAYERS[player](start));
    });
    report(`${player}, ${plural(suits, 'suit')}: wins`, winsOf(games));
    for (const [sign, holds] of suits === 2 ? Object.entries(SIGNS) : [])
      report(`  ${sign}`, `${winsOf(games.filter(holds))}; without, ${winsOf(games.filter((game) => !holds(game)))}`);
  }
}
