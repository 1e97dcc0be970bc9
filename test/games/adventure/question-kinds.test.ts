import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { letPast } from "../../../src/classroom/teacher-actions.js";
import { SeededDice } from "../../../src/engine/dice.js";
import { plainText } from "../../../src/engine/node.js";
import { readGame } from "../../../src/formats/game-file.js";
import { Context, check } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import { answer, newsOf, play, textOf } from "../../support/player.js";
import { scratchStore } from "../../support/site.js";

/** A book whose second page has these settings. */
const bookWith = (settings: string, title = "format: 2") =>
  `# Quiz\n${title}\n\n## Hall\n\n- [In](#room)\n\n## Room\n${settings}\n\nA room.\n\n- [Back](#hall)\n- [Out](#end)\n\n## End\nending: win\n`;

const problemsOf = (text: string) =>
  readGame(Buffer.from(text), { id: "quiz", title: "" }).problems.map(
    ({ severity, line, message }) => `${severity} ${line}: ${message}`,
  );

/** The question of a run with this seed, and a way to try answers at it. */
function ask(settings: string, seed = 1, title?: string) {
  const game = gameOf(bookWith(settings, title));
  const dice = new SeededDice(seed);
  const start = game.start(dice).progress;
  const { progress } = game.stateOf(start).handle({ id: "in" }, start, dice);
  const state = game.stateOf(progress);
  const { question } = state.scene(progress);
  const give = (fields) => state.handle({ id: "answer", fields }, progress, dice);
  const judge = (fields) => {
    const outcome = give(typeof fields === "string" ? { answer: fields } : fields);
    return outcome.refusal ?? outcome.events[0].type;
  };
  return {
    prompt: plainText(question.prompt),
    options: question.options.map(plainText),
    question,
    give,
    judge,
  };
}

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

describe("typed fractions", () => {
  it.each([
    ["7/8", "14/16", "solved"],
    ["7/8", "0.875", "solved"],
    ["0.875", "7 / 8", "solved"],
    ["1.5", "1 1/2", "solved"],
    ["1.5", "1½", "solved"],
    ["-1.5", "-1 1/2", "solved"],
    ["-0.5", "1/-2", "solved"],
    ["$\\frac{7}{8}$", "0.875", "solved"],
    ["$1\\frac{1}{2}$", "3/2", "solved"],
    ["1/3", "0.333", "missed"],
    ["1/3\nwithin: 0.01", "0.333", "solved"],
    ["7/8", "8/7", "missed"],
    ["7/8", "7/0", "missed"],
    ["7/8\nmatch: exact", "14/16", "missed"],
    ["7/8", "7/8 of it", "Give just the number."],
  ])("the answer %j takes %j as %s", (right, typed, result) => {
    expect(ask(`question: How much?\nanswer: ${right}`).judge(typed)).toBe(result);
  });

  it("are only text in format 1", () => {
    expect(ask("question: How much?\nanswer: 7/8", 1, "").judge("14/16")).toBe("missed");
  });

  it("never name an option", () => {
    const { judge } = ask("question: Which?\noption: 0.5\noption: 0.50\noption: 1/2\nanswer: 0.5");
    expect(["0.5", "0.50", "1/2"].map(judge)).toEqual(["solved", "missed", "missed"]);
    expect(problemsOf(bookWith("question: Q\noption: 0.50\noption: 1\nanswer: 0.5"))).toEqual([
      expect.stringContaining("is not among the options"),
    ]);
  });
});

describe("several right options", () => {
  const PRIMES = "question: Primes?\noption: 2\noption: 3\noption: 4\nanswer: 2\nanswer: 3";

  it.each([
    [{ answer: "2", "answer-2": "3" }, "solved"],
    [{ "answer-2": "2", "answer-3": "3" }, "solved"],
    [{ answer: "2" }, "missed"],
    [{ answer: "2", "answer-2": "2" }, "missed"],
    [{ answer: "2", "answer-2": "3", "answer-3": "4" }, "missed"],
    [{}, "Pick every option that is right."],
    [{ answer: "2", "answer-2": "5" }, "Pick every option that is right."],
  ])("with match: all, %j is %s", (fields, result) => {
    expect(ask(`${PRIMES}\nmatch: all`).judge(fields)).toBe(result);
  });

  it("takes any one without it", () => {
    expect(["2", "3", "4"].map(ask(PRIMES).judge)).toEqual(["solved", "solved", "missed"]);
  });
});

