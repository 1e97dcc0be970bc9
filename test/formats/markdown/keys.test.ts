import { describe, expect, it } from "vitest";
import { gameOf } from "../../support/games.js";
import { play } from "../../support/player.js";
import { MAZE, problemsOf, seenAfter } from "./reading.js";

describe("keys under the title", () => {
  const book = (settings: string) =>
    `# Tide\n${settings}\n\n## Quay\nadds: rope, wet\n\n## Old Well`;

  it.each([
    ["", { title: "Tide", language: "en", undo: true, author: undefined, blurb: undefined }],
    ["\nOne *hour*\nto go.", { blurb: "One hour to go." }],
    ["author: Ms O'Neill, *4B*", { author: "Ms O'Neill, *4B*" }],
    ["language: pt_br", { language: "pt-BR" }],
    ["undo: No", { undo: false }],
    ["format: 1", { title: "Tide" }],
  ])("%j", (settings, cover) => {
    expect(gameOf(book(settings))).toMatchObject(cover);
  });

  it.each([
    ["", { title: "Quay", items: ["rope", "wet"] }],
    ["start: old-well", { title: "Old Well" }],
    ["start: #Old Well", { title: "Old Well" }],
    ["hidden: WET", { items: ["rope"] }],
    ["hidden: wet\nhidden: rope", { items: [] }],
  ])("a book with %j opens on %j", (settings, seen) => {
    expect(seenAfter(book(settings))).toMatchObject(seen);
  });

  it("has undo off in a maze, unless it is asked for", () => {
    expect(gameOf(MAZE).undo).toBe(false);
    expect(gameOf(`# Maze\nundo: yes\n${MAZE}`).undo).toBe(true);
  });

  it("gives a start and goals to a drawing that marks none", () => {
    const maze = `# Maze\nstart: c2\ngoal: b2, D2\n${MAZE.replace(/[SG]/g, ".")}`;
    expect(seenAfter(maze, "west").ending).toBe("win");
    expect(seenAfter(maze, "east").ending).toBe("win");
  });
});

describe("keys under a page", () => {
  const book = (settings: string) =>
    `## Hall\nadds once: Brass Key\n\n- [In](#room)\n\n## Room\n${settings}\n\n- [Out](#hall)`;
  const asking = (settings: string) => book(`question: What is *it*?\n${settings}`);

  it.each([
    ["adds: a, b\nadds: c", "in", { items: ["Brass Key", "a", "b", "c"] }],
    ["adds: 1,000 coins", "in", { items: ["Brass Key", "1,000 coins"] }],
    ["adds: *star*", "in", { items: ["Brass Key", "*star*"] }],
    ["adds: BRASS-KEY", "in", { items: ["Brass Key"] }],
    ["adds: café\nremoves: CAFE\u0301", "in", { items: ["Brass Key"] }],
    ["removes: a\nadds: a", "in", { items: ["Brass Key"] }],
    ["removes: brass key", "in out", { items: [] }],
    ["Adds-Once： a", "in", { items: ["Brass Key", "a"] }],
    ["requires: brass key", "", { moves: ["In"] }],
    ["requires: brass key, lamp", "", { moves: [] }],
    ["excluded by: lamp", "", { moves: ["In"] }],
    ["excluded by: lamp, brass key", "", { moves: [] }],
    ["lesson: Tides *turn*.\nlesson: Twice.", "in", { text: "Tides turn. Twice." }],
    ["Warning: wet floor", "in", { text: "Warning: wet floor" }],
    ["adds: a\n---\nProse.", "in", { html: "<hr><p>Prose.</p>" }],
  ])("%j, after %j", (settings, moves, seen) => {
    expect(seenAfter(book(settings), ...moves.split(" ").filter(Boolean))).toMatchObject(seen);
    expect(problemsOf(book(settings))).toEqual([]);
  });

  it.each([
    ["answer: a", "b", false],
    ["answer: a\nanswer: b", "B", true],
    ["answer: a, b", "a", false],
    ["answer: 10:30", "10:30", true],
    ["answer: 2*3*4", "2*3*4", true],
    ["answer: 12 <!-- not 24 -->", "12", true],
    ["answer: 9.8\nwithin: ±0.1", "9.7", true],
    ["answer: 9.8\nwithin: 0.1", "9.69", false],
    ["answer: Paris\nmatch: Exact", "paris", false],
    ["option: *Iron*\noption: Tin\nanswer: iron", "Iron", true],
    ["option: Polish\noption: polish\nanswer: polish", "Polish", false],
  ])("%j takes %j: %s", (settings, typed, right) => {
    expect(seenAfter(asking(settings), "in", `=${typed}`).moves).toEqual(right ? ["Out"] : []);
  });

  it("reads numbers in the game's language", () => {
    const text = `# Quiz\nlanguage: fr\n\n${asking("answer: 1,500")}`;
    expect(seenAfter(text, "in", "=1.5").moves).toEqual(["Out"]);
  });

  it("shows a question and its options with their marks, and then gives the reward", () => {
    const text = asking("option: `a`\noption: b\nanswer: b\nreward: rope, oar");
    expect(seenAfter(text, "in")).toMatchObject({
      question: "What is <em>it</em>?",
      options: ["<code>a</code>", "b"],
    });
    expect(seenAfter(text, "in", "=b").items).toEqual(["Brass Key", "rope", "oar"]);
  });

  it("gives hints one at a time, in order", async () => {
    const context = await play(gameOf(asking("answer: a\nhint: One\nhint: Two")), "in");
    await context.hint(context.turn);
    expect(context.standing().hints).toEqual({ given: [["One"]], left: 1 });
  });

  it("finds a page by each of its earlier names", () => {
    const { guide } = gameOf(book("was: Old Room\nwas: Cell"));
    expect([guide?.find("old-room")?.id, guide?.find("Cell")?.id]).toEqual(["Room", "Room"]);
  });

  it.each([
    ["ending: Win", "win"],
    ["ending: lose", "lose"],
    ["No choices.", "end"],
  ])("%j ends the game as %j", (settings, ending) => {
    expect(seenAfter(`## Last\n${settings}`).ending).toBe(ending);
  });
});

describe("a cell's section", () => {
  it.each(["C2: Guard room", "c2:Guard room", "C2 – Guard room", "C2 : *Guard* room ##"])(
    "may be headed %j",
    (heading) => {
      expect(seenAfter(`${MAZE}## ${heading}`, "east").title).toBe("Guard room");
    },
  );

  it("makes a trap, which sends the seeker back", () => {
    const maze = `${MAZE}## B2: Porch\n## C2\ntrap: yes`;
    expect(seenAfter(maze, "east").title).toBe("Porch");
  });

  it("locks a door until its key is found", () => {
    const maze = `${MAZE}## C2\nrequires: Key\n## B3\nadds: key`;
    expect(seenAfter(maze)).toMatchObject({ moves: ["South"], text: expect.stringMatching("Key") });
    expect(seenAfter(maze, "south", "north").moves).toEqual(["East", "South"]);
  });

  it("keeps its name in a fence that is indented", () => {
    const maze = `${MAZE.replace(/^(?=.)/gm, "  ")}## B2: Porch`;
    expect(seenAfter(maze).title).toBe("Porch");
  });
});
