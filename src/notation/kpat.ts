// KPat's saves. Each state lists the cards that changed place or turned, so the moves have to be worked out.
import { XMLParser } from 'fast-xml-parser';
import { SyntaxValidator } from 'fast-xml-validator';
import { type Game, replayed, startGame } from '../game/game.js';
import { type Column, cardsOf, isSameLayout, type Position, playLegal, settle, spreadOf } from '../game/position.js';
import { type Card, cardOf, DECK, SETS, type SuitCount } from '../rules/cards.js';
import { legalMoves, type Move } from '../rules/moves.js';
import { COLUMNS, MOST_DEALS } from '../rules/table.js';
import { missingSets, parseSuit, suitCountOf } from './cards.js';
import { EXAMPLE, fail, tryReading, type Warn } from './fields.js';
import { kpatLabel, parseSuits } from './game-file.js';
import { excerpt, plural, printable } from './text.js';

/** An element: its attributes under `$`, and its children by name. One with neither is parsed as a string. */
type XmlElement = { readonly $?: Readonly<Record<string, string>> } & {
  readonly [name in 'kpat-game' | 'dealer' | 'state' | 'move' | 'card']?: readonly XmlElement[];
};

/** How many positions may be tried in one file, to work out the states that hold several moves. */
const MOST_TRIED = 15_000;

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

const pileNames = (name: string, count: number): string[] => Array.from({ length: count }, (_, i) => name + i);

const STACKS = pileNames('stack', COLUMNS);
const REDEALS = pileNames('redeals', MOST_DEALS);
const LEGS = pileNames('legs', SETS);

interface PlacedCard {
  readonly id: string;
  readonly card: Card;
  readonly isUp: boolean;
}

/** Each pile by its name, covered end first. */
type KpatPiles = ReadonlyMap<string, readonly PlacedCard[]>;

