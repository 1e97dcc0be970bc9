import { describe, expect, it } from "vitest";
import { parseHarloweExpression } from "../../../../src/games/twine/harlowe/syntax/parser.js";
import { expressionsIn } from "../../../../src/games/twine/harlowe/walk.js";
import { sketchCode } from "../markup/sketch.js";

it.each([
  ["12.5", 12.5],
  [".5", 0.5],
  ["1e3", 1000],
  ["1.5s", 1500],
  ["40MS", 40],
  ["TRUE", true],
  [`"it's"`, "it's"],
  ["'s '", "s "],
  [String.raw`"\"\n\\\q\x41\u00e9\u{1F600}"`, '"\n\\qAé😀'],
  [String.raw`"\u{110000}"`, "u{110000}"],
  ['"a\\\nb"', "a\\\nb"],
  ["white", { type: "colour", rgba: [255, 255, 255, 1] }],
  ["#F00", { type: "colour", rgba: [255, 0, 0, 1] }],
  ["transparent", { type: "colour", rgba: [0, 0, 0, 0] }],
  ["Number", { type: "datatype", name: "num" }],
  ["newline", { type: "datatype", name: "linebreak" }],
  ["?Top-Shelf", { type: "hook name", names: [{ name: "topshelf" }] }],
])("reads the value %s", (source, value) => {
  expect(parseHarloweExpression(source)).toEqual({ kind: "literal", value });
});

const SITUATIONS: Record<string, [source: string, read: string][]> = {
  arithmetic: [
    ["1 + 2 * 3 - 4", "(- (+ 1 (* 2 3)) 4)"],
    ["(1+2)%3", "(% (group (+ 1 2)) 3)"],
    ["$a-1 - -visit", "(- (- $a 1) (negative visits))"],
    ["+2", "(* 1 2)"],
  ],
  comparisons: [
    ["$a is not 1 or 2 and 3", "(and (or (!is $a 1) 2) 3)"],
    ["$a > 1 and <= 3", "(and (> $a 1) (<= it 3))"],
    ["$a is >= 1 or is not < 3", "(or (>= $a 1) (!< it 3))"],
    ["not $a is $b", "(is (not $a) $b)"],
    ["$a IS\n NOT  IN $b", "(!is in $a $b)"],
    ["$a does not contain 1 + 1", "(!contains $a (+ 1 1))"],
    ["$a is an $b is $c does not match $d", "(is (is a $a $b) (!matches $c $d))"],
    ["$a is any of $b", '(is $a (property $b "any"))'],
  ],
  properties: [
    ["$a's 2ndlast's red", '(property (property $a "2ndlast") "red")'],
    ["time of last of $a's b", '(property (property (property $a "b") "last") "time")'],
    ["$a's (1) + (2) of it", "(+ (property $a (group 1)) (property it (group 2)))"],
    ["$a's $b's _c", "(property (property $a $b) _c)"],
    ["its where's 'a b'", '(property (property it "where") "a b")'],
    ["-(a:)'s length", '(negative (property (a:) "length"))'],
  ],
  assignments: [
    ["$a to $b is 1", "(to $a (is $b 1))"],
    ["$a=-1", "(to $a (negative 1))"],
    ["1 into _a", "(into _a 1)"],
    ["$a *= 1 + 2", "(to $a (* it (+ 1 2)))"],
    ["$t-type $a to 1", "(to (typed $t $a) 1)"],
    ["...$t-type _a", "(typed (spread $t) _a)"],
    ["2bind $a's b", '(2bind (property $a "b"))'],
  ],
  lambdas: [
    ["each _a", "(lambda._a)"],
    ["each _a where it", "(lambda._a.where it)"],
    ["num-type _a making _b via _a + _b", "(lambda._a._b.via (+ _a _b))"],
    ["via pos where > 1", "(lambda.where.via (> it 1) pos)"],
    ["$f to when $a or $b", "(to $f (lambda.when (or $a $b)))"],
  ],
  "hooks and links": [
    ["[a $b]", "hook«a ⟦$b⟧»"],
    ["[[a->b]]", '(linkgoto: "a" "b")'],
  ],
};

describe.each(Object.entries(SITUATIONS))("%s", (_topic, situations) => {
  it.each(situations)("reads %j as %s", (source, read) => {
    expect(sketchCode(parseHarloweExpression(source))).toBe(read);
  });
});

it("keeps a source that reads as the same lambda", () => {
  const parts = expressionsIn(parseHarloweExpression("(set: $f to  _a where (b: _a) via 'x' , 1)"));
  const lambda = parts.find((part) => part.kind === "lambda");
  expect(lambda?.source).toBe("_a where (b: _a) via 'x'");
  expect(parseHarloweExpression(lambda?.source ?? "")).toEqual(lambda);
});

it.each([
  ["$a == 1", "Write “is”."],
  ["$a != 1", "Write “is not”."],
  ["$a => 1", "Write “>=”."],
  ["$a && $b", "Write “and”."],
  ["!$a", "Write “not”."],
  ["2 x 3", "Write “*”."],
  ["lantern", "Put text in quotes"],
  ["“lantern”", "straight quotes"],
  ["'lantern", "needs its closing quote"],
  ["(1 + 2", "needs its closing bracket"],
  ["$a.length", "cannot hold JavaScript"],
  ["3rd", "needs something to be a part of"],
  ["1 @ 2", "“@” has no meaning"],
  ["$a 'b'", "A comma or an operator is missing before “'b'”"],
  ["1 +", "A value is missing after “+”."],
  ["1 + * 2", "after “+” and before “*”"],
  ["1, 2", "For an array"],
  ["", "nothing between"],
  ["1e999", "too large"],
  ["$a to 1 and $b to 2", "Put a comma between"],
  ["$a where it", "must be a temp variable"],
  ["_a when it", "must be the first word"],
  ["when it via 1", "cannot go on"],
  ["via 1 via 2", "only once"],
  ["_a making _a", "of its own"],
])("explains the mistake in %j", (source, advice) => {
  expect(parseHarloweExpression(source)).toEqual({
    kind: "mistake",
    message: expect.stringContaining(advice),
  });
});
