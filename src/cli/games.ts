import { createReadStream } from 'node:fs';
import { dealGame } from '../app/play/starting.js';
import { DEFAULT_SETTINGS, type Settings } from '../app/settings.js';
import { dealKpat } from '../game/deal.js';
import type { Game } from '../game/game.js';
import { randomSeed } from '../game/seed.js';
import { MOST_BYTES } from '../notation/game-file.js';
import { printable } from '../notation/text.js';
import type { Move } from '../rules/moves.js';
import type { Result } from '../rules/result.js';
import type { Table } from '../rules/table.js';
import { causeOfError, foldersOf } from '../storage/files.js';
import { Storage } from '../storage/storage.js';
import { type DealFlags, namedSeed, variantOf } from './options.js';
import { Failure, misuse, warn } from './output.js';

/** Stops just past the limit, so that an endless file is refused as quickly as a large one. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}

async function parseFile<Value>(file: string, parse: (bytes: Uint8Array) => Result<Value, string>): Promise<Value> {
  const name = file === '-' ? 'standard input' : printable(file);
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw misuse(`cannot read ${name}: ${causeOfError(error)}`);
  });
  const parsed = parse(bytes);
  if (!parsed.ok) throw misuse(`${name}: ${parsed.reason}`);
  return parsed.value;
}

/** Loaded only for a file, as the libraries for encodings and XML are large. */
const readers = (): Promise<typeof import('../notation/read-file.js')> => import('../notation/read-file.js');

export const gameInFile = async (file: string): Promise<Game> => parseFile(file, (await readers()).parseGame);

/** Also takes a table as its player sees it, with unknown cards. */
export const gameOrTableInFile = async (file: string): Promise<Game | Table> =>
  parseFile(file, (await readers()).parseGameOrTable);

/** Reads what is stored without changing it, and names any file that is damaged. */
export function fromStorage<Value>(read: (storage: Storage) => Value): Value {
  const storage = new Storage(foldersOf(process.env), true);
  const value = read(storage);
  for (const fault of storage.takeFaults()) warn(fault);
  return value;
}

export function latestGame(): Game {
  const attempt = fromStorage((storage) => storage.latest());
  if (!attempt) throw new Failure('there is no saved game yet: a game is saved from its first move', 1);
  return attempt.game;
}

interface NewDeal {
  readonly game: Game;
  readonly proof?: readonly Move[];
  /** What the seed was drawn for, unless the deal was named. */
  readonly difficulty?: Settings['difficulty'];
}

/** The deal that the flags ask for. The settings fill in what they leave open, but never swap a deal that is named. */
export async function dealFor(flags: DealFlags, settings: Settings = DEFAULT_SETTINGS): Promise<NewDeal> {
  const variant = variantOf(flags, settings.suits);
  if (flags.kpat) return { game: dealKpat({ ...variant, kpat: flags.kpat }) };
  const seed = namedSeed(flags);
  if (seed !== undefined) return { game: dealGame({ ...variant, seed }) };
  const { difficulty = settings.difficulty, winnable = settings.winnable } = flags;
  if (difficulty === 'any' && !winnable)
    return { game: dealGame({ ...variant, seed: randomSeed() }), difficulty: flags.difficulty };
  const { drawDeal } = await import('../worker/tasks.js');
  const { deal, proof } = drawDeal({ variant, difficulty });
  return { game: dealGame(deal), proof, difficulty };
}
