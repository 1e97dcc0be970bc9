import { destination, type Logger, pino, stdTimeFunctions } from "pino";

export type Log = Pick<Logger, "debug" | "info" | "warn" | "error">;

/** One JSON object a line, on standard error. Never give it a form, a cookie or an address. */
export function makeLog(level = "info"): Log {
  const output = destination({ fd: 2, sync: true });
  // A log on a full disk or a closed pipe must not stop play.
  output.on("error", () => {});
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, base: null, timestamp: stdTimeFunctions.isoTime, formatters }, output);
}
