import type { runScreen as realRunScreen } from '../../../src/tui/run.js';
import { yogaLoaded } from './yoga.js';

/** Does the waiting that the stand-in for Yoga cannot, while Ink loads. */
export const runScreen: typeof realRunScreen = async (...parameters) => {
  const [, real] = await Promise.all([yogaLoaded(), import('../../../src/tui/run.js')]);
  await real.runScreen(...parameters);
};
