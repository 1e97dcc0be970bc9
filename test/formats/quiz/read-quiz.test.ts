import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { looksLikeQuiz } from "../../../src/formats/quiz/detect-format.js";
import { ENGLISH } from "../../../src/text/language.js";
import { quizIn, read, summarise } from "./summary.js";
import { makeWorkbook } from "./workbook.js";

/** For each format, a file of that many questions. */
const FORMATS = {
  sheet: (count) => `Question,A,B,Answer\n${'"Café, $x$?",cat,dog,B\n'.repeat(count)}`,
  gift: (count) => "::T::[html]<p>Café, $x$?</p>{~%0%cat#No =dog}\n\n".repeat(count),
  aiken: (count) => "Café, $x$?\nA. cat\nB. dog\nANSWER: B\n".repeat(count),
  xml: (count) =>
    `<quiz>${'<question type="multichoice"><questiontext><text>Café, $x$?</text></questiontext><answer fraction="0"><text>cat</text></answer><answer fraction="100"><text>dog</text></answer></question>\n'.repeat(count)}</quiz>`,
  workbook: (count) => makeWorkbook({ Quiz: Array(count).fill(["Café, $x$?", "cat", "dog", "B"]) }),
};

const QUESTION = "Café, x? cat | +dog";

describe.each(Object.entries(FORMATS))("a quiz as %s", (_, make) => {
  it("may have 1,000 questions and no more", async () => {
    expect((await quizIn(make(1000))).questions).toHaveLength(1000);
    expect(await read(make(1001))).toMatchObject({ message: { key: "quizFile.tooMany" } });
  });

  it("looks like a quiz, and is read as plain data", async () => {
    expect(looksLikeQuiz(Buffer.from(make(2)))).toBe(true);
    const reading = await read(make(2));
    expect(structuredClone(reading)).toEqual(reading);
  });

  it("gives a sound reading however it is damaged", async () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(3),
      fc.oneof(PIECE, fc.string({ unit: "binary", maxLength: 2 })),
    );
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      async (edits) => {
        let bytes = Buffer.from(make(3));
        for (const [place, length, text] of edits) {
          const at = place % bytes.length;
          bytes = Buffer.concat([
            bytes.subarray(0, at),
            Buffer.from(text),
            bytes.subarray(at + length),
          ]);
        }
        await expectSound(bytes);
      },
    );
    await fc.assert(property, { numRuns: 150 });
  });
});

const PIECE = fc.constantFrom(
  ...'{ } = ~ # #### :: -> %50% .. \\ \\( \\) $ $$ [html] [markdown] <sup> <pre> <td> <img <math> & " , ; | * 0 1 2 A B a? true'.split(
    " ",
  ),
  ...["\n", "\n\n", "\t", " ", "\nA. ", "\nB. ", "\nANSWER: ", "Question,Answer\n", "{#"],
);

/** Every message can be written, each question can be answered, and each reading can be chosen. */
async function expectSound(bytes: Uint8Array): Promise<void> {
  const reading = await read(bytes);
  const messages =
    reading.kind === "quiz" ? reading.quiz.notes.map(({ message }) => message) : [reading.message];
  for (const message of messages) expect(ENGLISH.format(message)).not.toBe("");
  for (const { prompt, options, answers, pairs } of reading.quiz?.questions ?? []) {
    expect(prompt).not.toEqual([]);
    expect(options?.filter(({ isRight }) => isRight) ?? answers ?? pairs).not.toEqual([]);
  }
  for (const { columns } of reading.readings ?? []) {
    expect((await read(bytes, { columns })).message?.key).not.toBe(reading.message.key);
  }
}

describe("readQuiz", () => {
  it("gives a sound reading of any bytes, and of any mixture of the formats' signs", async () => {
    const mixture = fc
      .array(PIECE, { maxLength: 40, size: "max" })
      .map((pieces) => Buffer.from(pieces.join("")));
    await fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array(), mixture, mixture), expectSound), {
      numRuns: 600,
    });
  });

  it.each(["sheet", "gift", "aiken", "xml"])("reads %s as Windows saves it", async (format) => {
    const text = FORMATS[format](1).replaceAll("\n", "\r\n");
    expect(await summarise(Buffer.from(`\ufeff${text}`, "utf16le"))).toEqual([QUESTION]);
    expect(await summarise(Buffer.from(text, "latin1"))).toEqual([QUESTION, "1 notUnicode"]);
  });

  it.each([
    ["nothing", "", "notQuiz"],
    ["prose", "Dear class\nSee you on Monday", "notQuiz"],
    ["a PDF", "%PDF-1.7", "otherFile"],
    ["a million tags", `<quiz>${"<a/>".repeat(1_000_000)}</quiz>`, "tooDense"],
    ["endless formulas", `${"$x$ ".repeat(200)}{T}\n`.repeat(501), "tooDense"],
    ["over 20 MB", new Uint8Array(20 * 2 ** 20 + 1), "tooLarge"],
  ])("refuses %s", async (_, file, key) => {
    expect(await read(file)).toMatchObject({
      kind: "refusal",
      message: { key: `quizFile.${key}` },
    });
  });

  it.each([
    "# A tale\n\n## Start\n\nWell, here we are.\n",
    "#,#,#\nS,.,G\n#,#,#\n",
    ":: Start\n(if: $a)[{ b }]\n",
    '<?xml version="1.0"?><svg/>',
  ])("does not take %j for a quiz", (text) => {
    expect(looksLikeQuiz(text)).toBe(false);
  });
});
