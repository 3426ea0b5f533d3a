// The features that say what the open and the unseen cards will let the player do. Sets of ranks are bit masks.
import { ACE, KING } from '../../rules/cards.js';
import { COLUMNS } from '../../rules/table.js';
import { countBits, lowestBit, RANK_BITS } from '../../search/codes.js';
import { EMPTY } from '../../search/columns.js';
import { gapsNeeded } from '../table/compound-moves.js';
import * as blocks from './blocks.js';
import { holds, type Reading } from './reading.js';

/** What a rank's distance from being open adds to its supply. */
const SUPPLY = Int32Array.of(5, 4, 2, 1, 1);

/** Scratch space: how easily each rank can be had, and the columns as the digging leaves them. */
const supply = new Int32Array(16);
const dug = new Int32Array(COLUMNS);

/** For each rank, how much it is needed against how easily it can be had. */
export function addRanks(reading: Reading, state: Int32Array, at: number): void {
  const { piles, dealsLeft, unseenOfRank, openOfRank } = reading;
  // The ranks that open sequences, buried ones and cuts need, and those that they need twice.
  let needed = 0;
  let neededTwice = 0;
  let buried = 0;
  let buriedTwice = 0;
  let cut = 0;
  let cutTwice = 0;
  let cutThrice = 0;
  let next = 0;
  let ends = 0;
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    if (piles.run[column] === 0) continue;
    const floor = piles.floor[column];
    const onto = 1 << piles.onto(column);
    const cuts = piles.cuts[column] | piles.cuts[floor];
    neededTwice |= needed & onto;
    needed |= onto;
    buriedTwice |= buried & piles.needs[floor];
    buried |= piles.needs[floor];
    cutThrice |= cutTwice & cuts;
    cutTwice |= cut & cuts;
    cut |= cuts;
    next |= 1 << (piles.top[floor] & RANK_BITS);
    ends |= piles.ends[floor];
  }
  reading.needed = needed;
  next |= reading.open;
  ends |= next;
  const wanted = needed | buried;
  for (let rank = ACE, lower = 0; rank <= KING; rank++) {
    const unseen = unseenOfRank[rank];
    const open = openOfRank[rank];
    const distance =
      4 - ((ends >> rank) & 1) - ((next >> rank) & 1) - ((reading.open >> rank) & 1) - ((1 - open) >>> 31);
    supply[rank] = SUPPLY[distance] + unseen;
    if (rank > ACE) {
      const now = ((needed >> rank) & 1) + ((neededTwice >> rank) & 1);
      const later = ((buried >> rank) & 1) + ((buriedTwice >> rank) & 1);
      const moreCuts = ((cutTwice >> rank) & 1) + ((cutThrice >> rank) & 1);
      reading.add(blocks.DEMAND.at(dealsLeft, now, later, distance, unseen));
      reading.add(blocks.NEIGHBOURS.at(dealsLeft, distance, lower, (wanted >> rank) & 1, (wanted >> (rank - 1)) & 1));
      if ((cut >> rank) & 1) reading.add(blocks.SPARES.at(dealsLeft, moreCuts, distance, unseen));
    }
    lower = distance;
  }
}

/** Which columns the open cards let the player dig through, and which would take just one more rank. */
export function addDigging(reading: Reading, state: Int32Array, at: number, dealing: number): void {
  const { piles, open, gaps, dealsLeft } = reading;
  let spentOnGaps = 0;
  let spentOnTurns = 0;
  let nearGaps = 0;
  let turns = 0;
  let wantedForGap = 0;
  let wantedForTurn = 0;
  for (let i = 0; i < COLUMNS; i++) {
    const column = state[at + i];
    if (piles.run[column] === 0) continue;
    const count = piles.sequences[column];
    const needs = piles.needs[column];
    const homeless = count - countBits(needs & open);
    const tangled = Number(gapsNeeded(piles.cuts[column], open) > gaps);
    const cover = (piles.hidden[column] + 1) >> 1;
    reading.add(blocks.DIG.at(dealing, gaps, cover, count - 1, homeless));
    reading.add(blocks.CARRY.at(dealing, cover, count - 1, landingOf(reading, column), tangled));
    reading.add(blocks.SCARCEST.at(dealsLeft, cover, count - 1, leastSupply(needs)));
    if (tangled || homeless > 1) continue;
    if (homeless === 1) {
      if (cover === 0) wantedForGap |= needs & ~open;
      else wantedForTurn |= needs & ~open;
    } else if (cover === 0 && (needs & spentOnGaps) === 0) {
      nearGaps++;
      spentOnGaps |= needs;
    } else if (cover > 0 && (needs & spentOnTurns) === 0) {
      turns++;
      spentOnTurns |= needs;
    }
  }
  const room = gaps + nearGaps;
  reading.add(blocks.GAPS.at(dealing, dealsLeft, gaps, nearGaps));
  reading.add(blocks.TURNS.at(dealing, dealsLeft, room, turns));
  if (dealing === 1) return;
  reading.add(blocks.LUCK.at(dealsLeft, room, reading.underTurning, shareOf(reading, open >> 1, 10)));
  reading.add(blocks.LUCK_GAP.at(dealsLeft, room, shareOf(reading, wantedForGap, 14)));
  reading.add(blocks.LUCK_TURN.at(dealsLeft, room, shareOf(reading, wantedForTurn, 12)));
}

