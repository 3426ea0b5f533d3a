import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countOf } from '../../src/app/assist/counting.js';
import { dealGame } from '../../src/app/play/deals.js';
import { describePlace } from '../../src/app/words/play.js';
import { placesOf } from '../../src/game/places.js';
import { tableOf } from '../../src/game/position.js';
import { rankOf, suitOf } from '../../src/rules/cards.js';
import { appWith } from '../support/app.js';
import { anyWalk, gameOf, MIXED, OPEN_END, SEEDED, STUCK } from '../support/games.js';

const placeIn = (app, kind, number) =>
  placesOf(app.game).find((place) => place.kind === kind && place.number === number);

test('a new move after an undo keeps the old line, and a jump to it is no help', () => {
  const app = appWith();
  app.play('4-1 deal deal');
  const { position } = app.game;
  app.do('undo', { times: 3 });
  expect([app.words, app.game.undos]).toEqual(['Undone: 3 moves.', 3]);
  app.play('8-10');
  expect(describePlace(placeIn(app, 'line', 1))).toBe('Line 1: move 3, 43 face down.');
  app.do('jump', { to: placeIn(app, 'line', 1) });
  expect(app.game.position).toEqual(position);
  expect(app.model.attempt).toMatchObject({ helped: false, hinted: false });
});

test('more undos than moves stop at the start', () => {
  const app = appWith();
  app.play('4-1 deal');
  app.do('undo', { times: 99 });
  expect([app.game.moveCount, app.game.undos]).toEqual([0, 2]);
});

test('[ and ] go by turned cards and deals', () => {
  const app = appWith();
  app.play('4-1 1-3 3-1 undo-to-reveal');
  expect(app.game.moveCount).toBe(0);
  app.play('redo-to-reveal');
  expect(app.game.moveCount).toBe(1);
});

test('a mark is saved, is no move, and is removed by marking again', () => {
  const app = appWith();
  app.play('4-1');
  const { movedAt } = app.model.attempt;
  app.wait(1000);
  app.play('mark');
  expect(placesOf(app.effects.at(-1).attempt.game).filter(({ kind }) => kind === 'mark')).toHaveLength(1);
  expect([app.game.moveCount, app.model.attempt.movedAt]).toEqual([1, movedAt]);
  app.play('mark');
  expect(placeIn(app, 'mark', 1)).toBeUndefined();
});

describe('a game with no undo', () => {
  const final = (game = dealGame({ seed: '42', suits: 4 })) => appWith({ ...game, noUndo: true });

  test.each([
    ['undo', (app) => app.play('undo')],
    ['[', (app) => app.play('undo-to-reveal')],
    ['back', (app) => app.play('back')],
    ['a jump', (app) => app.do('jump', { to: placeIn(app, 'start', 1) })],
    [
      'taking over a replay',
      (app) => {
        app.do('open', { id: app.model.attempt.id, purpose: 'replay' });
        app.play('take-over');
      },
    ],
  ])('refuses %s, and is not marked for it', (_, goBack) => {
    const app = final();
    app.play('4-1 deal');
    const { attempt } = app.model;
    goBack(app);
    expect(app.words).toContain('Every move is final');
    expect(app.model.attempt).toEqual(attempt);
  });

  test('stays so after a restart, and never advises an undo', () => {
    const app = final(gameOf(MIXED));
    app.play('1-2');
    expect(app.words).toBe('Carried over in 3 moves.');
    app.play('restart');
    expect(app.game.noUndo).toBe(true);
    const stuck = final(gameOf(STUCK));
    for (const request of ['hint', 'can-win']) {
      stuck.play(request);
      expect(stuck.words).not.toMatch(/undo|back/);
    }
  });
});

describe('counting', () => {
  test('from the visible table alone finds exactly the hidden cards', () => {
    const agrees = (games) => {
      const { position } = games.at(-1);
      const hidden = [...position.columns.flatMap(({ down }) => down), ...position.stock];
      const { suits, total } = countOf(tableOf(position));
      expect(total).toBe(hidden.length);
      for (const { suit, unseen } of suits) {
        const ofRank = (rank) => hidden.filter((card) => suitOf(card) === suit && rankOf(card) === rank).length;
        expect(unseen).toEqual(unseen.map((_, i) => ofRank(i + 1)));
      }
    };
    fc.assert(fc.property(anyWalk, agrees), SEEDED);
  });

  test('gives the chance of a place, and how near each suit is', () => {
    const placeChance = (game) => countOf(tableOf(game.position)).placeChance;
    // Of the 41 unseen cards, 4 queens, 3 nines, 4 eights and 4 sixes have a place.
    expect(placeChance(gameOf(STUCK))).toBe(15 / 41);
    expect([placeChance(gameOf(MIXED)), placeChance(gameOf(OPEN_END))]).toEqual([1, undefined]);
    expect(countOf(tableOf(gameOf(OPEN_END).position)).suits).toMatchObject([
      { suit: 'S', missing: [], longestRun: 5 },
    ]);
    expect(countOf(tableOf(gameOf(STUCK).position)).suits[0].missing).toEqual([12, 11, 8, 6, 5, 4, 3, 2, 1]);
  });

  test('a rank stays lit through moves, until it is dismissed', () => {
    const app = appWith();
    app.play('4-1');
    app.do('find', { rank: 5 });
    expect(app.words).toBe('5S in 1 under 1 card, 5C in 3. Unseen: 6.');
    app.play('cancel deal');
    expect(app.model.litRank).toBe(5);
    app.play('dismiss');
    expect(app.model.litRank).toBeUndefined();
  });
});
