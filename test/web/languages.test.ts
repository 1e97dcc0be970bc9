import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { Book, Context, createApp, Page } from "../../src/index.js";
import { loadLanguage } from "../../src/runtime/load-language.js";
import { msg } from "../../src/text/message.js";
import { serveSchool, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { gameOf } from "../support/games.js";
import { scratchStore, startSite } from "../support/site.js";

const [french, arabic] = ["fr", "ar"].map(loadLanguage);

const plainMaze = gameOf("#####\n#S.G#\n#####", "plain");

const languageOf = (page) => page.first("html").attribute("lang");

function choose(client, language, more = {}) {
  const { action, fields } = client.page.formWith("select", { name: "language" });
  return client.open(action, { ...fields, language, ...more });
}

describe("the language of a page", () => {
  it.each([
    [undefined, "*", "en"],
    [undefined, "ja", "en"],
    [undefined, "fr-CA,fr;q=0.9,en;q=0.8", "fr"],
    [undefined, "pt-BR", "pt"],
    [undefined, "ja,de;q=0.5,en;q=0.4", "de"],
    [undefined, ";;q=,", "en"],
    ["es", "*", "es"],
    ["es", "ja", "es"],
    ["es", "en-US", "en"],
  ])(
    "on a site in %s, for a browser that asks for %s, is %s",
    async (language, asked, expected) => {
      const site = await startSite(undefined, [], { language });
      const page = await site.client().send("/", undefined, { "Accept-Language": asked });
      expect(languageOf(page)).toBe(expected);
    },
  );

  it("is the reader's own choice before their browser's, also after they sign out", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const page = await choose(ada, "ar");
    expect(page.state).toBe("B1");
    expect(page.first("html").attribute("dir")).toBe("rtl");
    await ada.open("/leave", { token: page.token });
    expect(languageOf(await ada.send("/", undefined, { "Accept-Language": "fr" }))).toBe("ar");
  });

  it("keeps the query of the page that it was chosen on", async () => {
    const site = await startSite();
    const client = site.client();
    const { action, fields } = (await client.open("/resume?seeker=Ada")).formWith("select", {});
    const Referer = `${site.address}/resume?seeker=Ada`;
    const { response } = await client.send(action, { ...fields, language: "de" }, { Referer });
    expect(response.headers.get("location")).toBe("/resume?seeker=Ada");
  });

  it.each(["//example.org/", "/\\example.org", "/.//example.org", "https://example.org/", ""])(
    "never leads off the site, to %j",
    async (back) => {
      const client = (await startSite()).client();
      const { token } = await client.open("/");
      const { response } = await client.send("/language", { token, language: "fr", back });
      expect(response.headers.get("location")).toBe("/");
    },
  );

  it("must be one of the site's", async () => {
    const client = (await startSite()).client();
    await client.open("/");
    expect((await choose(client, "tlh")).status).toBe(400);
    await expect(createApp({ games: [], store: scratchStore(), language: "tlh" })).rejects.toThrow(
      "Use one of ar, de, en, es, fr, pt.",
    );
  });
});

describe("the news of the last move", () => {
  it("is saved as a key, and shown in whichever language is chosen later", async () => {
    const site = await startSite();
    const ada = await site.playing("oop-cavern");
    await ada.walk("south");
    const news = msg("maze.go", { way: "south" });
    const { saves } = JSON.parse(readFileSync(join(site.data, "seekers/ada.json"), "utf8"));
    expect(saves[0].run.news).toContainEqual(news);
    expect((await choose(ada, "fr")).html).toContain(french.format(news));
    expect((await choose(ada, "en")).text).toContain("You go south.");
  });

  it("is English for a program, as are refusals, scenes and labels", async () => {
    const context = await Context.restore({
      store: scratchStore(),
      game: plainMaze,
      seeker: "Ada",
    });
    expect(await context.move({ id: "up" }, 0)).toEqual({
      status: "refused",
      refusal: "That move is not on offer here.",
    });
    const [move] = context.scene().moves;
    expect(move.label.toLowerCase()).toBe(move.id);
    await context.move(move, 0);
    expect(context.standing().news).toEqual([`You go ${move.id}.`]);
    expect(context.scene().title).toMatch(/^A (passage|bend|fork|crossing|dead end)$/);
  });
});

describe("a game's text", () => {
  it("keeps its own language, and the site's sentences inside it take the reader's", async () => {
    const ada = await (await startSite([plainMaze])).playing("plain");
    const prose = (await choose(ada, "ar")).first("div", { class: "prose", lang: "en" });
    expect(prose.first("h1", { lang: "ar", dir: "rtl" }).text).toBe(
      arabic.format(msg("room.start")),
    );
  });

  it("is never translated, even where it says what the site might", async () => {
    const book = new Book({ id: "echo", title: "Echo" });
    book.addPage(new Page("The start", "You go south."));
    const ada = await (await startSite([book])).playing("echo");
    const prose = (await choose(ada, "fr")).first("div", { class: "prose" });
    expect(prose.text).toBe("The start You go south.");
  });
});

describe("secret words", () => {
  it.each(["es", "fr", "de", "pt", "ar"])(
    "come from the list of %s, and need no accents",
    async (language) => {
      const site = await startSite(undefined, [], { language });
      const words = await site.client().join("Ada");
      expect(loadLanguage(language).secretWords).toEqual(expect.arrayContaining(words.split(" ")));
      const bare = words.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ة", "ه").toUpperCase();
      expect((await site.client().resume("Ada", bare)).first("main").attribute("class")).toBe(
        "home",
      );
    },
  );
});

describe("for a teacher", () => {
  it("the results and the map's legend are in their language", async () => {
    const { address } = await serveSchool();
    await new Client(address).join("Ada");
    const teacher = await signedIn(address);
    await choose(teacher, "fr");
    const [row] = parse((await teacher.send("/admin/results.csv")).html, {
      bom: true,
      columns: true,
    });
    expect(row[french.format(msg("column.name"))]).toBe("Ada");
    expect(row[french.format(msg("column.result"))]).toBe(french.format(msg("result.notBegun")));
    const map = await teacher.send("/admin/board/oop-cavern/map.svg");
    expect(map.first("g", { id: "legend" }).text).toContain(french.format(msg("mark.trap")));
  });
});
