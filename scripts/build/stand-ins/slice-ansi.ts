/** The real one loads ICU's grapheme rules as soon as it is imported. Ink calls it only to clip or truncate a line. */
export default function sliceAnsi(text: string, start: number, end?: number): string {
  return require('slice-ansi').default(text, start, end);
}
