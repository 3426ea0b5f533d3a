/**
 * Above the size from which glibc always maps fresh pages. It serves smaller blocks from its own heap once one has been
 * freed, and then commits every page at once and keeps them when the thread ends.
 */
const SLAB = 2 ** 26;

const CACHE_LINE = 64;

interface Kind<Buffer> {
  readonly BYTES_PER_ELEMENT: number;
  new (slab: ArrayBuffer, offset: number, length: number): Buffer;
}

let slab = new ArrayBuffer(0);
let used = 0;

/** A large buffer of zeros, to be kept for the life of the thread. Only the pages that are written to cost memory. */
export function reserve<Buffer>(kind: Kind<Buffer>, length: number): Buffer {
  const bytes = Math.ceil((length * kind.BYTES_PER_ELEMENT) / CACHE_LINE) * CACHE_LINE;
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB, bytes));
    used = 0;
  }
  used += bytes;
  return new kind(slab, used - bytes, length);
}
