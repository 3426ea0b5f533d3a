import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { spoken } from '../../src/app/words/voice.js';
import { LESSON_IDS, LESSONS } from '../../src/coach/explaining/lessons.js';
import { tallyTries } from '../../src/course/progress.js';
import { VOICE } from '../../src/plain/speech.js';
import { appWith, theBank } from '../support/app.js';
import { wellFormed } from '../support/words.js';

function play(app, moves) {
  for (const move of moves) app.do('move', { move });
  if (app.awaited) app.think();
}

const resultsIn = (app) => app.effects.flatMap(({ tried }) => tried?.result ?? []);

function withPuzzle(wanted) {
  const app = appWith();
  const puzzle = theBank().find(wanted);
  app.do('practice', { id: puzzle.id });
  return { app, ...puzzle };
}

test('the whole course can be gone through with one key and the solutions, and touches no game', () => {
  const app = appWith();
  const { attempt } = app.model;
  const lessons = new Set();
  for (app.play('learn'); app.mode.kind !== 'play'; app.play('accept')) {
    if (app.mode.kind === 'example') {
      lessons.add(app.mode.lesson);
      wellFormed(spoken(app.mode.frames[app.mode.index].text, VOICE));
    } else {
      play(app, app.mode.puzzle.solution);
      expect(app.words).toMatch(/^Solved/);
    }
  }
  expect([[...lessons], resultsIn(app)]).toEqual([LESSON_IDS, Array(6 + 3 * LESSON_IDS.length).fill('solved')]);
  expect(app.model.attempt).toBe(attempt);
  expect(app.effects.filter(({ kind }) => ['save', 'record'].includes(kind))).toEqual([]);
});

describe('a puzzle with a goal', () => {
  test('tells a try that can no longer succeed, with the reason, and an undo reopens it', () => {
    const { app, tempting, solution } = withPuzzle(({ lesson }) => lesson === 'high-first');
    play(app, tempting);
    expect(app.words).toMatch(/^That covers .. before it has moved, and the goal can no longer be reached/);
    play(app, solution);
    expect(app.game.moveCount).toBe(1);
    app.play('undo');
    play(app, solution);
    expect([app.words, resultsIn(app)]).toEqual([expect.stringMatching(/^Solved .* is par/), ['missed', 'mended']]);
  });

  test('ends at a turned card that spends the column', () => {
    const { app, tempting } = withPuzzle(({ lesson }) => lesson === 'keep-column');
    play(app, tempting);
    expect(app.words).toMatch(/^That turns a card, but spends your empty column/);
  });

  test('is solved by a longer line too', () => {
    const { app, solution } = withPuzzle(({ lesson }) => lesson === 'use-column');
    const [first] = solution;
    play(app, [first, { ...first, from: first.to, to: first.from }, ...solution]);
    expect(app.words).toContain(`Solved in ${solution.length + 2} moves; par is ${solution.length}.`);
  });

  test('gives help in steps, of which only the lesson is free', () => {
    const { app, lesson, solution } = withPuzzle(({ level }) => level === 3);
    app.play('hint');
    expect([app.words.startsWith(LESSONS[lesson].rule), app.view.mark?.move, resultsIn(app)]).toEqual([
      true,
      undefined,
      [],
    ]);
    app.play('hint');
    expect([app.view.mark?.move, resultsIn(app)]).toEqual([solution[0], ['missed']]);
    app.play('hint');
    expect(app.mode).toMatchObject({ kind: 'plan', moves: solution });
    app.play('accept');
    play(app, solution);
    expect(resultsIn(app)).toEqual(['missed', 'mended']);
  });
});

test.each([
  ['a mistake in a review', {}, 'deal review', 'better'],
  ["the tutor's warning", { tutor: true }, 'deal', 'tick'],
])('%s leads to its lesson, and back', (_, settings, before, after) => {
  const app = appWith(undefined, { settings });
  app.play(before);
  app.think();
  app.play(after);
  const { mode, attempt } = app.model;
  const { words } = app;
  app.play('lesson');
  expect(app.mode).toMatchObject({ kind: 'example', lesson: 'turn-cards' });
  app.play('deal close');
  expect(app.model).toMatchObject({ mode, attempt });
  expect(app.words).toBe(words);
  app.play('lesson skip skip skip skip');
  expect(app.mode).toBe(mode);
});

test('only the first game at two suits says what is new', () => {
  const greeting = (results) => {
    const app = appWith(dealGame({ seed: '1', suits: 2 }));
    app.do('results', { results, occasion: 'launch' });
    return app.words;
  };
  const earlier = appWith(dealGame({ seed: '2', suits: 2 }));
  earlier.play('deal');
  expect([greeting([]), greeting([resultOf(earlier.model.attempt)])]).toEqual([
    expect.stringMatching(/^New at two suits/),
    '',
  ]);
});

describe('a first go', () => {
  const resultOn = (app, id) => tallyTries(app.effects.flatMap(({ tried }) => tried ?? [])).get(id)?.result;

  /** A move there and back, which spoils nothing but is on no shortest line. */
  function wander() {
    const posed = withPuzzle(({ lesson, retired }) => lesson === 'use-column' && !retired);
    const [first] = posed.solution;
    play(posed.app, [first, { ...first, from: first.to, to: first.from }]);
    return posed;
  }

  test('that is left in a wrong line is a miss, and opening the puzzle again does not hide that', () => {
    const { app, id, solution } = wander();
    expect(resultOn(app, id)).toBe('missed');
    app.play('close');
    app.do('practice', { id });
    play(app, solution);
    expect(resultOn(app, id)).toBe('mended');
  });

  test('that finds its way back is solved', () => {
    const { app, id, solution } = wander();
    play(app, solution);
    expect(resultOn(app, id)).toBe('solved');
  });

  test('that is left on the right line is not spent', () => {
    const { app, id, solution } = withPuzzle(({ level, retired }) => level === 3 && !retired);
    play(app, solution.slice(0, 1));
    app.play('close');
    expect(resultOn(app, id)).toBeUndefined();
  });
});

test('a streak goes on until the first miss, and its length is stored', () => {
  const app = appWith();
  app.do('practice', { streak: true });
  for (let i = 0; i < 3; i++) {
    play(app, app.mode.puzzle.solution);
    app.play('accept');
  }
  expect(app.view.title).toBe('Streak 3');
  play(app, app.mode.puzzle.tempting);
  app.play('skip');
  expect(app.words).toBe('The streak ends at 3. Your best is 3.');
  expect(app.mode.kind).toBe('play');
});

test('going over the missed puzzles ends when they are mended', () => {
  const app = appWith(undefined, { tries: [{ id: '1', at: 0, result: 'missed' }] });
  app.do('practice', { missed: true });
  play(app, theBank()[0].solution);
  app.play('accept');
  expect(app.words).toBe('No missed puzzle is left to go over.');
});
