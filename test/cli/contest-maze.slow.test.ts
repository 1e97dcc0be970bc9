import { join } from "node:path";
import { expect, it } from "vitest";
import { Client } from "../support/client.js";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { findCorpus } from "../support/needs.js";

const corpus = findCorpus("mazes");
const BACK: Record<string, string> = { north: "south", east: "west", south: "north", west: "east" };

/** Searches depth first, knowing only what the pages show. */
async function explore(client: Client, seen = new Set<string | undefined>()): Promise<boolean> {
  if (client.page.ending) return true;
  if (seen.has(client.page.state)) return false;
  seen.add(client.page.state);
  for (const way of client.page.buttons()) {
    await client.walk(way ?? "");
    if (await explore(client, seen)) return true;
    await client.walk(BACK[way ?? ""] ?? "");
  }
  return false;
}

it.skipIf(!corpus)("a seeker can play a contest maze to its goal over HTTP", async () => {
  const server = await serve(scratchFolder(), join(corpus ?? "", "classic-japan1997.txt"));
  const ada = new Client(server.address);
  await ada.join("Ada");
  expect((await ada.open("/play/classic-japan1997")).state).toBe("A16");
  await explore(ada);
  expect([ada.page.ending, ada.page.state]).toEqual(["win", expect.stringMatching(/^[HI][89]$/)]);
});
