import { type Attempt, newAttempt, OUTCOMES, outcomeOf } from '../app/play/attempt.js';
import type { GameResult, SavedGame } from '../app/records/results.js';
import { SETTINGS } from '../app/settings.js';
import type { Game } from '../game/game.js';
import { allWaypoints, topFirst } from '../game/history.js';
import { isSameLayout } from '../game/position.js';
import {
  type Field,
  type FileFault,
  fail,
  fieldNamed,
  fieldsNamed,
  formatList,
  readFields,
  tryReading,
  wordsOf,
} from '../notation/fields.js';
import { formatSeed, formatStart, readSeed, readStart } from '../notation/game-file.js';
import { formatHistory, readHistory } from '../notation/history.js';
import { SUIT_COUNTS } from '../rules/cards.js';
import type { Result } from '../rules/result.js';
import { COLUMNS } from '../rules/table.js';

/** This comment also pads the end of the file, so that losing the last few bytes loses no move. */
const ENDING = '# A save that lacks the next line has been cut short.\n';

/** A game file with the rest of the attempt. What is small and cannot be worked out again comes before the moves. */
export function formatSave(attempt: Attempt): string {
  const { game, origin } = attempt;
  const marks = [
    origin !== 'deal' && origin,
    attempt.difficulty,
    attempt.helped && 'helped',
    attempt.hinted && 'hinted',
    attempt.clockLost && 'clock-lost',
    attempt.givenUp && 'given-up',
    outcomeOf(attempt) === 'won' && 'won',
  ].filter((mark) => typeof mark === 'string');
  return (
    formatStart(game) +
    formatList('marks', marks, marks.length) +
    `undos: ${game.undos}\npenalties: ${game.penalties}\nclock: ${(attempt.milliseconds / 1000).toFixed(3)}\n` +
    formatHistory(game) +
    `${ENDING}moved: ${new Date(attempt.movedAt ?? 0).toISOString()}\n`
  );
}

/** The date on a save's last line. A save that was cut short has none. */
function readMovedAt(fields: readonly Field[]): number {
  const date = fieldNamed(fields, 'moved')?.value ?? '';
  const movedAt = Date.parse(date);
  return /^\d{4}-.*Z$/.test(date) && !Number.isNaN(movedAt) ? movedAt : fail('it is cut short');
}

const readMarks = (fields: readonly Field[]): string[] => wordsOf(fieldNamed(fields, 'marks')?.value ?? '');

function readNumber(fields: readonly Field[], key: string): number | undefined {
  const value = fieldNamed(fields, key)?.value ?? '';
  return /^\d{1,12}(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

function readSaveFields(text: string): Field[] {
  const fields = readFields(text);
  return text.includes('\0') ? fail('it holds zeros') : fields;
}

function replay(id: string, fields: readonly Field[], movedAt = readMovedAt(fields)): Attempt {
  const [undos, penalties, seconds] = ['undos', 'penalties', 'clock'].map((key) => readNumber(fields, key));
  const marks = readMarks(fields);
  const counts = { undos: Math.floor(undos ?? 0), penalties: Math.floor(penalties ?? 0) };
  const game = readHistory({ ...readStart(fields), ...counts }, fields);
  return {
    ...newAttempt(id, game, (['daily', 'file'] as const).find((origin) => marks.includes(origin)) ?? 'deal'),
    milliseconds: Math.round((seconds ?? 0) * 1000),
    helped: marks.includes('helped'),
    hinted: marks.includes('hinted'),
    givenUp: marks.includes('given-up'),
    difficulty: SETTINGS.difficulty.choices.filter((grade) => grade !== 'any').find((grade) => marks.includes(grade)),
    clockLost: marks.includes('clock-lost') || [undos, penalties, seconds].includes(undefined) || undefined,
    movedAt,
  };
}

/** A save is replayed through the reducer, so it depends on the rules alone. */
export const parseSave = (id: string, text: string): Result<Attempt, FileFault> =>
  tryReading(() => replay(id, readSaveFields(text)));

/** The longest start of a damaged save that replays, if it holds any move. */
export function salvageSave(id: string, text: string, movedAt: number): Attempt | undefined {
  // The last word may be cut, and "3-7x1" is a move as much as "3-7x12".
  const sound = text.split('\0', 1)[0];
  const lines = sound.slice(0, Math.max(0, sound.lastIndexOf(' '), sound.lastIndexOf('\n'))).split('\n');
  let best: Attempt | undefined;
  let fewest = lines.findIndex((line) => /^(moves|redo): \S/.test(line)) + 1;
  for (let most = fewest && lines.length; fewest > 0 && fewest <= most; ) {
    const count = (fewest + most + 1) >> 1;
    const attempt = tryReading(() => replay(id, readSaveFields(lines.slice(0, count).join('\n')), movedAt));
    if (attempt.ok) [best, fewest] = [attempt.value, count + 1];
    else most = count - 1;
  }
  return best;
}

/** What a save says of itself, without its cards being read. */
export interface Summary extends SavedGame, Pick<GameResult, 'helped' | 'hinted' | 'open'> {
  /** Its moves deal out all of its stock. */
  readonly dealtOut: boolean;
}

/** Version 1.0 wrote every seed bare, even one that now goes in quotes. */
function seedIn(value: string): string {
  const seed = readSeed(value);
  return seed.ok && formatSeed(seed.value) === value ? seed.value : value;
}

/** It is quick because it replays nothing. If a save does not say enough, parse it and format it again. */
export function summariseSave(id: string, text: string): Summary | undefined {
  const summary = tryReading(() => readSummary(id, readSaveFields(text)));
  return summary.ok ? summary.value : undefined;
}

function readSummary(id: string, fields: readonly Field[]): Summary {
  const [suits, seed, kpat] = ['suits', 'seed', 'kpat'].map((key) => fieldNamed(fields, key)?.value);
  const marks = readMarks(fields);
  const [moves, stock] = ['moves', 'stock'].map((key) =>
    wordsOf(fieldsNamed(fields, key).reduce((all, { value }) => `${all} ${value}`, '')),
  );
  return {
    id,
    movedAt: readMovedAt(fields),
    outcome: OUTCOMES.find((mark) => marks.includes(mark)) ?? 'playing',
    suits: SUIT_COUNTS.find((count) => count === Number(suits)) ?? fail('it has no suit count'),
    seed: seed && seedIn(seed),
    kpat: kpat ? Number(kpat) : undefined,
    daily: marks.includes('daily'),
    seconds: Math.floor(readNumber(fields, 'clock') ?? 0),
    moves: moves.length,
    helped: marks.includes('helped'),
    hinted: marks.includes('hinted'),
    open: !fields.some(({ key, value }) => key !== 'seed' && value.includes('|')),
    dealtOut: COLUMNS * moves.filter((move) => move === 'deal').length >= stock.length,
  };
}

/**
 * Whether one version of a game holds play that another lacks. Dates cannot tell, since clocks can be wrong. But
 * a game's penalties only grow, and it never forgets a position.
 */
export function holdsMore(one: Game, other: Game): boolean {
  const tried = allWaypoints(other).map(({ waypoint }) => (waypoint.kind === 'line' ? waypoint.future : undefined));
  const reached = [other.past, other.future, ...tried].flatMap((turns) => topFirst(turns).map(({ after }) => after));
  return one.penalties > other.penalties || ![other.start, ...reached].some((at) => isSameLayout(at, one.position));
}
