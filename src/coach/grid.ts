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

  /** The number of a weight. */
  at(a: number, b: number, c = 0, d = 0, e = 0): number {
    const plane = Math.min(a, this.a - 1) * this.b + Math.min(b, this.b - 1);
    const space = (plane * this.c + Math.min(c, this.c - 1)) * this.d + Math.min(d, this.d - 1);
    return this.first + space * this.e + Math.min(e, this.e - 1);
  }
}
