import { describe, expect, it } from "vitest";
import { MAZE, problemsOf, read } from "./reading.js";

type Case = readonly [text: string, line: number, says: string];

const PAGE = "## Page\n";
const ASKS = `${PAGE}question: Q\n`;

const ERRORS: readonly Case[] = [
  [`${PAGE}adds: a\nrequire: b`, 3, 'Did you mean "requires"?'],
  [`${PAGE}adds: a\ntrap: yes`, 3, "not a key of a page"],
  [`${PAGE}adds: a\nYou wake.`, 3, "has no key"],
  [`${PAGE}adds:`, 2, "has no value"],
  [`${PAGE}ending: win\nEnding: lose`, 3, "already set on line 2"],
  [`${PAGE}ending: happy`, 2, "Write win or lose"],
  [`${PAGE}ending: win\n\n- [Go](#page)`, 2, "cannot have choices"],
  [`${PAGE}adds: coin x3`, 2, "kept for counters"],
  [`${PAGE}{if gold > 3} Rich.`, 2, "kept for counters"],
  ["## Old Well\n\n## old-WELL", 3, "on line 1"],
  [`${PAGE}Text.\n##`, 3, "has no name"],
  [`# Title\n${PAGE}# Chapter`, 3, "single #"],
  ["# Title\nJust words.", 1, "no game here"],
  ["", 1, "no game here"],

  [ASKS, 2, "has no answer"],
  [`${PAGE}answer: a`, 2, "needs a question"],
  [`${PAGE}hint: a`, 2, "needs a question"],
  [`${PAGE}reward: a`, 2, "needs a question"],
  [`${ASKS}option: a\nanswer: b`, 4, "not among the options"],
  [`${ASKS}answer: ${"a".repeat(201)}`, 3, "at most 200"],
  [`${ASKS}answer: 1\nwithin: 5%`, 4, "takes a number"],
  [`${ASKS}answer: 1\nwithin: -1`, 4, "not negative"],
  [`${ASKS}answer: one\nwithin: 1`, 4, "nothing to work on"],
  [`${ASKS}answer: a\nmatch: loose`, 4, "Write exact"],
  [`${ASKS}answer: a\nhint: See [this](#page)`, 4, "not a choice"],

  [`${PAGE}One,\ntwo, [three](#page).`, 3, "not a choice"],
  [`${PAGE}- [Go](#page) or [see](https://example.org)`, 2, "not a choice"],
  [`${PAGE}- ![A map](map.png) [Go](#page)`, 2, "not a choice"],
  ["# Shed\n## Begin\n* [Go in](./inside.md)\n* [Leave](out.md)", 3, "must share one file"],
  ["# Shed\nA door.\n- [[Inside|Go in]]", 3, "must share one file"],
  ["## One {#a}\n## Two {#a}", 2, 'has the anchor "a" too'],
  [`${PAGE}<!--\n\n-->\n\n\n- [Go](#page)\n\n| a |\n|-|\n| [b](#page) |`, 11, "not a choice"],
  [`${PAGE}{if a}\n[Go](#page)`, 3, "not a choice"],
  [`${PAGE}- [](#page)`, 2, "has no words"],
  [`${PAGE}{if} Text.`, 2, "is empty"],
  [`${PAGE}{if a, } Text.`, 2, "is empty"],
  [`${PAGE}{if a or not} Text.`, 2, "is empty"],
  [`${PAGE}{if a Text.`, 2, "never closed"],
  [`${PAGE}{if(a)} Text.`, 2, "no brackets"],
  [`${PAGE}{if !a} Text.`, 2, "no brackets"],
  [`${PAGE}{if a}\n\nText.`, 2, "Nothing follows"],
  [`${PAGE}{unless a} Text.`, 2, "is not a condition"],
  [`${PAGE}{else} Text.`, 2, "is not a condition"],
  [`${PAGE}{if solved} Text.`, 2, "it has none"],
  [`${PAGE}\n\`\`\`js\ncode`, 3, "fence is never closed"],
  [`${PAGE}\n<!-- a\nb`, 3, "comment is never closed"],

  [`# Title\nstart: Quay\n${PAGE}`, 2, "No page is called"],
  [`# Title\ngoal: A1\n${PAGE}`, 2, "is for mazes"],
  [`# Title\nundo: maybe\n${PAGE}`, 2, "Write yes or no"],
  [`# Title\nlanguage: French\n${PAGE}`, 2, "no language code"],
  [`# Title\nformat: 3\n${PAGE}`, 2, "Upgrade"],
  [`# Title\n{if lamp} Light.\n${PAGE}`, 2, "belongs to a page"],

  [`${MAZE}## A1`, 7, "A1 is a wall"],
  [`${MAZE}## Z9`, 7, "outside the maze"],
  [`${MAZE}## Guard room`, 7, "names no cell"],
  [`${MAZE}## C2-D2`, 7, "names no cell"],
  [`${MAZE}## C2\n## c2: Again`, 8, "already described on line 7"],
  [`${MAZE}## C2\n- [Go](#d2)`, 8, "no choices"],
  [`${MAZE}## B2\ntrap: yes`, 8, "drawn as a start"],
  [`${MAZE}${MAZE}`, 7, "one maze"],
  [`# Title\n\n${MAZE.replace("#.#", "#?#")}`, 6, '"?"'],
  [`# Title\n${MAZE.slice(0, -4)}\n## C2\nText.`, 2, "fence is never closed"],
];

