import { expect, test } from 'vitest';
import { reserve } from '../../src/search/buffers.js';

test('buffers start as zeros and never overlap, whatever their kinds and lengths', () => {
  const buffers = [3, 64, 65, 1000].flatMap((length) => [reserve(Uint8Array, length), reserve(Int32Array, length)]);
  for (const [i, buffer] of buffers.entries()) {
    expect(new Set(buffer)).toEqual(new Set([0]));
    buffer.fill(i + 1);
  }
  expect(buffers.map((buffer) => [...new Set(buffer)])).toEqual(buffers.map((_, i) => [i + 1]));
});

test('each lies in a block of over 32 MB, which glibc gives back when it is freed', () => {
  for (const length of [10, 2 ** 23, 2 ** 23, 2 ** 25]) {
    const buffer = reserve(Int32Array, length);
    expect(buffer).toHaveLength(length);
    expect(buffer.buffer.byteLength).toBeGreaterThan(2 ** 25);
  }
});