/** How far it would get to move every sequence that can move. It uses up `openOfRank`, so it comes last. */
export function addDug(reading: Reading, state: Int32Array, at: number, dealing: number, hidden: number): void {
  const { piles, dealsLeft, openOfRank } = reading;
  let { gaps, open } = reading;
  let turns = 0;
  let others = 0;
  for (let i = 0; i < COLUMNS; i++) dug[i] = state[at + i];
  for (let i = 0, idle = 0; idle++ < COLUMNS; i = i === COLUMNS - 1 ? 0 : i + 1) {
    const column = dug[i];
    if (piles.run[column] === 0) continue;
    const onto = piles.onto(column);
    if (openOfRank[onto] === 0 || gapsNeeded(piles.cuts[column], open) > gaps) continue;
    if (--openOfRank[onto] === 0) open &= ~(1 << onto);
    idle = 0;
    dug[i] = piles.floor[column];
    if (dug[i] === EMPTY) gaps++;
    else if (piles.run[dug[i]] === 0) turns++;
    else {
      others++;
      openOfRank[piles.top[dug[i]] & RANK_BITS]++;
      open |= 1 << (piles.top[dug[i]] & RANK_BITS);
    }
  }
  reading.gapsInReach = gaps - reading.gaps;
  reading.turnsInReach = turns;
  let wantedForGap = 0;
  for (let i = 0; i < COLUMNS; i++) {
    const column = dug[i];
    if (column === EMPTY || piles.hidden[column] > 0 || piles.run[column] === 0) continue;
    const onto = 1 << piles.onto(column);
    const lacksMore = piles.needs[column] & ~open & ~onto;
    if (!lacksMore && gapsNeeded(piles.cuts[column], open) <= gaps) wantedForGap |= onto;
  }
  reading.add(blocks.DUG.at(dealing, dealsLeft, gaps, turns, others));
  reading.add(blocks.DUG_HIDDEN.at(blocks.STAGE_OF[reading.dealsLeft], gaps, (hidden + 4) >> 2));
  reading.add(blocks.DUG_GAP.at(dealing, dealsLeft, gaps, shareOf(reading, wantedForGap, 14)));
  if (dealing === 0)
    reading.add(blocks.DUG_LUCK.at(dealsLeft, gaps, reading.underTurning, shareOf(reading, open >> 1, 10)));
}

/** The supply of the scarcest of these ranks. Nothing supplies the rank above a King. */
function leastSupply(ranks: number): number {
  let least = 255;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) least = Math.min(least, supply[lowestBit(rest)]);
  return least;
}

/** 2 if a column's open sequence can join its suit, 1 if it can go on another, else 0. */
function landingOf(reading: Reading, column: number): number {
  const onto = reading.piles.onto(column);
  const home = reading.piles.suitAt(column, onto - 1) * 16 + onto;
  return ((reading.open >> onto) & 1) + Number(holds(reading.openCodes, home));
}

/** The chance that an unseen card has one of these ranks, in whole `parts`. */
function shareOf(reading: Reading, ranks: number, parts: number): number {
  let cards = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) cards += reading.unseenOfRank[lowestBit(rest)];
  return ((cards * parts) / (reading.unseenCards + 1) + 0.5) | 0;
}
