// A replay in words: the move on show, and what the review or the hindsight says of it.
import { isWon, type Position } from '../../game/position.js';
import { rankLabel, rankPhrase } from '../../notation/cards.js';
import { listed, plural } from '../../notation/text.js';
import type { FairReview } from '../../review/fair.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Mistake, Tip } from '../../review/mistakes.js';
import { cardOf } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { describeMove } from './play.js';
import {
  describeAccount,
  describeGrade,
  describeLesson,
  describeMistake,
  describeOpening,
  explainMistake,
  percent,
} from './review.js';
import { use } from './voice.js';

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

/** Where the game was decided, for one who sees every card. It blames no move: the player could not see them. */
export function describeReview({ moves, positions }: Omit<Timeline, 'index'>, review: Hindsight): string {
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

/** A game from its first move to its last, and the place in it that is on show. */
export interface Timeline {
  readonly moves: readonly Move[];
  /** The position before each move, and the one after the last. */
  readonly positions: readonly Position[];
  readonly index: number;
  readonly fair?: FairReview;
  /** While there is one, it stands in place of the fair review. */
  readonly hindsight?: Hindsight;
  /** The numbers of the moves whose mistakes have been explained. At the others, the player is asked first. */
  readonly told?: readonly number[];
}

/** The mistake or the tip about the move that was made in the position on show. Hindsight blames no move. */
export const mistakeShown = ({ fair, hindsight, index }: Timeline): Mistake | Tip | undefined =>
  fair && !hindsight ? [...fair.mistakes, ...fair.tips].find(({ move }) => move === index + 1) : undefined;

export const isHard = (mistake: Mistake | Tip): boolean => 'hard' in mistake && mistake.hard;

/** The mistake on show, if the player has still to look for a better move. One that was hard to see is told at once. */
export function mistakeAsked(timeline: Timeline): Mistake | Tip | undefined {
  const mistake = mistakeShown(timeline);
  return mistake && !isHard(mistake) && !timeline.told?.includes(mistake.move) ? mistake : undefined;
}

/** The costliest first, then the tips, and last the mistakes that were hard to see. */
export function rankMistakes({ mistakes, tips }: FairReview): (Mistake | Tip)[] {
  const ranked = mistakes.toSorted((one, other) => other.cost - one.cost);
  return [...ranked.filter(({ hard }) => !hard), ...tips, ...ranked.filter(({ hard }) => hard)];
}

/** The coach's plan from the last position, when that is on show and the player stopped with a good chance left. */
export const wayOnShown = ({ fair, hindsight, index, moves }: Timeline): FairReview['wayOn'] =>
  index === moves.length && !hindsight ? fair?.wayOn : undefined;

/** The coach's chance after the two lines for each rank that could turn, as rows, where the next card is the reason. */
export function tabulateNextCard(mistake: Mistake | Tip | undefined): string[][] {
  const ranks = mistake && !isHard(mistake) && !mistake.loss && mistake.nextCard;
  if (!ranks) return [];
  return [
    ['If the next card is', ...ranks.map(({ rank }) => rankLabel(cardOf(rank, 'S')))],
    ['Unseen', ...ranks.map(({ unseen }) => `${unseen}`)],
    ["Coach's %, as played", ...ranks.map(({ played }) => (100 * played).toFixed(0))],
    ["Coach's %, better", ...ranks.map(({ better }) => (100 * better).toFixed(0))],
  ];
}

/** The same in sentences. */
export const listNextCard = (mistake: Mistake | Tip): string[] =>
  (tabulateNextCard(mistake).length > 0 ? (mistake.nextCard ?? []) : []).map(
    ({ rank, unseen, played, better }) =>
      `With ${rankPhrase(rank)} next, ${unseen} unseen, the coach has ${percent(played)} as played, or else ${percent(better)}.`,
  );

function describeMoveShown(timeline: Timeline): string {
  const { moves, positions, index, hindsight } = timeline;
  if (hindsight && index === (hindsight.lastWinnable ?? 0)) return describeReview(timeline, hindsight);
  const verdict = hindsight ? ` Here: ${VERDICTS[hindsight.verdicts[index]]}.` : '';
  if (index === 0) return `The start of the game.${verdict}`;
  const ending = isWon(positions[index]) ? ' The game is won.' : verdict;
  return `Move ${index} of ${moves.length}: ${describeMove(positions[index - 1], moves[index - 1])}.${ending}`;
}

/** What there is to look at in a review. Mistakes that were hard to see are counted apart. */
function describeStops({ mistakes, tips }: FairReview): string {
  const hard = mistakes.filter(isHard).length;
  const counts = [
    mistakes.length > hard && plural(mistakes.length - hard, 'mistake'),
    tips.length > 0 && plural(tips.length, 'tip'),
    hard > 0 && `${plural(hard, 'move')} where the better plan was hard to see`,
  ].filter((count) => count !== false);
  return counts.length > 0 ? `${use('next-mistake')} for ${listed(counts)}.` : 'No mistakes.';
}

/** The position on show. A review is summed up at its end. `brief` is for a small window, and `whole` adds a mistake's rule. */
export function describeShown(timeline: Timeline, length: 'brief' | 'usual' | 'whole' = 'usual'): string {
  const { fair, hindsight, positions, moves, index } = timeline;
  const brief = length === 'brief';
  if (!fair || hindsight) return describeMoveShown(timeline);
  const mistake = mistakeShown(timeline);
  if (mistake && mistakeAsked(timeline))
    return `${describeGrade(positions[index], mistake)} What is better? Play it, or ${use('better')} to be told.`;
  if (mistake) {
    // The strip of ranks needs the rows, and the question has given the grade.
    if (length === 'usual' && tabulateNextCard(mistake).length > 0)
      return `Move ${mistake.move}. ${explainMistake(mistake)}`;
    const rule = mistake.lesson && length === 'whole' ? `\n${describeLesson(mistake.lesson)}` : '';
    return `${describeMistake(positions[index], mistake, brief)}${rule}`;
  }
  if (index < moves.length) return `${describeMoveShown(timeline)} Coach's chance ${percent(fair.chances[index])}.`;
  if (brief) return `${describeOpening(fair, true)} ${describeStops(fair)}`;
  const wayOn = fair.wayOn
    ? ` The coach still has ${percent(fair.wayOn.chance)}: ${use('better')} for the way on.`
    : '';
  return `${describeOpening(fair)} ${describeStops(fair)}\n${describeAccount(fair)}${wayOn}`;
}

/** The timeline's graph in words. That of the chance is told by where it stood at each deal. */
export function summarise({ moves, fair, hindsight }: Timeline): string[] {
  if (hindsight) return describeTimeline(hindsight);
  if (!fair) return [`A replay of ${plural(moves.length, 'move')}.`];
  const [before, after] = [0, 1].map((by) => (i: number) => percent(fair.chances[i + by]));
  const deals = moves.flatMap(({ kind }, i) =>
    kind === 'deal' ? `The deal at move ${i + 1} took the coach's chance from ${before(i)} to ${after(i)}.` : [],
  );
  return [...(fair.decisions > 0 ? [`Accuracy ${fair.accuracy} of 100.`] : []), ...deals];
}
