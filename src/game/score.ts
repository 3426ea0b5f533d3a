import type { Game } from './game.js';

export const SCORINGS = ['timed', 'classic'] as const;
export type Scoring = (typeof SCORINGS)[number];

const TIMED_START = 20_000;
const CLASSIC_START = 500;
const SUIT_BONUS = 100;

export const scoreOf = (game: Game, seconds: number, scoring: Scoring): number =>
  scoring === 'timed'
    ? Math.max(0, TIMED_START - Math.floor(seconds))
    : CLASSIC_START - game.penalties + SUIT_BONUS * game.position.finished.length;
