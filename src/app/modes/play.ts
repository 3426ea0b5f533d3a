// The game in play.
import { isWon } from '../../game/position.js';
import { viewOf } from '../../review/seen.js';
import type { RequestKind } from '../actions.js';
import {
  acceptSuggestion,
  awaitsSuggestion,
  giveHint,
  hintShown,
  movesToGoal,
  playToGoal,
  sayNoAdvice,
  stepToGoal,
} from '../assist/hints.js';
import { awaited } from '../assist/queue.js';
import { askForLastWin, askSolver, finish, playWin, showWin } from '../assist/solver.js';
import { ask, isOver, type Model, type Play, say, toPlay } from '../model.js';
import { isStarted } from '../play/attempt.js';
import { act, canFinish, toggleMark } from '../play/moves.js';
import { restart } from '../play/starting.js';
import { describeHint, describeWinningMove, NO_MISTAKE_HERE, offerCoachGame } from '../words/assist.js';
import { dealText, scoreFigures, tagsOf } from '../words/figures.js';
import { moreOnHint } from '../words/hint.js';
import { describeStuck } from '../words/play.js';
import { describePlan } from '../words/review.js';
import { HOW_TO_STOP, use } from '../words/voice.js';
import { moveTutored } from './held-back.js';
import { type ModeSpec, type Offers, onMoves, plainly, suggest, type View } from './mode.js';
import { askForHindsight, review, watchCoach } from './replay.js';

const unlessWon =
  (advise: (model: Model<Play>) => Model) =>
  (model: Model<Play>): Model =>
    isWon(model.attempt.game.position) ? say(model, `This game is won. ${use('new')} for another.`) : advise(model);

function compareWithSolver(model: Model): Model {
  const { start, position } = model.attempt.game;
  if (isWon(position)) return ask(model, { topic: 'compare', position: start });
  return say(model, 'You can compare your moves with the solver once you have won.', 'bad');
}

function refuse(kind: RequestKind): string {
  if (kind === 'skip' || kind === 'drop') return `There is no puzzle to ${kind}. ${use('practice')} for one.`;
  if (kind === 'close') return 'There is no plan, practice or replay to close.';
  if (kind === 'next' || kind === 'previous') return 'There is no plan or replay to step through.';
  if (kind === 'choose-plan') return `There are no plans on show. ${use('analyse')} first.`;
  if (kind === 'better' || kind === 'try-again') return NO_MISTAKE_HERE;
  return `That is for a ${kind === 'take-over' ? 'replay or a ' : ''}review. ${use('review')} first.`;
}

const AFTER_WIN: Offers = {
  'play-again': 'new game',
  review: true,
  'coach-game': true,
  restart: 'same deal',
  copy: 'copy line',
};

function listOffers(model: Model<Play>): Offers {
  const { mode, known, attempt, litRank } = model;
  const undo = !attempt.game.noUndo;
  const last = { help: true, quit: true };
  if (isWon(attempt.game.position))
    return { ...AFTER_WIN, compare: true, statistics: 'statistics', undo: true, ...last };
  if (mode.suggestion || awaitsSuggestion(model)) {
    const hint = hintShown(mode);
    const more = hint
      ? {
          'to-goal': hint.steps[0].manoeuvre ? 'play the step' : movesToGoal(hint).length > 1 ? 'play to goal' : '',
          hint: 'next best',
        }
      : { show: mode.suggestion && 'play it all' };
    return {
      accept: hint?.steps[0].manoeuvre ? 'one move' : 'play it',
      ...more,
      dismiss: 'no thanks',
      undo,
      help: true,
    };
  }
  // The tutor answers at once, and the keys must not flicker with every move.
  if ((awaited(model)?.query.topic ?? 'warning') !== 'warning') return { dismiss: 'stop searching', ...last };
  const coach = { 'coach-game': isOver(model) && "coach's game" };
  if (known.stuck) return { undo, review: true, new: true, ...coach, restart: true, back: undo && 'last win', ...last };
  const moving = { choose: true, 'pick-up': 'pick up', deal: true, undo, hint: true };
  const others = { new: true, redo: undo, 'can-win': 'can I win?', games: true, options: true };
  return { ...coach, dismiss: litRank !== undefined && 'lights off', ...moving, ...last, ...others };
}

