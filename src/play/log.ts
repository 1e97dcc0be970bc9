import { destination, type Logger, pino, stdTimeFunctions } from "pino";

export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

/**
 * One JSON object a line on standard error, or plain lines where that is a terminal.
 * Never give it a form, a cookie or an address.
 */
export function makeLog(): Log {
  const output = destination({ fd: 2, sync: true });
  // A log on a full disk or a closed pipe must not stop play.
  output.on("error", () => {});
  const forPeople = { write: (line: string) => output.write(plainLine(line)) };
  const formatters = { level: (label: string) => ({ level: label }) };
  const options = { base: null, timestamp: stdTimeFunctions.isoTime, formatters };
  return pino(options, process.stderr.isTTY ? forPeople : output);
}

export function plainLine(json: string): string {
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
