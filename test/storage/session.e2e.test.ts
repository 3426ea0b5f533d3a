import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { runSpider } from '../../scripts/support/command.js';
import { launch, newHome } from '../support/home.js';
import { spoil } from './support.js';

test('a game with no undo outlives a power cut that empties its save, and says so once', async () => {
  const home = newHome();
  const first = await launch(['--seed', '42', '--suits', '4', '--no-undo'], { home });
  first.send('41');
  await first.shows('Moves 1');
  first.send('d');
  await first.shows('Moves 2');
  const [name] = readdirSync(join(home, 'games'));
  const backup = join(home, 'backups/games', name.replace('.spider', '.bak'));
  await vi.waitFor(() => expect(readFileSync(backup, 'utf8')).toContain('deal'), 30_000);
  await first.kill();
  spoil(home, `games/${name}`, () => '');

  const second = await launch([], { home, shows: 'recovered with 2 moves' });
  second.send('uq');
  await second.exited;
  expect(existsSync(join(home, 'aside'))).toBe(true);
  const { stdout, stderr } = runSpider(home, ['export']);
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^format: 1\n[^#]*\nmoves: 4-1x1 deal\n$/), '']);
  expect(JSON.parse(runSpider(home, ['stats', '--json']).stdout).noUndo[4].played).toBe(1);
});
