import type { Edge } from '../../coach/explaining/edges.js';
import { isWon, type Position } from '../../game/position.js';
import { formatMove } from '../../notation/moves.js';
import { capitalised, plural } from '../../notation/text.js';
import type { Exercise } from '../../review/exercise.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Grade, Mistake, MistakeKind } from '../../review/mistakes.js';
import type { Assessment } from '../../review/practice.js';
import type { Move } from '../../rules/moves.js';
import type { Replay } from '../mode.js';
import { explainEdge } from './hint.js';
import { describeMove } from './play.js';
import { mention } from './voice.js';

const pointsOf = (chance: number): number => Math.round(100 * chance);

/** Only a certainty reads 0% or 100%. */
const shownPoints = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, pointsOf(chance))) : pointsOf(chance);

export const percent = (chance: number): string => `${shownPoints(chance)}%`;

/** "3 to 7, 4 to 3 (2 cards), deal" */
export const describePlan = (moves: readonly Move[]): string =>
  moves
    .map((move) =>
      move.kind === 'deal'
        ? 'deal'
        : `${move.from + 1} to ${move.to + 1}${move.count > 1 ? ` (${move.count} cards)` : ''}`,
    )
    .join(', ');

/** The game in a sentence that parts luck from skill. Its whole numbers add up to the last chance as it is shown. */
export function summarise({ chances, lost }: FairReview): string {
  const began = `You began at ${percent(chances[0])}.`;
  if (chances.length === 1) return `${began} No move has been made.`;
  const choices = pointsOf(lost);
  const luck = shownPoints(chances[chances.length - 1]) - shownPoints(chances[0]) + choices;
  const cost = choices === 0 ? 'nothing' : choices;
  if (luck < 0) return `${began} The cards cost you ${plural(-luck, 'point')} and your choices ${cost}.`;
  if (luck > 0) return `${began} The cards gave you ${plural(luck, 'point')} and your choices cost ${cost}.`;
  return `${began} The cards were even, and your choices cost ${choices === 0 ? cost : plural(choices, 'point')}.`;
}

export const KIND_NAMES: Readonly<Record<MistakeKind, string>> = {
  'early-deal': 'dealing too soon',
  'spent-column': 'spending an empty column',
  'missed-column': 'missing an empty column',
  'off-suit': 'building out of suit',
  'missed-join': 'missing a move in suit',
  'missed-suit': 'missing a finished suit',
  'covered-card': 'covering a card that is needed',
  'wrong-column': 'digging in the wrong column',
  'dead-end': 'playing into a dead end',
  other: 'other choices',
};

const FAULTS: Readonly<Record<MistakeKind, string>> = {
  'early-deal': 'This deals too soon. ',
  'spent-column': 'This spends an empty column. ',
  'missed-column': '',
  'off-suit': 'This builds out of suit. ',
  'missed-join': '',
  'missed-suit': '',
  'covered-card': 'This covers a card that is needed. ',
  'wrong-column': 'This digs in a deeper column. ',
  'dead-end': 'After this the coach finds no way on. ',
  other: '',
};

const explainMerit = (edge: Edge | undefined): string =>
  edge ? explainEdge(edge, mention) : 'leaves the cards better placed for those still to come';

export const explainMistake = ({ kind, edge }: Pick<Mistake, 'kind' | 'edge'>): string =>
  `${FAULTS[kind]}The better plan ${explainMerit(edge)}.`;

const gradePhrase = (grade: Grade): string => `${grade === 'inaccuracy' ? 'an' : 'a'} ${grade}`;

/** `position` is the one before the move. */
export function describeMistake(position: Pick<Position, 'columns'>, mistake: Mistake): string {
  const { move, played, grade, cost } = mistake;
  const verdict = `${gradePhrase(grade)} that cost ${plural(pointsOf(cost), 'point')}`;
  return `Move ${move} (${describeMove(position, played)}): ${verdict}. ${explainMistake(mistake)}`;
}

/** A fair review as `spider review --json` and the library give it. */
export interface FairReport extends Pick<FairReview, 'accuracy' | 'chances' | 'luck' | 'lost'> {
  readonly mistakes: readonly (Pick<Mistake, 'move' | 'cost' | 'grade' | 'kind'> & {
    readonly played: string;
    readonly better: readonly string[];
    readonly reason: string;
  })[];
  readonly summary: string;
}

