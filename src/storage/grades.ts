import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameGrade } from '../app/records/results.js';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import { passes } from '../course/progress.js';
import type { Puzzle } from '../course/puzzle.js';
import { lineOf, startGame } from '../game/game.js';
import { readFields } from '../notation/fields.js';
import { formatMoves, formatStart, readStart } from '../notation/game-file.js';
import { readHistory } from '../notation/history.js';
import type { FairReview } from '../review/fair.js';
import { costsByLesson, kindOf, MISTAKE_KINDS, type MistakeKind } from '../review/mistakes.js';
import type { SuitCount } from '../rules/cards.js';
import { discard, idsIn, inFolder, isId, replaceFile, textIn, tryTo } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 1;
const PUZZLE_ENDING = '.spider';

/** Enough for the recent games at every suit count. */
const GRADES_READ = 1000;

/** More than anyone solves at a sitting. The older ones come up as these are solved. */
const MOST_PUZZLES = 50;

/** The search for a suit count stops after the mistakes of this many games, so that practice starts at once. */
const MOST_READ = 5000;

const rounded = (cost: number): number => Number(cost.toFixed(3));

function summarise({ chances, accuracy, decisions, strength, mistakes }: FairReview): GameGrade {
  const costs: Partial<Record<MistakeKind, number>> = {};
  for (const { lesson, cost } of mistakes) costs[kindOf(lesson)] = rounded((costs[kindOf(lesson)] ?? 0) + cost);
  const lessons = Object.fromEntries([...costsByLesson(mistakes)].map(([lesson, cost]) => [lesson, rounded(cost)]));
  return { moves: chances.length - 1, accuracy, decisions, strength, costs, lessons };
}

const knownCosts = (names: readonly string[], costs: Record<string, number>): Record<string, number> =>
  Object.fromEntries(names.filter((name) => Number.isFinite(costs[name])).map((name) => [name, costs[name]]));

function parseGrade(line: string): [id: string, grade: GameGrade][] {
  try {
    const { format, id, moves, accuracy, decisions, strength, costs, lessons } = JSON.parse(line);
    const grade = {
      moves,
      accuracy,
      decisions,
      ...(Number.isFinite(strength) && { strength }),
      costs: knownCosts(MISTAKE_KINDS, costs),
    };
    const whole = format === FORMAT && [moves, accuracy, decisions].every(Number.isFinite);
    return whole ? [[id, lessons ? { ...grade, lessons: knownCosts(LESSON_IDS, lessons) } : grade]] : [];
  } catch {
    return [];
  }
}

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

/** What reviews have found. It can all be worked out again, so what cannot be read or written is passed over. */
export class Grades {
  readonly #log: string;
  readonly #practice: string;
  readonly #syncer: Syncer;

  constructor(folder: string, syncer: Syncer) {
    this.#log = join(folder, 'grades.jsonl');
    this.#practice = join(folder, 'practice');
    this.#syncer = syncer;
  }

  /** The latest grade of each game that was graded lately. */
  recent(): Map<string, GameGrade> {
    return new Map(textIn(this.#log)?.split('\n').slice(-GRADES_READ).flatMap(parseGrade));
  }

  addPuzzles(puzzles: readonly Puzzle[]): void {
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

  /** A game that an earlier release graded gains its strength, and keeps the accuracy that the player was shown. */
  add(id: string, review: FairReview): void {
    const [earlier, fresh] = [this.recent().get(id), summarise(review)];
    const grade =
      earlier?.moves === fresh.moves ? { ...fresh, accuracy: earlier.accuracy, decisions: earlier.decisions } : fresh;
    tryTo(() => {
      // The line break comes first, so that a torn line spoils no other.
      const line = `\n${JSON.stringify({ format: FORMAT, id, ...grade })}`;
      inFolder(this.#log, () => appendFileSync(this.#log, line));
      this.#syncer.changed(this.#log);
    });
  }

  /** Ids begin with their date, so the latest days come first. */
  puzzles(suits: SuitCount | undefined): Puzzle[] {
    const found: Puzzle[] = [];
    let read = 0;
    let skippedGame: string | undefined;
    for (const id of idsIn(this.#practice, PUZZLE_ENDING).sort().reverse()) {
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

  markSolved(id: string): void {
    if (isId(id)) discard(this.#pathOf(id));
  }

  #pathOf(id: string): string {
    return join(this.#practice, id + PUZZLE_ENDING);
  }
}
