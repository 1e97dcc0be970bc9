import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { published, storyData, twee } from "../formats/twine/writing.js";
import { PNG, save, school, submit, typedIn, upload } from "./editor-site.js";

const GAMES = "/admin/games";

const PASSAGES = { Start: "A locked gate. [[Climb->Yard]]", Yard: "You are in." };
const TWEE = twee({ StoryTitle: "The Gate", ...PASSAGES });
const HTML = published(storyData("The Gate", PASSAGES), 50_000);
const ARCHIVE = storyData("Cave", PASSAGES) + storyData("Moor", PASSAGES);

describe("a Twine story in the admin", () => {
  it.each([
    ["gate.twee", TWEE],
    ["gate.tw", TWEE],
    ["gate.html", HTML],
    ["gate.htm", HTML],
  ])("is uploaded as %s, played and downloaded", async (name, text) => {
    const { admin, pupil, read } = await school({});
    expect((await upload(admin, GAMES, { [name]: text })).status).toBe(303);
    expect((await (await pupil("gate")).send("/play/gate")).text).toContain("A locked gate.");
    const { html, response } = await admin.send(`${GAMES}/gate/download`);
    expect([read(name) === text, html === text]).toEqual([true, true]);
    expect(response.headers.get("content-disposition")).toBe(`attachment; filename=${name}`);
    expect(response.headers.get("content-type")).toBe("application/octet-stream");
  });

  it("is named after its title when it is pasted", async () => {
    const { admin, read } = await school({});
    await submit(admin, GAMES, { text: TWEE });
    expect(read("the-gate.twee")).toBe(TWEE);
  });

  it("is edited and previewed, and a broken edit is not saved", async () => {
    const { admin, read } = await school({ "gate.twee": TWEE });
    const edited = TWEE.replace("locked", "rusty");
    await save(admin, await admin.open(`${GAMES}/gate/edit`), edited);
    const refused = await save(admin, await admin.open(`${GAMES}/gate/edit`), `${edited}:: [`);
    expect([refused.status, read("gate.twee")]).toEqual([422, edited]);
    const { response } = await submit(admin, `${GAMES}/gate/preview`, {});
    expect((await admin.open(response.headers.get("location") ?? "")).text).toContain(
      "A rusty gate.",
    );
  });

  it("is refused with its format, its macros and their passages", async () => {
    const { admin } = await school({});
    const text = twee({ Start: "<<audio>>" }, { format: "SugarCube" });
    const page = await upload(admin, GAMES, { "song.twee": text });
    expect([page.status, typedIn(page)]).toEqual([422, text]);
    expect(page.text).toContain(
      '(unsupported) on line 5: This SugarCube story has the macro <<audio>> in "Start"',
    );
  });
});

describe("an archive in the admin", () => {
  const ODD = storyData("Odd", PASSAGES, { format: "Jonah" });

  it("is taken if any story plays, lists them all, and is not replaced unasked", async () => {
    const { admin } = await school({});
    const added = await upload(admin, GAMES, { "all.html": ODD + ARCHIVE });
    const editor = added.response.headers.get("location") ?? "";
    expect(editor).toContain("/all-cave/edit");
    expect((await admin.open(editor)).text).toContain("Its 3 stories are listed under Games");
    expect((await admin.open(GAMES)).text).toMatch(/Cave.*Moor.*all\.html \(all-odd\)/);
    expect((await upload(admin, GAMES, { "all.htm": ARCHIVE })).status).toBe(409);
  });

  it("takes an edit from any story's page, unless it breaks one that is served", async () => {
    const { admin, read } = await school({ "all.html": ARCHIVE });
    const edit = async (text: string) =>
      save(admin, await admin.open(`${GAMES}/all-moor/edit`), text);
    expect((await edit(ARCHIVE.replace("Harlowe", "Jonah"))).status).toBe(422);
    const edited = ARCHIVE.replaceAll("locked", "rusty");
    expect((await edit(edited)).response.headers.get("location")).toContain("/all-moor/edit");
    expect(read("all.html")).toBe(edited);
  });
});

describe("a story's folder in the admin", () => {
  const FILES = {
    "saga/a.twee": twee({ Start: "[[Yard]]" }),
    "saga/more/b.twee": twee({ Yard: '<img src="art/key.png" alt="A key">' }),
  };

  it("shows a finding in its own file, and takes pictures into the folder", async () => {
    const { admin, path } = await school(FILES);
    expect((await admin.open(`${GAMES}/saga`)).text).toContain("on line 2 of more/b.twee");
    await upload(admin, `${GAMES}/saga/pictures`, { "key.png": PNG });
    expect(readFileSync(path("saga/art/key.png"))).toEqual(PNG);
    expect((await admin.send(`${GAMES}/saga/pictures/art/key.png`)).status).toBe(200);
  });

  it("is downloaded as one file, and is neither edited nor replaced here", async () => {
    const { admin } = await school(FILES);
    const { html } = await admin.send(`${GAMES}/saga/download`);
    expect(html).toBe(`${Object.values(FILES).join("\n")}\n`);
    expect((await admin.send(`${GAMES}/saga/edit`)).text).toContain("a folder of files");
    expect((await submit(admin, `${GAMES}/saga/edit`, { text: TWEE })).status).toBe(422);
    expect((await upload(admin, GAMES, { "saga.twee": TWEE })).text).toContain("a story's folder");
  });
});
