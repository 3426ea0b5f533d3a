/** The newest Node whose V8 is known to have these flags. One that lacks a flag prints an error over the board. */
const LAST_KNOWN_NODE = 24;

/**
 * Each frame is garbage at once, and V8 answers by growing its heap to several times what is alive: 60 MB more in a
 * long game. Call this after the first frame, as a change of flags voids the compiled code that speeds up the start.
 */
export function keepHeapSmall(): void {
  if (Number.parseInt(process.versions.node, 10) > LAST_KNOWN_NODE) return;
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
}
