import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { IGame } from "../engine/state.js";

export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

/**
 * One JSON object a line on standard error, or plain lines where that is a terminal.
 * Never give it a form, a cookie or an address.
 */
export function createLog(): Log {
  const output = destination({ fd: 2, sync: true });
  // A log on a full disk or a closed pipe must not stop play.
  output.on("error", () => {});
  const forPeople = { write: (line: string) => output.write(formatForTerminal(line)) };
  const formatters = { level: (label: string) => ({ level: label }) };
  const options = { base: null, timestamp: stdTimeFunctions.isoTime, formatters };
  return pino(options, process.stderr.isTTY ? forPeople : output);
}

export function formatForTerminal(json: string): string {
  const { level, time, msg, err, ...facts } = JSON.parse(json);
  const details = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  const clock = new Date(time).toTimeString().slice(0, "00:00:00".length);
  const line = printable([clock, level, msg, ...details].join(" "));
  return err ? `${line}\n${err.stack}\n` : `${line}\n`;
}

/** A game's words reach the terminal, which would obey any control characters among them. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\ufffd");
}

/** For a page about many games, which a fault in the code of one must not take down. */
export function catchGameError<T>(game: IGame, log: Log, look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    log.error({ err: error, game: game.id }, "The game failed");
    return undefined;
  }
}
