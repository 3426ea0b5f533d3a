// Gives a new network the shipped weights of the units and the blocks of features that it has kept.
import type { Weights } from '../../src/coach/evaluation/evaluator.js';
import { sizeOf } from './descent.js';
import type { NamedWeights } from './teacher.js';

/** For each old axis, whether the block still has it. Axes are known by their lengths, from the last. */
function findKept(old: readonly number[], axes: readonly number[]): boolean[] | undefined {
  const rest = [...axes];
  const kept = old.toReversed().map((length) => length === rest.at(-1) && rest.pop() !== undefined);
  return rest.length === 0 ? kept.toReversed() : undefined;
}

const norm = (values: readonly number[]): number => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/** The units that move the odds most, judged by the size of their weights and of their readouts. */
function keepUnits({ features, readouts }: Weights, count: number): Weights {
  const units = features[0].length;
  if (count > units) throw new Error(`a network of ${count} units cannot start from one of ${units}`);
  const effects = features[0].map(
    (_, unit) =>
      norm(features.map((row) => row[unit])) *
      norm(readouts.flatMap((row) => [row[unit], row[unit] + row[units + unit]])),
  );
  const kept = [...effects.keys()].sort((one, other) => effects[other] - effects[one]).slice(0, count);
  return {
    features: features.map((row) => kept.map((unit) => row[unit])),
    readouts: readouts.map((row) => [0, units].flatMap((half) => kept.map((unit) => row[half + unit]))),
  };
}

/** A block that has lost axes gets the mean over them. One that is new, or changed in another way, starts at 0. */
export function inherit(teacher: NamedWeights, shapes: NamedWeights['shapes'], units: number): Weights {
  const shipped = keepUnits(teacher, units);
  const features = Object.entries(shapes).flatMap(([name, { axes }]) => {
    const rows = Array.from({ length: sizeOf(axes) }, () => new Array<number>(units).fill(0));
    const old = teacher.shapes[name];
    const kept = old && findKept(old.axes, axes);
    for (let cell = 0; kept && cell < sizeOf(old.axes); cell++) {
      const valueOn = (axis: number): number => Math.floor(cell / sizeOf(old.axes.slice(axis + 1))) % old.axes[axis];
      const row = old.axes.reduce((at, length, axis) => (kept[axis] ? at * length + valueOn(axis) : at), 0);
      for (const [unit, weight] of shipped.features[old.first + cell].entries()) {
        rows[row][unit] += (weight * rows.length) / sizeOf(old.axes);
      }
    }
    return rows;
  });
  return { features, readouts: shipped.readouts };
}
