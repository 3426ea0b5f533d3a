// Putting a game on the board: a new one, the same one again, or a saved one.

import { type DealOptions, dealKpat, dealPosition } from '../../game/deal.js';
import { type Game, restarted, startGame } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import { dailySeed, seedFault } from '../../game/seed.js';
import { capitalised } from '../../notation/text.js';
import type { SuitCount } from '../../rules/cards.js';
import type { Move } from '../../rules/moves.js';
import type { Effect, NewGame, Purpose, Update } from '../actions.js';
import {
  ask,
  type DealRequest,
  errandsOn,
  prepare,
  type Query,
  type Variant,
  type WinnableDeal,
} from '../assist/queries.js';
import { BLANK, type GameState, type Model, type Moment, say, withAttempt } from '../model.js';
import { resultOf } from '../records/results.js';
import type { Settings } from '../settings.js';
import { use } from '../words/voice.js';
import { type Attempt, isOpenDeal, isStarted, newAttempt, type Origin, outcomeOf } from './attempt.js';
import { announce, firstInsight } from './moves.js';
import { openReplay } from './replay.js';

interface Start {
  readonly kind: 'start';
  readonly game: Game;
  readonly origin: Origin;
  readonly proof?: readonly Move[];
  /** What the seed was drawn for. It is remembered for the next game. */
  readonly difficulty?: Settings['difficulty'];
}

/** What a run opens with. Practice has a game behind it, for when it is closed. */
export type Opening =
  | Start
  | { readonly kind: 'resume'; readonly attempt: Attempt }
  | { readonly kind: 'practice'; readonly game: Game; readonly suits?: SuitCount };

export const dealGame = (deal: DealOptions): Game => startGame(dealPosition(deal), deal.seed, deal);

/** The kind of game that an attempt is. A file may show every card without being an open deal. */
export const variantOf = ({ game, origin }: Attempt): Variant => ({
  suits: game.start.suits,
  relaxed: game.start.relaxed,
  open: origin !== 'file' && isOpenDeal(game),
  noUndo: game.noUndo,
});

