import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { withAcceptedAnswer } from "../../src/editor/accept-answer.js";
import { readGames } from "../../src/formats/game-file.js";
import type { Client } from "../support/client.js";
import { school, submit, TALE } from "./editor-site.js";

const accept = (admin: Client, answer: string, more = {}) =>
  submit(admin, "/admin/games/tale/answers", { place: "Hall", answer, back: "/admin", ...more });

describe("accepting an answer", () => {
  it("lets the seeker go on from where they were, and leads back", async () => {
    const { admin, pupil } = await school();
    const ada = await pupil();
    await ada.answer("Lutetia");
    const { response } = await accept(admin, "Lutetia", { back: "/admin/board/tale?group=7b" });
    expect(response.headers.get("location")).toBe("/admin/board/tale?group=7b&notice=accepted");
    expect((await ada.answer("lutetia")).buttons()).toEqual(["go-on"]);
  });

  it.each([
    ["utf-8", "\n", ""],
    ["utf-8", "\r\n", "\uFEFF"],
    ["utf-16le", "\r\n", "\uFEFF"],
    ["windows-1252", "\r", ""],
  ])("adds one line to a file in %s with %j, and changes nothing else", async (code, end, mark) => {
    const bytes = (text: string) => iconv.encode(mark + text.replaceAll("\n", end), code);
    const text = TALE.replace("hint:", "<!--\nanswer: Orléans\n-->\nhint:");
    const { admin, path } = await school({ "tale.md": bytes(text) });
    await accept(admin, "Lutèce");
    const expected = text.replace("Paris\n", "Paris\nanswer: Lutèce\n");
    expect(readFileSync(path("tale.md"))).toEqual(bytes(expected));
  });

  it("copies an option as it is written, even at the very end of a maze's file", async () => {
    const maze = "```maze\n+--+--+\n|S   G|\n+--+--+\n```\n\n## A1\nquestion: Which?\n";
    const text = `${maze}option: one\noption: \\*two\\*\nanswer: one`;
    const { admin, read } = await school({ "tale.md": text });
    expect((await accept(admin, "three", { place: "A1" })).status).toBe(422);
    await accept(admin, "*two*", { place: "A1" });
    expect(read("tale.md")).toBe(`${text}\nanswer: \\*two\\*`);
  });

  it("refuses what is accepted already, or would not stay plain text", async () => {
    const { admin, read } = await school();
    const answers = ["PARIS", "", "a\nending: win", "a\u2028b", "a <!-- b", "a\0", "x".repeat(201)];
    for (const answer of answers) expect((await accept(admin, answer)).status).toBe(422);
    expect((await accept(admin, "Lyon", { place: "Vault" })).status).toBe(422);
    expect(read("tale.md")).toBe(TALE);
  });

  it("keeps every one of several at once, and leads only to the admin's pages", async () => {
    const { admin, read } = await school();
    const backs = ["//elsewhere.test/admin", "/admin/../play/tale", "/administer"];
    const pages = await Promise.all(backs.map((back, n) => accept(admin, `No ${n}`, { back })));
    for (const { response } of pages) {
      expect(response.headers.get("location")).toBe("/admin/games/tale?notice=accepted");
    }
    expect(read("tale.md").match(/^answer:/gm)).toHaveLength(4);
  });
});

it.each([
  ["a number with its unit", "answer: 6\n", "6 km", "answer: 6 km\n"],
  ["marks, as text", "answer: 6\n", "*x* {n}", "answer: \\*x\\* \\{n}\n"],
  ["one more after an answer of two lines", "answer: far\n  away\n", "near", "answer: near\n"],
])("accepts %s, on a first page that is under the title", async (_, answers, typed, added) => {
  const textWith = (lines) =>
    `# Gate\nformat: 2\ncounter: n = 1\nquestion: How far?\n${lines}\n- [Go](#out)\n## Out\n`;
  const read = async (bytes) => readGames(bytes, { id: "a", title: "A" });
  const changed = await withAcceptedAnswer(Buffer.from(textWith(answers)), read, "Gate", typed);
  expect(String(changed)).toBe(textWith(answers + added));
});
