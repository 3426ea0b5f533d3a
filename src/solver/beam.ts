import { COLUMNS } from '../rules/table.js';
import { DEAL_STEP, FACE_DOWN } from '../search/codes.js';
import { Columns } from '../search/columns.js';
import { hashState, Seen } from '../search/seen.js';
import { NONE, Shortlist } from '../search/shortlist.js';
import { copyState, listSteps, MOST_STEPS, mayDeal, playStep } from '../search/steps.js';
import type { Budget } from './budget.js';
import { load, type Puzzle, playDeal } from './puzzle.js';

const ROOM = 1 << 20;

export class Beam {
  private readonly columns = new Columns(ROOM);
  private readonly seen = new Seen(22);
  private readonly children = new Shortlist(ROOM);
  private readonly exits = new Shortlist(ROOM);
  private readonly states = new Int32Array(ROOM * COLUMNS);
  private readonly parent = new Int32Array(ROOM);
  private readonly step = new Uint16Array(ROOM);
  private readonly steps = new Uint16Array(MOST_STEPS);
  private readonly trial = new Int32Array(COLUMNS);

  private cost(): number {
    const { top, run, below } = this.columns;
    let cost = 0;
    for (let column of this.trial) {
      for (; column; column = below[column]) {
        const gap = (top[below[column]] & 15) - (top[column] & 15) - (run[column] || 1);
        cost += (gap === 0 ? 11 : gap < 0 ? 18 : 14) + (top[column] & FACE_DOWN ? 4 : 0);
      }
    }
    return cost;
  }

  run(puzzle: Puzzle, width: number, budget: Budget): number[] | undefined {
    const { columns, states, trial, children, exits, steps } = this;
    load(columns, puzzle, states);
    let first = 0;
    let size = 1;
    const admit = (list: Shortlist, dealt: number): void => {
      first = size;
      while (size - first < width && size < ROOM) {
        const candidate = list.take();
        if (candidate === NONE) break;
        const at = size * COLUMNS;
        this.parent[size] = list.parent[candidate];
        this.step[size] = list.step[candidate];
        copyState(states, this.parent[size] * COLUMNS, states, at);
        if (list === exits) playDeal(columns, puzzle, dealt, states, at);
        else playStep(columns, states, at, this.step[size]);
        if (this.seen.add(hashState(states, at, dealt < puzzle.deals))) size++;
      }
    };
    for (let dealt = 0; dealt <= puzzle.deals; dealt++) {
      const ordered = dealt < puzzle.deals;
      this.seen.clear(width * 100);
      exits.clear();
      for (let lowest = Infinity, idle = 0; idle++ < (ordered ? 5 : 15); admit(children, dealt)) {
        children.clear();
        for (let node = first; node < size; node++) {
          if (!budget.spend() || columns.full) return undefined;
          copyState(states, node * COLUMNS, trial, 0);
          const cost = this.cost();
          if (cost < lowest) [lowest, idle] = [cost, 0];
          if (!ordered && cost === 0) {
            const line: number[] = [];
            for (let n = node; n; n = this.parent[n]) line.unshift(this.step[n]);
            return line;
          }
          if (ordered && mayDeal(columns, trial, 0, puzzle.relaxed)) {
            playDeal(columns, puzzle, dealt, trial, 0);
            exits.offer(this.cost(), node, DEAL_STEP);
          }
          for (let i = listSteps(columns, states, node * COLUMNS, ordered, steps); i-- > 0; ) {
            copyState(states, node * COLUMNS, trial, 0);
            playStep(columns, trial, 0, steps[i]);
            children.offer(this.cost(), node, steps[i]);
          }
        }
      }
      admit(exits, dealt);
    }
    return undefined;
  }
}
