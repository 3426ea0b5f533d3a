// The app's sentences hold tokens for cards and controls, and each front end fills them in.
import { capitalised } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';
import type { CommandName } from '../commands.js';

export interface Voice {
  readonly card: (card: Card) => string;
  /** "press" or "type". */
  readonly verb: string;
  /** The key or the word for a command. */
  readonly control: (name: CommandName) => string;
  /** How to stop moves that are playing themselves. */
  readonly stop: string;
  /** What stands between the two columns of a move. */
  readonly between: string;
  /** The key or the number of the last column. */
  readonly tenth: string;
}

/** No seed may hold a control character and `printable` removes them, so a player's text can never form a token. */
const [OPEN, CLOSE] = ['\x02', '\x03'];

const token = (kind: string, name = ''): string => `${OPEN}${kind}:${name}${CLOSE}`;
const tokensOf = (kind: string): RegExp => new RegExp(`${OPEN}${kind}:(.*?)${CLOSE}`, 'g');

/** "9♠", or "nine of spades". */
export const mention = (card: Card): string => token('card', card);

/** "u", or "undo". */
export const control = (name: CommandName): string => token('control', name);

/** "press u", or "type undo". It gets a capital where it starts a sentence. */
export const use = (name: CommandName): string => `${token('phrase', 'verb')} ${control(name)}`;

const columnKey = (column: number): string => (column === 9 ? token('phrase', 'tenth') : `${column + 1}`);

/** "press 3 and then 5", or "type 3 5". The columns count from 0. */
export const useColumns = (from: number, to: number): string =>
  `${token('phrase', 'verb')} ${columnKey(from)}${token('phrase', 'between')}${columnKey(to)}`;

export const HOW_TO_STOP = token('phrase', 'stop');

const [CARDS, CONTROLS, PHRASES] = ['card', 'control', 'phrase'].map(tokensOf);

export const hasTokens = (text: string): boolean => text.includes(OPEN);

export const withCards = (text: string, name: (card: Card) => string): string =>
  text.replace(CARDS, (_, card: Card) => name(card));

export const spoken = (text: string, voice: Voice): string =>
  withCards(text, voice.card)
    .replace(PHRASES, (_, name: 'verb' | 'stop' | 'between' | 'tenth', at: number, whole: string) =>
      /(^|[.?!] )$/.test(whole.slice(0, at)) ? capitalised(voice[name]) : voice[name],
    )
    .replace(CONTROLS, (_, name: CommandName) => voice.control(name));
