import { describe, expect, it } from "vitest";
import { check } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import { problemsOf, seenAfter } from "./reading.js";

/** A book of format 2 whose first page has this text from line 7 on. */
const book = (text: string, title = "counter: gold = 3") =>
  `# Sums\nformat: 2\n${title}\n\n## Hall\n\n${text}\n\n- [Go](#end)\n\n## End\nending: win\n`;

describe("the braces of a formula", () => {
  it.each([
    ["a set", "$\\{x\\}$", "{x}"],
    ["a set that holds a counter's name", "$\\{gold\\}$", "{gold}"],
    ["a formula with a value", "$\\frac{\\value{gold}}{x}$", "3/x"],
    ["a formula with a mistake", "$\\frak{x}\\oops{y}$", "$\\frak{x}\\oops{y}$"],
  ])("are no value in %s, in text or in a choice", async (_kind, maths, shown) => {
    const text = book(`${maths}\n\n- [Take ${maths}](#end)`);
    expect(seenAfter(text)).toMatchObject({ text: shown, moves: [`Take ${shown}`, "Go"] });
    expect((await check(gameOf(text))).verdict).toBe("sound");
  });

  it("stay in the words of a picture", () => {
    expect(seenAfter(book("![*The set $\\{x\\}$* of {gold}](map.png)")).text).toBe(
      "The set {x} of 3",
    );
  });

  it("hold a value's name where it is not filled in, as on a map", () => {
    const hall = gameOf(book("- [Pay $\\frac{\\value{gold}}{2}$](#end)"))
      .proof?.()
      .outline?.place("Hall");
    expect(hall?.links[0]?.label).toBe("Pay ({gold})/2");
  });
});

describe("a displayed formula over several lines", () => {
  it.each(["- b", "+ b", "-b", "> b", "{b \\over 2}", "1. b"])("keeps the line %s", (line) => {
    const text = book(`Look:\n$$\na\n${line}\n$$`);
    expect(problemsOf(text)).toEqual([]);
    expect(seenAfter(text).html).toMatch(
      /^<p>Look: <math display="block".*<mi>b<\/mi>.*<\/math><\/p>$/s,
    );
  });

  it("has the limits of a sum above and below it", () => {
    expect(seenAfter(book("$$\n\\sum_{i=1}^n i\n$$")).html).toContain("<munderover>");
  });

  it("does not take the choices that follow dollars left open", () => {
    expect(seenAfter(book("$$ is what it costs\n- [Pay](#end)")).moves).toEqual(["Pay", "Go"]);
  });
});

describe("a formula that would grow huge", () => {
  const tenfold = (name: string, next: string) => `\\def\\${name}#1{\\${next}{${"#1".repeat(10)}}}`;
  const chain = [..."abcdefghij"].map((name, index) => tenfold(name, "bcdefghijk"[index]));

  it.each([
    ["macros that multiply their argument", `${chain.join("")}\\a x`, "cannot define"],
    ["a macro that calls itself", "\\newcommand{\\a}{\\a\\a}\\a", "cannot define"],
    ["a definition behind verbatim text", "\\verb\\a\\\\def\\b{1}\\b", "cannot define"],
    ["a billion columns", "\\begin{alignat}{999999999}a\\end{alignat}", "99 columns"],
    ["the same in disguise", "\\begin{\\char97 lignat}{999999999}a", "99 columns"],
  ])("is shown as typed, with a warning: %s", (_kind, tex, reason) => {
    expect(problemsOf(book(`$${tex}$`))).toEqual([expect.stringContaining(reason)]);
    expect(seenAfter(book(`$${tex}$`)).text).toBe(`$${tex}$`);
  });

  it("is told from ordinary columns, and from a new line before the letters def", () => {
    expect(problemsOf(book("$\\begin{alignat*}{2}a&=b\\\\def&=c\\end{alignat*}$"))).toEqual([]);
  });

  it("has its rules cut down, and can wrap if it is long", () => {
    expect(seenAfter(book("$\\rule{9999em}{1em}$")).html).toContain('width="30em"');
    expect(seenAfter(book(`$${"x+".repeat(20)}1$`)).html).toMatch(
      /<math class="long"[^>]*><mrow><mi>x<\/mi><mo>\+<\/mo><\/mrow>/,
    );
  });
});

describe("maths in a setting that is plain text", () => {
  const quest =
    "\n## Quest: Roots\nobjective: visit End | Find $\\sqrt{2}$\nachievement: $\\pi$ for $5 or $6\n";

  it("is a line of text in format 2", () => {
    expect(gameOf(book("", "author: Dr $\\pi$") + quest)).toMatchObject({
      author: "Dr π",
      quests: { all: [{ objectives: [{ label: "Find √2" }], achievements: ["π for $5 or $6"] }] },
    });
  });
});

describe("the reader of maths and values", () => {
  it.each([
    ["a bar in a table", book("| a | b |\n|---|---|\n| $|x|$ | 2 |"), "warning 9: A bar ends"],
    ["a mistake below a long formula", book("$$\na\n$$\n$\\oops$"), "warning 10: The maths"],
    ["a value in a picture's maths", book("![$\\value{gold}$](map.png)"), "warning 7: A value"],
    ["a value in the blurb", book("", "counter: gold = 3\n\nWin {gold}."), "warning 5: A value"],
    ["a value in a heading", `${book("")}\n## {gold} left\nending: lose`, "warning 14: A value"],
    [
      "a value in a quest",
      `${book("")}\n## Quest: A\nobjective: visit End\n\nWin {gold * 2}.`,
      "warning 17: A value",
    ],
    ["a recording in format 1", "# Songs\n\n## Hall\n\n![Hum](a.mp3)", 'add "format: 2"'],
  ])("warns of %s", (_fault, text, warning) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(warning)]);
  });

  it.each([
    ["prices in a table", book("| a | b |\n|---|---|\n| $5 | 10$ |")],
    ["a lesson's formula", `${book("", "counter: a = 3")}lesson: Halve it: $\\frac{a}{2}$`],
  ])("does not warn of %s", (_kind, text) => {
    expect(problemsOf(text)).toEqual([]);
  });
});
