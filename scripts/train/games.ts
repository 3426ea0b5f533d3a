// A game of self-play as the learner needs it: the features of its endings, and what followed each.

/** An ending as the network sees it. */
export interface Example {
  /** Its stretch of the game's features, which are given as learnt rows. */
  readonly start: number;
  readonly end: number;
  readonly readout: number;
}

/** What became of an ending when cards showed. */
export interface Outcome {
  /** The best ending that the next search found, or the reward if the game was over. */
  readonly next: Example | number;
  /** A guess at the chance that these cards added. On average it is 0, so taking it off only removes noise. */
  readonly luck: number;
}

export interface Option {
  readonly ending: Example;
  readonly dealing: boolean;
  readonly outcomes: readonly Outcome[];
}

export interface Decision {
  readonly chosen: Option;
  /** Endings that were passed over. They met the same cards as the chosen one. */
  readonly rivals: readonly Option[];
  /** Whether the game's next decision chose the first outcome of this one. */
  readonly continued: boolean;
}

export interface Played {
  readonly features: Uint16Array;
  readonly decisions: readonly Decision[];
}
