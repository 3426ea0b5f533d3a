// biome-ignore lint/suspicious/noControlCharactersInRegex: styled text holds escapes
const NARROW = /^[\x1b -~·•←-↓\u2500-\u25fc♠♣♥♦✓]*$/;

/** Whether each character is one cell wide and stands alone, as all that the game itself draws does. */
export const isNarrow = (text: string): boolean => NARROW.test(text);
