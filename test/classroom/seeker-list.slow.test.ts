import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { serveSchool, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import {
  cardsOn,
  click,
  isSignedIn,
  namesOn,
  openSchool,
  paste,
  pathOf,
  withCard,
} from "./school.js";

function tracesIn(data: string): string[] {
  return Object.keys(filesIn(data)).filter((file) => /^(seekers|guesses|\.tmp)/.test(file));
}

describe("the list of seekers", () => {
  it("is paged and filtered, with one group for any case of its name", async () => {
    const { admin } = await openSchool();
    await paste(admin, Array.from({ length: 51 }, (_, index) => `Pupil ${index + 1}`).join("\n"));
    await paste(admin, "Zoë", "7b");
    await paste(admin, "Ada", "");
    const first = await admin.open("/admin/seekers?group=7B");
    const groups = first.first("nav", { "aria-label": "Classes" });
    expect(groups?.text).toBe("Everyone (53) No class (1) 7B (52)");
    const next = first.first("a", { rel: "next" })?.attribute("href") ?? "";
    expect(namesOn(await admin.open(next))).toEqual(["Pupil 51", "Zoë"]);
    expect(namesOn(await admin.open("/admin/seekers?name=ZO&page=9"))).toEqual(["Zoë"]);
    expect(namesOn(await admin.open("/admin/seekers?group="))).toEqual(["Ada"]);
  });

  it("moves a seeker to another group", async () => {
    const { admin } = await openSchool();
    await paste(admin, "Ada");
    await paste(admin, "Bo", "8A");
    await admin.open(await pathOf(admin, "Ada"));
    expect((await click(admin, "Move to this class", { group: "x".repeat(40) })).status).toBe(422);
    await click(admin, "Move to this class", { group: "8a" });
    expect(namesOn(await admin.open("/admin/seekers?group=8A"))).toEqual(["Ada", "Bo"]);
  });

  it("closes joining to new names, but not to cards", async () => {
    const { admin, address } = await openSchool();
    const cards = cardsOn(await paste(admin, "Ada"));
    await admin.open("/admin/seekers");
    await click(admin, "Close joining");
    const visitor = new Client(address);
    const door = await visitor.open("/");
    expect(door.text).toContain("Joining is closed");
    expect(door.first("form")?.attribute("action")).toBe("/resume");
    expect((await visitor.open("/join", { token: door.token, seeker: "Bo" })).status).toBe(403);
    expect(await isSignedIn(await withCard(address, "Ada", cards.Ada))).toBe(true);
    expect(namesOn(await click(admin, "Open joining"))).toEqual(["Ada"]);
    await visitor.join("Bo");
  });
});

describe("deleting", () => {
  it("a seeker asks, signs them out, leaves no trace and frees the name at once", async () => {
    const { admin, address, data } = await openSchool();
    const ada = new Client(address);
    await ada.join("Ada");
    await withCard(address, "Ada", "not the words");
    const path = await pathOf(admin, "Ada");
    await admin.open(path);
    await click(admin, "Delete this seeker");
    expect(tracesIn(data)).toHaveLength(2);
    await admin.press("confirm", "yes");
    expect(tracesIn(data)).toEqual([]);
    expect(await isSignedIn(ada)).toBe(false);
    await ada.join("Ada");
    expect((await admin.open(path)).status).toBe(404);
  });

  it("a group asks, and takes only its members", async () => {
    const { admin, data } = await openSchool();
    await paste(admin, "Ada\nBo");
    await paste(admin, "Cy", "8A");
    await admin.open("/admin/seekers?group=7B");
    expect((await click(admin, "Delete this class")).text).toContain("This deletes Ada and Bo.");
    const list = await admin.press("confirm", "yes");
    expect(tracesIn(data)).toEqual([join("seekers", "cy.json")]);
    expect(list.text).not.toContain("in 7B");
  });

  it("a damaged save frees its name", async () => {
    const school = await openSchool();
    await paste(school.admin, "Ada");
    await withCard(school.address, "Ada", "not the words");
    await school.stop();
    writeFileSync(join(school.data, "seekers", "ada.json"), "{");
    const admin = await signedIn((await serveSchool(school.data)).address);
    expect((await paste(admin, "Ada")).text).toContain("A damaged save has that name");
    await admin.open("/admin/seekers");
    await click(admin, "Delete ada");
    await admin.press("confirm", "yes");
    expect(tracesIn(school.data)).toEqual([]);
    expect(Object.keys(cardsOn(await paste(admin, "Ada")))).toEqual(["Ada"]);
  });
});
