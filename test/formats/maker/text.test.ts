import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { element, picture } from "../../../src/engine/node.js";
import { writeInline } from "../../../src/formats/questions/write-inline.js";
import { showValues } from "../../../src/games/adventure/counters/values.js";
import { judgeAnswer } from "../../../src/games/adventure/question/question.js";
import { choice, madeMaze } from "./made-maze.js";

const FRAGMENTS = [
  ..."\\`*_[](){}<>#&$~|!%-+=:;.,'\"/•–aZ7é😀 \t\u00a0\u200b\ufffd",
  ...[
    "**",
    "__",
    "~~",
    "```",
    "$$",
    "$x$",
    "\\(",
    "->",
    "\\->",
    "<!--",
    "-->",
    "<!–",
    "%%x%%",
    "&amp;",
    "&#65;",
  ],
  ...[
    "{if a}",
    "{a}",
    "{1+1}",
    "{else}",
    "[if ",
    "[a](#b)",
    "(#b",
    "]: #",
    "![a](b.png)",
    "[[#a]]",
    "![[a]]",
  ],
  ...["## A1", "# ", "1. ", "- ", "> ", "---", "o\t", "answer: x", "C:\\", "2*3*4", "a_b", "{#a}"],
  ...[
    '<img src="a">',
    '<a name="a"/>',
    "<a@b.c>",
    "<https://a.b>",
    "\\value{a}",
    ":: Start",
    " <= ",
  ],
];

const hostile = fc
  .array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 6 })
  .map((parts) => parts.join(""));

const leaf = fc.oneof(
  { weight: 8, arbitrary: hostile },
  { weight: 2, arbitrary: fc.constant(element("br")) },
  hostile.map((code) => element("code", code.replace(/[\u00a0\u200b\ufffd]|<!--/g, "x"))),
  fc
    .constantFrom("x^2", "a*b*c", "\\frac{a}{b}", "a->b", "\\$5", "x_1 < y_2")
    .map((tex) => ({ kind: "math", tex })),
  hostile.map((alt) => picture("https://example.com/a.png", `a${alt}`)),
);
const emphasised = (inner) =>
  fc
    .tuple(fc.constantFrom("em", "strong"), fc.array(inner, { maxLength: 3 }))
    .map(([tag, children]) => element(tag, ...children));
const nodes = fc.array(
  fc.oneof({ weight: 3, arbitrary: leaf }, emphasised(fc.oneof(leaf, emphasised(leaf)))),
  { maxLength: 5 },
);

/** Each text has a word of its own somewhere, so that none is empty and no two are alike. */
const textWith = (word) =>
  fc.tuple(nodes, nodes).map(([before, after]) => [...before, word, ...after]);

const asShown = (words) => showValues(words, {}, "en");

/** Each character with its style. Space has none, and there is none at a line's ends. */
function spell(text, show = String) {
  const walk = (nodes, style) =>
    nodes.flatMap((node) => {
      if (typeof node === "string")
        return [...show(node)].map((one) => (/\s/.test(one) ? one : one + style));
      if (node.kind === "math") return `⟨${node.tex}⟩${style}`;
      if (node.kind === "picture")
        return `⟨${node.src} ${show(node.alt).replace(/\s+/g, " ").trim()}⟩${style}`;
      const mark = { em: "ᵉ", strong: "ˢ", code: "ᶜ" }[node.tag];
      return mark ? walk(node.children, [...new Set(style + mark)].sort().join("")) : "\n";
    });
  return walk(text, "")
    .join("")
    .split("\n")
    .flatMap((line) => line.trim() || []);
}

function readBack(question, recipe) {
  const { asked, problems, notes, text, game } = madeMaze([question], recipe);
  expect([problems, notes], text).toEqual([[], []]);
  const same = (read, source) => expect(spell(read, asShown), text).toEqual(spell(source));
  return { read: asked[0].question, same, game };
}

const RUNS = { numRuns: 150 };

describe("any text survives the trip through Markdown", () => {
  it("in a prompt, options, feedback, a hint and an explanation", () => {
    const texts = fc.tuple(...["P", "R", "W", "F", "H", "E"].map(textWith));
    const property = fc.property(texts, ([prompt, right, wrong, feedback, hint, explanation]) => {
      const options = [
        { text: wrong, isRight: false, feedback },
        { text: right, isRight: true },
      ];
      const { read, same } = readBack({
        kind: "choice",
        prompt,
        options,
        needsAll: false,
        keepsOrder: true,
        hints: [hint],
        explanation,
      });
      same(read.prompt, prompt);
      same(read.options[0], wrong);
      same(read.options[1], right);
      same(read.feedback[0], feedback);
      same(read.hints[0], hint);
      same(read.explanation, explanation);
      expect(read.answers).toEqual([expect.stringContaining("R")]);
    });
    fc.assert(property, RUNS);
  });

  it("in pairs", () => {
    const property = fc.property(
      fc.tuple(...["L", "R", "S"].map(textWith)),
      ([left, right, spare]) => {
        const { read, same } = readBack({
          kind: "pairs",
          prompt: ["Match"],
          pairs: [{ left, right }],
          spares: [spare],
        });
        same(read.lefts[0], left);
        same(read.options[0], right);
        same(read.options[1], spare);
      },
    );
    fc.assert(property, RUNS);
  });

  it("in a typed answer and the title", () => {
    const words = fc.tuple(hostile, hostile).map((ends) =>
      ends
        .join("W")
        .replace(/[\u200b\ufffd]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    );
    const property = fc.property(words, words, (answer, title) => {
      const { read, game } = readBack(
        { kind: "typed", prompt: ["Say"], answers: [answer], isExact: true, hints: [["Hm"]] },
        { title },
      );
      expect([read.answers.map(asShown), game.title]).toEqual([[answer], title]);
    });
    fc.assert(property, RUNS);
  });
});

describe("the Markdown that is written", () => {
  it.each([
    "What's 3 * 4 + 5 - 1, if x <= 2 and y < 3?",
    "Fill the gap: snake_case ____ (R&D) is #1, 50% -> ok!",
  ])("leaves %j as it is", (text) => {
    expect(writeInline([text])).toBe(text);
  });

  it.each([
    ["a line end", "One\nanswer: two", "One answer: two"],
    ["TeX that does not parse", { kind: "math", tex: "\\frac{1}" }, "$\\frac{1}$"],
    ["TeX that would show a value", { kind: "math", tex: "\\value{a}" }, "$\\value{a}$"],
    ["code that would open a comment", element("code", "<!-- `a`"), "<!-- `a`"],
  ])("keeps %s as text", (_, node, shown) => {
    const { read, same } = readBack({ ...choice("", "a", "b"), prompt: [node] });
    same(read.prompt, [shown]);
  });

  it.each(["en", "fr", "de"])("has the right numbers in %s", (language) => {
    const { read } = readBack(
      { kind: "typed", prompt: ["Say"], answers: ["1.234"], within: "0.005", isNumeric: true },
      { language },
    );
    expect(["1.2390", "1,2290", "1.24", "1234"].map((typed) => judgeAnswer(read, typed))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
