import { reserve } from '../search/buffers.js';
import { Columns } from '../search/columns.js';
import { Shortlist } from '../search/shortlist.js';
import { ROOT } from '../search/tree.js';
import { createEvaluation, type Evaluation } from './evaluation.js';

/** How each state of a search was reached: by a step from an earlier node. */
class Trail {
  size = 1;
  readonly capacity = 2 ** 22;
  readonly parent = reserve(Int32Array, this.capacity);
  readonly step = reserve(Uint16Array, this.capacity);

  clear(): void {
    this.size = 1;
  }

  add(parent: number, step: number): number {
    this.parent[this.size] = parent;
    this.step[this.size] = step;
    return this.size++;
  }

  lineTo(node: number): number[] {
    const steps: number[] = [];
    for (let at = node; at !== ROOT; at = this.parent[at]) steps.push(this.step[at]);
    return steps.reverse();
  }
}

/** The buffers that the searches take turns to use. Their sizes bound the memory of a search of any length. */
export interface Workspace {
  readonly columns: Columns;
  readonly evaluation: Evaluation;
  readonly trail: Trail;
  readonly shortlist: Shortlist;
}

export function createWorkspace(): Workspace {
  const columns = new Columns(2 ** 20);
  return { columns, evaluation: createEvaluation(columns), trail: new Trail(), shortlist: new Shortlist(2 ** 19) };
}
