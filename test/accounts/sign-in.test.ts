import { describe, expect, it, onTestFinished, vi } from "vitest";
import { filesIn } from "../support/files.js";
import { startSite } from "../support/site.js";

describe("joining", () => {
  it("suggests no name", async () => {
    const page = await (await startSite()).client().open("/");
    expect(page.first("input", { name: "seeker" })?.attribute("value") ?? "").toBe("");
  });

  it("shows three secret words that are in no file, log or cookie", async () => {
    const site = await startSite();
    const ada = site.client();
    const words = await ada.join("Ada");
    expect(words).toMatch(/^[a-z]+ [a-z]+ [a-z]+$/);
    const cookies = [...ada.cookies.values()].map((value) => Buffer.from(value, "base64url"));
    const kept = [...Object.values(filesIn(site.data)), ...site.log, ...cookies].join();
    for (const joint of [" ", ""]) expect(kept).not.toContain(words.replaceAll(" ", joint));
  });

  it("shows the words until the first move", async () => {
    const ada = await (await startSite()).playing("light-switch");
    expect((await ada.send("/")).first("*", { id: "secret" })).toBeDefined();
    await ada.walk("switch-on");
    expect((await ada.send("/")).first("*", { id: "secret" })).toBeUndefined();
  });

  it("shows the words for five minutes at most, whatever the browser keeps", async () => {
    const ada = await (await startSite()).playing("light-switch");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 301_000 });
    onTestFinished(() => void vi.useRealTimers());
    const page = await ada.open("/");
    expect([page.text.includes("Ada"), page.first("*", { id: "secret" })]).toEqual([
      true,
      undefined,
    ]);
  });

  it("brings the resume form for a taken name", async () => {
    const site = await startSite();
    await site.client().join("Sam");
    const before = filesIn(site.data);
    const second = site.client();
    const page = await second.open("/join", {
      token: (await second.open("/")).token,
      seeker: "sAM",
    });
    expect(page.status).toBe(409);
    const form = page.first("form", { action: "/resume" });
    expect(form?.first("input", { name: "seeker" })?.attribute("value")).toBe("sAM");
    expect((await second.send("/play/oop-cavern")).status).toBe(303);
    expect(filesIn(site.data)).toEqual(before);
  });

  it("gives a name to one of the browsers that ask for it at once", async () => {
    const site = await startSite();
    const joins = await Promise.allSettled([1, 2, 3, 4].map(() => site.client().join("Sam")));
    expect(joins.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  it("survives a double click, whose first answer the browser throws away", async () => {
    const site = await startSite();
    const ada = site.client();
    const form = { token: (await ada.open("/")).token, seeker: "Ada" };
    const discarded = site.client();
    for (const [name, value] of ada.cookies) discarded.cookies.set(name, value);
    await discarded.send("/join", form);
    const words = (await ada.open("/join", form)).first("*", { id: "secret" })?.text ?? "";
    expect((await site.client().resume("Ada", words)).status).toBe(200);
  });

  it("leads someone who came by a link on to that game", async () => {
    const site = await startSite();
    const ada = site.client();
    const door = await ada.open("/play/light-switch");
    const next = door.first("input", { name: "next" })?.attribute("value") ?? "";
    const home = await ada.open("/join", { token: door.token, seeker: "Ada", next });
    expect(home.html.match(/\/play\/[\w-]+/)?.[0]).toBe("/play/light-switch");

    const secret = home.first("*", { id: "secret" })?.text ?? "";
    const phone = site.client();
    const { token } = await phone.open("/resume");
    expect((await phone.open("/resume", { token, seeker: "Ada", secret, next })).state).toBe("off");
  });

  it("explains refused cookies", async () => {
    const browser = (await startSite()).client();
    const { token } = await browser.open("/");
    browser.cookies.clear();
    const page = await browser.open("/join", { token, seeker: "Ada" });
    expect([page.status, page.first("h1")?.text]).toEqual([
      403,
      "Your browser is refusing cookies",
    ]);
  });

  it.each(["../x", "CON", "__proto__", "<b>", '"><script>', "李明", "a.", "%00", "=1+1"])(
    "treats the name %s as text",
    async (name) => {
      const site = await startSite();
      const page = await (await site.playing("light-switch", name)).walk("switch-on");
      expect([page.state, page.first("bdi")?.text]).toEqual(["on", name]);
      const files = Object.keys(filesIn(site.data)).filter((file) => !file.startsWith("site/"));
      expect(files).toEqual([expect.stringMatching(/^seekers\/[\w~-]+\.json$/)]);
    },
  );
});

describe("resuming", () => {
  it.each<[string, (words: string) => string]>([
    ["in capitals", (words) => words.toUpperCase()],
    ["run together", (words) => words.replaceAll(" ", "")],
    ["with commas and stray spaces", (words) => ` ${words.replaceAll(" ", ",\u00a0 ")}. `],
  ])("takes the words %s", async (_, retype) => {
    const site = await startSite();
    const laptop = site.client();
    const words = await laptop.join("Zoë");
    await laptop.open("/play/light-switch");
    await laptop.walk("switch-on");

    const phone = site.client();
    await phone.resume("ZOE\u0308", retype(words));
    expect((await phone.open("/play/light-switch")).state).toBe("on");
    expect((await laptop.open("/play/light-switch")).state).toBe("on");
  });

  it("slows guessing for that name alone, and leaves the seeker signed in", async () => {
    const site = await startSite();
    const [ada, sam] = [site.client(), site.client()];
    const [adaWords, samWords] = [await ada.join("Ada"), await sam.join("Sam")];
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());

    const guesses = Array.from({ length: 12 }, () =>
      site.client().resume("Ada", "not these words"),
    );
    const statuses = (await Promise.all(guesses)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([...Array(5).fill(422), ...Array(7).fill(429)]);
    const slowed = await site.client().resume("Ada", adaWords);
    expect([slowed.status, slowed.response.headers.get("retry-after")]).toEqual([429, "5"]);

    expect((await ada.open("/play/oop-cavern")).state).toBe("B1");
    expect((await site.client().resume("Sam", samWords)).status).toBe(200);
    vi.advanceTimersByTime(5000);
    expect((await site.client().resume("Ada", adaWords)).status).toBe(200);
  });

  it("says when no seeker has the name, and keeps nothing", async () => {
    const site = await startSite();
    const page = await site.client().resume("Nobody", "any three words");
    expect([page.status, page.text]).toEqual([422, expect.stringContaining("No seeker here")]);
    expect(Object.keys(filesIn(site.data))).toEqual(["site/signing-key.json"]);
  });
});

describe("leaving", () => {
  it("leaves nothing that works for the next person at the browser", async () => {
    const browser = await (await startSite()).playing("light-switch", "Sam");
    const { action, fields } = browser.page.form("move", "switch-on");
    const door = await browser.open("/leave", { token: browser.page.token });
    expect((await browser.open("/join", { token: door.token, seeker: "Sam" })).status).toBe(409);

    await browser.join("Ada");
    expect((await browser.send(action, fields)).status).toBe(403);
    expect((await browser.open(action)).state).toBe("off");
  });

  it("gives a deleted seeker's browser nothing of their namesake", async () => {
    const site = await startSite();
    const old = await site.playing("light-switch", "Sam");
    await site.store.delete("seekers", "sam");
    await site.client().join("Sam");
    expect((await old.open("/play/light-switch")).first("form", { action: "/join" })).toBeDefined();
  });
});
