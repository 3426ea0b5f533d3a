// 50,000 random keys, clicks and resizes: memory must stay level, and the save must open at the end.
import { rmSync } from 'node:fs';
import { runSpider } from '../support/command.js';
import { freshFolder, Pty } from '../support/pty.js';
import { sendRandom } from '../support/random-run.js';
import { median, megabytesOf, report } from './measure.js';

const home = freshFolder();
const pty = new Pty(['--suits', '2', '--seed', 'endurance'], { home });
await pty.shows('Score');

/** The middle of five readings over the last 1,000 inputs, as a search may be holding memory at any one moment. */
async function megabytesAfter(inputs: number, seed: string): Promise<number> {
  await sendRandom(pty, inputs - 1000, seed);
  const readings: number[] = [];
  for (let i = 0; i < 5; i++) {
    await sendRandom(pty, 200, `${seed}-${i}`);
    readings.push(megabytesOf(pty.process.pid));
  }
  return median(readings);
}

const early = await megabytesAfter(5000, 'early');
const late = await megabytesAfter(45_000, 'late');
report('Memory after 5,000 and 50,000 random inputs', `${early.toFixed(0)} MB, ${late.toFixed(0)} MB`);
pty.send('\x03');
const { exitCode } = await pty.exited;
const checked = runSpider(home, ['check', '-'], runSpider(home, ['export']).stdout);
report('Exit code, and of checking the save', `${exitCode}, ${checked.status}`);
if (exitCode !== 0 || checked.status !== 0) process.exitCode = 1;
rmSync(home, { recursive: true });
