import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readTwineHtml } from "../../../../src/formats/twine/html.js";
import { readTwee } from "../../../../src/formats/twine/twee.js";
import { parseHarloweMarkup } from "../../../../src/games/twine/harlowe/syntax/parser.js";
import { expressionsIn } from "../../../../src/games/twine/harlowe/walk.js";
import { piecesIn } from "../../../../src/games/twine/markup/piece.js";
import { findCorpus } from "../../../support/needs.js";

/** Harlowe reports these too: a hook inside a macro's brackets, and four calls of JavaScript. */
const MISTAKES: Record<string, number> = { "park-walk.html": 1, "witch-house.twee": 4 };

const corpus = findCorpus("twine");

describe.skipIf(!corpus)("the public stories", () => {
  const folder = join(corpus ?? "", "stories");
  const files = corpus ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];

  it.each(files.filter((file) => /\.(twee|html)$/.test(file)))("%s", (file) => {
    const text = readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n");
    const story = file.endsWith(".html")
      ? readTwineHtml(text).value?.[0]?.story
      : readTwee([{ text, firstLine: 1 }]).value;
    const mistakes = story?.passages
      .filter(({ tags }) => !tags.includes("script") && !tags.includes("stylesheet"))
      .flatMap((passage) => piecesIn(parseHarloweMarkup(passage.text)))
      .flatMap((piece) => (piece.kind === "code" ? expressionsIn(piece.expression) : []))
      .filter(({ kind }) => kind === "mistake");
    expect(mistakes).toHaveLength(MISTAKES[file] ?? 0);
  });
});
