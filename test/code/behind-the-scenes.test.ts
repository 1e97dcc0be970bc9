import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { plainText } from "../../src/engine/node.js";
import { PlaceState } from "../../src/games/adventure/place-state.js";
import { oopCavern } from "../../src/games/cavern/cavern.js";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { DIRECTIONS, makeCellId, stepFrom } from "../../src/games/maze/grid.js";
import { CellState, Context, TrapState } from "../../src/index.js";
import { asQuestGame } from "../../src/quests/quest-game.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { readSource } from "../../src/web/code/excerpts.js";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import { startSite } from "../support/site.js";

const CODE = "/play/oop-cavern/code";
const CELLS = [...oopCavern.places.values()];

const section = (page, id) => page.first("section", { id });
const methodsOn = (page) =>
  section(page, "move")
    .all("summary")
    .map(({ text }) => text);
const linesOf = (page, sign) =>
  section(page, "changes")
    .first("pre")
    .rawText.split("\n")
    .flatMap((line) => (line.startsWith(sign) ? line.slice(1).trim() : []));

/** The moves that walk into every cell: each trap from the start, and then all rooms and the goal. */
function walkEverywhere() {
  const routes = new Map([[oopCavern.entrance, []]]);
  const walk = [];
  const explore = (cell) => {
    for (const [index, way] of DIRECTIONS.entries()) {
      const next = cell.neighbour(way);
      if (!next || routes.has(next)) continue;
      routes.set(next, [...routes.get(cell), way]);
      if (next.kind !== "room") continue;
      walk.push(way);
      explore(next);
      walk.push(DIRECTIONS[(index + 2) % 4]);
    }
  };
  explore(oopCavern.entrance);
  const into = (kind) =>
    CELLS.filter((cell) => cell.kind === kind).flatMap((cell) => routes.get(cell));
  return [...into("trap"), ...walk, ...into("goal")];
}

describe("behind the scenes of the cavern", () => {
  it("is linked from every room, shows its class as it is, and names nothing unseen", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    await ada.press("accept", "the-hard-way");
    const seen = new Set([oopCavern.entrance]);
    for (const way of walkEverywhere()) {
      const next = oopCavern.cell(ada.page.state).neighbour(way);
      const { state } = await ada.walk(way);
      if (seen.has(next)) continue;
      seen.add(next);
      expect(ada.page.first("a", { href: CODE })?.text).toBe("Behind the scenes");

      const page = await ada.send(CODE);
      const file = packagePath(`src/games/cavern/cells/${state.toLowerCase()}-state.ts`);
      const [, source] = readFileSync(file, "utf8").split(/\n\n(?=export class)/);
      expect(section(page, "state").first("pre").rawText).toBe(source.trimEnd());

      const isBeside = (cell) =>
        [...seen].some((known) => DIRECTIONS.some((way) => known.neighbour(way) === cell));
      const secrets = CELLS.filter((cell) => !seen.has(cell)).flatMap((cell) => [
        cell.constructor.name,
        `"${cell.title}"`,
        ...cell.lessons.map(({ headline }) => plainText(headline)),
        ...(isBeside(cell) ? [] : [`"${cell.id}"`]),
      ]);
      expect(secrets.filter((secret) => page.text.includes(secret))).toEqual([]);
      const named = (text) => text.match(/"[A-E][1-5]"/g) ?? [];
      const unseen = (id) => !seen.has(oopCavern.cell(JSON.parse(id)));
      expect(named(section(page, "changes").text).filter(unseen)).toEqual([]);
      expect(section(page, "found").all("strong")).toHaveLength(seen.size);
    }
    expect(seen.size).toBe(25);
  });

  it("may show a cell whole, because none has an answer, a lock or a distant neighbour", () => {
    for (const cell of CELLS) {
      expect(cell.outline(), cell.id).toMatchObject({ asks: false, gives: [], tests: [] });
      for (const { move, to } of cell.outline().links)
        expect(to).toBe(makeCellId(stepFrom(cell.square, move)));
    }
  });

  it("names the methods that the move really ran, in their order", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    await ada.walk("south west");
    const decorated = asQuestGame(lightSwitch).stateOf({ play: "off" });
    const classes = [
      Context,
      decorated.constructor,
      PlaceState,
      CellState,
      oopCavern.cell("A2").constructor,
      TrapState,
    ];
    const shown = [
      "Context.move",
      "StateWithQuests.handle",
      "PlaceState.handle",
      "CellState.leave",
      "CellState.neighbour",
      "A2State.northMove",
      "TrapState.settle",
    ];
    const calls = [];
    for (const name of shown) {
      const [owner, method] = name.split(".");
      const { prototype } = classes.find((one) => one.name === owner);
      const real = prototype[method];
      vi.spyOn(prototype, method).mockImplementation(function (...args) {
        calls.push(name);
        return real.apply(this, args);
      });
    }
    await ada.walk("north");
    const fromHandle = calls.slice(calls.indexOf("StateWithQuests.handle"));
    expect(["Context.move", ...new Set(fromHandle)]).toEqual(shown);
    expect(calls).toContain("Context.move");

    const page = await ada.send(CODE);
    expect(methodsOn(page)).toEqual(shown);
    const { text } = section(page, "move");
    expect(text).toContain("move=north turn=2 token=…");
    expect(text).toContain('A2State.northMove() returned "A1".');
    expect(text).toContain("A1State is a trap.");
    expect(text).toContain("The State that belongs to it is B1State.");
  });

  it("shows what changed in the real file, and writes nothing", async () => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    await ada.walk("south west");
    const read = () => readFileSync(site.store.locate("seekers", "ada"), "utf8");
    const file = read();
    const page = await ada.send(CODE);
    expect(linesOf(page, "-")).toEqual(['"turn": 1,', '"at": "B2"']);
    expect(linesOf(page, "+")).toEqual(['"turn": 2,', '"at": "A2"']);
    expect(JSON.parse(file).saves[0]).toMatchObject({
      turn: 2,
      run: { progress: { play: { at: "A2" } } },
    });
    expect(read()).toBe(file);
  });

  it("follows the accepting of a quest, passes over a refused move, and forgets at a restart", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    await ada.press("accept", "solid-ground");
    await ada.open("/play/oop-cavern", { ...ada.page.form("move", "south").fields, move: "west" });
    const page = await ada.send(CODE);
    expect(methodsOn(page)).toEqual(["Context.move", "StateWithQuests.handle"]);
    expect(section(page, "move").text).toContain("accept=solid-ground");

    await ada.walk(`${CAVERN_TRAP} ${CAVERN_WIN}`);
    await ada.press("command", "restart", { confirm: "yes" });
    const fresh = await ada.send(CODE);
    expect([methodsOn(fresh), section(fresh, "changes")]).toEqual([[], undefined]);
    expect(section(fresh, "found").text).toContain("southMove() leads somewhere new");
  });
});