describe("pairs", () => {
  const CAPITALS =
    "question: Match.\npair: France -> Paris\npair: Italy -> Rome\npair: Lazio -> Rome\noption: Oslo";

  it.each([
    [{ answer: "Paris", "answer-2": "Rome", "answer-3": "Rome" }, "solved"],
    [{ answer: "Rome", "answer-2": "Paris", "answer-3": "Rome" }, "missed"],
    [{ answer: "Paris", "answer-2": "Rome", "answer-3": "" }, "Choose a match for each one."],
    [{ answer: "Paris", "answer-3": "Rome" }, "Choose a match for each one."],
  ])("%j is %s", (fields, result) => {
    expect(ask(CAPITALS).judge(fields)).toBe(result);
  });

  it.each([
    [["cat", "dog", "cod"], "solved"],
    [["dog", "cat", "cod"], "solved"],
    [["cat", "cat", "cod"], "missed"],
    [["cod", "dog", "cat"], "missed"],
  ])("with two left sides that read the same, %j is %s", ([first, second, third], result) => {
    const { judge } = ask(
      "question: Q\npair: mammal -> cat\npair: mammal -> dog\npair: fish -> cod",
    );
    expect(judge({ answer: first, "answer-2": second, "answer-3": third })).toBe(result);
  });

  it("shows each right side once, in every order", () => {
    const orders = new Set(SEEDS.map((seed) => ask(CAPITALS, seed).options.join()));
    expect(orders.size).toBe(6);
    expect(orders).toContain("Oslo,Rome,Paris");
  });

  it("keeps an arrow that is escaped, in code or in maths", () => {
    const { question, options } = ask(
      "question: Q\npair: a \\-> b -> `p->q`\npair: $x->1$ -> `p->q`",
    );
    expect(question.lefts.map(plainText)).toEqual(["a -> b", "x−>1"]);
    expect(options).toEqual(["p->q"]);
  });
});

describe("shuffling", () => {
  const LETTERS = "question: Q\noption: a\nfeedback: Not a.\noption: b\noption: c\nanswer: b";
  const ordersOf = (settings: string, title?: string) =>
    new Set(SEEDS.map((seed) => ask(settings, seed, title).options.join("")));

  it("is off by default, and a page overrides the title", () => {
    expect([...ordersOf(LETTERS)]).toEqual(["abc"]);
    expect(ordersOf(LETTERS, "format: 2\nshuffle: yes").size).toBe(6);
    expect([...ordersOf(`${LETTERS}\nshuffle: no`, "format: 2\nshuffle: yes")]).toEqual(["abc"]);
  });

  it("keeps each option's feedback with it", () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const { give } = ask(`${LETTERS}\nshuffle: yes`, seed);
      expect(plainText(give({ answer: "a" }).news)).toBe("“a” is not the answer. Not a.");
      expect(plainText(give({ answer: "c" }).news)).toBe("“c” is not the answer.");
    }
  });
});

describe("draws", () => {
  const TIMES = "draw: a = 2..99\ndraw: b = a + 1..9\nquestion: {a} x {b}\nanswer: {a * b}";

  it("give each run its own numbers, and mark by them", () => {
    const asked = SEEDS.map((seed) => ask(TIMES, seed));
    expect(new Set(asked.map(({ prompt }) => prompt)).size).toBeGreaterThan(50);
    for (const { prompt, judge } of asked) {
      const [a, b] = prompt.split(" x ").map(Number);
      expect([b > a, judge(`${a * b}`), judge(`${a * b + 1}`)]).toEqual([true, "solved", "missed"]);
    }
  });

  it("stay the same through stepping back, a reload and a later visit", async () => {
    const [game, store] = [
      gameOf(bookWith(`${TIMES}\nexplain: It was {a} x {b}.`)),
      scratchStore(),
    ];
    const context = await play(game, "in", store);
    const prompt = plainText(context.scene().question.prompt);
    await context.undo(context.turn);
    const again = await play(game, "in", store);
    expect(plainText(again.scene().question.prompt)).toBe(prompt);
    expect(textOf(again)).toBe("A room.");

    const [a, b] = prompt.split(" x ").map(Number);
    await answer(again, `${a * b}`);
    expect(textOf(await play(game, "back in", store))).toBe(`A room. It was ${prompt}.`);
  });

  it("take a quotient as it is shown or as an exact fraction", () => {
    const { judge } = ask("draw: a = 3..3\nquestion: 1 / {a}\nanswer: {1 / a}");
    expect(["0.3333", "1/3", "2/6", "0.3"].map(judge)).toEqual([
      "solved",
      "solved",
      "solved",
      "missed",
    ]);
  });

  it("take a quotient in its lowest terms, where the match is exact", () => {
    const { judge } = ask("draw: a = 6..6\nquestion: Q\nanswer: {-2 / a}\nmatch: exact");
    expect(["-1/3", "-2/6"].map(judge)).toEqual(["solved", "missed"]);
  });

  it("do not give a wrong option's feedback for a right one that came out the same", () => {
    const { give } = ask(
      "draw: a = 2..2\nquestion: Q\noption: {a + a}\nfeedback: Do not add.\noption: {a * a}\nanswer: {a * a}",
    );
    expect(plainText(give({ answer: "4" }).news)).toBe("That is right.");
  });

  it("show an option once if two come out the same", () => {
    const { options, judge } = ask(
      "draw: a = 2..2\nquestion: Q\noption: $\\value{a + a}$\noption: $\\value{a * a}$\noption: {a}\nanswer: $\\value{a * a}$",
    );
    expect([options, judge("4")]).toEqual([["4", "2"], "solved"]);
  });

  it("are no chance to the checker, and add no states", async () => {
    const report = await check(gameOf(readFileSync("test/examples/fractions.md", "utf8")));
    expect(report).toMatchObject({ verdict: "sound", odds: null, findings: [], states: 5 });
  });
});

