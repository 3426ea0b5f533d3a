import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { digitsFor } from '../../scripts/support/keys.js';
import { dealGame } from '../../src/app/play/deals.js';
import { formatMove } from '../../src/notation/moves.js';
import { gameOf, winOf } from '../support/games.js';
import { launch, newHome } from '../support/home.js';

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
