import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OwnExercise } from '../app/mode.js';
import type { GameGrade } from '../app/records/results.js';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import { lineOf, startGame } from '../game/game.js';
import { readFields } from '../notation/fields.js';
import { formatMoves, formatStart, readStart } from '../notation/game-file.js';
import { readHistory } from '../notation/history.js';
import type { Exercise } from '../review/exercise.js';
import type { FairReview } from '../review/fair.js';
import { costsByLesson, kindOf, MISTAKE_KINDS, type MistakeKind } from '../review/mistakes.js';
import type { SuitCount } from '../rules/cards.js';
import { discard, idsIn, inFolder, isId, replaceFile, textIn, tryTo } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 1;
const EXERCISE = '.spider';

/** Enough for the recent games at every suit count. */
const GRADES_READ = 1000;

/** More than anyone solves at a sitting. The older ones come up as these are solved. */
const MOST_EXERCISES = 50;

/** The search for a suit count stops after the mistakes of this many games, so that practice starts at once. */
const MOST_READ = 5000;

const rounded = (cost: number): number => Number(cost.toFixed(3));

function summarise({ chances, accuracy, decisions, mistakes }: FairReview): GameGrade {
  const costs: Partial<Record<MistakeKind, number>> = {};
  for (const { lesson, cost } of mistakes) costs[kindOf(lesson)] = rounded((costs[kindOf(lesson)] ?? 0) + cost);
  const lessons = Object.fromEntries([...costsByLesson(mistakes)].map(([lesson, cost]) => [lesson, rounded(cost)]));
  return { moves: chances.length - 1, accuracy, decisions, costs, lessons };
}

const knownCosts = (names: readonly string[], costs: Record<string, number>): Record<string, number> =>
  Object.fromEntries(names.filter((name) => Number.isFinite(costs[name])).map((name) => [name, costs[name]]));

function parseGrade(line: string): [id: string, grade: GameGrade][] {
  try {
    const { format, id, moves, accuracy, decisions, costs, lessons } = JSON.parse(line);
    const grade = { moves, accuracy, decisions, costs: knownCosts(MISTAKE_KINDS, costs) };
    const whole = format === FORMAT && [moves, accuracy, decisions].every(Number.isFinite);
    return whole ? [[id, lessons ? { ...grade, lessons: knownCosts(LESSON_IDS, lessons) } : grade]] : [];
  } catch {
    return [];
  }
}

function parseExercise(text: string): Exercise | undefined {
  const fields = readFields(text);
  if (!fields.ok) return undefined;
  const start = readStart(fields.value);
  const game = start.ok ? readHistory(start.value, fields.value) : start;
  return game.ok && game.value.moveCount > 0 ? { position: game.value.start, best: lineOf(game.value) } : undefined;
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

  addExercises(exercises: readonly OwnExercise[]): void {
    tryTo(() => {
      for (const { key, exercise } of exercises) {
        const path = this.#pathOf(key);
        replaceFile(path, formatStart(startGame(exercise.position)) + formatMoves(exercise.best));
        this.#syncer.replaced(path);
      }
    });
  }

  add(id: string, review: FairReview): void {
    tryTo(() => {
      // The line break comes first, so that a torn line spoils no other.
      const line = `\n${JSON.stringify({ format: FORMAT, id, ...summarise(review) })}`;
      inFolder(this.#log, () => appendFileSync(this.#log, line));
      this.#syncer.changed(this.#log);
    });
  }

  /** Ids begin with their date, so the latest days come first. */
  exercises(suits: SuitCount | undefined): OwnExercise[] {
    const found: OwnExercise[] = [];
    let read = 0;
    let skippedGame: string | undefined;
    for (const key of idsIn(this.#practice, EXERCISE).sort().reverse()) {
      // Thousands may be of another suit count. One line of one file tells that for all the mistakes of a game.
      const game = key.slice(0, key.lastIndexOf('-') + 1) || key;
      if (game === skippedGame) continue;
      const text = textIn(this.#pathOf(key)) ?? '';
      const stated = /^suits: (\d)/m.exec(text)?.[1];
      if (suits && stated && Number(stated) !== suits) skippedGame = game;
      const exercise = game === skippedGame ? undefined : parseExercise(text);
      if (exercise && (suits === undefined || exercise.position.suits === suits)) found.push({ key, exercise });
      if (found.length === MOST_EXERCISES || ++read === MOST_READ) break;
    }
    return found;
  }

  markSolved(key: string): void {
    if (isId(key)) discard(this.#pathOf(key));
  }

  #pathOf(key: string): string {
    return join(this.#practice, key + EXERCISE);
  }
}
