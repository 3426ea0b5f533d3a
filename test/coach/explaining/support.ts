import { quickPlans } from '../../../src/coach/planning/plans.js';
import { dealPosition } from '../../../src/game/deal.js';
import { lineOf, positionsAlong, startGame } from '../../../src/game/game.js';
import { cardsOf, tableOf } from '../../../src/game/position.js';
import { positionAfter } from '../../../src/review/seen.js';
import { runLength, runsOf } from '../../../src/rules/cards.js';
import { after } from '../../support/games.js';
import { position } from '../../support/positions.js';

export const lineIn = (start, text) => lineOf(after(startGame(start), text));

/** These columns, and Kings in the others. */
export const among = (columns, options) =>
  position([...columns, ...'KS KH KD KC KS KH KD KC KS KH'.split(' ')].slice(0, 10), {
    stock: 'AS '.repeat(10),
    ...options,
  });

/** Each plan of a narrow coach's whole game, with the position that it starts from. */
export function narrowGame(seed, suits, width = 1) {
  const plans = [];
  for (let start = dealPosition({ seed, suits }); ; start = positionAfter(start, plans.at(-1).moves)) {
    const [plan] = quickPlans(tableOf(start), width);
    if (!plan) return plans;
    plans.push({ start, moves: plan.moves });
  }
}

export const emptyIn = ({ columns }) => columns.filter(({ up }) => up.length === 0).length;

/** Whether the move between two positions meets a goal of the JSON, judged with the game's own rules. */
export function meets(goal, before, now) {
  const columns = goal.column ? [goal.column - 1] : [...now.columns.keys()];
  const turned = (i) => now.columns[i].down.length < before.columns[i].down.length;
  const shrank = (i) => now.columns[i].up.length < before.columns[i].up.length;
  const tests = {
    turns: () => columns.some(turned),
    finishes: () => cardsOf(now).length < cardsOf(before).length,
    deals: () => now.stock.length < before.stock.length,
    empty: (least) => emptyIn(now) >= least && (goal.turns || columns.some((i) => now.columns[i].up.length === 0)),
    run: (least) => columns.some((i) => runLength(now.columns[i].up) >= least),
    runs: (most) => now.columns.flatMap(({ up }) => runsOf(up)).length <= most,
    opens: (card) => columns.some((i) => shrank(i) && !turned(i) && now.columns[i].up.at(-1) === card),
  };
  const fields = Object.keys(tests).filter((field) => field in goal);
  return fields.length > 0 && fields.every((field) => tests[field](goal[field]));
}

/** What is wrong with the goals of a line, in words. */
export function faultsOf(start, moves, goals) {
  const along = positionsAlong(start, moves);
  const most = Math.max(...along.slice(0, moves.at(-1).kind === 'deal' ? -1 : undefined).map(emptyIn));
  return [
    ...goals.flatMap((goal, i) => {
      const from = goals[i - 1]?.after ?? 0;
      if (goal.after <= from || !meets(goal, along[goal.after - 1], along[goal.after])) return `not met: ${goal.text}`;
      return meets(goal, along[from], along[from]) ? `holds already: ${goal.text}` : [];
    }),
    ...(goals.at(-1).after === moves.length ? [] : ['the last goal is not at the last move']),
    ...(most > emptyIn(start) && !goals.some(({ empty }) => empty >= most) ? ['an empty column goes unsaid'] : []),
  ];
}
