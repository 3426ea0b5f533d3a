import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { OPEN_END, STUCK } from '../support/games.js';
import { newHome } from '../support/home.js';
import { FIXTURES } from '../support/positions.js';

const spider = (line, input) => runSpider(newHome(), line.split(' '), input);
const json = (line, input) => JSON.parse(spider(`${line} --json`, input).stdout);

const HASTY = 'suits: 2\nseed: hasty\nmoves: deal deal';

test('hint takes a table with unseen cards, and prints its plan and chance', () => {
  const table = readFileSync(`${FIXTURES}positions/unknown-cards.spider`, 'utf8');
  const { move, plan, chance, lesson, goals } = json('hint -', table);
  expect([lesson, goals]).toEqual([
    'build-in-suit',
    [{ after: 1, turns: true, column: 4, text: 'Turn a card in column 4' }],
  ]);
  expect([move, plan[0]]).toEqual(['4-1', '4-1x1']);
  expect(spider('hint - --ascii', table).stdout.split('\n')).toEqual([
    expect.stringMatching(/^4-1: Turn a card in column 4: this joins 8S to 9S/),
    `Plan: ${plan.join(' ')}`,
    expect.stringMatching(/^The coach's chance of winning: \d+%$/),
    '',
  ]);
  expect(chance > 0.3 && chance < 1).toBe(true);
});

test('hint has a chance and an empty plan when it has no move', () => {
  expect(json('hint -', STUCK)).toMatchObject({ move: null, chance: 0, plan: [] });
  expect(json('hint -', `${OPEN_END}moves: 1-6 6-4 4-2`)).toMatchObject({ move: null, chance: 1, plan: [] });
});

test('review gives the same fair field with and without --fair, which leaves out the hindsight', () => {
  const { fair, ...rest } = json('review - --fair', HASTY);
  expect(rest).toEqual({ moves: 2 });
  expect(json('review -', HASTY)).toMatchObject({ fair, moves: 2, status: 'won' });
  expect(fair.mistakes[0]).toMatchObject({
    move: 1,
    played: 'deal',
    lesson: 'turn-cards',
    hard: false,
  });
  expect(fair.mistakes[0].reason).toMatch(/^This deals while a card can still be turned\. Better: .+\.$/);
});

test('review prints the fair review first, and a hindsight that blames no move', () => {
  const [fair, hindsight] = spider('review -', HASTY).stdout.split('\nIn hindsight');
  expect(fair).toMatch(
    /^Next time: .*\nAccuracy \d+.*\nThe coach's chance began at \d+%.*\n\nMistakes:\nMove 1 \(deal\): .*\n {2}Its moves: \d+-\d+x\d/,
  );
  expect(hindsight).toContain('winnable');
  expect(hindsight).not.toMatch(/mistake|blunder/i);
});
