import { describe, expect, it } from "vitest";
import type { Context, IGame } from "../../../src/index.js";
import { Book, Choice, check, GoalState, Maze, Page, RoomState } from "../../../src/index.js";
import { findingWithCode } from "../../checker/checked.js";
import { example, problemsOf } from "../../formats/markdown/reading.js";
import { gameOf } from "../../support/games.js";
import { answer, movesOf, newsOf, play, textOf } from "../../support/player.js";
import { scratchStore, startSite } from "../../support/site.js";

/** A file in format 2. The rest of its title's settings begin on line 3. */
const fileOf = (text: string) => `# Test\nformat: 2\n${text}`;

const gameWith = (text: string) => gameOf(fileOf(text));

const sheetOf = (context: Context) =>
  Object.fromEntries(context.scene().counters.map(({ name, value }) => [name, value]));

const move = (context: Context, id: string) => context.move({ id }, context.turn);

describe("The Barrow, over HTTP", () => {
  const arrive = async () => (await startSite([gameOf(example("barrow.md"))])).playing("test");
  const counterOn = (page, name: string) =>
    Number(page.first("li", { "data-counter": name }).attribute("data-value"));
  const diceOn = (page) => page.all("kbd").map(({ text }) => Number(text));

  it("has no problem", () => {
    expect(problemsOf(example("barrow.md"))).toEqual([]);
  });

  it("shows the dice of the start, and a bar for each counter with bounds", async () => {
    const { page } = await arrive();
    const [first, second, third] = diceOn(page);
    expect(diceOn(page)).toHaveLength(3);
    expect(counterOn(page, "skill")).toBe(first + 6);
    expect(counterOn(page, "stamina")).toBe(second + third + 6);
    expect(counterOn(page, "gold")).toBe(10);
    const bars = page.first("ul", { class: "counters" }).all("progress");
    expect(bars.map((bar) => bar.attribute("max"))).toEqual(["12", "18", "8"]);
    expect(page.buttons()).not.toContain("walk-to-the-hill");
  });

  it("plays to an ending, and each round follows from the dice that are shown", async () => {
    const ada = await arrive();
    await ada.answer("Ada");
    expect((await ada.walk("buy-a-sword-for-6")).text).toContain("gold goes down by 6, to 4.");
    expect((await ada.walk("go-back")).text).toContain("You have 4 pieces of gold.");
    expect(ada.page.buttons()).toEqual(["buy-a-tonic-for-4", "walk-to-the-hill"]);

    let [stamina, wight] = [counterOn(ada.page, "stamina"), 8];
    for (let id = "walk-to-the-hill"; stamina > 0 && wight > 0; id = "fight-on") {
      const page = await ada.walk(id);
      const [a, b, c, d] = diceOn(page);
      const [me, foe] = [a + b + counterOn(page, "skill"), c + d + 10];
      if (me >= foe) wight -= 2;
      else stamina = Math.max(0, stamina - 2);
      expect(page.text).toContain(`You strike for ${me}, and the wight for ${foe}.`);
      expect(counterOn(page, "stamina")).toBe(stamina);
      expect(counterOn(page, "wight")).toBe(wight);
    }
    const end = await ada.walk(wight === 0 ? "take-the-bell" : "fall");
    expect(end.ending).toBe(wight === 0 ? "win" : "lose");
  });

  it("shows the same dice after a refresh, before the first move and after it", async () => {
    const ada = await arrive();
    const atStart = diceOn(ada.page);
    expect(diceOn(await ada.open("/play/test"))).toEqual(atStart);
    await ada.answer("Ada");
    expect(counterOn(ada.page, "skill")).toBe(atStart[0] + 6);
    const inFight = diceOn(await ada.walk("walk-to-the-hill"));
    expect(inFight).toHaveLength(4);
    expect(diceOn(await ada.open("/play/test"))).toEqual(inFight);
  });
});

