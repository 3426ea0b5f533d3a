import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import { BANK_FILE, parseBank } from '../course/bank.js';
import { type Puzzles, passes, type Try } from '../course/progress.js';
import type { BankPuzzle, Puzzle } from '../course/puzzle.js';
import { lineOf, startGame } from '../game/game.js';
import { readFields } from '../notation/fields.js';
import { formatMoves, formatStart, readStart } from '../notation/game-file.js';
import { readHistory } from '../notation/history.js';
import type { SuitCount } from '../rules/cards.js';
import { discard, idsIn, isId, replaceFile, textIn, tryTo } from './files.js';
import type { Syncer } from './syncer.js';
import { Tries } from './tries.js';

const PUZZLE_ENDING = '.spider';

/** More than anyone solves at a sitting. The older ones come up as these are solved. */
const MOST_PUZZLES = 50;

/** The search for a suit count stops after the mistakes of this many games, so that practice starts at once. */
const MOST_READ = 5000;

/** The lesson stands in a comment, so that the file is an ordinary game file. */
function parsePuzzle(id: string, text: string): Puzzle | undefined {
  const fields = readFields(text);
  if (!fields.ok) return undefined;
  const start = readStart(fields.value);
  const game = start.ok ? readHistory(start.value, fields.value) : start;
  if (!game.ok || game.value.moveCount === 0) return undefined;
  const lesson = LESSON_IDS.find((each) => each === /^# lesson: (\S+)/m.exec(text)?.[1]);
  return { id, source: 'own', lesson, position: game.value.start, solution: lineOf(game.value) };
}

/**
 * The puzzles and the tries at them. A review can find the player's own mistakes again, so one that cannot be read or
 * written is passed over.
 */
export class PracticeStore {
  readonly #folder: string;
  readonly #syncer: Syncer;
  readonly #readOnly: boolean;
  readonly #tries: Tries;
  #justReviewed: readonly Puzzle[] = [];
  #bank: readonly BankPuzzle[] | undefined;

  constructor(folder: string, syncer: Syncer, readOnly: boolean, tell: (fault: string) => void) {
    this.#folder = join(folder, 'practice');
    this.#syncer = syncer;
    this.#readOnly = readOnly;
    this.#tries = new Tries(folder, syncer, tell);
  }

  /** The bank, and what the player has solved. */
  course(): Omit<Puzzles, 'own'> {
    this.#bank ??= parseBank(readFileSync(BANK_FILE, 'utf8'));
    return { bank: this.#bank, tries: this.#tries.all() };
  }

  /** The player's own mistakes that are not solved yet: those of the last review, and then the latest. */
  ownPuzzles(suits: SuitCount | undefined): Puzzle[] {
    const first = this.#justReviewed.filter((puzzle) => passes({ suits }, puzzle));
    return [...first, ...this.#storedPuzzles(suits).filter(({ id }) => !first.some((own) => own.id === id))];
  }

  /** The mistakes of a review that the player `asked` for come up first. */
  addPuzzles(puzzles: readonly Puzzle[], asked: boolean): void {
    if (asked) this.#justReviewed = puzzles;
    if (this.#readOnly) return;
    tryTo(() => {
      for (const { id, lesson, position, solution } of puzzles) {
        const path = this.#pathOf(id);
        replaceFile(
          path,
          `${formatStart(startGame(position))}${formatMoves(solution)}${lesson ? `# lesson: ${lesson}\n` : ''}`,
        );
        this.#syncer.replaced(path);
      }
    });
  }

  keepTry(tried: Try): void {
    this.#tries.add(tried);
    if (tried.result !== 'solved') return;
    this.#justReviewed = this.#justReviewed.filter(({ id }) => id !== tried.id);
    if (!this.#readOnly && isId(tried.id)) discard(this.#pathOf(tried.id));
  }

  /** Throws if a try cannot be written, and it goes on waiting. */
  write(): void {
    this.#tries.write();
  }

  /** Ids begin with their date, so the latest days come first. */
  #storedPuzzles(suits: SuitCount | undefined): Puzzle[] {
    const found: Puzzle[] = [];
    let read = 0;
    let skippedGame: string | undefined;
    for (const id of idsIn(this.#folder, PUZZLE_ENDING).sort().reverse()) {
      // Thousands may be of another suit count. One line of one file tells that for all the mistakes of a game.
      const game = id.slice(0, id.lastIndexOf('-') + 1) || id;
      if (game === skippedGame) continue;
      const text = textIn(this.#pathOf(id)) ?? '';
      const stated = /^suits: (\d)/m.exec(text)?.[1];
      if (suits && stated && Number(stated) !== suits) skippedGame = game;
      const puzzle = game === skippedGame ? undefined : parsePuzzle(id, text);
      if (puzzle && passes({ suits }, puzzle)) found.push(puzzle);
      if (found.length === MOST_PUZZLES || ++read === MOST_READ) break;
    }
    return found;
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + PUZZLE_ENDING);
  }
}
