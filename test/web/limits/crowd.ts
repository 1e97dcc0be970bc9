import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import { BUILT_IN_GAMES, fixedRegistry } from "../../../src/catalogue/registry.js";
import { listen } from "../../../src/cli/listen.js";
import { MATCH_GAMES } from "../../../src/matches/match-games.js";
import { createAppForRegistry } from "../../../src/web/app.js";
import { PASSWORD } from "../../support/admin.js";
import { Client, type Page } from "../../support/client.js";
import { scratchStore } from "../../support/site.js";

/** Stops the calendar, so that no limit runs out however slow the machine is. */
export function stopTheClock(): void {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
}

export async function startServer({ proxies = 0, store = scratchStore() } = {}) {
  const options = { store, log: pino({ enabled: false }), adminPassword: PASSWORD };
  const app = await createAppForRegistry(fixedRegistry(BUILT_IN_GAMES, [], MATCH_GAMES), options);
  const { address, stop } = await listen(app.set("trust proxy", proxies), "127.0.0.1", 0);
  onTestFinished(stop);
  return { address, store };
}

/** A new browser that has been shown the door. */
export async function atDoor(address: string): Promise<Client> {
  const browser = new Client(address);
  await browser.open("/");
  return browser;
}

/** Sends a form from the page that is open, and stays on that page. */
export function submit(
  browser: Client,
  path: string,
  fields: Record<string, string>,
  headers?: Record<string, string>,
): Promise<Page> {
  return browser.send(path, { token: browser.page.token, ...fields }, headers);
}

export function times<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

/** How many pages came with each status. */
export function statusesOf(pages: readonly Page[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { status } of pages) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export function expectTooMany(page: Page | undefined, words: string, seconds: number): void {
  expect([page?.status, page?.response.headers.get("retry-after")]).toEqual([429, `${seconds}`]);
  expect(page?.text).toContain(words);
  expect(page?.text).toContain(`Wait ${seconds} s`);
}