describe("an ask", () => {
  const game = gameWith(`counter: gold = 3

## Gate
ask: hero | Who goes there?

Hail, [{Hero}].

- [Enter as {hero}](#gate)
- [Leave](#road)

## Road
ending: win`);

  it("is blank before, bars the way, and is asked once", async () => {
    const context = await play(game);
    expect(textOf(context)).toBe("Hail, [].");
    expect(await move(context, "leave")).toMatchObject({ status: "refused" });
    expect(await answer(context, "  ")).toMatchObject({ status: "refused" });
    await answer(context, " Ada \n Byron ");
    await move(context, "enter-as-hero");
    expect(context.scene().question).toBeUndefined();
    expect(textOf(context)).toBe("Hail, [Ada Byron].");
  });

  it.each(["<b>Ada</b>", "*Ada* &amp; [x](#road)", "{gold} {{ $& $1"])(
    "shows %s as it was typed",
    async (typed) => {
      const page = await (await (await startSite([game])).playing("test")).answer(typed);
      expect(page.text).toContain(`Hail, [${typed}].`);
      expect(page.first("button", { value: "enter-as-hero" }).text).toBe(`Enter as ${typed}`);
    },
  );
});

const TABLE = `counter: luck = 1..900
counter: gold = 50, 0..100

## Door
- [Sit](#table)

## Table
roll: throw = 1..10000
change: luck + 1d20

You throw {throw}.

- [Again](#table)
- [Leave](#street)

## Street
ending: win`;

describe("a roll", () => {
  const seenIn = (context: Context) => ({ text: textOf(context), sheet: sheetOf(context) });

  it("is made anew by a choice that leads to its own page", async () => {
    const context = await play(gameWith(TABLE), "sit");
    const before = sheetOf(context).luck;
    await move(context, "again");
    expect(sheetOf(context).luck).toBeGreaterThan(before);
  });

  it("is the same when its move is undone and made again", async () => {
    const context = await play(gameWith(TABLE), "sit");
    const first = seenIn(context);
    await move(context, "again");
    const second = seenIn(context);
    await context.undo(context.turn);
    expect(seenIn(context)).toEqual(first);
    await move(context, "again");
    expect(seenIn(context)).toEqual(second);
  });

  it("stands when the game is edited, even if its own dice are", async () => {
    const store = scratchStore();
    const before = seenIn(await play(gameWith(TABLE), "sit", store));
    const edited = TABLE.replace("1..10000", "2d6").replace("1..900", "7");
    expect(seenIn(await play(gameWith(edited), "", store))).toEqual(before);
  });
});

describe("an edit in mid-game", () => {
  it("gives a new counter its start, which then stays", async () => {
    const store = scratchStore();
    await play(gameWith(TABLE), "sit", store);
    const edited = gameWith(`counter: arrows = 12\ncounter: charm = 1..900\n${TABLE}`);
    const { arrows, charm } = sheetOf(await play(edited, "", store));
    expect(arrows).toBe(12);
    expect(charm).toBeGreaterThan(0);
    expect(sheetOf(await play(edited, "again", store)).charm).toBe(charm);
  });

  it("gives the first counter to a game that had none", async () => {
    const store = scratchStore();
    const pages = "## A\n- [On](#b)\n\n## B\n- [On](#a)";
    await play(gameOf(`# Test\n\n${pages}`), "on", store);
    const context = await play(gameWith(`counter: gold = 5\n\n${pages}`), "", store);
    expect(context.scene()).toMatchObject({ title: "B", counters: [{ name: "gold", value: 5 }] });
  });

  it.each([
    ["5, 0..10", 10],
    ["70, 60..80", 60],
  ])("clamps 50 when the counter becomes %s, after an undo too", async (counter, gold) => {
    const store = scratchStore();
    await play(gameWith(TABLE), "sit", store);
    const context = await play(gameWith(TABLE.replace("50, 0..100", counter)), "", store);
    expect(sheetOf(context).gold).toBe(gold);
    await context.undo(context.turn);
    expect(sheetOf(context).gold).toBe(gold);
  });
});

