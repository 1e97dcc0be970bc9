import express from "express";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { BUILT_IN_GAMES } from "../../src/catalogue/registry.js";
import { listen } from "../../src/cli/listen.js";
import {
  type App,
  type AppOptions,
  createApp,
  type IGame,
  LowdbStore,
  type Quest,
  type Store,
} from "../../src/index.js";
import { Client } from "./client.js";
import { scratchFolder } from "./folders.js";

export interface TestSite {
  readonly address: string;
  readonly data: string;
  readonly store: Store;
  readonly app: App;
  /** Every line logged so far. */
  readonly log: string[];
  /** A new browser, with no cookies. */
  client(): Client;
  /** A new browser in which this seeker has joined and opened this game. */
  playing(game: string, seeker?: string): Promise<Client>;
}

/** A real store in a scratch folder, closed when the test ends. */
export function scratchStore(data = scratchFolder()): LowdbStore {
  const store = new LowdbStore(data);
  onTestFinished(() => store.close());
  return store;
}

export interface SiteOptions extends Pick<AppOptions, "views" | "stylesheet" | "matches"> {
  readonly basePath?: string;
  readonly language?: string;
  readonly publicUrl?: string;
}

/** Serves games in this process, over real HTTP and real files, until the test ends. */
export async function startSite(
  games: readonly IGame[] = BUILT_IN_GAMES,
  quests: readonly Quest[] = [],
  { basePath = "", ...options }: SiteOptions = {},
): Promise<TestSite> {
  const data = scratchFolder();
  const store = scratchStore(data);
  const log: string[] = [];
  const app = await createApp({
    ...options,
    games,
    quests,
    store,
    log: pino({}, { write: (line) => log.push(line) }),
  });
  const { address, stop } = await listen(
    basePath ? express().use(basePath, app) : app,
    "127.0.0.1",
    0,
    basePath,
  );
  onTestFinished(() => app.close().then(stop));

  const client = () => new Client(address);
  const playing = async (game: string, seeker = "Ada") => {
    const browser = client();
    await browser.join(seeker);
    await browser.open(`/play/${encodeURIComponent(game)}`);
    return browser;
  };
  return { address, data, store, app, log, client, playing };
}
