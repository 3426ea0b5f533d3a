// Takes pictures of the real game. With no arguments: the README's moving one. With a folder, a size and any flags: every screen.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealGame } from '../src/app/play/deals.js';
import { routesFrom } from '../src/app/play/routes.js';
import { hintsFor } from '../src/coach/hints.js';
import { type Game, replayed } from '../src/game/game.js';
import { tableOf } from '../src/game/position.js';
import { formatGame } from '../src/notation/game-file.js';
import { fairReviewOf } from '../src/review/fair.js';
import { seenGame, viewOf } from '../src/review/seen.js';
import type { Move } from '../src/rules/moves.js';
import { emptyColumns } from '../src/rules/table.js';
import { solve } from '../src/solver/solve.js';
import { digitsFor } from './support/keys.js';
import { PLAYERS } from './support/players.js';
import { freshFolder, KEYS, Pty } from './support/pty.js';
import { type Frame, svgOf, takeFrame } from './support/svg.js';

const [folder, size = '100x30', ...flags] = process.argv.slice(2);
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

/** Keys to send, the text to wait for, and a file for the picture or the seconds for which it is to show. */
type Shot = readonly [picture: string | number, keys: string, shown: string | RegExp];

/** Opens the game and takes the shots. Gives those that are frames of a moving picture. */
async function shoot(text: string, ...shots: Shot[]): Promise<Frame[]> {
  const frames: Frame[] = [];
  const file = join(home, 'game.spider');
  writeFileSync(file, text);
  const pty = new Pty([...(text ? ['play', file] : ['--seed', '42', '--suits', '4']), '--no-animation', ...flags], {
    home,
    width,
    height,
  });
  await pty.shows(width < 70 || text ? 'Moves' : 'winnable');
  for (const [picture, keys, shown] of shots) {
    pty.send(keys);
    await pty.shows(shown);
    if (typeof picture === 'number') frames.push(takeFrame(pty.emulator, picture));
    else if (picture) writeFileSync(picture, svgOf([takeFrame(pty.emulator)]));
  }
  await pty.kill();
  return frames;
}

/** A pupil's game up to a plain move, after which the hint is a short manoeuvre and the review has a lesson to teach. */
function findScene(): { before: Game; move: Move; stepMoves: number } {
  for (let seed = 1; ; seed++) {
    const start = dealGame({ seed: `${seed}`, suits: 2 });
    const moves = PLAYERS['plain pupil 2'](start.position).slice(0, 70);
    const made = moves.findLastIndex((move, i) => {
      const before = replayed(start, moves.slice(0, i));
      const view = viewOf(replayed(before, [move]));
      const { table } = view;
      if (!table.dealsLeft || !emptyColumns(table).length || digitsFor(before, [move])[0].length !== 2) return false;
      const [hint] = hintsFor(view, 1);
      if (hint?.reason.purpose?.code !== 'joins') return false;
      const [first, ...rest] = hint.steps;
      return first.manoeuvre === 'swap' && first.gaps.length > 0 && rest.length > 0 && rest.length < 5;
    });
    if (made < 0) continue;
    const { mistakes } = fairReviewOf(seenGame(start.position, moves.slice(0, made + 1)));
    if (!mistakes.some(({ lesson, hard }) => lesson && !hard)) continue;
    const before = replayed(start, moves.slice(0, made));
    const [hint] = hintsFor(viewOf(replayed(before, [moves[made]])), 1);
    return { before, move: moves[made], stepMoves: hint.steps[0].moves.length };
  }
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
  const { before, move, stepMoves } = findScene();
  const [from, to] = digitsFor(before, [move])[0];
  const frames = await shoot(
    formatGame(before),
    [1.5, '', 'winnable'],
    [1.5, from, 'Holding'],
    [1, to, `Moves ${before.moveCount + 1} `],
    [5, 'h', 'Hint'],
    [2.5, 'G', new RegExp(`Moves ${before.moveCount + 1 + stepMoves} .*Hint`, 's')],
    [4, 'v', 'What is'],
    [6, 'b', 'better plan'],
  );
  writeFileSync('docs/screenshot.svg', svgOf(frames));
}
rmSync(home, { recursive: true });
