// The fair review: the chance of winning all through a game, and how much of its rise and fall was the player's doing.

import { hintsFor } from '../coach/hints.js';
import { chanceAt } from '../coach/planning/plans.js';
import { type CardMove, isSameMove, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';
import { type Advised, advise, chanceBeside, lineToShow } from './decisions.js';
import { diagnose, gradeOf, type Mistake } from './mistakes.js';
import type { SeenGame, Stage } from './seen.js';

export interface FairReview {
  /** From 0 to 100. */
  readonly accuracy: number;
  /** How many moves the accuracy rests on: those that could not be taken back, while the game was open. */
  readonly decisions: number;
  /** One for each position. The first, plus `luck`, less `lost`, is the last. */
  readonly chances: readonly number[];
  readonly luck: number;
  readonly lost: number;
  readonly mistakes: readonly Mistake[];
}

interface FairReviewOptions {
  /** The review throws once this is true. */
  readonly cancelled?: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Chances are whole numbers of these parts while they are added up, so that rounding cannot upset the sum. */
const PARTS = 1000;

/** A game is decided while the chance is within this of 0 or 1. */
const DECIDED = 0.05;

/** Each point given away per even decision takes about a fifth off the accuracy. */
const SEVERITY = 22;

/** To give a hint, the coach catches up with every move since the milestone. Past this many, that takes too long. */
const MOST_CAUGHT_UP = 12;

/** A decision with its place in the game. */
interface Placed extends Advised {
  readonly stage: Stage;
  /** The moves of the stage, and of the game, that come before its move. */
  readonly inStage: number;
  readonly inGame: number;
}

/** In parts: the chance before a move, and after it but before any card shows. */
interface Rated extends Placed {
  readonly chance: number;
  readonly value: number;
  /** The move, and the best way on from it to a milestone. */
  readonly line: readonly Move[];
}

const partsOf = (chance: number): number => Math.round(chance * PARTS);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const unseenIn = ({ columns, dealsLeft }: Table): number => dealsLeft + sum(columns.map((each) => each.hiddenCount));

function adviseAll(game: SeenGame, { cancelled, onProgress }: FairReviewOptions): Placed[] {
  const placed: Placed[] = [];
  let inGame = 0;
  for (const [i, stage] of game.entries()) {
    let inStage = 0;
    for (const decision of advise(stage, i === 0, i === game.length - 1)) {
      if (cancelled?.()) throw new Error('cancelled');
      inStage += decision.shuffles.length;
      placed.push({ ...decision, stage, inStage, inGame: inGame + inStage++ });
    }
    inGame += stage.moves.length;
    onProgress?.((i + 1) / game.length);
  }
  return placed;
}

/** Whether the move was the hint, after moves of the player's own. */
function wasHinted({ stage, inStage, table, move }: Placed): boolean {
  if (!move || inStage === 0 || inStage > MOST_CAUGHT_UP) return false;
  const moves = stage.moves.slice(0, inStage) as CardMove[];
  const [hint] = hintsFor({ table, since: stage.table, moves, afterMilestone: true }, 1);
  return hint !== undefined && isSameMove(hint.move, move);
}

function rate(decision: Placed, next: Rated | undefined): Rated {
  const { table, move, best, agrees } = decision;
  if (!move || !next) {
    const chance = partsOf(best?.chance ?? chanceAt(table, 1));
    return { ...decision, chance, value: chance, line: [] };
  }
  // 1. A move that shows cards is worth what could be expected of them. Any other is worth what follows it.
  const shows = unseenIn(next.start) < unseenIn(table);
  const value = !shows ? next.chance : partsOf(agrees && best ? best.chance : chanceBeside(table, [move], best));
  const onward = next.best && (next.chance > next.value || !next.move) ? next.best.moves : next.line;
  const line = next.stage === decision.stage ? [move, ...next.shuffles, ...onward] : [move];
  // 2. The chance is the better of that and the coach's plan. A move that the coach would play costs nothing.
  const offered = partsOf(best?.chance ?? 0);
  const excused = agrees || (gradeOf((offered - value) / PARTS) !== undefined && wasHinted(decision));
  return { ...decision, chance: excused ? value : Math.max(value, offered), value, line };
}

function mistakeOf(decision: Rated, next: Rated): Mistake[] {
  const { table, move, best, chance, value, line, inGame } = decision;
  const cost = (chance - value) / PARTS;
  const grade = gradeOf(cost);
  if (!grade || !move || !best) return [];
  const better = lineToShow(decision, best);
  const { kind, edge } = diagnose(table, line, better);
  const stranded = value === 0 && !next.best && unseenIn(next.start) === unseenIn(table);
  return [{ move: inGame + 1, played: move, better, cost, grade, kind: stranded ? 'dead-end' : kind, edge }];
}

/**
 * Weighs what was given away against what was at stake, which is most in an even game. A move in a decided game adds
 * nothing to the stake, so it cannot raise the accuracy.
 */
function accuracyOf(moves: readonly Rated[]): Pick<FairReview, 'accuracy' | 'decisions'> {
  const counted = moves
    .map(({ chance, value }) => ({ chance: chance / PARTS, value: value / PARTS }))
    .filter(({ chance, value }) => chance > DECIDED && value < 1 - DECIDED);
  const lost = sum(counted.map(({ chance, value }) => chance - value));
  const stake = sum(counted.map(({ chance }) => (chance < 1 - DECIDED ? 4 * chance * (1 - chance) : 0)));
  return { accuracy: Math.round(100 * Math.exp((-SEVERITY * lost) / Math.max(1, stake))), decisions: counted.length };
}

/** Grades a game from what its player could see. The same game always gets the same review. */
export function fairReviewOf(game: SeenGame, options: FairReviewOptions = {}): FairReview {
  const rated: Rated[] = [];
  for (const decision of adviseAll(game, options).reverse()) rated.unshift(rate(decision, rated[0]));
  const moves = rated.slice(0, -1);
  return {
    ...accuracyOf(moves),
    chances: rated.flatMap(({ shuffles, chance }) => new Array<number>(shuffles.length + 1).fill(chance / PARTS)),
    luck: sum(moves.map(({ value }, i) => rated[i + 1].chance - value)) / PARTS,
    lost: sum(moves.map(({ chance, value }) => chance - value)) / PARTS,
    mistakes: moves.flatMap((each, i) => mistakeOf(each, rated[i + 1])),
  };
}