describe("stepping back from a question", () => {
  it.each([
    ["no", 7],
    ["yes", 10],
  ])("with undo: %s leaves %i of 10 gold after a toll of 3", async (undo, gold) => {
    const game = gameWith(`undo: ${undo}
counter: gold = 10

## Road
- [Cross](#bridge)

## Bridge
change: gold - 3
question: Password?
answer: fish
ending: win`);
    const context = await play(game, "cross");
    expect(await context.undo(context.turn)).toEqual({ status: "taken" });
    expect(context.scene().title).toBe("Road");
    expect(sheetOf(context)).toEqual({ gold });
  });

  const TOLL = `counter: gold = 5

## Road
- [Cross](#bridge)

## Bridge
requires: gold >= 3
change: gold - 3
question: Password?
answer: fish
ending: win`;

  it("is a soft-lock if it leaves too little to pay the toll again", async () => {
    const game = gameWith(`undo: no\n${TOLL}`);
    const context = await play(game, "cross");
    await context.undo(context.turn);
    expect(movesOf(context)).toEqual([]);

    const report = await check(game);
    expect(report).toMatchObject({ verdict: "flawed", shortest: [{ move: "cross" }] });
    expect(findingWithCode(report, "soft-lock")).toMatchObject({
      message: expect.stringMatching(/^After "Cross, then step back", in "Road".* needs 3 gold/),
      route: [{ move: "step-back:cross" }],
    });
  });

  it.each([
    ["with undo", `undo: yes\n${TOLL}`, "sound"],
    [
      "with a free way round",
      `undo: no\n${TOLL.replace("- [", "- [Swim](#bank)\n$&")}\n## Bank`,
      "sound",
    ],
    ["with a quest", `undo: no\n${TOLL}\n## Quest: Q\nobjective: visit Bridge`, "flawed"],
  ])("is judged with the rest of the game: a toll %s", async (_name, text, verdict) => {
    expect((await check(gameWith(text))).verdict).toBe(verdict);
  });

  it("leaves a game unproven if it leads to more states than the limit", async () => {
    const game = gameWith(`undo: no\n${TOLL.replace("gold - 3", "gold + 3")}`);
    expect(await check(game, { limit: 10 })).toMatchObject({ verdict: "unproven", findings: [] });
  });
});

describe("an arrival", () => {
  const arriveAt = (page: string, title = "") =>
    play(gameWith(`counter: n = 7, -10..20\n${title}\n\n## Page\n${page}`));

  it.each([
    ["n + 100", 20],
    ["n - 100", -10],
    ["n = 8", 8],
    ["n - 2 + 1", 4],
    ["n * 1 + 1", 14],
    ["n / 2", 3],
    ["n = -7 / 2", -4],
    ["n = 1 / 49 * 49", 1],
    ["N = (n + 1) * 2 - 3d1", 13],
    ["{if n > 7} n + 1", 7],
    ["{if n / 2 > 3, not sword} n + 1", 8],
    ["n + 100\nchange: n - 5", 15],
    ["n + r\nroll: r = n / 2", 10],
  ])("with change: %s takes 7 to %i", async (change, n) => {
    expect(sheetOf(await arriveAt(`change: ${change}`))).toEqual({ n });
  });

  it.each([
    ["{7 / 2}", "3.5"],
    ["{n * n}", "49"],
    ["{1 / 3 * 3}", "1"],
    ["\\{n}", "{n}"],
    ["`{n}`", "{n}"],
  ])("shows %s as %s", async (written, shown) => {
    expect(textOf(await arriveAt(`See ${written}.`))).toBe(`See ${shown}.`);
  });

  it("shows values in a question, and takes them in its answer", async () => {
    const context = await arriveAt("question: Twice {n}?\nanswer: {n * 2}\nending: win");
    expect(JSON.stringify(context.scene().question.prompt)).toContain("Twice 7?");
    await answer(context, "14");
    expect(context.scene().ending).toBe("win");
  });

  it("tells the seeker nothing of a hidden counter", async () => {
    const context = await arriveAt(
      "roll: omen = 1d6 + doom\nchange: doom + 1d6\nchange: n + 1",
      "counter: doom = 2d6\nhidden: Doom",
    );
    expect(sheetOf(context)).toEqual({ n: 8 });
    expect(newsOf(context)).toBe("n goes up by 1, to 8.");
  });
});

