// How well the hints, the tips and the tutor teach, over the games of the coach and the pupil. It fails if a target is missed.
//
//   npm run bench -- teaching [goals] [tips] [tutor] [--games N] [--seed NAME]

import { parseArgs } from 'node:util';
import type { Goal } from '../../src/coach/explaining/goals.js';
import { hintsFor, type View } from '../../src/coach/hints.js';
import { dealPosition } from '../../src/game/deal.js';
import { type Game, replayed, startGame } from '../../src/game/game.js';
import type { Position } from '../../src/game/position.js';
import { fairReviewOf } from '../../src/review/fair.js';
import { seenGame, viewOf } from '../../src/review/seen.js';
import { thinkAhead, warningFor } from '../../src/review/tutor.js';
import type { SuitCount } from '../../src/rules/cards.js';
import { type PlayedGame, playGames } from '../support/records.js';
import { cpuMilliseconds, share } from './measure.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '30' }, seed: { type: 'string', default: 'teaching' } },
});

const GAMES = Number(options.games);

/** The time that the player takes over a move, and the longest wait that goes unnoticed, in milliseconds. */
const [THINKING, UNNOTICED] = [1000, 100];

const startsOf = (suits: SuitCount, games: number, name: string): Position[] =>
  Array.from({ length: Math.ceil(games) }, (_, i) => dealPosition({ seed: `${options.seed} ${name} ${i + 1}`, suits }));

const viewAt = ({ start, moves }: PlayedGame, count: number): View =>
  viewOf(replayed(startGame(start), moves.slice(0, count)));

/** The goals of each plan in the coach's own game, with the moves since the goal before. */
function goalsIn(start: Position): (Goal & { gap: number })[] {
  const goals: (Goal & { gap: number })[] = [];
  for (let game: Game = startGame(start); ; ) {
    const [hint] = hintsFor(viewOf(game), 1);
    if (!hint) return goals;
    goals.push(...hint.goals.map((goal, i) => ({ ...goal, gap: goal.after - (hint.goals[i - 1]?.after ?? 0) })));
    game = replayed(game, hint.plan);
  }
}

function goals(): void {
  const all = ([1, 2, 4] as const).flatMap((suits) => startsOf(suits, GAMES / 5, 'coach')).flatMap(goalsIn);
  share('Goals at most eight moves after the last', all, ({ gap }) => gap <= 8, 0.95);
  const isFiller = (goal: Goal): unknown => goal.kind === 'open' || (goal.kind === 'run' && goal.byCount);
  share('  that only open a card or lower the count of runs', all, isFiller, 0, 0.25);
}

function isTaughtInTime({ start, moves }: PlayedGame): boolean {
  const { mistakes, tips } = fairReviewOf(seenGame(start, moves));
  const lastDeal = moves.findLastIndex(({ kind }) => kind === 'deal');
  return [...mistakes, ...tips].some(({ move }) => move <= lastDeal);
}

function tips(): void {
  for (const suits of [1, 2] as const) {
    const losses = playGames('plain pupil 1', suits, (3 * GAMES) / suits ** 2, options.seed).filter(({ won }) => !won);
    share(`Losses at ${suits} suit(s), taught before the last deal`, losses, isTaughtInTime, 0.8);
  }
}

function tutor(): void {
  const games = ([2, 4] as const).flatMap((suits) => playGames('pupil 2', suits, GAMES / 10, options.seed));
  const verdicts = games.flatMap((game) =>
    game.moves.map((move, count) => {
      const view = viewAt(game, count);
      const ahead = cpuMilliseconds(() => thinkAhead(view));
      const wait = Math.max(0, ahead - THINKING) + cpuMilliseconds(() => warningFor(view, move));
      return { wait, hintStopped: hintsFor(view, 1).some((hint) => warningFor(view, hint.move)) };
    }),
  );
  share(`Moves that wait under ${UNNOTICED} ms for the tutor`, verdicts, ({ wait }) => wait < UNNOTICED, 0.95);
  share('Hints that the tutor stops', verdicts, ({ hintStopped }) => hintStopped, 0, 0);
}

for (const [name, run] of Object.entries({ goals, tips, tutor })) {
  if (positionals.length === 0 || positionals.includes(name)) run();
}
