import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILTIN_FUNCTIONS } from "../../../../src/games/twine/harlowe/functions/builtins.js";
import { normaliseName } from "../../../../src/games/twine/harlowe/syntax/ast.js";
import { MacroArguments } from "../../../../src/games/twine/harlowe/values/signature.js";
import { escapeInput } from "../../../../src/games/twine/harlowe/values/text.js";
import type { Value } from "../../../../src/games/twine/harlowe/values/value.js";
import {
  anyColour,
  anyLambda,
  anyNumber,
  anyString,
  anyValue,
  dm,
  ds,
  expectOutcome,
  expectSavableOrRefused,
  lambda,
  many,
  newCaller,
  type Outcome,
  p,
  rgb,
  type,
} from "../values/samples.js";

function call(name: string, values: readonly Value[], caller = newCaller()): Value | undefined {
  const args = new MacroArguments(name, values);
  const [, work] =
    Object.entries(BUILTIN_FUNCTIONS).find(([key]) => key.split(" ").includes(name)) ?? [];
  return work?.(args, caller);
}

const LONG = "a".repeat(100_000);

describe("functions", () => {
  it.each<[string, Value[], Outcome]>([
    ["round", [-0.2], 0],
    ["sqrt", [-1], /no answer/],
    ["pow", [2, 10], 1024],
    ["max", [1, 3, 2], 3],
    ["num", [escapeInput(" -1.5")], -1.5],
    ["num", ["Infinity"], /needs digits/],
    ["str", [1, [true, ["a"]]], "1true,a"],
    ["str", [dm({})], /Try \(source:\)/],
    ["substring", ["a😀cd", -1, 2], "😀cd"],
    ["upperfirst", ["  oLD oak"], "  Old oak"],
    ["words", [" a  b\nc"], ["a", "b", "c"]],
    ["str-reversed", ["a😀"], "😀a"],
    ["str-repeated", [2, "ab"], "abab"],
    ["joined", ["-", "a", "b"], "a-b"],
    ["str-nth", [22], "22nd"],
    ["str-nth", [112], "112th"],
    ["plural", [1, "ox", "oxen"], "1 ox"],
    ["plural", [0, "key"], "0 keys"],
    ["digit-format", ["#,##0.00", -1234.15], "-1,234.15"],
    ["digit-format", ["00", 7.9], "07"],
    ["digit-format", ["#,###", 98765], "8,765"],
    ["split", [",", escapeInput("a!,,b,")], [escapeInput("a!"), "", "b"]],
    ["split", ["", "a😀"], ["a", "😀"]],
    ["split", [many("digit"), "a12b3c"], ["a", "b", "c"]],
    ["trimmed", [" a b\n"], "a b"],
    ["trimmed", [type("digit"), "12a3b45"], "a3b"],
    ["str-find", [p("p-many", type("digit")), "a12b3"], ["12", "3"]],
    ["str-find", [p("p-start", type("alnum")), "abc"], ["a"]],
    ["str-find", [p("p-end", type("alnum")), "abc"], ["c"]],
    ["str-replaced", [1, "?", "", escapeInput("a?b?")], escapeInput("ab?")],
    ["str-replaced", ["a", lambda("via label"), "a-a"], "#1-#2"],
    ["str-replaced", ["a", lambda("via pos"), "a"], /made the number 1/],
    ["range", [1, -1], [-1, 0, 1]],
    ["subarray", [[5, 6, 7], 2, 9], [6, 7]],
    ["repeated", [2, 1, [2]], [1, [2], 1, [2]]],
    [
      "interlaced",
      [
        [1, 2, 3],
        ["a", "b"],
      ],
      [1, "a", 2, "b"],
    ],
    ["unique", [2, [1], 2, [1], "2"], [2, [1], "2"]],
    ["count", ["banana", "an", "b"], 3],
    ["count", [[1, [1], 1], 1], 2],
    ["sorted", ["C", "a10", 10, "b", "a2", -1.5], [-1.5, 10, "a2", "a10", "b", "C"]],
    ["sorted", [lambda("via backwards"), [1], [2]], [[2], [1]]],
    ["sorted", [[2, 1]], /sorts by strings and numbers/],
    ["rotated", [4, "a", "b", "c"], ["c", "a", "b"]],
    ["rotated", [-1, "a", "b", "c"], ["b", "c", "a"]],
    ["rotated-to", [lambda("where big"), 1, 3, 2], [3, 2, 1]],
    [
      "permutations",
      ["a", "b"],
      [
        ["a", "b"],
        ["b", "a"],
      ],
    ],
    ["permutations", [], []],
    ["dm", ["b", 1, "a", 2], dm({ b: 1, a: 2 })],
    ["dm", ["a!", 1, escapeInput("a!"), 2], /twice/],
    ["dm", ["a"], /needs another value/],
    ["dm", [true, 1], /names are strings/],
    ["dm-values", [dm({ b: 1, a: 2 })], [2, 1]],
    ["dm-entries", [dm({ a: 2 })], [dm({ name: "a", value: 2 })]],
    ["dm-altered", [lambda("via pos"), dm({ b: 0, a: 0 })], dm({ a: 1, b: 2 })],
    ["ds", [2, 1, 2], ds(1, 2)],
    ["find", [lambda("where big"), 1, 3, 4], [3, 4]],
    ["find", [lambda("via pos"), 1], /another sort of lambda/],
    ["all-pass", [lambda("where big")], true],
    ["some-pass", [lambda("where big"), 1, 3], true],
    ["none-pass", [lambda("where big"), 1, 3], false],
    ["altered", [lambda("via pos where big"), 0, 9], [0, 2]],
    ["folded", [lambda("making sum"), 1, 3, 4], 8],
    ["folded", [lambda("making sum where big"), 1, 3, 4], 7],
    ["cond", [false, "a", true, "b", "c"], "b"],
    ["cond", [false, "a", "c"], "c"],
    ["cond", [false, "a", 1, "b", "c"], /not a boolean/],
    ["nth", [5, "a", "b"], "a"],
    ["rgb", [1, 2, 256], /from 0 to 255/],
    ["hsl", [-120, 1, 0.5, 0.5], rgb(0, 0, 255, 0.5)],
    ["lch", [1, 0, 0], rgb(255, 255, 255)],
    ["mix", [1, rgb(200, 30, 90), 0, rgb(0, 0, 255)], rgb(200, 30, 90)],
    ["gradient", [90, 0, rgb(1, 2, 3), 1, rgb(0, 0, 0)], rgb(1, 2, 3)],
    ["datapattern", [[1, dm({ a: "b" })]], [type("num"), dm({ a: type("str") })]],
    ["pattern-many", [0, "a"], p("p-many", 0, "a")],
    ["p", [type("num")], /datatype for text/],
    ["p-not", ["ab"], /one character/],
  ])("(%s:) of %j gives %j", (name, values, expected) => {
    expectOutcome(() => call(name, values), expected);
  });

  it.each<[string, Value[], Value, number[]]>([
    ["random", [6, 3], 6, [4]],
    ["random", [2], 2, [3]],
    ["random", [4, 4], 4, []],
    ["either", ["a", "b"], "b", [2]],
    ["either", ["a"], "a", []],
    ["shuffled", [1, 2, 3], [1, 2, 3], [2, 3]],
  ])("(%s:) of %j gives %j, from dice of %j sides", (name, values, expected, dice) => {
    const caller = newCaller();
    expect([call(name, values, caller), caller.dice]).toEqual([expected, dice]);
  });

  it.each<[string, Value[]]>([
    ["range", [1, 1e15]],
    ["random", [1, 1e15]],
    ["repeated", [1e15, 1]],
    ["str-repeated", [1e15, "a"]],
    ["joined", [LONG, ...Array(10_000).fill("")]],
    ["permutations", Array(200).fill(1)],
    ["str-replaced", ["a", LONG, LONG]],
    ["count", [LONG, ...Array(10_000).fill("b")]],
    ["str", Array(10_000).fill(LONG)],
  ])("(%s:) refuses to do or make too much", (name, values) => {
    expectOutcome(() => call(name, values), /at most|Out of budget/);
  });

  const names = Object.keys(BUILTIN_FUNCTIONS).flatMap((key) => key.split(" "));

  it("gives each name one meaning", () => {
    expect(new Set(names.map(normaliseName)).size).toBe(names.length);
  });

  it("gives something that a save can hold, or an author's error", () => {
    // Values of one or two kinds get past a function's checks far more often than a jumble does.
    const kinds = fc.constantFrom<fc.Arbitrary<Value>>(
      anyValue,
      anyNumber,
      anyString,
      anyColour,
      anyLambda,
    );
    const lists = fc
      .tuple(kinds, kinds)
      .chain((pair) => fc.array(fc.oneof(...pair), { maxLength: 5 }));
    const property = fc.property(lists, (values) => {
      for (const [name, work] of Object.entries(BUILTIN_FUNCTIONS)) {
        expectSavableOrRefused(() => work(new MacroArguments(name, values), newCaller()));
      }
    });
    fc.assert(property, { numRuns: 400 });
  });
});
