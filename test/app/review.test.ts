import { describe, expect, test } from 'vitest';
import { queued } from '../../src/app/assist/queue.js';
import { mustWait } from '../../src/app/topics.js';
import { mistakeShown } from '../../src/app/words/replay.js';
import { lineOf } from '../../src/game/game.js';
import { faceDownCount } from '../../src/game/position.js';
import { DEAL } from '../../src/rules/moves.js';
import { appWith } from '../support/app.js';
import { gameOf, STUCK } from '../support/games.js';

/** Dealing at once, with cards to turn on the table, is a blunder each time. */
function reviewed(before = () => {}) {
  const app = appWith();
  app.play('deal deal');
  before(app);
  app.play('review');
  app.think();
  return app;
}

const giveUp = (app) => app.do('open', { id: app.model.attempt.id, purpose: 'give-up' });

const stored = (app) => app.effects.splice(0).filter(({ kind }) => ['save', 'record', 'remember'].includes(kind));

describe('the analysis', () => {
  function analysed() {
    const app = appWith();
    app.play('analyse');
    app.think();
    return app;
  }

  test('counts as a hint, and steps through each plan without showing a hidden card', () => {
    const app = analysed();
    const { position } = app.game;
    const { plans } = app.mode;
    expect(plans.length).toBeGreaterThan(1);
    expect(app.model.attempt).toMatchObject({ hinted: true, helped: false });
    for (const plan of plans) {
      for (const move of [...plan.moves, plan.moves.at(-1)]) {
        const shown = app.view.position;
        expect([app.view.mark?.move, faceDownCount(shown), shown.stock]).toEqual([
          move,
          faceDownCount(position),
          position.stock,
        ]);
        app.play('next');
      }
      app.play('analyse');
    }
    app.play('dismiss');
    expect([app.view.position, app.view.mark?.move]).toEqual([position, undefined]);
  });

  test('plays a plan as far as the step on show', () => {
    const app = appWith();
    app.play('4-1 deal analyse');
    app.think();
    const { moves } = app.mode;
    app.play('next accept');
    expect(lineOf(app.game).slice(2)).toEqual(moves.slice(0, 2));
    expect(app.mode.kind).toBe('play');
  });
});

describe('the fair review', () => {
  test('opens at the costliest mistake, and goes round the others and the summary', () => {
    const app = reviewed();
    const ranked = app.mode.fair.mistakes.toSorted((a, b) => b.cost - a.cost).map(({ move }) => move);
    const visited = ['tick', 'next-mistake', 'next-mistake', 'next-mistake', 'previous-mistake'].map((request) => {
      app.play(request);
      return mistakeShown(app.mode)?.move ?? 'summary';
    });
    expect(visited).toEqual([...ranked, 'summary', ranked[0], 'summary']);
    expect(app.words).toMatch(/^Next time: .*\n.* began at \d+%/);
  });

  test('asks for a better move before it tells, and then steps through the better plan', () => {
    const app = reviewed();
    expect(app.words).toMatch(/^Move \d \(deal\).* What is better\?/);
    expect(app.view.mark).toEqual({ move: DEAL, meaning: 'fault' });
    expect(app.view.more).toBeUndefined();
    app.play('better');
    expect(app.words).toMatch(/deals while a card.*Better: /);
    const { better } = mistakeShown(app.mode);
    app.play('better');
    expect(app.view.mark).toMatchObject({ move: better[0], meaning: 'suggestion' });
  });

  test('takes a move as the answer to its question, and refuses one anywhere else', () => {
    const app = reviewed();
    const { attempt } = app.model;
    app.play('1-1');
    expect(app.mode.kind).toBe('replay');
    for (const move of mistakeShown(app.mode).better) app.do('move', { move });
    app.think();
    expect(app.words).toMatch(/^Solved/);
    app.play('accept');
    expect(app.words).toContain('Better: ');
    app.play('deal');
    expect(app.words).toContain('This is a replay');
    expect(app.model.attempt).toBe(attempt);
  });

  test('is a hint in mid-game, and marks nothing once the game is over, unless it is played on', () => {
    expect(reviewed().model.attempt).toMatchObject({ hinted: true, helped: false });
    const app = reviewed(giveUp);
    expect(app.model.attempt).toMatchObject({ hinted: false, helped: false });
    app.play('close undo');
    expect(app.model.attempt.hinted).toBe(true);
    const stuck = appWith(gameOf(STUCK));
    stuck.play('1-2 review');
    stuck.think();
    expect([stuck.mode.fair.chances.at(-1), stuck.model.attempt.hinted]).toEqual([0, false]);
  });

  test("has the solver's hindsight one step further on, which is help", () => {
    const app = reviewed();
    app.play('review');
    app.think();
    expect([app.mode.hindsight.verdicts.length, app.model.attempt.helped]).toEqual([3, true]);
    app.play('review');
    expect(app.words).not.toContain('winning move');
  });

  test('takes over the grading that has begun, and stores it', () => {
    const app = reviewed((app) => {
      giveUp(app);
      app.do('ungraded', { attempt: app.model.attempt });
    });
    const { grading: grade } = app.effects.find(({ kind }) => kind === 'keep-review');
    expect([grade.fair, grade.puzzles.length, queued(app.model, 'review')]).toEqual([app.mode.fair, 2, undefined]);
  });

  test('of a saved game that can still be played is refused, as it could not be marked', () => {
    const other = appWith();
    other.play('deal');
    const app = appWith();
    app.do('opened', { attempt: { ...other.model.attempt, id: 'other' }, purpose: 'replay' });
    for (const request of ['review', 'hindsight']) {
      app.play(request);
      expect([app.words, app.awaited]).toEqual([expect.stringContaining('Resume it first'), undefined]);
    }
  });
});

test('a mistake is tried again, judged, and left for the review, with the game untouched', () => {
  const answer = (moves) => {
    for (const move of moves) app.do('move', { move });
    expect(mustWait(app.model)).toBe(true);
    app.think();
    return app.mode.verdict.solved;
  };
  const app = reviewed();
  app.play('better');
  const { attempt, mode: replay } = app.model;
  stored(app);
  app.play('try-again');
  app.wait(5000);
  expect(answer([DEAL])).toBe(false);
  app.play('deal analyse');
  expect([app.game.moveCount, app.words]).toEqual([1, expect.stringContaining('not for a puzzle')]);
  app.play('try-again');
  expect(answer(mistakeShown(replay).better)).toBe(true);
  app.play('accept');
  expect(app.model).toMatchObject({ attempt, mode: { kind: 'replay', index: replay.index } });
  expect(stored(app)).toEqual([]);
});
