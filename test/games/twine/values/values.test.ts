import { describe, expect, it } from "vitest";
import {
  describeValue,
  toHarloweSource,
} from "../../../../src/games/twine/harlowe/values/describe.js";
import { matchesPattern } from "../../../../src/games/twine/harlowe/values/matches.js";
import {
  enforceValueLimits,
  MAX_VALUE_SIZE,
  sizeOfValue,
} from "../../../../src/games/twine/harlowe/values/runtime.js";
import { escapeInput } from "../../../../src/games/twine/harlowe/values/text.js";
import type { Value } from "../../../../src/games/twine/harlowe/values/value.js";
import {
  changer,
  dm,
  ds,
  expectOutcome,
  hook,
  many,
  newCaller,
  type Outcome,
  p,
  rgb,
  type,
} from "./samples.js";

describe("values", () => {
  it.each<[Value, string, string]>([
    [1, "the number 1", "1"],
    ["", "an empty string", '""'],
    ["😀".repeat(31), `the string "${"😀".repeat(30)}…"`, `"${"😀".repeat(31)}"`],
    [[true], "an array of 1 item", "(a:true)"],
    [dm({ b: 1, a: ds(2) }), "a datamap of 2 names", '(dm:"a",(ds:2),"b",1)'],
    [p("p", "a", many("digit")), "a (p:) pattern", '(p:"a",...digit)'],
    [rgb(0, 0, 0), "a colour", "black"],
    [rgb(0, 0, 255, 0.5), "a colour", "(hsl:240,1,0.5,0.5)"],
    [hook("door", 2), "a hook name", "?door's (2)"],
    [changer("a", "b"), "a changer", "(a:)+(b:)"],
  ])("%j is called %s, and written %s", (value, description, source) => {
    expect([describeValue(value), toHarloweSource(value)]).toEqual([description, source]);
  });

  const wrapped = (times: number, wrap: (value: Value) => Value) =>
    Array.from({ length: times }).reduce(wrap, 0);

  it("counts a shared part each time that it is held, but visits it once", () => {
    expect(sizeOfValue(["ab", dm({ c: 1 })])).toBe(7);
    expect(sizeOfValue(wrapped(50, (value) => [value, value]))).toBe(2 ** 51 - 2);
  });

  it("refuses a value just past the limit of size or depth", () => {
    for (const value of ["a".repeat(MAX_VALUE_SIZE), wrapped(30, (value) => [value])]) {
      expect(enforceValueLimits(value)).toBe(value);
      expectOutcome(() => enforceValueLimits([value]), /at most/);
    }
  });
});

describe("string patterns", () => {
  it.each<[Value, string, Outcome]>([
    [p("p", many("alnum"), "s"), "keys", true],
    [p("p", type("str"), "!", type("str")), escapeInput("a!b"), true],
    [p("p", p("p-either", "a", "ab"), "c"), "abc", true],
    [p("p", p("p-opt", "a"), "a"), "a", true],
    [p("p-many", 2, 3, type("digit")), "1", false],
    [p("p-many", 2, 3, type("digit")), "123", true],
    [p("p-many", 2, 3, type("digit")), "1234", false],
    [p("p-not", "a", type("digit")), "😀", true],
    [p("p-not", "a", type("digit")), "7", false],
    [p("p", p("p-before", "ab"), many("alnum")), "abc", true],
    [p("p", p("p-not-before", "ab"), many("alnum")), "abc", false],
    [p("p-ins", p("p", "é", type("lowercase"))), "ÉA", true],
    [p("p", "a.*"), "abc", false],
  ])("%j against %j gives %j", (pattern, text, expected) => {
    expectOutcome(() => matchesPattern(pattern, text, newCaller()), expected);
  });

  it.each<[string, Value, number, Outcome]>([
    ["a long run", p("p-many", "a"), 50_000, true],
    ["nested repeats", p("p", p("p-many", p("p-many", "a")), "b"), 100, false],
    ["too much backtracking", p("p", type("str"), type("str"), "b"), 50_000, /Out of budget/],
    ["endless repeats of nothing", p("p-many", 1e15, ""), 1, /Out of budget/],
  ])("comes to an end on %s", (_, pattern, length, expected) => {
    expectOutcome(() => matchesPattern(pattern, "a".repeat(length), newCaller()), expected);
  });
});
