// Makes the system's randomness repeat, so that a random deal is the same in every run of a test.
// It is CommonJS so that `node --require` loads it into the built game, and into its worker too.
const seedrandom = require('seedrandom');

function reseed() {
  const random = seedrandom('tests');
  globalThis.crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => random.int32()));
    return array;
  };
}

reseed();
module.exports = { reseed };
