/** Text from outside, with nothing left in it that a terminal would act on. */
export const printable = (text: string): string =>
  /^[ -~]*$/.test(text) ? text : text.replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');

/** Text without the marks that pasting brings along unseen. */
export const withoutInvisibles = (text: string): string => text.replace(/[\u200b\u200e\u200f\u2060]/g, '');

/** A short, printable piece of text from outside, to quote in a refusal. */
export const excerpt = (text: string): string => printable(text.length > 24 ? `${text.slice(0, 24)}...` : text);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1", "1 and 2", "1, 2 and 3". */
export const listed = (items: readonly (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);
