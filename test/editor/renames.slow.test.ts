import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { click } from "../classroom/school.js";
import { save, school, submit } from "./editor-site.js";

const HOUSE = `# House

## Hall
A hall.

- [Cook](#kitchen)

## Kitchen
question: 2+2?
answer: 4

A kitchen.

- [Out](#garden)

## Garden
Grass.

- [Home](#home)

## Home
ending: win
`;

const EDITOR = "/admin/games/house/edit";
const renamed = (from, to, text = HOUSE) =>
  text.replace(`## ${from}`, `## ${to}`).replace(`#${from.toLowerCase()}`, `#${to.toLowerCase()}`);

/** A school whose one pupil has answered the question in the kitchen, and is still there. */
async function schoolInKitchen() {
  const site = await school({ "house.md": HOUSE });
  const ada = await site.pupil("house");
  await ada.walk("cook");
  await ada.answer("4");
  return { ...site, ada, editor: await site.admin.open(EDITOR) };
}

describe("renaming a page in the editor", () => {
  it.each([
    ["nothing else changes", renamed("Kitchen", "Scullery")],
    ["its text changes too", renamed("Kitchen", "Scullery").replace("A kitchen.", "Pots.")],
    ["another page is renamed too", renamed("Garden", "Lawn", renamed("Kitchen", "Scullery"))],
  ])("keeps pupils' places and answers when %s, even after a double click", async (_, text) => {
    const { admin, ada, editor, read } = await schoolInKitchen();
    for (const _click of [1, 2]) expect((await save(admin, editor, text)).status).toBe(303);
    expect(read("house.md")).toContain("## Scullery\nquestion: 2+2?\nanswer: 4\nwas: Kitchen\n");
    const page = await ada.open("/play/house");
    expect([page.state, page.buttons()]).toEqual(["Scullery", ["out"]]);
    expect((await admin.open("/admin/board/house/questions")).text).toContain("Solved by 1 of 1");
  });

  it("keeps the line apart from a page's text, and from settings that are indented", async () => {
    const { admin, editor, read } = await schoolInKitchen();
    const text = renamed("Kitchen", "Scullery", renamed("Garden", "Lawn"))
      .replace("# House", "$&\nformat: 2")
      .replace(/^(question|answer):/gm, "  $&");
    await save(admin, editor, text.replace("Grass.", "Moss."));
    expect(read("house.md")).toContain("## Lawn\nwas: Garden\n\nMoss.");
    expect(read("house.md")).toContain("  answer: 4\n  was: Kitchen\n");
  });

  it.each([
    ["Scullery", "Scullery"],
    ["", "Hall"],
  ])("asks first if its question changes too, and follows the answer %j", async (became, place) => {
    const { admin, ada, editor, read } = await schoolInKitchen();
    const text = renamed("Kitchen", "Scullery").replace("2+2?", "What is 2+2?");
    const asked = await save(admin, editor, text);
    expect(asked.text).toContain("“Kitchen” is gone. That affects 1 seeker.");
    expect(read("house.md")).toBe(HOUSE);
    expect((await save(admin, asked, text, { "became-0": became })).status).toBe(303);
    expect((await ada.open("/play/house")).state).toBe(place);
  });

  it("takes the answers about hundreds of pages in one form", async () => {
    const { admin, editor, read } = await schoolInKitchen();
    const answers = Array.from({ length: 300 }, (_, index) => [
      [`lost-${index}`, `Room ${index}`],
      [`became-${index}`, ""],
    ]);
    const text = HOUSE.replace("A hall.", "A long hall.");
    expect((await save(admin, editor, text, Object.fromEntries(answers.flat()))).status).toBe(303);
    expect(read("house.md")).toBe(text);
  });
});

describe("the editor", () => {
  it("previews what is typed, and saves none of it", async () => {
    const { admin, editor, read } = await schoolInKitchen();
    const { response } = await save(admin, editor, HOUSE.replace("A kitchen.", "Steam."), {
      command: "preview",
    });
    await admin.open(response.headers.get("location"));
    expect((await admin.walk("cook")).text).toContain("Steam.");
    expect(read("house.md")).toBe(HOUSE);
  });

  it("goes to a finding's line with what is typed, and saves the two parts as one", async () => {
    const { admin, editor, read } = await schoolInKitchen();
    const text = HOUSE.replace("A hall.", "A long hall.");
    const page = await save(admin, editor, text, { line: "8" });
    const field = page.first("textarea", { name: "text", autofocus: "" });
    expect(field.rawText).toMatch(/^## Kitchen/);
    const { action, fields } = page.filledFormWith("textarea", { name: "text" });
    await admin.send(action, fields);
    expect(read("house.md")).toBe(text);
  });

  it("marks the differences in a conflict", async () => {
    const { admin, editor } = await schoolInKitchen();
    await save(admin, editor, HOUSE.replace("Grass.", "Theirs."));
    const page = await save(admin, editor, HOUSE.replace("Grass.", "Mine."));
    expect(["del", "ins"].map((tag) => page.all(tag).map(({ text }) => text))).toEqual([
      ["Theirs."],
      ["Mine."],
    ]);
  });
});

describe("a game", () => {
  it.each([
    ["house.md", HOUSE.replace("# House", "$&\nformat: 2")],
    ["house.txt", "#####\n#S.G#\n#####\n"],
    ["house.twee", ":: StoryTitle\nHouse\n\n:: Start\n[[End]]\n\n:: End\nBye"],
    [
      "house.html",
      '<tw-storydata name="House" startnode="1" format="Harlowe"><tw-passagedata pid="1" name="A">Hi</tw-passagedata></tw-storydata>',
    ],
  ])("in %s can be given any title, and keeps its address", async (file, text) => {
    const { admin, pupil } = await school({ [file]: text });
    const title = 'Tom & "Jerry" *2* $1 $x$ <b>';
    await admin.open("/admin/games/house");
    expect((await click(admin, "Rename", { title })).first("h1").text).toBe(title);
    expect((await pupil("house")).page.title).toContain('Tom & "Jerry"');
  });

  it("keeps the answers of a first page that is named after its title, and the ways to it", async () => {
    const text = "# House\nquestion: 2+2?\nanswer: 4\n\n- [Out](#garden)\n\n## Garden\n";
    const ring = `${text}- [Back](#house)\n`;
    const { admin, pupil, read } = await school({ "house.md": text, "ring.md": ring });
    const ada = await pupil("house");
    await ada.answer("4");
    await submit(admin, "/admin/games/house/title", { title: "Villa" });
    const page = await ada.open("/play/house");
    expect([page.state, page.buttons()]).toEqual(["Villa", ["out"]]);

    const refused = await submit(admin, "/admin/games/ring/title", { title: "Villa" });
    expect([refused.status, read("ring.md")]).toEqual([422, ring]);
  });

  it("is deleted after a question, and its progress returns with it", async () => {
    const { admin, ada, path } = await schoolInKitchen();
    await admin.open("/admin/games/house");
    await click(admin, "Delete this game");
    expect(existsSync(path("house.md"))).toBe(true);
    expect(
      (await admin.press("confirm", "yes")).first("li", { "data-game": "house" }),
    ).toBeUndefined();
    expect((await ada.open("/play/house")).status).toBe(404);
    await submit(admin, "/admin/games", { name: "house", text: HOUSE });
    expect((await ada.open("/play/house")).state).toBe("Kitchen");
  });
});
