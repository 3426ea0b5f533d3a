// A game of self-play as the learner needs it: the features of its endings, what the teacher made of them, and
// what followed each.

/** An ending as the network sees it. */
export interface Example {
  /** Its stretch of the game's features. */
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

/** An ending with the teacher's log odds. */
export interface Judged extends Example {
  readonly odds: number;
}

/** Tables that one search had to choose between. */
export interface Group {
  readonly tables: readonly Judged[];
  readonly weight: number;
}

export interface Played {
  readonly features: Uint16Array;
  readonly groups: readonly Group[];
  readonly decisions: readonly Decision[];
}