/** `write` fills in the cards of a sentence. */
export function reportOf(fair: FairReview, write: (text: string) => string): FairReport {
  const { accuracy, chances, luck, lost } = fair;
  const mistakes = fair.mistakes.map(({ move, played, better, cost, grade, kind, edge }) => ({
    move,
    played: formatMove(played),
    better: better.map(formatMove),
    cost,
    grade,
    kind,
    reason: write(explainMistake({ kind, edge })),
  }));
  return { accuracy, chances, luck, lost, mistakes, summary: summarise(fair) };
}

export const PRACTICE_PROMPT = 'Find the best plan. Play up to the next turned card, deal or finished suit.';

export function describeAssessment({ best }: Exercise, assessment: Assessment): string {
  const { solved, chance, bestChance, grade, edge } = assessment;
  if (solved) {
    const standing = chance >= bestChance ? 'the coach finds nothing better' : 'within two points of the best plan';
    return `Solved: ${percent(chance)}, and ${standing}.`;
  }
  const verdict = capitalised(grade ? gradePhrase(grade) : 'close');
  const plan = `The best plan (${describePlan(best)}) ${explainMerit(edge)}.`;
  return `${verdict}: ${percent(chance)}, where ${percent(bestChance)} was to be had. ${plan}`;
}

type Verdict = Hindsight['verdicts'][number];

export const VERDICTS: Readonly<Record<Verdict, string>> = {
  won: 'winnable',
  unknown: 'no win found',
  lost: 'proven lost',
};

interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly status: Verdict;
}

/** The verdicts as stretches of positions, each named by the moves played before it. */
export function stretchesOf({ verdicts }: Hindsight): Stretch[] {
  const starts = verdicts.flatMap((verdict, i) => (verdict === verdicts[i - 1] ? [] : [i]));
  return starts.map((from, i) => ({ from, to: (starts[i + 1] ?? verdicts.length) - 1, status: verdicts[from] }));
}

export const describeNoWin = ({ verdicts }: Hindsight): string =>
  verdicts[0] === 'lost'
    ? 'This game was proven lost before its first move.'
    : 'No win found anywhere in this game, though there may be one.';

type Reviewed = Pick<Replay, 'moves' | 'positions'>;

/** Where the game was decided, for one who sees every card. It blames no move: the player could not see them. */
export function describeReview({ moves, positions }: Reviewed, review: Hindsight): string {
  const last = review.lastWinnable;
  if (last === undefined) return describeNoWin(review);
  if (isWon(positions[last])) return `Won in ${plural(moves.length, 'move')}, and winnable all the way.`;
  const better = describeMove(positions[last], review.line[0]);
  if (last === moves.length) return `The game can still be won. A winning move: ${better}.`;
  const verdict = review.verdicts[last + 1] === 'lost' ? 'the game is proven lost' : 'no win found';
  const winnable = `With every card in view, it could be won ${last === 0 ? 'at the start' : `until move ${last}`}.`;
  const played = describeMove(positions[last], moves[last]);
  return `${winnable} After move ${last + 1} (${played}), ${verdict}. A winning move in its place: ${better}.`;
}

export const describeTimeline = (review: Hindsight): string[] =>
  stretchesOf(review).map(({ from, to, status }) => {
    const span = from === to ? `After move ${from}` : `After moves ${from} to ${to}`;
    const opening = to === 0 ? 'At the start' : `From the start to move ${to}`;
    return `${from === 0 ? opening : span}: ${VERDICTS[status]}.`;
  });

/** The position on show in a replay. */
export function describeStep(replay: Replay): string {
  const { moves, positions, index, hindsight: review } = replay;
  if (review && index === (review.lastWinnable ?? 0)) return describeReview(replay, review);
  const verdict = review ? ` Here: ${VERDICTS[review.verdicts[index]]}.` : '';
  if (index === 0) return `The start of the game.${verdict}`;
  const ending = isWon(positions[index]) ? ' The game is won.' : verdict;
  return `Move ${index} of ${moves.length}: ${describeMove(positions[index - 1], moves[index - 1])}.${ending}`;
}
