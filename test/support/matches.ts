import { pino } from "pino";
import { onTestFinished } from "vitest";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { listen } from "../../src/cli/listen.js";
import type { Quest } from "../../src/index.js";
import { MATCH_GAMES } from "../../src/matches/match-games.js";
import { createAppForRegistry } from "../../src/web/app.js";
import { PASSWORD } from "./admin.js";
import { Client, type Page } from "./client.js";
import { scratchFolder } from "./folders.js";
import { type SiteOptions, scratchStore } from "./site.js";

/** Serves the games for two in this process, until the test ends. */
export async function startMatchSite(quests: readonly Quest[] = [], site: SiteOptions = {}) {
  const data = scratchFolder();
  const store = scratchStore(data);
  const options = { ...site, store, log: pino({ enabled: false }), adminPassword: PASSWORD };
  const { address, stop } = await listen(
    await createAppForRegistry(fixedRegistry([], quests, MATCH_GAMES), options),
    "127.0.0.1",
    0,
    site.basePath,
  );
  onTestFinished(stop);
  return { address, data, store, seeker: (name: string) => joinedClient(address, name) };
}

export async function joinedClient(address: string, name: string): Promise<Client> {
  const client = new Client(address);
  await client.join(name);
  return client;
}

/** Sends the form for a new match, with `rival`, `seat` and any settings. Returns its path. */
export async function createMatchAs(
  host: Client,
  game: string,
  fields: Record<string, string> = {},
): Promise<string> {
  const { token } = await host.open(`/play/${game}`);
  return new URL((await host.open(`/play/${game}`, { token, ...fields })).response.url).pathname;
}

export async function takeSeat(guest: Client, path: string): Promise<Page> {
  await guest.open(path);
  return guest.press("command", "join");
}

/** Reloads the match's page, and presses a move's button. */
export async function playMatchMove(client: Client, path: string, move: string): Promise<Page> {
  await client.open(path);
  return client.walk(move);
}

export function matchStatusOn(page: Page): string | undefined {
  const box =
    page.first("div", { class: "status" }) ?? page.first("div", { class: "status bright" });
  return box?.first("p")?.text;
}
