import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { Client } from "../support/client.js";
import { ready, start, statemaze } from "../support/command.js";
import { checkAsJson, folderWith, MAZE, runMap, SVG } from "./commands.js";

const GAME = `import { GoalState, Maze, Quest, RoomState, withQuests } from "statemaze";
class Hall extends RoomState {
  scene(progress) {
    return { ...super.scene(progress), figure: { view: "sign", model: "Mind the step" } };
  }
}
export const maze = (id) => new Maze({
  id, title: id, start: "A1", cells: [new Hall("A1", { exits: ["east"] }), new GoalState("B1")],
});
const quest = new Quest({ name: "Leave", objectives: [{ verb: "visit", target: "B1" }] });
export default withQuests(maze("hall"), [quest]);
export const views = "views";
`;

/** A project whose own copy of statemaze must not be the one that is loaded. */
const PROJECT = {
  "game.mjs": GAME,
  "two.mjs": 'import { maze } from "./game.mjs"; export default [maze("one"), maze("two")];',
  "views/figures/sign.ejs": '<p id="sign"><%= it %></p>',
  "node_modules/statemaze/package.json": '{ "main": "index.mjs" }',
  "node_modules/statemaze/index.mjs": 'throw new Error("This is the second copy.");',
};

const MARKS_ITS_RUN =
  'import { writeFileSync } from "node:fs"; writeFileSync(new URL("../ran", import.meta.url), "");';

describe("a module on the command line", () => {
  it("is checked, with one report for each game or fault", async () => {
    const faults = {
      "none.mjs": ["export const game = 1;", 'End it with "export default game".'],
      "class.mjs": ["export default class Cave {}", "Call it, or make one with new."],
      "object.mjs": ['export default { id: "x", title: "X" };', '"start" is missing.'],
      "twice.mjs": [
        'import game from "./game.mjs"; export default [game, game];',
        'share the id "hall"',
      ],
      "syntax.mjs": ["export default {", 'To see where, run "node syntax.mjs".'],
      "import.mjs": ['import "./gone.mjs";', "Cannot find module"],
      "text.mjs": ['throw "Oh no";', "It threw Oh no."],
      "game.ts": ["", "This is TypeScript."],
      "option.mjs": [
        'import { Page } from "statemaze";\nnew Page("a", "", { add: "key" });',
        'Did you mean "adds"?',
        2,
      ],
      "late.mjs": [
        'import { maze } from "./game.mjs";\nconst game = maze("late");\ngame.entrance.enter = () => oops;\nexport default game;',
        "oops is not defined",
        3,
      ],
    };
    const files = Object.fromEntries(Object.entries(faults).map(([name, [text]]) => [name, text]));
    const names = ["game.mjs", "two.mjs", "gone.js", ...Object.keys(faults)];
    const [hall, one, two, gone, ...broken] = await checkAsJson(names.join(" "), {
      ...PROJECT,
      ...files,
    });

    expect(hall).toMatchObject({ game: "hall", file: "game.mjs", verdict: "sound" });
    expect([one.game, two.game]).toEqual(["one", "two"]);
    expect(gone.findings[0].message).toContain("There is no such file.");
    expect(broken).toMatchObject(
      Object.entries(faults).map(([file, [, message, line = null]]) => ({
        verdict: "unreadable",
        findings: [{ file, line, message: expect.stringContaining(message) }],
      })),
    );
  });

  it("is drawn", async () => {
    const { stdout } = await runMap(folderWith(PROJECT), "two.mjs", "--id", "two");
    expect(stdout).toMatch(SVG);
  });

  it("is served with its figure and its quest, beside a folder whose modules never run", async () => {
    const cwd = folderWith({
      ...PROJECT,
      "games/plain.txt": MAZE,
      "games/trojan.mjs": MARKS_ITS_RUN,
    });
    const server = await ready(start(["serve", "--port", "0", "game.mjs", "games"], { cwd }));
    const ada = new Client(server.address);
    await ada.join("Ada");
    expect((await ada.open("/play/plain")).state).toBe("B2");
    expect((await ada.open("/play/hall")).first("p", { id: "sign" }).text).toBe("Mind the step");
    await ada.press("accept", "leave");
    expect((await ada.walk("east")).first("*", { "data-status": "completed" })).toBeDefined();
    expect((await server.stop()).code).toBe(0);

    await loadGames(join(cwd, "games/trojan.mjs"));
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });

  it("stops the server from starting if it is at fault, with one line that says why", async () => {
    const cwd = folderWith({ "game.mjs": GAME });
    const { code, stderr } = await statemaze(["serve", "--port", "0", "game.mjs"], { cwd });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^statemaze: "views" names .*views, which cannot be used: .*\n$/);
  });
});
