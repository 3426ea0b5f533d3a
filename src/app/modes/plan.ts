// A line of moves to step through, over a review, a puzzle or a move that is held back.
import type { Goal } from '../../coach/explaining/goals.js';
import { cutIntoSteps, type PlanStep } from '../../coach/explaining/manoeuvres.js';
import { positionsAlong } from '../../game/game.js';
import { type Position, tableOf } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import { closeMode, type Mode, type Model, popMode, pushMode, showMessage, withMode } from '../model.js';
import { playAtOnce } from '../play/moves.js';
import { describeGoal } from '../words/goals.js';
import { describeMove } from '../words/play.js';
import { describeStep } from '../words/steps.js';
import { type Handlers, type ModeSpec, type Offers, plainly, STEP_OFFERS, suggest, type View } from './mode.js';

export interface Line {
  readonly moves: readonly Move[];
  readonly goals?: readonly Goal[];
}

/** A line laid out on the board. It has no position after its last move, as that may show a hidden card. */
export interface Stepping extends Line, Mode {
  readonly steps: readonly PlanStep[];
  readonly positions: readonly Position[];
  /** Of the move on show. */
  readonly index: number;
}

interface Plan extends Stepping {
  readonly kind: 'plan';
  readonly title: string;
  /** What Enter does: play the steps so far in the game, hand the board back, or go on to the next puzzle. */
  readonly accept: 'play' | 'close' | 'skip';
  readonly offers: Offers;
}

export const layOut = (from: Position, { moves, goals }: Line): Omit<Stepping, 'kind'> => ({
  moves,
  goals,
  steps: cutIntoSteps(tableOf(from), moves),
  positions: positionsAlong(from, moves.slice(0, -1)),
  index: 0,
});

export const showPlan = (
  model: Model,
  from: Position,
  line: Line,
  how: Pick<Plan, 'title' | 'accept' | 'offers'>,
): Model => showMessage(pushMode<Plan>(model, { kind: 'plan', ...layOut(from, line), ...how }));

function stepBy(model: Model<Stepping>, by: 1 | -1): Model {
  const { index, moves } = model.mode;
  return showMessage(withMode(model, { index: Math.max(0, Math.min(moves.length - 1, index + by)) }));
}

/** Which step the move on show belongs to, and how many moves have been made by its end. */
function findStep({ steps, index }: Stepping): { number: number; end: number } {
  const ends = steps.map((_, i) => steps.slice(0, i + 1).flatMap(({ moves }) => moves).length);
  const number = ends.findIndex((end) => end > index);
  return { number, end: ends[number] };
}

export const playSoFar = (model: Model<Stepping>): Model =>
  playAtOnce(model, model.mode.moves.slice(0, findStep(model.mode).end));

const putAway = (model: Model): Model => closeMode(model, { text: 'The plan is put away.' });

export const STEPPING: Handlers<Stepping> = {
  next: (model) => stepBy(model, 1),
  previous: (model) => stepBy(model, -1),
  cancel: popMode,
  close: putAway,
};

/** The step on show, in the surroundings of the mode beneath. */
export function viewStep(mode: Stepping, title: string, beneath: View): View {
  const { moves, goals, steps, positions, index } = mode;
  const { number, end } = findStep(mode);
  const step = steps[number];
  const goal = goals?.find(({ after }) => after > index);
  const aim = goal && goal.kind !== 'deal' ? ` The aim: ${describeGoal(goal)}.` : '';
  const detail = step.manoeuvre
    ? ` Move ${step.moves.length - (end - index) + 1}: ${describeMove(positions[index], moves[index])}.`
    : aim;
  return {
    ...beneath,
    position: positions[index],
    before: positions[index - 1],
    movable: false,
    showsSeen: false,
    mark: suggest(moves, goals, index, end),
    message: plainly(`${title}, step ${number + 1} of ${steps.length}. ${describeStep(step)}.${detail}`),
    aside: undefined,
    isFresh: false,
    terse: false,
    prompt: undefined,
  };
}

export const planMode: ModeSpec<Plan> = {
  kind: 'plan',
  requests: {
    ...STEPPING,
    better: putAway,
    accept: (model) => (model.mode.accept === 'play' ? playSoFar(model) : { kind: model.mode.accept }),
  },
  view({ mode }, beneath) {
    const view = viewStep(mode, mode.title, beneath());
    return {
      ...view,
      offers: { ...STEP_OFFERS, ...mode.offers, dismiss: 'close plan', lesson: view.lesson && '', better: '' },
      help: 'Type next, previous, show, try again, or close.',
    };
  },
};
