import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/folders.js";
import { PNG, save, school, submit, TALE, typedIn, upload } from "./editor-site.js";

const GAMES = "/admin/games";
const PICTURES = "/admin/games/tale/pictures";

describe("adding a game", () => {
  it.each(["book", "maze"])("starts from a sound %s", async (starter) => {
    const { admin } = await school({});
    await admin.open(GAMES);
    const page = await admin.press("starter", starter, { name: "Year 7" });
    expect(page.title).toContain("The game is added");
    expect(page.first("strong", { "data-verdict": "sound" })).toBeDefined();
  });

  it("names a pasted text after its title, and an upload in any encoding after its file", async () => {
    const { admin, read } = await school({});
    await submit(admin, GAMES, { text: TALE });
    const summer = TALE.replace("Tale", "Été");
    await upload(admin, GAMES, { "Été 2.TXT": Buffer.from(`\uFEFF${summer}`, "utf16le") });
    expect([read("tale.md"), read("été-2.txt")]).toEqual([TALE, summer]);
  });

  it("asks before it replaces a game", async () => {
    const { admin, read } = await school();
    const other = TALE.replace("France", "Spain");
    const question = await upload(admin, GAMES, { "Tale.txt": other });
    expect([question.status, read("tale.md")]).toEqual([409, TALE]);
    await save(admin, question, typedIn(question), { name: "Tale.txt" });
    expect([read("tale.md"), read(".previous/tale.md")]).toEqual([other, TALE]);
  });

  it("makes any name safe, or says why not", async () => {
    const { admin, path } = await school({ "notes.docx": "PK\x03\x04" });
    for (const name of ["../x", "CON.md", ".hidden", "a/b", "n\0l.png", "y".repeat(999)]) {
      expect((await submit(admin, GAMES, { name, text: TALE })).status).toBe(303);
    }
    for (const name of ["..", "oop-cavern", "notes"]) {
      const page = await submit(admin, GAMES, { name, text: TALE });
      expect([page.status, typedIn(page)]).toEqual([422, TALE]);
    }
    const made = ["a-b", "con-game", "hidden", "n-l-png", "x", "y".repeat(48)];
    const expected = [...made.map((id) => `${id}.md`), "notes.docx"];
    expect(readdirSync(path()).sort()).toEqual(expected.sort());
  });

  it("says what to do with a file that is not text", async () => {
    const { admin } = await school({});
    const page = await upload(admin, GAMES, { "maze.xlsx": "PK\x03\x04" });
    expect([page.status, page.text]).toEqual([422, expect.stringContaining("Save As")]);
  });
});

describe("adding pictures", () => {
  it("puts several where the text expects them, and they are served at once", async () => {
    const text = TALE.replace("adds: gem\n", "adds: gem\n\n![A gem](gem.svg)\n");
    const { admin, path } = await school({ "tale.md": text });
    const svg = '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>';
    expect((await upload(admin, PICTURES, { "KEY.PNG": PNG, "gem.svg": svg })).status).toBe(303);
    expect(readFileSync(path("tale.md.pictures/art/key.png"))).toEqual(PNG);
    expect((await admin.send("/play/tale/pictures/gem.svg")).html).toBe(svg);
    expect((await admin.open("/admin/games/tale")).text).not.toMatch(/missing/i);
  });

  it("writes none if one is no picture, or is not in the text", async () => {
    const { admin, path, read } = await school();
    const batches = [{ "key.png": "<html>" }, { "key.png": PNG, "tale.md": PNG }, {}];
    for (const files of batches as Record<string, string | Buffer>[]) {
      expect((await upload(admin, PICTURES, files)).status).toBe(422);
    }
    expect([existsSync(path("tale.md.pictures")), read("tale.md")]).toEqual([false, TALE]);
  });

  it("makes a sample the user's own", async () => {
    const { admin, read } = await school({});
    await upload(admin, `${GAMES}/locked-in-the-museum/pictures`, { "gears.svg": "<svg></svg>" });
    const served = await admin.send("/play/locked-in-the-museum/pictures/pictures/gears.svg");
    const kept = read("locked-in-the-museum.md.pictures/pictures/gears.svg");
    expect([served.html, kept]).toEqual(["<svg></svg>", "<svg></svg>"]);
  });

  it("keeps each game's own, and still shows one that games share", async () => {
    const text = TALE.replace("art/key.png", "diagram.svg");
    const files = { "a.md": text, "b.md": text, "c.md": text, "diagram.svg": "<svg>shared</svg>" };
    const { admin } = await school(files);
    const shownIn = async (id: string) =>
      (await admin.send(`/play/${id}/pictures/diagram.svg`)).html;
    for (const id of ["a", "b"]) {
      await upload(admin, `${GAMES}/${id}/pictures`, { "diagram.svg": `<svg>${id}</svg>` });
    }
    expect(await shownIn("a")).toBe("<svg>a</svg>");
    expect(await shownIn("b")).toBe("<svg>b</svg>");
    expect(await shownIn("c")).toBe("<svg>shared</svg>");
  });

  it("keeps apart those of the stories in one archive", async () => {
    const story = (name: string) =>
      `<tw-storydata name="${name}" startnode="1" format="Harlowe" format-version="3.3.9">` +
      '<tw-passagedata pid="1" name="Start">&lt;img src="a.svg" alt="A"&gt;</tw-passagedata></tw-storydata>';
    const { admin } = await school({ "class.html": story("One") + story("Two") });
    await upload(admin, `${GAMES}/class-one/pictures`, { "a.svg": "<svg>1</svg>" });
    await upload(admin, `${GAMES}/class-two/pictures`, { "a.svg": "<svg>2</svg>" });
    expect((await admin.send("/play/class-one/pictures/a.svg")).html).toBe("<svg>1</svg>");
    expect((await admin.send("/play/class-two/pictures/a.svg")).html).toBe("<svg>2</svg>");
  });

  it("finds one whose name differs in case or Unicode form", async () => {
    const text = TALE.replace("art/key.png", "art/clé.svg");
    const { admin } = await school({ "tale.md": text, "Art/Cle\u0301.SVG": "<svg></svg>" });
    expect((await admin.send("/play/tale/pictures/art/cl%C3%A9.svg")).html).toBe("<svg></svg>");
  });
});

it.skipIf(process.platform === "win32")("no upload follows a link out of the folder", async () => {
  const { admin, path } = await school();
  const outside = scratchFolder();
  writeFileSync(join(outside, "diary"), "Dear diary");
  symlinkSync(outside, path("tale.md.pictures"));
  symlinkSync(join(outside, "diary"), path("diary.md"));

  expect((await upload(admin, PICTURES, { "key.png": PNG })).status).toBe(422);
  const question = await upload(admin, GAMES, { "diary.md": TALE });
  expect((await save(admin, question, TALE, { name: "diary" })).status).toBe(422);
  expect(readdirSync(outside)).toEqual(["diary"]);
  expect(readFileSync(join(outside, "diary"), "utf8")).toBe("Dear diary");
});
