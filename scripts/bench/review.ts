// Reviews the games of the coach, the pupil and a random player, and times `spider review --fair`.
//
//   npm run bench -- review [--suits N] [--games N]

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { dealPosition } from '../../src/game/deal.js';
import { type Game, replayed, startGame } from '../../src/game/game.js';
import type { Position } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { type FairReview, fairReviewOf } from '../../src/review/fair.js';
import { seenGame } from '../../src/review/seen.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { PLAYERS, type PlayerName } from '../support/players.js';
import { median, report } from './measure.js';

const { values: options } = parseArgs({
  options: { suits: { type: 'string', default: '4' }, games: { type: 'string', default: '20' } },
});

/** The length of game that the limit on CPU time is set for. */
const MOVES = 200;
const TIMED_GAMES = 3;

/** The review never blames a hint, so the coach at width 12 is the harder test of whether it spares good play. */
const REVIEWED: readonly PlayerName[] = ['coach', 'coach at width 12', 'pupil 2', 'random'];

/** The whole command in a new process, its start and V8's compiling included. */
function cpuSecondsFor(game: Game): number {
  const meter = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
  const command = ['--import', meter, 'bin/spider.js', 'review', '-', '--fair'];
  const { status, stderr } = spawnSync(process.execPath, command, { input: formatGame(game), encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const { user, system } = JSON.parse(stderr);
  return (user + system) / 1e6;
}

function measure(name: PlayerName, starts: readonly Position[]): { accuracy: number; serious: number } {
  const lines = starts.map(PLAYERS[name]);
  const reviews = starts.map((start, i) => fairReviewOf(seenGame(start, lines[i])));
  const mean = (figure: (review: FairReview) => number): number =>
    reviews.reduce((sum, review) => sum + figure(review), 0) / reviews.length;
  const accuracy = mean((review) => review.accuracy);
  const serious = mean(({ mistakes }) => mistakes.filter(({ grade }) => grade !== 'inaccuracy').length);
  const [lost, luck] = [mean((review) => review.lost), mean((review) => review.luck)].map((each) =>
    Math.round(100 * each),
  );
  const seconds = [...lines.keys()]
    .sort((one, other) => lines[other].length - lines[one].length)
    .slice(0, TIMED_GAMES)
    .map((i) => cpuSecondsFor(replayed(startGame(starts[i]), lines[i].slice(0, MOVES))));
  report(`${name}: accuracy`, accuracy.toFixed(0));
  report('  mistakes and blunders a game', serious.toFixed(2));
  report('  chance a game, in %: lost, luck', `${lost}, ${luck}`);
  report(
    `  CPU s for up to ${MOVES} moves: median, most`,
    `${median(seconds).toFixed(2)}, ${Math.max(...seconds).toFixed(2)}`,
  );
  return { accuracy, serious };
}

const suits = Number(options.suits) as SuitCount;
const starts = Array.from({ length: Number(options.games) }, (_, i) =>
  dealPosition({ seed: `review-${i + 1}`, suits }),
);
const [coach, , pupil, aimless] = REVIEWED.map((name) => measure(name, starts));
const met = coach.serious <= 0.2 && coach.accuracy - pupil.accuracy >= 10 && pupil.accuracy - aimless.accuracy >= 10;
report('Spares the coach, and parts the players by 10 or more', met ? 'yes' : 'NO');
process.exitCode = met ? 0 : 1;
