import { join } from 'node:path';
import { isId, replaceFile, textIn, tryTo } from './files.js';
import type { Syncer } from './syncer.js';

const REMEMBERED = 100;

interface Dated {
  readonly id: string;
  readonly movedAt: number;
}

/** The order in which games were last moved in. Their dates cannot tell, since a clock can be wrong by years. */
export class Recency {
  readonly #path: string;
  readonly #syncer: Syncer;

  constructor(folder: string, syncer: Syncer) {
    this.#path = join(folder, 'recent.txt');
    this.#syncer = syncer;
  }

  /** The games last moved in, by any terminal, latest first. */
  ids(): string[] {
    return textIn(this.#path)?.split('\n').filter(isId) ?? [];
  }

  /** If this fails, the dates are still there to go by. */
  moved(id: string): void {
    const before = this.ids();
    if (before[0] === id) return;
    const ids = [id, ...before.filter((other) => other !== id)].slice(0, REMEMBERED);
    if (tryTo(() => replaceFile(this.#path, `${ids.join('\n')}\n`))) this.#syncer.replaced(this.#path);
  }

  /** Games that were not moved in here, such as those copied in, take their place by date. */
  latestFirst<Item extends Dated>(items: readonly Item[]): Item[] {
    const dates = new Map(items.map(({ id, movedAt }) => [id, movedAt]));
    const corrected = new Map<string, number>();
    const now = Date.now();
    let earliest = now + 1;
    for (const id of this.ids()) {
      const date = dates.get(id);
      if (date === undefined) continue;
      earliest = Math.min(date, earliest - 1);
      corrected.set(id, earliest);
    }
    const dateOf = ({ id, movedAt }: Dated): number => corrected.get(id) ?? (movedAt > now ? earliest - 1 : movedAt);
    return items.toSorted((a, b) => dateOf(b) - dateOf(a) || b.movedAt - a.movedAt);
  }
}
