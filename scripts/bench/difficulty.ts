// Draws easy and hard deals, and has the full coach play them.
//
//   npm run bench -- difficulty [--full] [--deals N] [--suits N] [--relaxed] [--open]
//   npm run bench -- difficulty --fit [--deals N] [--suits N]      after a change to the coach; then `npm run format`

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { dealPosition } from '../../src/game/deal.js';
import { startGame } from '../../src/game/game.js';
import { boundsKey, type DealKind, type Difficulty, easeOf, findGraded } from '../../src/review/difficulty.js';
import BOUNDS from '../../src/review/difficulty-bounds.json' with { type: 'json' };
import { playFair } from '../../src/review/fair-play.js';
import { SUIT_COUNTS, type SuitCount } from '../../src/rules/cards.js';
import { median, report } from './measure.js';

const { values: options } = parseArgs({
  options: {
    full: { type: 'boolean' },
    fit: { type: 'boolean' },
    deals: { type: 'string' },
    suits: { type: 'string' },
    relaxed: { type: 'boolean' },
    open: { type: 'boolean' },
  },
});

const deals = Number(options.deals ?? (options.full || options.fit ? 200 : 20));

/** At four suits a grade is a number of wins: none is hard, and four or more is easy. Elsewhere the grades are thirds. */
const FOUR_SUITS = [0.8, 3.5];

function boundsOf(kind: DealKind): number[] {
  if (boundsKey(kind) === '4') return FOUR_SUITS;
  const eases = Array.from({ length: deals }, (_, i) => easeOf(dealPosition({ ...kind, seed: `tune-${i}` })));
  const sorted = Float64Array.from(eases).sort();
  return [1 / 3, 2 / 3].map((below) => Number(sorted[Math.floor(below * deals)].toFixed(8)));
}

function fit(): void {
  const bounds: Record<string, number[]> = { ...BOUNDS };
  for (const suits of SUIT_COUNTS.filter((count) => count === Number(options.suits ?? count))) {
    for (const kind of [false, true].map((open) => ({ suits, open }))) {
      bounds[boundsKey(kind)] = boundsOf(kind);
      report(boundsKey(kind), bounds[boundsKey(kind)].join(' '));
    }
  }
  writeFileSync('src/review/difficulty-bounds.json', JSON.stringify(bounds, null, 2));
}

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

if (options.fit) {
  fit();
} else {
  const kind = { suits: Number(options.suits ?? 4) as SuitCount, relaxed: options.relaxed, open: options.open };
  const [easy, hard] = [measure(kind, 'easy'), measure(kind, 'hard')];
  // A small sample would miss the limits by chance.
  if (options.full && kind.suits === 4 && !kind.open && !kind.relaxed && (easy < 0.8 || hard > 0.3))
    process.exitCode = 1;
}
