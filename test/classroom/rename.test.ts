import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { createMatchAs } from "../support/matches.js";
import { cardsOn, click, isSignedIn, openSchool, paste, pathOf, withCard } from "./school.js";

async function rename(admin, from, name) {
  await admin.open(await pathOf(admin, from));
  return click(admin, "Rename", { name });
}

describe("a seeker who is renamed", () => {
  it("keeps their device, their games, their matches and their card", async () => {
    const { address, admin, data } = await openSchool();
    const { Adda: words } = cardsOn(await paste(admin, "Adda"));
    const ada = await withCard(address, "Adda", words);
    await ada.open("/play/oop-cavern");
    await ada.walk("south");
    const match = await createMatchAs(ada, "rpsls", { rival: "random", "best-of": "1" });

    expect((await rename(admin, "Adda", "Ada")).first("h1").text).toBe("Ada");
    expect((await ada.open("/play/oop-cavern")).text).toContain("Playing as Ada.");
    expect((await ada.walk("west")).turn).toBe("2");
    expect((await ada.open(match)).text).not.toContain("Adda");
    for (const name of ["Ada", "Adda"])
      expect(await isSignedIn(await withCard(address, name, words))).toBe(true);
    expect(JSON.parse(filesIn(data)["seekers/adda.json"]).name).toBe("Ada");
  });

  it("holds the new name against others, until they are renamed again or deleted", async () => {
    const { address, admin, data } = await openSchool();
    await paste(admin, "Ada\nBo");
    expect((await rename(admin, "Ada", "BO")).status).toBe(422);
    await rename(admin, "Ada", "Cy");
    await expect(new Client(address).join("cy")).rejects.toThrow("taken");
    expect((await paste(admin, "Cy")).status).toBe(409);

    await rename(admin, "Cy", "Di");
    await new Client(address).join("Cy");
    await click(admin, "Delete this seeker");
    await admin.press("confirm", "yes");
    expect(Object.keys(filesIn(data)).filter((path) => path.startsWith("names"))).toEqual([]);
  });
});

it("a name that is changed by hand in the file is shown, and moves are still taken", async () => {
  const { address, data } = await openSchool();
  const ada = new Client(address);
  const words = await ada.join("Ada");
  const file = join(data, "seekers/ada.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"name": "Ada"', '"name": "Lady Ada"'));
  expect((await ada.open("/play/oop-cavern")).text).toContain("Playing as Lady Ada.");
  expect((await ada.walk("south")).state).toBe("B2");
  expect(await isSignedIn(await withCard(address, "Lady Ada", words))).toBe(true);
});

it("a name signs in without its accents, unless two seekers could be meant", async () => {
  const { address, admin } = await openSchool();
  const cards = cardsOn(await paste(admin, "Łucja Núñez\nZoë\nZoé"));
  expect(await isSignedIn(await withCard(address, "lucja nunez", cards["Łucja Núñez"]))).toBe(true);
  expect((await withCard(address, "Zoe", cards.Zoë)).page.text).toContain(
    "No seeker here has that name",
  );
});
