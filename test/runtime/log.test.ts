import { expect, it } from "vitest";
import { formatForTerminal } from "../../src/runtime/log.js";

it("formats a log line for a terminal, without control characters", () => {
  const entry = { level: "warn", time: "2026-01-01T10:00:00Z", game: "tale", msg: "a\u001b[2Jb" };
  expect(formatForTerminal(JSON.stringify(entry))).toMatch(
    /^\d\d:\d\d:00 warn a\ufffd\[2Jb game=tale\n$/,
  );
});
