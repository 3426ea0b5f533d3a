import type { Replay } from '../../app/model.js';
import type { Reaction, Stage } from '../view.js';

const STRIDES: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  up: -10,
  down: 10,
  'page-up': -10,
  'page-down': 10,
  home: -Infinity,
  end: Infinity,
};

export function pressInReplay(stage: Stage, replay: Replay, key: string): Reaction | undefined {
  const { typed = '' } = stage.view;
  const view = { ...stage.view, typed: undefined };
  const seek = (index: number): Reaction => ({ view, actions: [{ kind: 'seek', index }] });
  if (/^\d$/.test(key)) return { view: { ...view, typed: (typed + key).slice(-6) } };
  if (STRIDES[key]) return seek(replay.index + STRIDES[key]);
  switch (key) {
    case 'backspace':
      return { view: { ...view, typed: typed.slice(0, -1) } };
    case 'enter':
      return typed ? seek(Number(typed)) : { view, actions: [{ kind: 'take-over' }] };
    case 'escape':
      return { view, actions: typed ? [] : [{ kind: 'close-replay' }] };
    case ' ':
    case 'p':
      return { view, actions: [{ kind: 'play-replay' }] };
    case 'w':
      return seek(replay.review?.lastWinnable ?? replay.index);
    default:
      return ['q', '?'].includes(key) ? undefined : { view };
  }
}
