import { describe, expect, it } from "vitest";
import { SeededDice } from "../../src/engine/dice.js";
import { THEMES } from "../../src/engine/state.js";
import { MAX_MAP_SPAN } from "../../src/games/maze/map.js";
import { asQuestGame } from "../../src/quests/quest-game.js";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import type { Page } from "../support/client.js";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const SCENE = "/play/oop-cavern";
const AS_A_BROWSER = { "accept-encoding": "gzip, deflate, br, zstd" };
const DAY = 24 * 60 * 60;

const header = ({ response }: Page, name: string) => response.headers.get(name);
const bytesSent = (page: Page) => Number(header(page, "content-length") ?? Number.NaN);
const stylesheetOf = (page: Page) =>
  page.first("link", { rel: "stylesheet" })?.attribute("href") ?? "";

describe("a page of the cavern", () => {
  it("arrives with its CSS in under 15 KB, all the way to the goal", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const css = bytesSent(await ada.send(stylesheetOf(ada.page), undefined, AS_A_BROWSER));
    for (const move of `${CAVERN_TRAP} ${CAVERN_WIN}`.split(" ")) {
      await ada.walk(move);
      expect(css + bytesSent(await ada.send(SCENE, undefined, AS_A_BROWSER))).toBeLessThan(15_000);
    }
    expect(ada.page.ending).toBe("win");
  });

  it.each([
    ["gzip, deflate, br", "gzip"],
    ["identity", null],
    ["gzip;q=0", null],
    ["br", null],
  ])("asked for with Accept-Encoding %s comes as %s", async (accepted, encoding) => {
    const ada = await (await startSite()).playing("oop-cavern");
    const page = await ada.send(SCENE, undefined, { "accept-encoding": accepted });
    expect(header(page, "content-encoding")).toBe(encoding);
    expect(header(page, "content-type")).toBe("text/html; charset=utf-8");
    expect(header(page, "cache-control")).toBe("no-store");
    expect(page.state).toBe("B1");
  });
});

/** A random maze that just fills the map, and a walk that ends on entering the last of its cells. */
function windingMaze() {
  const dice = new SeededDice(1);
  const size = 2 * MAX_MAP_SPAN + 1;
  const tiles = Array.from({ length: size }, () => Array(size).fill("#"));
  const steps = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
  const ways = Object.keys(steps);
  const walk: string[] = [];
  let last = { cell: "", moves: 0 };
  const dig = (x: number, y: number) => {
    tiles[y][x] = " ";
    last = { cell: String.fromCharCode(65 + (x - 1) / 2) + (y + 1) / 2, moves: walk.length };
    const first = dice.pick(4);
    for (const turn of [0, 1, 2, 3]) {
      const way = ways[(first + turn) % 4];
      const [dx, dy] = steps[way];
      if (tiles[y + 2 * dy]?.[x + 2 * dx] !== "#") continue;
      tiles[y + dy][x + dx] = " ";
      walk.push(way);
      dig(x + 2 * dx, y + 2 * dy);
      walk.push(ways[(first + turn + 2) % 4]);
    }
  };
  dig(1, 1);
  const draw = (tile: string, x: number, y: number) => {
    if (y % 2 === 0) return x % 2 === 0 ? "+" : tile === "#" ? "--" : "  ";
    return x % 2 === 0 ? tile.replace("#", "|") : x + y === 2 ? "S " : "  ";
  };
  const drawing = tiles.map((row, y) => row.map((tile, x) => draw(tile, x, y)).join(""));
  return { drawing: drawing.join("\n"), lastCell: last.cell, walk: walk.slice(0, last.moves) };
}

it("a question with formulas and a full map arrives in under 14 KB, in every theme", async () => {
  const { drawing, lastCell, walk } = windingMaze();
  const game = gameOf(String.raw`# Quadratics
format: 2
goal: ${lastCell}

~~~maze
${drawing}
~~~

## ${lastCell}
question: Which of these solves $ax^2 + bx + c = 0$, given that $a \ne 0$ and $b^2 \ge 4ac$?
option: $x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$
option: $x = \frac{b \pm \sqrt{b^2 + 4ac}}{2c}$
option: $x = -\frac{c}{a + b}$
option: $x = \sqrt[3]{\frac{a}{bc}}$
answer: $x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$
hint: Complete the square.
`);
  const ada = await (await startSite([game])).playing("test");
  await ada.walk(walk.join(" "));
  for (const theme of THEMES) {
    // Changing the theme in place saves walking the maze five times.
    Object.assign(game, { theme });
    Object.assign(asQuestGame(game), { theme });
    const page = await ada.send("/play/test", undefined, AS_A_BROWSER);
    const sheets = page.all("link", { rel: "stylesheet" }).map((link) => link.attribute("href"));
    const files = await Promise.all(sheets.map((href) => ada.send(href, undefined, AS_A_BROWSER)));
    expect(page.all("math")).toHaveLength(7);
    expect(sheets).toHaveLength(theme === "cavern" ? 1 : 2);
    const bytes = [page, ...files].reduce((sum, file) => sum + bytesSent(file), 0);
    expect(bytes, theme).toBeLessThan(14_000);
  }
});

describe("the size of a page gives no secret away", () => {
  it("because each has a new token, and the old ones still work", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const { action, fields } = ada.page.form("move", "south");
    const { token } = await ada.open(SCENE);
    expect(token.slice(-20)).not.toBe(fields.token?.slice(-20));
    expect((await ada.open(action, fields)).state).toBe("B2");
  });

  it("because the secret words are never compressed", async () => {
    const ada = (await startSite()).client();
    await ada.join("Ada");
    const page = await ada.send("/", undefined, AS_A_BROWSER);
    expect(page.first("*", { id: "secret" })).toBeDefined();
    expect(header(page, "content-encoding")).toBeNull();
  });
});

describe("static files", () => {
  it("include a stylesheet that is cached for a year, at an address of its own", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const address = stylesheetOf(ada.page);
    expect(address).toMatch(/^\/style\.css\?v=[0-9a-f]{10}$/);
    expect(header(await ada.send(address), "cache-control")).toBe(`public, max-age=${365 * DAY}`);
  });

  it.each(["/icon.svg", "/covers/cavern.svg", "/pictures/open-closed.svg"])(
    "such as %s are cached for a day, and then not sent again if unchanged",
    async (path) => {
      const browser = (await startSite()).client();
      const file = await browser.send(path);
      expect(header(file, "cache-control")).toBe(`public, max-age=${DAY}`);
      // Left to itself, `fetch` adds "no-cache" to a conditional request.
      const held = { "if-none-match": header(file, "etag") ?? "", "cache-control": "max-age=0" };
      expect((await browser.send(path, undefined, held)).status).toBe(304);
    },
  );
});
