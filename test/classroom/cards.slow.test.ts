import { describe, expect, it } from "vitest";
import { guessOrigin, parseSiteAddress } from "../../src/web/classroom/address.js";
import { drawQr } from "../../src/web/classroom/cards.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import {
  cardsOn,
  click,
  confirm,
  isSignedIn,
  namesOn,
  openSchool,
  paste,
  pathOf,
  preview,
  withCard,
} from "./school.js";

describe("pasting a class", () => {
  it("makes cards that work, and stores no words", async () => {
    const { admin, address, data } = await openSchool();
    const sheet = await paste(admin, "Name\r\nAda\r\n\r\nADA\r\n李明\r\n");
    const cards = cardsOn(sheet);
    expect(Object.keys(cards)).toEqual(["Ada", "李明"]);
    expect(await isSignedIn(await withCard(address, "李明", cards.李明))).toBe(true);
    expect(JSON.stringify(filesIn(data))).not.toContain(cards.Ada);
  });

  it.each([
    [`\nAda\n${"x".repeat(40)}`, "That name is too long"],
    [Array.from({ length: 201 }, (_, index) => `Pupil ${index}`).join("\n"), "at most 200"],
    ["Name", "at least one name"],
  ])("makes nobody from a bad list, and keeps what was typed (%#)", async (names, message) => {
    const { admin } = await openSchool();
    const page = await paste(admin, names);
    expect(page.status).toBe(422);
    expect(page.text).toContain(message);
    expect(page.html).toContain(`>\n${names}</textarea>`);
    expect(namesOn(await admin.open("/admin/seekers"))).toEqual([]);
  });

  it.each([
    ["skip", ["Bo"], ["Bo"], true],
    ["move", ["Bo"], ["Ada", "Bo"], true],
    ["renew", ["Bo", "Ada"], ["Ada", "Bo"], false],
  ])("asks about a name in use, and can %s it", async (taken, cards, members, stays) => {
    const { admin, address } = await openSchool();
    const ada = new Client(address);
    await ada.join("Ada");
    expect((await paste(admin, "ada\nBo")).status).toBe(409);
    const sheet = await confirm(admin, { taken });
    expect(Object.keys(cardsOn(sheet))).toEqual(cards);
    expect(namesOn(await admin.open("/admin/seekers?group=7B"))).toEqual(members);
    expect(await isSignedIn(ada)).toBe(stays);
  });

  it("asks again if the list has gained another name in use", async () => {
    const { admin } = await openSchool();
    await paste(admin, "Ada\nBo");
    await paste(admin, "Ada");
    const page = await confirm(admin, { names: "Ada\nBo", taken: "renew" });
    expect(page.first("input", { value: "renew" }).attribute("checked")).toBeUndefined();
    expect((await confirm(admin)).status).toBe(409);
  });

  it("makes nobody before the preview, and then follows the teacher's ticks", async () => {
    const { admin, data } = await openSchool();
    await preview(admin, "Roll\tWho\tCalled\tMail\n1\tVale\tIda\tida@example.org\n2\tMoss\tKit\t");
    expect(Object.keys(filesIn(data)).filter((path) => path.startsWith("seekers"))).toEqual([]);
    const sheet = await confirm(admin, {
      "row-0": undefined,
      "column-1": undefined,
      "column-2": "on",
    });
    expect(Object.keys(cardsOn(sheet))).toEqual(["Ida", "Kit"]);
    expect(JSON.stringify(filesIn(data))).not.toMatch(/example\.org|Moss/);
  });
});

