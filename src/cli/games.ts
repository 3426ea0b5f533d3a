import { createReadStream } from 'node:fs';
import { dealGame, needsProof } from '../app/play/deals.js';
import type { Start } from '../app/play/starting.js';
import { DEFAULT_SETTINGS, type Settings } from '../app/settings.js';
import { randomSeed } from '../game/deal.js';
import type { Game } from '../game/game.js';
import type { Warn } from '../notation/fields.js';
import { MOST_BYTES } from '../notation/game-file.js';
import { printable } from '../notation/text.js';
import type { Result } from '../rules/result.js';
import type { Table } from '../rules/table.js';
import { causeOfError, foldersOf } from '../storage/files.js';
import { Storage } from '../storage/storage.js';
import { type DealFlags, dealOf } from './options.js';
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

async function parseFile<Value>(
  file: string,
  parse: (bytes: Uint8Array, warn: Warn) => Result<Value, string>,
  tell?: Warn,
): Promise<Value> {
  const name = file === '-' ? 'standard input' : printable(file);
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw misuse(`cannot read ${name}: ${causeOfError(error)}`);
  });
  const parsed = parse(bytes, tell ?? ((warning) => warn(`${name}: ${warning}`)));
  if (!parsed.ok) throw misuse(`${name}: ${parsed.reason}`);
  return parsed.value;
}

/** Loaded only for a file, as the libraries for encodings and XML are large. */
const readers = (): Promise<typeof import('../notation/read-file.js')> => import('../notation/read-file.js');

/** A warning goes to standard error, unless `tell` takes it. */
export const gameInFile = async (file: string, tell?: Warn): Promise<Game> =>
  parseFile(file, (await readers()).parseGame, tell);

/** Also takes a table as its player sees it, with unknown cards. */
export const gameOrTableInFile = async (file: string): Promise<Game | Table> =>
  parseFile(file, (await readers()).parseGameOrTable);

/** Uses what is stored, by default without changing it, and names any file that is damaged. */
export function fromStorage<Value>(use: (storage: Storage) => Value, readOnly = true): Value {
  const storage = new Storage(foldersOf(process.env), readOnly);
  const value = use(storage);
  storage.flush(undefined);
  for (const fault of storage.takeFaults()) warn(fault);
  return value;
}

export function latestGame(): Game {
  const attempt = fromStorage((storage) => storage.latest());
  if (!attempt) throw new Failure('there is no saved game yet: a game is saved from its first move', 1);
  return attempt.game;
}

type NewDeal = Omit<Start, 'kind' | 'origin'>;

/** Deals the game that the flags ask for, drawing a seed if they name none. */
export async function dealFor(flags: DealFlags, settings: Settings = DEFAULT_SETTINGS): Promise<NewDeal> {
  const deal = dealOf(flags, settings);
  if (deal.kind === 'named') return { game: deal.game };
  const gameOf = (seed: string): Game => dealGame({ ...deal.variant, seed });
  if (deal.kind === 'daily') return { game: gameOf(deal.seed) };
  if (!needsProof(deal, { ...settings, ...flags })) return { game: gameOf(randomSeed()), difficulty: flags.difficulty };
  const { seed, proof } = (await import('../app/assist/engine.js')).drawSeed(deal);
  return { game: gameOf(seed), proof, difficulty: deal.difficulty };
}
