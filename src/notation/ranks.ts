import { ACE } from '../rules/cards.js';

export const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' };

export const rankName = (rank: number): string => RANK_NAMES[rank] ?? String(rank);

export const rankPhrase = (rank: number): string => `${rank === ACE || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
