import { type DealOptions, dealPosition } from '../../game/deal.js';
import { type Game, startGame } from '../../game/game.js';
import { isWon } from '../../game/position.js';
import type { Move } from '../../rules/moves.js';
import type { Effect, Purpose, Update } from '../actions.js';
import { type Model, type Moment, say, withAttempt } from '../model.js';
import { resultOf } from '../records/results.js';
import type { Settings } from '../settings.js';
import { type Attempt, isStarted, type Origin, outcomeOf } from './attempt.js';
import { announce, firstInsight } from './moves.js';

/** What a run opens with. */
export type Opening =
  | { readonly kind: 'resume'; readonly attempt: Attempt }
  | { readonly kind: 'start'; readonly game: Game; readonly origin: Origin; readonly proof?: readonly Move[] };

export const dealGame = (deal: DealOptions): Game => startGame(dealPosition(deal), deal.seed);

function attemptOf(opening: Opening, { token, count }: Model['idSource'], now: Moment): Attempt {
  if (opening.kind === 'resume') return opening.attempt;
  const { game, origin } = opening;
  const id = `${new Date(now.date).toISOString().slice(0, 10)}-${token}-${count}`;
  return { id, game, origin, milliseconds: 0, helped: false, givenUp: false, movedAt: undefined };
}

type Lasting = Pick<Model, 'settings' | 'away' | 'trouble' | 'statistics' | 'savedGames' | 'idSource'>;

/** Puts an attempt on the board, and forgets all that was known of the last one. */
export function begin(lasting: Lasting, opening: Opening, now: Moment): Model {
  const idSource = { ...lasting.idSource, count: lasting.idSource.count + 1 };
  const attempt = attemptOf(opening, idSource, now);
  const { game } = attempt;
  const proof = opening.kind === 'start' ? opening.proof : undefined;
  const dealt = opening.kind === 'start' && opening.origin !== 'file';
  return announce({
    ...lasting,
    idSource,
    attempt,
    settings: dealt ? { ...lasting.settings, suits: game.start.suits } : lasting.settings,
    countedTo: undefined,
    notice: opening.kind === 'resume' ? { text: 'Your game is as you left it.', tone: 'plain' } : undefined,
    change: undefined,
    insight: firstInsight(game),
    proof,
    proving: proof ? undefined : { topic: isWon(game.position) ? 'compare' : 'proof', position: game.start },
    playout: undefined,
    replay: undefined,
    records: [],
  });
}

export const firstModel = (opening: Opening, settings: Settings, token: string, now: Moment): Model =>
  begin(
    { settings, away: false, trouble: undefined, statistics: undefined, savedGames: [], idSource: { token, count: 0 } },
    opening,
    now,
  );

export const isUnfinished = (attempt: Attempt): boolean => isStarted(attempt) && outcomeOf(attempt) === 'playing';

export function startNew(model: Model, deal: DealOptions, origin: Origin, now: Moment, proof?: readonly Move[]): Model {
  const next = begin(model, { kind: 'start', game: dealGame(deal), origin, proof }, now);
  return say(next, isUnfinished(model.attempt) ? 'New game. The last one is kept: {use games}.' : 'New game.');
}

/** The same cards from the start. What the solver has shown of them cannot be unseen, so that mark stays. */
export function restart(model: Model, now: Moment): Model {
  const { game, origin, helped } = model.attempt;
  const next = begin(model, { kind: 'start', game: startGame(game.start, game.seed), origin, proof: model.proof }, now);
  const kept = isStarted(model.attempt) ? ' The last try is kept: {use games}.' : '';
  return say({ ...next, attempt: { ...next.attempt, helped } }, `The same deal, from the start.${kept}`);
}

/** An attempt that is not on the board is put away as given up. It can still be resumed. */
export function shelve(attempt: Attempt): Effect[] {
  if (!isUnfinished(attempt)) return [];
  const givenUp = { ...attempt, givenUp: true };
  return [
    { kind: 'record', result: resultOf(givenUp) },
    { kind: 'save', attempt: givenUp },
  ];
}

export function opened(model: Model, attempt: Attempt, purpose: Exclude<Purpose, 'replay'>, now: Moment): Update {
  const current = attempt.id === model.attempt.id;
  if (purpose === 'resume') return [current ? model : begin(model, { kind: 'resume', attempt }, now)];
  if (!isUnfinished(attempt)) return [say(model, 'That game is over already.', 'bad')];
  const told = say(model, 'Given up. You can still resume or replay it.');
  return current ? [withAttempt(told, { givenUp: true })] : [told, ...shelve(attempt)];
}
