import seedrandom from 'seedrandom';
import { TOPICS } from '../../src/app/topics.js';
import { KEYS, mouse, type Pty } from './pty.js';

const BATCH = 25;
const OFTEN = [...'1234567890'.repeat(6), ...Object.values(KEYS), KEYS.enter, KEYS.left, KEYS.right, ...'uuurrd '];
const SELDOM = [
  ...'fwsnRpgto?xycem/[]z\t\x7f\x0c\u00e9',
  '\x1b[29;5~',
  '\x1b[200~d3 7\x1b[201~',
  '\x1b]11;rgb:0/0/0\x07',
];
/** Later inputs wait for the answers to these. */
const SLOW = [...'hHabvi'];
const WAITING = new RegExp(
  Object.values(TOPICS)
    .flatMap(({ waiting }) => waiting?.slice(0, 18).replaceAll('.', '') ?? [])
    .join('|'),
);
const SIZES = [
  [80, 24],
  [80, 24],
  [120, 40],
  [200, 60],
  [101, 29],
  [60, 20],
  [40, 14],
  [30, 10],
] as const;

/** Sends a seeded mix of keys, clicks and resizes across every screen, and waits until the game has taken them all. */
export async function sendRandom(pty: Pty, count: number, seed: string): Promise<void> {
  const random = seedrandom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const input = (): string => {
    const kind = random();
    const [x, y] = [random() * pty.emulator.cols, random() * (pty.emulator.rows - 2)].map(Math.floor);
    // No click lands on the key bar, where one could quit.
    if (kind < 0.12) return mouse(pick(['press', 'press', 'drag', 'release']), x, y);
    return pick(kind < 0.123 ? SLOW : kind < 0.2 ? SELDOM : OFTEN);
  };
  for (let sent = 0; sent < count; sent += BATCH) {
    // A click on the pause's or the menu's way to quit would end the run, so both are left at once.
    const inputs = Array.from({ length: BATCH }, input).map((key) => (['p', '\t'].includes(key) ? key + key : key));
    pty.send(inputs.join('') + KEYS.escape + KEYS.left);
    await caughtUp(pty);
    if (random() < 0.05) {
      const [width, height] = pick(SIZES);
      pty.resize(width, height);
      await caughtUp(pty);
    }
  }
  pty.resize(80, 24);
  await caughtUp(pty);
}

/** Ctrl-L redraws the whole window, which shows that every key before it has been read, unless it waits for an answer. */
async function caughtUp(pty: Pty): Promise<void> {
  pty.output = '';
  pty.send('\x0c');
  await pty.shows(() => pty.output.includes('\x1b[1;1H') && pty.output.includes(`\x1b[${pty.emulator.rows};1H`));
  await pty.shows(() => !WAITING.test(pty.text));
}
