import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/index.js';
import { MIXED, ONE_MOVE_LEFT, STUCK, unwrap } from './support/games.js';

const { deal, reduce, hint, visibleTable, legalMoves, formatGame, parseMove } = library;
const opened = (file) => unwrap(library.parseGame(file));
const GAME = opened('seed: 42\nsuits: 2\nmoves: 4-1 deal');

const example = (page, language) => readFileSync(page, 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

test('the example in the docs runs against the built library, and wins', () => {
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: example('docs/library.md', 'js') });
  expect(library.isWon(library.parseGame(output).value)).toBe(true);
});

test('the game file in the docs opens and can be won', () => {
  expect(library.solve(library.parseGame(example('docs/files.md', '')).value).status).toBe('won');
});

test('the exports are those promised, and Ink is not among what they load', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'deal fairReview formatGame formatMove hint isStuck isWon legalMoves parseGame parseMove reduce solve visibleTable',
  );
  expect(readFileSync('dist/index.js', 'utf8')).not.toMatch(/node_modules\/(ink|react)\//);
});

test('deal takes a seed as the command does, and refuses a bad one', () => {
  expect(library.deal({ seed: ' #042', suits: 2 })).toEqual(library.deal({ seed: '42', suits: 2 }));
  expect(() => library.deal({ seed: '', suits: 2 })).toThrow(RangeError);
  expect(() => library.deal({ seed: 'pysol:1', suits: 3 })).toThrow(RangeError);
});

test('deal takes the number of a KPat deal, and makes moves final', () => {
  const game = deal({ kpat: 1, suits: 4, noUndo: true });
  expect([game.kpat, game.position.columns[0].up]).toEqual([1, ['7C']]);
  expect(reduce(unwrap(reduce(game, { kind: 'deal' })), { kind: 'undo' }).reason.code).toBe('no-undo');
});

/** Empties or overwrites everything that can be reached from a value and is not frozen. */
function vandalise(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    vandalise(part);
    Reflect.set(value, key, 'spoilt');
  }
}

test('nothing that the library gives can change a game or a later answer', () => {
  const game = opened(`${MIXED}moves: 1-4 1-5`);
  const answers = () => [
    ...[GAME, game].flatMap((one) => [
      visibleTable(one),
      legalMoves(one),
      hint(one),
      hint(visibleTable(one)),
      formatGame(one),
    ]),
    deal({ seed: 'x', suits: 1 }),
    parseMove('deal'),
    library.solve(GAME, { nodes: 50_000, seconds: Infinity }),
    library.fairReview(game),
    reduce(GAME, { kind: 'deal' }),
    reduce(opened(MIXED), parseMove('1-2')),
    reduce(game, { kind: 'undo' }),
    [GAME, game],
  ];
  const before = structuredClone(answers());
  vandalise(answers());
  expect(answers()).toEqual(before);
});

test('a game keeps no part of an action', () => {
  const action = { kind: 'turn', moves: [{ kind: 'cards', from: 0, to: 3, count: 1 }] };
  const game = unwrap(reduce(opened(MIXED), action));
  action.moves[0].to = 9;
  expect(formatGame(game)).toContain('moves: 1-4x1');
});

test('a copy of a game plays as the game does', () => {
  const undone = (game) => unwrap(reduce(game, { kind: 'undo' }));
  for (const copy of [structuredClone(GAME), JSON.parse(JSON.stringify(GAME)), { ...GAME }]) {
    expect(undone(copy)).toEqual(undone(GAME));
  }
  expect(library.isWon(structuredClone(opened(`${ONE_MOVE_LEFT}moves: 8-3`)))).toBe(true);
});

