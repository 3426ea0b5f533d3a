// What a long history, a long game and many lines cost, as ratios to short ones, and whether kill -9 loses a move.
// With the argument `size`, only what many unfinished games and many stored mistakes cost.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { type Attempt, newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { type Game, type GameAction, reduce, replayed } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { formatGame } from '../../src/notation/game-file.js';
import { legalMoves } from '../../src/rules/moves.js';
import { solve } from '../../src/solver/solve.js';
import { formatSave } from '../../src/storage/save-file.js';
import { runSpider } from '../support/command.js';
import { killRepeatedly } from '../support/kills.js';
import { freshFolder, Pty } from '../support/pty.js';
import { median, report, timeKeys } from './measure.js';

const RUNS = 31;
const SIZE_RUNS = 11;
const MOVES_A_LINE = 20;

const attemptOf = (id: string, game: Game): Attempt => ({ ...newAttempt(id, game, 'deal'), movedAt: 1 });

const resultLine = (attempt: Attempt): string => `${JSON.stringify({ format: 2, ...resultOf(attempt) })}\n`;

/** Written directly: through `Storage`, syncing so many files would go on during the measurements. */
function homeWith(games: number): string {
  const home = freshFolder();
  const start = dealGame({ seed: '1', suits: 1 });
  const won = replayed(start, solve(start.position).moves);
  mkdirSync(join(home, 'finished'));
  const results = Array.from({ length: games }, (_, i) => {
    // The label makes each a deal of its own in the statistics.
    const [begun, ended] = [start, won].map((game) => attemptOf(`game-${i}`, { ...game, seed: `${i}` }));
    writeFileSync(join(home, 'finished', `${ended.id}.spider`), formatSave(ended));
    return [begun, ended].map(resultLine).join('');
  });
  writeFileSync(join(home, 'results.jsonl'), results.join(''));
  return home;
}

/** The games count as from files, so that none is graded during the measurement. */
function homeWithUnfinished(games: number): string {
  const home = freshFolder();
  const start = dealGame({ seed: '1', suits: 1 });
  const game = replayed(start, solve(start.position).moves.slice(0, 50));
  for (const folder of ['games', 'backups/games']) mkdirSync(join(home, folder), { recursive: true });
  const attempts = Array.from({ length: games }, (_, i) => ({
    ...attemptOf(`game-${i}`, { ...game, seed: `${i}` }),
    movedAt: i + 1,
    origin: 'file' as const,
  }));
  for (const attempt of attempts) {
    const text = formatSave(attempt);
    for (const name of [`games/${attempt.id}.spider`, `backups/games/${attempt.id}.bak`])
      writeFileSync(join(home, name), text);
  }
  writeFileSync(join(home, 'results.jsonl'), attempts.map(resultLine).join(''));
  writeFileSync(
    join(home, 'recent.txt'),
    attempts
      .slice(-100)
      .reverse()
      .map(({ id }) => `${id}\n`)
      .join(''),
  );
  return home;
}

/** All at one suit, and each from a game of its own, which is the slowest case. */
function homeWithMistakes(mistakes: number): string {
  const home = freshFolder();
  const text = formatGame(replayed(dealGame({ seed: '1', suits: 1 }), [{ kind: 'deal' }]));
  mkdirSync(join(home, 'practice'));
  for (let i = 0; i < mistakes; i++) writeFileSync(join(home, 'practice', `game-${i}-1.spider`), text);
  return home;
}

/** Linux only: the CPU time of the game's main thread in milliseconds, which other work on the machine hardly changes. */
const mainThreadTime = ({ process: { pid } }: Pty): number =>
  Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'latin1'), 10) / 1e6;

