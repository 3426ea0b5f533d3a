import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import { BANK_FILE, parseBank } from '../course/bank.js';
import {
  type PuzzleStatistics,
  type Puzzles,
  passes,
  summarisePuzzles,
  TRY_RESULTS,
  type Try,
  tallyTries,
} from '../course/progress.js';
import type { BankPuzzle, Puzzle } from '../course/puzzle.js';
import { lineOf, positionsAlong, startGame } from '../game/game.js';
import { fail, readFields, tryReading } from '../notation/fields.js';
import { formatMoves, formatStart, readGame } from '../notation/game-file.js';
import { listed, printable } from '../notation/text.js';
import { endsLine } from '../review/seen.js';
import type { SuitCount } from '../rules/cards.js';
import { accept, type Result, refuse } from '../rules/result.js';
import { causeOfError, discard, idsIn, isId, replaceFile, textIn, tryTo } from './files.js';
import { Log, type LogFormat } from './log.js';
import type { Home } from './syncer.js';

const PUZZLE_ENDING = '.spider';

/** An empty file of this ending keeps a later review from bringing a mistake back. */
const DROPPED_ENDING = '.dropped';

/** More than anyone solves at a sitting. The older ones come up as these are solved. */
const MOST_PUZZLES = 50;

/** The search for a suit count stops after the mistakes of this many games, so that practice starts at once. */
const MOST_READ = 5000;

const textOrNone = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

const TRIES: LogFormat<Try> = {
  name: 'progress',
  format: 1,
  parse({ id, at, result, chapter, day, streak, amends }) {
    if (!isId(id) || !Number.isSafeInteger(at) || !TRY_RESULTS.includes(result)) return undefined;
    const length = Number.isSafeInteger(streak) ? streak : undefined;
    return { id, at, result, chapter: textOrNone(chapter), day: textOrNone(day), streak: length, amends };
  },
};

