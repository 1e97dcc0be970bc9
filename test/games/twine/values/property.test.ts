import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  getProperty,
  resolveRandomKey,
  withoutProperty,
  withProperty,
} from "../../../../src/games/twine/harlowe/values/property.js";
import { escapeInput } from "../../../../src/games/twine/harlowe/values/text.js";
import type { Value } from "../../../../src/games/twine/harlowe/values/value.js";
import {
  anyValue,
  dm,
  ds,
  expectOutcome,
  expectSavableOrRefused,
  hook,
  newCaller,
  type Outcome,
  rgb,
} from "./samples.js";

describe("properties", () => {
  it.each<[Value, Value, Outcome]>([
    [[5, 6, 7], "2nd", 6],
    [[5, 6, 7], "3rdlast", 5],
    [[5, 6, 7], -1, 7],
    [[5, 6, 7], "lastto2nd", [6, 7]],
    [[5, 6, 7], "9thlastTo2nd", [5, 6]],
    [
      [5, 6, 7],
      [3, "1st"],
      [7, 5],
    ],
    [[5, 6, 7], "random", 7],
    [[5, 6, 7], 4, /no position 4/],
    [[5, 6, 7], 0, /no position 0/],
    [[5, 6, 7], "constructor", /Use a position/],
    [[], "random", /nothing to pick/],
    ["a😀c", "length", 3],
    ["a😀c", [2, 1], "😀a"],
    [escapeInput("a$b"), "2ndtolast", escapeInput("$b")],
    [dm({ "who?": 1 }), escapeInput("who?"), 1],
    [dm({ length: false, b: 2 }), ["b", "length"], [2, false]],
    [dm({ a: 1 }), "__proto__", /No name in this datamap/],
    [ds(1, 2), "length", 2],
    [ds(1, 2), "1st", /Use an array/],
    [rgb(0, 0, 255), "h", 240],
    [rgb(0, 0, 255), "stops", /not supported/],
    [hook("door"), "2ndlast", hook("door", -2)],
    [hook("door"), "1stto3rd", hook("door", 1, 2, 3)],
    [hook("page"), "links", hook("page", "links")],
    [hook("page", "links"), "1st", /not supported/],
    [0, "length", /inside the number 0/],
  ])("%j's %j gives %j", (owner, key, expected) => {
    expectOutcome(() => getProperty(owner, key, newCaller()), expected);
  });

  it.each<[Value, Value, Value, Outcome]>([
    [[5, 6], "last", 0, [5, 0]],
    [[5, 6], 3, 0, [5, 6, 0]],
    [[5, 6], 4, 0, /gap/],
    [[5, 6], [2, 1], "ab", ["b", "a"]],
    [[5, 6], [2, 1], [0], /each of the 2 places/],
    ["a😀c", 2, "b", "abc"],
    ["abc", 2, "xy", /one character/],
    [dm({ "a!": 1, b: 2 }), escapeInput("a!"), 3, dm({ "a!": 3, b: 2 })],
    [dm({}), escapeInput("a!"), 3, dm({ [escapeInput("a!")]: 3 })],
    [ds(1), 1, 2, /parts to change/],
  ])("setting %j's %j to %j gives %j", (owner, key, value, expected) => {
    expectOutcome(() => withProperty(owner, key, value, newCaller()), expected);
  });

  it.each<[Value, Value, Outcome]>([
    [[5, 6, 7], [1, -1], [6]],
    ["a😀c", "2nd", "ac"],
    [dm({ a: 1, b: 2 }), "a", dm({ b: 2 })],
  ])("moving %j's %j leaves %j", (owner, key, expected) => {
    expectOutcome(() => withoutProperty(owner, key, newCaller()), expected);
  });

  it("settles a random position with one roll, and leaves a datamap's name alone", () => {
    const caller = newCaller();
    const owners = [[5, 6, 7], [5], dm({ random: 1 })];
    expect(owners.map((owner) => resolveRandomKey(owner, "random", caller))).toEqual([
      3,
      1,
      "random",
    ]);
    expect(caller.dice).toEqual([3]);
  });

  it("gives something that a save can hold, or an author's error", () => {
    const property = fc.property(anyValue, anyValue, anyValue, (owner, key, value) => {
      expectSavableOrRefused(() => getProperty(owner, key, newCaller()));
      expectSavableOrRefused(() => withProperty(owner, key, value, newCaller()));
      expectSavableOrRefused(() => withoutProperty(owner, key, newCaller()));
    });
    fc.assert(property, { numRuns: 1000 });
  });
});
