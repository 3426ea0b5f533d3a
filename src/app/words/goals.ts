// Goals and faults in words. A card is never named straight after a column's number: spoken, the two would run together.

import type { Deed, Fault, Loss } from '../../coach/explaining/faults.js';
import type { Goal } from '../../coach/explaining/goals.js';
import type { Placing } from '../../coach/explaining/outline.js';
import { suitName } from '../../notation/cards.js';
import { capitalised, inWords, listed } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';
import { mention } from './voice.js';

const columnName = (column: number): string => `column ${column + 1}`;

export const emptyColumns = (count: number): string =>
  count === 1 ? 'an empty column' : `${inWords(count)} empty columns`;

/** From this length a run is worth a mention. */
const LONG_RUN = 4;

/** "join 8♥ to 9♥". It follows "to" or "then". */
export function goalPhrase(goal: Goal): string {
  switch (goal.kind) {
    case 'empty':
      return `empty ${columnName(goal.column)}`;
    case 'run':
      return `join ${mention(goal.card)} to ${mention(goal.onto)}`;
    case 'open':
      return `uncover ${mention(goal.card)} in ${columnName(goal.column)}`;
    case 'turn':
      return `turn a card in ${columnName(goal.column)}`;
    case 'suit':
      return `finish the ${suitName(goal.suit)}${goal.wins ? ' and win' : ''}`;
    case 'deal':
      return 'deal';
  }
}

/** The same, with what makes the goal worth having. */
export function describeGoal(goal: Goal): string {
  const phrase = goalPhrase(goal);
  if (goal.kind === 'run' && goal.run >= LONG_RUN) return `${phrase}, for a run of ${inWords(goal.run)}`;
  if (goal.kind === 'empty' && goal.gain === 'more' && goal.columns.length > 1)
    return `${phrase}, to have ${emptyColumns(goal.columns.length)}`;
  if (goal.kind === 'turn' && goal.empty > 0) return `${phrase}, keeping ${emptyColumns(goal.empty)}`;
  if (goal.kind === 'suit' && goal.empty > 0 && !goal.wins) return `${phrase}, which gains an empty column`;
  return phrase;
}

/** A whole line in one phrase, however long it is: the columns that it empties, its join if it has just one, and how it ends. */
export function describeGoals(goals: readonly Goal[], lastJoint = ', then'): string {
  const joins = goals.filter(({ kind }) => kind === 'run');
  const emptied = goals.flatMap((goal) => (goal.kind === 'empty' && goal.gain !== 'back' ? [goal.column + 1] : []));
  const columns = [...new Set(emptied)];
  const gains = new Set(
    goals.slice(0, -1).flatMap((goal) => {
      if (goal.kind === 'run') return joins.length > 1 ? [] : goalPhrase(goal);
      const isGain = goal.kind === 'empty' && goal.gain !== 'back';
      return isGain ? `empty column${columns.length > 1 ? 's' : ''} ${listed(columns)}` : [];
    }),
  );
  const last = describeGoal(goals[goals.length - 1]);
  return gains.size > 0 ? `${[...gains].join(', ')}${lastJoint} ${last}` : last;
}

/** "8♥ on 9♠", or "8♥ in an empty column". */
export const describePlacing = ({ card, onto }: Placing): string =>
  `${mention(card)} ${onto ? `on ${mention(onto)}` : 'in an empty column'}`;

/** A goal as the JSON and the library give it. The move numbered `after` meets every other field. Columns count from 1. */
export interface GoalReport {
  readonly after: number;
  readonly turns?: true;
  readonly finishes?: true;
  readonly deals?: true;
  readonly empty?: number;
  readonly run?: number;
  readonly runs?: number;
  readonly opens?: Card;
  readonly column?: number;
  readonly text: string;
}

