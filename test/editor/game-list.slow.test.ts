import { readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { BackgroundChecks } from "../../src/catalogue/background-checks.js";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { listCatalogueItems, reviewItem } from "../../src/editor/catalogue-items.js";
import { beginPreview, findPreview, MAX_PREVIEWS } from "../../src/editor/previews.js";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import { createLog } from "../../src/runtime/log.js";
import { keyHub } from "../bench/key-hub.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import type { Client } from "../support/client.js";
import { scratchStore, startSite } from "../support/site.js";
import { PNG, school, TALE } from "./editor-site.js";

const GAME = "/admin/games/tale";

async function preview(admin: Client, chosen = {}, game = GAME) {
  return admin.open(`${game}/preview`, { token: (await admin.open(game)).token, ...chosen });
}

describe("the pages of games", () => {
  it("list every game, course and unreadable file with its verdict", async () => {
    const flawed = TALE.replace("(#street)", "(#road)");
    const files = { "tale.md": TALE, "tale.txt": TALE, "flawed.md": flawed, "idea.md": "Hm" };
    const { admin } = await school(files);
    await expect
      .poll(async () => (await admin.open("/admin/games")).text, { timeout: 30_000 })
      .not.toContain("Being checked");
    const { page } = admin;
    const row = (id: string) => page.first("li", { "data-game": id })?.text;
    expect(row("tale")).toContain("Sound");
    expect(row("flawed")).toContain("Flawed");
    expect(row("idea")).toContain("Cannot be read");
    expect(row("grand-tour")).toContain("course");
    expect(page.text).toMatch(/tale\.txt Its id "tale" already belongs/);
  });

  it("show the answer key, and an inert map", async () => {
    const { admin } = await school();
    expect((await admin.open(GAME)).first("*", { id: "answer-key" })?.text).toMatch(/Paris.*Leave/);
    const { response } = await admin.send(`${GAME}/map.svg`);
    expect(response.headers.get("content-type")).toContain("image/svg+xml");
    expect(response.headers.get("content-security-policy")).toContain("sandbox");
  });

  it("do not call the route through a game with many keys the shortest", async () => {
    const { admin } = await school({ "tale.md": keyHub(30) });
    const key = (await admin.open(GAME)).first("*", { id: "answer-key" });
    expect(key?.text).toContain("One way through: 61 moves");
  });

  it("say so when a map is too large to draw", async () => {
    const pages = Array.from({ length: 6000 }, (_, n) => `## P${n}\n- [On](#p${n + 1})\n`);
    const { admin } = await school({ "tale.md": pages.join("\n") });
    expect((await admin.send(`${GAME}/map.svg`)).first("svg")?.text).toContain("A map shows up to");
    expect((await admin.open(GAME)).first("img")).toBeUndefined();
  });

  it("do not wait for a check that never ends", async () => {
    const shelf = fixedRegistry([lightSwitch]);
    const checks = new BackgroundChecks(shelf, createLog());
    vi.spyOn(checks, "reportOn").mockReturnValue(new Promise(() => {}));
    const reviews = listCatalogueItems(shelf, undefined).map((work) => reviewItem(work, checks));
    expect(await Promise.all(reviews)).toMatchObject([{ verdict: "checking" }]);
  });

  it("hide a game and show it again", async () => {
    const { admin, pupil } = await school();
    const ada = await pupil();
    await admin.open(GAME);
    await admin.press("hidden", "yes");
    expect((await ada.open("/play/tale")).status).toBe(404);
    await admin.press("hidden", "no");
    expect((await ada.open("/play/tale")).status).toBe(200);
  });

  it.each(["tale", "grand-tour"])("switch a quest of %s off and on", async (id) => {
    const { admin, pupil } = await school();
    const ada = await pupil();
    const log = async () => (await ada.open("/quests")).first("main")?.text;
    const before = await log();
    const [quest = ""] = (await admin.open(`/admin/games/${id}`)).buttons("off");
    await admin.press("off", quest);
    expect(await log()).not.toBe(before);
    await admin.press("on", quest);
    expect(await log()).toBe(before);
  });

  it("offer all but editing where the games are made in code", async () => {
    vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", PASSWORD);
    const site = await startSite().finally(vi.unstubAllEnvs);
    const admin = await signedIn(site.address);
    expect((await admin.open("/admin/games")).text).not.toMatch(/Edit|Upload/);
    expect((await admin.open("/admin/games/oop-cavern/edit")).status).toBe(409);
    expect((await preview(admin, { place: "C3" }, "/admin/games/oop-cavern")).state).toBe("C3");
    expect((await preview(admin, {}, "/admin/games/light-switch")).buttons()).not.toEqual([]);
  });
});

describe("a preview", () => {
  it("plays a hidden game, with its questions and pictures, and saves nothing", async () => {
    const { admin, data } = await school({ "tale.md": TALE, "art/key.png": PNG });
    await admin.open(GAME);
    await admin.press("hidden", "yes");
    const before = readdirSync(data, { recursive: true });

    const picture = (await preview(admin)).first("img")?.attribute("src") ?? "";
    expect((await admin.send(picture)).status).toBe(200);
    expect((await admin.press("command", "hint")).text).toContain("On the Seine.");
    await admin.answer("Paris");
    expect((await admin.walk("go-on leave")).ending).toBe("win");
    expect(readdirSync(data, { recursive: true })).toEqual(before);
  });

  it("begins, and begins again, at any page with the chosen items", async () => {
    const { admin } = await school();
    const page = await preview(admin, { place: "Vault", "item-1": "lamp" });
    expect(page.text).toContain("The lamp shows a door.");
    await admin.walk("leave");
    await admin.press("command", "restart");
    expect((await admin.press("command", "restart", { confirm: "yes" })).state).toBe("Vault");
    expect((await preview(admin, { place: "Nowhere" })).status).toBe(422);
    expect((await admin.open(`${GAME}/preview/old`)).text).toContain("That preview has ended");
  });

  it("gives way to later ones", async () => {
    const store = scratchStore();
    const begin = () => beginPreview(store, "admin", { place: undefined, items: [] });
    const [first, second] = [await begin(), await begin()];
    for (let count = 1; count < MAX_PREVIEWS; count++) await begin();
    expect(await findPreview(store, first)).toBeUndefined();
    expect(await findPreview(store, second)).toBeDefined();
  });
});