function readXml(text: string): XmlElement {
  try {
    SyntaxValidator.validate(text);
  } catch (error) {
    const { line = 1, message } = error as Error & { readonly line?: number };
    fail(`the XML is damaged or cut short (${printable(message.slice(0, 80))})`, { line });
  }
  try {
    return new XMLParser({
      ignoreAttributes: false,
      attributesGroupName: '$',
      attributeNamePrefix: '',
      processEntities: false,
      isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(text);
  } catch (error) {
    fail(`the XML cannot be read (${printable(String((error as Error).message).slice(0, 80))})`);
  }
}

function applyState(before: KpatPiles, state: XmlElement): KpatPiles {
  const piles = new Map(before);
  for (const { $: { pile = '', position = '' } = {}, card: cards = [] } of state.move ?? []) {
    if (!piles.has(pile)) fail(`"${excerpt(pile)}" is not a pile of Spider`);
    for (const [i, { $: { id, suit: suitWord = '', rank: rankWord = '', turn } = {} }] of cards.entries()) {
      const [rank, suit] = [RANK_WORDS.indexOf(rankWord) + 1, parseSuit(suitWord)];
      if (!rank || !suit || !id) fail(`a card of ${pile} has no id, or no known rank and suit`);
      let wasUp = false;
      for (const [name, held] of piles) {
        const index = held.findIndex((placed) => placed.id === id);
        if (index < 0) continue;
        wasUp = held[index].isUp;
        piles.set(name, held.toSpliced(index, 1));
      }
      const target = piles.get(pile) ?? [];
      const index = Number(/^\d+$/.exec(position)?.[0]) + i;
      if (!(index <= target.length)) fail(`${pile} has no position "${excerpt(position)}"`);
      if (target.length === DECK) fail(`${pile} holds more cards than the deck`);
      const isUp = turn === undefined ? wasUp : turn === 'face-up';
      piles.set(pile, target.toSpliced(index, 0, { id, card: cardOf(rank, suit), isUp }));
    }
  }
  return piles;
}

/** KPat takes a finished suit off in a state of its own, and our rules do so at once. Hence the settling. */
function positionOf(piles: KpatPiles, suits: SuitCount): Position {
  const cardsIn = (pile: readonly PlacedCard[] = []): Card[] => pile.map(({ card }) => card);
  const columns = STACKS.map((name): Column => {
    const pile = piles.get(name) ?? [];
    const hidden = pile.findLastIndex(({ isUp }) => !isUp) + 1;
    if (pile.slice(0, hidden).some(({ isUp }) => isUp)) fail(`${name} has a face-down card on a face-up one`);
    return { down: cardsIn(pile.slice(0, hidden)), up: cardsIn(pile.slice(hidden)) };
  });
  const tens = REDEALS.map((name) => cardsIn(piles.get(name)).reverse());
  const broken = tens.findIndex(({ length }) => length !== 0 && length !== COLUMNS);
  if (broken >= 0) fail(`${REDEALS[broken]} holds ${tens[broken].length} cards, not ten`);
  return settle({ suits, relaxed: true, columns, stock: tens.flat(), finished: [] });
}

const keyOf = ({ down, up }: Column): string => down.length + up.join('');

/** A move changes two columns, so at least this many are still needed. A deal may change them all. */
function fewestMoves(position: Position, target: Position): number {
  if (position.stock.length > target.stock.length) return 1;
  return Math.ceil(position.columns.filter((column, i) => keyOf(column) !== keyOf(target.columns[i])).length / 2);
}

/**
 * The moves from one state to the next: KPat puts moves made in quick succession into one state, without their order.
 * This is an A* search, and `budget` counts down the positions that it tries beyond one move.
 */
function movesBetween(before: Position, after: Position, budget: { left: number }): Move[] | undefined {
  const byLength = [[{ position: before, moves: [] as Move[] }]];
  const seen = new Set<string>();
  for (;;) {
    const node = byLength.find((nodes) => nodes?.length > 0)?.pop();
    if (!node) return undefined;
    // The last to be added is tried first, so moves whose order does not matter come from left to right.
    for (const move of legalMoves(spreadOf(node.position)).reverse()) {
      const [position, moves] = [playLegal(node.position, move), [...node.moves, move]];
      if (position.stock.length < after.stock.length) continue;
      if (isSameLayout(position, after)) return moves;
      if (moves.length > 1 && --budget.left < 0) return undefined;
      const key = position.columns.map(keyOf).join();
      if (seen.has(key)) continue;
      seen.add(key);
      const length = moves.length + fewestMoves(position, after);
      byLength[length] ??= [];
      byLength[length].push({ position, moves });
    }
  }
}

/** The different positions of the states, up to the current one. */
function readPositions(states: readonly XmlElement[], suits: SuitCount): Position[] {
  const current = states.findIndex(({ $ }) => $?.current === 'true');
  let piles: KpatPiles = new Map([...STACKS, ...REDEALS, ...LEGS].map((name) => [name, []]));
  const positions: Position[] = [];
  for (const [i, state] of states.slice(0, current < 0 ? undefined : current + 1).entries()) {
    if (!state.move) continue;
    const position = tryReading(() => {
      piles = applyState(piles, state);
      return positionOf(piles, suits);
    });
    if (!position.ok) fail(`state ${i + 1}: ${position.reason.message}`);
    const last = positions.at(-1);
    if (!last || !isSameLayout(last, position.value)) positions.push(position.value);
  }
  return positions.length > 0 ? positions : fail('this KPat save holds no state');
}

/** The moves that lead to the last position, from the earliest one that they can be traced back to. */
function traceBack(positions: readonly Position[]): { first: number; moves: Move[] } {
  const budget = { left: MOST_TRIED };
  const steps: Move[][] = [];
  let first = positions.length - 1;
  for (; first > 0; first--) {
    const step = movesBetween(positions[first - 1], positions[first], budget);
    if (!step) break;
    steps.push(step);
  }
  return { first, moves: steps.reverse().flat() };
}

/** The game in a KPat save, at the position that KPat shows, with the moves that led there. `warn` hears of any that are lost. */
export function parseKpat(text: string, warn?: Warn): Game {
  const { 'kpat-game': [root] = [], dealer } = readXml(text);
  if (dealer) fail("this is a save in KPat's older format: open it in KPat, which can save it anew in its current one");
  if (root === undefined) fail(`this XML is not a KPat save; ${EXAMPLE}`);
  const { 'game-type': type = '', 'game-type-options': options, 'deal-number': number } = root.$ ?? {};
  if (type !== 'spider') fail(`this KPat save is of "${excerpt(type)}", not of spider`);
  const stated = parseSuits(options ?? '');
  if (options && !stated) fail(`game-type-options must be 1, 2, 3 or 4 suits, not "${excerpt(options)}"`);
  const positions = readPositions(root.state ?? [], stated ?? 4);
  const { first, moves } = traceBack(positions);
  const cards = cardsOf(positions[first]);
  const suits = stated ?? suitCountOf(cards);
  const finished = missingSets(cards, suits);
  if (!finished.ok) fail(finished.reason.cause);
  const kept = moves.length > 0 ? `only the last ${plural(moves.length, 'move')}` : 'no moves';
  if (first > 0) warn?.(`the earlier moves of this KPat save cannot be worked out, so the game has ${kept}`);
  const start = { ...positions[first], suits, finished: finished.value };
  return replayed(startGame(start, undefined, { kpat: kpatLabel(start, number) }), moves);
}
