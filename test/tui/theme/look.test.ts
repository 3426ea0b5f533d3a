import { expect, test } from 'vitest';
import { SETTINGS } from '../../../src/app/settings.js';
import { lookOf } from '../../../src/tui/theme/look.js';

function channels(colour) {
  if (colour.startsWith('#')) return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const index = Number(/\((\d+)\)/.exec(colour)[1]);
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
}

const linear = (colour) =>
  channels(colour).map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
const times = (matrix, [r, g, b]) => [0, 3, 6].map((i) => matrix[i] * r + matrix[i + 1] * g + matrix[i + 2] * b);

/** Scaled so that white is 1, 1, 1. */
const RGB_TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];
const luminance = (colour) => times(RGB_TO_XYZ, linear(colour))[1] + 0.05;

/** The model of Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB. */
const VISIONS = {
  normal: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function labOf(colour, vision) {
  const seen = times(vision, linear(colour)).map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = times(RGB_TO_XYZ, seen).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The least distance in CIELAB between any two of the colours, under any vision. About 2 is just noticeable. */
const leastDistance = (colours) =>
  Math.min(
    ...Object.values(VISIONS).flatMap((vision) => {
      const labs = colours.map((colour) => labOf(colour, vision));
      return labs.flatMap((one, i) => labs.slice(i + 1).map((other) => Math.hypot(...one.map((v, k) => v - other[k]))));
    }),
  );

const contrast = ({ color, backgroundColor }) =>
  Math.max(luminance(color) / luminance(backgroundColor), luminance(backgroundColor) / luminance(color));

const lookAt = (theme, colours, fourColours = true) =>
  lookOf({ theme, fourColours, characters: 'auto' }, { colours, unicode: true });

const textStyles = (look) => [
  ...Object.values(look.table),
  ...Object.values(look.bar),
  look.cursor,
  ...Object.values(look.cards).flatMap(({ S, H, D, C }) => [S, H, D, C]),
];

test.each([
  ['felt', 3],
  ['felt', 2],
  ['contrast', 3],
  ['contrast', 2],
])('all text in %s at level %i has a contrast of 4.5 or more', (theme, colours) => {
  expect(textStyles(lookAt(theme, colours)).filter((style) => contrast(style) < 4.5)).toEqual([]);
});

test.each(SETTINGS.theme.choices)(
  '%s at 16 colours uses only their names, and no text is the colour of its ground',
  (theme) => {
    for (const { color = 'own', backgroundColor = 'ground' } of textStyles(lookAt(theme, 1))) {
      expect(color + backgroundColor).toMatch(/^[a-zB]+$/);
      expect(color).not.toBe(backgroundColor);
    }
  },
);

test('the terminal theme paints no ground and no black or white, so it suits dark and light', () => {
  expect(JSON.stringify(lookAt('terminal', 3))).not.toMatch(/backgroundColor":"(?!none)|black|white|#\w{6}/);
});

test.each(SETTINGS.theme.choices.flatMap((theme) => [1, 2, 3].map((colours) => [theme, colours])))(
  '%s at level %i has two suit colours, or four',
  (theme, colours) => {
    const inks = (four) =>
      new Set([...'SHDC'].map((suit) => lookAt(theme, colours, four).cards.movable[suit].color)).size;
    expect([inks(false), inks(true)]).toEqual([2, 4]);
  },
);

test('in 16 colours the table is not neon, and covered cards have another ground than movable ones', () => {
  const { table, cards } = lookAt('felt', 1);
  expect([table.plain, cards.covered.S, cards.buried.H, cards.movable.S].map((style) => style.backgroundColor)).toEqual(
    ['black', 'black', 'black', 'whiteBright'],
  );
});

const suitInks = (theme, colours) =>
  Object.values(lookAt(theme, colours).cards).map((suits) => Object.values(suits).map(({ color }) => color));

test.each([
  ['felt', 3],
  ['felt', 2],
  ['contrast', 3],
  ['contrast', 2],
])('the four suits of %s at level %i stay apart under each kind of colour blindness', (theme, colours) => {
  expect(leastDistance(['#9c0a17', '#05541a'])).toBeLessThan(20);
  expect(Math.min(...suitInks(theme, colours).map(leastDistance))).toBeGreaterThan(28);
});

const NAMES = ['black', 'white', 'red', 'redBright', 'blue', 'blueBright', 'magenta'];

test.each([
  ['xterm', '#000000 #e5e5e5 #cd0000 #ff0000 #0000ee #5c5cff #cd00cd', 14],
  ['the Linux console', '#000000 #aaaaaa #aa0000 #ff5555 #0000aa #5555ff #aa00aa', 22],
])("the four suits stay apart in the 16 colours of %s, in the terminal's own theme too", (_, palette, least) => {
  for (const own of ['black', 'white']) {
    const inPalette = (inks) => inks.map((name = own) => palette.split(' ')[NAMES.indexOf(name)]);
    const distances = SETTINGS.theme.choices.flatMap((theme) => suitInks(theme, 1).map(inPalette).map(leastDistance));
    expect(Math.min(...distances)).toBeGreaterThan(least);
  }
});
