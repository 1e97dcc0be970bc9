import { expect, it, vi } from "vitest";
import { MATCH_RATE } from "../../src/web/http/floods/new-matches.js";
import { MAX_WAITS_EACH } from "../../src/web/http/floods/waiting-room.js";
import { Client } from "../support/client.js";
import { challenge, joined, moveIn, takeSeat } from "../support/matches.js";
import {
  atDoor,
  expectTooMany,
  startServer,
  statusesOf,
  stopTheClock,
  submit,
  times,
} from "../web/floods/crowd.js";

it.each<[string, (address: string) => Promise<Client>]>([
  ["a seeker", (address) => joined(address, "Eve")],
  ["a stranger", atDoor],
  ["a client with no cookies", async (address) => new Client(address)],
])("refuses the wait too many of %s at once, while the players play on", async (_, arrive) => {
  const { address } = await startServer();
  const [host, guest] = [await joined(address, "Host"), await joined(address, "Guest")];
  const match = await challenge(host, "quoridor");
  await takeSeat(guest, match);

  const flooder = await arrive(address);
  const wait = (seen: number) => flooder.send(`${match}/wait?seen=${seen}`);
  const waits = Array.from({ length: MAX_WAITS_EACH + 1 }, () => wait(2));
  expectTooMany(await Promise.race(waits), "Too many pages are waiting", 5);

  const turn = guest.send(`${match}/wait`);
  await moveIn(host, match, "e2");
  expect((await turn).status).toBe(303);
  expect(statusesOf(await Promise.all(waits))).toEqual({ 303: MAX_WAITS_EACH, 429: 1 });
  expect(statusesOf(await times(MAX_WAITS_EACH, () => wait(2)))).toEqual({ 303: MAX_WAITS_EACH });
});

it("refuses a flood of new matches against the computer from that seeker alone", async () => {
  stopTheClock();
  const { address } = await startServer();
  const [eve, ada] = [await joined(address, "Eve"), await joined(address, "Ada")];
  const create = (seeker: Client) => submit(seeker, "/play/quoridor", { rival: "easy" });
  for (let made = 0; made < MATCH_RATE.tries; made++) {
    const match = (await create(eve)).response.headers.get("location") ?? "";
    await submit(eve, match, { command: "resign", confirm: "yes" });
  }
  expectTooMany(await create(eve), "Too many new matches", MATCH_RATE.seconds);
  expect((await create(ada)).status).toBe(303);

  vi.advanceTimersByTime(MATCH_RATE.seconds * 1000);
  expect((await create(eve)).status).toBe(303);
});
