import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasError } from "../../../src/engine/problem.js";
import { Adventure } from "../../../src/games/adventure/adventure.js";
import { example, MAZE, problemsOf, read } from "./reading.js";

const piece = fc.constantFrom(
  ...'#*_`~[]()<>{}|\\&%!:,-+" \t\n\n\n\r\u00a0\u0301\ud800é😀aSG1',
  ...["\n# ", "\n## ", "\n## B2", "\n- ", "\n> ", "\n```", "\n---\n", "\n|-|\n", "<!--", "-->"],
  ...["[Go](#a)", "![a](", ".png)", "[a]: ", "{if ", "not ", " or ", "solved", "__proto__", MAZE],
  ...["start", "goal", "language", "adds", "was", "ending", "trap"].map((key) => `\n${key}: `),
  ...["question", "answer", "option", "within", "lesson"].map((key) => `\n${key}: `),
);

const pieces = (maxLength: number) =>
  fc.array(piece, { maxLength, size: "max" }).map((all) => all.join(""));

const edit = fc.record({ at: fc.nat(2000), cut: fc.nat(30), put: pieces(3) });

const mutatedGames = fc
  .tuple(fc.constantFrom("drowned-bell.md", "cellar.md"), fc.array(edit, { maxLength: 4 }))
  .map(([name, edits]) =>
    edits.reduce((text, { at, cut, put }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + put + text.slice(start + cut);
    }, example(name)),
  );

function expectGameOrLocatedProblems(text: string): void {
  const { value: game, problems } = read(text);
  const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).length;
  for (const { line, message } of problems) {
    // Only what is no text at all has no line to point at.
    if (line === null) expect(message).toMatch(/not plain text/);
    else expect(line >= 1 && line <= lines, `line ${line} of ${lines}`).toBe(true);
  }
  expect(game === undefined).toBe(hasError(problems));
  if (!(game instanceof Adventure)) return;
  const { progress } = game.start();
  for (const place of game.places.values()) place.scene({ ...progress, at: place.id });
}

describe("a game that opens, or problems with their lines, come of", () => {
  it.each([
    ["any text", fc.string({ unit: "binary" })],
    ["any jumble of marks", pieces(40)],
    ["any jumble of marks on a page", pieces(40).map((text) => `## Page\n${text}`)],
    ["any slips in a real game", mutatedGames],
  ])("%s", (_texts, texts) => {
    fc.assert(fc.property(texts, expectGameOrLocatedProblems), { numRuns: 400 });
  });

  it.each([
    ["quotations", `${"> ".repeat(20_000)}a`],
    ["lists", `${"- ".repeat(20_000)}a`],
    ["emphasis", `${"*a ".repeat(20_000)}${" a*".repeat(20_000)}`],
    ["pictures", `${"![".repeat(20_000)}a${"](map.png)".repeat(20_000)}`],
    ["a lesson", `lesson: ${"`a` ".repeat(100_000)}`],
  ])("%s too deep or too long for the stack", (_what, text) => {
    expectGameOrLocatedProblems(`## Page\n${text}`);
  });
});

describe("limits", () => {
  const book = (pages: number) =>
    Array.from({ length: pages }, (_, n) => `## Page ${n}\n`).join("");

  it("reads 20,000 pages", () => {
    expect(problemsOf(book(20_000))).toEqual([]);
  });

  it("reads a setting that goes on over 100,000 lines", () => {
    const lesson = `lesson: a\n${"  word\n".repeat(100_000)}`;
    expect(problemsOf(`# Long\nformat: 2\n\n## Page\n${lesson}`)).toEqual([]);
  });

  it.each([
    ["20,000 pages", () => book(20_001)],
    ["250,000 cells", () => `\`\`\`maze\nSG\n${`${".".repeat(500)}\n`.repeat(500)}\`\`\``],
    ["20 MB", () => new Uint8Array(20 * 2 ** 20 + 1)],
    ["3,000,000 lines and Markdown marks", () => `## Page${"\n".repeat(3_000_001)}Text.`],
  ])("refuses more than %s, by name", (limit, file) => {
    expect(problemsOf(file())).toEqual([expect.stringContaining(`over the limit of ${limit}`)]);
  });
});
