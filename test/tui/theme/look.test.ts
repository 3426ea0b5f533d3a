import { expect, test } from 'vitest';
import { THEMES } from '../../../src/app/settings.js';
import { lookOf } from '../../../src/tui/theme/look.js';

function channels(colour) {
  if (colour.startsWith('#')) return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const index = Number(/\((\d+)\)/.exec(colour)[1]);
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
}

const luminance = (colour) =>
  channels(colour).reduce(
    (sum, value, i) =>
      sum + [0.2126, 0.7152, 0.0722][i] * (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4),
    0.05,
  );

const contrast = ({ color, backgroundColor }) =>
  Math.max(luminance(color) / luminance(backgroundColor), luminance(backgroundColor) / luminance(color));

const lookAt = (theme, colours, fourColours = true) =>
  lookOf({ theme, fourColours, ascii: false }, { colours, unicode: true });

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

test.each(THEMES)('%s at 16 colours uses only their names, and no text is the colour of its ground', (theme) => {
  for (const { color = 'own', backgroundColor = 'ground' } of textStyles(lookAt(theme, 1))) {
    expect(color + backgroundColor).toMatch(/^[a-zB]+$/);
    expect(color).not.toBe(backgroundColor);
  }
});

test('the terminal theme paints no ground and no black or white, so it suits dark and light', () => {
  expect(JSON.stringify(lookAt('terminal', 3))).not.toMatch(/backgroundColor":"(?!none)|black|white|#\w{6}/);
});

test.each(THEMES.flatMap((theme) => [1, 2, 3].map((colours) => [theme, colours])))(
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
