// Putting a game in play: a new one, the same one again, or a saved one.

import { dailySeed } from '../../game/deal.js';
import { type Game, restarted } from '../../game/game.js';
import { capitalised } from '../../notation/text.js';
import type { Move } from '../../rules/moves.js';
import { type DrawnDeal, enqueue, type Query, queued } from '../assist/queue.js';
import { ask, emit, type Model, PLAY, perform, type RunState, say, toPlay, withAttempt } from '../model.js';
import { resultOf } from '../records/results.js';
import type { Settings } from '../settings.js';
import { use } from '../words/voice.js';
import { type Attempt, isStarted, isUnfinished, newAttempt, type Origin } from './attempt.js';
import { type DealRequest, dealGame, interpretDeal, needsProof, type RandomDeal, variantOf } from './deals.js';
import { examine } from './moves.js';

export interface Start {
  readonly kind: 'start';
  readonly game: Game;
  readonly origin: Origin;
  readonly proof?: readonly Move[];
  /** What the seed was drawn for. It is remembered for the next game. */
  readonly difficulty?: Settings['difficulty'];
}

/** What a run opens with. */
export type Opening = Start | { readonly kind: 'resume'; readonly attempt: Attempt };

function attemptOf(opening: Opening, { idSource: { token, count }, now }: RunState): Attempt {
  if (opening.kind === 'resume') return opening.attempt;
  const id = `${new Date(now.date).toISOString().slice(0, 10)}-${token}-${count}`;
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
  return ready ? model : enqueue(model, dealQuery(model, deal));
}

/** Puts an attempt in play, and forgets all that was known of the last one. */
export function begin(run: RunState, opening: Opening): Model {
  const attempt = attemptOf(opening, run);
  const proof = opening.kind === 'start' ? opening.proof : undefined;
  const model: Model = {
    ...emit(run, { kind: 'laid-out' }),
    tasks: run.tasks.filter((task) => !task.awaited),
    idSource: { ...run.idSource, count: run.idSource.count + 1 },
    settings: settingsAfter(opening, run.settings),
    mode: PLAY,
    beneath: [],
    attempt,
    known: {},
    proof,
    knowledge: {},
    coachAsked: false,
    coachGame: undefined,
    standing: undefined,
    countedTo: undefined,
    change: undefined,
    reply: undefined,
    litRank: undefined,
  };
  const greeted = opening.kind === 'resume' ? say(model, 'Your game is as you left it.') : model;
  return drawAhead(examine(proof ? greeted : enqueue(greeted, { topic: 'proof', position: attempt.game.start })));
}

export function firstModel(
  opening: Opening,
  given: Pick<RunState, 'settings' | 'firstLaunch' | 'now' | 'idSource'>,
): Model {
  const queues = { tasks: [], notices: [], events: [], effects: [] };
  const run = { ...queues, ...given, away: false, savedGames: [] };
  // No front end is listening yet. Each starts from the first view.
  return { ...begin(run, opening), events: [] };
}

export function startNew(model: Model, start: Omit<Start, 'kind'>): Model {
  const next = begin(model, { kind: 'start', ...start });
  return say(next, isUnfinished(model.attempt) ? `New game. The last one is kept: ${use('games')}.` : 'New game.');
}

export const startDrawn = (model: Model, { variant, difficulty, seed, proof }: DrawnDeal): Model =>
  startNew(model, { game: dealGame({ ...variant, seed }), origin: 'deal', proof, difficulty });

function startRandom(model: Model, deal: RandomDeal): Model {
  const { settings, nextDeal } = model;
  const { variant, difficulty } = deal;
  if (!needsProof(deal, settings)) {
    return perform({ ...model, settings: { ...settings, difficulty } }, { kind: 'draw-seed', variant });
  }
  if (nextDeal && isSameDraw(nextDeal, deal)) {
    return startDrawn({ ...model, nextDeal: undefined }, { ...nextDeal, variant });
  }
  return ask(toPlay(model), dealQuery(model, deal));
}

export function newGame(model: Model, request: DealRequest): Model {
  const meant = interpretDeal(request, usualDeal(model), dailySeed(new Date(model.now.date)));
  if (!meant.ok) return say(model, `${capitalised(meant.reason)}.`, 'bad');
  const deal = meant.value;
  if (deal.kind === 'random') return startRandom(model, deal);
  if (deal.kind === 'daily') return perform(model, { ...deal, kind: 'find-daily' });
  return startNew(model, { game: deal.game, origin: 'deal' });
}

/** Stores an attempt that is not in play as given up. It can still be resumed. */
function storeGivenUp(model: Model, attempt: Attempt): Model {
  if (!isUnfinished(attempt)) return model;
  const givenUp = { ...attempt, givenUp: true };
  return perform(model, { kind: 'record', result: resultOf(givenUp) }, { kind: 'save', attempt: givenUp });
}

/** The same cards from the start. The player still knows what the coach and the solver showed, so that is kept. */
export function restart(model: Model): Model {
  const { attempt, proof, knowledge } = model;
  const { game, origin, helped, hinted, difficulty } = attempt;
  const next = begin(model, { kind: 'start', game: restarted(game), origin, proof });
  const kept = isStarted(attempt) ? ` The last try is kept: ${use('games')}.` : '';
  const marked = withAttempt({ ...next, knowledge }, { helped, hinted, difficulty });
  return storeGivenUp(say(marked, `The same deal, from the start.${kept}`), attempt);
}

export const resume = (model: Model, attempt: Attempt): Model =>
  attempt.id === model.attempt.id ? toPlay(model) : begin(model, { kind: 'resume', attempt });

export function giveUp(model: Model, attempt: Attempt): Model {
  if (!isUnfinished(attempt)) return say(model, 'That game is over already.', 'bad');
  const told = say(model, 'Given up. You can still resume or replay it.');
  return attempt.id === model.attempt.id ? withAttempt(told, { givenUp: true }) : storeGivenUp(told, attempt);
}