const PLAYOUTS = { line: "Playing the solver's line", finish: 'Finishing', goal: 'Playing up to the goal' };

function viewAdvice(model: Model<Play>): Partial<View> {
  const { mode, known, attempt } = model;
  const { suggestion, playout } = mode;
  if (playout && playout !== 'replay') return { message: plainly(`${PLAYOUTS[playout]}. ${HOW_TO_STOP}.`) };
  if (suggestion?.by === 'coach') {
    const hint = suggestion.hints[suggestion.index];
    return {
      mark: suggest(hint.plan, [hint.reason.aim], 0, hint.steps[0].moves.length),
      message: plainly(describeHint(suggestion.hints, suggestion.index)),
      prompt: suggestion.isFirst ? 'Type play, goal or more.' : undefined,
      more: [...moreOnHint(hint), `The moves: ${describePlan(hint.plan)}.`],
    };
  }
  if (suggestion && known.win) {
    return { mark: suggest(known.win), message: plainly(describeWinningMove(attempt.game.position, known.win)) };
  }
  if (known.stuck) return { message: { text: describeStuck(attempt.game), tone: 'bad' } };
  if (!canFinish(model)) return {};
  const text = `Every card is face up and the game can be won. ${use('finish')} to finish it.`;
  return { message: { text, tone: 'good' } };
}

export const playMode: ModeSpec<Play> = {
  kind: 'play',
  requests: {
    ...onMoves(act),
    move: moveTutored,
    send: moveTutored,
    deal: (model, move) => moveTutored(model, { kind: 'move', move }),
    jump: (model, request) => (request.to.here ? say(model, 'You are there already.') : act(model, request)),
    mark: toggleMark,
    restart,
    hint: unlessWon(giveHint),
    analyse: unlessWon((model) =>
      model.known.stuck ? sayNoAdvice(model) : ask(model, { topic: 'analysis', view: viewOf(model.attempt.game) }),
    ),
    accept: acceptSuggestion,
    'to-goal': playToGoal,
    finish: unlessWon(finish),
    'can-win': unlessWon((model) => askSolver(model, 'can-win')),
    back: unlessWon(askForLastWin),
    show: unlessWon(showWin),
    'play-out': (model) =>
      model.mode.suggestion?.by === 'solver'
        ? { kind: 'show' }
        : say(model, `There is no line to play out. ${use('show')} first.`, 'bad'),
    compare: compareWithSolver,
    review,
    hindsight: askForHindsight,
    'coach-game': watchCoach,
    cancel: (model) => toPlay(model),
  },
  refuse,
  step: (model) => (model.mode.toGoal ? stepToGoal(model, model.mode.toGoal) : playWin(model, model.mode.playout)),
  view(model) {
    const { mode, attempt, standing, settings, proof, change, coachGame } = model;
    const { position } = attempt.game;
    const won = isWon(position);
    const [score, moves, time] = scoreFigures(attempt, settings);
    return {
      name: 'the game',
      facts: [dealText(attempt.game)],
      tags: tagsOf(attempt, standing),
      winnable: proof !== undefined,
      figures: settings.hideScore ? [moves] : [score, moves, time],
      attempt,
      position,
      before: change?.before,
      movable: !won,
      showsSeen: settings.showSeen,
      suggests: mode.suggestion !== undefined || awaitsSuggestion(model),
      panel: won ? { kind: 'win', offers: AFTER_WIN } : undefined,
      // A game that is stuck or given up has no panel to say how the coach fared.
      aside: coachGame && isOver(model) && !won ? offerCoachGame(coachGame) : undefined,
      isFresh: !isStarted(attempt) && !won,
      offers: listOffers(model),
      terse: true,
      help: [
        'To move, type two columns, such as 3 7. Type deal for new cards, and undo to go back.',
        'To hear the table, type runs, tops, show, or column and a number. Type moves for the possible moves.',
        'Type hint for advice, review to look back, learn for a course, rules, new or quit.',
      ].join('\n'),
      ...viewAdvice(model),
    };
  },
};
