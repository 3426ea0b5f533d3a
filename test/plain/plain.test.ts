import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { digitsFor } from '../../scripts/support/keys.js';
import { dealGame } from '../../src/app/play/starting.js';
import { formatMove } from '../../src/notation/moves.js';
import { describeColumn } from '../../src/plain/speech.js';
import { gameOf, MIXED, OPEN_END, STUCK, winOf } from '../support/games.js';
import { fileIn, launch, newHome } from '../support/home.js';
import { position } from '../support/positions.js';

/** What the game answers to piped lines, without its opening and its farewell. */
function answers(lines, file) {
  const home = newHome();
  const args = file ? ['play', fileIn(home, file)] : ['--seed', '42', '--suits', '4'];
  const { stdout, stderr, status } = runSpider(home, args, lines.join('\n'));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^[\n -z]+$/);
  return stdout
    .split('Type help for the commands.\n')
    .slice(1)
    .join('')
    .replace(/Deal this game again.*\n/, '');
}

test('a column is spoken in runs', () => {
  const { columns } = position(['2C 2C 2C 2C | 9S 8S 7S 6S', 'KH TD AC']);
  expect(columns.slice(0, 3).map(describeColumn)).toEqual([
    'Column 1: four face down, then nine to six of spades.',
    'Column 2: king of hearts, ten of diamonds, ace of clubs.',
    'Column 3: empty.',
  ]);
});

test('after a move it says only what changed', () => {
  expect(
    answers(['4 1', 'undo']),
  ).toBe(`Moved four of spades from column 4 to column 1. Column 4 turns over eight of hearts.
Column 1: five face down, then five of spades.
Column 4: five face down, then four of spades.
Undone.
`);
});

test.each([
  [['4-1', 'u', '4 to 1', 'U', 'move 4, 1', 'u', 'send 4', 'u', '4 1 1'], /(Moved four of spades[\s\S]*){5}/],
  [['moves'], /4 to 1: four of spades, in suit\.[\s\S]*You can deal/],
  [['deal'], /^Dealt: .* on 10\.\nFour deals left\.\n$/],
  [
    ['1 2', '11 3', 'column x', 'dance\x1b[2J'],
    /does not go on[\s\S]*from 1 to 10[\s\S]*Give a column[\s\S]*I do not know "dance\?\[2J"/,
  ],
  [['pause', 'show', '4 1', 'resume', 'score'], /^(The game is paused.*\n){3}Playing on\.\nScore 20000\. Moves 0/],
  [['hint', 'play', 'score'], /Hint: \d+ to \d+\. .*\nMoved [\s\S]*Moves 1/],
  [['can i still win?', 'show'], /Yes, you can still win[\s\S]*helped\. This deal is proven winnable/],
  [
    ['deal', 'back', 'review', 'previous', 'take over', 'score'],
    /no need to go back[\s\S]*to move 1: winnable[\s\S]*play on from move 0/,
  ],
  [
    ['4 1', 'new 2 suits relaxed seed Web', 'games', 'resume 1', 'column 4'],
    /2 suits, seed web, relaxed[\s\S]*Game 1: unfinished, 4 suits[\s\S]*eight of hearts\.\n$/,
  ],
  [['set scoring classic', 'score', 'set theme pink'], /Score 500[\s\S]*Theme can be felt, terminal or contrast/],
  [
    ['help', 'rules', 'options', 'stats'],
    /column and a number[\s\S]*Empty a column early[\s\S]*Mouse: on[\s\S]*no games yet/,
  ],
  [['quit', 'deal'], /^$/],
])('%j', (lines, expected) => {
  expect(answers(lines)).toMatch(expected);
});

test('it carries mixed suits, finishes, plays a line out and knows when it is stuck', () => {
  expect(answers(['1 2'], MIXED)).toContain('Carried over in 3 moves');
  expect(answers(['finish'], OPEN_END)).toMatch(
    /Type finish to finish it[\s\S]*You won[\s\S]*the solver took 3[\s\S]*To share/,
  );
  expect(answers(['show me', 'play out'], OPEN_END)).toContain('You won');
  expect(answers(['1 2'], STUCK)).toMatch(/You are stuck.*Type undo to undo/);
});

test('piped input leaves nothing stored', () => {
  const home = newHome();
  runSpider(home, ['--suits', '2'], 'deal\nset mouse off\nnew 4\ndeal\n');
  expect(readdirSync(home)).toEqual([]);
});

test('the same game played on the screen and in lines ends alike', async () => {
  const game = dealGame({ seed: 'alike', suits: 2 });
  const win = winOf(game);
  const ways = [
    [{}, `du${digitsFor(game, win).join('')}`],
    [{ TERM: 'dumb' }, ['deal', 'undo', ...win.map(formatMove), ''].join('\n')],
  ];
  const endings = [];
  for (const [env, keys] of ways) {
    const home = newHome();
    const pty = await launch(['--seed', 'alike', '--suits', '2'], { home, env });
    pty.send(keys);
    await pty.shows('You won');
    expect(pty.output.includes('\x1b')).toBe(env.TERM !== 'dumb');
    await pty.kill();
    const { won, fewestMoves, bestClassicScore } = JSON.parse(runSpider(home, ['stats', '--json']).stdout).suits[2];
    endings.push({ file: runSpider(home, ['export']).stdout, won, fewestMoves, bestClassicScore });
  }
  expect(endings[0]).toEqual(endings[1]);
  expect([endings[0].won, gameOf(endings[0].file).moveCount]).toEqual([1, win.length]);
});
