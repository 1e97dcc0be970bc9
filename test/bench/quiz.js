import { check } from "../../dist/checker/check.js";
import { readGame } from "../../dist/formats/game-file.js";
import { importQuiz } from "../../dist/formats/quiz/maker/import-quiz.js";
import { makeMaze } from "../../dist/formats/quiz/maker/make-maze.js";
import { ENGLISH } from "../../dist/text/language.js";
import { medians, printTable } from "./measure.js";

const ROUNDS = 7;

const promptOf = (n) => `A shelf holds ${n} boxes of 7 pens. How many pens is that?`;
const optionsOf = (n) => [0, 1, 2, 3].map((off) => `${7 * n + off} pens`);

/** The start of a file, one question, and the end. */
const FORMATS = {
  CSV: ["Question,A,B,C,D,Answer\n", (n) => `${promptOf(n)},${optionsOf(n)},A\n`, ""],
  GIFT: ["", (n) => `${promptOf(n)} {=${optionsOf(n).join(" ~")}}\n\n`, ""],
  "Moodle XML": [
    "<quiz>",
    (n) => {
      const answers = optionsOf(n).map(
        (text, index) => `<answer fraction="${index ? 0 : 100}"><text>${text}</text></answer>`,
      );
      const text = `<questiontext format="html"><text><![CDATA[<p>${promptOf(n)}</p>]]></text></questiontext>`;
      return `<question type="multichoice">${text}${answers.join("")}</question>\n`;
    },
    "</quiz>",
  ],
};

function fileOf([start, question, end], count) {
  return Buffer.from(
    start + Array.from({ length: count }, (_, n) => question(n + 1)).join("") + end,
  );
}

/** From a teacher's bytes to a game that can be played. */
async function importGame(bytes, order) {
  const { quiz } = await importQuiz({ bytes, language: "en", seed: 1 });
  const text = makeMaze(quiz.questions, {
    title: "Pens",
    theme: "cavern",
    order,
    language: ENGLISH,
    seed: 1,
  });
  return readGame(Buffer.from(text), { id: "pens", title: "Pens" }).value;
}

export async function run() {
  const rows = [];
  for (const [name, order] of [
    ...Object.keys(FORMATS).map((name) => [name, "fixed"]),
    ["CSV", "any"],
  ]) {
    const [smallFile, largeFile] = [100, 1000].map((count) => fileOf(FORMATS[name], count));
    // Equal work on each side, or the fixed cost of a round would flatter the ratio.
    const tenSmall = () =>
      Promise.all(Array.from({ length: 10 }, () => importGame(smallFile, order)));
    const [ten, large] = await medians([tenSmall, () => importGame(largeFile, order)], ROUNDS);
    rows.push({
      File: name,
      Order: order,
      "100, ms": ten / 10,
      "1,000, ms": large,
      Ratio: (10 * large) / ten,
    });
  }
  printTable("Importing a quiz. A ratio of 10 is linear.", rows);

  const checks = [];
  for (const [order, count] of [
    ["fixed", 100],
    ["fixed", 1000],
    ["any", 100],
    ["any", 1000],
  ]) {
    const game = await importGame(fileOf(FORMATS.CSV, count), order);
    let report;
    const [time] = await medians([async () => (report = await check(game))], 1);
    checks.push({
      Order: order,
      Questions: count,
      Verdict: report.verdict,
      "Moves a question": (report.shortest?.length ?? 0) / count,
      "Check, ms": time,
    });
  }
  printTable("Checking the maze. Its moves are the steps of the checker's win.", checks);
}
