import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { dealGame } from '../../src/app/play/deals.js';
import { lineOf } from '../../src/game/game.js';
import { formatMove } from '../../src/notation/moves.js';
import { parseGame } from '../../src/notation/read-file.js';
import { solve } from '../../src/solver/solve.js';
import { runSpider } from './command.js';
import { digitsFor } from './keys.js';
import { freshFolder, Pty } from './pty.js';

interface Kill {
  /** The move count on screen when the process died. */
  readonly shown: number;
  /** How many moves the save then held, or -1 if it did not open or held other moves. */
  readonly saved: number;
}

const movesOn = (pty: Pty): number => Number(/Moves (\d+)/.exec(pty.text)?.[1]);

/** Plays on through one game after another, killing the process at random moments and resuming after each. */
export async function killRepeatedly(times: number, seed: string): Promise<Kill[]> {
  const random = seedrandom(seed);
  const kills: Kill[] = [];
  for (let deal = 1; kills.length < times; deal++) {
    const home = freshFolder();
    const game = dealGame({ seed: `${seed}-${deal}`, suits: 2 });
    const win = solve(game.position).moves;
    const keys = digitsFor(game, win);
    let args = ['--seed', `${game.seed}`, '--suits', '2'];
    for (let saved = 0; saved >= 0 && saved < win.length - 30 && kills.length < times; args = []) {
      const pty = new Pty(args, { home });
      await pty.shows(`Moves ${saved} `);
      pty.send(keys[saved]);
      await pty.shows(`Moves ${saved + 1} `);
      // The pauses are the point here: they put the kill anywhere between reading a key and drawing it.
      for (const key of keys.slice(saved + 1, saved + 2 + Math.floor(random() * 20))) {
        pty.send(key);
        await sleep(random() * 8);
      }
      await pty.kill();
      const stored = parseGame(runSpider(home, ['export']).stdout);
      const line = stored.ok ? lineOf(stored.value) : undefined;
      saved = line?.every((move, i) => formatMove(move) === formatMove(win[i])) ? line.length : -1;
      kills.push({ shown: movesOn(pty), saved });
    }
    rmSync(home, { recursive: true });
  }
  return kills;
}
