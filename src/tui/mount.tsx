import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { render } from 'ink';
import { Component, type ReactElement, type ReactNode } from 'react';
import { App, Themed } from './App.js';
import { StatusBar } from './board/StatusBar.js';
import { type Root, RootContext } from './hooks/useLayout.js';
import { isAlike, StoreContext } from './hooks/useScreen.js';
import type { State } from './state.js';
import type { ScreenStore } from './store.js';

/** Ink would draw an error's stack on the screen. This hands the error to the program, which tells it in one line. */
class Boundary extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: Error): void {
    queueMicrotask(() => {
      throw error;
    });
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

interface Region {
  /** Draws it from the store's state of now. */
  refresh(): void;
  frame(): string;
  unmount(): void;
}

/** Starts Ink on a stream of our own. Given the terminal, it would clear the scrollback with each full-height frame. */
function regionOf(store: ScreenStore, element: ReactElement): Region {
  const changes = new EventEmitter().setMaxListeners(0);
  let state = store.state();
  let frame = '';
  const held: ScreenStore = {
    ...store,
    state: () => state,
    subscribe(listener) {
      changes.on('change', listener);
      return () => void changes.off('change', listener);
    },
  };
  const stdout = Object.defineProperties(new EventEmitter(), {
    columns: { get: () => state.size.width },
    write: {
      value(text: string): void {
        frame = text;
      },
    },
  }) as NodeJS.WriteStream;
  const { unmount } = render(
    <Boundary>
      <StoreContext value={held}>
        <Themed>{element}</Themed>
      </StoreContext>
    </Boundary>,
    // In debug mode Ink writes one whole frame for each render, at once, even under CI.
    { stdout, debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false },
  );
  return {
    frame: () => frame,
    unmount,
    refresh() {
      state = store.state();
      changes.emit('change');
    },
  };
}

/** Whether nothing has changed but the time played, which only the status bar shows. */
const isTick = (before: State, after: State): boolean =>
  !after.animation &&
  after.model.countedTo !== undefined &&
  isAlike(before, after, 'now', 'model') &&
  isAlike(before.model, after.model, 'countedTo', 'attempt') &&
  isAlike(before.model.attempt, after.model.attempt, 'milliseconds');

interface Mounted {
  readonly root: Root;
  /** The rows of the latest frame. */
  rows(): string[];
  unmount(): void;
}

/**
 * Has Ink draw the game. Ink builds every cell of a tree for each frame, which is too dear for a clock that ticks all
 * day. So between inputs the status bar is drawn as a tree of its own, and its row takes the place of the first.
 */
export function mount(store: ScreenStore): Mounted {
  chalk.level = store.state().abilities.colours;
  const root: Root = { current: null };
  let drawn = store.state();
  let ticked = false;
  let status: Region | undefined;
  const whole = regionOf(
    store,
    <RootContext value={root}>
      <App />
    </RootContext>,
  );

  function refresh(): void {
    ticked = drawn !== store.state() && isTick(drawn, store.state());
    drawn = store.state();
    if (ticked) status ??= regionOf(store, <StatusBar />);
    (ticked ? status : whole)?.refresh();
  }

  store.subscribe(refresh);
  // The first layout may have told the store its measures.
  refresh();
  return {
    root,
    rows() {
      const rows = whole.frame().split('\n');
      return ticked && status ? rows.with(0, status.frame()) : rows;
    },
    unmount() {
      whole.unmount();
      status?.unmount();
    },
  };
}
