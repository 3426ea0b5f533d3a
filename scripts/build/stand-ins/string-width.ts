import { isNarrow } from '../../../src/screen/narrow.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the styles to leave out
const STYLES = /\x1b\[[\d;]*m/g;

/** The real one builds its emoji patterns when it loads, and tries them on every character. Only a seed needs it. */
export default function stringWidth(text: string): number {
  return isNarrow(text) ? text.replace(STYLES, '').length : require('string-width').default(text);
}
