import fc from "fast-check";
import { expect, it } from "vitest";
import { type Expression, operandsOf } from "../../../../src/games/twine/harlowe/syntax/ast.js";
import { MAX_EXPRESSION_DEPTH } from "../../../../src/games/twine/harlowe/syntax/mistakes.js";
import {
  MAX_MARKUP_DEPTH,
  parseHarloweExpression,
  parseHarloweMarkup,
} from "../../../../src/games/twine/harlowe/syntax/parser.js";
import { expressionsIn } from "../../../../src/games/twine/harlowe/walk.js";
import { type MarkupBody, piecesIn } from "../../../../src/games/twine/markup/piece.js";
import { sketch } from "../markup/sketch.js";

const MARKUP =
  "[ ] [[ ]] -> |a> <a| [= { } {= '' // * ** # 0. --- =><= |= ` <!-- --> << >> \\ &amp;";
const HTML = "<b> </b> <div> </div> <table> <td> <script> </script> <a < > = <svg> <br/>";
const CODE = `(a: ( ) , " ' 's $a _b 1 + - ... is not and of its to where via making each -type`;
const fragment = fc.constantFrom(...`${MARKUP} ${HTML} ${CODE}`.split(" "), " ", "\n", "word");
const fragments = (maxLength: number) =>
  fc.array(fragment, { maxLength, size: "max" }).map((parts) => parts.join(""));

const anyText = fc.oneof(
  fragments(40),
  fc.string({ unit: "binary" }),
  fc.tuple(fragments(4), fragments(4)).map((ends) => ends.map((end) => end.repeat(250)).join("")),
);

const deepest = (depths: number[]) => depths.reduce((most, depth) => Math.max(most, depth), 0);

const markupDepth = (body: MarkupBody): number =>
  deepest(body.map((piece) => ("children" in piece ? 1 + markupDepth(piece.children) : 0)));

const codeDepth = (code: Expression): number => 1 + deepest(operandsOf(code).map(codeDepth));

it("reads any text as a tree of bounded depth", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const body = parseHarloweMarkup(text);
      const code = piecesIn(body).flatMap((piece) =>
        piece.kind === "code" ? piece.expression : [],
      );
      expect(markupDepth(body)).toBeLessThanOrEqual(MAX_MARKUP_DEPTH);
      expect(deepest([...code, parseHarloweExpression(text)].map(codeDepth))).toBeLessThanOrEqual(
        MAX_EXPRESSION_DEPTH,
      );
    }),
    { numRuns: 300 },
  );
});

it("reads the source of any lambda as the same lambda", () => {
  const term = fc.constantFrom("_a", "_b", "it", "its b", "not 1", "'s '", "(a: via 1)", "[c]");
  const joint = fc.constantFrom("where", "via", "making", "and", "is", "to", "+", ",");
  const steps = fc.array(fc.tuple(joint, term), { maxLength: 5 });
  fc.assert(
    fc.property(term, steps, (first, rest) => {
      const parts = expressionsIn(parseHarloweExpression(`(a: ${first} ${rest.flat().join(" ")})`));
      const lambdas = parts.filter((part) => part.kind === "lambda");
      expect(lambdas.map(({ source }) => parseHarloweExpression(source))).toEqual(lambdas);
    }),
  );
});

it.each([
  ["hooks", "[ ", "]"],
  ["hooks with no end", "[=", ""],
  ["headings", "# ", ""],
  ["HTML in hooks", "[<div><div><div>", "]"],
  ["macros", "(a:", ")"],
  ["code hooks", "(a:[", "])"],
])("calls thousands of nested %s a mistake", (_what, opening, closing) => {
  const text = `${opening.repeat(3000)}1${closing.repeat(3000)}`;
  expect(sketch(parseHarloweMarkup(text))).toContain("mistake");
});

it.each(["1 + ", "not ", "$a's ", "a of "])("calls a long chain of %j a mistake", (link) => {
  expect(parseHarloweExpression(`${link.repeat(150)}$a`).kind).not.toBe("mistake");
  expect(parseHarloweExpression(`${link.repeat(20_000)}$a`)).toMatchObject({
    message: expect.stringContaining("more than 200 steps deep"),
  });
});
