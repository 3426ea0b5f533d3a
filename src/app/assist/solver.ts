// Help from the solver, which sees the hidden cards.
import { lineOf } from '../../game/game.js';
import { isWon, tableOf } from '../../game/position.js';
import { plural } from '../../notation/text.js';
import type { Hindsight } from '../../review/hindsight.js';
import type { Move } from '../../rules/moves.js';
import { hidesNothing } from '../../rules/table.js';
import { recall } from '../../solver/knowledge.js';
import type { Solution } from '../../solver/solve.js';
import { ask, type Model, type Play, say, showMessage, stopPlayout, toPlay, withAttempt, withKnown } from '../model.js';
import { act } from '../play/moves.js';
import { describeNo, PEEKED } from '../words/assist.js';
import { NO_UNDO } from '../words/play.js';
import { describeNoWin } from '../words/replay.js';
import { use } from '../words/voice.js';
import { awaited, withAwaited } from './queue.js';

const YES = `Yes, you can still win. ${use('show')} to see how. ${PEEKED}`;
const STILL_WINNABLE = `There is no need to go back: you can still win from here. ${PEEKED}`;

type Verdict = Pick<Solution, 'status' | 'moves'>;

export const markUsedSolver = <M extends Model>(model: M): M =>
  model.attempt.helped || isWon(model.attempt.game.position) ? model : withAttempt(model, { helped: true });

export const suggestWin = (model: Model, win: readonly Move[]): Model<Play> =>
  showMessage(toPlay(withKnown(model, { win }), { suggestion: { by: 'solver' } }));

/** What the solver has already settled of this position, if anything. */
function recallVerdict({ known, proof, knowledge, attempt: { game } }: Model): Verdict | undefined {
  const win = known.win ?? (game.moveCount === 0 ? proof : undefined);
  if (win) return { status: 'won', moves: win };
  if (known.stuck) return { status: 'lost', moves: [] };
  const recalled = recall(knowledge, game.position);
  return recalled?.status === 'unknown' ? undefined : recalled;
}

/** Tells the player what a search of this position has found. */
export function tellVerdict(model: Model, topic: 'can-win' | 'show', { status, moves }: Verdict): Model {
  if (status !== 'won') return say(model, describeNo(status, model.attempt.game.noUndo), 'bad');
  return topic === 'show' ? suggestWin(model, moves) : say(withKnown(model, { win: moves }), YES, 'good');
}

export function askSolver(model: Model, topic: 'can-win' | 'show'): Model {
  const [verdict, marked] = [recallVerdict(model), markUsedSolver(model)];
  return verdict ? tellVerdict(marked, topic, verdict) : ask(marked, { topic, position: model.attempt.game.position });
}

/** Shows the next winning move, and if that is on show already, plays the line out. */
export function showWin(model: Model<Play>): Model {
  if (model.mode.suggestion?.by === 'solver') return showMessage(playWin(model, 'line'));
  return awaited(model)?.query.topic === 'show' ? withAwaited(model, { accepted: 'line' }) : askSolver(model, 'show');
}

export function rewindToWin(model: Model, moveCount: number, win: readonly Move[]): Model {
  const rewound = moveCount < model.attempt.game.moveCount ? act(model, { kind: 'rewind', moveCount }) : model;
  return withKnown(rewound, { win });
}

export function goBack(model: Model, hindsight: Hindsight): Model {
  if (hindsight.lastWinnable === undefined) return say(model, describeNoWin(hindsight), 'bad');
  const distance = model.attempt.game.moveCount - hindsight.lastWinnable;
  const rewound = rewindToWin(model, hindsight.lastWinnable, hindsight.line);
  const back = `Back ${plural(distance, 'move')}, to the last known win. ${use('redo')} to redo. ${PEEKED}`;
  return say(rewound, distance === 0 ? STILL_WINNABLE : back, 'good');
}

export function askForLastWin(model: Model): Model {
  const { game } = model.attempt;
  if (game.noUndo) return say(model, NO_UNDO, 'bad');
  const marked = markUsedSolver(model);
  if (recallVerdict(model)?.status === 'won') return say(marked, STILL_WINNABLE, 'good');
  return ask(marked, { topic: 'back', start: game.start, moves: lineOf(game), knowledge: model.knowledge });
}

export function finish(model: Model): Model {
  const { position } = model.attempt.game;
  if (!hidesNothing(tableOf(position)))
    return say(model, 'Finishing needs every card face up and the stock empty. Play on until then.', 'bad');
  const { win } = model.known;
  if (!win) return ask(model, { topic: 'finish', position });
  if (!model.settings.animation) return act(model, { kind: 'turn', moves: win });
  return showMessage(playWin(model, 'finish'));
}

/** Makes the next move of the known win, which then goes on playing itself. */
export function playWin(model: Model, playout: Play['playout']): Model {
  const [move] = model.known.win ?? [];
  const next = move ? act(toPlay(model, { playout }), move) : model;
  return next.attempt === model.attempt ? stopPlayout(next) : next;
}
