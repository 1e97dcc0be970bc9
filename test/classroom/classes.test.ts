import { describe, expect, it } from "vitest";
import { parseNameTable, suggestTicks } from "../../src/classroom/name-list.js";
import { Client, type Page } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { addTeacher, send } from "../support/teachers.js";
import {
  cardsOn,
  click,
  confirm,
  HOARD,
  namesOn,
  openSchool,
  paste,
  pathOf,
  preview,
  withCard,
} from "./school.js";

const classLinks = (page: Page) => page.first("nav", { class: "groups" }).all("a").slice(1);
const schoolIdOf = async (teacher: Client, name: string) =>
  (await teacher.open(await pathOf(teacher, name)))
    .first("input", { name: "school-id" })
    .attribute("value");

describe("two classes of one name", () => {
  it("each have their own Sam, and the owner is told whose each is", async () => {
    const { admin } = await openSchool();
    const vale = await addTeacher(admin, "Ms Vale");
    await paste(admin, "Sam\nAda");
    expect(Object.keys(cardsOn(await paste(vale, "Sam\nBo")))).toEqual(["Sam", "Bo"]);
    expect(namesOn(await vale.open("/admin/board/gate?group=7b"))).toEqual(["Bo", "Sam"]);
    expect(namesOn(await admin.open("/admin/board/gate?group=7b"))).toEqual(["Ada", "Sam"]);

    const lists = {};
    for (const link of classLinks(await admin.open("/admin/seekers")))
      lists[link.text] = namesOn(await admin.open(link.attribute("href")));
    expect(lists).toEqual({ "7B (yours) (2)": ["Ada", "Sam"], "7B (Ms Vale) (2)": ["Bo", "Sam"] });
    const csv = await vale.send("/admin/results.csv?game=gate");
    expect(csv.html.split("\r\n").map((row) => row.split(",", 2).join())).toEqual([
      "Name,Group",
      "Bo,7B",
      "Sam,7B",
      "",
    ]);

    await paste(vale, "Cy", "8C");
    const suggested = (await admin.open("/admin/assignments")).first("datalist").all("option");
    expect(suggested.map((option) => option.attribute("value"))).toEqual(["7B"]);
  });
});

