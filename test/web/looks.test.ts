import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { THEMES } from "../../src/engine/state.js";
import { loadGames } from "../../src/index.js";
import type { Page } from "../support/client.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf, themedMaze } from "../support/games.js";
import { startSite } from "../support/site.js";

const CORRIDOR = "~~~maze\n+--+--+--+\n|S     G |\n+--+--+--+\n~~~\n";

const bookIn = (theme: string, id = "test") =>
  gameOf(`# Tale\nformat: 2\ntheme: ${theme}\n\n## End\nending: win\n`, id);

const stylesheetsOf = (page: Page) =>
  page.all("link", { rel: "stylesheet" }).map((link) => link.attribute("href").split("?")[0]);

const openLeaves = (page: Page) => page.all("use", { class: "room-open" }).length;

describe("a theme", () => {
  it("has its own stylesheet, words and drawings, with nothing missing from them", async () => {
    const seeker = await (await startSite(THEMES.map(themedMaze))).playing("cavern");
    const titles = [];
    for (const theme of THEMES) {
      const page = await seeker.open(`/play/${theme}`);
      titles.push(page.first("h1").text);
      expect(stylesheetsOf(page).slice(1)).toEqual(theme === "cavern" ? [] : [`/${theme}.css`]);
      const used = page.html.match(/(?<=#)room-[\w-]+/g);
      expect(used.filter((id) => !page.html.includes(`id="${id}"`))).toEqual([]);
    }
    expect(titles).toEqual([
      "The start",
      "The entrance hall",
      "The arrival deck",
      "The rose arch",
      "The gatehouse",
    ]);
  });

  it("gives a book its colours, and leaves it a book", async () => {
    const { page } = await (await startSite([bookIn("castle")])).playing("test");
    expect(page.first("body").attribute("class")).toBe("theme-book");
    expect(stylesheetsOf(page)).toEqual(["/style.css", "/castle.css"]);
  });
});

describe("a question", () => {
  it("keeps the doors shut, and they open once, with the explanation above the room", async () => {
    const seeker = await (await startSite([themedMaze("garden")])).playing("garden");
    expect(openLeaves(await seeker.walk("east"))).toBe(0);
    const solved = await seeker.answer("7/8");
    expect(openLeaves(solved)).toBe(4);
    expect(solved.first("main").attribute("class")).toContain("solved");
    expect(solved.first("main").text.match(/six eighths|A garden path/g)).toEqual([
      "six eighths",
      "A garden path",
    ]);

    const later = await seeker.walk("west east");
    expect(later.first("main").attribute("class")).not.toContain("solved");
    expect(later.first("main").text).toMatch(/A garden path.*six eighths/s);
  });

  it("in a trap opens no door at the start", async () => {
    const game = gameOf(`# Pit\n\n${CORRIDOR}\n## B1\ntrap: yes\nquestion: 2+2?\nanswer: 4\n`);
    const seeker = await (await startSite([game])).playing("test");
    await seeker.walk("east");
    expect((await seeker.answer("4")).first("main").attribute("class")).not.toContain("solved");
  });
});

it("shows an author's cover at the door and in the list, and their picture in place of a room", async () => {
  const folder = scratchFolder();
  for (const name of ["front.png", "hall.png"]) writeFileSync(join(folder, name), "");
  const text = `# Own\nformat: 2\ncover: front.png\n\n${CORRIDOR}\n## A1\npicture: hall.png\n`;
  writeFileSync(join(folder, "own.md"), text);
  const { games } = await loadGames(folder);
  const site = await startSite(games, [], { basePath: "/games" });
  const door = await site.client().open("/play/own");
  expect(door.first("img").attribute("src")).toBe("/games/play/own/pictures/front.png");
  const seeker = await site.playing("own");
  expect(seeker.page.first("img").attribute("src")).toBe("/games/play/own/pictures/hall.png");
  expect(seeker.page.html).not.toContain("room-outline");
  const home = await seeker.open("/");
  expect(home.all("img").map((img) => img.attribute("src"))).toContain(
    "/games/play/own/pictures/front.png",
  );
});

it("gives 200 games 200 steady covers, from one small file for each theme", async () => {
  const games = Array.from({ length: 200 }, (_, index) => bookIn(THEMES[index % 5], `g${index}`));
  const seeker = await (await startSite(games)).playing("g0");
  const coversOf = ({ html }: Page) => html.match(/<svg.*?<\/svg>/gs);
  const home = await seeker.open("/");
  expect(new Set(coversOf(home)).size).toBe(200);
  expect(coversOf(await seeker.open("/"))).toEqual(coversOf(home));

  const files = new Set(home.all("image").map((image) => image.attribute("href")));
  expect(files.size).toBe(THEMES.length);
  for (const file of files) expect((await seeker.send(file)).status, file).toBe(200);
});
