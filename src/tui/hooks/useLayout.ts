// Questions to Ink's layout: what lies under the mouse, where something is, and how tall it came out.
import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import type { Size } from '../../terminal/terminal.js';
import type { Point, Target } from '../state.js';

interface Bounds extends Point, Size {}

export interface Hit extends Bounds {
  readonly target: Target;
}

export type Root = RefObject<DOMElement | null>;

export const RootContext = createContext<Root>({ current: null });

const targets = new WeakMap<DOMElement, Target>();

/** A ref that makes its `<Box>` answer to the mouse. */
export const clickable =
  (target: Target) =>
  (element: DOMElement | null): void =>
    void (element && targets.set(element, target));

const contains = ({ x, y, width, height }: Bounds, point: Point): boolean =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** Every target in the order of drawing. With a point, only those that show there. */
function hitsIn(element: DOMElement | null, origin: Point, point?: Point): Hit[] {
  if (!element?.yogaNode || element.nodeName === 'ink-text') return [];
  const { left, top, width, height } = element.yogaNode.getComputedLayout();
  const bounds = { x: origin.x + left, y: origin.y + top, width, height };
  const inside = !point || contains(bounds, point);
  if (!inside && element.style.overflowY === 'hidden') return [];
  const target = inside && targets.get(element);
  const children = element.childNodes.flatMap((child) => hitsIn(child as DOMElement, bounds, point));
  return target ? [{ ...bounds, target }, ...children] : children;
}

const ORIGIN = { x: 0, y: 0 };

export const hitAt = (root: Root, point: Point): Hit | undefined => hitsIn(root.current, ORIGIN, point).at(-1);

/** Where each target lay in the last frame. */
export const useHits = (): Hit[] => hitsIn(useContext(RootContext).current, ORIGIN);

/** A ref for a `<Box>`, whose height is told after each layout. */
export function useHeight(onHeight: (height: number) => void): Root {
  const ref = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (ref.current) onHeight(measureElement(ref.current).height);
  });
  return ref;
}
