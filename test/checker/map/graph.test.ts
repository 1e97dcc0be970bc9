import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import { MAX_MAP_PAGES } from "../../../src/checker/map/graph.js";
import { runGraphviz } from "../../../src/checker/map/layout.js";
import { MapTooLargeError } from "../../../src/checker/map/model.js";
import { MAP_COLOURS } from "../../../src/checker/map/svg.js";
import { lightSwitch } from "../../../src/games/light-switch/light-switch.js";
import type { IGame } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import { Html } from "../../support/html.js";
import { checkAndDraw, legendOf, marksOn, textsIn } from "./maps.js";

const bell = gameOf(readFileSync("test/examples/drowned-bell.md", "utf8"));

const flawed = gameOf(`# Flawed
## Hall
- [Fall](#pit)
- [Climb](#ledge)
- [Leave](#gardn)
- [Win](#garden)
## Pit
- [Wait](#pit)
## Ledge
- [Jump](#sea)
## Attic
- [Down](#hall)
## Sea
ending: lose
## Garden
ending: win
`);

function corridor(pages: number): IGame {
  const page = (n: number) => `## P${n}\n- [On](#p${n + 1})\n- {if not key} [Stay](#p${n})\n`;
  const text = Array.from({ length: pages - 1 }, (_, n) => page(n)).join("");
  return gameOf(`# Corridor\n${text}## P${pages - 1}\nadds: key\n`);
}

/** A game made in code, where each move rolls a die and adds it to the count. */
function race(finish: number): IGame<number> {
  const moves = [{ id: "roll", label: "Roll" }];
  return {
    id: "race",
    title: "Race",
    start: () => ({ progress: 0 }),
    restore: () => ({ progress: 0 }),
    stateOf: (count) => ({
      id: count < finish ? `lane ${count % 5}` : "finish",
      moves: () => moves,
      scene: () => ({ title: "", body: [], moves, ending: count < finish ? undefined : "win" }),
      handle: (_move, _count, dice) => ({ progress: count + 1 + dice.pick(2) }),
    }),
  };
}

const trailArrows = (map: Html) =>
  map
    .all("path", { stroke: MAP_COLOURS.route })
    .filter((path) => path.attribute("d")?.includes("C"));

describe("the map of a book", () => {
  it.each([
    ["Quay", ["start", "gives"]],
    ["Crypt", ["shuns", "gives", "takes"]],
    ["Vestry", ["asks", "gives"]],
    ["Belfry", ["needs"]],
    ["Under the Tide", ["lose"]],
    ["The Bell Rings", ["win"]],
  ])("marks %s with %j", async (title, marks) => {
    expect(marksOn(await checkAndDraw(bell), title)).toEqual(marks);
  });

  it("draws the shortest win, and has a title and a description for screen readers", async () => {
    const map = await checkAndDraw(bell);
    expect(trailArrows(map)).toHaveLength(7);
    expect(map.first("title")?.text).toBe("The Drowned Bell (Sound)");
    expect(map.first("desc")?.text).toBe(
      'Sound. 7 pages and 9 choices. The shortest win takes 7 moves. It starts in "Quay". Endings: "Under the Tide" (lose) and "The Bell Rings" (win).',
    );
  });

  it("shows no verdict, route or findings without a report", async () => {
    const map = new Html(await drawMap(flawed));
    expect(map.first("title")?.text).toBe("Flawed (Not checked)");
    expect(legendOf(map)).toEqual(["Start", "Win", "Losing ending", "Broken link"]);
  });

  it("has different marks for errors, warnings, notes and broken links", async () => {
    const map = await checkAndDraw(flawed);
    expect(["Pit", "Attic", "Ledge", "gardn"].map((title) => marksOn(map, title))).toEqual([
      ["error"],
      ["warning"],
      ["note"],
      ["broken"],
    ]);
    expect(map.first("title")?.text).toBe("Flawed (Flawed: 2 errors, 1 warning, 1 note)");
    expect(textsIn(map).join(" ")).toContain('Did you mean "Garden"?');
  });

  it("counts seekers, but not in a page that is gone or empty", async () => {
    const seekers = new Map(Object.entries({ Nave: 12, Quay: 3, Crypt: 0, Gone: 5 }));
    const map = await checkAndDraw(bell, seekers);
    expect(textsIn(map.first("g", { id: "badges" }))).toEqual(["3", "12"]);
    expect(legendOf(map)).toContain("Seekers here");
    expect(map.first("desc")?.text).toContain('12 in "Nave"');
  });

  it("labels the choices of a long book with only their locks", async () => {
    const words = textsIn(new Html(await drawMap(corridor(450))));
    expect(words).toEqual(expect.arrayContaining(["P0", "P449", "key"]));
    expect(words).not.toContain("Stay");
  });

  it("refuses a book with too many pages", async () => {
    await expect(drawMap(corridor(MAX_MAP_PAGES + 1))).rejects.toThrow(MapTooLargeError);
  });
});

describe("the map of a game with no outline", () => {
  it("shows the States that a search finds", async () => {
    const words = textsIn(await checkAndDraw(lightSwitch));
    expect(words).toEqual(expect.arrayContaining(["off", "on", "Switch on", "Switch off"]));
  });

  it("follows the rolls that win soonest", async () => {
    const map = await checkAndDraw(race(4));
    expect(trailArrows(map)).toHaveLength(2);
    expect(marksOn(map, "finish")).toEqual(["win"]);
  });

  it("stops searching an endless game, and says so", async () => {
    const map = new Html(await drawMap(race(Number.POSITIVE_INFINITY)));
    expect(map.first("desc")?.text).toContain("only the part");
  });
});

describe("Graphviz", () => {
  it("is stopped when its time runs out", async () => {
    expect(await runGraphviz("digraph { 0 -> 1 }", 0)).toBeUndefined();
  });

  it("rejects with its error for a graph that is not valid", async () => {
    await expect(runGraphviz("digraph {", 60_000)).rejects.toThrow(/syntax error/);
  });
});
