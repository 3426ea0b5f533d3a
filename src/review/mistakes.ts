import { type Edge, edgeOver } from '../coach/explaining/edges.js';
import { landingOf, type Move } from '../rules/moves.js';
import type { Table } from '../rules/table.js';

export type Grade = 'inaccuracy' | 'mistake' | 'blunder';

/** The least cost of each grade. */
export const GRADE_COSTS: Readonly<Record<Grade, number>> = { blunder: 0.15, mistake: 0.08, inaccuracy: 0.04 };

export const gradeOf = (cost: number): Grade | undefined =>
  (['blunder', 'mistake', 'inaccuracy'] as const).find((grade) => cost >= GRADE_COSTS[grade]);

/** Results store these names. */
export const MISTAKE_KINDS = [
  'early-deal',
  'spent-column',
  'missed-column',
  'off-suit',
  'missed-join',
  'missed-suit',
  'covered-card',
  'wrong-column',
  'dead-end',
  'other',
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** What went wrong with a line, and what the better one has over it. */
interface Diagnosis {
  readonly kind: MistakeKind;
  readonly edge: Edge | undefined;
}

export interface Mistake extends Diagnosis {
  /** Counts from 1. */
  readonly move: number;
  readonly played: Move;
  /** A line from the position before the move to the next turned card, deal or finished suit. */
  readonly better: readonly Move[];
  /** The chance of winning that the move gave away. */
  readonly cost: number;
  readonly grade: Grade;
}

function kindOf(table: Table, played: Move, edge: Edge | undefined): MistakeKind {
  if (played.kind === 'deal') return 'early-deal';
  const landing = landingOf(table, played);
  switch (edge?.code) {
    case 'suit':
      return 'missed-suit';
    case 'gaps':
      return landing === 'empty' ? 'spent-column' : 'missed-column';
    case 'join':
      return landing === 'card' ? 'off-suit' : 'missed-join';
    case 'place':
      return table.columns[played.to].up.at(-1) === edge.onto ? 'covered-card' : 'other';
    case 'shallow':
      return 'wrong-column';
    default:
      return 'other';
  }
}

/** `line` starts with the move that was played, and goes on as well as it can. */
export function diagnose(table: Table, line: readonly Move[], better: readonly Move[]): Diagnosis {
  const edge = edgeOver(table, better, [line]);
  return { kind: kindOf(table, line[0], edge), edge };
}
