import { describe, expect, it } from "vitest";
import { type Context, type IGame, Quest, withQuests } from "../../src/index.js";
import { diceGame, gameOf } from "../support/games.js";
import { answer, movesOf, newsOf, play } from "../support/player.js";
import { scratchStore } from "../support/site.js";

const TOWN = `# Town

## Square
- [Bakery](#bakery)
- [Well](#well)
- [Guild](#guild)

## Bakery
adds: pie
- [Back](#square)

## Well
removes: pie
question: How deep?
answer: 9
- [Back](#square)

## Guild
requires: badge
ending: win
`;

const PIES = `
## Quest: Pies
objective: visit Bakery x3 | Taste pies
objective: solve Well
reward: badge
achievement: Glutton
`;

const MASTER = `
## Quest: Master
after: Pies
objective: win test
`;

const town = (quests = PIES + MASTER) => gameOf(TOWN + quests);
const statuses = (context: Context) => context.standing().quests.map(({ status }) => status);
const counts = (context: Context) =>
  context
    .standing()
    .quests[0]?.objectives.map(({ label, count, goal }) => `${label} ${count}/${goal}`);

async function go(context: Context, moves: string): Promise<Context> {
  for (const id of moves.split(" ")) {
    const result = await (id === "9" ? answer(context, id) : context.move({ id }, context.turn));
    expect(result).toEqual({ status: "taken" });
  }
  return context;
}

describe("a quest", () => {
  it("goes through every status, gives its reward, and opens the next quest", async () => {
    const context = await play(town());
    expect(statuses(context)).toEqual(["available", "unavailable"]);
    expect(context.standing().quests[1]).toMatchObject({
      why: "Complete “Pies” first.",
      objectives: [],
    });

    await go(context, "accept:pies bakery");
    expect([statuses(context)[0], counts(context)]).toEqual([
      "obtained",
      ["Taste pies 1/3", "Solve Well 0/1"],
    ]);
    expect(newsOf(context)).toBe("You now have: pie. Taste pies 1/3.");

    await go(context, "back well 9");
    expect([statuses(context)[0], newsOf(context)]).toEqual([
      "in-progress",
      "That is right. Objective met: Solve Well.",
    ]);

    await go(context, "back bakery back bakery");
    expect(statuses(context)).toEqual(["completed", "available"]);
    expect(newsOf(context)).toBe(
      "Objective met: Taste pies. Quest completed: Pies. You now have: badge. New quest: Master. Achievement earned: Glutton.",
    );
    expect(movesOf(await go(context, "back"))).toContain("guild");
  });

  it("counts from acceptance with a count, and from the start without one", async () => {
    const context = await go(await play(town()), "bakery back well 9 accept:pies");
    expect([statuses(context)[0], counts(context)]).toEqual([
      "in-progress",
      ["Taste pies 0/3", "Solve Well 1/1"],
    ]);
  });

  it("remembers an item that was held and lost", async () => {
    const context = await play(
      town("## Quest: Q\nobjective: have PIE"),
      "bakery back well accept:q",
    );
    expect(statuses(context)).toEqual(["completed"]);
  });

  it("needs only N of its objectives, and can be accepted at an ending", async () => {
    const context = await go(
      await play(town(`${PIES}needs: 1${MASTER}`)),
      "accept:pies well 9 back guild",
    );
    expect([context.scene().ending, statuses(await go(context, "accept:master"))]).toEqual([
      "win",
      ["completed", "completed"],
    ]);
  });

  it.each(["master", "pies", "nothing"])(
    "refuses to be accepted unless it is shown as available (%s)",
    async (key) => {
      const context = await play(town(), "accept:pies");
      expect(context.standing().quests.filter(({ acceptable }) => acceptable)).toEqual([]);
      expect(await context.move({ id: `accept:${key}` }, 1)).toMatchObject({ status: "refused" });
    },
  );

  it("is rewound by undo with its reward, while its achievement stays and is told once", async () => {
    const context = await go(await play(town(`${PIES}needs: 1`)), "accept:pies well 9");
    await context.undo(context.turn);
    expect([statuses(context), context.scene().items]).toEqual([["obtained"], []]);
    await go(context, "9");
    expect([context.scene().items, newsOf(context).includes("Achievement")]).toEqual([
      ["badge"],
      false,
    ]);
  });

  it("stays accepted when the seeker steps back from a question", async () => {
    const context = await play(town(), "well accept:pies");
    await context.undo(context.turn);
    expect([context.state.id, statuses(context)[0]]).toEqual(["Square", "obtained"]);
  });

  it("counts the events of a game made in code", async () => {
    const state = diceGame.stateOf([]);
    const events = [{ type: "roll", target: "die" }];
    const game: IGame<number[]> = {
      ...diceGame,
      stateOf: () => ({ ...state, handle: (_move, progress) => ({ progress, events }) }),
    };
    const quest = new Quest({
      name: "Roller",
      objectives: [{ verb: "roll", target: "die", count: 2 }],
    });
    const context = await play(withQuests(game, [quest]), "roll accept:roller roll");
    expect(counts(context)).toEqual(["Roll die 1/2"]);
  });
});

