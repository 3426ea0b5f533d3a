// Takes pictures of the real game. With no arguments: the README's. With a folder, a size and any flags: every screen.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealGame } from '../src/app/play/deals.js';
import { routesFrom } from '../src/app/play/routes.js';
import { type Game, replayed } from '../src/game/game.js';
import { tableOf } from '../src/game/position.js';
import { formatGame } from '../src/notation/game-file.js';
import { fairReviewOf } from '../src/review/fair.js';
import { seenGame } from '../src/review/seen.js';
import { solve } from '../src/solver/solve.js';
import { digitsFor } from './support/keys.js';
import { PLAYERS } from './support/players.js';
import { freshFolder, KEYS, Pty } from './support/pty.js';
import { svgOf } from './support/svg.js';

const [folder, size = '120x36', ...flags] = process.argv.slice(2);
const [width, height] = size.split('x').map(Number);
const home = freshFolder();

const game = dealGame({ seed: '42', suits: 4 });
const win = solve(game.position).moves;
const middle = replayed(game, win.slice(0, Math.round(win.length * 0.6)));

/** The key of a column whose cards have a place in their suit. */
function pickUp({ position }: Game): string {
  const table = tableOf(position);
  const column = table.columns.findIndex((_, from) =>
    routesFrom(table, from).some(({ landing }) => landing === 'suit'),
  );
  return `${(Math.max(0, column) + 1) % 10}`;
}

/** Opens the game, and for each step sends its keys, waits for its text and takes a picture. */
async function shoot(
  text: string,
  ...steps: (readonly [path: string, keys: string, shown: string | RegExp])[]
): Promise<void> {
  const file = join(home, 'game.spider');
  writeFileSync(file, text);
  const pty = new Pty([...(text ? ['play', file] : ['--seed', '42', '--suits', '4']), '--no-animation', ...flags], {
    home,
    width,
    height,
  });
  await pty.shows(width < 70 || text ? 'Moves' : 'winnable');
  for (const [path, keys, shown] of steps) {
    pty.send(keys);
    await pty.shows(shown);
    if (path) writeFileSync(path, svgOf(pty.emulator));
  }
  await pty.kill();
}

const digits = digitsFor(game, win);
if (folder) {
  mkdirSync(folder, { recursive: true });
  const at = (name: string): string => join(folder, `${name}.svg`);
  await shoot(
    '',
    [at('deal'), '', 'Score'],
    [at('help'), '?', 'How to play'],
    [at('new'), '?n', 'Difficulty'],
    ['', KEYS.escape, 'Moves'],
    [at('options'), 'o', 'Options'],
    [at('menu'), 'o\t', 'Menu'],
    [at('daily'), 'y', /Mo +Tu/],
    [at('course'), 'yl', 'Learn Spider'],
    [at('tour'), KEYS.enter, '1 of 7'],
    [at('lesson'), `l${KEYS.down.repeat(4)}${KEYS.enter}`, 'Step 1'],
    [at('example'), KEYS.enter, 'Step 2'],
    [at('puzzle'), 's', '1 of 3'],
    [at('puzzle-help'), 'hh', 'Next:'],
  );
  await shoot(
    formatGame(middle),
    [at('middle'), '', 'Score'],
    [at('held'), pickUp(middle), 'Holding'],
    [at('hint'), 'h', 'Hint'],
    [at('analysis'), 'a', 'Plan 1'],
    [at('counting'), 'c', 'unseen'],
  );
  await shoot('', [at('win'), digits.join(''), 'The coach']);
  await shoot(
    '',
    ['', `${digits.slice(0, 12).join('')}ddd`, 'Moves 15'],
    [at('review'), 'v', 'Accuracy'],
    [at('mistake'), 'b', 'Better'],
    [at('better'), 'b', 'step 1'],
    ['', 'b', /Move \d+ \(/],
    ['', KEYS.escape, 'Score'],
    [at('explore'), 'e', 'Explore'],
    [at('statistics'), 'et', 'Played'],
    [at('games'), 'tg', 'Saved games'],
  );
} else {
  // A hasty player's game, reviewed at its first mistake that gives up an empty column.
  const hasty = PLAYERS['very hasty'](game.position);
  const { mistakes } = fairReviewOf(seenGame(game.position, hasty));
  const plain = mistakes.filter(({ hard }) => !hard);
  const shown = Math.max(
    0,
    plain.findIndex(({ loss }) => loss?.code === 'column'),
  );
  await shoot(
    formatGame(replayed(game, hasty)),
    ['', 'v', 'Accuracy'],
    ['docs/screenshot.svg', `${plain[shown].move - 1}${KEYS.enter}`, `Move ${plain[shown].move} (`],
  );
}
rmSync(home, { recursive: true });
