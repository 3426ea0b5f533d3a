// Putting a game in play: a new one, the same one again, or a saved one.
import { type Game, restarted } from '../../game/game.js';
import { dailySeed } from '../../game/seed.js';
import { capitalised } from '../../notation/text.js';
import type { Move } from '../../rules/moves.js';
import { NO_KNOWLEDGE } from '../../solver/knowledge.js';
import type { Effect, Purpose, PuzzleRequest, Reduced, Update } from '../actions.js';
import type { DrawnDeal, Query } from '../assist/queries.js';
import { ask, dropTasks, enqueue, queued } from '../assist/queue.js';
import { baseOf, PLAY } from '../mode.js';
import { enter, type Lasting, type Model, type Moment, say, withAttempt } from '../model.js';
import { resultOf } from '../records/results.js';
import type { Settings } from '../settings.js';
import { use } from '../words/voice.js';
import { type Attempt, isStarted, isUnfinished, newAttempt, type Origin } from './attempt.js';
import { type DealRequest, dealGame, interpretDeal, needsProof, type RandomDeal, variantOf } from './deals.js';
import { announce, examine } from './moves.js';
import { openReplay } from './replay.js';

interface Start {
  readonly kind: 'start';
  readonly game: Game;
  readonly origin: Origin;
  readonly proof?: readonly Move[];
  /** What the seed was drawn for. It is remembered for the next game. */
  readonly difficulty?: Settings['difficulty'];
}

/** What a run opens with. A puzzle or a lesson has a game behind it, for when it is closed. */
export type Opening =
  | Start
  | { readonly kind: 'resume'; readonly attempt: Attempt }
  | { readonly kind: 'practice'; readonly game: Game; readonly request: PuzzleRequest };

function attemptOf(opening: Opening, { token, count }: Lasting['idSource'], now: Moment): Attempt {
  if (opening.kind === 'resume') return opening.attempt;
  const id = `${new Date(now.date).toISOString().slice(0, 10)}-${token}-${count}`;
  if (opening.kind === 'practice') return newAttempt(id, opening.game, 'deal');
  const { game, origin, difficulty } = opening;
  return { ...newAttempt(id, game, origin), difficulty: difficulty === 'any' ? undefined : difficulty };
}

function settingsAfter(opening: Opening, settings: Settings): Settings {
  if (opening.kind !== 'start' || opening.origin === 'file') return settings;
  return { ...settings, suits: opening.game.start.suits, difficulty: opening.difficulty ?? settings.difficulty };
}

/** Whether a seed that was drawn for one deal would do for the other. Undo has no bearing on that. */
const isSameDraw = (one: RandomDeal, other: RandomDeal): boolean =>
  one.difficulty === other.difficulty &&
  one.variant.suits === other.variant.suits &&
  !one.variant.relaxed === !other.variant.relaxed &&
  !one.variant.open === !other.variant.open;

function dealQuery(model: Model, { variant, difficulty }: RandomDeal): Query<'deal'> {
  const begun = queued(model, 'deal');
  const fits = begun && isSameDraw(begun, { variant, difficulty }) && !begun.variant.noUndo === !variant.noUndo;
  return fits ? begun : { topic: 'deal', variant, difficulty };
}

/** What a bare request for a new game deals. */
export const usualDeal = ({ attempt, settings }: Model): RandomDeal => ({
  variant: variantOf(attempt),
  difficulty: settings.difficulty,
});

/** A graded deal takes a while to find, so the next one is drawn during this game. */
function drawAhead(model: Model): Model {
  const deal = usualDeal(model);
  const ready = deal.difficulty === 'any' || (model.nextDeal && isSameDraw(model.nextDeal, deal));
  return ready ? model : enqueue(model, 'next', dealQuery(model, deal));
}

