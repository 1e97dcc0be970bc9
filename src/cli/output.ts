/** Ends a command with exit code 1, and a message that says what went wrong and what to do. */
export class CommandError extends Error {
  override readonly name = "CommandError";
}

/** A path as it would be typed in a shell. */
export function quoteArgument(path: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`;
}

const REDRAW_MS = 200;
const LOG_MS = 2000;
const BACK_AND_ERASE = "\r\u001b[K";

interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A progress line that rewrites itself. It is not shown for a short task, or in a pipe. */
export function createProgressLine(terminal: Terminal) {
  let lastDrawn = performance.now();
  let isShowing = false;
  return {
    show(format: () => string): void {
      if (!terminal.isTTY || performance.now() - lastDrawn < REDRAW_MS) return;
      terminal.write(BACK_AND_ERASE + format());
      lastDrawn = performance.now();
      isShowing = true;
    },
    clear(): void {
      if (isShowing) terminal.write(BACK_AND_ERASE);
    },
  };
}

/** Runs a search of a game, and shows on standard error how many states it has found. */
export function withSearchProgress<T>(
  game: string,
  search: (onProgress: (states: number) => void) => Promise<T>,
): Promise<T> {
  const line = createProgressLine(process.stderr);
  return search((states) =>
    line.show(() => `Searching ${game}: ${states.toLocaleString("en")} states`),
  ).finally(line.clear);
}

/** Like `createProgressLine`, but a pipe, such as a nightly job's log, gets a line now and then. */
export function createProgressLog(terminal: Terminal): ReturnType<typeof createProgressLine> {
  if (terminal.isTTY) return createProgressLine(terminal);
  let lastWritten = Number.NEGATIVE_INFINITY;
  return {
    show(format) {
      if (performance.now() - lastWritten < LOG_MS) return;
      terminal.write(`${format()}\n`);
      lastWritten = performance.now();
    },
    clear() {},
  };
}
