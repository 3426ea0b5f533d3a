import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { render } from 'ink';
import { Component, type ReactNode } from 'react';
import { App } from './App.js';
import { type Root, RootContext, type StateSource, StoreContext } from './hooks.js';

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

interface Mounted {
  readonly root: Root;
  /** The rows of the latest frame. */
  rows(): string[];
  unmount(): void;
}

/** Starts Ink on a stream of our own. Given the terminal, it would clear the scrollback with each full-height frame. */
export function mount(store: StateSource): Mounted {
  chalk.level = store.state().abilities.colours;
  const root: Root = { current: null };
  let frame = '';
  const write = (text: string): void => {
    frame = text;
  };
  const columns = { get: () => store.state().size.width };
  const stdout = Object.defineProperties(new EventEmitter(), {
    columns,
    write: { value: write },
  }) as NodeJS.WriteStream;
  const { unmount } = render(
    <Boundary>
      <StoreContext value={store}>
        <RootContext value={root}>
          <App />
        </RootContext>
      </StoreContext>
    </Boundary>,
    // In debug mode Ink writes one whole frame for each render, at once, even under CI.
    { stdout, debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false },
  );
  return { root, unmount, rows: () => frame.split('\n') };
}