/** A game of random lines, each parting from the one before, that stands at the end of the first. */
function homeWithLines(lines: number): string {
  const random = seedrandom('lines');
  const played = (game: Game, action: GameAction | undefined): Game => {
    const next = action && reduce(game, action);
    return next?.ok ? next.value : game;
  };
  const wander = (from: Game): Game => {
    let game = from;
    for (let i = 0; i < MOVES_A_LINE; i++) {
      const moves = legalMoves(tableOf(game.position));
      game = played(game, moves[Math.floor(random() * moves.length)]);
    }
    return game;
  };
  let game = wander(dealGame({ seed: '1', suits: 1 }));
  const first = { line: game.line, moveCount: game.moveCount };
  while (game.lineCount < lines) {
    game = wander(played(game, { kind: 'rewind', moveCount: Math.floor(random() * game.moveCount) }));
  }
  const home = freshFolder();
  mkdirSync(join(home, 'games'));
  const attempt = attemptOf('lines', played(game, { kind: 'jump', to: first }));
  writeFileSync(join(home, 'games', 'lines.spider'), formatSave(attempt));
  return home;
}

/** Takes turns between the two, so that a change in the machine's speed affects both alike. */
async function compare<Subject>(
  what: string,
  subjects: Subject[],
  runs: number,
  time: (subject: Subject) => Promise<number>,
): Promise<void> {
  const times: number[][] = [];
  for (let i = 0; i < runs; i++) times.push([await time(subjects[0]), await time(subjects[1])]);
  const [small, large] = [0, 1].map((i) => median(times.map((pair) => pair[i])));
  report(what, `${(large / small).toFixed(2)} times (${large.toFixed(1)} ms, ${small.toFixed(1)} ms)`);
}

async function compareKeys(what: string, ptys: Pty[], there: string, back: string): Promise<void> {
  for (const pty of ptys) await pty.shows('winnable');
  await compare(what, ptys, 100, async (pty) => (await timeKeys(pty, there)).time + (await timeKeys(pty, back)).time);
  for (const pty of ptys) await pty.kill();
}

const unfinished = [10, 3000].map(homeWithUnfinished);
await compare('The first g with 3,000 unfinished games, against 10', unfinished, SIZE_RUNS, async (home) => {
  const pty = new Pty([], { home });
  await pty.shows('winnable');
  const before = mainThreadTime(pty);
  await timeKeys(pty, 'g', 'Saved games');
  const time = mainThreadTime(pty) - before;
  await pty.kill();
  return time;
});
const mistakes = [10, 20_000].map(homeWithMistakes);
await compare('practice --suits 2 with 20,000 mistakes, against 10', mistakes, SIZE_RUNS, async (home) => {
  const pty = new Pty(['practice', '--suits', '2'], { home });
  await pty.shows(/practice/i);
  const time = mainThreadTime(pty);
  await pty.kill();
  return time;
});
for (const home of [...unfinished, ...mistakes]) rmSync(home, { recursive: true });
if (process.argv[2] === 'size') process.exit();

const homes = [homeWith(1), homeWith(10_000)];
await compare('Start with 10,000 finished games, against 1', homes, RUNS, async (home) => {
  const startedAt = performance.now();
  const pty = new Pty([], { home });
  await pty.shows('Score');
  const time = pty.heardAt - startedAt;
  await pty.kill();
  return time;
});
await compare('spider stats with 10,000, against 1', homes, RUNS, async (home) => {
  const startedAt = performance.now();
  runSpider(home, ['stats']);
  return performance.now() - startedAt;
});

const ptys = [50, 5000].map((moves) => {
  const file = join(homes[0], `${moves}.spider`);
  writeFileSync(
    file,
    `1: KS QS JS TS 9S 8S\n2: 7S\n3: 6S 5S 4S | 3S\n4: 2S | AS\nmoves: ${'2-5 5-2 '.repeat(moves / 2)}`,
  );
  return new Pty(['play', file], { home: homes[0] });
});
await compareKeys('A move there and back at move 5,000, against 50', ptys, '25', '52');

const explored = [homeWithLines(1), homeWithLines(500)];
const explorers = explored.map((home) => new Pty([], { home }));
await compareKeys('An undo and a redo with 500 lines, against 1', explorers, 'u', 'r');
for (const home of [...homes, ...explored]) rmSync(home, { recursive: true });

const kills = await killRepeatedly(60, 'bench');
const lost = kills.filter(({ shown, saved }) => !(saved >= shown)).length;
report('Kills at random moments that lost a move on screen', `${lost} of ${kills.length}`);
if (lost > 0) process.exitCode = 1;
