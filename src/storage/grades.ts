import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameGrade } from '../app/records/results.js';
import { LESSON_IDS, type LessonId } from '../coach/explaining/lessons.js';
import type { FairReview } from '../review/fair.js';
import { costsByLesson } from '../review/mistakes.js';
import { inFolder, textIn, tryTo } from './files.js';
import type { Syncer } from './syncer.js';

const FORMAT = 1;

/** Enough for the recent games at every suit count. */
const GRADES_READ = 1000;

/** A game that was left sooner says nothing of its player. */
const FEWEST_GRADED_MOVES = 10;

/** Whether a game of this many moves is worth a grade, and has none that covers them all and gives a strength. */
export const needsGrade = (moves: number, grade: GameGrade | undefined): boolean =>
  moves >= FEWEST_GRADED_MOVES && (moves !== grade?.moves || grade.strength === undefined);

const rounded = (cost: number): number => Number(cost.toFixed(3));

function summarise({ chances, accuracy, decisions, strength, mistakes }: FairReview): GameGrade {
  const lessons = Object.fromEntries([...costsByLesson(mistakes)].map(([lesson, cost]) => [lesson, rounded(cost)]));
  return { moves: chances.length - 1, accuracy, decisions, strength, lessons };
}

/** The second release stored `costs` by these names. Each counts for the lesson nearest to it. */
const OLD_NAMES: Readonly<Partial<Record<LessonId, string>>> = {
  'tidy-for-deal': 'early-deal',
  'keep-column': 'spent-column',
  'empty-column': 'missed-column',
  'build-in-suit': 'off-suit',
  'tidy-first': 'missed-join',
  'finish-suit': 'missed-suit',
  'keep-a-place': 'covered-card',
  'shallow-column': 'wrong-column',
  'way-on': 'dead-end',
};

function parseGrade(line: string): [id: string, grade: GameGrade][] {
  try {
    const { format, id, moves, accuracy, decisions, strength, costs, lessons } = JSON.parse(line);
    const byLesson = LESSON_IDS.map((lesson) => [lesson, lessons ? lessons[lesson] : costs[OLD_NAMES[lesson] ?? '']]);
    const grade = {
      moves,
      accuracy,
      decisions,
      ...(Number.isFinite(strength) && { strength }),
      lessons: Object.fromEntries(byLesson.filter(([, cost]) => Number.isFinite(cost))),
    };
    return format === FORMAT && [moves, accuracy, decisions].every(Number.isFinite) ? [[id, grade]] : [];
  } catch {
    return [];
  }
}

/** The grades of games. They can all be worked out again, so what cannot be read or written is passed over. */
export class Grades {
  readonly #log: string;
  readonly #syncer: Syncer;

  constructor(folder: string, syncer: Syncer) {
    this.#log = join(folder, 'grades.jsonl');
    this.#syncer = syncer;
  }

  /** The latest grade of each game that was graded lately. */
  recent(): Map<string, GameGrade> {
    return new Map(textIn(this.#log)?.split('\n').slice(-GRADES_READ).flatMap(parseGrade));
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
}
