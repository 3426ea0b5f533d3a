// commander and Ink load child_process, and seedrandom loads crypto, for features that the game never uses. Each
// takes several milliseconds of every start.
export function execFileSync(): never {
  throw new Error('child processes are left out of the bundle');
}
