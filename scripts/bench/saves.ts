// What a long history and a long game cost, as ratios to short ones, and whether kill -9 loses a move.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Attempt, newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/starting.js';
import { resultOf } from '../../src/app/records/results.js';
import { replayed } from '../../src/game/game.js';
import { solve } from '../../src/solver/solve.js';
import { Storage } from '../../src/storage/storage.js';
import { runSpider } from '../support/command.js';
import { killRepeatedly } from '../support/kills.js';
import { freshFolder, Pty } from '../support/pty.js';
import { median, report, timeKeys } from './measure.js';

const RUNS = 31;

function homeWith(games: number): string {
  const home = freshFolder();
  const storage = new Storage({ data: home, config: home }, false);
  const start = dealGame({ seed: '1', suits: 1 });
  const won = replayed(start, solve(start.position).moves);
  for (let i = 0; i < games; i++) {
    // The label makes each a deal of its own in the statistics.
    const game = { ...won, seed: `${i}` };
    const attempt: Attempt = { ...newAttempt(`game-${i}`, game, 'deal'), milliseconds: 1000 * i, movedAt: i };
    storage.record(resultOf({ ...attempt, game: { ...start, seed: game.seed } }));
    storage.record(resultOf(attempt));
    storage.save(attempt);
    storage.flush('');
  }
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
for (const pty of ptys) await pty.shows('winnable');
await compare(
  'A move there and back at move 5,000, against 50',
  ptys,
  100,
  async (pty) => (await timeKeys(pty, '25')).time + (await timeKeys(pty, '52')).time,
);
for (const pty of ptys) await pty.kill();
for (const home of homes) rmSync(home, { recursive: true });

const kills = await killRepeatedly(60, 'bench');
const lost = kills.filter(({ shown, saved }) => !(saved >= shown)).length;
report('Kills at random moments that lost a move on screen', `${lost} of ${kills.length}`);
if (lost > 0) process.exitCode = 1;
