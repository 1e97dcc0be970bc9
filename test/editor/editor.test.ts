import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { SAMPLES_FOLDER } from "../../src/catalogue/registry.js";
import { serveSchool, signedIn } from "../support/admin.js";
import { scratchFolder } from "../support/folders.js";
import { save, school, submit, TALE, typedIn } from "./editor-site.js";

const EDIT = "/admin/games/tale/edit";
const SPAIN = TALE.replace("France", "Spain");

describe("the editor", () => {
  it("has a save live by the time it answers, and offers the previous version back", async () => {
    const { admin, pupil, read, path } = await school();
    const ada = await pupil();
    expect((await save(admin, await admin.open(EDIT), SPAIN)).status).toBe(303);
    expect((await ada.open("/play/tale")).text).toContain("Capital of Spain?");
    expect(read("tale.md")).toBe(SPAIN);
    expect(readdirSync(path()).sort()).toEqual([".previous", "tale.md"]);

    const previous = await admin.open(`${EDIT}?show=previous`);
    await save(admin, previous, typedIn(previous));
    expect([read("tale.md"), read(".previous/tale.md")]).toEqual([TALE, SPAIN]);
  });

  it("keeps a file's CRLF, and takes a double click as one save", async () => {
    const { admin, read } = await school({ "tale.md": TALE.replaceAll("\n", "\r\n") });
    const page = await admin.open(EDIT);
    const saves = await Promise.all([save(admin, page, SPAIN), save(admin, page, SPAIN)]);
    expect(saves.map(({ status }) => status)).toEqual([303, 303]);
    expect(read("tale.md")).toBe(SPAIN.replaceAll("\n", "\r\n"));
    expect(read(".previous/tale.md")).toContain("France");
  });

  it("refuses to overwrite a change made meanwhile, until that has been seen", async () => {
    const { admin, read, path } = await school();
    const page = await admin.open(EDIT);
    writeFileSync(path("tale.md"), TALE.replace("France", "Peru"));
    const conflict = await save(admin, page, SPAIN);
    expect([conflict.status, typedIn(conflict)]).toEqual([409, SPAIN]);
    expect(conflict.first("textarea", { id: "rival" })?.text).toContain("Peru");
    expect(read("tale.md")).toContain("Peru");

    expect((await save(admin, conflict, SPAIN)).status).toBe(303);
    expect(read(".previous/tale.md")).toContain("Peru");
  });

  it("gives back a text that cannot be read, with its problems beside their lines", async () => {
    const { admin, read } = await school();
    const typed = `\n\n${TALE.replace("hint:", "hnit:")}  </textarea> & "more"\n`;
    const page = await save(admin, await admin.open(EDIT), typed);
    expect([page.status, typedIn(page)]).toEqual([422, typed]);
    expect(page.first("div", { "data-line": "8" })?.text).toMatch(/hnit: On the Seine.*"hint"/);
    expect(read("tale.md")).toBe(TALE);
    expect((await save(admin, page, SPAIN)).status).toBe(303);
  });

  it("gives back a text that the disk will not take", async () => {
    const { admin, read } = await school({ "tale.md": TALE, ".previous": "in the way" });
    const page = await save(admin, await admin.open(EDIT), SPAIN);
    expect([page.status, typedIn(page), read("tale.md")]).toEqual([422, SPAIN, TALE]);
  });

  it("gives back the text of a game that has been removed", async () => {
    const { admin, path } = await school();
    const page = await admin.open(EDIT);
    rmSync(path("tale.md"));
    await expect.poll(async () => (await admin.send(EDIT)).status, { timeout: 20_000 }).toBe(404);
    expect(typedIn(await save(admin, page, SPAIN))).toBe(SPAIN);
  });

  it("shows the checker's findings beside their lines, and only so many", async () => {
    const lost = Array.from({ length: 200 }, (_, page) => `## Lost ${page}\nending: lose\n`);
    const text = `${TALE.replace("(#shed)", "(#shop)")}\n${lost.join("\n")}`;
    const { admin } = await school({ "tale.md": text });
    const page = await admin.open(EDIT);
    expect(page.first("div", { "data-line": "18" })?.text).toMatch(/#shop.*Fault on line 18/);
    expect(page.text).toMatch(/And \d+ more/);
  });

  it("mends a file that has never been readable", async () => {
    const { admin, pupil } = await school({ "tale.md": "Only a thought" });
    await save(admin, await admin.open(EDIT), TALE);
    expect((await pupil()).page.state).toBe("Hall");
  });

  it("copies a sample with its pictures, and leaves the sample alone", async () => {
    const { admin, read, path } = await school({});
    const name = "locked-in-the-museum";
    const sample = readFileSync(join(SAMPLES_FOLDER, `${name}.md`), "utf8");
    const page = await admin.open(`/admin/games/${name}/edit`);
    await save(admin, page, typedIn(page).replace(/^# .*/, "# Our Museum"));
    expect(read(`${name}.md`)).toMatch(/^# Our Museum/);
    expect(existsSync(path(`${name}.md.pictures/pictures/gears.svg`))).toBe(true);
    expect(readFileSync(join(SAMPLES_FOLDER, `${name}.md`), "utf8")).toBe(sample);
    expect((await admin.open(`/admin/games/${name}`)).title).toContain("Our Museum");
    expect((await save(admin, page, sample)).status).toBe(409);
  });

  it("edits a named file in place, and refuses new games in words", async () => {
    const file = join(scratchFolder(), "tale.md");
    writeFileSync(file, TALE, { mode: 0o600 });
    const { mode } = statSync(file);
    const admin = await signedIn((await serveSchool(scratchFolder(), file)).address);
    await save(admin, await admin.open(EDIT), SPAIN);
    expect([readFileSync(file, "utf8"), statSync(file).mode]).toEqual([SPAIN, mode]);
    expect(typedIn(await admin.open(`${EDIT}?show=previous`))).toBe(TALE);

    const refused = await submit(admin, "/admin/games", { name: "new", text: TALE });
    expect(refused.text).toContain("started with named games");
  });
});
