const REDRAW_MS = 200;
const LOG_MS = 2000;
const BACK_AND_ERASE = "\r\u001b[K";

export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** One line that keeps rewriting itself. A short task, or a pipe, never sees it. */
export function progressLine(terminal: Terminal) {
  let lastDrawn = performance.now();
  let showing = false;
  return {
    show(words: () => string): void {
      if (!terminal.isTTY || performance.now() - lastDrawn < REDRAW_MS) return;
      terminal.write(BACK_AND_ERASE + words());
      lastDrawn = performance.now();
      showing = true;
    },
    clear(): void {
      if (showing) terminal.write(BACK_AND_ERASE);
    },
  };
}

/** The same on a terminal. A pipe, such as a nightly job's log, gets a plain line now and then. */
export function progressLog(terminal: Terminal): ReturnType<typeof progressLine> {
  if (terminal.isTTY) return progressLine(terminal);
  let lastWritten = Number.NEGATIVE_INFINITY;
  return {
    show(words) {
      if (performance.now() - lastWritten < LOG_MS) return;
      terminal.write(`${words()}\n`);
      lastWritten = performance.now();
    },
    clear() {},
  };
}
