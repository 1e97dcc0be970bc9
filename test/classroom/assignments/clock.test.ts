import { expect, it } from "vitest";
import { readClock } from "../../../src/classroom/assignments/clock.js";

const MINUTE = 60_000;
const at = (minute: number) => new Date(minute * MINUTE).toISOString();

/** Events are written as in "start 0, pause 3, extend 4 by 5 for ada". */
function clockOf(rules, events: string, since: number, now: number, pupils = ["ada"]) {
  const parsed = events
    .split(", ")
    .filter(Boolean)
    .map((event) => {
      const [type, minute, , minutes, , pupil] = event.split(" ");
      return { type, at: at(Number(minute)), minutes: Number(minutes), pupil };
    });
  const assignment = {
    rules: { ...rules, closes: rules.closes && at(rules.closes) },
    events: parsed,
  };
  const { status, used, left } = readClock(assignment, pupils, since * MINUTE, now * MINUTE);
  return [status, used / MINUTE, left / MINUTE];
}

it.each([
  ["no limit", {}, "start 0", 2, 9, ["running", 7, Infinity]],
  ["a limit, from entering", { minutes: 10 }, "start 0", 2, 9, ["running", 7, 3]],
  ["a limit that is reached", { minutes: 10 }, "start 0", 2, 12, ["over", 10, 0]],
  ["the waiting room", { minutes: 10 }, "", 2, 50, ["waiting", 0, 10]],
  ["a start after entering", { minutes: 10 }, "start 5", 2, 9, ["running", 4, 6]],
  ["a pause", { minutes: 10 }, "start 0, pause 4", 0, 50, ["paused", 4, 6]],
  ["a pause that is over", { minutes: 10 }, "start 0, pause 4, start 20", 0, 21, ["running", 5, 5]],
  ["entering in a pause", { minutes: 10 }, "start 0, pause 4, start 20", 9, 21, ["running", 1, 9]],
  ["an end", { minutes: 10 }, "start 0, end 4", 0, 9, ["over", 4, 6]],
  ["a closing time first", { minutes: 10, closes: 6 }, "start 0", 2, 5, ["running", 3, 1]],
  ["a closing time that has passed", { closes: 6 }, "start 0", 2, 50, ["over", 4, 0]],
  ["an extension", { minutes: 10 }, "start 0, extend 8 by 5", 0, 12, ["running", 12, 3]],
  [
    "an extension long after the limit",
    { minutes: 10 },
    "start 0, extend 40 by 5",
    0,
    41,
    ["running", 11, 4],
  ],
  [
    "an extension long after closing",
    { closes: 10 },
    "start 0, extend 40 by 5",
    0,
    41,
    ["running", 11, 4],
  ],
  [
    "extra time before entering",
    { minutes: 10 },
    "start 0, extend 1 by 5 for ada",
    3,
    4,
    ["running", 1, 14],
  ],
  [
    "another pupil's extra time",
    { minutes: 10 },
    "start 0, extend 1 by 5 for sam",
    0,
    11,
    ["over", 10, 0],
  ],
])("with %s", (_, rules, events, since, now, expected) => {
  expect(clockOf(rules, events, since, now)).toEqual(expected);
});

it("gives a team the time of the member with the most, and not the sum", () => {
  const events = "start 0, extend 1 by 5 for ada, extend 1 by 3 for sam";
  expect(clockOf({ minutes: 10 }, events, 0, 11, ["sam", "ada"])).toEqual(["running", 11, 4]);
});
