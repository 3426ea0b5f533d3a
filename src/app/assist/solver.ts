import { tableOf } from '../../game/position.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Move } from '../../rules/moves.js';
import type { Solution } from '../../solver/solve.js';
import { learn, type Model, type Moment, say } from '../model.js';
import { act, announce } from '../play/moves.js';
import { openReplay } from '../play/replay.js';
import { startNew } from '../play/starting.js';
import { CANNOT_FINISH, describeBack, NO, STILL_WINNABLE, WORKER_DIED, YES } from '../words/assist.js';
import { describeNoWin } from '../words/review.js';
import { acceptSuggestion, finish, showHint, suggestWin } from './hints.js';
import type { Answer, Query } from './queries.js';

/** The model without that question, or nothing if the question is no longer open. */
function close(model: Model, query: Query): Model | undefined {
  if (query === model.insight.query) return learn(model, { query: undefined, progress: undefined });
  if (query === model.insight.chore) return learn(model, { chore: undefined });
  return query === model.proving ? { ...model, proving: undefined } : undefined;
}

const ifWon = (model: Model, { status, moves }: Solution, use: (model: Model) => Model, no = NO): Model =>
  status === 'won' ? use(learn(model, { win: moves })) : say(model, no[status], 'bad');

const ifAccepted = (model: Model, now: Moment): Model =>
  model.insight.accepted && model.insight.suggestion ? acceptSuggestion(model, now) : model;

export function rewindToWin(model: Model, moveCount: number, win: readonly Move[], now: Moment): Model {
  const rewound = moveCount < model.attempt.game.moveCount ? act(model, { kind: 'rewind', moveCount }, now) : model;
  return learn(rewound, { win, chore: undefined });
}

function goBack(model: Model, review: Hindsight, now: Moment): Model {
  if (review.lastWinnable === undefined) return say(model, describeNoWin(review), 'bad');
  const distance = model.attempt.game.moveCount - review.lastWinnable;
  const rewound = rewindToWin(model, review.lastWinnable, review.line, now);
  return say(rewound, distance === 0 ? STILL_WINNABLE : describeBack(distance), 'good');
}

/** What the game finds out by itself must not wipe out what the player asked for. */
const announceQuietly = (model: Model): Model =>
  model.insight.query || model.insight.suggestion ? model : announce(model);

function use(model: Model, { topic, finding }: Answer, now: Moment): Model {
  switch (topic) {
    case 'hint':
      return ifAccepted(showHint(model, finding, 0), now);
    case 'stuck':
      return finding ? announceQuietly(learn(model, { stuck: true })) : model;
    case 'can-win':
      return ifWon(model, finding, (known) => say(known, YES, 'good'));
    case 'show':
      return ifWon(model, finding, (known) => ifAccepted(suggestWin(known, finding.moves), now));
    case 'finish':
      return ifWon(model, finding, (known) => finish(known, now), CANNOT_FINISH);
    case 'offer':
      if (finding.status !== 'won')
        return learn(model, { chore: { topic: 'stuck', table: tableOf(model.attempt.game.position) } });
      return model.insight.win ? model : announceQuietly(learn(model, { win: finding.moves }));
    case 'back':
      return goBack(model, finding, now);
    case 'review':
      return openReplay(model, model.attempt.game, finding);
    case 'winnable':
      return startNew(model, finding.deal, 'deal', now, finding.proof);
    case 'proof':
    case 'compare': {
      const shorter = finding.status === 'won' && finding.moves.length < (model.proof?.length ?? Infinity);
      return shorter ? { ...model, proof: finding.moves } : model;
    }
  }
}

/** An answer to a question about a position that has since changed is dropped here. */
export function receive(model: Model, query: Query, answer: Answer, now: Moment): Model {
  const closed = close(model, query);
  return closed ? use(closed, answer, now) : model;
}

export function goWithout(model: Model, query: Query): Model {
  const closed = close(model, query);
  return closed ? say(closed, WORKER_DIED, 'bad') : model;
}
