// A lesson's worked example in words.

import { LESSONS } from '../../coach/explaining/lessons.js';
import { cutIntoSteps } from '../../coach/explaining/manoeuvres.js';
import type { Step } from '../../coach/explaining/outline.js';
import { isTurning } from '../../coach/table/foresee.js';
import { REASONS } from '../../course/chapters.js';
import type { BankPuzzle } from '../../course/puzzle.js';
import { linesOf } from '../../course/verdict.js';
import { type Game, replayed, startGame } from '../../game/game.js';
import { inWords } from '../../notation/text.js';
import { endsInSuit, runLength } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import { describePuzzleGoal, howTo } from './course.js';
import { describeFault, describePlacing } from './goals.js';
import { stepPhrase } from './steps.js';
import { mention } from './voice.js';

/** One screen of an example, with the move that the player is to make on it. */
export interface Frame {
  readonly kind: 'rule' | 'tempting' | 'cost' | 'better' | 'done';
  readonly game: Game;
  readonly move?: Move;
  readonly text: string;
}

/** What a move has achieved by itself, to stand before the next sentence. */
function describeEffect(step: Step | undefined, { goal, position }: BankPuzzle): string {
  if (!step) return '';
  const { from, to, uncovers, after } = step;
  const [run, bared] = [to, from].map((column) => runLength(after.columns[column].up));
  const again = position.columns[from].up.length === 0 ? ' again' : '';
  const effects = [
    endsInSuit(after.columns[to]) && 'finishes the suit',
    run >= (goal?.run ?? Infinity) && `makes a run of ${inWords(run)}`,
    isTurning(after.columns[from]) && 'turns a card',
    !uncovers && after.columns[from].hiddenCount === 0 && `empties column ${from + 1}${again}`,
  ].filter((effect) => typeof effect === 'string');
  if (effects.length > 0) return `That ${effects.join(' and ')}. `;
  if (bared >= (goal?.run ?? Infinity)) return `That uncovers a run of ${inWords(bared)}. `;
  return uncovers ? `That uncovers ${mention(uncovers)}. ` : '';
}

const describeAction = (step: Step | undefined): string => (step ? `put ${describePlacing(step)}` : 'deal');

/** The rule, the tempting move and what it costs, and then the better line. */
export function tellExample(example: BankPuzzle): Frame[] {
  const { lesson, position, goal, solution, tempting } = example;
  const { title, rule, test } = LESSONS[lesson];
  const [better, worse] = linesOf(example);
  const game = startGame(position);
  const aim = goal ? `The aim is to ${describePuzzleGoal(goal)}.` : 'Which move is best here?';
  const lure = `${aim} It is tempting to ${describeAction(worse.steps[0])}. Try it: ${howTo(tempting[0])}.`;
  const fault = test(better, worse) ?? {};
  const harm = describeFault(fault, 'does') ?? 'misses the aim';
  const counted = fault.loss?.code === 'depth' ? ' The card just turned was one of them.' : '';
  const [{ card, from }] = better.steps;
  const buried = tempting[0].kind === 'deal' ? ` Now ${mention(card)} is buried in column ${from + 1}.` : '';
  // A manoeuvre is named before its first move, which alone would look pointless.
  const aims = cutIntoSteps(better.start, solution).flatMap((step) =>
    step.moves.map((_, i) => (step.manoeuvre && i === 0 ? `${stepPhrase(step)}. First ` : '')),
  );
  const steps = solution.map((move, i): Frame => {
    const lead = i === 0 ? 'It is better to' : `${describeEffect(better.steps[i - 1], example)}Now`;
    const text = `${lead} ${aims[i]}${describeAction(better.steps[i])}: ${howTo(move)}.`;
    return { kind: 'better', game: replayed(game, solution.slice(0, i)), move, text };
  });
  const moral = `${describeEffect(better.steps.at(-1), example)}Remember: ${title.toLowerCase()}.`;
  return [
    { kind: 'rule', game, text: `${rule} ${REASONS[lesson]}` },
    { kind: 'tempting', game, move: tempting[0], text: lure },
    { kind: 'cost', game: replayed(game, [tempting[0]]), text: `That ${harm}.${buried}${counted}` },
    ...steps,
    { kind: 'done', game: replayed(game, solution), text: moral },
  ];
}
