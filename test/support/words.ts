/** What a missing value leaves in text. */
const GARBLED = /undefined|NaN|\[object/;

/** Every frame and sentence under test passes through here. A token that is not filled in is refused too. */
export function wellFormed(text) {
  if (GARBLED.test(text) || text.includes('\x02')) throw new Error(`garbled text:\n${text}`);
  return text;
}
