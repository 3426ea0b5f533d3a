import { expect, test } from 'vitest';
import { PUPIL_MANOEUVRES, playPupil, pupilStage } from '../../scripts/support/pupil.js';
import { dealPosition, reshuffled } from '../../src/game/deal.js';
import { formatMove } from '../../src/notation/moves.js';
import { among } from '../coach/explaining/support.js';

const CASES = {
  carry: [['', '2C | QD 8S 7H', '2C | 9S'], '2-1x1 2-3x1 1-3x1'],
  swap: [['', '2C | 8S 7H', '2C | 8H 7S'], '2-1x1 3-2x1 1-3x1'],
  insert: [['', '2C | 9S 7S', '2C | QD 8S'], '2-1x1 3-2x1 1-2x1'],
  extract: [['', '2C | 8S 3D 7S', '2C | 4H'], '2-1x1 2-3x1 1-2x1'],
  reverse: [['', '2C | 9S 7S 8S', '2C | AH'], '2-1x1 2-1x1 1-2x2'],
};

test.each(PUPIL_MANOEUVRES)('the pupil plays %s as one step, unless that is switched off', (manoeuvre) => {
  const [columns, line] = CASES[manoeuvre];
  const played = (without) => pupilStage(among(columns), { lookAhead: 1, without }).map(formatMove).join(' ');
  expect(played(PUPIL_MANOEUVRES.filter((other) => other !== manoeuvre))).toMatch(new RegExp(`^${line}`));
  expect(played([manoeuvre])).not.toMatch(new RegExp(`^${line}`));
});

test('the pupil sees no hidden card, and plays on to the end of the stock', () => {
  const start = dealPosition({ seed: 'pupil', suits: 2 });
  const settings = { lookAhead: 2 };
  const other = reshuffled(start, () => 0.5);
  expect(pupilStage(other, settings)).toEqual(pupilStage(start, settings));
  expect(playPupil(start, settings).filter(({ kind }) => kind === 'deal')).toHaveLength(5);
});
