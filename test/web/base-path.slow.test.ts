import { describe, expect, it } from "vitest";
import { paste } from "../classroom/school.js";
import { serveSchoolWith, signedIn } from "../support/admin.js";
import { serve, statemaze } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { createMatchAs, joinedClient } from "../support/matches.js";
import { startSite } from "../support/site.js";

const statusOf = async (url) => (await fetch(url, { redirect: "manual" })).status;

describe("an app that is mounted at a path", () => {
  it("serves its pictures, and its stylesheet with all that it names", async () => {
    const site = await startSite(undefined, [], { basePath: "/games" });
    const seeker = await site.playing("light-switch");
    const { page } = seeker;
    const sheet = new URL(
      page.first("link", { rel: "stylesheet" }).attribute("href"),
      site.address,
    );
    const named = [...(await (await fetch(sheet)).text()).matchAll(/url\("([^"]+)"\)/g)];
    const home = await seeker.open("/");
    const urls = [
      ...[page, home].flatMap((each) => each.all("img").map((img) => img.attribute("src"))),
      ...home.all("image").map((image) => image.attribute("href")),
      ...named.map(([, url]) => url),
    ];
    expect(urls.length).toBeGreaterThan(5);
    for (const url of urls) expect(await statusOf(new URL(url, sheet)), url).toBe(200);
  });

  it("saves nothing of that path", async () => {
    const site = await startSite(undefined, [], { basePath: "/elsewhere" });
    await (await site.playing("oop-cavern")).walk("south");
    expect(JSON.stringify(filesIn(site.data))).not.toContain("elsewhere");
  });
});

describe("--base-path", () => {
  it("is printed, leads there from the root, and keeps the health check at both", async () => {
    const { address } = await serve(scratchFolder(), "--base-path", "games/");
    const { origin, pathname } = new URL(address);
    expect(pathname).toBe("/games");
    expect((await fetch(origin)).url).toBe(`${address}/`);
    const paths = ["/games", "/games/healthz", "/healthz", "/admin", "/gamesx"];
    expect(await Promise.all(paths.map((path) => statusOf(origin + path)))).toEqual([
      200, 200, 200, 404, 404,
    ]);
  });

  it.each([
    ["--base-path", "/a b", "Give a path such as /games"],
    ["--base-path", "/../x", "Give a path such as /games"],
    ["--public-url", "school.example", "Give the public URL in full"],
    ["--language", "tlh", "ar, de, en, es, fr, pt"],
  ])("%s refuses %s", async (option, value, advice) => {
    const { code, stderr } = await statemaze(["serve", option, value]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(advice)]);
  });
});

describe("cards and invitations", () => {
  it.each([
    [{ publicUrl: "https://school.example" }, "https://school.example"],
    [{ publicUrl: "https://school.example/", basePath: "/games" }, "https://school.example/games"],
    [
      { publicUrl: "https://school.example/games/", basePath: "/games" },
      "https://school.example/games",
    ],
    [{ basePath: "/games" }, undefined],
  ])("have the site's address, given %j", async (options, published) => {
    const { address } = await serveSchoolWith(options);
    const cards = await paste(await signedIn(address), "Otter", "7B");
    expect(cards.first("p", { class: "address" }).first("bdi").text).toBe(
      `${published ?? address}/resume`,
    );
    const ada = await joinedClient(address, "Ada");
    const id = (await createMatchAs(ada, "rpsls")).split("/").at(-1);
    expect(ada.page.first("a", { id: "invitation" }).text).toBe(
      `${published ?? address}/matches/${id}`,
    );
  });

  it("come from a site that takes forms from its public address", async () => {
    const site = await startSite(undefined, [], { publicUrl: "https://school.example" });
    const client = site.client();
    const { token } = await client.open("/");
    const from = async (Origin) => (await client.send("/leave", { token }, { Origin })).status;
    expect([await from("https://other.example"), await from("https://school.example")]).toEqual([
      403, 303,
    ]);
  });
});
