import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { type Node, plainText } from "../../../src/engine/node.js";
import { isRefusal, type Step } from "../../../src/engine/state.js";
import type { AdventureProgress } from "../../../src/games/adventure/progress.js";
import { oopCavern } from "../../../src/games/cavern/cavern.js";
import { DIRECTIONS, makeCellId, stepFrom } from "../../../src/games/maze/grid.js";

const CELLS = [..."ABCDE"].flatMap((column) => [..."12345"].map((row) => column + row));

const PRINCIPLES = [
  "Single responsibility",
  "Open–closed",
  "Liskov substitution",
  "Interface segregation",
  "Dependency inversion",
  "Program to an interface",
  "Favour composition",
  "Encapsulate what varies",
];

const TRAPS = [
  { room: "A2", way: "north", sound: "south", trap: "A1", flaw: "God Object" },
  { room: "B3", way: "south", sound: "east", trap: "B4", flaw: "Ever-Growing Switch" },
  { room: "C2", way: "north", sound: "east", trap: "C1", flaw: "Refused Bequest" },
  { room: "E2", way: "north", sound: "south", trap: "E1", flaw: "Fat Interface" },
  { room: "E4", way: "south", sound: "west", trap: "E5", flaw: "Hard-Wired Dependency" },
  { room: "C5", way: "west", sound: "east", trap: "B5", flaw: "Shotgun Surgery" },
];

const idOf = (progress: AdventureProgress) => oopCavern.stateOf(progress).id;
const sceneOf = (progress: AdventureProgress) => oopCavern.stateOf(progress).scene(progress);
const movesOf = (progress: AdventureProgress) => oopCavern.stateOf(progress).moves(progress);
const trapIn = (step: Step<AdventureProgress>) =>
  step.events?.find(({ type }) => type === "trapped")?.target;

function go(progress: AdventureProgress, way: string): Step<AdventureProgress> {
  const outcome = oopCavern.stateOf(progress).handle({ id: way }, progress);
  if (isRefusal(outcome)) throw new Error(`${idOf(progress)}: ${outcome.refusal}`);
  return outcome;
}

/** Every walk onwards that enters no room twice, as the progress in each of its rooms. */
function walksFrom(
  progress: AdventureProgress,
  behind: readonly AdventureProgress[] = [],
): AdventureProgress[][] {
  if (behind.map(idOf).includes(idOf(progress))) return [];
  const walk = [...behind, progress];
  return [
    walk,
    ...movesOf(progress).flatMap(({ id }) => walksFrom(go(progress, id).progress, walk)),
  ];
}

const walks = walksFrom(oopCavern.start().progress);
const wins = walks.filter((walk) => walk.some((progress) => sceneOf(progress).ending === "win"));
const rooms = new Map(walks.flat().map((progress) => [idOf(progress), progress]));

function standIn(room: string): AdventureProgress {
  const progress = rooms.get(room);
  if (!progress) throw new Error(`No walk reaches ${room}.`);
  return progress;
}

function flatten(node: Node): Node[] {
  const children = typeof node === "string" || node.kind === "picture" ? [] : node.children;
  return [node, ...children.flatMap(flatten)];
}

/** Everything on a room's page but the bare words. */
function partsOf(progress: AdventureProgress) {
  const nodes = sceneOf(progress).body.flatMap(flatten);
  return nodes.filter((node) => typeof node !== "string");
}

function textsOf(progress: AdventureProgress, tag: string): string[] {
  return partsOf(progress).flatMap((part) =>
    part.kind === "element" && part.tag === tag ? [part.children.join("")] : [],
  );
}

describe("the cavern's cells", () => {
  // No seeker ever stands in a trap, so these two ask the maze for its cells.
  it.each(CELLS)("gives %s a class of its own", (id) => {
    expect(oopCavern.cell(id)?.constructor.name).toBe(`${id}State`);
  });

  it.each(CELLS)("opens %s only onto adjacent cells that open back", (id) => {
    const cell = oopCavern.cell(id);
    if (!cell) throw new Error(`There is no cell ${id}.`);
    for (const way of DIRECTIONS.filter((direction) => cell[`${direction}Move`]())) {
      expect(cell[`${way}Move`]()).toBe(makeCellId(stepFrom(cell.square, way)));
      expect(DIRECTIONS.map((back) => cell.neighbour(way)?.neighbour(back)?.id)).toContain(id);
    }
  });

  it("lets a seeker stand in every cell that is not a trap", () => {
    expect([...rooms.keys(), ...TRAPS.map(({ trap }) => trap)].sort()).toEqual(CELLS);
  });
});

describe("the way through", () => {
  it("winds from B1 to D5", () => {
    expect(wins.map((walk) => walk.map(idOf).join(" "))).toEqual([
      "B1 B2 A2 A3 B3 C3 C2 D2 E2 E3 E4 D4 C4 C5 D5",
    ]);
  });

  it("meets all eight principles in order on every route", () => {
    expect.hasAssertions();
    for (const walk of wins) {
      expect(walk.flatMap((progress) => textsOf(progress, "h2"))).toEqual(PRINCIPLES);
    }
  });
});

describe("the traps", () => {
  it("are six, each entered from one room", () => {
    const falls = [...rooms].flatMap(([room, progress]) =>
      movesOf(progress)
        .filter(({ id }) => trapIn(go(progress, id)))
        .map(({ id }) => `${room} ${id}`),
    );
    expect(falls.sort()).toEqual(TRAPS.map(({ room, way }) => `${room} ${way}`).sort());
  });

  it.each(TRAPS)(
    "$trap names the $flaw and sends the seeker to B1",
    ({ room, way, trap, flaw }) => {
      const fall = go(standIn(room), way);
      expect(trapIn(fall)).toBe(trap);
      expect(plainText(fall.news ?? [])).toContain(flaw);
      expect(idOf(fall.progress)).toBe("B1");
    },
  );

  it.each(TRAPS)("$room shows one design to the $way and another to the $sound", (choice) => {
    const clues = textsOf(standIn(choice.room), "p");
    const marked = clues.flatMap((clue) => /^(\w+): /.exec(clue)?.[1]?.toLowerCase() ?? []);
    expect(marked.sort()).toEqual([choice.way, choice.sound].sort());
  });
});

describe.each(PRINCIPLES)("the lesson “%s”", (name) => {
  const pages = [...rooms.values()].filter((progress) => textsOf(progress, "h2").includes(name));

  it("has a picture that exists, and says it in words too", () => {
    const pictures = pages.flatMap(partsOf).filter((part) => part.kind === "picture");
    expect(pictures).toHaveLength(1);
    for (const { src, alt } of pictures) {
      const file = new URL(`../../../public${src}`, import.meta.url);
      expect(readFileSync(file, "utf8")).toContain("<title>");
      expect(alt).toMatch(/\w+ \w+/);
    }
  });

  it("has an example that fits a phone", () => {
    const examples = pages.flatMap((progress) => textsOf(progress, "code"));
    expect(examples).toHaveLength(1);
    const lines = examples.flatMap((example) => example.split("\n"));
    expect(lines.filter((line) => line.length > 38)).toEqual([]);
  });
});