/** Puts an attempt in play, and forgets all that was known of the last one. */
export function begin(lasting: Lasting, opening: Opening, now: Moment): Model {
  const idSource = { ...lasting.idSource, count: lasting.idSource.count + 1 };
  const attempt = attemptOf(opening, idSource, now);
  const proof = opening.kind === 'start' ? opening.proof : undefined;
  const model: Model = {
    ...dropTasks(lasting, 'awaited', 'position', 'game', 'coach'),
    idSource,
    settings: settingsAfter(opening, lasting.settings),
    mode: PLAY,
    attempt,
    insight: {},
    proof,
    knowledge: NO_KNOWLEDGE,
    coachAsked: false,
    coachGame: undefined,
    standing: undefined,
    countedTo: undefined,
    change: undefined,
    notice: opening.kind === 'resume' ? { text: 'Your game is as you left it.', tone: 'plain' } : undefined,
    litRank: undefined,
  };
  const proving = proof ? model : enqueue(model, 'game', { topic: 'proof', position: attempt.game.start });
  return announce(drawAhead(examine(proving)));
}

export const firstModel = (
  opening: Opening,
  settings: Settings,
  token: string,
  now: Moment,
  firstLaunch = false,
): Model =>
  begin({ settings, firstLaunch, away: false, tasks: [], savedGames: [], idSource: { token, count: 0 } }, opening, now);

export function startNew(model: Model, start: Omit<Start, 'kind'>, now: Moment): Model {
  const next = begin(model, { kind: 'start', ...start }, now);
  return say(next, isUnfinished(model.attempt) ? `New game. The last one is kept: ${use('games')}.` : 'New game.');
}

export const startDrawn = (model: Model, { variant, difficulty, seed, proof }: DrawnDeal, now: Moment): Model =>
  startNew(model, { game: dealGame({ ...variant, seed }), origin: 'deal', proof, difficulty }, now);

function startRandom(model: Model, deal: RandomDeal, now: Moment): Reduced {
  const { settings, nextDeal, mode } = model;
  const { variant, difficulty } = deal;
  if (!needsProof(deal, settings)) {
    return [
      { ...model, settings: { ...settings, difficulty } },
      { kind: 'draw-seed', variant },
    ];
  }
  if (nextDeal && isSameDraw(nextDeal, deal)) {
    return startDrawn({ ...model, nextDeal: undefined }, { ...nextDeal, variant }, now);
  }
  return ask('attempt' in baseOf(mode) ? enter(model, PLAY) : model, dealQuery(model, deal));
}

export function newGame(model: Model, request: DealRequest, now: Moment): Reduced {
  const meant = interpretDeal(request, usualDeal(model), dailySeed(new Date(now.date)));
  if (!meant.ok) return say(model, `${capitalised(meant.reason)}.`, 'bad');
  const deal = meant.value;
  if (deal.kind === 'random') return startRandom(model, deal, now);
  if (deal.kind === 'daily') return [model, { ...deal, kind: 'find-daily' }];
  return startNew(model, { game: deal.game, origin: 'deal' }, now);
}

/** Stores an attempt that is not in play as given up. It can still be resumed. */
function giveUp(attempt: Attempt): Effect[] {
  if (!isUnfinished(attempt)) return [];
  const givenUp = { ...attempt, givenUp: true };
  return [
    { kind: 'record', result: resultOf(givenUp) },
    { kind: 'save', attempt: givenUp },
  ];
}

/** The same cards from the start. The player still knows what the coach and the solver showed, so that is kept. */
export function restart(model: Model, now: Moment): Update {
  const { attempt, proof, knowledge } = model;
  const { game, origin, helped, hinted, difficulty } = attempt;
  const next = begin(model, { kind: 'start', game: restarted(game), origin, proof }, now);
  const kept = isStarted(attempt) ? ` The last try is kept: ${use('games')}.` : '';
  const marked = withAttempt({ ...next, knowledge }, { helped, hinted, difficulty });
  return [say(marked, `The same deal, from the start.${kept}`), ...giveUp(attempt)];
}

export function opened(model: Model, attempt: Attempt, purpose: Purpose, now: Moment): Reduced {
  const inPlay = attempt.id === model.attempt.id;
  if (purpose === 'replay') return openReplay(model, attempt);
  if (purpose === 'resume') {
    if (!inPlay) return begin(model, { kind: 'resume', attempt }, now);
    return model.mode.kind === 'play' ? model : enter(model, PLAY);
  }
  if (!isUnfinished(attempt)) return say(model, 'That game is over already.', 'bad');
  const told = say(model, 'Given up. You can still resume or replay it.');
  return inPlay ? withAttempt(told, { givenUp: true }) : [told, ...giveUp(attempt)];
}
