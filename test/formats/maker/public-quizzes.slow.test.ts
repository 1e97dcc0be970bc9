import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readQuiz } from "../../../src/formats/quiz/read-quiz.js";
import { check } from "../../../src/index.js";
import { findCorpus } from "../../support/needs.js";
import { madeMaze, playByNose } from "./made-maze.js";

const FOLDER = findCorpus("quizzes");
const FILES = FOLDER
  ? readdirSync(FOLDER).filter((name) => !/^(\.|README|expected)/.test(name))
  : [];

async function questionsIn(name: string) {
  const bytes = readFileSync(join(FOLDER, name));
  const first = await readQuiz(bytes);
  const read = first.kind === "ambiguity" ? await readQuiz(bytes, first.readings[0]) : first;
  return read.quiz.questions;
}

describe.skipIf(!FOLDER)("a maze made from a public quiz", () => {
  it.for(FILES)("is sound, and is won with the answers of %s", async (name, { skip }) => {
    const questions = await questionsIn(name);
    skip(questions.length === 0, "It has only essays.");
    for (const order of ["fixed", "any"]) {
      const { game, problems, notes } = madeMaze(questions, {
        order,
        language: /^(fr|es)-/.exec(name)?.[1],
      });
      expect([problems, notes]).toEqual([[], []]);
      expect(await check(game)).toMatchObject({ verdict: "sound", findings: [] });
      expect(playByNose(game, questions)).toMatchObject({ ending: "win", unasked: [] });
    }
  });
});
