// The new network's own games, recorded for the learner.
import seedrandom from 'seedrandom';
import type { Beam } from '../../src/coach/planning/beam.js';
import { DEAD_END, type Ending } from '../../src/coach/planning/endings.js';
import type { Sample } from '../../src/coach/planning/rollouts.js';
import { candidatesOf, samplesOf } from '../../src/coach/planning/rollouts.js';
import type { Unseen } from '../../src/coach/table/unseen.js';
import type { DealOptions } from '../../src/game/deal.js';
import { ROOT } from '../../src/search/tree.js';
import { Examples } from './examples.js';
import type { Decision, Example, Option, Outcome, Played } from './games.js';
import { firstTable, guessLuck, type Start, type Stop, search, show } from './quick-game.js';
import type { Teacher } from './teacher.js';

/**
 * Log odds, by suit count. Above `safe` a game has little left to teach, and stops. With few suits trouble is rare, so
 * above `easy` a game may go on with the worst of the cards that could have come.
 */
const LIMITS = {
  1: { safe: 6.5, easy: 2.5 },
  2: { safe: 5.5, easy: 3 },
  3: { safe: 5, easy: Infinity },
  4: { safe: 4.5, easy: Infinity },
};

/**
 * The share of games that are played fairly to the end, and of easy turns that get the worst card. The review asks
 * about people's games, so in some games a share of the plans is chosen at random.
 */
const SHARES = { playedOut: 0.2, worstTurn: 0.1, carelessGames: 0.15, carelessPlans: 0.3 };

/** How far behind the best score a rival may be: one of another kind, and one of any. */
const MARGINS = { otherKind: 0.8, anyKind: 0.3 };

/** By the deals left, how many rivals of each of those sorts are played on. Searches are cheapest early in a game. */
const RIVALS = [1, 1, 2, 2, 3, 3];

/**
 * The teacher judges this many rivals of each sort, and some endings however bad. It also judges tables on the way to
 * them, which count for less: their odds only steer the search.
 */
const JUDGED = { rivals: 4, any: 2, onTheWay: 3, weightOnTheWay: 0.2 };

/** A deal changes far more than a turned card and comes far less often, so it is tried with several rows. */
const ROWS_TRIED = 3;

export interface Effort {
  readonly width: number;
  /** Whether rivals are played on, to learn from what follows. It makes a game about four times as slow. */
  readonly results: boolean;
}

/** Names a round of samples, and picks one of them by a number from 0 to 1. */
interface Draw {
  readonly round: number;
  readonly pick: number;
}

/** The ending that a search chose and its rivals, or none if the game is over, and then its reward. */
interface Found {
  readonly stops: readonly (Stop & { readonly example?: Example })[];
  readonly reward: number;
}

/** Plays one game. The hidden cards are drawn as they show, so the seed's deal only gives the first table. */
export class SelfPlay {
  private readonly examples: Examples;
  private readonly random: () => number;
  private readonly limits: { safe: number; easy: number };
  private readonly careless: boolean;

  constructor(
    private readonly beam: Beam,
    teacher: Teacher,
    private readonly deal: DealOptions,
    private readonly effort: Effort,
  ) {
    this.examples = new Examples(beam.piles, teacher);
    this.random = seedrandom(`cards ${deal.seed}\0`);
    this.limits = this.random() < SHARES.playedOut ? { safe: Infinity, easy: Infinity } : LIMITS[deal.suits];
    this.careless = !effort.results && this.random() < SHARES.carelessGames;
  }

  play(): Played {
    const decisions: Decision[] = [];
    let found = this.decide(firstTable(this.beam, this.deal));
    while (found.stops.length > 0 && found.stops[0].odds < this.limits.safe) {
      const [best, ...others] = found.stops;
      const draw = { round: Math.floor(this.random() * 2 ** 26), pick: this.random() };
      const harder = best.odds > this.limits.easy && (best.dealing || this.random() < SHARES.worstTurn);
      const { starts, luck, picks } = this.drawCards(best, draw, best.dealing);
      found = this.decide(starts[harder ? luck.indexOf(Math.min(...luck)) : picks[0]]);
      if (!this.effort.results) continue;
      const chosen = this.tryCards(best, draw, best.dealing, harder ? undefined : found);
      const rivals = others.map((stop) => this.tryCards(stop, draw, best.dealing));
      decisions.push({ chosen, rivals, continued: !harder });
    }
    const { features, groups } = this.examples;
    return { features: Uint16Array.from(features), groups, decisions };
  }