const WARNINGS: readonly Case[] = [
  [`${PAGE}require: key`, 2, 'Did you mean "requires"?'],
  [`${PAGE}qeustion: Why?`, 2, 'Did you mean "question"?'],
  [`${PAGE}Hint 1: Look up.`, 2, 'Did you mean "hint"?'],
  [`${PAGE}needs: key`, 2, 'Did you mean "requires"?'],
  [`${PAGE}adds = key`, 2, "has no colon"],
  [`${PAGE}Ending win`, 2, "has no colon"],
  [`${PAGE}trap: yes`, 2, "a key of a cell"],
  [`${PAGE}Text.\n\nAnswer: 12`, 4, "seekers will see it"],
  [`${PAGE}adds: a\n\nrequires: b`, 4, "seekers will see it"],
  [`${PAGE}**Answer:** 12`, 2, "seekers will see it"],
  [`${PAGE}1. *answer*: 12`, 2, "seekers will see it"],
  [`${PAGE}{if a} adds: b`, 2, "seekers will see it"],
  [`${PAGE}adds: rope,oar`, 2, "one item"],
  [`${PAGE}adds: rope; oar`, 2, "one item"],
  [`${PAGE}adds: rope requires: oar`, 2, "one item"],
  [`${PAGE}requires: not cold`, 2, "one item"],
  [`${PAGE}{if rope and oar} Row.`, 2, "one item"],
  [`${PAGE}was: Other\n## Other`, 2, "no save follows"],
  [`${PAGE}ending: win\n## Other`, 3, "the game ends there"],

  [`# Title\ntime: 20 minutes\n${PAGE}`, 2, "look like settings"],
  [`# Title\nYear group: 7\nTeams: yes\n${PAGE}`, 2, "seekers will read them"],
  ["# T\n- [A](#a)\n- [B](#b)\n## A\n- [On](#b)\n## B", 2, "table of contents"],
  [`${PAGE}- [Rules](rules.md)\n- [Go](#page)`, 2, "leads nowhere"],
  [`${PAGE}%% It is 12 %%`, 2, "looks like a comment"],
  [`${PAGE}<img src="map.png">`, 2, "looks like a picture"],
  [`${PAGE}![Owl](C:\\Users\\${"Long name\\".repeat(9)}owl.png)`, 2, 'owl.png" cannot be shown'],
  [`${PAGE}![A cat](cat.png)`, 2, "is missing"],
  [`${PAGE}![](map.png)`, 2, "no alternative text"],
  [`${PAGE}![A map] (map.png)`, 2, "looks like a picture"],
  [`${PAGE}- [Go](page)`, 2, "leads nowhere"],
  [`${PAGE}[Go](javascript:alert(1))`, 2, "leads nowhere"],
  [`${PAGE}- [Go](#page`, 2, "looks like a choice"],
  [`${PAGE}- (Go)[#page]`, 2, "looks like a choice"],
  [`${PAGE}- Go (#page)`, 2, "looks like a choice"],
  [`${PAGE}[[Go->Page]]`, 2, "looks like a choice"],
  [`${PAGE}Dark. {if lamp} Light.`, 2, "at the start of a paragraph"],
  [`${PAGE}[if lamp] Light.`, 2, "only in braces"],
  [`${PAGE}{if lamp} Light.\nOr {else} dark.`, 3, "end of its paragraph"],
  [`${PAGE}\n\tAn indented paragraph.`, 3, "shown as code"],
  [`${PAGE}<!— It is 12 —>`, 2, "looks like a comment"],
  [`${PAGE}<!-- one\n## Lost\n<!-- two -->`, 2, "runs into the one on line 4"],
  [`${PAGE}\`\`\`js\n## Lost\n\`\`\`js\n\`\`\``, 2, "shows line 4 as code"],
  [`${PAGE}~~~~~\n## Lost\n~~~~~`, 2, "shows line 3 as code"],
  [`---\nlanguage: fr\n---\n# Title\n${PAGE}`, 1, "above the title"],
  [`---\ntitle: Tide\n---\n${PAGE}`, 1, "Front matter"],
  [MAZE.replace("#.#", "#.X"), 4, "wall"],
  [MAZE.replace("#.#", "#E#"), 4, "goal"],
];

describe.each([
  ["error", ERRORS],
  ["warning", WARNINGS],
])("the only %s", (severity, cases) => {
  it.each(cases)("of %j is on line %i: %s", (text, line, says) => {
    const { value, problems } = read(text);
    expect(problems).toEqual([{ severity, line, message: expect.stringContaining(says) }]);
    expect(value === undefined).toBe(severity === "error");
  });
});

it("tells every problem at once, in the order of the lines", () => {
  const text = "# Title\nundo: so-so\n## One\nanswer: a\n\n![](map.png)\n## one\n{when a} b";
  const places = problemsOf(text).map((problem) => problem.split(":")[0]);
  expect(places).toEqual(["error 2", "error 4", "warning 6", "error 7", "error 8"]);
});

it("lets no flood of warnings hide an error", () => {
  const problems = problemsOf(`${PAGE}Text.\n${"answer: a\n".repeat(1000)}{if} b`);
  expect(problems).toHaveLength(201);
  expect(problems.at(-1)).toMatch(/^error 1003/);
});
