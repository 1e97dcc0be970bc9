import { describe, expect, it, vi } from "vitest";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { drawQr } from "../../src/web/classroom/cards.js";
import { cardsOn, paste, pathOf } from "../classroom/school.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import { startSite } from "../support/site.js";

async function office(...games: Parameters<typeof startSite>) {
  vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", PASSWORD);
  const site = await startSite(...games);
  return { ...site, admin: await signedIn(site.address) };
}

describe("a sheet of cards", () => {
  it("is printed even with a name that is too long for a QR code", async () => {
    const { admin, address } = await office();
    const families = "👨‍👩‍👧‍👦".repeat(32);
    const sheet = await paste(admin, `Ada\n${families}`);
    expect(Object.keys(cardsOn(sheet))).toEqual(["Ada", families]);
    expect(sheet.all("path").map((code) => code.attribute("d"))).toEqual(
      ["/resume?seeker=Ada", "/resume"].map((path) => drawQr(address + path).path),
    );
  });
});

describe("a seeker's page", () => {
  it("opens when the code of a game that they play has failed", async () => {
    const stateOf = vi.fn(lightSwitch.stateOf);
    const { admin, playing, log } = await office([{ ...lightSwitch, stateOf }]);
    await (await playing(lightSwitch.id)).walk("switch-on");
    stateOf.mockImplementation(() => {
      throw new Error("A fuse has blown.");
    });
    const page = await admin.open(await pathOf(admin, "Ada"));
    expect([page.status, page.text]).toEqual([200, expect.stringContaining("Delete this seeker")]);
    expect(log.join()).toContain("A fuse has blown.");
  });
});

describe("the board's map", () => {
  it("keeps the checker's verdict when a quest is switched off", async () => {
    const { admin } = await office();
    const map = async () => (await admin.send("/admin/board/oop-cavern/map.svg")).html;
    await vi.waitFor(async () => expect(await map()).toContain("Sound"), 30_000);
    await admin.open("/admin/games/oop-cavern");
    await admin.press("off", "side-passages");
    expect(await map()).toContain("Sound");
  });
});