describe("behind the scenes of the light switch", () => {
  it("names its second State only once that is found, and is coloured by classes", async () => {
    const ada = await (await startSite()).playing("light-switch");
    const path = "/play/light-switch/code";
    expect(ada.page.first("a", { href: path })).toBeDefined();
    expect((await ada.send(path)).html).not.toContain("OnState");

    await ada.walk("switch-on");
    const page = await ada.send(path);
    expect(section(page, "state").first("pre").text).toMatch(/^class OnState implements/);
    expect(section(page, "move").text).toContain('OffState.handle() returned {"progress":"on"');
    expect(linesOf(page, "+")).toContain('"play": "on"');
    expect(page.first("span", { class: "hljs-keyword" }).text).toBe("class");
    expect(page.html).not.toContain("style=");
    expect(page.first("svg")).toBeDefined();

    const inLynx = await ada.send(path, undefined, { "user-agent": "Lynx/2.9" });
    expect(inLynx.first("svg")).toBeUndefined();
    expect(inLynx.text).toContain('handle("switch-off") leads to OffState');
  });

  it("is not offered for another game of the same id", async () => {
    const ada = await (await startSite([{ ...lightSwitch }])).playing("light-switch");
    expect(ada.page.text).not.toContain("Behind the scenes");
    expect((await ada.send("/play/light-switch/code")).status).toBe(404);
  });
});

describe("an excerpt", () => {
  const file = "games/light-switch/light-switch.ts";

  it("is the method of the class that is named, and of no other", async () => {
    expect(await readSource({ file, owner: "OnState", method: "moves" })).toBe(
      'moves() {\n  return [{ id: "switch-off", label: "Switch off" }];\n}',
    );
  });

  it.each([
    [{ owner: "On" }, "has no class On."],
    [{ owner: "OnState", method: "move" }, "has no method OnState.move."],
  ])("is an error if its name has gone: %j", async (name, message) => {
    await expect(readSource({ file, ...name })).rejects.toThrow(message);
  });
});
