import { describe, expect, test } from 'vitest';
import { dealGame } from '../../src/app/play/deals.js';
import { resultOf } from '../../src/app/records/results.js';
import { spoken } from '../../src/app/words/voice.js';
import { LESSON_IDS, LESSONS } from '../../src/coach/explaining/lessons.js';
import { CHAPTERS, chapterNamed, chapterTitle, exampleOf, progressIn } from '../../src/course/chapters.js';
import { tallyTries } from '../../src/course/progress.js';
import { positionsAlong } from '../../src/game/game.js';
import { tableOf } from '../../src/game/position.js';
import { VOICE } from '../../src/plain/speech.js';
import { isSameMove, legalMoves } from '../../src/rules/moves.js';
import { appWith, theBank } from '../support/app.js';
import { wellFormed } from '../support/words.js';

function play(app, moves) {
  for (const move of moves) app.do('move', { move });
  if (app.awaited) app.think();
}

const resultsIn = (app) => app.effects.flatMap(({ tried }) => tried?.result ?? []);

function withPuzzle(wanted) {
  const app = appWith();
  const puzzle = theBank().find((each) => !each.retired && wanted(each));
  app.do('practice', { id: puzzle.id });
  return { app, ...puzzle };
}

test('the whole course can be played from end to end, and touches no game', () => {
  const app = appWith();
  const { attempt } = app.model;
  const titles = new Set();
  for (app.play('learn'); app.mode.kind !== 'play'; ) {
    titles.add(app.view.title);
    if (app.mode.kind === 'puzzle') {
      play(app, app.mode.puzzle.solution);
      expect(app.words).toMatch(/^Solved/);
    } else wellFormed(spoken(app.view.message.text, VOICE));
    const { mark } = app.view;
    if (mark) play(app, [mark.move]);
    else app.play('accept');
    expect(app.view.mark?.move ?? 'none').not.toBe(mark?.move);
  }
  expect([...titles]).toEqual(CHAPTERS.map(chapterTitle));
  expect(resultsIn(app)).toEqual(Array(7 + 3 + 3 * LESSON_IDS.length + 5).fill('solved'));
  expect(app.model.attempt).toBe(attempt);
  expect(app.effects.filter(({ kind }) => ['save', 'record'].includes(kind))).toEqual([]);
});

describe('a worked example', () => {
  function atTemptingMove(lesson = 'high-first') {
    const app = appWith();
    app.do('learn', { chapter: lesson });
    app.play('accept');
    return { app, ...exampleOf(theBank(), lesson) };
  }

  test('has the tempting move made, tells its cost, and then takes it back', () => {
    const { app, position, tempting, solution } = atTemptingMove();
    play(app, tempting);
    expect(app.view.position).toEqual(positionsAlong(position, tempting)[1]);
    expect(app.words).toMatch(/^That covers .. before it has moved/);
    app.play('undo');
    expect(app.view.position).toEqual(position);
    expect(app.view.mark.move).toEqual(solution[0]);
  });

  test('changes nothing on any other move, and names the one to make', () => {
    const { app, position, tempting, solution } = atTemptingMove();
    const { mode } = app;
    const others = legalMoves(tableOf(position)).filter((move) => !isSameMove(move, tempting[0]));
    for (const move of [...others, { kind: 'cards', from: 0, to: 0 }]) {
      play(app, [move]);
      expect(app.mode).toBe(mode);
      expect(app.words).toMatch(new RegExp(`\\b${tempting[0].from + 1}\\b[^.]*\\.$`));
      expect(app.words.startsWith('Well seen')).toBe(isSameMove(move, solution[0]));
    }
  });

  test('can be played by one key, and undone to its start', () => {
    const { app, position, solution } = atTemptingMove();
    for (let i = 0; i < 2 + solution.length; i++) app.play('hint');
    expect(app.view.position).toEqual(positionsAlong(position, solution).at(-1));
    for (let i = 0; i < 2 + solution.length; i++) app.play('undo');
    expect(app.words).toContain(LESSONS['high-first'].rule);
  });

  test('takes a carry in one gesture, and names the run that it uncovers', () => {
    const { app, position, solution } = atTemptingMove('carry');
    app.play('hint hint hint hint');
    expect(app.words).toMatch(/^That uncovers a run of six\./);
    app.play('undo undo');
    play(app, [{ kind: 'cards', from: solution[0].from, to: solution[1].to }]);
    expect(app.view.position).toEqual(positionsAlong(position, solution).at(-1));
  });

  test('takes the two columns of a move for the move, however many cards are held', () => {
    const { app, solution } = atTemptingMove('use-column');
    app.play('hint hint');
    play(app, [{ ...solution[0], count: undefined }]);
    expect(app.view.mark.move).toEqual(solution[1]);
  });
});

test('a player who did the six released steps of the rules is set the gap, which blocks the deal', () => {
  const released = ['move', 'run', 'turn', 'empty', 'deal', 'finish'];
  const tries = released.map((id) => ({ id: `rules-${id}`, at: 0, result: 'solved', chapter: 'rules' }));
  const app = appWith(undefined, { tries });
  app.play('learn deal');
  expect(app.view.facts).toContain('6 of 7');
  expect(app.words).toMatch(/^No deal while column 6 is empty/);
});

test.each([
  ['0', 'rules'],
  ['3', 'high-first'],
  ['14', 'way-on'],
  ['99', undefined],
  ['Two suits', 'two-suits'],
  ['the whole game', 'whole-game'],
])('"%s" names the chapter %s', (name, chapter) => {
  expect(chapterNamed(name)).toBe(chapter);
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

  test('says what a solution changed', () => {
    const { app, solution } = withPuzzle(({ lesson }) => lesson === 'keep-column');
    play(app, solution);
    expect(app.words).toMatch(/which is par\. You .*turned a card in column \d+ and still have an empty column\./);
  });

  test('that is retired says so', () => {
    const app = appWith();
    const { id } = theBank().find(({ retired }) => retired);
    app.do('practice', { id });
    expect(app.words).toContain(`Puzzle ${id} is retired`);
    expect(app.mode.kind).toBe('play');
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

test('a chapter that was done with other puzzles stays done', () => {
  const tries = ['4', '5', '6'].map((id) => ({ id, at: 0, result: 'solved', chapter: 'turn-cards' }));
  expect(progressIn({ bank: theBank(), own: [], tries }, 'turn-cards')).toEqual({ done: 3, of: 3 });
});