describe("the score", () => {
  const QUESTION = "question: Q\nanswer: yes\nhint: Agree.\npoints: 2.5";
  const scoreOf = (context: Context) => context.standing().score;
  const stepBack = async (context: Context) => {
    await context.undo(context.turn);
    await context.move({ id: "in" }, context.turn);
  };

  it.each([
    ["a right first answer", async () => {}, 2.5],
    ["a refused answer first", (context) => answer(context, " "), 2.5],
    ["a wrong first answer", (context) => answer(context, "no"), 0],
    [
      "a wrong answer and a step back",
      (context) => answer(context, "no").then(() => stepBack(context)),
      0,
    ],
    ["a hint", (context) => context.hint(context.turn), 0],
    [
      "being let past, and an undo",
      (context) => letPast(context, "Room").then(() => context.undo(context.turn)),
      0,
    ],
    [
      "a right answer, an undo and a wrong one",
      async (context) => {
        await answer(context, "yes");
        await context.undo(context.turn);
        await answer(context, "no");
      },
      2.5,
    ],
  ])("after %s", async (_, before, points) => {
    const context = await play(gameOf(bookWith(QUESTION)), "in");
    await before(context);
    await answer(context, "yes");
    expect(newsOf(context)).toBe("That is right.");
    expect(scoreOf(context)).toEqual({ points, outOf: 2.5 });
  });

  it("is one point a question in format 1, and absent without questions", async () => {
    const context = await play(gameOf(bookWith("question: Q\nanswer: yes", "")));
    expect(scoreOf(context)).toEqual({ points: 0, outOf: 1 });
    expect(scoreOf(await play(gameOf(bookWith(""))))).toBeUndefined();
  });

  it("keeps a mark through an edit that renames its page and changes its worth", async () => {
    const store = scratchStore();
    await answer(await play(gameOf(bookWith(QUESTION)), "in", store), "yes");
    const edited = bookWith("was: Room\nquestion: Q\nanswer: no\npoints: 9").replace(
      /## Room|#room/g,
      (name) => `${name} two`,
    );
    const context = await Context.restore({ store, game: gameOf(edited), seeker: "Ada" });
    expect(scoreOf(context)).toEqual({ points: 2.5, outOf: 2.5 });
  });
});

describe("mistakes", () => {
  it.each([
    ["points: 2", 'error 9: "points" needs a question'],
    ["question: Q\nanswer: a\npoints: lots", 'error 11: "points" takes a number'],
    ["question: Q\nanswer: a\nmatch: all", 'error 11: "match: all" needs options'],
    [
      "question: Q\nfeedback: No.\noption: a\nanswer: a",
      'error 10: "feedback" is about the option',
    ],
    ["question: Q\npair: France, Paris", "error 10: A pair is two sides"],
    ["question: Q\npair: a -> b -> c", "error 10: A pair is two sides"],
    ["question: Q\npair: a -> b\nanswer: b", 'error 11: A question with pairs has no "answer"'],
    ["question: Q\noption: a\noption: *a*\nanswer: a", 'warning 11: Two options read "a"'],
    ["draw: a = 1..6\nroll: b = a", 'error 10: There is no counter or roll "a"'],
    ["roll: b = 1d6\ndraw: a = b", "error 10: A draw is the same on every visit"],
    ["draw: a = 1..6\n\n{if a > 3} High.", 'error 11: "a" is a draw'],
    ["draw: a = 0..6\nquestion: {1 / a}\nanswer: 1", "error 10: This division can be by zero"],
    ["question: $\\value{z}$\nanswer: 1", 'error 9: There is no counter or roll "z"'],
    [
      "question: $\\frak$ $\\nope{1}$\nanswer: 1",
      'warning 9: The maths "\\\\nope{1}" is shown as typed',
    ],
    ["\n![](clip.mp3)", 'warning 10: The recording "clip.mp3" has no transcript'],
  ])("%j", (settings, problem) => {
    expect(problemsOf(bookWith(settings))).toContainEqual(expect.stringContaining(problem));
  });

  it.each([
    "draw: a = 1..6",
    "shuffle: yes",
    "question: Q\npair: a -> b",
    "question: Q\noption: a\nanswer: a\nmatch: all",
  ])("%j without format 2 is told to add the line", (settings) => {
    expect(problemsOf(bookWith(settings, ""))).toContainEqual(
      expect.stringContaining('add "format: 2"'),
    );
  });
});
