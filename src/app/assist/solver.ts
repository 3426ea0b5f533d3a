// Help from the solver, which sees the hidden cards.
import { lineOf } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Move } from '../../rules/moves.js';
import { hidesNothing } from '../../rules/table.js';
import { recall } from '../../solver/knowledge.js';
import type { Solution } from '../../solver/solve.js';
import { PLAY, type Play, playoutOf, suggestionOf } from '../mode.js';
import { awaited, type Model, type Moment, say, stopPlayout, withAttempt, withInsight } from '../model.js';
import { act } from '../play/moves.js';
import { describeBack, describeNo, describeWinningMove, HIDDEN_REMAINS, STILL_WINNABLE, YES } from '../words/assist.js';
import { NO_UNDO } from '../words/play.js';
import { describeNoWin } from '../words/review.js';
import { HOW_TO_STOP } from '../words/voice.js';
import { unlessWon } from './hints.js';
import { ask, dropTasks, withAwaited } from './queue.js';

type Verdict = Pick<Solution, 'status' | 'moves'>;

export const helped = (model: Model): Model =>
  model.attempt.helped || isWon(model.attempt.game.position) ? model : withAttempt(model, { helped: true });

export const suggestWin = (model: Model, win: readonly Move[]): Model =>
  say(
    { ...withInsight(model, { win }), mode: { ...PLAY, suggestion: { by: 'solver', move: win[0] } } },
    describeWinningMove(model.attempt.game.position, win),
  );

/** What the solver has already settled of this position, if anything. */
function known({ insight, proof, knowledge, attempt: { game } }: Model): Verdict | undefined {
  const win = insight.win ?? (game.moveCount === 0 ? proof : undefined);
  if (win) return { status: 'won', moves: win };
  if (insight.stuck) return { status: 'lost', moves: [] };
  const recalled = recall(knowledge, game.position);
  return recalled?.status === 'unknown' ? undefined : recalled;
}

/** Tells the player what a search of this position has found. */
export function report(model: Model, topic: 'can-win' | 'show', { status, moves }: Verdict): Model {
  if (status !== 'won') return say(model, describeNo(status, model.attempt.game.noUndo), 'bad');
  return topic === 'show' ? suggestWin(model, moves) : say(withInsight(model, { win: moves }), YES, 'good');
}

function consult(model: Model, topic: 'can-win' | 'show'): Model {
  const verdict = known(model);
  const { position } = model.attempt.game;
  return verdict ? report(helped(model), topic, verdict) : ask(helped(model), { topic, position });
}

export const canWin = unlessWon((model) => consult(model, 'can-win'));

/** Shows the next winning move, and if that is on show already, plays the line out. */
export const show = unlessWon((model, now: Moment) => {
  if (suggestionOf(model.mode)?.by === 'solver') return playOut(model, 'line', now);
  return awaited(model)?.query.topic === 'show' ? withAwaited(model, { accepted: 'line' }) : consult(model, 'show');
});

export function rewindToWin(model: Model, moveCount: number, win: readonly Move[], now: Moment): Model {
  const rewound = moveCount < model.attempt.game.moveCount ? act(model, { kind: 'rewind', moveCount }, now) : model;
  return withInsight(dropTasks(rewound, 'position'), { win });
}

export function goBack(model: Model, hindsight: Hindsight, now: Moment): Model {
  if (hindsight.lastWinnable === undefined) return say(model, describeNoWin(hindsight), 'bad');
  const distance = model.attempt.game.moveCount - hindsight.lastWinnable;
  const rewound = rewindToWin(model, hindsight.lastWinnable, hindsight.line, now);
  return say(rewound, distance === 0 ? STILL_WINNABLE : describeBack(distance), 'good');
}

export const back = unlessWon((model) => {
  const { game } = model.attempt;
  if (game.noUndo) return say(model, NO_UNDO, 'bad');
  if (known(model)?.status === 'won') return say(helped(model), STILL_WINNABLE, 'good');
  return ask(helped(model), { topic: 'back', start: game.start, moves: lineOf(game), knowledge: model.knowledge });
});

export const finish = unlessWon((model, now: Moment) => {
  const { position } = model.attempt.game;
  if (!hidesNothing(tableOf(position))) return say(model, HIDDEN_REMAINS, 'bad');
  const { win } = model.insight;
  if (!win) return ask(model, { topic: 'finish', position });
  return model.settings.animation ? playOut(model, 'finish', now) : act(model, { kind: 'turn', moves: win }, now);
});

/** Makes the next move of the known win, which then goes on playing itself. */
export function playOut(model: Model, playout: Play['playout'], now: Moment): Model {
  const [move] = model.insight.win ?? [];
  const next = move ? act({ ...model, mode: { ...PLAY, playout } }, move, now) : model;
  if (next.attempt === model.attempt || !playoutOf(next.mode)) return stopPlayout(next);
  return say(next, `${playout === 'line' ? "Playing the solver's line" : 'Finishing'}. ${HOW_TO_STOP}.`);
}
