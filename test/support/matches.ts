import { pino } from "pino";
import { onTestFinished } from "vitest";
import { MATCH_GAMES } from "../../src/catalogue/built-in.js";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { listen } from "../../src/cli/listen.js";
import type { Quest } from "../../src/index.js";
import { createAppFor } from "../../src/web/app.js";
import { PASSWORD } from "./admin.js";
import { Client, type Page } from "./client.js";
import { scratchFolder } from "./folders.js";
import { scratchStore } from "./site.js";

/** Serves the games for two in this process, until the test ends. */
export async function startArena(quests: readonly Quest[] = []) {
  const data = scratchFolder();
  const store = scratchStore(data);
  const options = { store, log: pino({ enabled: false }), adminPassword: PASSWORD };
  const { address, stop } = await listen(
    await createAppFor(fixedRegistry([], quests, MATCH_GAMES), options),
    "127.0.0.1",
    0,
  );
  onTestFinished(stop);
  return { address, data, store, seeker: (name: string) => joined(address, name) };
}

export async function joined(address: string, name: string): Promise<Client> {
  const client = new Client(address);
  await client.join(name);
  return client;
}

/** Sends the hall's form, whose fields are `rival`, `seat` and the game's settings. Gives the match's path. */
export async function challenge(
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

/** Looks at the match afresh, and presses a move's button. */
export async function moveIn(client: Client, path: string, move: string): Promise<Page> {
  await client.open(path);
  return client.walk(move);
}

export function statusOn(page: Page): string | undefined {
  const box =
    page.first("div", { class: "status" }) ?? page.first("div", { class: "status bright" });
  return box?.first("p")?.text;
}