function fieldsOf(goal: Goal): Omit<GoalReport, 'after' | 'text'> {
  switch (goal.kind) {
    case 'empty':
      return { empty: goal.columns.length, column: goal.column + 1 };
    case 'run':
      return goal.byCount ? { runs: goal.runs } : { run: goal.run, column: goal.column + 1 };
    case 'open':
      return { opens: goal.card, column: goal.column + 1 };
    case 'turn':
      return { turns: true, ...(goal.empty > 0 && { empty: goal.empty }), column: goal.column + 1 };
    case 'suit':
      return { finishes: true, ...(goal.empty > 0 && { empty: goal.empty }) };
    case 'deal':
      return { deals: true };
  }
}

/** `write` fills in the cards of a sentence. */
export const reportGoals = (goals: readonly Goal[], write: (text: string) => string): GoalReport[] =>
  goals.map((goal) => ({ after: goal.after, ...fieldsOf(goal), text: write(capitalised(describeGoal(goal))) }));

/** A verb, and the rest of its clause. */
type Clause = readonly [verb: string, rest: string];

function deedClause(deed: Deed): Clause {
  switch (deed.code) {
    case 'deals':
      return ['deal', 'too soon'];
    case 'covers':
      return ['cover', `${mention(deed.card)} before it has moved`];
    case 'takes': {
      const where = deed.column === undefined ? '' : ` in ${columnName(deed.column)}`;
      return ['take', `the ${mention(deed.onto)} that ${where && 'the '}${mention(deed.card)}${where} needs`];
    }
    case 'strays':
      return deed.home
        ? ['put', `${mention(deed.card)} on another suit instead of on ${mention(deed.home)}`]
        : ['build', 'out of suit'];
    case 'fills':
      return ['spend', `an empty column on ${mention(deed.card)}`];
    case 'turns':
      return ['dig', `in a column with ${inWords(deed.hidden)} cards face down`];
    case 'idles':
      return ['cover', `${mention(deed.onto)} too soon`];
    case 'delays':
      return ['put', `off finishing the ${suitName(deed.suit)}`];
  }
}

function lossClause(loss: Exclude<Loss, { code: 'depth' }>, deed: Deed | undefined): Clause {
  switch (loss.code) {
    case 'way-on':
      return ['leave', 'no way to turn a card or finish a suit'];
    case 'suit':
      return ['give', `up finishing the ${suitName(loss.suit)}`];
    case 'column':
      if (loss.spent) return ['leave', 'no sure way to get it back'];
      return ['give', `up ${deed?.code === 'fills' ? 'gaining another' : 'an'} empty column`];
    case 'king':
      return ['tie', 'it up, as a King fits on no card'];
    case 'turns':
      if (loss.all) return ['leave', 'no way to turn a card'];
      if (loss.column === undefined) return ['leave', 'fewer cards to turn'];
      return ['give', `up turning a further card, in ${columnName(loss.column)}`];
    case 'order':
      return ['leave', `${inWords(loss.count)} more ${loss.count > 1 ? 'cards' : 'card'} out of order at the deal`];
    case 'join':
      return [
        'give',
        `up joining ${mention(loss.card)} to ${mention(loss.onto)}${loss.count > 1 ? ', among others' : ''}`,
      ];
  }
}

/** What is wrong with a move, to follow its name: "covers 9♥ before it has moved", or "would cover…". */
export function describeFault({ deed, loss }: Fault, mood: 'does' | 'would'): string | undefined {
  // "Puts 8♥ on another suit instead of on 9♥" has said which join is lost.
  if (deed?.code === 'strays' && deed.home && loss) return describeFault({ deed }, mood);
  if (deed?.code === 'deals' && loss?.code === 'turns') {
    return `${mood === 'does' ? 'deals' : 'would deal'} while a card can still be turned`;
  }
  const clauses = [deed && deedClause(deed), loss && loss.code !== 'depth' && lossClause(loss, deed)];
  const said = clauses.flatMap((clause) => (clause ? `${clause[0]}${mood === 'does' ? 's' : ''} ${clause[1]}` : []));
  if (said.length === 0) return undefined;
  const depth = loss?.code === 'depth' ? `, while ${columnName(loss.column)} has only ${inWords(loss.hidden)}` : '';
  const why = deed?.code === 'idles' && !loss ? ', when the next card may need that place' : depth;
  return `${mood === 'would' ? 'would ' : ''}${said.join(', and ')}${why}`;
}
