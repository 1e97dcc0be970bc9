import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Page as Tab } from "playwright-core";
import { describe, expect, it } from "vitest";
import { isSignedIn, withCard } from "../classroom/school.js";
import { PASSWORD, serveSchool } from "../support/admin.js";
import { filesIn } from "../support/files.js";
import { CLASS_OF_30, RIVER } from "./admin-lesson.js";
import {
  CHROMIUM,
  click,
  endingOf,
  enter,
  PHONE,
  press,
  stateOf,
  useChromium,
  walk,
} from "./chromium.js";

/** The first of these plays in Chromium. */
const STUCK = CLASS_OF_30.slice(0, 4);
const IDLE = CLASS_OF_30.slice(4, 6);
const WRONG_ANSWERS = ["map", "Keyboard", "keyboard"];

async function startGame(teacher: Tab, address: string): Promise<void> {
  await teacher.goto(`${address}/admin`);
  await enter(teacher, "password", PASSWORD);
  await click(teacher, "Games");
  await enter(teacher, "name", "River");
  await teacher.getByLabel("The text of river.md").fill(RIVER);
}

describe.skipIf(!CHROMIUM)("a teacher with no JavaScript", { timeout: 180_000 }, () => {
  const openTab = useChromium();

  it("gives a whole lesson, and leaves no trace of the class", async () => {
    const { address, data } = await serveSchool();
    const teacher = await openTab();

    // The game is written, and the cards are printed.
    await startGame(teacher, address);
    await click(teacher, "Save");
    await click(teacher, "Seekers");
    await teacher.getByLabel("Names").fill(["Name", "", ...CLASS_OF_30].join("\n"));
    await enter(teacher, "group", "7B");
    await click(teacher, "Add them and make cards");
    await teacher.emulateMedia({ media: "print" });
    const names = await teacher.locator("article h2:visible").allInnerTexts();
    const words = await teacher.locator("article .words:visible").allInnerTexts();
    expect(names).toEqual(CLASS_OF_30);
    await teacher.emulateMedia({ media: "screen" });

    // Everyone signs in at once.
    const phone = await openTab({ viewport: PHONE });
    await phone.goto(`${address}/resume?seeker=${names[0]}`);
    const [devices] = await Promise.all([
      Promise.all(
        names.slice(1).map(async (name, index) => ({
          name,
          device: await withCard(address, name, words[index + 1]),
        })),
      ),
      enter(phone, "secret", words[0] ?? ""),
    ]);

    // Most get through, four think of a keyboard, and two only look.
    await phone.goto(`${address}/play/river`);
    await press(phone, "accept", "light-the-way");
    await walk(phone, "search-the-reeds go-back hail-the-ferry");
    for (const answer of WRONG_ANSWERS) await enter(phone, "answer", answer);
    const playing = devices.map(async ({ name, device }) => {
      expect((await device.open("/play/river")).state).toBe("Bank");
      if (IDLE.includes(name)) return;
      await device.walk("hail-the-ferry");
      const answers = STUCK.includes(name) ? WRONG_ANSWERS : ["piano"];
      for (const answer of answers) await device.answer(answer);
      if (!STUCK.includes(name)) await device.walk("cross walk-home");
    });
    await Promise.all(playing);

    // The board names the four, and the teacher accepts their answer.
    await click(teacher, "Board");
    await click(teacher, "The River");
    const board = teacher.url();
    const stuck = () => teacher.locator("tr.stuck th a").allInnerTexts();
    expect((await stuck()).sort()).toEqual(STUCK);
    expect((await teacher.locator("tbody th a").allInnerTexts()).slice(0, 4).sort()).toEqual(STUCK);
    await click(teacher, "Wrong answers");
    await click(teacher, /^Accept keyboard$/i);
    expect(filesIn(data)["games/river.md"]).toMatch(/^answer: piano\r?\nanswer: keyboard$/im);

    // They go on from the pages that they already had open.
    await enter(phone, "answer", "keyboard");
    expect(await stateOf(phone)).toBe("Ferry");
    await walk(phone, "cross walk-home");
    expect(await endingOf(phone)).toBe("win");
    for (const { device } of devices.filter(({ name }) => STUCK.includes(name))) {
      await device.answer("keyboard");
      expect((await device.walk("cross walk-home")).ending).toBe("win");
    }
    await teacher.goto(board);
    expect(await stuck()).toEqual([]);

    // The results have a row for each.
    const [download] = await Promise.all([
      teacher.waitForEvent("download"),
      teacher.getByRole("link", { name: "Download the results" }).click(),
    ]);
    const csv = readFileSync(await download.path());
    const rows = parse<Record<string, string>>(csv, { bom: true, columns: true });
    expect(rows).toHaveLength(30);
    for (const name of CLASS_OF_30) {
      expect(rows.find((row) => row.Name === name)).toMatchObject({
        Group: "7B",
        Game: "river",
        Result: IDLE.includes(name) ? "not begun" : "won",
        Place: IDLE.includes(name) ? "" : "Home",
        "Wrong answers": STUCK.includes(name) ? "3" : "0",
        "Questions solved": IDLE.includes(name) ? "0" : "1",
        Achievements: name === STUCK[0] ? "Lamplighter" : "",
      });
    }

    // The group is deleted, with the count of wrong words that one of them has left.
    await withCard(address, "Otter", "not my words");
    const ids = Object.entries(filesIn(data))
      .filter(([path]) => path.startsWith("seekers"))
      .map(([, text]) => String(JSON.parse(text).id));
    expect(ids).toHaveLength(30);
    await click(teacher, "Seekers");
    await click(teacher, "7B (30)");
    await click(teacher, "Delete this class");
    await click(teacher, "Yes, delete them all");
    const left = filesIn(data);
    // An accepted answer belongs to its game, and has no name on it.
    expect(Object.keys(left).filter((path) => !/^(games|site|accepted)\b/.test(path))).toEqual([]);
    // A key or a hash may spell a short name by chance, but not between word boundaries.
    const traces = new RegExp(
      `(?<![\\p{L}\\d+/_-])(${[...names, ...ids].join("|")})(?![\\p{L}\\d+/_-])`,
      "iu",
    );
    expect(Object.entries(left).flat().join("\n")).not.toMatch(traces);
    for (const { device } of devices) expect(await isSignedIn(device)).toBe(false);
  });

  it("loses no text when their sign-in runs out in the editor", async () => {
    const { address, data } = await serveSchool();
    const teacher = await openTab();
    await startGame(teacher, address);
    await teacher.context().clearCookies({ name: /^statemaze-admin-/ });
    await click(teacher, "Save");

    const [other] = await Promise.all([
      teacher.context().waitForEvent("page"),
      teacher.getByRole("link", { name: "Sign in, in a new tab" }).click(),
    ]);
    await other.waitForLoadState();
    await enter(other, "password", PASSWORD);
    await teacher.reload();
    expect(filesIn(data)["games/river.md"]).toBe(RIVER);
  });
});
