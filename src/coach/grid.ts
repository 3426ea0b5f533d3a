/** A block of weights with up to five axes. A value past the end of an axis counts as its last. */
export class Grid {
  readonly size: number;
  private readonly a: number;
  private readonly b: number;
  private readonly c: number;
  private readonly d: number;
  private readonly e: number;

  constructor(
    readonly first: number,
    readonly axes: readonly number[],
  ) {
    this.size = axes.reduce((product, length) => product * length);
    const [a, b = 1, c = 1, d = 1, e = 1] = axes;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
  }

  /** The number of a weight. It avoids Math.min, which is slow until the code has been compiled. */
  at(a: number, b: number, c = 0, d = 0, e = 0): number {
    let cell = a < this.a ? a : this.a - 1;
    cell = cell * this.b + (b < this.b ? b : this.b - 1);
    cell = cell * this.c + (c < this.c ? c : this.c - 1);
    cell = cell * this.d + (d < this.d ? d : this.d - 1);
    return this.first + cell * this.e + (e < this.e ? e : this.e - 1);
  }
}