function attemptOf(opening: Opening, { token, count }: Model['idSource'], now: Moment): Attempt {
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

/** Whether a deal that was drawn for one request would do for the other. */
const isAlike = (one: DealRequest, other: DealRequest): boolean =>
  one.difficulty === other.difficulty &&
  one.variant.suits === other.variant.suits &&
  !one.variant.relaxed === !other.variant.relaxed &&
  !one.variant.open === !other.variant.open;

const dealQuery = (model: Model, request: DealRequest): Query<'deal'> =>
  errandsOn(model, 'deal').find(
    (errand) => isAlike(errand, request) && !errand.variant.noUndo === !request.variant.noUndo,
  ) ?? { topic: 'deal', ...request };

/** A graded deal takes a while to find, so the next one is drawn during this game. */
function drawAhead(model: Model): Model {
  const request = { variant: variantOf(model.attempt), difficulty: model.settings.difficulty };
  const ready = request.difficulty === 'any' || (model.nextDeal && isAlike(model.nextDeal, request));
  return ready ? model : prepare(model, dealQuery(model, request));
}

type Lasting = Omit<Model, keyof GameState | keyof typeof BLANK | 'countedTo' | 'notice' | 'practice'>;

/** Puts an attempt on the board, and forgets all that was known of the last one. */
export function begin(lasting: Lasting, opening: Opening, now: Moment): Model {
  const idSource = { ...lasting.idSource, count: lasting.idSource.count + 1 };
  const attempt = attemptOf(opening, idSource, now);
  const { game } = attempt;
  const proof = opening.kind === 'start' ? opening.proof : undefined;
  const model: Model = {
    ...lasting,
    ...BLANK,
    idSource,
    attempt,
    settings: settingsAfter(opening, lasting.settings),
    countedTo: undefined,
    notice: opening.kind === 'resume' ? { text: 'Your game is as you left it.', tone: 'plain' } : undefined,
    practice: undefined,
    insight: firstInsight(game),
    proof,
    proving: proof ? undefined : { topic: isWon(game.position) ? 'compare' : 'proof', position: game.start },
  };
  return announce(drawAhead(model));
}

export const firstModel = (
  opening: Opening,
  settings: Settings,
  token: string,
  now: Moment,
  firstLaunch = false,
): Model =>
  begin(
    {
      settings,
      firstLaunch,
      away: false,
      trouble: undefined,
      errands: [],
      nextDeal: undefined,
      nextExercise: undefined,
      statistics: undefined,
      savedGames: [],
      idSource: { token, count: 0 },
    },
    opening,
    now,
  );

export const isUnfinished = (attempt: Attempt): boolean => isStarted(attempt) && outcomeOf(attempt) === 'playing';

export function startNew(model: Model, start: Omit<Start, 'kind'>, now: Moment): Model {
  const next = begin(model, { kind: 'start', ...start }, now);
  return say(next, isUnfinished(model.attempt) ? `New game. The last one is kept: ${use('games')}.` : 'New game.');
}

export const startDrawn = (
  model: Model,
  { variant, difficulty, seed, proof }: DealRequest & WinnableDeal,
  now: Moment,
): Model => startNew(model, { game: dealGame({ ...variant, seed }), origin: 'deal', proof, difficulty }, now);

function startRandom(model: Model, request: DealRequest, now: Moment): Update {
  const { settings, nextDeal } = model;
  const { variant, difficulty } = request;
  if (difficulty === 'any' && !settings.winnable) {
    return [
      { ...model, settings: { ...settings, difficulty } },
      { kind: 'draw-seed', variant },
    ];
  }
  if (!nextDeal || !isAlike(nextDeal, request)) return [ask(model, dealQuery(model, request))];
  return [startDrawn({ ...model, nextDeal: undefined }, { ...nextDeal, variant }, now)];
}

export function newGame(model: Model, { variant, seed, kpat, difficulty }: NewGame, now: Moment): Update {
  if (kpat !== undefined) return [startNew(model, { game: dealKpat({ ...variant, kpat }), origin: 'deal' }, now)];
  if (seed === undefined)
    return startRandom(model, { variant, difficulty: difficulty ?? model.settings.difficulty }, now);
  const fault = seedFault(seed, variant.suits);
  if (fault) return [say(model, `${capitalised(fault)}.`, 'bad')];
  return [startNew(model, { game: dealGame({ ...variant, seed }), origin: 'deal' }, now)];
}

/** Today's deal, or that of a day that was missed. */
export function dailyGame(model: Model, variant: Variant, date: string | undefined, now: Moment): Update {
  const today = dailySeed(new Date(now.date));
  const seed = date ?? today;
  return seed > today
    ? [say(model, 'That day is still to come.', 'bad')]
    : [model, { kind: 'find-daily', variant, seed }];
}

/** An attempt that is not on the board is put away as given up. It can still be resumed. */
function shelve(attempt: Attempt): Effect[] {
  if (!isUnfinished(attempt)) return [];
  const givenUp = { ...attempt, givenUp: true };
  return [
    { kind: 'record', result: resultOf(givenUp) },
    { kind: 'save', attempt: givenUp },
  ];
}

/** The same cards from the start. What the coach and the solver have shown cannot be unseen, so those marks stay. */
export function restart(model: Model, now: Moment): Update {
  const { attempt, proof, knowledge } = model;
  const { game, origin, helped, hinted, difficulty } = attempt;
  const next = begin(model, { kind: 'start', game: restarted(game), origin, proof }, now);
  const kept = isStarted(attempt) ? ` The last try is kept: ${use('games')}.` : '';
  const marked = withAttempt({ ...next, knowledge }, { helped, hinted, difficulty });
  return [say(marked, `The same deal, from the start.${kept}`), ...shelve(attempt)];
}

export function opened(model: Model, attempt: Attempt, purpose: Purpose, now: Moment): Update {
  const current = attempt.id === model.attempt.id;
  if (purpose === 'replay') return [openReplay(model, attempt.game, outcomeOf(attempt) !== 'playing')];
  if (purpose === 'resume') return [current ? model : begin(model, { kind: 'resume', attempt }, now)];
  if (!isUnfinished(attempt)) return [say(model, 'That game is over already.', 'bad')];
  const told = say(model, 'Given up. You can still resume or replay it.');
  return current ? [withAttempt(told, { givenUp: true })] : [told, ...shelve(attempt)];
}
