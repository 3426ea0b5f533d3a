export const RULES: readonly string[] = [
  'Build eight runs from King down to Ace, each in one suit. A finished run leaves the table.',
  'A card goes on any card one rank higher, and anything goes in an empty column. Cards move together when they run down in one suit.',
  'A deal puts a card on every column, so none may be empty.',
];

export const TIPS: readonly string[] = [
  'Empty a column early: it is room to sort the others.',
  'Build in suit: only those runs move as one.',
];
