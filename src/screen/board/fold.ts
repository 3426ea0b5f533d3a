import { runsOf } from '../../rules/cards.js';
import type { VisibleColumn } from '../../rules/table.js';

/** One or more cards of a column that share their rows. `start` counts the face-up cards before it. */
export interface Strip {
  readonly kind: 'back' | 'card' | 'run' | 'pair' | 'gap';
  readonly start: number;
  readonly count: number;
  readonly height: number;
}

const SMALL_CARD = 3;

const heightOf = (strips: readonly Strip[]): number => strips.reduce((sum, strip) => sum + strip.height, 0);

const merged = (kind: Strip['kind'], strips: readonly Strip[]): Strip => ({
  kind,
  start: strips[0].start,
  count: strips.reduce((sum, strip) => sum + strip.count, 0),
  height: 1,
});

/** Saves up to `excess` rows. */
type Fold = (strips: readonly Strip[], excess: number, column: VisibleColumn, held: number) => readonly Strip[];

const tighten: Fold = (strips) => strips.map((strip, i) => (i < strips.length - 1 ? { ...strip, height: 1 } : strip));

const foldBacks: Fold = (strips, _, { hiddenCount }) =>
  hiddenCount > 1 ? [merged('back', strips.slice(0, hiddenCount)), ...strips.slice(hiddenCount)] : strips;

const shrinkLast: Fold = (strips) => strips.with(-1, { ...strips[strips.length - 1], height: SMALL_CARD });

const foldRuns: Fold = (strips, excess, { up }) => {
  let folded = strips;
  let start = 0;
  for (const run of runsOf(up).slice(0, -1)) {
    const at = folded.findIndex((strip) => strip.kind === 'card' && strip.start === start);
    const wanted = run.length > 1 && strips.length - folded.length < excess;
    if (wanted) folded = folded.toSpliced(at, run.length, merged('run', folded.slice(at, at + run.length)));
    start += run.length;
  }
  return folded;
};

const pairUp: Fold = (strips, excess, { up }, held) => {
  let folded = strips;
  for (let i = 0; i < folded.length - 2 && strips.length - folded.length < excess; i++) {
    const two = folded.slice(i, i + 2);
    // The first chosen card starts a row, so that the pointer can show it.
    const splitsChoice = two[1].start === up.length - held;
    if (!splitsChoice && two.every((strip) => strip.kind === 'card'))
      folded = folded.toSpliced(i, 2, merged('pair', two));
  }
  return folded;
};

/** Leaves out the deepest face-up cards: they matter last. */
const leaveGap: Fold = (strips, excess) => {
  const first = strips.findIndex((strip) => strip.kind !== 'back');
  return strips.toSpliced(first, excess + 1, merged('gap', strips.slice(first, first + excess + 1)));
};

const FOLDS = [tighten, foldBacks, shrinkLast, foldRuns, pairUp, leaveGap];

/** Fits a column into `depth` rows, folding only as far as it must. Its open end always shows. */
export function foldColumn(column: VisibleColumn, depth: number, cardHeight: number, chosen: number): readonly Strip[] {
  const last = column.up.length - 1;
  const step = cardHeight >= 7 ? 2 : 1;
  const unfolded: readonly Strip[] = [
    ...Array<Strip>(column.hiddenCount).fill({ kind: 'back', start: 0, count: 1, height: 1 }),
    ...column.up.map(
      (_, start): Strip => ({ kind: 'card', start, count: 1, height: start === last ? cardHeight : step }),
    ),
  ];
  return FOLDS.reduce((strips, fold) => {
    const excess = heightOf(strips) - depth;
    return excess > 0 ? fold(strips, excess, column, chosen) : strips;
  }, unfolded);
}
