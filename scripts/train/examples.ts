// Records a game's tables for the learner, and asks the teacher about them.

import { readoutOf } from '../../src/coach/evaluation/evaluator.js';
import { addColumn, addTable, addUnseen } from '../../src/coach/evaluation/features.js';
import { Reading } from '../../src/coach/evaluation/reading.js';
import type { Piles } from '../../src/coach/table/piles.js';
import type { Unseen } from '../../src/coach/table/unseen.js';
import type { Example, Group } from './games.js';
import type { Teacher } from './teacher.js';

/** A table where a card is about to turn over, or ten to be dealt. */
export interface Table {
  readonly state: Int32Array;
  readonly dealing: boolean;
}

export class Examples {
  readonly features: number[] = [];
  readonly groups: Group[] = [];
  private readonly reading: Reading;

  constructor(
    private readonly piles: Piles,
    private readonly teacher: Teacher,
  ) {
    this.reading = new Reading(piles);
  }

  add({ state, dealing }: Table, unseen: Unseen): Example {
    const { reading, features } = this;
    const start = features.length;
    reading.size = 0;
    addUnseen(reading, unseen);
    for (const column of state) addColumn(reading, column, Number(dealing));
    addTable(reading, state, 0, Number(dealing));
    for (let i = 0; i < reading.size; i++) features.push(reading.features[i]);
    return { start, end: features.length, readout: readoutOf(unseen.suits, unseen.dealsLeft, Number(dealing)) };
  }

  addGroup(tables: readonly Table[], unseen: Unseen, weight: number): void {
    const { piles, teacher } = this;
    const known = new Map<number, number>();
    const forTeacher = (column: number): number => {
      const number = known.get(column) ?? teacher.addColumn(piles.hidden[column], this.listFaceUp(column));
      known.set(column, number);
      return number;
    };
    teacher.start(unseen);
    const judged = tables.map((table) => {
      const { start, end, readout } = this.add(table, unseen);
      return { start, end, readout, odds: teacher.odds(table.state.map(forTeacher), table.dealing) };
    });
    this.groups.push({ tables: judged, weight });
  }

  private listFaceUp(column: number): number[] {
    const { top, run, below, height, hidden } = this.piles;
    const cards: number[] = [];
    for (let pile = column; height[pile] > hidden[pile]; pile = below[pile]) {
      for (let i = 0; i < Math.max(run[pile], 1); i++) cards.push(top[pile] + i);
    }
    return cards.reverse();
  }
}
