// A save and its result are two writes, and a crash can fall between them or tear either. The save is the truth.
import { type GameResult, resultOf } from '../app/records/results.js';
import type { ResultLine } from './results-log.js';
import type { Glance } from './save-file.js';
import type { Saves } from './saves.js';

interface Disagreement {
  /** What the saves show and the log lacks, oldest first. */
  readonly missing: readonly ResultLine[];
  /** The games that the log has as unfinished, and that have no save. */
  readonly withoutSave: ReadonlySet<string>;
}

const isBehind = (logged: GameResult | undefined, save: Pick<Glance, 'outcome' | 'helped' | 'hinted'>): boolean =>
  !logged ||
  (logged.outcome !== 'won' &&
    (logged.outcome !== save.outcome || Boolean((save.helped && !logged.helped) || (save.hinted && !logged.hinted))));

/** Only the saves that seem to disagree are replayed. Those in `busy` are still being written, and are left out. */
export function compareWithSaves(
  results: readonly GameResult[],
  saves: Saves,
  busy: ReadonlySet<string>,
  resetAt: number | undefined,
): Disagreement {
  const logged = new Map<string, GameResult>();
  // A win is final, whatever is undone afterwards.
  for (const result of results)
    if (!result.unplayed && logged.get(result.id)?.outcome !== 'won') logged.set(result.id, result);
  // A reset that is dated in the future was made with a wrong clock.
  const isBeforeReset = ({ movedAt }: GameResult): boolean =>
    resetAt !== undefined && movedAt <= resetAt && resetAt <= Date.now();
  const unfinished = saves.unfinished();
  const suspects = [
    ...unfinished.filter((save) => isBehind(logged.get(save.id), save)).map(({ id }) => id),
    ...saves.finishedIds().filter((id) => (logged.get(id)?.outcome ?? 'playing') === 'playing'),
  ];
  const missing = [...new Set(suspects)]
    .filter((id) => !busy.has(id))
    .flatMap((id) => saves.attempt(id) ?? [])
    .map(resultOf)
    .filter((result) => isBehind(logged.get(result.id), { helped: false, hinted: false, ...result }))
    .map((result) => ({ ...result, recovered: true, archived: isBeforeReset(result) }));
  const saved = new Set(unfinished.map(({ id }) => id));
  const unsaved = [...logged.values()]
    .filter(({ id, outcome }) => outcome === 'playing' && !saved.has(id) && !busy.has(id) && !saves.has(id))
    .map(({ id }) => id);
  return { missing: missing.sort((a, b) => a.movedAt - b.movedAt), withoutSave: new Set(unsaved) };
}
