import { describe, expect, it } from "vitest";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import type { Page } from "../support/client.js";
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
