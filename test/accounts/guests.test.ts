import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createGuest, deleteLapsedGuests, MAX_GUESTS } from "../../src/accounts/guests.js";
import { seekers } from "../../src/accounts/seeker.js";
import { updateSiteSettings } from "../../src/catalogue/site-settings.js";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { Context } from "../../src/index.js";
import { QuestSet } from "../../src/quests/quest-set.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { NEW_GUEST_RATE } from "../../src/web/http/rate-limits.js";
import { click, HOARD, namesOn, openSchool } from "../classroom/school.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { startSite } from "../support/site.js";
import { send } from "../support/teachers.js";

const secretOn = (page) => page.first("*", { id: "secret" })?.text;
const seekerFiles = (data) =>
  Object.keys(filesIn(data)).filter((file) => /^(seekers|saves|undo)/.test(file));

async function guestIn(address: string, game: string): Promise<Client> {
  const guest = new Client(address);
  await guest.open(`/play/${game}`);
  await click(guest, "Play as a guest");
  return guest;
}

describe("a link to a game", () => {
  it("names the game at the door, and leads into it with the secret words, or after resuming", async () => {
    const { address } = await openSchool();
    const visitor = new Client(address);
    const door = await visitor.open("/play/gate");
    expect([door.first("h1").text, door.title]).toEqual([
      "The Gate",
      expect.stringMatching(/^The Gate/),
    ]);
    const game = await click(visitor, "Join", { seeker: "Ada" });
    const words = secretOn(game);
    expect([game.state, words.split(" ").length]).toEqual(["Yard", 3]);
    expect(game.response.headers.get("content-encoding")).toBeNull();
    await visitor.walk("knock");
    expect(secretOn(await visitor.open("/play/gate?welcome=yes"))).toBeUndefined();

    const phone = new Client(address);
    expect((await phone.open("/resume?next=gate")).text).toContain("The Gate");
    expect((await click(phone, "Carry on", { seeker: "Ada", secret: words })).state).toBe("Gate");
  });
});

describe("a guest", () => {
  it("plays at once, is on no list, and keeps every game on taking a name", async () => {
    const { address, admin, data } = await openSchool({ "hoard.md": HOARD });
    const guest = await guestIn(address, "hoard");
    await guest.walk("dig");
    await guest.open("/play/gate");
    await guest.walk("knock");
    expect(seekerFiles(data)).toContainEqual(expect.stringMatching(/^saves/));
    expect(namesOn(await admin.open("/admin/board/gate"))).toEqual([]);
    expect((await admin.send("/admin/results.csv")).html).not.toContain("gate");

    await new Client(address).join("Bo");
    await guest.open(guest.page.first("footer").first("a", { class: "button" }).attribute("href"));
    expect((await click(guest, "Join", { seeker: "Bo" })).text).toContain("Choose another");
    const game = await click(guest, "Join", { seeker: "Ada" });
    expect(game.state).toBe("Gate");
    expect(
      seekerFiles(data)
        .map((file) => file.slice(8))
        .sort(),
    ).toEqual(["ada.json", "bo.json"]);

    const phone = new Client(address);
    await phone.resume("Ada", secretOn(game));
    expect((await phone.open("/play/hoard")).state).toBe("Heap");
    expect((await phone.press("command", "undo")).state).toBe("Cave");
  });

  it("is made once by a double tap, and is deleted on leaving", async () => {
    const { client, data } = await startSite();
    const guest = client();
    const { token } = await guest.open("/");
    await Promise.all([1, 2].map(() => guest.send("/guest", { token })));
    expect(seekerFiles(data)).toHaveLength(1);
    await guest.open("/");
    await click(guest, "Leave, and lose it");
    expect(seekerFiles(data)).toEqual([]);
  });

  it("may watch a match, but needs a name to play in one", async () => {
    const { address } = await openSchool();
    const host = new Client(address);
    expect((await host.open("/play/rpsls")).text).not.toContain("Play as a guest");
    await host.join("Ada");
    const made = await host.send("/play/rpsls", { token: host.page.token, rival: "invited" });
    const match = made.response.headers.get("location");
    const guest = await guestIn(address, "gate");
    expect((await guest.open("/play/rpsls")).text).toContain("A game for two needs a name");
    expect((await guest.open(match)).status).toBe(200);
    expect((await guest.press("command", "join")).text).toContain("A game for two needs a name");
  });

  it("is refused where joining is closed, and past a network's share", async () => {
    const { client, store } = await startSite();
    await updateSiteSettings(store, () => ({ joining: false }));
    expect((await client().open("/")).text).not.toContain("guest");
    expect((await send(client(), "/guest")).status).toBe(403);
    await updateSiteSettings(store, () => ({ joining: true }));

    const script = client();
    const { token } = await script.open("/");
    const cookie = [...script.cookies].map((pair) => pair.join("=")).join("; ");
    for (let tries = 0; tries < NEW_GUEST_RATE.tries; tries++)
      await client().send("/guest", { token }, { cookie });
    const refused = await send(client(), "/guest");
    expect([refused.status, refused.text]).toEqual([429, expect.stringContaining("Choose a name")]);
  });

  it("has one of a fixed number of slots, which is freed when they lapse", async () => {
    const store = new MemoryStore();
    const count = async () => (await seekers.readAll(store)).length;
    const wait = (hours) => vi.setSystemTime(Date.now() + hours * 3_600_000);
    onTestFinished(() => void vi.useRealTimers());
    const player = await createGuest(store, "player");
    await (await Context.of(store, lightSwitch, new QuestSet([]), player)).move(
      { id: "switch-on" },
      0,
    );
    for (let index = 0; index < MAX_GUESTS * 1.5; index++)
      await createGuest(store, `browser ${index}`);
    expect(await count()).toBe(MAX_GUESTS);
    expect(await createGuest(store, "latecomer")).toBeUndefined();

    wait(2);
    expect(await createGuest(store, "latecomer")).toMatchObject({ secret: null });
    await deleteLapsedGuests(store);
    expect(await count()).toBe(2);
    wait(23);
    await deleteLapsedGuests(store);
    expect(await count()).toBe(0);
  });
});
