import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatProblem } from "../src/catalogue/game-file.js";
import { readGame } from "../src/formats/game-file.js";
import { SETTING_KEYS_2 } from "../src/formats/markdown/setting-keys.js";
import { judgeAnswer } from "../src/games/adventure/question/question.js";
import { type Book, check } from "../src/index.js";
import { packagePath } from "../src/runtime/package-path.js";
import { gameOf } from "./support/games.js";
import { examplesIn } from "./support/manual.js";
import { winsWithSomeSeed } from "./support/routes.js";
import { moves, type RouteStep } from "./support/samples.js";

const PAGE = "writing-games.md";
const manual = readFileSync(packagePath(`docs/${PAGE}`), "utf8");

/** The way through each of the manual's games, in the order they appear. */
const WINS: RouteStep[][] = [
  moves("open-the-cupboard"),
  [
    ...moves("look-in-your-lunchbox"),
    { answer: "24" },
    ...moves("go-back-to-the-cupboard hold-out-the-carrot"),
  ],
  [...moves("south north east south"), { answer: "An iron nail" }, ...moves("east north")],
  [
    { answer: "Ada" },
    ...moves("throw-one-down-the-corridor throw-another throw-another wave-the-flag"),
  ],
];

const problemsOf = (text: string) => readGame(Buffer.from(text), { id: "a", title: "A" }).problems;

function accepts(settings: string, typed: string, language = "en"): boolean {
  const quiz = `# Quiz\nlanguage: ${language}\n\n## Ask\nquestion: Well?\n${settings}\nending: win\n`;
  const question = (gameOf(quiz) as Book).entrance.question ?? expect.unreachable();
  return judgeAnswer(question, typed) === true;
}

describe("the games in the authors' manual", () => {
  const examples = examplesIn(PAGE, "markdown");

  it("each have a route here", () => {
    expect(examples).toHaveLength(WINS.length);
  });

  it.each(examples.map((text, index) => ({ number: index + 1, text, route: WINS[index] ?? [] })))(
    "include number $number, which loads without problems and is won",
    ({ text, route }) => {
      expect(problemsOf(text)).toEqual([]);
      expect(winsWithSomeSeed(gameOf(text), route)).toBe(true);
    },
  );
});

describe("the race in the authors' manual", () => {
  it("has the odds that the manual gives", async () => {
    const { odds } = await check(gameOf(examplesIn(PAGE, "markdown")[3] ?? ""));
    // Three dice total less than 7 in 20 of their 216 throws.
    expect(odds?.best).toBeCloseTo(196 / 216, 4);
    expect(manual).toContain("of winning, here 91%");
  });
});

describe("the problem in the authors' manual", () => {
  it("is what a slip in the tutorial gives", () => {
    const slipped = examplesIn(PAGE, "markdown")[1]?.replace("hint:", "hnit:") ?? "";
    const told = problemsOf(slipped).map((each) => formatProblem({ file: "hamster.md", ...each }));
    expect(`${told.join("\n")}\n`).toBe(examplesIn(PAGE, "text")[0]);
  });
});

describe("the manual's tables of settings", () => {
  it("have every key that the reader knows", () => {
    const firstCells =
      (manual + readFileSync(packagePath("docs/quests.md"), "utf8"))
        .match(/^\| `[^|]+/gm)
        ?.join("") ?? "";
    const keys = Object.values(SETTING_KEYS_2).flatMap((table) => [...table.keys()]);
    expect(keys.filter((key) => !firstCells.includes(`\`${key}\``))).toEqual([]);
  });
});

describe("the answers in the authors' manual", () => {
  const rows = [...manual.matchAll(/^\| `(.+?)` \| `(.+?)` \| (yes|no) \|/gm)];

  it("are in a table with both verdicts", () => {
    expect(new Set(rows.map((row) => row[3]))).toEqual(new Set(["yes", "no"]));
  });

  it.each(rows.map((row) => row.slice(1)))("for %j, is %j right? %s", (answer, typed, verdict) => {
    expect(accepts(`answer: ${answer}`, typed)).toBe(verdict === "yes");
  });

  it("follow the game's language where a comma could be either mark", () => {
    expect(accepts("answer: 2.5", "2,500", "fr")).toBe(true);
  });

  it("may be out by as much as `within`", () => {
    const verdicts = ["9.69", "9.7", "9.9", "9.91"].map((typed) =>
      accepts("answer: 9.8\nwithin: 0.1", typed),
    );
    expect(verdicts).toEqual([false, true, true, false]);
  });

  it("must be to the letter under `match: exact`", () => {
    const verdicts = ["Café", "café", "Cafe", "Café."].map((typed) =>
      accepts("answer: Café\nmatch: exact", typed),
    );
    expect(verdicts).toEqual([true, false, false, false]);
  });
});
