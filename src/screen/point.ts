import { emptyHanded, pickUp, putDown } from './board/controls.js';
import { indexAt } from './board/timeline.js';
import { clickRow } from './pages/pages.js';
import { press } from './press.js';
import { sceneOf } from './scene.js';
import type { Point, Reaction, Stage, Target, Zone } from './view.js';

const DOUBLE_CLICK_MS = 500;

export interface Gesture extends Point {
  readonly event: 'press' | 'drag' | 'release' | 'other-press' | 'wheel-up' | 'wheel-down';
}

const zoneAt = (stage: Stage, { x, y }: Point): Zone | undefined =>
  sceneOf(stage).zones?.findLast(
    (zone) => x >= zone.x && x < zone.x + zone.width && y >= zone.y && y < zone.y + zone.height,
  );

function clickColumn(stage: Stage, { column, count }: Extract<Target, { kind: 'column' }>): Reaction {
  const { view, now } = stage;
  const { held, grab } = view;
  if (held && held.column !== column) return putDown(stage, held, column);
  const picked = pickUp(stage, column, count);
  if (!held || picked.view.held?.count !== held.count)
    return { ...picked, view: { ...picked.view, grab: { at: now } } };
  // The same cards again: quickly is a double click, and slowly is a change of mind.
  return grab && now - grab.at <= DOUBLE_CLICK_MS ? putDown(stage, held, column) : { view: emptyHanded(view) };
}

function click(stage: Stage, point: Point): Reaction {
  const { view, model } = stage;
  if (model.playout) return press(stage, 'escape');
  const zone = zoneAt(stage, point);
  if (!zone) return { view: emptyHanded(view) };
  const { target } = zone;
  if (target.kind === 'key') return press(stage, target.key);
  if (target.kind === 'row') return view.page ? clickRow(stage, view.page, target.row) : { view };
  if (!model.replay) return target.kind === 'column' ? clickColumn(stage, target) : { view };
  return {
    view,
    actions:
      target.kind === 'timeline' ? [{ kind: 'seek', index: indexAt(model.replay, point.x - zone.x, zone.width) }] : [],
  };
}

function drag(stage: Stage, { x, y, event }: Gesture): Reaction {
  const { view } = stage;
  const { held, grab } = view;
  if (!held || !grab) return { view };
  const target = zoneAt(stage, { x, y })?.target;
  const column = target?.kind === 'column' ? target.column : undefined;
  if (event === 'drag') {
    // A hand that slips within the column is still clicking.
    const pointer = grab.pointer || column !== held.column ? { x, y } : undefined;
    return { view: { ...view, cursor: column ?? view.cursor, grab: { ...grab, pointer } } };
  }
  if (column !== undefined && column !== held.column) return putDown(stage, held, column);
  return { view: grab.pointer ? emptyHanded(view) : view };
}

/** What the mouse means, on whichever screen is showing. */
export function point(stage: Stage, gesture: Gesture): Reaction {
  const { view, model } = stage;
  if (!model.settings.mouse) return { view };
  switch (gesture.event) {
    case 'press':
      return click(stage, gesture);
    case 'drag':
    case 'release':
      return drag(stage, gesture);
    case 'other-press':
      return { view: emptyHanded(view) };
    case 'wheel-up':
      return view.page || model.replay ? press(stage, view.page ? 'up' : 'left') : { view };
    case 'wheel-down':
      return view.page || model.replay ? press(stage, view.page ? 'down' : 'right') : { view };
  }
}
