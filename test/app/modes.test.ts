import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openQuery } from '../../src/app/assist/queue.js';
import { attemptShown } from '../../src/app/model.js';
import { dealGame } from '../../src/app/play/deals.js';
import { lineOf } from '../../src/game/game.js';
import { formatGame } from '../../src/notation/game-file.js';
import { instructionOf } from '../../src/plain/commands.js';
import { answer } from '../../src/worker/answers.js';
import { appWith } from '../support/app.js';
import { SEEDED } from '../support/games.js';

const LINES =
  `4 1,8 10,send 1,deal,undo,redo,rewind,forward,mark,lines,go start,go 1,hint,play,goal,coach,set tutor on,analyse,plan 2,finish,review,
practice,learn,learn 3,lessons,puzzle 1,skip,winnable,back,show me,hindsight,play out,next,previous,mistake,better,try again,take over,close,new,new seed 42,daily,
restart,pause,resume,resume 1,resume 2,replay,replay 1,replay 2,give up,give up 1,give up 2,export,stats,find king,,`.split(
    /,\n?/,
  );

const WAYS_IN = {
  play: [],
  analysis: ['analyse'],
  replay: ['replay 2'],
  review: ['review', 'mistake'],
  plan: ['review', 'mistake', 'better'],
  'a move held back': ['set tutor on', 'deal'],
  "the coach's game": ['give up', 'coach'],
  practice: ['practice'],
  'a puzzle': ['puzzle 1', 'hint', 'hint'],
  'a lesson': ['review', 'mistake', 'learn'],
  'a try': ['review', 'mistake', 'try again'],
};

const { position } = dealGame({ seed: '42', suits: 4 });
const OWN = { id: 'own', source: 'own', position, solution: [{ kind: 'cards', from: 3, to: 0, count: 1 }] };
const UNKNOWN = { status: 'unknown', moves: [], nodes: 0 };

/** The searches that draw at random or are limited by time get an answer at once. The others are made once each. */
const answers = new Map();
function answerTo(query) {
  if (query.topic === 'coach-game') return { finding: { won: false, moves: OWN.solution } };
  if (query.topic === 'proof' || query.topic === 'compare') return { finding: UNKNOWN };
  const key = JSON.stringify({ ...query, id: undefined, knowledge: undefined });
  if (!answers.has(key)) answers.set(key, answer(query, { cancelled: () => false, onProgress: () => {} }));
  return answers.get(key);
}

/** What a save holds of a game, apart from its clock. */
const stateOf = ({ game, givenUp, helped, hinted }) => ({ game, givenUp, helped, hinted });

test.each(Object.entries(WAYS_IN))(
  'from %s, no request changes, gives up or exports a game that is neither on show nor named',
  (_, wayIn) => {
    const check = (lines) => {
      const saved = appWith(dealGame({ seed: 'other', suits: 4 }));
      saved.play('deal');
      const app = appWith(undefined, { own: [OWN] });
      app.play('deal');
      const games = new Map(
        [app.model.attempt, { ...saved.model.attempt, id: 'other' }].map((game) => [game.id, game]),
      );
      app.do('listed', { games: [...games.values()] });
      for (const line of [...wayIn, ...lines]) {
        const shown = attemptShown(app.model);
        const { actions = [], report } = instructionOf(line, app.model);
        const allowed = [shown.id, ...actions.map(({ id }) => id)];
        const before = new Map([...games, [app.model.attempt.id, app.model.attempt]]);
        app.effects.length = 0;
        for (const action of actions) app.store.dispatch(action);
        for (const { id, purpose } of app.effects.filter(({ kind }) => kind === 'open'))
          app.do('opened', { attempt: games.get(id), purpose });
        while (app.awaited) app.do('answer', { query: openQuery(app.model), answer: answerTo(app.awaited) });
        const touched = [app.model.attempt, ...app.effects.flatMap(({ attempt }) => attempt ?? [])];
        for (const attempt of touched) {
          const was = before.get(attempt.id);
          if (was && !allowed.includes(attempt.id)) expect(stateOf(attempt), line).toEqual(stateOf(was));
        }
        for (const attempt of touched) games.set(attempt.id, attempt);
        if (line === 'export' && !app.model.away) {
          expect(report(app.model)).toEqual([formatGame(shown.game).trimEnd()]);
          if (app.mode.kind === 'replay') expect(lineOf(shown.game)).toEqual(app.mode.moves);
        }
      }
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 6 }), check), {
      ...SEEDED,
      numRuns: 20,
      examples: [[['restart']], [['give up']], [['export']]],
    });
  },
);
