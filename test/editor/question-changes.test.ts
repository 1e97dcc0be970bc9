import { readdirSync, readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { changeQuestions, listQuestions } from "../../src/editor/questions/change-questions.js";
import { BLANK_QUESTION } from "../../src/formats/questions/written-question.js";
import { check } from "../../src/index.js";
import { madeMaze, sums } from "../formats/maker/made-maze.js";
import { gameOf } from "../support/games.js";

const BOOK = `# Tale

## Café
Question:   Capital of *France*?  <!-- easy -->
reward: key
Answer: paris
option: Lyon
option: Paris
<!-- no more -->
hint: On the Seine.

{if not solved} The box
is shut.
{if solved} The box is open.

- [Go on](#vault)

## Vault
requires: key
question: Two and two?
answer: 4

- [Leave](#street)

## Street
Home at last.`;

const typed = (prompt, more = {}) => ({
  ...BLANK_QUESTION,
  kind: "typed",
  prompt,
  answers: ["yes"],
  ...more,
});
const listOf = (text) => listQuestions(Buffer.from(text));

function apply(text, change) {
  const changed = changeQuestions({ bytes: Buffer.from(text), change });
  return changed.refusal ?? Buffer.from(changed).toString();
}

const set = (text, place, question) => apply(text, { type: "set", place, question });
const amend = (text, index, more) => {
  const { id, question } = listOf(text).questions[index];
  return set(text, id, { ...question, ...more });
};

describe("changing a game's questions", () => {
  it("changes no byte of a sample whose questions are saved as they are", () => {
    const files = readdirSync("data/samples")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `data/samples/${name}`);
    const texts = [...files, "test/examples/fractions.md"].map((file) =>
      readFileSync(file, "utf8"),
    );
    const cases = [BOOK, ...texts].flatMap(
      (text) => listOf(text)?.questions.map((_, index) => [text, index]) ?? [],
    );
    expect(cases.length).toBeGreaterThan(8);
    for (const [text, index] of cases) expect(amend(text, index, {})).toBe(text);
  });

  it.each(["utf8", "utf16le", "windows-1252"])(
    "touches only the lines that differ, in %s",
    (encoding) => {
      const encode = (text) =>
        iconv.encode(text.replaceAll("\n", "\r\n"), encoding, {
          addBOM: encoding !== "windows-1252",
        });
      const [{ id, question }] = listOf(BOOK).questions;
      const options = [...question.options, { text: "Nice", isRight: false, feedback: "" }];
      const change = { type: "set", place: id, question: { ...question, options, hints: [] } };
      const expected = BOOK.replace("option: Paris\n", "$&option: Nice\n").replace(
        "hint: On the Seine.\n",
        "",
      );
      expect(Buffer.from(changeQuestions({ bytes: encode(BOOK), change }))).toEqual(
        encode(expected),
      );
    },
  );

  it("adds a question to a page with no settings", () => {
    expect(set(BOOK, "Street", typed("Home?"))).toBe(
      BOOK.replace("## Street\n", "$&question: Home?\nanswer: yes\n\n"),
    );
  });

  it("follows a file's indent, and leaves no line break on its last setting", () => {
    const text =
      "# T\nformat: 2\n\n## A\n  question: Why,\n    then?\\\n  answer: No\\\n  hint: Hm\n";
    expect(amend(text, 0, { hints: [] })).toBe(text.replace("\\\n  hint: Hm", ""));
    expect(amend(text, 0, { prompt: "One\\\ntwo" })).toBe(
      text.replace("Why,\n    then?\\", "One\\\n    two"),
    );
  });

  it("moves a question, and leaves the reward and the text in their place", () => {
    const moved = apply(BOOK, { type: "move", place: "Vault", to: 0 });
    expect(moved).toContain(
      "## Café\nquestion: Two and two?\nanswer: 4\nreward: key\n<!-- no more -->\n\n{if not",
    );
    expect(moved).toContain(
      "requires: key\nQuestion:   Capital of *France*?  <!-- easy -->\nAnswer: paris\n",
    );
  });

  it("removes a question as if it had been answered", async () => {
    const removed = apply(BOOK, { type: "remove", place: "Café" });
    expect(removed).toContain(
      "## Café\nadds once: key\n<!-- no more -->\n\n\nThe box is open.\n\n- [Go on]",
    );
    expect(
      (await check(gameOf(removed))).findings.filter(({ severity }) => severity === "error"),
    ).toEqual([]);
  });

  it.each([
    [{ points: "2" }],
    [{ points: "4" }],
    [{ prompt: "Is $x^2$ even?" }],
    [{ prompt: "One\\\ntwo" }],
  ])("adds format 2 for %j", (more) => {
    expect(amend(BOOK, 1, more)).toMatch(/^# Tale\nformat: 2\n\n## Café/);
  });

  it("does not add it for a price or a brace", () => {
    expect(amend(BOOK, 1, { prompt: "Is \\$5 \\{a} lot?" })).not.toContain("format");
  });

  it.each(["It is $x$.", "It is {gold}.", "It is {1 + 1}.", "question: Halve 1.\nanswer: 1/2"])(
    "will not add it where %j would change",
    (words) => {
      expect(amend(BOOK.replace("Home at last.", words), 1, { points: "2" })).toMatch(
        /near line 2[56]/,
      );
    },
  );
});

describe("adding questions to a maze", () => {
  const addAll = (text, count, pick = ([first]) => first) =>
    Array.from({ length: count }).reduce(
      (now, _, n) => set(now, pick(listOf(now).free).id, typed(`New ${n}?`)),
      text,
    );

  it.each(["fixed", "any"])(
    "grows a made maze in %s order, and moves no question",
    async (order) => {
      for (const count of [1, 6, 20]) {
        const { text } = madeMaze(sums(count), { order, seed: count });
        const grown = addAll(addAll(text, 9), 1, (free) => free.at(-1));
        expect(listOf(grown).questions).toEqual(expect.arrayContaining(listOf(text).questions));
        const { verdict, findings, answers } = await check(gameOf(grown));
        expect([verdict, findings, answers.length]).toEqual(["sound", [], count + 10]);
        const [rewards, locks] = [/(?<=^reward: ).*/gm, /(?<=^requires: ).*/gm].map((setting) =>
          (grown.match(setting) ?? []).flatMap((items) => items.split(", ")).sort(),
        );
        expect(new Set(rewards).size).toBe(order === "any" ? count + 10 : 0);
        expect(locks).toEqual(rewards);
      }
    },
  );

  const maze = (drawing, settings = "") => `# M\n${settings}\n\`\`\`maze\n${drawing}\n\`\`\`\n`;

  it("offers only the cells that no win avoids", () => {
    const { free } = listOf(maze("#########\n#S....#.#\n##.#.##.#\n##.....G#\n#########"));
    expect(free.filter(({ grows }) => !grows).map(({ id }) => id)).toEqual([
      "B2",
      "C2",
      "E4",
      "F4",
      "G4",
    ]);
  });

  it.each([
    ["a block grid", maze("#####\n#S.G#\n#T###\n#####"), "goal"],
    ["a maze whose goal is named", maze("+--+--+\n|S    |\n+--+--+", "goal: B1\n"), "side"],
  ])("grows %s when no cell is free", async (_, text, way) => {
    const full = addAll(text, listOf(text).free.length - 1, (free) =>
      free.find(({ grows }) => !grows),
    );
    expect(listOf(full).free).toMatchObject([{ grows: way }]);
    const grown = addAll(full, 2);
    expect(listOf(grown).questions).toHaveLength(listOf(full).questions.length + 2);
    expect(await check(gameOf(grown))).toMatchObject({ verdict: "sound", findings: [] });
  });
});
