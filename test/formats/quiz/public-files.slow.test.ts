import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { looksLikeQuiz } from "../../../src/formats/quiz/detect-format.js";
import { findCorpus } from "../../support/needs.js";
import { answersOf, quizIn } from "./summary.js";

const corpus = findCorpus("quizzes");
const bytesOf = (file: string) => readFileSync(join(corpus ?? "", file));

/** The table counts a question whose four options are all the same full stop. */
const UNPLAYABLE = { "en-qas.aiken.txt": 1 };

describe.skipIf(!corpus)("the public quiz files", () => {
  const table = corpus ? String(bytesOf("expected.tsv")).trim().split("\n").slice(1) : [];

  it.each(table.map((row) => row.split("\t")))("%s", async (file, _, total, playable) => {
    const { questions, notes } = await quizIn(bytesOf(file));
    expect(looksLikeQuiz(bytesOf(file))).toBe(true);
    expect(questions).toHaveLength(Number(playable) - (UNPLAYABLE[file] ?? 0));
    expect(questions.length + notes.filter(({ isLeftOut }) => isLeftOut).length).toBe(
      Number(total),
    );
  });

  it.each([
    ["en-home-noheader.csv", 0, /\+are$/],
    ["en-home-voices.csv", 0, /\| \+Up to/],
    ["en-kahoot-voices.xlsx", 1, /\| \+Up to/],
    ["en-qas.aiken.txt", 0, /\+2\.5$/],
    ["en-sample.aiken.txt", 1, /^23 \| \+46 /],
    ["en-weights.gift", 0, /^No one & \+Grant & \+Grant's wife & Grant/],
    ["en-moodle-history.gift", 4, /^#2006 ±1$/],
    ["en-moodle-history.gift", 7, /^#3 ±2$/],
    ["es-all-kinds.xml", 2, /^True \| \+False$/],
    ["fr-cultnum-122.txt", 0, /\+[^|]* 60 fois/],
    ["fr-web-exam.xml", 1, /^\+docker run /],
    ["qa-times-tables.tsv.txt", 3, /^#4$/],
  ])("%s has the key of question %i", async (file, index, key) => {
    expect(answersOf((await quizIn(bytesOf(file))).questions[index])).toMatch(key);
  });
});
