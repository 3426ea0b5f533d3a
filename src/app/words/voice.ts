import { capitalised } from '../../notation/text.js';
import type { Card } from '../../rules/cards.js';

/** Controls that a sentence can point to. */
export type Control =
  | 'undo'
  | 'redo'
  | 'deal'
  | 'hint'
  | 'accept'
  | 'finish'
  | 'back'
  | 'show'
  | 'review'
  | 'restart'
  | 'new'
  | 'games'
  | 'take-over'
  | 'analyse'
  | 'next-mistake'
  | 'better'
  | 'retry'
  | 'close-practice'
  | 'daily'
  | 'explore';

/**
 * How a front end fills in a sentence's tokens: `{9S}` is a card, `{undo}` a key or command, `{use undo}` tells
 * the player to press or type it, and `{stop}` how to stop a playout. A capital in the token gives a capital.
 */
export interface Voice {
  readonly card: (card: Card) => string;
  readonly verb: string;
  readonly controls: Readonly<Record<Control, string>>;
  readonly stop: string;
}

export const mention = (card: Card): string => `{${card}}`;

export const withCards = (text: string, name: (card: Card) => string): string =>
  text.replace(/\{([A2-9TJQK][SHDC])\}/g, (_, card: Card) => name(card));

export const spoken = (text: string, voice: Voice): string =>
  withCards(text, voice.card)
    .replace(/\{Stop\}/g, capitalised(voice.stop))
    .replace(/\{([Uu]se )?([a-z-]+)\}/g, (token, use: string | undefined, name: string) => {
      if (!Object.hasOwn(voice.controls, name)) return token;
      const control = voice.controls[name as Control];
      if (!use) return control;
      return `${use === 'Use ' ? capitalised(voice.verb) : voice.verb} ${control}`;
    });