describe("a comparison", () => {
  it("locks a maze's door, which says it in words", async () => {
    const maze = gameWith(`counter: gold = 0

~~~maze
+--+--+--+
|   S  G |
+--+--+--+
~~~

## A1: Mine
change: gold + 6

## C1: Toll
requires: gold >= 6`);
    const context = await play(maze);
    expect(textOf(context)).toContain("gold at least 6");
    expect(await move(context, "east")).toEqual({
      status: "refused",
      refusal: expect.stringContaining("gold at least 6"),
    });
    expect((await play(maze, "west east east")).scene().ending).toBe("win");
  });

  it("meets a quest's objective once it is reached, though the gold is then spent", async () => {
    const game = gameWith(`counter: gold = 0

## Camp
- [Dig](#mine)

## Mine
change: gold + 50

- [Dig](#mine)
- [Spend](#inn)

## Inn
change: gold = 0

- [Dig](#mine)

## Quest: Rich
objective: have gold >= 100
reward: crown`);
    const itemsAfter = async (moves: string) =>
      (await play(game, `accept:rich ${moves}`)).scene().items;
    expect(await itemsAfter("dig spend dig")).toEqual([]);
    expect(await itemsAfter("dig dig spend")).toEqual(["crown"]);
  });

  it.each([
    ["gold >= 20", "needs 20 gold, and nobody can have more than 14"],
    ["gold > 14", "needs 15 gold, and nobody can have more than 14"],
    ["20 <= gold", "needs 20 gold, and nobody can have more than 14"],
    ["gold < 4", "needs gold of 3 or less, and nobody can have less than 4"],
    ["gold = 5", "needs exactly 5 gold, which nobody can have"],
  ])("%s that nobody meets is explained by the checker", async (comparison, reason) => {
    const pages = (choice: string, gate: string) => `counter: gold = 2 * 1d6 + 2

## Road
- ${choice}[Pay](#gate)
- [Give up](#ditch)

## Ditch
ending: lose

## Gate
${gate}ending: win`;
    for (const text of [pages("", `requires: ${comparison}\n`), pages(`{if ${comparison}} `, "")]) {
      const finding = findingWithCode(await check(gameWith(text)), "unwinnable");
      expect(JSON.stringify(finding)).toContain(reason);
    }
  });
});

describe("the checker", () => {
  it("does not say that nobody has enough, when one seeker has spent theirs", async () => {
    const game = gameWith(`counter: gold = 20

## Road
- [Drink](#inn)
- {if gold >= 20} [Pay](#gate)

## Inn
change: gold = 3

- [Go back](#road)

## Gate
ending: win`);
    expect(findingWithCode(await check(game), "soft-lock").message).toContain(
      "needs 20 gold, and this seeker cannot have more than 3",
    );
  });

  it("gives the values that a seeker would see, though no rule tests them", async () => {
    const game = gameWith(`counter: gold = 5
counter: wage = 1

## Mine
change: wage + 2
change: gold + wage

- [Carry {gold} home](#home)

## Home
roll: a = 4..1000
roll: b = 1..1000
question: What is {gold} + {a} + {b}?
answer: {gold + a + b}
ending: win`);
    expect(await check(game)).toMatchObject({
      verdict: "sound",
      states: 2,
      odds: null,
      shortest: [{ label: "Carry 8 home" }],
      answers: [{ question: "What is 8 + 4 + 1?", answer: "13" }],
    });
  });

  it("gets past a question whose answer is an ask that the seeker skipped", async () => {
    const game = gameWith(`
## Road
- [Knock](#door)
- [Sign in](#desk)

## Desk
ask: hero | Name?

- [Knock](#door)

## Door
question: Who is there?
answer: {hero}
ending: win`);
    expect((await check(game)).verdict).toBe("sound");
    const [stranger, known] = [await play(game, "knock"), await play(game, "sign-in")];
    await answer(known, "Ada");
    await move(known, "knock");
    for (const context of [stranger, known]) await answer(context, "Bob");
    expect([stranger.scene().ending, known.scene().ending]).toEqual(["win", undefined]);
  });

  it("puts no false limit on a roll", async () => {
    const game = gameWith(
      "\n## Wall\nroll: leap = 2d6\n\n- {if leap > 12} [Leap](#top)\n\n## Top\nending: win",
    );
    expect(findingWithCode(await check(game), "unwinnable").message).toContain("never on offer");
  });

  it("compares a roll with each value of a counter that the page does not change", async () => {
    const game = gameWith(`counter: luck = 1d6

## Test
roll: die = 1d6

- {if die <= luck} [Lucky](#won)
- {if die > luck} [Unlucky](#lost)

## Won
ending: win

## Lost
ending: lose`);
    expect((await check(game)).odds.best).toBeCloseTo(21 / 36, 4);
  });
});

