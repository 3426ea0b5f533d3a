// How well the hints, the review and the tutor teach, over the games of scripted players. It fails if a target is missed.
//
//   npm run bench -- teaching [goals] [mistakes] [tips] [tutor] [--games N] [--seed NAME]

import { parseArgs } from 'node:util';
import { explainMistake } from '../../src/app/words/review.js';
import type { Goal } from '../../src/coach/explaining/goals.js';
import { emptyCount, outlineOf } from '../../src/coach/explaining/outline.js';
import { hintsFor, type View } from '../../src/coach/hints.js';
import { shortestLine } from '../../src/course/verdict.js';
import { dealPosition } from '../../src/game/deal.js';
import { type Game, replayed, startGame } from '../../src/game/game.js';
import { isWon, type Position, tableOf } from '../../src/game/position.js';
import { fairReviewOf } from '../../src/review/fair.js';
import type { Mistake } from '../../src/review/mistakes.js';
import { positionAfter, seenGame, viewOf } from '../../src/review/seen.js';
import { thinkAhead, warningFor } from '../../src/review/tutor.js';
import type { SuitCount } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';
import { PLAYERS, type PlayerName } from '../support/players.js';
import { report } from './measure.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '30' }, seed: { type: 'string', default: 'teaching' } },
});

const GAMES = Number(options.games);

/** They win from 0% to 40% at four suits. */
const FAIR_PLAYERS: readonly PlayerName[] = ['coach at width 1', 'pupil 3', 'pupil 2', 'plain pupil 3'];

/** The time that the player takes over a move, and the longest wait that goes unnoticed, in milliseconds. */
const [THINKING, UNNOTICED] = [1000, 100];

interface Played {
  readonly start: Position;
  readonly moves: readonly Move[];
}

const startsOf = (suits: SuitCount, games: number, name: string): Position[] =>
  Array.from({ length: Math.ceil(games) }, (_, i) => dealPosition({ seed: `${options.seed} ${name} ${i + 1}`, suits }));

const gamesOf = (name: PlayerName, suits: SuitCount, games: number): Played[] =>
  startsOf(suits, games, name).map((start) => ({ start, moves: PLAYERS[name](start) }));

const isLost = ({ start, moves }: Played): boolean => !isWon(positionAfter(start, moves));

const viewAt = ({ start, moves }: Played, count: number): View =>
  viewOf(replayed(startGame(start), moves.slice(0, count)));

function share<Item>(what: string, items: readonly Item[], test: (item: Item) => unknown, least = 0, most = 1): void {
  const count = items.filter(test).length;
  const met = count >= least * items.length && count <= most * items.length && items.length > 0;
  report(what, `${count} of ${items.length}, ${((100 * count) / items.length).toFixed(1)}%${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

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

/** The better line empties a column, and a full search shows that after the move no line does. */
function givesUpColumn({ game: { start, moves }, move, better }: Mistake & { game: Played }): boolean {
  const [before, after] = [move - 1, move].map((count) => tableOf(positionAfter(start, moves.slice(0, count))));
  const { mostEmpty: empty } = outlineOf(before, better);
  return empty > Math.max(emptyCount(before), emptyCount(after)) && shortestLine(after, { empty }) === 'none';
}

function mistakes(): void {
  const all = FAIR_PLAYERS.flatMap((name) => {
    const games = gamesOf(name, 4, GAMES);
    share(`Won by ${name}`, games, (game) => !isLost(game));
    return games.flatMap((game) =>
      fairReviewOf(seenGame(game.start, game.moves)).mistakes.map((mistake) => ({ ...mistake, game })),
    );
  });
  const plain = all.filter(({ hard }) => !hard);
  share('Mistakes that are not hard', all, ({ hard }) => !hard, 0.6);
  share('  of those, with a lesson', plain, ({ lesson }) => lesson, 0.85);
  const countOf = (id: unknown): number => all.filter(({ lesson }) => lesson === id).length;
  const [commonest] = [...new Set(all.flatMap(({ lesson }) => lesson ?? []))].sort((a, b) => countOf(b) - countOf(a));
  share(`Mistakes with the commonest lesson, ${commonest}`, all, ({ lesson }) => lesson === commonest, 0, 0.5);
  const namesColumn = (mistake: Mistake): boolean => explainMistake(mistake).includes('empty column');
  share('Mistakes that gave up an empty column, and say so', all.filter(givesUpColumn), namesColumn, 0.85);
  const serious = plain.filter(({ grade }) => grade !== 'inaccuracy');
  const isCaught = ({ game, move, played }: (typeof all)[0]): unknown => warningFor(viewAt(game, move - 1), played);
  share('Mistakes and blunders, not hard, that the tutor stops', serious, isCaught, 0.75);
}

function isTaughtInTime({ start, moves }: Played): boolean {
  const { mistakes, tips } = fairReviewOf(seenGame(start, moves));
  const lastDeal = moves.findLastIndex(({ kind }) => kind === 'deal');
  return [...mistakes, ...tips].some(({ move }) => move <= lastDeal);
}

function tips(): void {
  for (const suits of [1, 2] as const) {
    const losses = gamesOf('plain pupil 1', suits, (2 * GAMES) / suits).filter(isLost);
    share(`Losses at ${suits} suit(s), taught before the last deal`, losses, isTaughtInTime, 0.8);
  }
}

/** The process's time, so that other work on the machine does not count. */
function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function tutor(): void {
  const games = FAIR_PLAYERS.flatMap((name) => gamesOf(name, 4, GAMES / 15));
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

for (const [name, run] of Object.entries({ goals, mistakes, tips, tutor })) {
  if (positionals.length === 0 || positionals.includes(name)) run();
}
