// Draws easy and hard deals, and has the full coach play them.
//
//   npm run bench -- difficulty [--full] [--deals N] [--suits N] [--relaxed] [--open]

import { parseArgs } from 'node:util';
import { dealPosition } from '../../src/game/deal.js';
import { startGame } from '../../src/game/game.js';
import { type DealKind, type Difficulty, findGraded, playFair } from '../../src/review/fair-play.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { median, report } from './measure.js';

const { values: options } = parseArgs({
  options: {
    full: { type: 'boolean' },
    deals: { type: 'string' },
    suits: { type: 'string' },
    relaxed: { type: 'boolean' },
    open: { type: 'boolean' },
  },
});

const deals = Number(options.deals ?? (options.full ? 200 : 20));

/** Returns the share of them that the coach wins. */
function measure(kind: DealKind, difficulty: Difficulty): number {
  let drawn = 0;
  let won = 0;
  const seconds = Array.from({ length: deals }, () => {
    const before = process.cpuUsage();
    const { deal } = findGraded(kind, difficulty, () => `${difficulty}-${++drawn}`);
    const { user, system } = process.cpuUsage(before);
    won += Number(playFair(startGame(dealPosition(deal))).won);
    return (user + system) / 1e6;
  });
  report(`${difficulty}: the coach wins`, `${won}/${deals}`);
  report('  share of all seeds', `${Math.round((100 * deals) / drawn)}%`);
  report('  CPU s to draw one: median, most', `${median(seconds).toFixed(2)}, ${Math.max(...seconds).toFixed(2)}`);
  return won / deals;
}

const kind = { suits: Number(options.suits ?? 4) as SuitCount, relaxed: options.relaxed, open: options.open };
const [easy, hard] = [measure(kind, 'easy'), measure(kind, 'hard')];
// A small sample would miss the limits by chance.
if (options.full && kind.suits === 4 && !kind.open && !kind.relaxed && (easy < 0.8 || hard > 0.3)) process.exitCode = 1;