describe("quests that are edited during play", () => {
  async function edited(...editions: string[]): Promise<Context> {
    const store = scratchStore();
    let context = await play(town(), "accept:pies bakery back bakery back", store);
    for (const [index, quests] of editions.entries()) {
      if (index > 0) await go(context, "bakery back");
      context = await play(gameOf(quests.startsWith("# ") ? quests : TOWN + quests), "", store);
    }
    return context;
  }

  it("are unavailable when switched off, and say so", async () => {
    const [quest] = (await edited(`${PIES}enabled: no`)).standing().quests;
    expect(quest).toMatchObject({ status: "unavailable", why: "It is switched off." });
  });

  it.each([`${PIES}enabled: no`, ""])(
    "switched off or removed, come back as they were (%#)",
    async (gone) => {
      const context = await edited(gone, PIES);
      expect([statuses(context), counts(context)?.[0]]).toEqual([["obtained"], "Taste pies 2/3"]);
    },
  );

  it("keep each count with its own objective", async () => {
    const context = await edited(
      "## Quest: PIES\nobjective: visit Well x3\nobjective: visit Bakery x5 | Eat",
    );
    expect(counts(context)).toEqual(["Visit Well 0/3", "Eat 2/5"]);
  });

  it("follow a page that is renamed", async () => {
    const renamed = (TOWN + PIES)
      .replace("## Bakery", "## Shop\nwas: Bakery")
      .replace("#bakery", "#shop")
      .replace("visit Bakery", "visit Shop");
    expect(counts(await edited(renamed))?.[0]).toBe("Taste pies 2/3");
  });

  it("credit an item that was gained under another spelling", async () => {
    const respelt = `${TOWN.replace("adds: pie", "adds: PIE")}## Quest: Lunch\nobjective: have pie`;
    expect(counts(await edited(respelt))).toEqual(["Find PIE 1/1"]);
  });

  it("complete on restore, give their reward once, and then stay completed", async () => {
    const easier = PIES.replace("x3", "x2").replace("objective: solve Well\n", "");
    expect(newsOf(await edited(easier))).toContain("Achievement earned: Glutton.");
    const context = await edited(easier, `${PIES}enabled: no`);
    expect([statuses(context), context.scene().items]).toEqual([["completed"], ["pie", "badge"]]);
  });

  it("count what was done before they were added", async () => {
    const context = await edited(
      "## Quest: Late\nobjective: visit Bakery\nobjective: have pie\nobjective: visit Well",
    );
    expect(counts(context)).toEqual(["Visit Bakery 1/1", "Find pie 1/1", "Visit Well 0/1"]);
  });
});

describe("quests made in code", () => {
  const quest = (name: string, more = {}) =>
    new Quest({ name, objectives: [{ verb: "win", target: "dice" }], ...more });

  it.each<[() => unknown, string]>([
    [() => quest("A", { needs: 2 }), "cannot need 2 of its 1"],
    [() => quest("A", { objectives: [{ verb: "win", target: "dice", count: 0 }] }), "at least 1"],
    [() => withQuests(diceGame, [quest("A"), quest("a")]), "Two quests"],
    [() => withQuests(diceGame, [quest("A", { after: ["B"] })]), "no quest"],
    [
      () => withQuests(diceGame, [quest("A", { after: ["B"] }), quest("B", { after: ["A"] })]),
      '"A" after "B" after "A"',
    ],
    [() => withQuests(diceGame, [quest("A", { reward: ["gold"] })]), "no grant"],
    [() => quest("A", { reward: "gold" }), 'The quest "A": "reward" is "gold". It takes a list'],
    [() => quest("A", { achievement: "Star" }), 'Did you mean "achievements"?'],
    [() => quest("A", { objectives: ["win dice"] }), "It takes a list such as [{ verb:"],
    [() => new Quest({ name: "A" }), '"objectives" is missing.'],
    [() => new Quest("A"), "Give an object."],
  ])("are refused with the cause (%#)", (make, cause) => {
    expect(make).toThrow(cause);
  });
});
