import type { Host } from '../app/host.js';
import type { Abilities } from '../screen/look.js';
import { Screen } from '../screen/screen.js';
import type { Input } from '../terminal/input.js';
import { onSuspend } from '../terminal/signals.js';
import type { Terminal } from '../terminal/terminal.js';
import { Painter } from './painter.js';

export interface Exits {
  readonly quit: () => void;
  readonly hangUp: () => void;
}

/** Plays the game on a terminal. It resolves once the first frame is drawn, and calls an exit when it is over. */
export async function runScreen(host: Host, terminal: Terminal, abilities: Abilities, exits: Exits): Promise<void> {
  const screen = new Screen(host, abilities, terminal.size(), () => performance.now());
  const painter = new Painter(abilities.colours);
  let pending: NodeJS.Immediate | undefined;
  let stale = false;
  let wake: NodeJS.Timeout | undefined;

  function draw(): void {
    // Stored first, shown second.
    host.commit();
    clearImmediate(pending);
    clearTimeout(wake);
    pending = undefined;
    if (!terminal.entered) return;
    terminal.setMouse(host.model().settings.mouse);
    if (stale) painter.forget();
    terminal.paint(painter.strokesFor(screen.picture()), stale);
    stale = false;
    const rest = screen.restingTime();
    if (rest !== undefined) wake = setTimeout(() => host.dispatch({ kind: 'tick' }), rest);
  }

  function drawSoon(): void {
    pending ??= setImmediate(draw);
  }

  function redraw(): void {
    screen.resize(terminal.size());
    stale = true;
    drawSoon();
  }

  function leave(): void {
    screen.suspend(true);
    host.commit();
    terminal.leave();
  }

  function enter(): void {
    terminal.enter();
    screen.suspend(false);
    redraw();
  }

  const suspend = onSuspend(leave, enter);

  function takeAll(inputs: readonly Input[]): void {
    // With no shell to stop for, Ctrl-Z only left the screen, and Enter brings it back.
    const heard = terminal.entered ? inputs : [];
    if (!terminal.entered) enter();
    for (const input of heard) {
      const key = input.kind === 'key' ? input.key : undefined;
      if (key === 'ctrl-z') suspend();
      else if (key === 'ctrl-l') redraw();
      else if (key === 'ctrl-c' || screen.take(input)) exits.quit();
    }
    draw();
  }

  host.subscribe(drawSoon);
  terminal.enter();
  draw();
  terminal.listen({ onInputs: takeAll, onResize: redraw, onHangUp: exits.hangUp });
}