test.each([
  ['deal', 'not-an-action'],
  [undefined, 'not-an-action'],
  [null, 'not-an-action'],
  [{ kind: 'fly' }, 'not-an-action'],
  [{ kind: 'turn' }, 'not-an-action'],
  [{ kind: 'turn', moves: [{ kind: 'undo' }] }, 'not-an-action'],
  [{ kind: 'rewind', moveCount: 0 }, 'not-an-action'],
  [{ kind: 'jump', to: { line: 1, moveCount: 0 } }, 'not-an-action'],
  [{ kind: 'undo-to-reveal' }, 'not-an-action'],
  [{ kind: 'mark' }, 'not-an-action'],
  [{ kind: 'cards', from: '3', to: '0' }, 'no-such-column'],
  [{ kind: 'cards', from: 'length', to: 0 }, 'no-such-column'],
  [{ kind: 'cards', from: 3, to: 0, count: '1' }, 'bad-count'],
])('the action %j is refused', (action, code) => expect(reduce(GAME, action).reason.code).toBe(code));

test('whatever takes a game says so when given something else', () => {
  const short = { ...GAME, position: { ...GAME.position, stock: Array(40).fill('KS') } };
  const takers = 'reduce visibleTable legalMoves isWon isStuck solve hint fairReview formatGame'.split(' ');
  for (const wrong of [undefined, null, 42, 'seed: 42', {}, library.parseGame('seed: 42'), GAME.position, short]) {
    for (const name of takers) expect(() => Reflect.get(library, name)(wrong)).toThrow(/^this is not a game/);
  }
});

test('other bad arguments get a refusal or an error that names them', () => {
  expect(() => deal()).toThrow('deal takes options');
  expect(() => deal({ seed: {}, suits: 1 })).toThrow('the seed must be text or a number');
  expect(() => deal({ seed: '1', suits: '4' })).toThrow('suits must be 1, 2, 3 or 4');
  expect(() => deal({ seed: '1', suits: 4, relaxed: 'no' })).toThrow('relaxed must be true or false');
  expect(() => deal({ seed: '1', kpat: 1, suits: 4 })).toThrow('not both');
  expect(() => library.formatMove({ kind: 'cards', from: '3', to: '0' })).toThrow('columns from 0 to 9');
  expect(() => library.solve(GAME, { seconds: Number.NaN })).toThrow(RangeError);
  expect([parseMove(37), library.parseGame(null).ok]).toEqual([undefined, false]);
});

const TABLE = visibleTable(GAME);
const withColumn = (column) => ({ ...TABLE, columns: TABLE.columns.with(0, column) });

test.each([
  [{ ...TABLE, columns: TABLE.columns.slice(1) }, 'ten columns'],
  [withColumn({ hiddenCount: 1.5, up: ['KS'] }), 'columns[0] must be'],
  [withColumn({ hiddenCount: 5, up: ['10S'] }), 'columns[0] must be'],
  [withColumn({ hiddenCount: 8, up: [] }), 'must end with a face-up card'],
  [withColumn({ hiddenCount: 3, up: Array(5).fill('KS') }), 'more KS than its sets hold'],
  [{ ...TABLE, dealsLeft: 6 }, 'dealsLeft must be 0 to 5'],
  [{ ...TABLE, dealsLeft: 3 }, 'it has 94 cards, but its sets hold 104'],
  [{ ...TABLE, sets: undefined }, 'sets must list'],
])('a table that no game could show is refused: %#', (table, cause) => expect(() => hint(table)).toThrow(cause));

test('a bot that holds only the visible table gets the same moves, and a plan that it can play', () => {
  expect(legalMoves(TABLE)).toEqual(legalMoves(GAME));
  const { move, plan, chance } = hint(TABLE);
  expect([plan[0], chance > 0 && chance < 1, reduce(GAME, { kind: 'turn', moves: plan }).ok]).toEqual([
    move,
    true,
    true,
  ]);
  expect([visibleTable(opened(STUCK)), opened(STUCK), TABLE].map(library.isStuck)).toEqual([true, true, false]);
});

test('the fair review has a chance for each position', () => {
  const { chances, luck, lost } = library.fairReview(GAME);
  expect(chances).toHaveLength(3);
  expect(chances[0] + luck - lost).toBeCloseTo(chances[2]);
});
