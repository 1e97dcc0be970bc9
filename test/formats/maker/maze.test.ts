import { describe, expect, it } from "vitest";
import { picture, plainText } from "../../../src/engine/node.js";
import { THEMES } from "../../../src/engine/state.js";
import { readGame } from "../../../src/formats/game-file.js";
import { check } from "../../../src/index.js";
import { listLanguageTags } from "../../../src/runtime/load-language.js";
import { withoutQuests } from "../../support/games.js";
import { choice, madeMaze, playByNose, sums } from "./made-maze.js";

/** The cells that can be reached without passing through any of these. */
function reachableAvoiding(game, avoided) {
  const maze = withoutQuests(game);
  const reached = new Set([maze.entrance]);
  for (const cell of reached) {
    if (!avoided.includes(cell)) for (const id of cell.leadsTo()) reached.add(maze.cell(id));
  }
  return [...reached];
}

describe("a maze made from a quiz", () => {
  it.each([
    ...[1, 2, 20, 100, 1000].map((count) => ["fixed", count]),
    ...[1, 2, 14, 20, 100].map((count) => ["any", count]),
  ])("in %s order, of %i questions, is sound and short", async (order, count) => {
    const { game, problems } = madeMaze(sums(count), { order });
    const { verdict, findings, answers, shortest } = await check(game);
    expect({ problems, verdict, findings }).toEqual({
      problems: [],
      verdict: "sound",
      findings: [],
    });
    expect(answers).toHaveLength(count);
    expect(shortest.length).toBeLessThanOrEqual(2 * count + 3);
  });

  it.each(["fixed", "any"])(
    "in %s order asks all its questions of a pupil who wanders, and is compact",
    (order) => {
      let [steps, asked] = [0, 0];
      for (let count = 1; count <= 40; count++) {
        const { game } = madeMaze(sums(count), { order, seed: count });
        const played = playByNose(game, sums(count), count);
        expect(played).toMatchObject({ ending: "win", unasked: [] });
        const { columns, rows } = withoutQuests(game);
        expect(columns * rows).toBeLessThanOrEqual(4 * count + 20);
        [steps, asked] = [steps + played.steps, asked + count];
      }
      expect(steps / asked).toBeLessThan(order === "fixed" ? 2 : 3);
    },
  );

  it("in fixed order bars the way with each question in turn", () => {
    const { game, asked } = madeMaze(sums(20));
    expect(asked.map(({ question }) => question.prompt)).toEqual(
      sums(20).map(({ prompt }) => prompt),
    );
    for (const [index, cell] of asked.entries()) {
      const reached = reachableAvoiding(game, [cell]);
      expect(reached.filter(({ question, ending }) => question || ending)).toEqual(
        asked.slice(0, index + 1),
      );
    }
  });

  it("in any order lets each question come first, and wants every key at the last door", () => {
    const { game, asked } = madeMaze(sums(50), { order: "any" });
    const reached = reachableAvoiding(game, asked);
    expect(asked.filter((cell) => !reached.includes(cell))).toEqual([]);
    expect(new Set(reached.find(({ ending }) => ending).rules.requires)).toEqual(
      new Set(asked.flatMap(({ question }) => question.reward)),
    );
    expect(new Set(asked.flatMap(({ question }) => question.reward)).size).toBe(50);
  });

  it.each(listLanguageTags())(
    "has five treasures and a quest of its own for each theme in %s",
    (language) => {
      const quests = THEMES.map((theme) => {
        const { game, problems } = madeMaze(sums(60), { language, theme, order: "any" });
        expect([problems, game.theme, game.language]).toEqual([[], theme, language]);
        expect(game.quests.all[0].objectives).toHaveLength(5);
        return game.quests.all[0].name;
      });
      expect(new Set(quests).size).toBe(THEMES.length);
    },
  );

  it("is the same for the same seed, and not for another", () => {
    const [one, again, other] = [7, 7, 8].map((seed) => madeMaze(sums(20), { seed }).text);
    expect([again === one, other === one]).toEqual([true, false]);
  });

  it("leaves out a question that cannot be played, and says where it is", () => {
    const twice = { ...choice("Pick", "a", "a"), position: { unit: "row", number: 9 } };
    const { asked, notes } = madeMaze([...sums(2), twice, choice("x".repeat(20_000), "a", "b")]);
    expect(asked).toHaveLength(2);
    expect(notes).toMatchObject([
      { number: 4, isLeftOut: true, message: { key: "questionFault.tooLong" } },
      { number: 9, isLeftOut: true, message: { key: "questionFault.twice" } },
    ]);
  });
});

