import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { dealPosition } from '../../src/game/deal.js';
import { WORKER, WorkerClient } from '../../src/worker/client.js';
import { gameOf, OPEN_END } from '../support/games.js';
import { fileIn, newHome } from '../support/home.js';

const EASY = { topic: 'can-win', position: gameOf(OPEN_END).position };

function clientOf(script) {
  const client = new WorkerClient(script, true);
  onTestFinished(() => client.close());
  return client;
}

test('a new task cancels one that would never end', async () => {
  const client = clientOf(WORKER);
  const start = dealPosition({ seed: '1', suits: 4 });
  const endless = client.run({ topic: 'solve', start, moves: [], seconds: Infinity, shortest: true, fair: false });
  expect((await client.run(EASY)).finding.status).toBe('won');
  expect(await endless).toBeUndefined();
});

test.each(['throw new Error("boom")', 'process.exit(3)'])(
  'a worker that dies of %s rejects, and the next task gets a new one',
  async (death) => {
    const home = newHome();
    const client = clientOf(pathToFileURL(fileIn(home, death, 'worker.mjs')));
    await expect(client.run(EASY)).rejects.toThrow();
    fileIn(home, `import '${WORKER}';`, 'worker.mjs');
    expect((await client.run(EASY)).finding.status).toBe('won');
  },
);
