import fc from "fast-check";
import iconv from "iconv-lite";
import "../../support/seed.js";
import { describe, expect, it } from "vitest";
import { hasError } from "../../../src/engine/problem.js";
import { readGame, readGames } from "../../../src/formats/game-file.js";
import { Story } from "../../../src/games/twine/harlowe/story.js";
import { Book, Maze } from "../../../src/index.js";
import { published, storyData, twee } from "./writing.js";

const SOURCE = { id: "a", title: "A" };
const read = (text: string) => readGame(Buffer.from(text), SOURCE);

const TWEE = twee({ StoryTitle: "Café “Noir”", Start: "[[Été]]\n<audio></audio>", Été: "€5" });
const HTML = published(storyData("Café “Noir”", { Gate: "[[Été]]\n<audio></audio>", Été: "€5" }));

describe("kinds of file are told apart by content", () => {
  it.each([
    ["Twee with Markdown's headings", ":: Start\n## Hall\n- [a](#b)", Story],
    ["Twee with a drawing", ":: Start\n#####\n#S G#\n#####", Story],
    ["Twee below a note", "My story\n\n:: Start\nHello", Story],
    ["a page saved by a browser", `<!-- saved from a site -->\n${HTML}`, Story],
    ["an element in a wrapper", `<div>${storyData("T", { A: "" })}</div>`, Story],
    ["a book that quotes Twee", `# Twee\n\n## How\n\`\`\`\n${TWEE}\`\`\``, Book],
    ["a book that quotes HTML", `<!-- note -->\n## How\n\`\`\`\n${HTML}\n\`\`\``, Book],
    ["a book under colons", ":: Welcome ::\n\n## Hall\nHello", Book],
    ["a maze under colons", ":: The Keep ::\n#####\n#S G#\n#####", Maze],
  ])("%s", (_kind, text, kind) => {
    expect(read(text).value).toBeInstanceOf(kind);
  });
});

describe.each([
  ["Twee", TWEE],
  ["HTML", HTML],
])("%s as people save it", (_container, text) => {
  it.each([
    ["a byte order mark", Buffer.from(`\uFEFF${text}`)],
    ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(text.replaceAll("\n", "\r"))],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("with %s", (_form, bytes) => {
    const { value, problems } = readGame(bytes, SOURCE);
    expect([value?.title, problems]).toEqual(["Café “Noir”", read(text).problems]);
  });

  it("with Windows-1252, which gets a warning", () => {
    const { value, problems } = readGame(iconv.encode(text, "windows-1252"), SOURCE);
    expect(value?.title).toBe("Café “Noir”");
    expect(problems).toMatchObject([{ severity: "warning", line: null }, ...read(text).problems]);
  });
});

describe("any text", () => {
  const MARKS =
    String.raw`:: [ ] [[ ]] { } \ | -> <- < > <b> </b> <!-- --> <script> </script> " '' // /* */
    @@ {{{ }}} * # ! [img[ a.png &amp; & = ~~ _ Start StoryData <tw-storydata> </tw-storydata>
    <tw-passagedata </tw-passagedata> name=`.split(/\s+/);
  const marks = fc
    .array(fc.constantFrom(...MARKS, " ", "\n", "`", "\uFDD0"), { size: "medium" })
    .map((parts) => parts.join(""));
  const format = fc.constantFrom("Harlowe", "SugarCube", "Chapbook", "Snowman");

  it.each([
    ["after a header", marks.map((text) => `:: Start\n${text}`)],
    ["in a story's element", marks.map((text) => `<tw-storydata>${text}</tw-storydata>`)],
    [
      "in any format",
      fc.tuple(marks, format).map(([A, format]) => storyData("T", { A }, { format })),
    ],
  ])("%s gives a game or an error", (_place, texts) => {
    fc.assert(
      fc.property(texts, (text) => {
        for (const { value, problems } of readGames(Buffer.from(text), SOURCE)) {
          expect(value === undefined).toBe(hasError(problems));
        }
      }),
      { numRuns: 300 },
    );
  });
});
