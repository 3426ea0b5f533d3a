// The best plans for the game in play, of which one is stepped through.
import type { ToldPlan } from '../../coach/hints.js';
import { markUsedHints, sayNoAdvice } from '../assist/hints.js';
import { emit, type Model, pushMode, say, showMessage, toPlay } from '../model.js';
import { describeToldPlan } from '../words/hint.js';
import { describePlan, percent } from '../words/review.js';
import { type ModeSpec, STEP_OFFERS } from './mode.js';
import { layOut, playSoFar, STEPPING, type Stepping, viewStep } from './plan.js';

interface Analysis extends Stepping {
  readonly kind: 'analysis';
  /** Best first. The steps are those of the chosen one. */
  readonly plans: readonly ToldPlan[];
  readonly chosen: number;
}

/** Characters for each plan in the line mode, which keeps the whole analysis within 120 words. */
const PLAN_ROOM = 70;

function choose(model: Model, plans: readonly ToldPlan[], chosen: number): Model {
  if (!plans[chosen]) return say(model, 'There is no such plan.', 'bad');
  const steps = layOut(model.attempt.game.position, plans[chosen]);
  return showMessage(pushMode<Analysis>(toPlay(model), { kind: 'analysis', plans, chosen, ...steps }));
}

export const showAnalysis = (model: Model, plans: readonly ToldPlan[]): Model =>
  plans.length === 0 ? sayNoAdvice(model) : emit(choose(markUsedHints(model), plans, 0), { kind: 'entered' });

function turnBy(model: Model<Analysis>, by: 1 | -1): Model {
  const { plans, chosen } = model.mode;
  return choose(model, plans, (chosen + by + plans.length) % plans.length);
}

export const analysisMode: ModeSpec<Analysis> = {
  kind: 'analysis',
  requests: {
    ...STEPPING,
    analyse: (model) => turnBy(model, 1),
    'next-plan': (model) => turnBy(model, 1),
    'previous-plan': (model) => turnBy(model, -1),
    'choose-plan': (model, { index }) => choose(model, model.mode.plans, index),
    accept: playSoFar,
  },
  view({ mode }, beneath) {
    const { plans, chosen } = mode;
    return {
      ...viewStep(
        mode,
        `Plan ${chosen + 1} of ${plans.length} (the coach wins ${percent(plans[chosen].chance)})`,
        beneath(),
      ),
      panel: { kind: 'plans', plans, chosen },
      offers: { dismiss: 'close', ...STEP_OFFERS, 'next-plan': 'plan', 'previous-plan': '', accept: 'play it' },
      summary: [
        `The coach's chance of winning is ${percent(plans[0].chance)}.`,
        ...plans.map((plan, i) => `Plan ${i + 1}, ${percent(plan.chance)}: ${describeToldPlan(plan, PLAN_ROOM)}.`),
      ],
      help: 'Type next, plan and a number, play, more or close.',
      more: plans.map((plan, i) => `Plan ${i + 1}: ${describeToldPlan(plan)}. The moves: ${describePlan(plan.moves)}.`),
    };
  },
};
