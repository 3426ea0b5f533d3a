import { isNarrow } from '../../../src/screen/narrow.js';

type Segment = Pick<Intl.SegmentData, 'segment' | 'index'>;

/**
 * Ink splits every line into graphemes, escapes included. ICU takes long to load and longer to split, and in the
 * text that the game draws each character is its own grapheme. Any other text goes to the real segmenter.
 */
export class NarrowSegmenter {
  #real: Intl.Segmenter | undefined;

  segment(text: string): Iterable<Segment> {
    if (isNarrow(text)) return text.split('').map((segment, index) => ({ segment, index }));
    this.#real ??= new (Reflect.get(Intl, 'Segmenter'))();
    return this.#real.segment(text);
  }
}