  /** The tables that some of the possible cards lead to, how lucky each is, and which of them the draw picks. */
  private drawCards(stop: Stop, draw: Draw, several: boolean): { starts: Start[]; luck: number[]; picks: number[] } {
    const samples = samplesOf(stop.unseen, stop.dealing, draw.round);
    const starts = samples.map(({ cards }) => show(this.beam, stop, cards));
    const tries = several ? ROWS_TRIED : 1;
    const picks = Array.from({ length: tries }, (_, i) => indexAt(samples, (draw.pick + i / tries) % 1));
    return { starts, luck: guessLuck(this.beam, stop, starts, samples), picks };
  }

  /** Searches on after the cards of the draw. The search after the first of them may be `known`. */
  private tryCards(stop: Found['stops'][0], draw: Draw, several: boolean, known?: Found): Option {
    const { starts, luck, picks } = this.drawCards(stop, draw, several);
    const outcomes = picks.map((at, i): Outcome => {
      const { stops, reward } = (i === 0 && known) || this.search(starts[at], false);
      return { next: stops[0]?.example ?? reward, luck: luck[at] };
    });
    return { ending: stop.example ?? this.examples.add(stop, stop.unseen), dealing: stop.dealing, outcomes };
  }

  private search(start: Start, keepAll: boolean): Found {
    const { endings, piles, tree } = this.beam;
    const best = search(this.beam, start, this.effort.width, keepAll);
    if (best) {
      const example = this.effort.results ? this.examples.add(best, start.unseen) : undefined;
      return { stops: [{ ...best, example }], reward: 0 };
    }
    if (endings.won) return { stops: [], reward: 1 };
    // A loss earns a little for the cards that left or turned, so that the coach plays on sensibly in a hopeless game.
    const last = endings.best ? tree.stateOf(endings.best.node) : start.state;
    const total = (counts: Uint8Array): number => last.reduce((sum, column) => sum + counts[column], 0);
    return { stops: [], reward: 0.06 * (1 - total(piles.height) / 104) + 0.03 * (1 - total(piles.hidden) / 44) };
  }

  /** Searches a table that the game has really come to, and has the teacher judge what the search met. */
  private decide(start: Start): Found {
    const found = this.search(start, true);
    const { endings, tree } = this.beam;
    const { best } = endings;
    const { unseen } = start;
    if (found.stops.length === 0 || !best) return found;
    const all = (endings.all ?? []).filter(({ odds }) => odds > DEAD_END / 2);
    const stopAt = ({ node, dealing, odds }: Ending): Stop => ({ state: tree.stateOf(node), unseen, dealing, odds });

    const judged = [...new Set([best, ...this.pickRivals(best, JUDGED.rivals), ...this.pick(all, JUDGED.any)])];
    this.examples.addGroup(judged.map(stopAt), unseen, 1);
    this.judgeTheWay(judged, unseen);

    if (this.careless && this.random() < SHARES.carelessPlans)
      return { ...found, stops: this.pick(all, 1).map(stopAt) };
    const rivals = this.effort.results ? this.pickRivals(best, RIVALS[unseen.dealsLeft]) : [];
    return { ...found, stops: [...found.stops, ...rivals.map(stopAt)] };
  }

  private judgeTheWay(endings: readonly Ending[], unseen: Unseen): void {
    const { tree } = this.beam;
    const nodes = new Set<number>();
    for (const ending of endings) {
      for (let node = ending.node; node !== ROOT; node = tree.parent[node]) nodes.add(tree.parent[node]);
    }
    const tables = this.pick([...nodes], JUDGED.onTheWay).map((node) => ({
      state: tree.stateOf(node),
      dealing: false,
    }));
    if (tables.length > 1) this.examples.addGroup(tables, unseen, JUDGED.weightOnTheWay);
  }

  /** The coach never plays what it rates low, so without rivals it would not learn where it is wrong about that. */
  private pickRivals(best: Ending, count: number): Ending[] {
    const pickWithin = (endings: readonly Ending[], margin: number): Ending[] =>
      this.pick(
        endings.filter((ending) => ending.score < best.score && ending.score > best.score - margin),
        count,
      );
    const kinds = candidatesOf(this.beam).map(({ ending }) => ending);
    const all = this.beam.endings.all ?? [];
    return [...new Set([...pickWithin(kinds, MARGINS.otherKind), ...pickWithin(all, MARGINS.anyKind)])];
  }

  private pick<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    return Array.from({ length: count }, () => rest.splice(Math.floor(this.random() * rest.length), 1)).flat();
  }
}

/** The sample that a number from 0 to 1 falls on, when their shares are laid end to end. */
function indexAt(samples: readonly Sample[], place: number): number {
  let rest = place;
  for (const [i, { share }] of samples.entries()) {
    rest -= share;
    if (rest < 0) return i;
  }
  return samples.length - 1;
}
