// A hint in words: the plan's main aim, what its first step is for, and why not the obvious move. It quotes no rule.

import { type Goal, mainGoal } from '../../coach/explaining/goals.js';
import { LESSONS, type LessonId } from '../../coach/explaining/lessons.js';
import type { PlanStep } from '../../coach/explaining/manoeuvres.js';
import type { Named } from '../../coach/explaining/outline.js';
import type { Rival } from '../../coach/explaining/rivals.js';
import type { Hint, ToldPlan } from '../../coach/hints.js';
import { rankName } from '../../notation/cards.js';
import { capitalised, inWords, plural } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';
import type { Lack } from '../../rules/transfer.js';
import { describeFault, describeGoal, type GoalReport, goalPhrase, reportGoals } from './goals.js';
import { describeSteps, reportSteps, type StepReport, stepPhrase } from './steps.js';
import { mention, withCards } from './voice.js';

type Explained = Pick<Hint, 'reason' | 'goals' | 'steps'>;

/** A hint of more words than this leaves out what it can. The line mode adds eleven, and keeps within 50. */
const MOST_WORDS = 39;

const countSpoken = (text: string): number => withCards(text, () => 'rank of suit').split(' ').length;

const nameCard = ({ card, column }: Named): string =>
  column === undefined ? mention(card) : `the ${mention(card)} in column ${column + 1}`;

/** The steps that start before a goal is met. */
function stepsUpTo(steps: readonly PlanStep[], { after }: Goal): PlanStep[] {
  let moves = 0;
  return steps.filter((step) => {
    moves += step.moves.length;
    return moves - step.moves.length < after;
  });
}

/** " (3 moves)", " (4 steps)" where some are manoeuvres, or nothing for one move. */
function describeLength(steps: readonly PlanStep[]): string {
  const moves = steps.flatMap((step) => step.moves).filter(({ kind }) => kind === 'cards').length;
  const count = steps.filter(({ transfers }) => transfers.length > 0).length;
  return moves < 2 ? '' : ` (${count > 1 && count < moves ? plural(count, 'step') : plural(moves, 'move')})`;
}

function describeMainAim({ reason: { aim, placing }, steps }: Explained, brief = false): string {
  // A hint that spends one empty column would confuse by saying that it keeps the others.
  const spends = aim.kind === 'turn' && placing && !placing.onto && !placing.lent;
  const phrase = aim.kind === 'deal' ? 'get ready to deal' : spends || brief ? goalPhrase(aim) : describeGoal(aim);
  return `${capitalised(phrase)}${describeLength(stepsUpTo(steps, aim))}`;
}

/** Only what a hint aims for, and no move, without a last full stop. */
export function describeAim(hint: Explained): string {
  const manoeuvre = stepsUpTo(hint.steps, hint.reason.aim).find((step) => step.manoeuvre)?.manoeuvre;
  if (hint.reason.purpose?.code === 'deals') return 'Nothing more can be gained from these cards';
  return `${describeMainAim(hint)}${manoeuvre ? `. On the way, ${LESSONS[manoeuvre].title.toLowerCase()}` : ''}`;
}

const WHY_DEAL = {
  stuck: 'No card can move',
  empties: 'Any join would empty a column, and a deal needs a card in each',
  useless: 'No move is worth making first',
};

/** What the first step does. */
function describeDeed({ reason: { placing, aim }, steps: [first] }: Explained): string {
  if (first.manoeuvre || !placing) return stepPhrase(first);
  const { card, onto, joins, lent } = placing;
  if (onto) return joins ? `join ${nameCard(card)} to ${nameCard(onto)}` : `put ${nameCard(card)} on ${nameCard(onto)}`;
  if (lent) return `park ${nameCard(card)} in an empty column`;
  if (aim.kind === 'deal') return `fill an empty column with ${nameCard(card)}, as a deal needs a card in each`;
  return `spend an empty column on ${nameCard(card)}`;
}

/** What it does that for, to follow the deed. */
function describePurpose({ reason: { purpose, placing }, steps: [{ manoeuvre, transfers }] }: Explained): string {
  const uncovered = (card: Card): string => `${card === placing?.onto?.card ? 'the other ' : ''}${mention(card)}`;
  switch (purpose?.code) {
    case 'frees':
      return `, to free ${uncovered(purpose.card)}`;
    case 'uncovers':
      return `, to uncover ${uncovered(purpose.card)} for ${nameCard(purpose.next as Named)}`;
    case 'leads':
      return `, so that ${nameCard(purpose.next)} can follow`;
    case 'joins':
      return manoeuvre ? `, to join ${mention(purpose.card)} to ${mention(purpose.onto)}` : '';
    case 'empties':
      return `, to empty column ${transfers[0].from + 1}`;
    case 'lengthens':
      return ', for a longer run';
    case 'orders':
      return ', off a card that it does not fit';
    case 'shifts':
      return purpose.bares
        ? ', to leave a single run behind'
        : `, which gains little but uncovers ${uncovered(purpose.card)}`;
    default:
      return '';
  }
}

