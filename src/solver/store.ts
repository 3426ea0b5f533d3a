import { Columns } from '../search/columns.js';
import { Shortlist } from '../search/shortlist.js';
import { type Costs, createCosts } from './costs.js';
import { Trail } from './trail.js';

/** The buffers that the searches take turns to use. Their sizes bound the memory of a search of any length. */
export interface Store {
  readonly columns: Columns;
  readonly costs: Costs;
  readonly trail: Trail;
  readonly shortlist: Shortlist;
}

export function createStore(): Store {
  const columns = new Columns(2 ** 20);
  return { columns, costs: createCosts(columns), trail: new Trail(2 ** 23), shortlist: new Shortlist(2 ** 20) };
}
