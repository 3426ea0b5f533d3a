// What the worker's answers do to the model.

import { tableOf } from '../../game/position.js';
import { remember } from '../../solver/knowledge.js';
import type { Reduced } from '../actions.js';
import { suggestionOf } from '../mode.js';
import { awaited, isIn, type Model, type Moment, say, withInsight } from '../model.js';
import { announce } from '../play/moves.js';
import { startDrawn } from '../play/starting.js';
import { describeNoFinish, WORKER_DIED } from '../words/assist.js';
import { watchCoach } from './coach-game.js';
import { acceptSuggestion, showAnalysis, showHint } from './hints.js';
import { assessed, keepingTry } from './practice.js';
import type { Answer, Answered, Query, Task } from './queries.js';
import { enqueue } from './queue.js';
import { isReviewOf, showHindsight, showReview } from './review.js';
import { finish, goBack, report, show } from './solver.js';
import { holdBack, playAnyway } from './tutor.js';

function ifAccepted(model: Model, { accepted }: Task, now: Moment): Model {
  if (!accepted || !suggestionOf(model.mode)) return model;
  return accepted === 'line' ? show(model, now) : acceptSuggestion(model, now);
}

/** What the game finds out by itself must not wipe out what the player asked for. */
const announceQuietly = (model: Model): Model =>
  isIn(model, 'play') && !model.mode.suggestion && !awaited(model) ? announce(model) : model;

/** An answer that the player is waiting for is shown. Any other is kept for later. */
function apply(model: Model, answer: Answered, task: Task, now: Moment): Reduced {
  const wanted = task.priority === 'awaited';
  switch (answer.topic) {
    case 'hint': {
      const known = withInsight(model, { hints: answer.finding });
      return wanted ? ifAccepted(showHint(known, answer.finding, 0), task, now) : known;
    }
    case 'analysis':
      return showAnalysis(model, answer.finding);
    case 'review': {
      const { id, finding: grading } = answer;
      if (wanted) return showReview(model, grading);
      const next = isReviewOf(model, answer) ? withInsight(model, { grading }) : model;
      return [next, { kind: 'keep-review', id, grading, asked: false }];
    }
    case 'coach-game': {
      const next = { ...model, coachGame: answer.finding };
      return wanted ? watchCoach(next) : next;
    }
    case 'think-ahead':
      return model;
    case 'warning':
      return answer.finding ? holdBack(model, answer.move, answer.finding) : playAnyway(model, answer.move, now);
    case 'assess':
      return isIn(model, 'practice') ? keepingTry(model, assessed(model, answer.finding), now) : model;
    case 'deal': {
      const drawn = { variant: answer.variant, difficulty: answer.difficulty, ...answer.finding };
      return wanted ? startDrawn(model, drawn, now) : { ...model, nextDeal: drawn };
    }
    case 'can-win':
    case 'show':
      return ifAccepted(report(model, answer.topic, answer.finding), task, now);
    case 'finish': {
      const { status, moves } = answer.finding;
      if (status === 'won') return finish(withInsight(model, { win: moves }), now);
      return say(model, describeNoFinish(status, model.attempt.game.noUndo), 'bad');
    }
    case 'back':
      return goBack({ ...model, knowledge: answer.finding.knowledge }, answer.finding, now);
    case 'hindsight':
      return showHindsight(model, answer.finding);
    case 'stuck':
      return answer.finding ? announceQuietly(withInsight(model, { stuck: true })) : model;
    case 'offer': {
      const { status, moves } = answer.finding;
      if (status !== 'won') return enqueue(model, 'position', { topic: 'stuck', table: tableOf(answer.position) });
      return model.insight.win ? model : announceQuietly(withInsight(model, { win: moves }));
    }
    case 'proof':
    case 'compare': {
      const { status, moves } = answer.finding;
      return status === 'won' && moves.length < (model.proof?.length ?? Infinity) ? { ...model, proof: moves } : model;
    }
  }
}

const taskFor = ({ tasks }: Model, query: Query): Task | undefined => tasks.find((task) => task.query === query);

const without = (model: Model, query: Query): Model => ({
  ...model,
  tasks: model.tasks.filter((task) => task.query !== query),
});

/** A move drops the tasks about its position, so a late answer finds no task, and is ignored. */
export function receive(model: Model, query: Query, { finding }: Answer, now: Moment): Reduced {
  const task = taskFor(model, query);
  if (!task) return model;
  const answer = { ...query, finding } as Answered;
  const knowledge = 'position' in answer ? remember(model.knowledge, answer.position, answer.finding) : model.knowledge;
  return apply({ ...without(model, query), knowledge }, answer, task, now);
}

/** The worker died. The player is told, unless the task was about some other game. */
export function goWithout(model: Model, query: Query, now: Moment): Model {
  const priority = taskFor(model, query)?.priority;
  const next = without(model, query);
  if (!priority || priority === 'next' || priority === 'grade') return next;
  if (query.topic === 'warning') return say(playAnyway(next, query.move, now), WORKER_DIED, 'bad');
  return say(next, WORKER_DIED, 'bad');
}
