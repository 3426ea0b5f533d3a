// Whether the review's mistakes are real and have their reasons. It plays each out, and fails if a target is missed.
//
//   npm run bench -- mistakes [--games N] [--seed NAME] [--file FILE]... [--baseline FOLDER]
//
// The games are the pupil's, or the first N of each file, in the form that `readGames` takes. The baseline is a checkout
// of an earlier release, whose serious mistakes must still be found, in not much more time.

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { explainMistake } from '../../src/app/words/review.js';
import { emptyCount, outlineOf } from '../../src/coach/explaining/outline.js';
import { quickPlans } from '../../src/coach/planning/plans.js';
import { shortestLine } from '../../src/course/verdict.js';
import { replayed, startGame } from '../../src/game/game.js';
import { type Position, tableOf } from '../../src/game/position.js';
import { WIDE } from '../../src/review/advice.js';
import { fairReviewOf } from '../../src/review/fair.js';
import type { Mistake } from '../../src/review/mistakes.js';
import { positionAfter, seenGame, viewOf } from '../../src/review/seen.js';
import { warningFor } from '../../src/review/tutor.js';
import { leadsPlayedOut } from '../support/playouts.js';
import { COACH_SOURCES, openRecord, type PlayedGame, playGames, readGames } from '../support/records.js';
import { cpuMilliseconds, estimate, mean, report, share, standardError } from './measure.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '15' },
    seed: { type: 'string', default: 'played out' },
    file: { type: 'string', multiple: true },
    baseline: { type: 'string' },
  },
});

const GAMES = Number(options.games);

const PUPILS = [
  ['pupil 1', 2],
  ['plain pupil 2', 2],
  ['pupil 2', 2],
  ['pupil 2', 4],
  ['pupil 3', 4],
] as const;

/** A mistake that is worth less than this when it is played out is false blame. */
const WORTHLESS = 0.01;

/** Pairs of playouts are added until the mean is two standard errors from that bound. `width` is of their first search. */
const PLAYOUTS = { batch: 20, most: 200, width: 8 };

type Reviewed = { mistakes: readonly Mistake[]; milliseconds: number };
type Found = Mistake & { game: PlayedGame };

function review({ start, moves }: PlayedGame, reviewer: typeof fairReviewOf): Reviewed {
  let mistakes: readonly Mistake[] = [];
  const milliseconds = cpuMilliseconds(() => ({ mistakes } = reviewer(seenGame(start, moves))));
  return { mistakes, milliseconds };
}

const positionAt = ({ start, moves }: PlayedGame, count: number): Position =>
  positionAfter(start, moves.slice(0, count));

const playouts = openRecord<number>('playouts', [...COACH_SOURCES, 'scripts/support/playouts.ts']);

/** How much more the better line wins than the move, with the best way on that a wide search finds. */
function playOut({ game, move, played, better }: Found): number {
  return playouts(JSON.stringify([game.name, move, better]), () => {
    const position = positionAt(game, move - 1);
    const alone = outlineOf(tableOf(position), [played]);
    const line = [played, ...((alone.ending === 'none' && quickPlans(alone.end, WIDE)[0]?.moves) || [])];
    const [random, leads] = [seedrandom(`${game.name} ${move}`), [] as number[]];
    do leads.push(...leadsPlayedOut(position, better, line, PLAYOUTS.batch, random, PLAYOUTS.width));
    while (leads.length < PLAYOUTS.most && Math.abs(mean(leads) - WORTHLESS) < 2 * standardError(leads));
    return mean(leads);
  });
}

/** The better line empties a column, and a full search shows that after the move no line does. */
function givesUpColumn({ game, move, better }: Found): boolean {
  const [before, after] = [move - 1, move].map((count) => tableOf(positionAt(game, count)));
  const { mostEmpty: empty } = outlineOf(before, better);
  return empty > Math.max(emptyCount(before), emptyCount(after)) && shortestLine(after, { empty }) === 'none';
}

const isSerious = ({ grade }: Mistake): boolean => grade !== 'inaccuracy';

const isStopped = ({ game, move, played }: Found): unknown =>
  warningFor(viewOf(replayed(startGame(game.start), game.moves.slice(0, move - 1))), played);

const games =
  options.file?.flatMap((file) => readGames(file).slice(0, GAMES)) ??
  PUPILS.flatMap(([name, suits]) => playGames(name, suits, GAMES, options.seed));

const folder = options.baseline && resolve(options.baseline, 'src');
const baseline = folder && (await import(pathToFileURL(`${folder}/review/fair.ts`).href)).fairReviewOf;
const [ours, theirs] = ['src', folder ?? 'src'].map((root, i) =>
  openRecord<Reviewed>(i === 0 ? 'reviews' : 'baseline', [`${root}/review`, `${root}/coach`]),
);
const reviews = games.map((game) => ({
  game,
  now: ours(game.name, () => review(game, fairReviewOf)),
  before: baseline ? theirs(game.name, () => review(game, baseline)) : { mistakes: [], milliseconds: 0 },
}));

const all = reviews.flatMap(({ game, now }) => now.mistakes.map((mistake) => ({ ...mistake, game })));
const plain = all.filter(({ hard }) => !hard);
share('Games won', games, ({ won }) => won);
share('Mistakes that are not hard', all, ({ hard }) => !hard, 0.6);
share('  of those, with a lesson', plain, ({ lesson }) => lesson);
share('  with a lesson or the next card as their reason', plain, ({ lesson, nextCard }) => lesson ?? nextCard, 1);
const countOf = (id: unknown): number => all.filter(({ lesson }) => lesson === id).length;
const [commonest] = [...new Set(all.flatMap(({ lesson }) => lesson ?? []))].sort((a, b) => countOf(b) - countOf(a));
share(`Mistakes with the commonest lesson, ${commonest}`, all, ({ lesson }) => lesson === commonest, 0, 0.5);

if (baseline) {
  const kept = reviews.flatMap(({ now, before }) =>
    before.mistakes.filter(isSerious).map(({ move }) => now.mistakes.some((mistake) => mistake.move === move)),
  );
  share("The baseline's mistakes and blunders that are still found", kept, Boolean, 0.9);
  const [now, before] = (['now', 'before'] as const).map((when) =>
    mean(reviews.map((each) => each[when].milliseconds)),
  );
  report(
    "CPU time for a review, over the baseline's",
    `${(now / before).toFixed(2)}${now > 1.25 * before ? '  MISSED' : ''}`,
  );
  if (now > 1.25 * before) process.exitCode = 1;
}

report(
  'The cost in %: as stated; played out',
  [all.map(({ cost }) => cost), all.map(playOut)].map(estimate).join('; '),
);
share('Mistakes worth under one point when played out', all, (mistake) => playOut(mistake) < WORTHLESS, 0, 0.03);
const namesColumn = (mistake: Mistake): boolean => explainMistake(mistake).includes('empty column');
share('Mistakes that gave up an empty column, and say so', all.filter(givesUpColumn), namesColumn, 0.85);
share('Mistakes and blunders, not hard, that the tutor stops', plain.filter(isSerious), isStopped, 0.75);
