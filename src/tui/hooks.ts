// How components read the store and the look, and ask Ink's layout what lies where.

import { type DOMElement, measureElement } from 'ink';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { DEFAULT_SETTINGS } from '../app/settings.js';
import type { Size } from '../terminal/terminal.js';
import type { Measures, Point, State, Target } from './state.js';
import { type Look, lookOf } from './theme/look.js';

/** As much of the store as components need. */
export interface StateSource {
  state(): State;
  subscribe(listener: () => void): () => void;
  measure(measures: Partial<Measures>): void;
}

export const StoreContext = createContext<StateSource | undefined>(undefined);

export function useStore(): StateSource {
  const store = useContext(StoreContext);
  if (!store) throw new Error('the screen has no store');
  return store;
}

export function useScreen(): State {
  const store = useStore();
  return useSyncExternalStore(store.subscribe, store.state);
}

export const isShallowEqual = <Value extends object>(one: Value, other: Value): boolean =>
  (Object.keys({ ...one, ...other }) as (keyof Value)[]).every((key) => one[key] === other[key]);

/** Some values from the state. The component is drawn again only when one of them changes. */
export function useSelected<Values extends object>(select: (state: State) => Values): Values {
  const store = useStore();
  const last = useRef<Values>(undefined);
  return useSyncExternalStore(store.subscribe, () => {
    const next = select(store.state());
    if (!last.current || !isShallowEqual(last.current, next)) last.current = next;
    return last.current;
  });
}

/** A component on its own is drawn without colour. */
export const LookContext = createContext<Look>(lookOf(DEFAULT_SETTINGS, { colours: 0, unicode: true }));

export const useLook = (): Look => useContext(LookContext);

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