describe("the order of options", () => {
  const textsOf = ({ question }) => question.options.map(plainText);
  const placesOfRight = (asked) =>
    new Set(asked.map((cell) => textsOf(cell).indexOf(cell.question.answers[0])));

  it.each([false, true])(
    "hides a key that is always first, where the source keeps its order: %s",
    (keepsOrder) => {
      const { asked } = madeMaze(sums(30).map((question) => ({ ...question, keepsOrder })));
      expect(placesOfRight(asked).size).toBe(3);
      expect(asked.every(({ question }) => question.shuffle)).toBe(true);
    },
  );

  it.each([
    ...["All of the above", "none of these", "Both", "A and B", "Both (a) and (c)", "a, b"].map(
      (text) => [text, false],
    ),
    ...[
      "Todas las anteriores",
      "Aucune de ces réponses",
      "Keine der genannten",
      "Nenhuma das anteriores",
      "كل ما سبق",
    ].map((text) => [text, false]),
    ...["All mammals", "Salt and pepper", "Both lungs", "Todos los días"].map((text) => [
      text,
      true,
    ]),
  ])("beside %j is shuffled: %s", (text, shuffle) => {
    const [cell] = madeMaze([choice("Pick", "x", "y", text)]).asked;
    expect(cell.question.shuffle).toBe(shuffle);
    if (!shuffle) expect(textsOf(cell)).toEqual(["x", "y", text]);
  });

  it("puts 'all of the above' last, where the right option is always first", () => {
    const questions = Array.from({ length: 12 }, (_, n) =>
      n % 4 === 0
        ? choice(`Q${n}`, "All of the above", "x", "y")
        : choice(`Q${n}`, "x", "None of these", "y"),
    );
    const { asked } = madeMaze(questions);
    expect(asked.every((cell) => textsOf(cell)[2].includes(" of the"))).toBe(true);
    expect(placesOfRight(asked).size).toBe(3);
  });

  it("names pictures by numbers that tell nothing", () => {
    const pictures = ["cat", "dog", "cow"].map((name, index) => picture(`${index}.png`, name));
    const pairs = pictures.map((one) => ({ left: [one.alt], right: [one] }));
    const questions = Array.from({ length: 12 }, () => [
      choice("Cat?", ...pictures),
      { kind: "pairs", prompt: ["Match"], pairs, spares: [] },
    ]);
    const { asked } = madeMaze(questions.flat());
    for (const cell of asked)
      expect(textsOf(cell).sort()).toEqual(["Picture 1", "Picture 2", "Picture 3"]);
    for (const isPairs of [true, false]) {
      const firsts = asked
        .filter(({ question }) => isPairs === Boolean(question.lefts))
        .map(({ question }) => question.answers[0]);
      expect(new Set(firsts).size).toBe(3);
    }
  });
});

describe("a quiz that is taken for a game", () => {
  const problemsOf = (text) =>
    readGame(Buffer.from(text), { id: "quiz", title: "" }).problems.map(({ message }) => message);

  it.each([
    "Question,Answer\nCapital of France?,Paris\nCapital of Peru?,Lima\n",
    "::One:: Capital of France? {=Paris ~Lyon}\n",
    "Capital of France?\nA. Paris\nB. Lyon\nANSWER: A\n",
    '<?xml version="1.0"?>\n<quiz></quiz>\n',
  ])("is pointed to the maker: %j", (text) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining("statemaze new maze")]);
  });

  it("is not a game with a mistake in it", () => {
    expect(
      problemsOf("# Quiz\n\n## Hall\nquestion: Which?\nA. One\nB. Two\nanswer: A\n").join(),
    ).toContain("has no key");
  });
});
