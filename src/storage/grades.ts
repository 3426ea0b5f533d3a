import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameGrade } from '../app/records/results.js';
import { LESSON_IDS } from '../coach/explaining/lessons.js';
import type { FairReview } from '../review/fair.js';
import { costsByLesson, kindOf, MISTAKE_KINDS, type MistakeKind } from '../review/mistakes.js';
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