/** The lesson stands in a comment, so that the file is an ordinary game file. */
function readPuzzle(id: string, text: string): Puzzle {
  const game = readGame(readFields(text));
  const [position, solution] = [game.start, lineOf(game)];
  if (solution.length === 0) fail('it has no moves');
  if (positionsAlong(position, solution.slice(0, -1)).some((reached) => endsLine(position, reached)))
    fail('its moves go on past a turned card, a deal or a finished suit');
  const lesson = LESSON_IDS.find((each) => each === /^# lesson: (\S+)/m.exec(text)?.[1]);
  return { id, source: 'own', lesson, position, solution };
}

/** The puzzles and the tries at them. A review can find a mistake again, so one that cannot be written is let go. */
export class PracticeStore {
  readonly #home: Home;
  readonly #folder: string;
  readonly #tries: Log<Try>;
  readonly #unwrittenDrops = new Set<string>();
  #justReviewed: readonly Puzzle[] = [];
  #bank: readonly BankPuzzle[] | undefined;

  constructor(home: Home) {
    this.#home = home;
    this.#folder = join(home.folder, 'practice');
    this.#tries = new Log(home, TRIES);
  }

  /** The bank, and what the player has solved. */
  course(): Omit<Puzzles, 'own'> {
    this.#bank ??= parseBank(readFileSync(BANK_FILE, 'utf8'));
    return { bank: this.#bank, tries: this.#tries.read() };
  }

  /** With no tries there is no need to read the bank. */
  statistics(): PuzzleStatistics {
    return summarisePuzzles(this.#tries.read().length > 0 ? this.course() : { bank: [], tries: [] });
  }

  /** The player's own mistakes that are not solved yet: those of the last review, and then the latest. */
  ownPuzzles(suits: SuitCount | undefined): Puzzle[] {
    const first = this.#justReviewed.filter((puzzle) => passes({ suits }, puzzle));
    return [...first, ...this.#storedPuzzles(suits).filter(({ id }) => !first.some((own) => own.id === id))];
  }

  /** The mistakes of a review that the player `asked` for come up first. */
  addPuzzles(found: readonly Puzzle[], asked: boolean): void {
    const puzzles = found.filter(({ id }) => !this.#isDropped(id));
    if (asked) this.#justReviewed = puzzles;
    if (this.#home.readOnly) return;
    tryTo(() => {
      for (const { id, lesson, position, solution } of puzzles) {
        const comment = lesson ? `# lesson: ${lesson}\n` : '';
        this.#store(this.#pathOf(id), formatStart(startGame(position)) + formatMoves(solution) + comment);
      }
    });
  }

  keepTry(tried: Try): void {
    this.#tries.add(tried);
    if (tallyTries(this.#tries.read()).get(tried.id)?.learnt) this.#remove(tried.id);
  }

  /** Takes one of the player's own mistakes out of practice for good. */
  drop(id: string): void {
    if (isId(id)) this.#unwrittenDrops.add(id);
    this.#remove(id);
  }

  /** Starts the course and the puzzles afresh. Success and failure both come as a sentence for the player. */
  reset(): Result<string, string> {
    if (this.#home.readOnly) return refuse('Piped input changes nothing that is stored.');
    try {
      const paths = listed(this.#tries.archive().map(printable));
      if (!paths) return accept('There is no progress to reset.');
      return accept(`The course and the puzzles start afresh. The old progress is kept in ${paths}.`);
    } catch (error) {
      return refuse(`The progress could not be reset: ${causeOfError(error)}.`);
    }
  }

  /** Throws if a try or a drop cannot be written, and it goes on waiting. */
  write(): void {
    this.#tries.write();
    for (const id of this.#unwrittenDrops) {
      this.#store(this.#pathOf(id, DROPPED_ENDING), '');
      this.#unwrittenDrops.delete(id);
    }
  }

  #store(path: string, text: string): void {
    replaceFile(path, text);
    this.#home.syncer.replaced(path);
  }

  #isDropped(id: string): boolean {
    return this.#unwrittenDrops.has(id) || existsSync(this.#pathOf(id, DROPPED_ENDING));
  }

  #remove(id: string): void {
    this.#justReviewed = this.#justReviewed.filter((puzzle) => puzzle.id !== id);
    if (!this.#home.readOnly && isId(id)) discard(this.#pathOf(id));
  }

  /** Ids begin with their date, so the latest days come first. */
  #storedPuzzles(suits: SuitCount | undefined): Puzzle[] {
    const found: Puzzle[] = [];
    const faults: string[] = [];
    let read = 0;
    let skippedGame: string | undefined;
    for (const id of idsIn(this.#folder, PUZZLE_ENDING).sort().reverse()) {
      // Thousands may be of another suit count. One line of one file tells that for all the mistakes of a game.
      const game = id.slice(0, id.lastIndexOf('-') + 1) || id;
      if (game === skippedGame) continue;
      const text = textIn(this.#pathOf(id)) ?? '';
      const stated = /^suits: (\d)/m.exec(text)?.[1];
      if (suits && stated && Number(stated) !== suits) skippedGame = game;
      const puzzle = game === skippedGame ? undefined : tryReading(() => readPuzzle(id, text));
      if (puzzle?.ok === false) faults.push(`practice/${id}${PUZZLE_ENDING} is passed over: ${puzzle.reason.message}`);
      if (puzzle?.ok && passes({ suits }, puzzle.value) && !this.#isDropped(id)) found.push(puzzle.value);
      if (found.length === MOST_PUZZLES || ++read === MOST_READ) break;
    }
    if (faults.length > 0) this.#home.tell(faults[0] + (faults.length > 1 ? ` (and ${faults.length - 1} more)` : ''));
    return found;
  }

  #pathOf(id: string, ending = PUZZLE_ENDING): string {
    return join(this.#folder, id + ending);
  }
}
