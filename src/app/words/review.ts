import { isWon } from '../../game/position.js';
import { plural } from '../../notation/text.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Replay } from '../model.js';
import { describeMove } from './play.js';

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

/** Where the game was decided. */
export function describeReview({ moves, positions }: Reviewed, review: Hindsight): string {
  const last = review.lastWinnable;
  if (last === undefined) return describeNoWin(review);
  if (isWon(positions[last])) return `Won in ${plural(moves.length, 'move')}, and winnable all the way.`;
  const better = describeMove(positions[last], review.line[0]);
  if (last === moves.length) return `The game can still be won. A winning move: ${better}.`;
  const verdict = review.verdicts[last + 1] === 'lost' ? 'the game is proven lost' : 'no win found';
  return `After move ${last + 1} (${describeMove(positions[last], moves[last])}), ${verdict}. A winning move in its place: ${better}.`;
}

export const describeTimeline = (review: Hindsight): string[] =>
  stretchesOf(review).map(({ from, to, status }) => {
    const span = from === to ? `After move ${from}` : `After moves ${from} to ${to}`;
    const opening = to === 0 ? 'At the start' : `From the start to move ${to}`;
    return `${from === 0 ? opening : span}: ${VERDICTS[status]}.`;
  });

/** The position on show in a replay. */
export function describeStep(replay: Replay): string {
  const { moves, positions, index, review } = replay;
  if (review && index === (review.lastWinnable ?? 0)) return describeReview(replay, review);
  const verdict = review ? ` Here: ${VERDICTS[review.verdicts[index]]}.` : '';
  if (index === 0) return `The start of the game.${verdict}`;
  const ending = isWon(positions[index]) ? ' The game is won.' : verdict;
  return `Move ${index} of ${moves.length}: ${describeMove(positions[index - 1], moves[index - 1])}.${ending}`;
}
