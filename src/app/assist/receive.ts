// What becomes of the worker's answers.
import { tableOf } from '../../game/position.js';
import { remember } from '../../solver/knowledge.js';
import type { Update } from '../actions.js';
import { learn, type Model, type Moment, say } from '../model.js';
import { announce } from '../play/moves.js';
import { startDrawn } from '../play/starting.js';
import { describeNoFinish, WORKER_DIED } from '../words/assist.js';
import { acceptSuggestion, showAnalysis, showHint } from './hints.js';
import { assessed, closePractice, isPractising, pose } from './practice.js';
import { type Answer, type Answered, close, type Query } from './queries.js';
import { isReviewOf, showHindsight, showReview } from './review.js';
import { finish, goBack, report, show } from './solver.js';

function ifAccepted(model: Model, now: Moment): Model {
  const { accepted, suggestion } = model.insight;
  if (!accepted || !suggestion) return model;
  return accepted === 'line' ? show(model, now) : acceptSuggestion(model, now);
}

/** What the game finds out by itself must not wipe out what the player asked for. */
const announceQuietly = (model: Model): Model =>
  model.insight.query || model.insight.suggestion || model.preview || model.replay ? model : announce(model);

/** With `awaited`, the player is waiting for the answer. Otherwise it is kept for later. */
function use(model: Model, answer: Answered, awaited: boolean, now: Moment): Update {
  switch (answer.topic) {
    case 'hint': {
      const known = learn(model, { hints: answer.finding });
      return [awaited ? ifAccepted(showHint(known, answer.finding, 0), now) : known];
    }
    case 'analysis':
      return [showAnalysis(model, answer.finding)];
    case 'review': {
      const { id, finding } = answer;
      const { fair } = finding;
      const kept = isReviewOf(model, answer) ? learn(model, { fair }) : model;
      const next = awaited ? showReview(model, fair) : kept;
      return id === undefined ? [next] : [next, { kind: 'grade', id, ...finding }];
    }
    case 'exercise':
      return [
        awaited && isPractising(model)
          ? pose(model, answer.finding, false)
          : { ...model, nextExercise: answer.finding },
      ];
    case 'assess':
      return isPractising(model) ? assessed(model, answer.exercise, answer.finding) : [model];
    case 'deal': {
      const drawn = { variant: answer.variant, difficulty: answer.difficulty, ...answer.finding };
      return [awaited ? startDrawn(model, drawn, now) : { ...model, nextDeal: drawn }];
    }
    case 'can-win':
    case 'show':
      return [ifAccepted(report(model, answer.topic, answer.finding), now)];
    case 'finish': {
      const { status, moves } = answer.finding;
      if (status === 'won') return [finish(learn(model, { win: moves }), now)];
      return [say(model, describeNoFinish(status, model.attempt.game.noUndo), 'bad')];
    }
    case 'back':
      return [goBack({ ...model, knowledge: answer.finding.knowledge }, answer.finding, now)];
    case 'hindsight':
      return [showHindsight(model, answer.finding)];
    case 'stuck':
      return [answer.finding ? announceQuietly(learn(model, { stuck: true })) : model];
    case 'offer':
      if (answer.finding.status !== 'won')
        return [learn(model, { chore: { topic: 'stuck', table: tableOf(answer.position) } })];
      return [model.insight.win ? model : announceQuietly(learn(model, { win: answer.finding.moves }))];
    case 'proof':
    case 'compare': {
      const { status, moves } = answer.finding;
      return [
        status === 'won' && moves.length < (model.proof?.length ?? Infinity) ? { ...model, proof: moves } : model,
      ];
    }
  }
}

/** An answer to a query about a position that has since changed is dropped here. */
export function receive(model: Model, query: Query, { finding }: Answer, now: Moment): Update {
  const closed = close(model, query);
  if (!closed) return [model];
  const answer = { ...query, finding } as Answered;
  const knowledge = 'position' in answer ? remember(model.knowledge, answer.position, answer.finding) : model.knowledge;
  return use({ ...closed, knowledge }, answer, query === model.insight.query, now);
}

export function goWithout(model: Model, query: Query): Model {
  const closed = close(model, query);
  if (!closed) return model;
  if (query !== model.insight.query && model.errands.includes(query)) return closed;
  return say(query.topic === 'exercise' ? closePractice(closed) : closed, WORKER_DIED, 'bad');
}
