import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type {
  ArithmeticOperator,
  ComparisonOperator,
} from "../../../../src/games/twine/harlowe/syntax/ast.js";
import {
  applyArithmetic,
  applyComparison,
  valuesEqual,
} from "../../../../src/games/twine/harlowe/values/operators.js";
import { escapeInput } from "../../../../src/games/twine/harlowe/values/text.js";
import type {
  Determiner,
  Operand,
  Value,
} from "../../../../src/games/twine/harlowe/values/value.js";
import {
  anyValue,
  changer,
  dm,
  ds,
  expectOutcome,
  expectSavableOrRefused,
  hook,
  many,
  newCaller,
  type Outcome,
  p,
  rgb,
  type,
} from "./samples.js";

const the = (word: Determiner["word"], of: Determiner["of"]): Determiner => ({
  type: "determiner",
  word,
  of,
});

describe("arithmetic", () => {
  it.each<[Value, ArithmeticOperator, Value, Outcome]>([
    [-7, "%", 4, -3],
    [0, "*", -1, 0],
    [1, "/", 0, /divided by zero/],
    [1e308, "*", 10, /too large/],
    ["oak", "+", 1, /\(str:\) or \(num:\)/],
    ["oak", "*", "ash", /cannot combine/],
    ["banana", "-", "an", "ba"],
    [escapeInput("a-b!"), "-", "-", escapeInput("ab!")],
    [true, "+", true, 2],
    [[1], "+", [1, [2]], [1, 1, [2]]],
    [[1, [2], 1, "1"], "-", [1, [2]], ["1"]],
    [dm({ a: 1, b: 2 }), "+", dm({ a: 3, c: 4 }), dm({ a: 3, b: 2, c: 4 })],
    [ds(3, 1), "+", ds(2, 3), { type: "dataset", items: [1, 2, 3] }],
    [ds(3, 1), "-", ds(3), ds(1)],
    [rgb(250, 100, 0), "+", rgb(250, 0, 0, 0), rgb(255, 60, 0, 0.5)],
    [changer("a"), "+", changer("b"), changer("a", "b")],
    [hook("a", 1), "+", hook("a", 2), hook("a", 1, 2)],
  ])("%j %s %j gives %j", (left, operator, right, expected) => {
    expectOutcome(() => applyArithmetic(operator, left, right, newCaller()), expected);
  });

  it("gives something that a save can hold, or an author's error", () => {
    const operators = fc.constantFrom<ArithmeticOperator>("+", "-", "*", "/", "%");
    const property = fc.property(operators, anyValue, anyValue, (operator, left, right) => {
      expectSavableOrRefused(() => applyArithmetic(operator, left, right, newCaller()));
      expectSavableOrRefused(() => applyArithmetic(operator, left, left, newCaller()));
    });
    fc.assert(property, { numRuns: 500 });
  });
});

describe("comparison", () => {
  it.each<[Operand, ComparisonOperator, Operand, Outcome]>([
    [1, "is", "1", false],
    [["a,b"], "is", ["a", "b"], false],
    [dm({ a: 1, b: [2] }), "is", dm({ b: [2], a: 1 }), true],
    [ds("a", [1], 2), "is", ds(2, "a", [1]), true],
    [[escapeInput('"no!"')], "is", ['"no!"'], true],
    [2, ">=", 2, true],
    ["2", "<", 3, /compares numbers/],
    [escapeInput("o'clock"), "contains", "'c", true],
    ["oak", "contains", "", true],
    ["oak1", "contains", 1, /Only a string/],
    [0, "contains", "key", /not the number 0/],
    [[1], "is in", [[1], 2], true],
    [escapeInput("a?"), "is in", dm({ "a?": false }), true],
    [2.5, "is a", type("int"), false],
    [-3, "is a", type("odd"), true],
    [ds(), "is a", type("empty"), true],
    [[""], "is a", type("empty"), false],
    ["É", "is a", type("uppercase"), true],
    ["ab", "is a", type("lowercase"), false],
    [1, "is a", 1, /comes a datatype/],
    [[1, "a", "b"], "matches", [type("num"), many("str")], true],
    [[type("num"), many("str")], "matches", [1], true],
    [[1, "a", 2], "matches", [type("num"), many("str")], false],
    [dm({ hp: 3 }), "matches", dm({ hp: type("int") }), true],
    [dm({ hp: 3 }), "matches", dm({ mp: type("int") }), false],
    [ds(2, 3), "matches", ds(type("any"), type("even")), true],
    [ds(1, 3), "matches", ds(type("any"), type("even")), false],
    [the("all", [2, 3]), ">", 1, true],
    [the("all", []), ">", 1, true],
    [the("any", [2, "3"]), ">", 1, /compares numbers/],
    [2, "<", the("any", [1, 3]), true],
    [the("all", "ab"), "is", the("any", "bca"), true],
    [the("start", "lantern"), "is", "lan", true],
    [the("end", "lantern"), "is", "lan", false],
    [[2, 3], "is", the("end", [1, 2, 3]), true],
    [the("end", "room 12"), "matches", p("p", " ", many("digit")), true],
    [the("start", "ab"), "contains", "a", /by is or matches/],
  ])("%j %s %j gives %j", (left, operator, right, expected) => {
    expectOutcome(() => applyComparison(operator, false, left, right, newCaller()), expected);
  });

  it.each<[Operand, boolean]>([
    [the("any", "ab"), true],
    [the("all", "ab"), false],
    [the("start", "ab"), false],
    [the("end", "ab"), true],
  ])('%j is not "a" gives %j', (left, expected) => {
    expect(applyComparison("is", true, left, "a", newCaller())).toBe(expected);
  });

  it("finds a value equal to its saved copy, and never throws but for an author's error", () => {
    const operators = fc.constantFrom<ComparisonOperator>(
      "is",
      "contains",
      "is in",
      "is a",
      "matches",
      "<",
    );
    const property = fc.property(operators, anyValue, anyValue, (operator, left, right) => {
      expect(valuesEqual(left, JSON.parse(JSON.stringify(left)))).toBe(true);
      expectSavableOrRefused(() => applyComparison(operator, false, left, right, newCaller()));
    });
    fc.assert(property, { numRuns: 500 });
  });
});
