import { LESSONS, type LessonId } from '../../coach/explaining/lessons.js';
import type { Position } from '../../game/position.js';
import { rankPhrase } from '../../notation/cards.js';
import { formatMove } from '../../notation/moves.js';
import { capitalised, listed, plural } from '../../notation/text.js';
import type { FairReview } from '../../review/fair.js';
import {
  type Advice,
  costsByLesson,
  type Grade,
  type Mistake,
  mainLesson,
  type NextRank,
  type Tip,
} from '../../review/mistakes.js';
import type { Warning } from '../../review/tutor.js';
import { RANKS } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { describeFault, describeGoal, describeGoals, describePlacing, type GoalReport, reportGoals } from './goals.js';
import { describeMove } from './play.js';
import { reportSteps, type StepReport, stepPhrase } from './steps.js';

const MOVES_LISTED = 3;

const hundredths = (chance: number): number => Math.round(100 * chance);

/** Only a certainty reads 0% or 100%. */
const shownHundredths = (chance: number): number =>
  chance > 0 && chance < 1 ? Math.min(99, Math.max(1, hundredths(chance))) : hundredths(chance);

export const percent = (chance: number): string => `${shownHundredths(chance)}%`;

/** Nobody can follow more moves than this from a sentence. */
export const MOST_MOVES_SAID = 20;

/** "3 to 7, 4 to 3 (2 cards), deal" */
export function describePlan(moves: readonly Move[]): string {
  const said = moves
    .slice(0, MOST_MOVES_SAID)
    .map((move) =>
      move.kind === 'deal'
        ? 'deal'
        : `${move.from + 1} to ${move.to + 1}${move.count > 1 ? ` (${move.count} cards)` : ''}`,
    );
  return `${said.join(', ')}${said.length < moves.length ? `, and ${moves.length - said.length} more` : ''}`;
}

const atMoves = (moves: readonly number[]): string => {
  const shown = moves.length > MOVES_LISTED ? [...moves.slice(0, MOVES_LISTED - 1), 'later'] : moves;
  return `at ${moves.length > 1 ? 'moves' : 'move'} ${listed(shown)}`;
};

/** The one thing to take from a game: the lesson that cost most, or else what was done well. `brief` only names it. */
export function describeOpening({ chances, decisions, mistakes, tips, wellKept }: FairReview, brief = false): string {
  const lesson = mainLesson({ mistakes, tips });
  if (lesson && brief) return `Next time: ${LESSONS[lesson].title.toLowerCase()}.`;
  if (lesson) {
    const advice = `Next time: ${LESSONS[lesson].rule}`;
    const cost = costsByLesson(mistakes).get(lesson);
    if (!cost) return `${advice} See move ${tips[0].move}.`;
    const moves = mistakes.filter((mistake) => mistake.lesson === lesson).map(({ move }) => move);
    const harm = cost < 1 ? `took ${percent(cost)} off the coach's chance` : 'cost you most';
    return `${advice} Breaking this ${harm}, ${atMoves(moves)}.`;
  }
  if (mistakes.length > 0) return 'You broke no simple rule.';
  if (chances.length === 1) return 'No move has been made.';
  if (wellKept && !brief) {
    return `Well played. You kept this rule ${atMoves(wellKept.moves)}: ${LESSONS[wellKept.lesson].rule}`;
  }
  return decisions > 0 ? 'Well played.' : 'No move gave much away.';
}

/** Parts luck from skill. Its whole numbers add up to the last chance as it is shown. */
export function describeAccount({ chances, lost }: Pick<FairReview, 'chances' | 'lost'>): string {
  const began = `The coach's chance began at ${percent(chances[0])}.`;
  if (chances.length === 1) return began;
  const choices = hundredths(lost);
  const luck = shownHundredths(chances[chances.length - 1]) - shownHundredths(chances[0]) + choices;
  // A chance that is lost and won back several times adds up to more than a whole, which no player would believe.
  if (choices >= 100) return `${began} Your choices gave away more than that, as the cards kept giving some back.`;
  if (luck >= 100) return `${began} Your choices cost ${choices}%, and the cards more than made up for it.`;
  const cards = luck === 0 ? 'were even' : luck < 0 ? `took ${-luck}%` : `added ${luck}%`;
  return `${began} The cards ${cards}, and your choices cost ${choices === 0 ? 'nothing' : `${choices}%`}.`;
}

