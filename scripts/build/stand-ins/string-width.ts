import { isNarrow, STYLE_CODES } from '../../../src/terminal/rows.js';

/** The real one builds its emoji patterns when it loads, and tries them on every character. Only a seed needs it. */
export default function stringWidth(text: string): number {
  return isNarrow(text) ? text.replace(STYLE_CODES, '').length : require('string-width').default(text);
}
