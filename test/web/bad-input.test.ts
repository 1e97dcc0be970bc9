import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { element, picture } from "../../src/engine/node.js";
import type { IGame, Node } from "../../src/index.js";
import { renderMarkup } from "../../src/web/render/markup.js";
import type { Fields } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { diceGame } from "../support/games.js";
import { startSite } from "../support/site.js";

const GAME = "/play/oop-cavern";
type Form = Record<string, string>;
const without = (name: string) => (form: Form) =>
  Object.entries(form).filter(([key]) => key !== name);

describe("bad input", () => {
  it.each<[string, (form: Form) => Fields, number, string]>([
    ["no move", without("move"), 400, "no field “move”"],
    ["no turn", without("turn"), 400, "no field “turn”"],
    ["no token", without("token"), 403, "out of date"],
    ["a forged token", (form) => ({ ...form, token: "A".repeat(43) }), 403, "out of date"],
    ["a turn that is no number", (form) => ({ ...form, turn: "0x0" }), 400, "not a whole number"],
    [
      "a repeated move",
      (form) => [...Object.entries(form), ["move", "south"]],
      400,
      "more than once",
    ],
    ["an unknown move", (form) => ({ ...form, move: "<b>fly\0" }), 200, "not on offer"],
    ["an unknown command", (form) => ({ ...form, command: "win" }), 400, "command"],
    ["a long move", (form) => ({ ...form, move: "x".repeat(5000) }), 400, "too long"],
    ["a huge field", (form) => ({ ...form, move: "x".repeat(2 ** 20) }), 413, "1 MB"],
  ])("a form with %s gets a clear page and changes no save", async (_, spoil, status, words) => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    const before = filesIn(site.data);
    const page = await ada.open(GAME, spoil(ada.page.form("move", "south").fields));
    expect([page.status, page.text]).toEqual([status, expect.stringContaining(words)]);
    expect(filesIn(site.data)).toEqual(before);
  });

  it("refuses the token of another browser", async () => {
    const site = await startSite();
    const [ada, sam] = [await site.playing("oop-cavern"), await site.playing("oop-cavern", "Sam")];
    expect((await ada.press("move", "south", { token: sam.page.token })).status).toBe(403);
  });

  it.each<[Form, number]>([
    [{ origin: "http://elsewhere.example" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ origin: "https://behind-a-proxy.example", "sec-fetch-site": "same-origin" }, 303],
    [{ "content-type": "application/json" }, 403],
    [{ "content-type": "application/x-www-form-urlencoded; charset=koi8-r" }, 415],
    [{ "content-encoding": "gzip" }, 400],
  ])("answers the headers %j with %d", async (headers, status) => {
    const ada = await (await startSite()).playing("oop-cavern");
    const { fields } = ada.page.form("move", "south");
    expect((await ada.send(GAME, fields, headers)).status).toBe(status);
  });

  it.each([
    ["/play/nothing", 404],
    ["/play/__proto__", 404],
    ["/play/..%2F..%2Fpackage.json", 404],
    ["/play/%E0%A4%A", 400],
    ["/pictures/..%2F..%2Fpackage.json", 404],
    ["/seekers/ada.json", 404],
    ["/?next=//elsewhere.example&next=x", 200],
  ])("answers %s with a page of its own", async (path, status) => {
    const page = await (await startSite()).client().open(path);
    expect([page.status, page.all("h1").length]).toEqual([status, 1]);
  });

  it("never answers 500, whatever a form holds", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const name = fc.constantFrom(
      "seeker",
      "secret",
      "next",
      "turn",
      "move",
      "command",
      "__proto__",
    );
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("0", "restart", "Ada"));
    const forms = fc.array(fc.tuple(name, value), { maxLength: 4 });
    const paths = fc.constantFrom(GAME, "/join", "/resume");
    await fc.assert(
      fc.asyncProperty(paths, forms, async (path, fields) => {
        const { token } = await ada.open("/");
        expect((await ada.open(path, [["token", token], ...fields])).status).toBeLessThan(500);
      }),
    );
  });

  it("keeps a game's own fault to the log", async () => {
    const start = () => {
      throw new Error("The secret cause");
    };
    const site = await startSite([{ ...diceGame, start } as IGame]);
    const { page } = await site.playing("dice");
    expect([page.status, page.html.includes("secret cause")]).toEqual([500, false]);
    expect(site.log.join()).toContain("The secret cause");
  });
});

describe("a game whose code fails", () => {
  it("takes down neither the list of games nor the quest log", async () => {
    let broken = false;
    const restore = (saved: unknown) => {
      if (broken) throw new Error("A slip in the game");
      return diceGame.restore(saved);
    };
    const ada = await (await startSite([{ ...diceGame, restore }])).playing("dice");
    await ada.walk("roll");
    broken = true;
    for (const path of ["/", "/quests"]) expect((await ada.open(path)).status).toBe(200);
  });
});

describe("every page", () => {
  it("forbids scripts, and nothing that plain HTTP needs", async () => {
    const { headers } = (await (await startSite()).client().open("/")).response;
    expect(headers.get("content-security-policy")).toContain("script-src 'none'");
    expect(headers.get("content-security-policy")).not.toContain("upgrade-insecure-requests");
    expect(headers.get("referrer-policy")).toBe("same-origin");
    expect(headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax$/);
  });

  it.each<[Node, string]>([
    [element("p", "<b>&"), "<p>&lt;b&gt;&amp;</p>"],
    [{ kind: "link", href: " javascript:alert(1)", children: ["go"] }, "go"],
    [{ kind: "link", href: "/\\elsewhere.example", children: ["go"] }, "go"],
    [
      { kind: "link", href: 'https://a.example/"', children: [] },
      '<a href="https://a.example/&#34;"></a>',
    ],
    [picture("data:text/html,x", "<alt>"), "&lt;alt&gt;"],
    [element("script" as "p", "x"), "x"],
  ])("keeps a game's text inert (%#)", (node, html) => {
    expect(renderMarkup([node])).toBe(html);
  });
});
