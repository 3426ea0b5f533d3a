import { expect, onTestFinished, test, vi } from 'vitest';
import { newAttempt } from '../../src/app/play/attempt.js';
import { dealGame } from '../../src/app/play/deals.js';
import { farewell } from '../../src/cli/farewell.js';

function lastLineOnWindows(game, file = undefined) {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  return farewell({ attempt: { ...newAttempt('a', game, 'deal'), movedAt: 1 }, saved: true, file }).at(-1);
}

test.each([
  ['42', '--seed 42'],
  ["it's a & b", `--seed "it's a & b"`],
  ['100%', '--seed "100%"'],
  ['%path%', 'spider export > game.spider'],
  ['say "hi"', 'spider export > game.spider'],
  ['$home', 'spider export > game.spider'],
  ['back\\', 'spider export > game.spider'],
])('on Windows the seed %s is offered as %s', (seed, ending) => {
  expect(lastLineOnWindows(dealGame({ seed, suits: 1 })).slice(-ending.length)).toBe(ending);
});

test('on Windows a path goes in double quotes', () => {
  const game = { ...dealGame({ seed: '1', suits: 1 }), seed: undefined };
  expect(lastLineOnWindows(game, 'C:\\My games\\a.spider')).toMatch(/ play "C:\\My games\\a.spider"$/);
});