/** A line is told step by step if it is no longer than this, with each manoeuvre counted twice. */
const STEPS_TOLD = 4;

/** Each step in a few words: "put 8♥ on 9♠", "7♦ on 8♥". The fault may have said which of two cards of one name is meant. */
const describeStepsBriefly = ({ steps, deed }: Advice): string[] =>
  steps.map((step, i) => {
    const [placing] = step.transfers;
    if (step.manoeuvre || !placing) return stepPhrase(step);
    const isNamed = deed?.code === 'takes' && deed.column === placing.from && deed.card === placing.card;
    return `${i === 0 || steps[i - 1].manoeuvre ? 'put ' : ''}${isNamed ? 'that ' : ''}${describePlacing(placing)}`;
  });

/** The better line, without a full stop. A long one is told by its first step and its goals. */
function describeBetter(advice: Advice): string {
  const { better, goals, steps } = advice;
  if (better[0].kind === 'deal') return 'deal at once';
  const told = describeStepsBriefly(advice);
  const length = ` (${better.length} moves)`;
  if (steps.length + steps.filter(({ manoeuvre }) => manoeuvre).length > STEPS_TOLD) {
    const aims = describeGoals(goals);
    if (goals[0].after === 1 && aims.startsWith('join') && !told[0].includes('that')) return aims + length;
    return `first ${told[0]}${aims.startsWith('deal') ? ', and go on to' : ', to'} ${aims}${length}`;
  }
  const last = goals[goals.length - 1];
  const line = told.length > 1 ? `${told.slice(0, -1).join(', ')}, then ${told.at(-1)}` : told[0];
  return `${line}${last.kind === 'deal' ? '' : `, to ${describeGoal(last)}`}${better.length > steps.length ? length : ''}`;
}

/** No sentence names more ranks than this. */
const RANKS_NAMED = 4;

/** The ranks that gain a place are the reason only if they bring at least this share of the better line's lead. */
const PLACE_SHARE = 0.25;

const countUnseen = (ranks: readonly NextRank[]): number => ranks.reduce((sum, { unseen }) => sum + unseen, 0);
const gainBy = (ranks: readonly NextRank[]): number =>
  ranks.reduce((sum, { unseen, better, played }) => sum + unseen * (better - played), 0);

/** Names ranks that gain more than most from the better line: those that gain a place, or else, if `needed`, the best. */
function describeNextCard(ranks: readonly NextRank[], needed: boolean): string {
  const gainEach = ({ better, played }: NextRank): number => better - played;
  const telling = ranks
    .filter((rank) => gainEach(rank) >= gainBy(ranks) / countUnseen(ranks) - Number.EPSILON)
    .sort((one, other) => gainEach(other) - gainEach(one));
  const placed = telling.filter(({ gainsPlace }) => gainsPlace);
  const isPlace = gainBy(placed) >= PLACE_SHARE * gainBy(ranks);
  if (!isPlace && !needed) return '';
  const named = (isPlace ? placed : telling).slice(0, RANKS_NAMED).sort((one, other) => one.rank - other.rank);
  const phrases = named.map(({ rank }) => rankPhrase(rank));
  const cards = `${capitalised(listed(phrases, 'or'))}, ${countUnseen(named)} of the unseen cards,`;
  return ` ${cards} would then have ${isPlace ? 'had a place' : 'been of more use'}.`;
}

/** What the move lost, where the better line stops short of it. Where nothing is surely lost, the next card is the reason. */
function describeNext({ lesson, loss, goals, nextCard }: Advice): string {
  if (nextCard && !loss) return describeNextCard(nextCard, !lesson);
  if (loss?.code === 'column' && loss.next !== undefined)
    return ` You can then empty column ${loss.next + 1}${loss.spent ? ' again' : ''}.`;
  if (loss?.code !== 'turns' || loss.column === undefined) return '';
  const isShown = goals.some((goal) => goal.kind === 'turn' && goal.column === loss.column);
  return isShown ? '' : ` You can then turn one in column ${loss.column + 1}.`;
}

