import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { IGame } from "../engine/state.js";

export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

/**
 * One JSON object a line on standard error, or plain lines where that is a terminal.
 * Never log a form, a cookie or an IP address.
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
  const line = stripControls([clock, level, msg, ...details].join(" "));
  return err ? `${line}\n${err.stack}\n` : `${line}\n`;
}

/** Replaces control characters, which a terminal would obey if a game's text held any. */
export function stripControls(text: string): string {
  return text.replace(/\p{Cc}/gu, "\ufffd");
}

/** Logs an error in one game's code and returns nothing, so that a page about many games still shows. */
export function catchGameError<T>(game: IGame, log: Log, task: () => T): T | undefined {
  try {
    return task();
  } catch (error) {
    log.error({ err: error, game: game.id }, "The game failed");
    return undefined;
  }
}