describe("a mistake with counters", () => {
  it.each([
    ["counter: d6 = 1", /already means something/],
    ["counter: not = 1", /already means something/],
    ["counter: 2nd = 1", /will not do as a name/],
    ["counter: hit points = 1", /will not do as a name/],
    ["counter: luck", /has no =/],
    ["counter: luck = 1, 9..0", /will not do as bounds/],
    ["counter: luck = 2d6, 0..10", /can start at 12, outside its bounds/],
    ["counter: luck = 1000", /can start at 1000, outside its bounds/],
    ["counter: luck = fate", /no counter or roll "fate"/],
    ["counter: GOLD = 2", /already the name/],
  ])("under the title, %s, is an error with its line", (line, message) => {
    const problems = problemsOf(fileOf(`counter: gold = 1\n${line}\n\n## A\nending: win`));
    expect(problems).toEqual([expect.stringMatching(/^error 4: /)]);
    expect(problems[0]).toMatch(message);
  });

  it.each([
    ["change: glod + 1", /no counter "glod"/],
    ["change: gold", /changes nothing/],
    ["change: gold + 2.5", /numbers are whole/],
    ["change: gold + (1", /never closed/],
    ["change: gold + 101d6", /1 to 100 dice/],
    ["change: gold = 6 / gold", /can be by zero/],
    ["change: {if 1d6 > 3} gold + 1", /Dice cannot stand here/],
    ["roll: gold = 1d6", /already the name/],
    ["roll: a = b\nroll: b = 1", /no counter or roll "b"/],
    ["requires: glod > 1", /no counter or roll "glod"/],
    ["requires: r > 1\nroll: r = 1d6", /no counter or roll "r"/],
    ["adds: gold", /is an item here/],
    ["ask: hero", /has no \|/],
    ["ask: gold | How much?", /already the name/],
    ["You have {glod}.", /"glod"/],
    ["You roll {2d6}.", /Dice cannot stand here/],
    ["Each gets {6 / gold}.", /can be by zero/],
    ["- {if 1 < gold < 3} [Go](#a)", /is no comparison/],
  ])("in a page, %s, is an error with its line", (line, message) => {
    const errors = problemsOf(fileOf(`counter: gold = 1\n\n## A\n${line}`)).filter((problem) =>
      problem.startsWith("error"),
    );
    expect(errors).toEqual([expect.stringMatching(/^error 6: /)]);
    expect(errors[0]).toMatch(message);
  });

  it.each([
    ["ask: hero | Who?", "roll: hero = 1d6", /^error 8: .*already the name/],
    ["roll: hero = 1d6", "ask: hero | Who?", /^error 8: .*already the name/],
    ["roll: luck = 1d6", "You rolled {luck}.", /^error 8: .*"luck"/],
    ["ask: hero | Who?", "requires: hero > 1", /^error 8: .*"hero"/],
  ])("with %s on one page and %s on the next is an error", (first, second, message) => {
    const text = `\n## A\n${first}\n- [On](#b)\n## B\n${second}`;
    expect(problemsOf(fileOf(text))).toEqual([expect.stringMatching(message)]);
  });
});

