import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Keyboard } from '../../src/terminal/keyboard.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What comes of a script of reads and of pauses in milliseconds. */
function heard(script, setup = {}) {
  const names = [];
  const keyboard = new Keyboard({
    onInputs: (inputs) => names.push(...inputs.map((input) => input.key ?? input.event ?? input.kind)),
    onReport: (report) => names.push(report.kind),
    actsOnce: (key) => key === 'd',
    isEscapeCostly: () => false,
    ...setup,
  });
  for (const step of [...script, 5000]) typeof step === 'number' ? vi.advanceTimersByTime(step) : keyboard.read(step);
  return names.join(' ');
}

const [PRESS, DRAG, RELEASE, WHEEL] = ['0;5;5M', '32;6;5M', '0;6;5m', '64;5;5M'].map((report) => `\x1b[<${report}`);
const CLICK = PRESS + RELEASE;
const [FOCUS, BLUR] = ['\x1b[I', '\x1b[O'];

describe('after a lone Esc', () => {
  test.each([80, 150, 300, 500])('the rest of a sequence that is %i ms late is never read as letters', (late) => {
    const rests = ['[D', 'OB', '[1;5D', '[5~', '[15~', 'Ot', '[<0;5;5M', '[O', '[200~dq\x1b[201~', '[[C'];
    const expected = [' left', ' down', ' left', ' page-up', '', ' 4', '', ' focus', ' paste', ''];
    expect(rests.map((rest) => heard(['\x1b', late, rest, 10, 'u']))).toEqual(expected.map((key) => `escape${key} u`));
  });

  test.each([
    [['\x1b', 30, '[D'], 'left'],
    [['\x1b', 200, '[', 200, 'D'], 'escape left'],
    [['\x1b', 200, '[D\x1b', 200, '[B'], 'escape left escape down'],
    [['\x1b', 100, 'd'], 'escape d'],
    [['\x1b', 100, '['], 'escape ['],
    [['\x1b', 100, 'O'], 'escape O'],
    [['\x1b', 100, '[', 100, 'd'], 'escape [ d'],
    [['\x1b', 100, '[', 100, '['], 'escape [ ['],
    [['\x1b', 100, '[', 120, '[', 120, '['], 'escape [ [ ['],
    [['\x1b', 100, '[[['], 'escape [ [ ['],
    [['\x1b[', 120, '[', 120, '['], 'escape [ [ ['],
    [['\x1b[', 120, 'u'], 'escape [ u'],
    [['\x1b]', 120, ']', 120, '4'], 'escape ] ] 4'],
    [['1', 200, '\x1b4', 200, '5'], '1 escape 4 5'],
    [['\x1b', 100, '[', 100, '37'], 'escape [ 3 7'],
    [['\x1b', 100, '[', 100, '\x1b[D'], 'escape [ left'],
    [['\x1b', 100, '[200~dd'], 'escape'],
    [['\x1b', 100, 'u', '[D'], 'escape u [ D'],
    [['\x1b', 1000, '[D'], 'escape [ D'],
  ])('%j is %s', (script, keys) => expect(heard(script)).toBe(keys));
});

test.each([
  [['\x1b', 80, '[D'], 'left'],
  [['\x1b', 500, '[D'], 'left'],
  [['\x1b', 700, '[D'], 'escape left'],
  [['\x1b', 100, 'u'], 'escape u'],
  [['\x1b'], 'escape'],
])('where an Esc would be costly, %j is %s', (script, keys) => {
  expect(heard(script, { isEscapeCostly: () => true })).toBe(keys);
});

describe('a key that acts once', () => {
  const held = (key, delay, interval) => [key, delay, ...Array(20).fill([key, interval]).flat()];

  test.each([
    [200, 25],
    [500, 33],
    [500, 90],
    [660, 40],
    [1000, 180],
    [1000, 400],
  ])('does so when it repeats after %i ms, every %i, and again when pressed a second later', (delay, interval) => {
    expect(heard(held('d', delay, interval))).toBe('d');
    expect(heard([...held('d', delay, interval), 1000, 'd'])).toBe('d d');
  });

  test.each([
    ['held, with its repeats bunched by a slow link', ['d', 600, 'ddd', 300, 'd', 200, 'dd'], 'd'],
    ['pressed a second later', ['d', 1000, 'd'], 'd d'],
    ['tapped', ['d', 250, 'd', 250, 'd'], 'd d d'],
    ['tapped quickly', ['d', 120, 'd', 120, 'd', 120, 'd', 120, 'u'], 'd d d d u'],
    ['tapped twice after a pause', ['d', 500, 'd', 100, 'd'], 'd d d'],
    ['tapped thrice after a pause', ['d', 500, 'd', 120, 'd', 120, 'd'], 'd d d d'],
    ['typed ahead after a pause', ['d', 500, 'dddd'], 'd d d d d'],
    ['typed ahead', ['ddd'], 'd d d'],
    ['typed ahead among others', ['d', 50, 'dud'], 'd d u d'],
    ['pressed twice with another key right behind', ['d', 200, 'd', 20, 'u', 20, 'd'], 'd d u d'],
  ])('%s', (_, script, keys) => expect(heard(script)).toBe(keys));

  test('leaves other keys to repeat', () => expect(heard(held('u', 500, 30)).split(' ')).toHaveLength(21));
});

test.each([
  ['with the focus', [BLUR, 900, FOCUS + CLICK], 'focus focus'],
  ['just after the focus, with its drag', [FOCUS, 50, PRESS, 300, DRAG, RELEASE], 'focus'],
  ['just before the focus', [BLUR, 900, PRESS, FOCUS, RELEASE], 'focus focus'],
  ['and no later one', [FOCUS + CLICK, 50, CLICK], 'focus press release'],
  ['and no later one, if the focus is never reported', [BLUR, CLICK, CLICK], 'focus press release'],
  ['but not long after the focus', [BLUR, FOCUS, 400, CLICK], 'focus focus press release'],
  ['but not after a key', [BLUR, 'u', CLICK], 'focus u press release'],
  ['but not the wheel', [BLUR, WHEEL, FOCUS + CLICK], 'focus wheel-up focus'],
])('a click only raises the window %s', (_, script, names) => expect(heard(script)).toBe(names));

test('Esc and Tab are Shift-Tab only where the terminal sends it so', () => {
  expect([true, false].map((escapedTab) => heard(['\x1b\t'], { escapedTab }))).toEqual(['back-tab', 'escape tab']);
});