describe("cards", () => {
  it("are the same after a double click or a refresh, and can be found again", async () => {
    const { admin } = await openSchool();
    const { action, fields } = (await preview(admin, "Ada\nBo")).filledFormWith("textarea", {});
    const send = () => admin.open(action, fields);
    const [first, second] = await Promise.all([send(), send()]);
    const { pathname } = new URL(first.response.url);
    expect(Object.keys(cardsOn(first))).toEqual(["Ada", "Bo"]);
    for (const again of [second, await send(), await admin.open(pathname)]) {
      expect(cardsOn(again)).toEqual(cardsOn(first));
    }
    expect((await admin.open("/admin/seekers")).first("a", { href: pathname })).toBeDefined();
    expect((await admin.open("/admin/cards/forgotten")).status).toBe(410);
  });

  it("no longer name a pupil who has been deleted", async () => {
    const { admin } = await openSchool();
    await paste(admin, "Kept");
    await preview(admin, "Kept\nGone\nStays");
    const { pathname } = new URL((await confirm(admin, { taken: "skip" })).response.url);
    expect(admin.page.text).toContain("Kept keeps their secret words");
    for (const name of ["Kept", "Gone"]) {
      await admin.open(await pathOf(admin, name));
      await click(admin, "Delete this seeker");
      await admin.press("confirm", "yes");
    }
    expect((await admin.open(pathname)).text).not.toMatch(/Kept|Gone/);
    expect(Object.keys(cardsOn(admin.page))).toEqual(["Stays"]);
  });

  it("get new words only after asking, and once for two clicks", async () => {
    const { admin, address } = await openSchool();
    const old = await paste(admin, "Ada\nBo");
    const device = await withCard(address, "Ada", cardsOn(old).Ada);
    await admin.open(await pathOf(admin, "Ada"));
    const { action, fields } = (await click(admin, "Give new secret words")).form("confirm", "yes");
    expect(await isSignedIn(device)).toBe(true);

    const sheets = await Promise.all([admin.open(action, fields), admin.open(action, fields)]);
    expect(cardsOn(sheets[0])).toEqual(cardsOn(sheets[1]));
    expect(await isSignedIn(device)).toBe(false);
    expect(await isSignedIn(await withCard(address, "Ada", cardsOn(sheets[0]).Ada))).toBe(true);
    const oldAgain = await admin.open(new URL(old.response.url).pathname);
    expect(Object.keys(cardsOn(oldAgain))).toEqual(["Bo"]);
  });

  it("can be printed again for a whole group", async () => {
    const { admin } = await openSchool();
    const old = cardsOn(await paste(admin, "Bo\nAda"));
    await paste(admin, "Cy", "8A");
    await admin.open("/admin/seekers?group=7B");
    await click(admin, "Print new cards");
    const cards = cardsOn(await admin.press("confirm", "yes"));
    expect(Object.keys(cards)).toEqual(["Ada", "Bo"]);
    expect(cards.Ada).not.toBe(old.Ada);
  });

  it("warn of a local address, and take another, whose code fills in the name", async () => {
    const { admin, address } = await openSchool();
    const sheet = await paste(admin, "Zoë B");
    expect(sheet.text).toContain("Pupils cannot reach this address");
    expect((await click(admin, "Use this address", { address: "two words" })).status).toBe(422);

    const other = await click(admin, "Use this address", { address: "classroom.test:3000" });
    const link = "/resume?seeker=Zo%C3%AB+B";
    expect(other.text).not.toContain("cannot reach");
    expect(other.first("path")?.attribute("d")).toBe(
      drawQr(`http://classroom.test:3000${link}`).path,
    );
    const door = await new Client(address).open(link);
    expect(door.first("input", { name: "seeker" })?.attribute("value")).toBe("Zoë B");
  });

  it("share a typed address with every other page that gives one out", async () => {
    const { admin } = await openSchool();
    await paste(admin, "Ada");
    const { token } = await click(admin, "Use this address", { address: "classroom.test:3000" });
    const board = await admin.open("/admin/assignments", {
      token,
      game: "oop-cavern",
      class: "7B",
    });
    const pages = [
      board,
      await admin.open(`/admin/assignments/${board.first("p", { id: "code" })?.text}/projector`),
      await admin.open("/admin/games/oop-cavern/ready"),
      await admin.open("/admin/teachers", { token, name: "Ms Vale" }),
    ];
    for (const { text } of pages) {
      expect(text).toContain("http://classroom.test:3000");
      expect(text).not.toContain("--host");
    }
  });

  it("keep a typed address for the next sheet, until it is emptied", async () => {
    const { admin, address } = await openSchool();
    await paste(admin, "Ada");
    await click(admin, "Use this address", { address: "classroom.test:3000" });
    expect((await paste(admin, "Bo")).first("article")?.text).toContain("classroom.test:3000");
    const sheet = await click(admin, "Use this address", { address: "" });
    expect(sheet.first("article")?.text).toContain(address);
  });
});

describe("the address for pupils", () => {
  const LAN = "http://192.168.1.20:3000";

  it.each([
    ["http://localhost:3000", [LAN], LAN],
    ["http://[::1]:3000", [LAN], LAN],
    ["http://127.0.0.1:3000", [], "http://127.0.0.1:3000"],
    ["https://maze.example", [LAN], "https://maze.example"],
  ])("of a teacher at %s with %j is %s", (origin, network, expected) => {
    expect(guessOrigin({ origin, network })).toBe(expected);
  });

  it.each([
    [" 192.168.1.20:3000/admin ", LAN],
    ["ftp://maze.example", undefined],
    ["javascript:alert(1)", undefined],
  ])("typed as %j is %s", (typed, expected) => {
    expect(parseSiteAddress(typed)).toBe(expected);
  });
});
