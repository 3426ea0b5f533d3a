import type { Goal } from '../../coach/explaining/goals.js';
import { LESSONS, type LessonId } from '../../coach/explaining/lessons.js';
import type { Role, Uncovering } from '../../coach/explaining/reasons.js';
import type { Hint, ToldPlan } from '../../coach/hints.js';
import { rankName } from '../../notation/cards.js';
import { capitalised, inWords, plural } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';
import type { Lack } from '../../rules/transfer.js';
import {
  describeFault,
  describeGoal,
  describeGoals,
  describePlacing,
  type GoalReport,
  goalPhrase,
  reportGoals,
} from './goals.js';
import { reportSteps, type StepReport } from './steps.js';
import { mention, withCards } from './voice.js';

type Explained = Pick<Hint, 'reason' | 'goals'>;

/** The most words in a hint's reason, as the line mode speaks it. The move and a prompt bring that to under 50. */
const MOST_WORDS = 36;

const spokenLength = (text: string): number => withCards(text, () => 'rank of suit').split(' ').length;

const describeWay = ({ card, next }: Uncovering, ending: string): string =>
  next ? `uncover${ending} ${mention(card)} for ${mention(next)}` : `free${ending} ${mention(card)}`;

function describeRole(role: Role | undefined): string | undefined {
  switch (role?.code) {
    case 'makes-way':
      return `this ${describeWay(role, 's')}`;
    case 'leads':
      return `move this before ${mention(role.next)} goes on ${mention(role.card)}`;
    case 'joins':
      return `this joins ${mention(role.card)} to ${mention(role.onto)}`;
    case 'fills': {
      const how = role.lent
        ? `park ${mention(role.card)} in an empty column`
        : `spend an empty column on ${mention(role.card)}`;
      return role.way ? `${how}, to ${describeWay(role.way, '')}` : how;
    }
    case 'orders':
      return `first put ${mention(role.card)} in order on ${mention(role.onto)}`;
    case 'shifts':
      return role.bares
        ? `first shift ${mention(role.card)} off ${mention(role.from)}, to leave just one run there`
        : `if you like, first uncover ${mention(role.from)}`;
    case 'lengthens':
      return `first make a longer run, with ${mention(role.card)} on ${mention(role.onto)}`;
    default:
      return undefined;
  }
}

const WHY_DEAL = {
  stuck: 'No card can move',
  empties: 'Any join would empty a column, and a deal needs a card in each',
  useless: 'No move is worth making first',
};

function describeAim({ reason: { role }, goals: [goal] }: Explained): string {
  if (role?.code === 'deals') {
    const more = `${capitalised(inWords(role.left))} more ${role.left === 1 ? 'deal' : 'deals'} to come`;
    return `${WHY_DEAL[role.why]}. ${role.left === 0 ? 'This is the last deal' : more}`;
  }
  // A hint that spends one empty column would confuse by saying that it keeps the others.
  const spends = goal.kind === 'turn' && role?.code === 'fills' && !role.lent;
  const aim = goal.kind === 'deal' ? 'Get ready to deal' : capitalised(spends ? goalPhrase(goal) : describeGoal(goal));
  const moves = goal.kind === 'deal' ? goal.after - 1 : goal.after;
  const how = describeRole(role);
  return `${aim}${moves > 1 ? ` (${moves} moves)` : ''}${how ? `: ${how}` : ''}`;
}

const isGreat = (goal: Goal): boolean => goal.kind === 'suit' || (goal.kind === 'empty' && goal.gain !== 'back');

/** What the first goal leads to: the next one, unless an empty column or a finished suit comes later. */
function describeSequel([first, ...rest]: readonly Goal[]): string | undefined {
  const later = rest.filter((goal) => goal.kind !== 'open' && (goal.kind !== 'empty' || goal.gain !== 'back'));
  const [next] = later;
  if (!next) return undefined;
  const great = later.find(isGreat);
  if (great && great !== next && !isGreat(first)) return `Later, ${goalPhrase(great)}`;
  if (first.kind !== 'empty' || !rest[0].usesEmpty)
    return `Then ${great ? goalPhrase(next) : describeGoals(later, ' and')}`;
  if (next.kind === 'deal') return 'Then fill it and deal';
  return `Then use it to ${next.kind === 'turn' ? describeGoal(next) : goalPhrase(next)}`;
}