describe("a file without format: 2", () => {
  it("keeps braces as text", async () => {
    const text = `# Old

## Desk
The set {gold} has {1 + 1} members, and {{ is two braces.

- [Prove {it}](#proof)

## Proof
ending: win`;
    const context = await play(gameOf(text));
    expect(textOf(context)).toBe("The set {gold} has {1 + 1} members, and {{ is two braces.");
    expect(context.scene().moves).toEqual([{ id: "prove-it", label: "Prove {it}" }]);
    expect(context.scene().counters).toBeUndefined();
  });

  it.each([
    ["# Old\ncounter: gold = 1\n\n## A\nending: win", 2],
    ["# Old\n\n## A\nchange: gold - 6", 4],
    ["# Old\n\n## A\nroll: me = 2d6", 4],
    ["# Old\n\n## A\nask: hero | Who?", 4],
  ])("is warned to add the line, in %j", (text, line) => {
    expect(problemsOf(text)).toEqual([expect.stringMatching(`^warning ${line}: .*"format: 2"`)]);
  });

  it.each(["adds: a = b", "requires: gold > 1", "- {if a = b} [Go](#a)"])(
    "reads %s as an item whose name is refused, and not as a comparison",
    (line) => {
      expect(problemsOf(`# Old\n\n## A\n${line}`)).toContainEqual(
        expect.stringMatching(/^error 4: The item .* needs another name.*"format: 2"/),
      );
    },
  );

  it("may open a page with prose that looks like a key", async () => {
    const text = "# Old\n\n## A\nAsk: what do you want?";
    expect(problemsOf(text)).toEqual([]);
    expect(textOf(await play(gameOf(text)))).toBe("Ask: what do you want?");
  });
});

describe("counters in code", () => {
  function bookOf(...pages: Page[]): IGame {
    const book = new Book({ counters: ["gold = 4, 0..10"] });
    for (const page of pages) book.addPage(page);
    return book;
  }

  it("work in a Page", async () => {
    const book = bookOf(
      new Page("mine", "{hero} has {gold}.", {
        ask: "hero | Who digs?",
        rolls: ["find = 2d1"],
        changes: ["gold + find"],
      })
        .withChoice(new Choice("mine", "Dig", { when: "gold < 8" }))
        .withChoice(new Choice("town", "Leave")),
      new Page("town", "Rich.", { when: "gold >= 8" }).ends("win"),
    );
    const context = await play(book);
    await answer(context, "Ada");
    expect(textOf(context)).toBe("Ada has 6.");
    expect(movesOf(context)).toEqual(["dig"]);
    await move(context, "dig");
    expect(movesOf(context)).toEqual(["leave"]);
    expect((await check(book)).verdict).toBe("sound");
  });

  it("work in a cell", async () => {
    const maze = new Maze({
      id: "mine",
      title: "Mine",
      start: "B1",
      counters: ["gold = 0, 0..6"],
      cells: [
        new RoomState("A1", { exits: ["east"], changes: ["gold + 3"] }),
        new RoomState("B1", { exits: ["west", "east"] }),
        new GoalState("C1", { when: "gold >= 6" }),
      ],
    });
    expect(movesOf(await play(maze, "west east"))).toEqual(["west"]);
    expect((await play(maze, "west east west east east")).scene().ending).toBe("win");
    expect((await check(maze)).shortest).toHaveLength(5);
  });

  it("name the place that uses an unknown name", async () => {
    const book = bookOf(new Page("mine", "", { changes: ["glod + 1"] }));
    await expect(play(book)).rejects.toThrow(/"mine".*no counter "glod"/);
  });

  it.each([
    { question: "Twice {glod}?", answer: "8" },
    { question: "Twice {gold}?", answer: "{glod * 2}" },
    { ask: "hero | Who has {glod}?" },
  ])("name an unknown name in %j", (settings) => {
    const book = bookOf(new Page("mine", "", settings));
    return expect(play(book)).rejects.toThrow(/"mine".*no counter or roll "glod"/);
  });

  it("must be declared before a lock compares one", async () => {
    const book = new Book();
    book.addPage(new Page("gate", "").withChoice(new Choice("gate", "Beg", { when: "gold < 3" })));
    await expect(check(book)).rejects.toThrow(/"gate".*no counter or roll "gold"/);
  });
});
