// Once a game is over, the coach plays the same deal, and the player may watch.
import { replayed, restarted } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import { COACH_GAME_ID } from '../mode.js';
import { isOver, type Model, say } from '../model.js';
import { newAttempt } from '../play/attempt.js';
import { openReplay } from '../play/replay.js';
import { describeCoachGame, WATCHING_HELPS } from '../words/assist.js';
import { ask, enqueue, queued } from './queue.js';
import { helped } from './solver.js';

/** The coach starts when the player's game ends, whichever way it does. It is asked once, even if its worker dies. */
export const startCoach = (model: Model): Model =>
  isOver(model) && !model.coachAsked
    ? enqueue({ ...model, coachAsked: true }, 'coach', { topic: 'coach-game', start: model.attempt.game.start })
    : model;

/** Its game turns over cards that the player has not seen, so to watch it before a win is to be helped. */
export function watchCoach(model: Model): Model {
  const { coachGame, attempt } = model;
  if (!isOver(model)) return say(model, 'The coach plays this deal once your game is over.', 'bad');
  if (!coachGame) return ask(model, queued(model, 'coach-game') ?? { topic: 'coach-game', start: attempt.game.start });
  const game = replayed(restarted(attempt.game), coachGame.moves);
  const replay = openReplay(helped(model), { ...newAttempt(COACH_GAME_ID, game, 'file'), givenUp: true });
  return say(replay, `${describeCoachGame(coachGame)}${isWon(attempt.game.position) ? '' : ` ${WATCHING_HELPS}`}`);
}
