// Games to judge the teaching on, and a record of what a long script has worked out, so that a stopped run
// goes on where it was.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { dealPosition } from '../../src/game/deal.js';
import { lineOf } from '../../src/game/game.js';
import { isWon, type Position } from '../../src/game/position.js';
import { parseGame } from '../../src/notation/read-file.js';
import { positionAfter } from '../../src/review/seen.js';
import type { SuitCount } from '../../src/rules/cards.js';
import type { Move } from '../../src/rules/moves.js';
import { DEAL_STEP, moveOf, stepOf } from '../../src/search/codes.js';
import { PLAYERS, type PlayerName } from './players.js';

const FOLDER = 'node_modules/.cache/records';

/** What the coach's searches and chances depend on. */
export const COACH_SOURCES = ['src/coach/evaluation', 'src/coach/planning', 'src/coach/table'];

const textIn = (path: string): string =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .map((name) => textIn(join(path, name)))
        .join()
    : readFileSync(path, 'utf8');

/** Gives the value kept under a key, and works it out if there is none. A change in the sources starts a new record. */
export function openRecord<Value>(name: string, sources: readonly string[]): (key: string, find: () => Value) => Value {
  const digest = createHash('sha256').update(sources.map(textIn).join()).digest('hex');
  const file = join(FOLDER, `${name}-${digest.slice(0, 8)}.jsonl`);
  mkdirSync(FOLDER, { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const known = new Map<string, Value>(lines.map((line) => JSON.parse(line)));
  return (key, find) => {
    if (!known.has(key)) {
      known.set(key, find());
      appendFileSync(file, `${JSON.stringify([key, known.get(key)])}\n`);
    }
    return known.get(key) as Value;
  };
}

export interface PlayedGame {
  /** No other game has it. */
  readonly name: string;
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly won: boolean;
}

const playedGame = (name: string, start: Position, moves: readonly Move[]): PlayedGame => ({
  name,
  start,
  moves,
  won: isWon(positionAfter(start, moves)),
});

const pupilGames = openRecord<number[]>('pupil-games', ['scripts/support/pupil.ts']);
const otherGames = openRecord<number[]>('games', ['scripts/support/players.ts', ...COACH_SOURCES]);

/** A scripted player's games on the deals `SEED PLAYER 1`, `SEED PLAYER 2` and so on. */
export function playGames(player: PlayerName, suits: SuitCount, count: number, seed: string): PlayedGame[] {
  const recall = player.includes('pupil') ? pupilGames : otherGames;
  const pack = (move: Move): number => (move.kind === 'deal' ? DEAL_STEP : stepOf(move.from, move.to, move.count));
  return Array.from({ length: Math.ceil(count) }, (_, i) => {
    const deal = { seed: `${seed} ${player} ${i + 1}`, suits };
    const [name, start] = [`${suits} ${deal.seed}`, dealPosition(deal)];
    return playedGame(name, start, recall(name, () => PLAYERS[player](start).map(pack)).map(moveOf));
  });
}

/** Games from elsewhere: each line of the file is a JSON object whose `game` is a game file. */
export function readGames(file: string): PlayedGame[] {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line, i) => {
    const game = parseGame(JSON.parse(line).game);
    if (!game.ok) throw new Error(`${file}, game ${i + 1}: ${game.reason}`);
    return playedGame(`${file} ${i + 1}`, game.value.start, lineOf(game.value));
  });
}