/** The move meets the aim by itself, so all that is left to say is why it is this move. */
function describeChoice({ placing, purpose, aim }: Hint['reason']): string {
  if (purpose?.code === 'joins') return `: this joins ${mention(purpose.card)} to ${mention(purpose.onto)}`;
  if (purpose?.code === 'escapes') return `, before ${nameCard(purpose.next)} covers it with another suit`;
  if (purpose?.code === 'shallowest') return ': no card that you can turn has fewer left under it';
  return aim.kind === 'turn' && placing && !placing.onto ? ', though that spends an empty column' : '';
}

function describeRival({ move: { from, to }, turns, verdict }: Rival, { moves: [first] }: PlanStep): string {
  if (verdict === 'either') return 'Turning the card first is just as good';
  if (verdict === 'later') return `The card in column ${from + 1} can still be turned afterwards`;
  const rival = turns
    ? `Turning a card now (${from + 1} to ${to + 1})`
    : `The join from column ${from + 1} to ${to + 1}`;
  // To call that spending a column would blame the rival for what the hint does too.
  const isSameGap = verdict.deed?.code === 'fills' && !verdict.loss && first.kind === 'cards' && first.to === to;
  return `${rival} ${isSameGap ? `would take column ${to + 1}` : describeFault(verdict, 'would')}`;
}

/** What an empty column is for, or what there is to gain before a deal. */
function describeSequel({ reason: { aim }, goals, steps: [first] }: Explained): string | undefined {
  const last = goals[goals.length - 1];
  if (aim !== last) return `Then ${last.kind === 'deal' ? 'fill it and deal' : goalPhrase(last)}`;
  const joins = goals.flatMap((goal) => (goal.kind === 'run' && goal.after > first.moves.length ? goal : []));
  const [join] = joins.sort((one, other) => other.run - one.run);
  return aim.kind === 'deal' && join ? `Later, ${goalPhrase(join)} in column ${join.column + 1}` : undefined;
}

/** What a hint aims for and why, without a last full stop. */
export function explainHint(hint: Explained, name: (card: Card) => string = mention): string {
  const { reason, steps } = hint;
  const { aim, purpose, rival } = reason;
  if (purpose?.code === 'deals') {
    const more = `${capitalised(inWords(purpose.left))} more ${purpose.left === 1 ? 'deal' : 'deals'} to come`;
    return `${WHY_DEAL[purpose.why]}. ${purpose.left === 0 ? 'This is the last deal' : more}`;
  }
  const isAll = stepsUpTo(steps, aim).filter(({ transfers }) => transfers.length > 0).length === 1;
  const more = rival ? describeRival(rival, steps[0]) : describeSequel(hint);
  const word = (brief: boolean, why: string): string => {
    const how = aim.after === 1 ? describeChoice(reason) : `: ${isAll ? '' : 'first '}${describeDeed(hint)}${why}`;
    return `${describeMainAim(hint, brief)}${how}${more ? `. ${more}` : ''}`;
  };
  const wordings = [false, true].map((brief) => word(brief, describePurpose(hint)));
  return withCards(wordings.find((text) => countSpoken(text) <= MOST_WORDS) ?? word(true, ''), name);
}

/** What a hint leaves unsaid: the rule behind it, and all its steps. */
export const moreOnHint = ({ reason: { lesson }, steps }: Explained): string[] => [
  ...(lesson ? [LESSONS[lesson].rule] : []),
  ...(steps.length > 1 ? [`The steps: ${describeSteps(steps)}.`] : []),
];

/** What `spider hint --json` and the library say of a hint, besides its moves and its chance. */
export interface HintReport {
  readonly reason: string;
  readonly lesson: LessonId | null;
  readonly goals: readonly GoalReport[];
  readonly steps: readonly StepReport[];
}

/** `write` fills in the cards of a sentence. */
export const reportHint = (hint: Hint, write: (text: string) => string): HintReport => ({
  reason: write(explainHint(hint)),
  lesson: hint.reason.lesson ?? null,
  goals: reportGoals(hint.goals, write),
  steps: reportSteps(hint.steps, write),
});

/** A plan of the analysis as a sentence without its full stop, as fully as `room` characters allow. */
export function describeToldPlan({ moves, goals, steps }: ToldPlan, room = Infinity): string {
  const [aim, last] = [mainGoal(goals), goals[goals.length - 1]];
  if (moves.length === 1) return `${capitalised(goalPhrase(last))} at once`;
  const ending = last.kind === 'deal' && aim === last ? 'get ready, then deal' : goalPhrase(last);
  const aims =
    aim === last ? [last.kind === 'deal' ? ending : describeGoal(last)] : [goalPhrase(aim), describeGoal(last)];
  const whole = `${aims.join(', then ')}${describeLength(steps)}`;
  const wordings = [`${whole}. First ${stepPhrase(steps[0])}`, whole, ending];
  return capitalised(wordings.find((text) => withCards(text, () => '10S').length <= room) ?? ending);
}

/** Why a sequence of mixed suits cannot be carried, without a full stop. */
export function explainLack(lack: Lack): string {
  if (lack.code === 'fit') return 'Those cards do not go there';
  const columns = `It needs ${plural(lack.columns, 'more empty column')}`;
  return lack.spares.length > 0 ? `${columns} or a spare ${rankName(lack.spares[0])}` : columns;
}