/** Only what is lost, where that is known: the hint has no room for how. */
function describePassedOver({ passedOver }: Hint['reason']): string | undefined {
  if (!passedOver) return undefined;
  const { deed, loss, lesson } = passedOver;
  const isAboutDeed = lesson === 'high-first' || (loss?.code === 'column' && loss.spent);
  const fault = loss?.code === 'depth' ? passedOver : loss && !isAboutDeed ? { loss } : { deed };
  return `Putting ${describePlacing(passedOver)} now ${describeFault(fault, 'would')}`;
}

const ruleOf = (lesson: LessonId | undefined): string | undefined => lesson && LESSONS[lesson].rule.slice(0, -1);

/** The sentences that a hint has room for, and those that it has not. Neither has its full stop. */
function sentencesOf(hint: Explained): { said: string[]; left: string[] } {
  const [aim, sequel, passed] = [describeAim(hint), describeSequel(hint.goals), describePassedOver(hint.reason)];
  const rule = ruleOf(hint.reason.lesson);
  const wanted = hint.goals.slice(1).some(isGreat) ? [sequel, passed] : [passed, sequel];
  const said = [aim];
  // The rule is the reason only where there is no later goal and no worse move to speak of.
  for (const sentence of sequel || passed ? wanted : [rule]) {
    if (sentence && spokenLength([...said, sentence].join(' ')) <= MOST_WORDS) said.push(sentence);
  }
  const all = [aim, sequel, passed, rule].filter((sentence) => sentence !== undefined);
  return { said: all.filter((each) => said.includes(each)), left: all.filter((each) => !said.includes(each)) };
}

/** What a hint aims for and why, without a last full stop. Spoken, it has at most `MOST_WORDS` words. */
export const explainHint = (hint: Explained, name: (card: Card) => string = mention): string =>
  withCards(sentencesOf(hint).said.join('. '), name);

const MOST_GOALS = 8;

/** The sentences that `explainHint` had no room for, and then the whole chain of goals. */
export function moreOnHint(hint: Explained): string[] {
  const { goals } = hint;
  const chain = goals
    .slice(0, MOST_GOALS)
    .map((goal, i) => `${describeGoal(goal)} (${plural(goal.after - (goals[i - 1]?.after ?? 0), 'move')})`);
  const plan =
    goals.length > 1
      ? [`The whole plan: ${chain.join('; then ')}${goals.length > MOST_GOALS ? '; and so on' : ''}`]
      : [];
  return [...sentencesOf(hint).left, ...plan].map((sentence) => `${sentence}.`);
}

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

/** Where a plan parts from the best: in full, and in brief. */
function describeParting({ after, placing }: NonNullable<ToldPlan['parting']>): [string, string] {
  const move = placing ? describePlacing(placing) : 'deal';
  if (after === 0) return placing ? [`Start with ${move}`, move] : ['Deal at once', 'Deal at once'];
  return [
    `After ${plural(after, 'move')}, ${placing ? 'put ' : ''}${move}`,
    `Move ${after + 1} is ${placing ? '' : 'the '}${move}`,
  ];
}

/** A plan of the analysis by where it parts from the best and by its goals, as fully as `room` characters allow. */
export function describeToldPlan({ moves, goals, parting }: ToldPlan, room = Infinity): string {
  const whole = describeGoals(goals);
  const aims = [`${whole} (${plural(moves.length, 'move')})`, whole, goalPhrase(goals[goals.length - 1])];
  const [start, brief] = parting ? describeParting(parting) : [];
  const wordings =
    start && brief
      ? [...(parting?.placing ? [`${start}: ${aims[0]}`, ...aims.map((aim) => `${brief}: ${aim}`)] : []), start, brief]
      : aims.map(capitalised);
  return wordings.find((text) => withCards(text, () => '10S').length <= room) ?? wordings[wordings.length - 1];
}

/** Why a sequence of mixed suits cannot be carried, without a full stop. */
export function explainLack(lack: Lack): string {
  if (lack.code === 'fit') return 'Those cards do not go there';
  const columns = `It needs ${plural(lack.columns, 'more empty column')}`;
  return lack.spares.length > 0 ? `${columns} or a spare ${rankName(lack.spares[0])}` : columns;
}