/** What a move put out of reach, and what to do instead. `brief` gives only the first of those that is known. */
export function explainMistake(advice: Advice & { readonly hard?: boolean }, brief = false): string {
  const fault = describeFault(advice, 'does');
  const wrong = fault ? `This ${fault}. ` : '';
  if (brief && advice.hard) return `${wrong}This was hard to see.`;
  if (brief && fault) return wrong.trim();
  if (!advice.hard) return `${wrong}Better: ${describeBetter(advice)}.${describeNext(advice)}`;
  return `${wrong}This was hard to see: the coach takes ${plural(advice.better.length, 'move')} to ${describeGoals(advice.goals)}.`;
}

export const describeLesson = (lesson: LessonId): string => `The rule: ${LESSONS[lesson].rule}`;

const gradePhrase = (grade: Grade): string => `${grade === 'inaccuracy' ? 'an' : 'a'} ${grade}`;

/** `position` is the one before the move. */
export function describeGrade(position: Pick<Position, 'columns'>, mistake: Mistake | Tip): string {
  const verdict =
    'grade' in mistake
      ? `${gradePhrase(mistake.grade)}, coach's chance ${percent(mistake.chance)} to ${percent(mistake.chance - mistake.cost)}`
      : 'a tip';
  return `Move ${mistake.move} (${describeMove(position, mistake.played)}): ${verdict}.`;
}

export const describeMistake = (position: Pick<Position, 'columns'>, mistake: Mistake | Tip, brief = false): string =>
  `${describeGrade(position, mistake)} ${explainMistake(mistake, brief)}`;

export const describeWayOn = ({ moves, goals, chance }: NonNullable<FairReview['wayOn']>): string =>
  `The coach would still win ${percent(chance)} of the time. The way on: ${describeGoals(goals)} (${plural(moves.length, 'move')}).`;

/** The tutor's warning. It gives the better line away only where no lesson says what is wrong. */
export function describeWarning(warning: Warning): string {
  const fault = describeFault(warning, 'would');
  if (!fault || !warning.lesson) return `There is a better way: ${describeBetter(warning)}.${describeNext(warning)}`;
  return `${LESSONS[warning.lesson].title}: this ${fault}.`;
}

interface TipReport {
  readonly move: number;
  readonly played: string;
  readonly better: readonly string[];
  readonly goals: readonly GoalReport[];
  readonly steps: readonly StepReport[];
  readonly lesson: LessonId | null;
  readonly reason: string;
}

interface MistakeReport extends TipReport, Pick<Mistake, 'cost' | 'grade' | 'hard'> {
  readonly nextCard: readonly (Pick<NextRank, 'unseen' | 'played' | 'better'> & { readonly rank: string })[] | null;
}

const thousandths = (chance: number): number => Number(chance.toFixed(3));

/** A fair review as `spider review --json` and the library give it. */
export interface FairReport extends Pick<FairReview, 'accuracy' | 'strength' | 'chances' | 'luck' | 'lost'> {
  readonly mistakes: readonly MistakeReport[];
  readonly tips: readonly TipReport[];
  readonly wayOn: { readonly plan: readonly string[]; readonly goals: readonly GoalReport[] } | null;
  readonly summary: string;
}

/** `write` fills in the cards of a sentence. */
export function reportOf(fair: FairReview, write: (text: string) => string): FairReport {
  const { accuracy, strength, chances, luck, lost, wayOn } = fair;
  const reportTip = (tip: Tip): TipReport => ({
    move: tip.move,
    played: formatMove(tip.played),
    better: tip.better.map(formatMove),
    goals: reportGoals(tip.goals, write),
    steps: reportSteps(tip.steps, write),
    lesson: tip.lesson ?? null,
    reason: write(explainMistake(tip)),
  });
  const mistakes = fair.mistakes.map((mistake) => {
    const { cost, grade, hard } = mistake;
    const nextCard = mistake.nextCard?.map(({ rank, unseen, played, better }) => {
      return { rank: RANKS[rank - 1], unseen, played: thousandths(played), better: thousandths(better) };
    });
    return { ...reportTip(mistake), cost, grade, hard, nextCard: nextCard ?? null };
  });
  return {
    accuracy,
    strength,
    chances,
    luck,
    lost,
    mistakes,
    tips: fair.tips.map(reportTip),
    wayOn: wayOn ? { plan: wayOn.moves.map(formatMove), goals: reportGoals(wayOn.goals, write) } : null,
    summary: `${describeOpening(fair)} ${describeAccount(fair)}`,
  };
}
