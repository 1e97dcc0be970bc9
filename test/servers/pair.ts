import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TALE } from "../editor/editor-site.js";
import { Client } from "../support/client.js";
import { ready, start } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { type Cluster, query } from "../support/postgres.js";

/** Two real servers, started at the same moment on one empty database and one folder of games. */
export async function startPair(
  cluster: Cluster,
  env: Record<string, string> = {},
  files: Record<string, string> = { "tale.md": TALE },
) {
  const [url, data] = [await cluster.freshDatabase(), scratchFolder()];
  const games = join(data, "games");
  mkdirSync(games);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(games, name), text);
  const served = [games, "oop-cavern", "rpsls", "quoridor"];
  const args = ["serve", ...served, "--port", "0", "--data", data, "--database", url];
  const [a, b] = await Promise.all([ready(start(args, { env })), ready(start(args, { env }))]);

  /** A record as the database holds it. */
  const record = async (collection: string, key: string) => {
    const where = `collection = '${collection}' AND key = '"${key}"'`;
    const [row] = await query(url, `SELECT revision, value FROM statemaze_records WHERE ${where}`);
    return { revision: Number(row?.revision), ...JSON.parse(row?.value) };
  };
  return { a, b, url, data, record };
}

/** The same browser, whose requests a balancer now sends to this server. */
export function via({ address }: { address: string }, browser: Client): Client {
  const client = new Client(address);
  for (const [name, value] of browser.cookies) client.cookies.set(name, value);
  return client;
}