describe("a class", () => {
  it("can be shared, which lets a colleague teach it but not delete it or pass it on", async () => {
    const { admin } = await openSchool();
    const [vale, moss] = [await addTeacher(admin, "Ms Vale"), await addTeacher(admin, "Mr Moss")];
    await paste(vale, "Ada");
    await vale.open("/admin/seekers?group=7B");
    await click(vale, "Share", { colleague: moss.id });

    const [link] = classLinks(await moss.open("/admin/seekers"));
    expect(link.text).toBe("7B (Ms Vale) (1)");
    const page = await moss.open(link.attribute("href"));
    expect(page.text).not.toContain("Delete this class");
    const { action, fields } = page.filledFormWith("textarea", {});
    await moss.open(action, { ...fields, names: "Bo" });
    expect((await confirm(moss, { group: "9Z" })).text).toContain(
      "typed one class and chose another",
    );
    await confirm(moss, { group: "" });
    expect(namesOn(await vale.open("/admin/seekers?group=7B"))).toEqual(["Ada", "Bo"]);
    for (const [path, extra] of [
      ["delete", { confirm: "yes" }],
      ["share", { colleague: "admin" }],
    ])
      expect(
        (await send(moss, `/admin/group/${path}`, { class: fields.class, ...extra })).status,
      ).toBe(404);

    await vale.press("unshare", moss.id);
    expect((await moss.open(link.attribute("href"))).status).toBe(404);
  });

  it("takes no second Sam, keeps a teacher's pupils in some class, and is listed when empty", async () => {
    const { admin } = await openSchool();
    const vale = await addTeacher(admin, "Ms Vale");
    await paste(vale, "Sam", "7B");
    const sam = await pathOf(vale, "Sam");
    await paste(vale, "Sam", "8A");
    expect((await send(vale, `${sam}/group`, { group: "8a" })).text).toContain("has a Sam already");
    expect((await send(vale, `${sam}/group`, { group: "" })).status).toBe(422);
    expect((await preview(vale, "Bo", "")).status).toBe(422);
    await send(vale, `${sam}/group`, { group: "9C" });

    const listed = async () =>
      classLinks(await vale.open("/admin/seekers")).map(({ text }) => text);
    expect(await listed()).toEqual(["7B (0)", "8A (1)", "9C (1)"]);
    await vale.open("/admin/seekers?group=7B");
    const { action, fields } = (await click(vale, "Delete this class")).form("confirm", "yes");
    for (const _ of ["a tap", "a second tap"])
      expect((await vale.open(action, fields)).status).toBe(200);
    expect(await listed()).toEqual(["8A (1)", "9C (1)"]);
  });

  it("offers a seeker in no class to the owner alone", async () => {
    const { admin, address } = await openSchool();
    await new Client(address).join("Sam");
    expect(Object.keys(cardsOn(await paste(await addTeacher(admin, "Ms Vale"), "Sam")))).toEqual([
      "Sam",
    ]);
    expect((await paste(admin, "Sam", "8A")).status).toBe(409);
    await confirm(admin, { taken: "move" });
    expect(classLinks(await admin.open("/admin/seekers")).map(({ text }) => text)).toEqual([
      "7B (Ms Vale) (1)",
      "8A (1)",
    ]);
  });

  it("leaves nothing in any record when it is deleted", async () => {
    const { admin, address, data } = await openSchool({ "hoard.md": HOARD });
    const vale = await addTeacher(admin, "Ms Vale");
    await paste(admin, "Quillon");
    const before = filesIn(data);

    const cards = cardsOn(
      await paste(vale, "Name\tID\nQuillon\tX-4417\nYsolde\tX-4418", "Kestrels"),
    );
    await withCard(address, "Ysolde", "not the words");
    const pupil = await withCard(address, "Quillon", cards.Quillon);
    await pupil.open("/play/hoard");
    await pupil.walk("dig");
    await pupil.open("/play/gate");
    await pupil.walk("knock");
    await send(vale, `${await pathOf(vale, "Ysolde")}/name`, { name: "Isolde" });
    const { action, fields } = (await pupil.open("/play/rpsls")).filledFormWith("input", {
      name: "nonce",
    });
    await pupil.open(action, { ...fields, rival: "invited" });
    const set = await send(vale, "/admin/assignments", { game: "gate", class: "Kestrels" });
    await send(pupil, `/go/${set.first("*", { id: "code" }).text}`, { seeker: "Quillon" });
    await pupil.walk("knock");
    await send(vale, "/admin/group/share", { class: "Kestrels", colleague: "admin" });

    await send(vale, "/admin/group/delete", { group: "Kestrels", confirm: "yes" });
    const changed = Object.entries(filesIn(data)).filter(([file, text]) => before[file] !== text);
    expect(changed.map(([file]) => file)).toEqual([expect.stringMatching(/^matches/)]);
    expect(changed.join()).not.toMatch(/quillon|solde|kestrels|X-44/i);
    expect((await vale.open("/admin/seekers")).text).not.toContain("Kestrels");
  });
});

describe("a school ID", () => {
  it.each([
    ["Student ID,First name,Last name\nS1,Ida,Vale", 0, [1, 2]],
    ["First name,Surname,ID number,Email\nIda,Vale,1001,i@example.org", 2, [0, 1]],
    ["Nom;Prénom;Identifiant\nVale;Ida;ivale", 2, [0, 1]],
    ["Matrícula\tNome\n77\tIda Vale", 0, [1]],
    ["Name\tMidterm\nIda Vale\t71", undefined, [0]],
    ["Ida\t1001\nSid\t1002", undefined, [0]],
  ])("is suggested by the heading in %j", (text, idColumn, columns) => {
    expect(suggestTicks(parseNameTable(text))).toMatchObject({ idColumn, columns });
  });

  it("comes from the column that the teacher confirms, is changed on a page, and is unique in its class", async () => {
    const { admin } = await openSchool();
    await preview(admin, "Name\tID\tForm\tRoll\nAda\t1\tx\t007\nBo\t2\tx\t008");
    expect((await confirm(admin, { "id-column": "2" })).text).toContain("has that school ID");
    await confirm(admin, { "id-column": "3" });
    await paste(admin, "Name\tID\nCy\t009");
    expect([await schoolIdOf(admin, "Cy"), await schoolIdOf(admin, "Ada")]).toEqual(["009", "007"]);

    for (const typed of ["008", "x".repeat(101), "a\0b"])
      expect((await click(admin, "Save the ID", { "school-id": typed })).status).toBe(422);
    await click(admin, "Save the ID", { "school-id": " " });
    expect(await schoolIdOf(admin, "Ada")).toBe("");
  });
});
